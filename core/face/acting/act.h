#pragma once

#include "core/face/pose/animator.h"
#include "core/face/speech/soundtrack.h"

namespace durative {

/// The one that the whole process speaks with, so that a line is synthesised once.
Voice& sharedVoice();

/// An animator whose lips follow that voice.
Animator speakingAnimator(const Character& character, std::shared_ptr<const Script> script);

/// One run of a script, ready to be seen and heard.
struct Act {
    std::shared_ptr<const Character> character;
    /// As it was lived.
    std::shared_ptr<const Script> script;
    /// Of its preset; empty for none.
    std::string name;
    Trace trace;
    Animator animator;
    Micros duration = 0;

    [[nodiscard]] Pose poseAt(Micros time, const ActingOptions& options) const {
        return animator.poseAt(trace, time, options);
    }
    [[nodiscard]] Sound sound(const Progress& progress) const {
        return soundtrack(sharedVoice(), *character, *script, trace, 0, duration, progress);
    }
};

/// The character must be valid, and the preset null or its own.
Act performAct(std::shared_ptr<const Character> character, Script script, const Preset* preset,
               const Progress& progress = {});

/// With its impulses, signals and poses multiplied by a factor, up to 1. Levels that it sets stay as they are.
Script atIntensity(Script script, double factor);

/// Why one of the script's lines cannot be spoken; empty where all can.
std::string speechProblem(const Script& script);

} // namespace durative
