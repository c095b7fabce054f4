#pragma once

#include "core/analysis/contract/verdict.h"

#include <memory>
#include <vector>

namespace durative {

/// A script under a preset. Both must outlive it.
struct Scene {
    const Script* script = nullptr;
    /// Null for none.
    const Preset* preset = nullptr;

    [[nodiscard]] std::string presetName() const { return preset ? preset->name : std::string(); }
    [[nodiscard]] Life life(const Character& character, const std::shared_ptr<const Network>& network,
                            const Memories& memories = {}, const Progress& progress = {}) const {
        return liveThrough(character, network, *script, preset, script->duration(), memories, progress);
    }
};

/// Each script without a preset, and under each of them.
std::vector<Scene> scenesOf(std::span<const Script> scripts, std::span<const Preset> presets);

struct SceneVerdict {
    Scene scene;
    /// Its violations have their blame.
    Verdict verdict;
};

/// Judges the scenes against the character's bounds and their scripts' expectations, on all cores. Each starts
/// with these memories.
std::vector<SceneVerdict> checkContract(const Character& character, std::span<const Scene> scenes,
                                        const Progress& progress = {}, const Memories& memories = {});

/// A bound, an expectation or a claim, over all the scenes that it applies to.
struct Clause {
    /// Only one of `bound`, `expectation` and `claim` is not null.
    const Bound* bound = nullptr;
    const Expectation* expectation = nullptr;
    /// That holds the expectation or claim.
    const Script* script = nullptr;
    const Claim* claim = nullptr;

    /// Only one of `violation`, `finding` and `claim` is not null.
    struct Breach {
        Scene scene;
        const Violation* violation = nullptr;
        const Finding* finding = nullptr;
        const ClaimFinding* claim = nullptr;

        /// The time that shows it best.
        [[nodiscard]] Micros moment() const {
            return violation ? violation->extreme.at : claim ? claim->at : finding->demand.at;
        }
    };
    std::vector<Breach> breaches;

    [[nodiscard]] Origin origin() const { return bound ? bound->origin : claim ? claim->origin : expectation->origin; }
    /// Empty for a claim.
    [[nodiscard]] std::string dimension() const {
        return bound ? bound->dimension : claim ? "" : expectation->dimension;
    }
    [[nodiscard]] bool isBroken() const { return !breaches.empty(); }
};

/// The bounds, then each script's expectations and claims that apply to some scene, in file order. They point into both
/// arguments.
std::vector<Clause> clausesOf(const Character& character, std::span<const SceneVerdict> verdicts);

/// The lowest and the highest level of each dimension in any of the scenes; without scenes, its rest.
std::vector<Interval> levelsReached(const Character& character, std::span<const Scene> scenes,
                                    const Progress& progress = {}, const Memories& memories = {});

} // namespace durative
