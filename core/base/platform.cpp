#include "core/base/platform.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <csignal>

#include <fcntl.h>
#ifdef _WIN32
#include <conio.h>
#include <io.h>
#include <windows.h>
#else
#include <poll.h>
#include <unistd.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif
#ifdef __linux__
#include <linux/sock_diag.h>
#include <sys/mman.h>
#include <sys/socket.h>
#endif

namespace durative {

#ifdef _WIN32

std::FILE* openStream(const std::filesystem::path& path, const char* mode) {
    return ::_wfopen(path.c_str(), std::filesystem::path(mode).c_str());
}

bool isWritable(const std::filesystem::path& path) {
    constexpr int forWriting = 2;
    return ::_waccess(path.c_str(), forWriting) == 0;
}

bool reachesDisk(std::FILE* file) {
    return ::_commit(::_fileno(file)) == 0;
}

void useBinaryStreams() {
    ::_setmode(inputDescriptor, _O_BINARY);
    ::_setmode(outputDescriptor, _O_BINARY);
}

void surviveBrokenPipes() {}
void reserveStandardDescriptors() {}

std::optional<std::size_t> readWhatIsReady(int descriptor, std::span<char> room) {
    const auto handle = reinterpret_cast<HANDLE>(::_get_osfhandle(descriptor));
    if (DWORD ready = 0; ::PeekNamedPipe(handle, nullptr, 0, nullptr, &ready, nullptr)
                             ? ready == 0
                             : ::GetConsoleMode(handle, &ready) && !::_kbhit())
        return 0;
    const int size = ::_read(descriptor, room.data(), static_cast<unsigned>(room.size()));
    return size > 0 ? std::optional<std::size_t>(size) : std::nullopt;
}

std::optional<std::size_t> writeWhatFits(int descriptor, std::string_view bytes) {
    const int size = ::_write(descriptor, bytes.data(), static_cast<unsigned>(bytes.size()));
    return size >= 0 ? std::optional<std::size_t>(size) : std::nullopt;
}

void waitForDescriptors(int /*input*/, int /*output*/, std::chrono::milliseconds patience) {
    ::Sleep(patience.count() > 0 ? 1 : 0); // an anonymous pipe cannot be waited for
}

#else

namespace {

/// Also where it has been closed, which reading or writing then tells.
bool isReadyFor(short event, int descriptor) {
    pollfd asked{.fd = descriptor, .events = event};
    return ::poll(&asked, 1, 0) > 0;
}

std::optional<std::size_t> bytesMoved(ssize_t size) {
    if (size < 0 && errno != EINTR && errno != EAGAIN)
        return std::nullopt;
    return std::max<ssize_t>(size, 0);
}

} // namespace

std::FILE* openStream(const std::filesystem::path& path, const char* mode) {
    return std::fopen(path.c_str(), mode);
}

bool isWritable(const std::filesystem::path& path) {
    return ::access(path.c_str(), W_OK) == 0;
}

bool reachesDisk(std::FILE* file) {
    return ::fsync(::fileno(file)) == 0;
}

void useBinaryStreams() {}

void surviveBrokenPipes() {
    std::signal(SIGPIPE, SIG_IGN);
}

void reserveStandardDescriptors() {
    for (const int descriptor : {inputDescriptor, outputDescriptor, errorDescriptor})
        if (::fcntl(descriptor, F_GETFD) < 0)
            ::open("/dev/null", O_RDONLY); // takes the lowest free number, and writing to it still fails
}

std::optional<std::size_t> readWhatIsReady(int descriptor, std::span<char> room) {
    if (!isReadyFor(POLLIN, descriptor))
        return 0;
    const ssize_t size = ::read(descriptor, room.data(), room.size());
    return size == 0 ? std::nullopt : bytesMoved(size);
}

std::optional<std::size_t> writeWhatFits(int descriptor, std::string_view bytes) {
    if (!isReadyFor(POLLOUT, descriptor))
        return 0;
    // A pipe that is ready takes this much without waiting.
    return bytesMoved(::write(descriptor, bytes.data(), std::min<std::size_t>(bytes.size(), PIPE_BUF)));
}

void waitForDescriptors(int input, int output, std::chrono::milliseconds patience) {
    std::array<pollfd, 2> asked{{{.fd = input, .events = POLLIN}, {.fd = output, .events = POLLOUT}}};
    ::poll(asked.data(), asked.size(), static_cast<int>(std::clamp<std::int64_t>(patience.count(), 0, INT_MAX)));
}

#endif

std::uint64_t packetsLostBy([[maybe_unused]] std::intptr_t socket) {
#ifdef __linux__
    std::array<std::uint32_t, SK_MEMINFO_VARS> figures{};
    socklen_t size = sizeof figures;
    if (::getsockopt(static_cast<int>(socket), SOL_SOCKET, SO_MEMINFO, figures.data(), &size) == 0)
        return figures[SK_MEMINFO_DROPS];
#endif
    return 0;
}

void askForLargePages([[maybe_unused]] void* block, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
    ::madvise(block, bytes, MADV_HUGEPAGE);
#endif
}

void returnFreeMemory() {
#ifdef __GLIBC__
    ::malloc_trim(0);
#endif
}

} // namespace durative
