#pragma once

#include "core/face/pose.h"
#include "core/sim/trace.h"

#include <optional>
#include <vector>

namespace durative {

/// Turns a run into poses. A pose depends on the run and the time alone, so scrubbing shows what playing showed.
class Animator {
public:
    /// The character must be valid.
    explicit Animator(const Character& character);

    /// The trace must come from the same character.
    [[nodiscard]] Pose poseAt(const Trace& trace, Micros time, bool idleMotion = true) const;

private:
    /// What one dimension shows.
    struct Display {
        UnitWeights full{};
        UnitWeights resting{};
        double attack = 0;
        double hold = 0;
        double release = 0;
    };

    /// The expressions that fired at one time, mixed.
    struct Command {
        Micros at = 0;
        Display display;
        double strength = 0;
    };

    struct Expressed {
        UnitWeights units{};
        double engagement = 0;
    };

    [[nodiscard]] std::vector<Command> recentCommands(const Trace& trace, Micros time) const;
    [[nodiscard]] Expressed expressed(const Trace& trace, Micros time) const;
    [[nodiscard]] UnitWeights tint(const Trace& trace, Micros time) const;

    std::vector<std::optional<Display>> _displays;
    std::vector<std::size_t> _tinting;
};

} // namespace durative
