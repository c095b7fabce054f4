#pragma once

#include "core/live/transport/connections.h"

#include <chrono>
#include <vector>

// What a monitor shows of a link.

namespace durative {

struct Connection {
    enum class State { Off, LookingUp, Open, Failed };

    State state = State::Off;
    /// While it listens, with the port that it really has.
    Endpoint endpoint;
    /// Why it has failed.
    std::string problem;
    /// Received or sent since it was opened.
    std::uint64_t packets = 0;
};

/// Each message received is obeyed, ignored or dropped, once it has stopped waiting. A packet of junk counts as one.
struct MessageCounts {
    std::uint64_t received = 0;
    /// A button's release among them, which asks for nothing.
    std::uint64_t obeyed = 0;
    /// Not understood, or not for this character.
    std::uint64_t ignored = 0;
    /// Sound, but over the rate limit.
    std::uint64_t dropped = 0;
    /// Packets that the system threw away before they could be read, where it tells. They are not among the received.
    std::uint64_t lost = 0;

    bool operator==(const MessageCounts&) const = default;
};

/// All its text is short, valid UTF-8 on one line, without control characters. It may look like markup.
struct LoggedMessage {
    enum class Fate { Accepted, Ignored, Dropped };

    /// Rises with every message, so that a monitor can tell what is new.
    std::uint64_t serial = 0;
    std::chrono::system_clock::time_point time;
    std::string sender;
    std::string text;
    Fate fate = Fate::Accepted;
    /// Empty where it was accepted.
    std::string reason;
    /// How many like it came in a row. The serial and the time are the last one's.
    std::uint64_t times = 1;
};

struct LinkStatus {
    Connection listening;
    Connection levels;
    Connection vmc;
    Connection liveLink;
    MessageCounts counts;
    /// The last messages, the oldest first.
    std::vector<LoggedMessage> log;
    Connection page;
    /// What a phone opens; empty while the page is off.
    std::string pageLink;

    [[nodiscard]] const Connection& of(Channel channel) const {
        return *std::array{&listening, &levels, &vmc, &liveLink, &page}[static_cast<std::size_t>(channel)];
    }
};

} // namespace durative
