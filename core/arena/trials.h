#pragma once

#include "core/arena/design.h"
#include "core/arena/snapshot.h"
#include "core/base/progress.h"

#include <optional>

namespace durative {

/// A mean over runs, with its 95% interval.
struct Average {
    std::string name;
    std::string title;
    double mean = 0;
    double low = 0;
    double high = 0;
    /// What the paper reports for it, where it gives a number.
    std::optional<double> paper;
    /// Of a condition: the rules' further measures, each over the runs that gave it.
    std::vector<Average> details;
    std::string unit;
    /// How many gave it. One has no interval.
    int runs = 0;
};

struct RunResult {
    double measure = 0;
    std::vector<Tally> details;
};

struct Findings {
    /// What is measured, and in what.
    std::string measure;
    std::string unit;
    int runs = 0;
    std::vector<Average> conditions;
    /// By condition, and then by run.
    std::vector<RunResult> results;
};

/// A row for each run: its condition, its number from 1, its measure, and the further measures.
std::string runsCsv(const Findings& findings);

/// What values a measure can take.
enum class Quantity { Signed, Amount, Count, Percentage };

/// Metres may be a difference of distances, and a measure without a unit is taken for a count.
Quantity quantityIn(std::string_view unit);

/// With Student's t interval for what is signed. For the rest it is Wilson's score interval with the runs' own spread,
/// which stays within what the quantity can be, and is close to Student's away from those ends.
Average averageOf(const std::vector<double>& values, Quantity quantity = Quantity::Signed);

/// As "in 3 of 20 runs", where the others did not give it. Else empty.
std::string partialRuns(const Average& average, int runs);

/// How many decimals its figures are shown with, for about three digits.
int decimalsOf(const Average& average);

/// For itself, or for one of its details.
bool hasPaperFigure(const Average& average);

/// The seed of an experiment's run, counted from 0. It is the same in every condition, and `seed` itself for the first.
std::uint64_t seedOfRun(std::uint64_t seed, std::size_t run);

/// Runs each condition `runs` times, or as often as the arena says, on all cores. Their number changes no figure.
Findings runTrials(const std::shared_ptr<const ArenaDesign>& design, std::optional<int> runs, std::uint64_t seed,
                   const Progress& progress = {});

} // namespace durative
