#pragma once

#include "core/analysis/contract/contract.h"

#include <deque>
#include <string>

namespace durative {

/// It points into itself, so it must stay where it is once it has been checked.
struct CheckedFile {
    std::string path;
    /// Where the expectations are.
    std::string scriptPath;
    /// Why it could not be checked; then the rest means nothing.
    std::string error;
    Character character;
    std::vector<RunVerdict> verdicts;
    std::vector<Requirement> requirements;
    std::vector<Diagnostic> warnings;
};

using CheckedFiles = std::deque<CheckedFile>;

std::string textReport(const CheckedFile& file);
std::string jsonReport(const CheckedFiles& files);
/// A suite for each file, and a case for each bound and expectation.
std::string junitReport(const CheckedFiles& files);

} // namespace durative
