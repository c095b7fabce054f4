#pragma once

#include "core/live/transport/status.h"
#include "core/live/transport/udp.h"

#include <future>
#include <span>

namespace durative {

/// Sends packets to one receiver without ever waiting. Those from before its name has been found are not sent.
class Sender {
public:
    /// Throws `LinkError` for port 0.
    explicit Sender(const Endpoint& receiver);

    void send(std::span<const std::string> packets);
    [[nodiscard]] const Connection& connection() const { return _connection; }

private:
    void startLookUp();
    void openWhenFound();

    Connection _connection;
    std::future<SocketAddress> _lookUp;
    std::chrono::steady_clock::time_point _nextTry;
    SocketAddress _address;
    std::optional<UdpSocket> _socket;
};

} // namespace durative
