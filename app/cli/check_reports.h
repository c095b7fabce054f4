#pragma once

#include "core/analysis/contract/contract.h"

#include <deque>
#include <string>

namespace durative {

/// A character, or one actor of a scene, with what was found.
struct CheckedCharacter {
    /// Empty unless it is an actor.
    std::string actor;
    /// The file of its own bounds, and how many those are. Any others are the scene's.
    std::string path;
    std::size_t ownBounds = 0;
    std::shared_ptr<const Character> character;
    std::vector<RunVerdict> verdicts;
    /// They point into the rest.
    std::vector<Requirement> requirements;
};

struct CheckedFile {
    std::string path;
    /// Where the expectations are.
    std::string scriptPath;
    /// Why it could not be checked; then the rest means nothing.
    std::string error;
    std::deque<CheckedCharacter> characters;
    /// How much was checked: "4 runs", "all 8 paths".
    std::string extent;
    std::vector<Diagnostic> warnings;

    [[nodiscard]] std::size_t requirementCount() const;
    [[nodiscard]] std::size_t brokenCount() const;
    [[nodiscard]] bool hasRuns() const { return !characters.empty() && !characters.front().verdicts.empty(); }
};

using CheckedFiles = std::deque<CheckedFile>;

std::string textReport(const CheckedFile& file);
std::string jsonReport(const CheckedFiles& files);
/// A suite for each file, and a case for each bound and expectation.
std::string junitReport(const CheckedFiles& files);

} // namespace durative
