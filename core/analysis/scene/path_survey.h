#pragma once

#include "core/analysis/scene/scene_check.h"

// How all the paths of a scene or of a character's script turn out, as plain values for those who show it.

namespace durative {

struct PathOutcome {
    Path path;
    /// What it breaks, in words.
    std::vector<std::string> broken;
};

/// A requirement that is broken, or something that no path reaches.
struct PathFinding {
    std::string words;
    /// Of one that is broken: the choices that lead to that.
    std::string cause;
    /// In the scene's or the character's file, whichever was surveyed; 0 where it is in another.
    NodeId element = 0;

    /// Where it first shows.
    struct Failure {
        /// Its place among the outcomes.
        std::size_t path = 0;
        std::size_t actor = 0;
        Micros at = 0;
        /// The level to ask about, or empty.
        std::string level;
    };
    std::optional<Failure> failure;
};

struct PathSurvey {
    /// Who plays. A script has one, without a name.
    std::vector<std::string> actors;
    std::vector<PathOutcome> outcomes;
    /// False where there are more paths, and these were searched for.
    bool coversAll = true;
    std::size_t requirements = 0;
    /// What is broken comes first.
    std::vector<PathFinding> findings;
    /// By actor. It owns what it needs, may be called on any thread, and throws what staging does.
    std::function<std::vector<RunSpec>(const Path&, const Progress&)> runsOn;

    [[nodiscard]] std::size_t brokenPaths() const;
};

/// Throws what staging does.
PathSurvey surveyScene(const std::shared_ptr<const Scene>& scene, const Progress& progress = {});

/// Of the run's script, under its preset and with its memories.
PathSurvey surveyScript(const RunSpec& run, const Progress& progress = {});

} // namespace durative
