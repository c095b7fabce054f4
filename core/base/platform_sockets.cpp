#include "core/base/platform.h"

#include <fmt/format.h>

#include <array>
#include <system_error>

#ifdef _WIN32
#include <ws2tcpip.h>
#else
#include <arpa/inet.h>
#include <fcntl.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>
#endif

namespace durative {
namespace {

#ifdef _WIN32
using NativeSocket = SOCKET;
constexpr int soleUse = SO_EXCLUSIVEADDRUSE;
constexpr int withoutSignal = 0;

int lastSocketError() {
    return ::WSAGetLastError();
}

bool isOnlyBusy() {
    return lastSocketError() == WSAEWOULDBLOCK;
}
#else
using NativeSocket = int;
/// It lets a game that has just ended start again, and still no two listen on one port.
constexpr int soleUse = SO_REUSEADDR;
constexpr int withoutSignal = MSG_NOSIGNAL;

int lastSocketError() {
    return errno;
}

bool isOnlyBusy() {
    return errno == EAGAIN || errno == EINTR;
}
#endif

void switchOn(std::intptr_t socket, int level, int option) {
    const int on = 1;
    ::setsockopt(static_cast<NativeSocket>(socket), level, option, reinterpret_cast<const char*>(&on), sizeof on);
}

} // namespace

TcpSocket::TcpSocket(std::intptr_t number) : _number(number) {
    if (number == closed)
        return;
#ifdef _WIN32
    u_long on = 1;
    ::ioctlsocket(number, FIONBIO, &on);
    ::SetHandleInformation(reinterpret_cast<HANDLE>(number), HANDLE_FLAG_INHERIT, 0);
#else
    ::fcntl(static_cast<int>(number), F_SETFL, O_NONBLOCK);
    ::fcntl(static_cast<int>(number), F_SETFD, FD_CLOEXEC);
#endif
    switchOn(number, IPPROTO_TCP, TCP_NODELAY);
}

TcpSocket::~TcpSocket() {
    if (_number == closed)
        return;
#ifdef _WIN32
    ::closesocket(_number);
#else
    ::close(static_cast<int>(_number));
#endif
}

TcpSocket TcpSocket::listening(const char* host, std::uint16_t port) {
#ifdef _WIN32
    WSADATA unused;
    ::WSAStartup(MAKEWORD(2, 2), &unused);
#endif
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_port = htons(port);
    if (::inet_pton(AF_INET, host, &address.sin_addr) != 1)
        throw std::runtime_error(
            fmt::format("cannot listen on {}: give an address in digits, such as 127.0.0.1", host));
    TcpSocket socket(static_cast<std::intptr_t>(::socket(AF_INET, SOCK_STREAM, 0)));
    const auto native = static_cast<NativeSocket>(socket._number);
    if (socket._number != closed)
        switchOn(socket._number, SOL_SOCKET, soleUse);
    if (socket._number == closed || ::bind(native, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0 ||
        ::listen(native, SOMAXCONN) != 0)
        throw std::runtime_error(
            fmt::format("cannot listen on {}:{}: {}", host, port, std::system_category().message(lastSocketError())));
    return socket;
}

std::uint16_t TcpSocket::port() const {
    sockaddr_in address{};
    socklen_t size = sizeof address;
    ::getsockname(static_cast<NativeSocket>(_number), reinterpret_cast<sockaddr*>(&address), &size);
    return ntohs(address.sin_port);
}

std::optional<TcpSocket> TcpSocket::accepted() const {
    const auto number = static_cast<std::intptr_t>(::accept(static_cast<NativeSocket>(_number), nullptr, nullptr));
    return number == closed ? std::nullopt : std::optional(TcpSocket(number));
}

bool TcpSocket::receiveWhatIsReady(std::string& received) const {
    constexpr int mostReads = 256;
    std::array<char, 4096> room{};
    for (int reads = 0; reads < mostReads; ++reads) {
        const auto size = ::recv(static_cast<NativeSocket>(_number), room.data(), room.size(), 0);
        if (size <= 0)
            return size < 0 && isOnlyBusy();
        received.append(room.data(), size);
    }
    return true;
}

bool TcpSocket::sendWhatFits(std::string& unsent) const {
    if (unsent.empty())
        return true;
    const auto size = ::send(static_cast<NativeSocket>(_number), unsent.data(), unsent.size(), withoutSignal);
    if (size < 0)
        return isOnlyBusy();
    unsent.erase(0, size);
    return true;
}

} // namespace durative
