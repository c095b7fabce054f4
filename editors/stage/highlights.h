#pragma once

#include "viewers/playback/playback.h"

namespace durative {

/// The moments that the operator has marked, and their replays.
class Highlights {
public:
    explicit Highlights(Playback& playback) : _playback(playback) {}

    /// Those of the live take, or of the script that one became. In time order.
    [[nodiscard]] std::vector<Micros> marks() const;
    void mark();
    /// Plays the last from a few seconds before it; during a replay, the one before that, and so round.
    void replay();

private:
    Playback& _playback;
    /// The one that was replayed last.
    Micros _replayed = never;
};

} // namespace durative
