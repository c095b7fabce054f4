#pragma once

#include "core/analysis/sweep/sweep_plan.h"

#include <array>

namespace durative {

struct VariantResult {
    std::int64_t variant = 0;
    Measures measures;
    /// Of the contract.
    bool holds = false;

    bool operator==(const VariantResult&) const = default;
};

/// What can be mapped or ranked.
enum class SweepOutcome { Peak, TimeToPeak, HalfLife, Area, TimeAbove, Holds };
/// As columns are called, in that order.
inline constexpr std::array<std::string_view, 6> sweepOutcomeNames{"peak", "time_to_peak", "half_life",
                                                                   "area", "time_above",   "holds"};

/// `Holds` is 1 or 0.
std::optional<double> outcomeOf(const VariantResult& result, SweepOutcome outcome);

/// Chooses variants by number. An empty one chooses all.
using VariantFilter = std::function<bool(std::int64_t)>;
/// Takes results batch by batch, in the order of their variants.
using ResultSink = std::function<void(std::span<const VariantResult>)>;

/// Every `count`th variant. The shards from 1 to `count` share out a sweep evenly.
VariantFilter shardOf(std::int64_t number, std::int64_t count);

/// Checks the plan and runs its variants on all cores, in memory that does not grow with their number. `sink`,
/// `wanted` and `progress` are called on this thread. A batch is about a second's work at the most, or one variant
/// for each core, and only that is lost by cancelling.
void runSweep(const RunSpec& spec, const SweepPlan& plan, const ResultSink& sink, const VariantFilter& wanted = {},
              const Progress& progress = {});

} // namespace durative
