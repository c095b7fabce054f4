#pragma once

#include "core/live/transport/osc_orders.h"
#include "core/live/transport/rate_limit.h"
#include "core/live/transport/status.h"

#include <deque>
#include <memory>
#include <mutex>

namespace durative {

/// Where messages are checked, counted and logged on one thread, and wait for another to take them.
/// Times are on any clock that starts at 0 or later.
class Inbox {
public:
    static constexpr std::size_t logLength = 200;

    explicit Inbox(std::shared_ptr<const Character> character) : _character(std::move(character)) {}

    /// Waiting orders that it cannot obey are ignored.
    void setCharacter(std::shared_ptr<const Character> character);
    void receive(std::string_view packet, const std::string& sender, Micros now);
    /// One JSON object, which without an order counts for nothing. Gives why it was turned away, or else nothing.
    std::string receiveJson(std::string_view line, const std::string& sender, Micros now);
    /// Nothing, rather than wait, while a message is being put in.
    std::vector<Order> take(Micros now);

    [[nodiscard]] MessageCounts counts() const;
    [[nodiscard]] std::vector<LoggedMessage> log() const;

private:
    /// Gives why it was turned away, or else nothing.
    std::string admit(Asked asked, std::string text, const std::string& sender, Micros now);
    void note(LoggedMessage entry);

    mutable std::mutex _mutex;
    std::shared_ptr<const Character> _character;
    RateLimit _limit;
    Micros _now = 0;
    MessageCounts _counts;
    std::deque<LoggedMessage> _log;
};

} // namespace durative
