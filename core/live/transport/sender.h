#pragma once

#include "core/live/transport/frame.h"
#include "core/live/transport/status.h"
#include "core/live/transport/udp.h"

#include <functional>
#include <future>

namespace durative {

/// Sends frames to one receiver without ever waiting. Those from before its name has been found are not sent.
class Sender {
public:
    /// Gives a frame's packets.
    using Packer = std::function<std::vector<std::string>(const LiveFrame&)>;

    /// Throws `LinkError` for port 0.
    Sender(const Endpoint& receiver, Packer packer);

    void send(const LiveFrame& frame);
    [[nodiscard]] const Connection& connection() const { return _connection; }

private:
    void startLookUp();
    void openWhenFound();

    Connection _connection;
    Packer _packer;
    std::future<SocketAddress> _lookUp;
    std::chrono::steady_clock::time_point _nextTry;
    SocketAddress _address;
    std::optional<UdpSocket> _socket;
};

} // namespace durative
