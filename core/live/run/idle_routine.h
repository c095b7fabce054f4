#pragma once

#include "core/live/run/take.h"

namespace durative {

/// Looks after a character that nobody is in charge of. Once visitors have left it calms the face, and then plays a
/// script again and again to draw new ones.
class IdleRoutine {
public:
    /// `attract` is the name of that script, or empty for none. `patience` is how long a visitor may do nothing.
    /// A character that `remembers` keeps its moods towards people through these calms.
    IdleRoutine(Micros patience, std::string attract, bool remembers = false)
        : _patience(patience), _attract(std::move(attract)), _remembers(remembers) {}

    /// Call it before a visitor's order is obeyed. Returns the order that ends the attract script, where that plays.
    std::optional<Order> visit(Micros now);
    /// What is to be done now, if anything. The take tells whether a cue still runs.
    std::optional<Order> due(Micros now, const Take& take);

private:
    enum class Phase { Visited, Calming, Attracting };

    Micros _patience;
    std::string _attract;
    bool _remembers;
    Phase _phase = Phase::Calming;
    Micros _since = 0;
};

} // namespace durative
