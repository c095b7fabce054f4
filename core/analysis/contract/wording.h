#pragma once

#include "core/analysis/contract/contract.h"
#include "core/analysis/contract/why.h"

#include <string>
#include <vector>

// Results in words, the same for the command line and the studio.

namespace durative {

/// Two decimals, or as many more as a small number or a near `other` needs.
std::string figure(double value, std::optional<double> other = {});

/// "0.42, and should be at least 0.5"
std::string missWords(double value, Interval range);
/// Of a mind expectation about a level: "anger towards 'Bob'", "the likelihood of 'job'".
std::string subjectOf(const MindExpectation& mindExpectation);

/// What it asks: "anger stays under 0.7 (grace 1 s)", "smile fires at 2 s".
std::string describe(const Bound& bound);
std::string describe(const Expectation& expectation);
std::string describe(const MindExpectation& mindExpectation);
std::string demandOf(const Requirement& requirement);
/// With an expectation's script and preset.
std::string describe(const Requirement& requirement);

/// "employer, negative"
std::string describe(const RunSpec& run);

/// What happened instead: "scowl did not fire: it reached 0.25 of 0.31".
std::string describe(const Requirement::Failure& failure, const Character& character);
/// The level to ask about, or nothing. For a state it is the first that the expected one, or else the found one,
/// watches.
std::string levelBehind(const Requirement& requirement, const Requirement::Failure& failure);
/// "Business is bad 41%, But I cannot give you one 38%"
std::string describe(const std::vector<Blame>& blame);

/// "did not fire at 14 s on …: reached 0.25 of 0.31; without happiness it would have reached 0.40"
std::string describe(const Attempt& attempt);

/// "angry 0.5 at 14 s"
std::string titleOf(const Way& way);
/// A line for each step, up to what is left at `now`.
std::vector<std::string> stepsOf(const Way& way, Micros now);

} // namespace durative
