#pragma once

#include "core/analysis/verdict.h"

#include <memory>
#include <vector>

namespace durative {

/// A script under a preset. Both must outlive it.
struct Scene {
    const Script* script = nullptr;
    /// Null for none.
    const Preset* preset = nullptr;

    [[nodiscard]] std::string presetName() const { return preset ? preset->name : std::string(); }
    [[nodiscard]] std::vector<Cue> cues(const Network& network) const {
        return schedule(network, *script, preset, script->duration());
    }
};

/// Each script without a preset, and under each of them.
std::vector<Scene> scenesOf(std::span<const Script> scripts, std::span<const Preset> presets);

struct SceneVerdict {
    Scene scene;
    /// Its violations have their blame.
    Verdict verdict;
};

/// Judges the scenes against the character's bounds and their scripts' expectations, on all cores.
std::vector<SceneVerdict> checkContract(const Character& character, std::span<const Scene> scenes,
                                        const Progress& progress = {});

/// A bound or an expectation, over all the scenes that it applies to.
struct Clause {
    /// One of these two is null.
    const Bound* bound = nullptr;
    const Expectation* expectation = nullptr;
    /// That holds the expectation.
    const Script* script = nullptr;

    /// One of `violation` and `finding` is null.
    struct Breach {
        Scene scene;
        const Violation* violation = nullptr;
        const Finding* finding = nullptr;

        /// The time that shows it best.
        [[nodiscard]] Micros moment() const { return violation ? violation->extreme.at : finding->demand.at; }
    };
    std::vector<Breach> breaches;

    [[nodiscard]] Origin origin() const { return bound ? bound->origin : expectation->origin; }
    [[nodiscard]] const std::string& dimension() const { return bound ? bound->dimension : expectation->dimension; }
    [[nodiscard]] bool isBroken() const { return !breaches.empty(); }
};

/// The bounds, then the expectations that apply to some scene, in file order. They point into both arguments.
std::vector<Clause> clausesOf(const Character& character, std::span<const SceneVerdict> verdicts);

/// The lowest and the highest level of each dimension in any of the scenes; without scenes, its rest.
std::vector<Interval> levelsReached(const Character& character, std::span<const Scene> scenes,
                                    const Progress& progress = {});

} // namespace durative
