#pragma once

#include "core/engine/run.h"
#include "core/engine/sim/game_messages.h"

namespace durative {

/// One instance of a running game, lived again in the exact engine: a snapshot, and its events and replies since.
class GameMirror {
public:
    /// For an instance, or with 0 for none.
    explicit GameMirror(std::uint64_t instance = 0) : _asked{.instance = instance} {}

    /// With no edit and no events.
    [[nodiscard]] const GameRequest& request() const { return _asked; }
    /// The answer to that request, about an instance that is alive. Throws
    /// `std::runtime_error` where it cannot be used.
    void take(const GameAnswer& answer);

    /// It keeps what it has, and asks about nobody.
    void lose() { _asked = {}; }

    /// Whether it has had a snapshot, which the rest needs.
    [[nodiscard]] bool hasRun() const { return _run.midway != nullptr; }
    /// Up to `now`. Its character is the game's text, and its mind has the traits that the game has set.
    [[nodiscard]] const RunSpec& run() const { return _run; }
    [[nodiscard]] Micros now() const { return _run.duration; }
    [[nodiscard]] const std::string& text() const { return _text; }
    [[nodiscard]] const std::vector<std::pair<std::string, double>>& ownTraits() const { return _traits; }

private:
    void begin(const InstanceSnapshot& snapshot);
    /// Whether a run from its snapshot would be too long to play again at each event.
    [[nodiscard]] bool outgrows(const GameAnswer& answer) const;

    GameRequest _asked;
    std::string _text;
    std::vector<std::pair<std::string, double>> _traits;
    RunSpec _run;
};

} // namespace durative
