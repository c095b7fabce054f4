#pragma once

#include "core/face/pose/expressing.h"
#include "core/face/pose/gesturing.h"
#include "core/face/pose/lips.h"
#include "core/face/pose/signalling.h"

#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace durative {

/// Gives a line's lips, as `Voice::lipsOf` does. It is asked for each frame of the line, by whichever thread poses.
using LipsSource = std::function<std::shared_ptr<const Lips>(const Line&)>;

struct ActingOptions {
    /// Blinks, glances, breathing, sway, asymmetry, posture and gestures.
    bool idleMotion = true;
    std::uint32_t idleSeed = 0;
    /// The built-in head is modelled with a faint smile. This is part of its shape, so no pose depends on it.
    bool restingSmile = true;
    /// Blinks and glances alone, which would spoil a picture.
    bool blinks = true;
};

/// Turns a run into poses. A pose depends on the run and the time alone, so scrubbing shows what playing showed.
class Animator {
public:
    /// The character must be valid. Without a script there are no lines, signals or direct poses. Focus shows only
    /// with a script that was lived.
    explicit Animator(const Character& character, std::shared_ptr<const Script> script = {}, LipsSource lips = {});

    /// The trace must come from the same character and script.
    [[nodiscard]] Pose poseAt(const Trace& trace, Micros time, const ActingOptions& options) const;

    /// The signals that show at some time in the span, each with the row that the state chose.
    [[nodiscard]] std::vector<ChosenSignal> chosenSignals(const Trace& trace, Micros from, Micros to) const {
        return _signalling.chosen(trace, from, to);
    }

private:
    /// The expressions that fired at one time, mixed.
    struct Command {
        Micros at = 0;
        FaceCommand mixed;
    };

    [[nodiscard]] std::vector<Command> recentCommands(const Trace& trace, Micros time) const;
    [[nodiscard]] FaceMuscles expressed(const Trace& trace, Micros time) const;
    [[nodiscard]] FaceChannels tint(const Trace& trace, Micros time) const;
    void addHeldPoses(Pose& pose, Micros time) const;

    FaceDisplays _displays;
    std::vector<std::size_t> _tinting;
    /// Keeps alive what the turns and the held poses point to.
    std::shared_ptr<const Script> _script;
    LipsSource _lips;
    std::vector<Turn> _turns;
    Agenda<const HeldPose*> _heldPoses;
    Signalling _signalling;
    std::array<Bearing, 3> _bearings = defaultBearings;
    double _posture;
    Gesturing _gesturing;
};

} // namespace durative
