#pragma once

#include "core/analysis/contract/verdict.h"
#include "core/base/limits.h"
#include "core/engine/run.h"

#include <memory>
#include <vector>

namespace durative {

/// How many paths of one script or scene are checked, and how they are chosen where it has more.
struct PathSearch {
    std::size_t most = limits::paths;
    std::uint32_t seed = 1;

    [[nodiscard]] bool coversAll(Choices choices) const { return pathCount(choices) <= static_cast<double>(most); }
};

/// Each path of each script without a preset, and under each of the character's. They borrow the character and the
/// scripts.
std::vector<RunSpec> contractRuns(const Character& character, std::span<const Script> scripts,
                                  const Memories& memories = {}, const PathSearch& search = {},
                                  const Progress& progress = {});
inline std::vector<RunSpec> contractRuns(const Character& character) {
    return contractRuns(character, character.scripts);
}

struct RunVerdict {
    RunSpec run;
    /// Its violations have their blame.
    Verdict verdict;
};

/// Whether any bound or expectation may apply to it.
bool hasContract(const RunSpec& run);

/// With the blame for its violations.
Verdict blamedVerdict(const Run& run, const Progress& progress = {});

/// Judges the runs against their characters' bounds and their scripts' expectations, on all cores.
std::vector<RunVerdict> checkContract(std::span<const RunSpec> runs, const Progress& progress = {});

/// A bound, an expectation or a mind expectation, over all the runs that it applies to.
struct Requirement {
    /// Only one of `bound`, `expectation` and `mindExpectation` is not null.
    const Bound* bound = nullptr;
    const Expectation* expectation = nullptr;
    /// That holds the expectation or mind expectation; of one with choices, the first path that does.
    const Script* script = nullptr;
    const MindExpectation* mindExpectation = nullptr;

    /// Only one of `violation`, `finding` and `mindExpectation` is not null.
    struct Failure {
        const RunSpec* run = nullptr;
        const Violation* violation = nullptr;
        const ExpectationResult* finding = nullptr;
        const MindExpectationResult* mindExpectation = nullptr;

        /// The time that shows it best.
        [[nodiscard]] Micros moment() const {
            return violation ? violation->extreme.at : mindExpectation ? mindExpectation->at : finding->demand.at;
        }
    };
    std::vector<Failure> failures;

    [[nodiscard]] Origin origin() const {
        return bound ? bound->origin : mindExpectation ? mindExpectation->origin : expectation->origin;
    }
    /// Or group. Empty for an expectation of the mind or of a state.
    [[nodiscard]] std::string dimension() const {
        return bound ? bound->dimension : mindExpectation ? "" : expectation->dimension;
    }
    [[nodiscard]] bool isBroken() const { return !failures.empty(); }
};

/// The bounds, then each script's expectations and mind expectations that apply to some run, in file order. They point
/// into both arguments.
std::vector<Requirement> requirementsOf(const Character& character, std::span<const RunVerdict> verdicts);

/// The lowest and the highest level of each dimension, and then of each group, towards anyone in any of the runs.
/// Without runs, its rest.
std::vector<Interval> levelsReached(const Character& character, std::span<const RunSpec> runs,
                                    const Progress& progress = {});

} // namespace durative
