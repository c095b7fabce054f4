#include "core/live/transport/udp.h"

#include "core/base/diagnostic.h"
#include "core/base/platform.h"
#include "core/base/uv/event_loop.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <deque>
#include <span>

namespace durative {
namespace {

static_assert(sizeof(sockaddr_storage) <= sizeof(SocketAddress::bytes));

const sockaddr* systemForm(const SocketAddress& address) {
    return reinterpret_cast<const sockaddr*>(address.bytes.data());
}

SocketAddress ownForm(const sockaddr* given) {
    SocketAddress address;
    std::memcpy(address.bytes.data(), given, given->sa_family == AF_INET ? sizeof(sockaddr_in) : sizeof(sockaddr_in6));
    return address;
}

/// Returns libuv's error.
int findAddress(const Endpoint& endpoint, int flags, SocketAddress& address) {
    addrinfo wanted{};
    wanted.ai_flags = flags | AI_NUMERICSERV;
    wanted.ai_socktype = SOCK_DGRAM;
    uv_getaddrinfo_t found;
    if (const int error = uv_getaddrinfo(EventLoop().get(), &found, nullptr, endpoint.host.c_str(),
                                         std::to_string(endpoint.port).c_str(), &wanted))
        return error;
    const addrinfo* best = found.addrinfo;
    for (const addrinfo* other = best; other && best->ai_family != AF_INET; other = other->ai_next)
        if (other->ai_family == AF_INET)
            best = other;
    address = ownForm(best->ai_addr);
    uv_freeaddrinfo(found.addrinfo);
    return 0;
}

std::string socketProblem(std::string_view doing, const SocketAddress& address, int error) {
    const char* cause = error == UV_EADDRINUSE      ? "another program has that port; close it, or choose another port"
                        : error == UV_EADDRNOTAVAIL ? "this machine has no such address"
                        : error == UV_EAGAIN || error == UV_ENOBUFS ? "the network cannot keep up"
                                                                    : uv_strerror(error);
    return fmt::format("cannot {} {}: {}", doing, address.endpoint().text(), cause);
}

} // namespace

Endpoint SocketAddress::endpoint() const {
    std::array<char, INET6_ADDRSTRLEN> host{};
    uv_ip_name(systemForm(*this), host.data(), host.size());
    sockaddr_in head{}; // both families keep the port in the same place
    std::memcpy(&head, bytes.data(), sizeof head);
    return {host.data(), ntohs(head.sin_port)};
}

std::optional<SocketAddress> numericAddress(const Endpoint& endpoint) {
    SocketAddress address;
    return findAddress(endpoint, AI_NUMERICHOST, address) == 0 ? std::optional(address) : std::nullopt;
}

SocketAddress lookUpAddress(const Endpoint& endpoint) {
    SocketAddress address;
    if (const int error = findAddress(endpoint, 0, address))
        throw LinkError(fmt::format("cannot find {}: {}", inQuotes(endpoint.host), uv_strerror(error)));
    return address;
}

std::string hostOnLocalNetwork() {
    uv_interface_address_t* all = nullptr;
    int count = 0;
    std::string host = Endpoint().host;
    if (uv_interface_addresses(&all, &count) != 0)
        return host;
    const std::span interfaces(all, count);
    const auto isReachable = [](const uv_interface_address_t& one) {
        return !one.is_internal && one.address.address4.sin_family == AF_INET;
    };
    if (const auto found = std::ranges::find_if(interfaces, isReachable); found != interfaces.end())
        host = ownForm(reinterpret_cast<const sockaddr*>(&found->address)).endpoint().host;
    uv_free_interface_addresses(all, count);
    return host;
}

struct UdpSocket::Parts {
    /// No datagram is longer.
    std::array<char, 1 << 16> room{};
    /// One turn of the loop reads a few dozen at the most.
    std::deque<Datagram> received;
    uv_udp_t socket{};
    uv_async_t interruption{};
    EventLoop loop;

    uv_handle_t* handle() { return reinterpret_cast<uv_handle_t*>(&socket); }

    static void offerRoom(uv_handle_t* own, std::size_t /*wanted*/, uv_buf_t* buffer) {
        auto& parts = *static_cast<Parts*>(own->data);
        *buffer = uv_buf_init(parts.room.data(), parts.room.size());
    }

    static void keep(uv_udp_t* own, ssize_t size, const uv_buf_t* buffer, const sockaddr* sender, unsigned /*flags*/) {
        if (size >= 0 && sender)
            static_cast<Parts*>(own->data)->received.push_back({std::string(buffer->base, size), ownForm(sender)});
    }
};

UdpSocket::UdpSocket(Use use, const SocketAddress& address) : _parts(std::make_unique<Parts>()) {
    const auto require = [&](int error) {
        if (error != 0)
            throw LinkError(socketProblem(use == Use::Listen ? "listen on" : "send to", address, error));
    };
    require(uv_udp_init_ex(_parts->loop.get(), &_parts->socket, systemForm(address)->sa_family));
    require(uv_async_init(_parts->loop.get(), &_parts->interruption, nullptr));
    if (use == Use::Send) {
        uv_udp_set_broadcast(&_parts->socket, 1);
        return;
    }
    _parts->socket.data = _parts.get();
    require(uv_udp_bind(&_parts->socket, systemForm(address), 0));
    int bufferBytes = 1 << 20; // a wish, which the system may cut
    uv_recv_buffer_size(_parts->handle(), &bufferBytes);
    require(uv_udp_recv_start(&_parts->socket, Parts::offerRoom, Parts::keep));
}

UdpSocket::~UdpSocket() = default;

SocketAddress UdpSocket::address() const {
    SocketAddress own;
    int size = own.bytes.size();
    uv_udp_getsockname(&_parts->socket, reinterpret_cast<sockaddr*>(own.bytes.data()), &size);
    return own;
}

std::optional<UdpSocket::Datagram> UdpSocket::receive(std::chrono::milliseconds patience) {
    if (_parts->received.empty())
        _parts->loop.turn(patience);
    if (_parts->received.empty())
        return std::nullopt;
    Datagram first = std::move(_parts->received.front());
    _parts->received.pop_front();
    return first;
}

void UdpSocket::interrupt() const {
    uv_async_send(&_parts->interruption);
}

std::uint64_t UdpSocket::lostPackets() const {
    uv_os_fd_t socket{};
    return uv_fileno(_parts->handle(), &socket) == 0 ? packetsLostBy((std::intptr_t)socket) : 0;
}

std::string UdpSocket::send(std::string_view bytes, const SocketAddress& receiver) const {
    const uv_buf_t buffer = uv_buf_init(const_cast<char*>(bytes.data()), static_cast<unsigned>(bytes.size()));
    const int sent = uv_udp_try_send(&_parts->socket, &buffer, 1, systemForm(receiver));
    return sent < 0 ? socketProblem("send to", receiver, sent) : "";
}

} // namespace durative
