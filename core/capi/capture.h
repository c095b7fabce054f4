#pragma once

#include "core/engine/sim/state.h"

#include <functional>
#include <set>

namespace durative {

/// What a game tells one instance, kept as a script. Times are on the world's clock.
class Capture {
public:
    /// The script begins with sets to the state's levels.
    Capture(const State& state, Micros now);

    /// Its own time does not count. `holds` says whether a held impulse has taken hold, which focus may prevent.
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
    /// Impulses and their targets. A game may hold one again in each frame.
    std::set<std::pair<std::string, std::string>> _held;
};

} // namespace durative
