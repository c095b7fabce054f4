#pragma once

#include "core/engine/sim/game_messages.h"
#include "core/engine/sim/state.h"

#include <functional>
#include <set>

namespace durative {

/// A game may hold an impulse again in each frame, which is worth keeping only once.
class HoldFilter {
public:
    /// `holds` says whether a held impulse has taken hold, which focus may prevent.
    bool isNews(const Event& event, const std::function<bool()>& holds);

private:
    /// Impulses and their targets.
    std::set<std::pair<std::string, std::string>> _held;
};

/// What a game has told one instance, and what that has replied, until the studio has it.
struct Journal {
    /// One that nobody reads ends here.
    static constexpr std::size_t mostEvents = 10'000;

    std::uint64_t number = 0;
    /// The world's time at the instance's time 0.
    Micros born = 0;
    /// How many came before those that it holds.
    std::size_t dropped = 0;
    std::vector<Event> events;
    std::vector<GivenReply> replies;
    HoldFilter holds;

    [[nodiscard]] std::size_t size() const { return events.size() + replies.size(); }
};

/// What a game tells one instance, kept as a script. Times are on the world's clock.
class Capture {
public:
    /// The script begins with sets to the state's levels.
    Capture(const State& state, Micros now);

    /// Its own time does not count. `holds` is as for a `HoldFilter`.
    void add(Event event, Micros now, const std::function<bool()>& holds = {});
    /// For what a script cannot say, in words that follow "The take ends here, because".
    void end(std::string because, Micros now);

    /// A script file.
    [[nodiscard]] std::string text(Micros now) const;
    [[nodiscard]] std::size_t bytes() const { return sizeof(*this) + _script.events.capacity() * sizeof(Event); }

private:
    Micros _start;
    /// It has a stated duration once it has ended.
    Script _script;
    std::string _ending;
    HoldFilter _holds;
};

} // namespace durative
