#include "core/live/transport/udp.h"

#include "core/base/diagnostic.h"

#include <fmt/format.h>

#include <cstring>
#include <memory>
#include <system_error>

#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>
#ifdef __linux__
#include <linux/sock_diag.h>
#endif

namespace durative {
namespace {

static_assert(sizeof(sockaddr_storage) <= sizeof(SocketAddress::bytes));
static_assert(std::is_same_v<socklen_t, decltype(SocketAddress::size)>);

const sockaddr* systemForm(const SocketAddress& address) {
    return reinterpret_cast<const sockaddr*>(address.bytes.data());
}

sockaddr* roomIn(SocketAddress& address) {
    address.size = address.bytes.size();
    return reinterpret_cast<sockaddr*>(address.bytes.data());
}

/// Returns the error of `getaddrinfo`.
int findAddress(const Endpoint& endpoint, int flags, SocketAddress& address) {
    addrinfo wanted{};
    wanted.ai_flags = flags | AI_NUMERICSERV;
    wanted.ai_socktype = SOCK_DGRAM;
    addrinfo* found = nullptr;
    if (const int error = ::getaddrinfo(endpoint.host.c_str(), std::to_string(endpoint.port).c_str(), &wanted, &found))
        return error;
    const addrinfo* best = found;
    for (const addrinfo* other = found; other && best->ai_family != AF_INET; other = other->ai_next)
        if (other->ai_family == AF_INET)
            best = other;
    address.size = best->ai_addrlen;
    std::memcpy(address.bytes.data(), best->ai_addr, address.size);
    ::freeaddrinfo(found);
    return 0;
}

std::string socketProblem(int error) {
    if (error == EADDRINUSE)
        return "another program has that port; close it, or choose another port";
    if (error == EADDRNOTAVAIL)
        return "this machine has no such address";
    if (error == EAGAIN || error == ENOBUFS)
        return "the network cannot keep up";
    return std::generic_category().message(error);
}

} // namespace

Endpoint SocketAddress::endpoint() const {
    std::array<char, NI_MAXHOST> host{};
    std::array<char, NI_MAXSERV> port{};
    ::getnameinfo(systemForm(*this), size, host.data(), host.size(), port.data(), port.size(),
                  NI_NUMERICHOST | NI_NUMERICSERV);
    return {host.data(), static_cast<std::uint16_t>(std::strtoul(port.data(), nullptr, 10))};
}

std::optional<SocketAddress> numericAddress(const Endpoint& endpoint) {
    SocketAddress address;
    return findAddress(endpoint, AI_NUMERICHOST, address) == 0 ? std::optional(address) : std::nullopt;
}

SocketAddress lookUpAddress(const Endpoint& endpoint) {
    SocketAddress address;
    if (const int error = findAddress(endpoint, 0, address))
        throw LinkError(fmt::format("cannot find {}: {}", inQuotes(endpoint.host), ::gai_strerror(error)));
    return address;
}

UdpSocket::UdpSocket(Use use, const SocketAddress& address)
    : _handle(::socket(systemForm(address)->sa_family, SOCK_DGRAM, 0)) {
    const bool listens = use == Use::Listen;
    // A child process, such as the voice, must not keep the port.
    if (_handle < 0 || ::fcntl(_handle, F_SETFD, FD_CLOEXEC) != 0 || ::fcntl(_handle, F_SETFL, O_NONBLOCK) != 0 ||
        (listens && ::bind(_handle, systemForm(address), address.size) != 0)) {
        const std::string problem = socketProblem(errno);
        if (_handle >= 0)
            ::close(_handle);
        throw LinkError(
            fmt::format("cannot {} {}: {}", listens ? "listen on" : "send to", address.endpoint().text(), problem));
    }
    if (listens) {
        constexpr int room = 1 << 20; // bytes; a wish, which the system may cut
        ::setsockopt(_handle, SOL_SOCKET, SO_RCVBUF, &room, sizeof room);
        _buffer.resize(1 << 16); // no datagram is longer
    }
}

UdpSocket::~UdpSocket() {
    ::close(_handle);
}

SocketAddress UdpSocket::address() const {
    SocketAddress own;
    ::getsockname(_handle, roomIn(own), &own.size);
    return own;
}

std::optional<UdpSocket::Datagram> UdpSocket::receive(std::chrono::milliseconds patience) {
    pollfd waiting{.fd = _handle, .events = POLLIN};
    if (::poll(&waiting, 1, static_cast<int>(patience.count())) <= 0)
        return std::nullopt;
    SocketAddress sender;
    const auto size = ::recvfrom(_handle, _buffer.data(), _buffer.size(), 0, roomIn(sender), &sender.size);
    if (size < 0)
        return std::nullopt;
    return Datagram{{_buffer.data(), static_cast<std::size_t>(size)}, sender};
}

void UdpSocket::interrupt() const {
    ::shutdown(_handle, SHUT_RD);
}

std::uint64_t UdpSocket::lostPackets() const {
#ifdef __linux__
    std::array<std::uint32_t, SK_MEMINFO_VARS> figures{};
    socklen_t size = sizeof figures;
    if (::getsockopt(_handle, SOL_SOCKET, SO_MEMINFO, figures.data(), &size) == 0)
        return figures[SK_MEMINFO_DROPS];
#endif
    return 0;
}

std::string UdpSocket::send(std::string_view bytes, const SocketAddress& receiver) const {
    if (::sendto(_handle, bytes.data(), bytes.size(), 0, systemForm(receiver), receiver.size) >= 0)
        return {};
    const std::string problem = socketProblem(errno);
    return fmt::format("cannot send to {}: {}", receiver.endpoint().text(), problem);
}

} // namespace durative
