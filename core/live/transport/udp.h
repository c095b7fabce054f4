#pragma once

#include "core/live/transport/endpoint.h"

#include <array>
#include <chrono>
#include <memory>
#include <optional>

// All that live control asks of the network, through libuv.

namespace durative {

/// The system's form of an IPv4 or IPv6 address with its port.
struct SocketAddress {
    alignas(8) std::array<char, 128> bytes{};

    /// In digits.
    [[nodiscard]] Endpoint endpoint() const;
};

/// Nothing where the host is a name. It never waits.
std::optional<SocketAddress> numericAddress(const Endpoint& endpoint);

/// Prefers IPv4, which is all that most receivers listen on. It may take many seconds. Throws `LinkError`.
SocketAddress lookUpAddress(const Endpoint& endpoint);

/// This machine's first IPv4 address that others can reach, or else that of loopback.
std::string hostOnLocalNetwork();

class UdpSocket {
public:
    enum class Use { Listen, Send };

    struct Datagram {
        std::string bytes;
        SocketAddress sender;
    };

    /// Listens at `address`, which it shares with nobody, or can send to such addresses. Throws `LinkError`.
    UdpSocket(Use use, const SocketAddress& address);
    ~UdpSocket();
    UdpSocket(const UdpSocket&) = delete;
    UdpSocket& operator=(const UdpSocket&) = delete;

    [[nodiscard]] SocketAddress address() const;
    std::optional<Datagram> receive(std::chrono::milliseconds patience);
    /// From another thread: ends the present or the next wait in `receive` early.
    void interrupt() const;
    /// How many packets found the system's buffer full; 0 where it does not tell.
    [[nodiscard]] std::uint64_t lostPackets() const;
    /// Never waits. Returns why it could not, else nothing. Whether anybody receives it is not known.
    [[nodiscard]] std::string send(std::string_view bytes, const SocketAddress& receiver) const;

private:
    struct Parts;
    std::unique_ptr<Parts> _parts;
};

} // namespace durative
