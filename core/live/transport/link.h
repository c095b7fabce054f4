#pragma once

#include "core/live/run/order.h"
#include "core/live/transport/page_state.h"
#include "core/live/transport/status.h"

#include <memory>

namespace durative {

/// A performance's connections: orders in over OSC and from a phone; levels and the face out. Each is off until asked
/// for. Use it from one thread. No call waits for the network.
class Link {
public:
    explicit Link(std::shared_ptr<const Character> character);
    ~Link();
    Link(const Link&) = delete;
    Link& operator=(const Link&) = delete;

    /// Orders are checked against this one from now on, those that are waiting too, and it names the levels.
    void setCharacter(std::shared_ptr<const Character> character);

    /// In place of the port that it had. The host is an address in digits, or `localhost`. Returns where it listens,
    /// which for port 0 is a free port. Throws `LinkError`, which then also shows in the status.
    Endpoint listen(const Endpoint& endpoint);
    /// The same for the remote's page, whose link holds the secret.
    Endpoint servePage(const Endpoint& endpoint, const std::string& secret);
    void setPageControls(PageControls controls);
    /// Those that have come since the last call, oldest first, which the character can obey. Call it every frame.
    [[nodiscard]] std::vector<Order> takeOrders();

    /// In place of what the channel had. Without an endpoint it only closes it. It throws as `listen` and `servePage`
    /// do, and for a stream throws `LinkError` for port 0, or a subject that is empty or too long. What goes wrong with
    /// a stream later, such as a name that is not found, shows in the status and is tried again.
    void open(Channel channel, const Connections& connections, const std::string& secret);
    void close(Channel channel);
    /// Whether `send` has anything to do.
    [[nodiscard]] bool isSending() const;
    void send(const LiveFrame& frame);

    /// The counts and the log last as long as the link does.
    [[nodiscard]] LinkStatus status() const;

private:
    struct Parts;
    std::unique_ptr<Parts> _parts;
};

} // namespace durative
