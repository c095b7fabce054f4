#pragma once

#include "core/analysis/contract/verdict.h"
#include "core/face/acting/acted_run.h"
#include "core/live/run/recent_past.h"
#include <memory>

namespace durative {

/// A character's answer to a script and a take, under one preset or several, or beside other characters. Immutable.
struct Outcome {
    struct Run {
        /// Its preset's, or where characters are overlaid, its character's. Empty for no preset.
        std::string name;
        /// Its cues are in the trace.
        Life life;
        Trace trace;
        Animator animator;
        /// On the script with the take. Empty for another character.
        Verdict verdict;
        /// The same run of a proposed character, where there is one.
        std::optional<Trace> proposed;
    };

    std::shared_ptr<const Character> character;
    /// As the chosen run lived it.
    std::shared_ptr<const Script> script;
    /// Among the written events, which are the script's own and then those of the take.
    std::size_t firstTakeEvent = 0;
    /// For a live performance, which has no end, a while after its last event.
    Micros duration = 0;
    bool live = false;
    /// It may leave out the distant past, as that of a live performance does while it plays on stage.
    bool partial = false;
    std::vector<Run> runs;
    /// The run of the chosen preset, which the face shows.
    std::size_t chosen = 0;

    [[nodiscard]] const Life& life() const { return runs[chosen].life; }
    [[nodiscard]] bool isOfTake(const Cue& cue, std::size_t run) const;
    [[nodiscard]] const Trace& trace() const { return runs[chosen].trace; }
    [[nodiscard]] Act act(std::size_t run) const {
        return {character, runs[run].life.script, runs[run].name, runs[run].trace, runs[run].animator, duration};
    }
};

/// An outcome at one time.
struct Moment {
    std::shared_ptr<const Outcome> outcome;
    Micros time = 0;
    /// By run, then by dimension.
    std::vector<std::vector<double>> levels;
    /// By run.
    std::vector<Pose> poses;
    /// Of the chosen run.
    Memories memories;

    [[nodiscard]] const std::vector<double>& chosenLevels() const { return levels[outcome->chosen]; }
};

/// Another character, to be overlaid on the same script.
struct Companion {
    std::string name;
    std::shared_ptr<const Character> character;
};

/// What to run. It owns all that it needs, so it can go to another thread.
struct RunRequest {
    std::shared_ptr<const Character> character;
    /// Null for a live performance.
    std::shared_ptr<const Script> script;
    /// From `start` on, where there is one.
    Script take;
    Micros duration = 0;
    std::vector<std::string> presets;
    std::size_t chosen = 0;
    std::vector<Companion> companions;
    std::shared_ptr<const Character> proposal;
    /// Of a long live performance with one run: where to go on from.
    std::optional<RecentStart> start;
    Memories memories;
};

std::shared_ptr<const Outcome> outcomeOf(const RunRequest& request, const Progress& progress = {});

} // namespace durative
