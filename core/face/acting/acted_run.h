#pragma once

#include "core/engine/run.h"
#include "core/face/pose/animator.h"
#include "core/face/speech/soundtrack.h"

namespace durative {

/// The one that the whole process speaks with, so that a line is synthesised once.
Voice& sharedVoice();

/// The lips that go with that voice.
std::shared_ptr<const Lips> spokenLips(const Line& line);

/// A run that is ready to be seen and heard.
struct ActedRun : Run {
    /// Its preset's, unless it is told from others by something else.
    std::string name;
    Trace trace;
    Animator animator;

    [[nodiscard]] Pose poseAt(Micros time, const ActingOptions& options) const {
        return animator.poseAt(trace, time, options);
    }
    [[nodiscard]] Sound sound(const Progress& progress) const {
        return soundtrack(sharedVoice(), *character, *lived, trace, 0, duration, progress);
    }
};

ActedRun act(RunSpec spec, const Progress& progress = {});

/// With its impulses, signals and poses multiplied by a factor, up to 1. Levels that it sets stay as they are.
Script atIntensity(Script script, double factor);

/// Has Piper speak the lines and the replies that are in its voices, so that they are ready when they fall due.
void rehearse(const Run& run, const Progress& progress);

/// Why the line, or one of the script's, has no sound; empty where all is well.
std::string speechProblem(const Character& character, const Line& line);
std::string speechProblem(const Character& character, const Script& script);

} // namespace durative
