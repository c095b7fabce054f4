#pragma once

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

// All that is asked of the operating system itself, because neither the standard library nor libuv gives it.

namespace durative {

// These three leave the cause of a failure in `errno`.
std::FILE* openStream(const std::filesystem::path& path, const char* mode);
bool isWritable(const std::filesystem::path& path);
bool reachesDisk(std::FILE* file);

inline constexpr int inputDescriptor = 0;
inline constexpr int outputDescriptor = 1;
inline constexpr int errorDescriptor = 2;
inline constexpr int noDescriptor = -1;

/// Standard input and output then carry bytes as they are, with no change of line ends.
void useBinaryStreams();
/// Writing to a pipe whose reader has gone then fails with `EPIPE`, and does not end the program.
void surviveBrokenPipes();
/// Keeps the numbers of standard streams that were closed from being given to anything else.
void reserveStandardDescriptors();

// libuv would switch these descriptors to non-blocking mode for every other program that shares them.
/// How many bytes were ready. Nothing once the input has ended.
std::optional<std::size_t> readWhatIsReady(int descriptor, std::span<char> room);
/// How many bytes it had room for. Nothing, and the cause in `errno`, once it takes no more. On Windows it may wait.
std::optional<std::size_t> writeWhatFits(int descriptor, std::string_view bytes);
/// No longer than until the input has something or the output has room. Either may be `noDescriptor`.
void waitForDescriptors(int input, int output, std::chrono::milliseconds patience);

/// For libdurative, which has no libuv. None of its functions waits.
class TcpSocket {
public:
    /// The host is an IPv4 address in digits. Throws `std::runtime_error`, which names the address and the cause.
    static TcpSocket listening(const char* host, std::uint16_t port);

    TcpSocket(TcpSocket&& other) noexcept : _number(std::exchange(other._number, closed)) {}
    TcpSocket& operator=(TcpSocket&& other) = delete;
    ~TcpSocket();

    [[nodiscard]] std::uint16_t port() const;
    [[nodiscard]] std::optional<TcpSocket> accepted() const;
    // Both are false once the connection is over.
    /// Appends about a megabyte at the most.
    bool receiveWhatIsReady(std::string& received) const;
    /// Takes what it sent off the front.
    bool sendWhatFits(std::string& unsent) const;

private:
    static constexpr std::intptr_t closed = -1;

    explicit TcpSocket(std::intptr_t number);

    std::intptr_t _number;
};

/// How many packets found this socket's buffer full; 0 where the system does not tell.
std::uint64_t packetsLostBy(std::intptr_t socket);
/// Only a hint.
void askForLargePages(void* block, std::size_t bytes);
/// Gives the system what the heap has kept of freed memory. Only a hint.
void returnFreeMemory();

} // namespace durative
