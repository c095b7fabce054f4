#pragma once

#include "core/analysis/contract/verdict.h"
#include "core/engine/run.h"

#include <memory>
#include <vector>

namespace durative {

/// Each script without a preset, and under each of the character's. They borrow the character and the scripts.
std::vector<RunSpec> contractRuns(const Character& character, std::span<const Script> scripts,
                                  const Memories& memories = {});
inline std::vector<RunSpec> contractRuns(const Character& character) {
    return contractRuns(character, character.scripts);
}

struct RunVerdict {
    RunSpec run;
    /// Its violations have their blame.
    Verdict verdict;
};

/// Judges the runs against their characters' bounds and their scripts' expectations, on all cores.
std::vector<RunVerdict> checkContract(std::span<const RunSpec> runs, const Progress& progress = {});

/// A bound, an expectation or a claim, over all the runs that it applies to.
struct Clause {
    /// Only one of `bound`, `expectation` and `claim` is not null.
    const Bound* bound = nullptr;
    const Expectation* expectation = nullptr;
    /// That holds the expectation or claim.
    const Script* script = nullptr;
    const Claim* claim = nullptr;

    /// Only one of `violation`, `finding` and `claim` is not null.
    struct Breach {
        const RunSpec* run = nullptr;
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

/// The bounds, then each script's expectations and claims that apply to some run, in file order. They point into both
/// arguments.
std::vector<Clause> clausesOf(const Character& character, std::span<const RunVerdict> verdicts);

/// The lowest and the highest level of each dimension in any of the runs; without runs, its rest.
std::vector<Interval> levelsReached(const Character& character, std::span<const RunSpec> runs,
                                    const Progress& progress = {});

} // namespace durative
