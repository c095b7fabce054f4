#pragma once

#include "core/analysis/sweep/measures.h"
#include "core/analysis/tune/tune.h"
#include "core/engine/run.h"
#include "core/model/parameter_names.h"

namespace durative {

namespace limits {
inline constexpr std::int64_t variants = 10'000'000;
inline constexpr std::size_t sweepAxes = 1'000;
} // namespace limits

struct SweepAxis {
    /// See parameter_names.h.
    std::string parameter;
    double from = 0;
    double to = 1;
    /// Of a grid, both ends included.
    std::int64_t steps = 11;
    /// Spaced by equal factors. Both ends then have the same sign.
    bool logarithmic = false;

    /// At a position from 0 to 1. It is rounded as a file would round it, so a variant that is saved stays the same.
    [[nodiscard]] double valueAt(double position) const;
    bool operator==(const SweepAxis&) const = default;
};

/// Variants are numbered from 0, and each follows from the plan and its number alone.
struct SweepPlan {
    std::vector<SweepAxis> axes;
    /// With 0 the variants are the grid over all axes, in which the first changes fastest. Else there are this many,
    /// each at random on every axis.
    std::int64_t samples = 0;
    std::uint32_t seed = 1;
    /// The name of the level that is measured.
    std::string dimension;
    MeasuredSpan span;
    /// Whether a variant is judged in every script and preset, as `durative check` does, or only in the swept run.
    bool wholeContract = true;

    bool operator==(const SweepPlan&) const = default;
};

/// Throws `std::runtime_error` with what is wrong. Whatever else takes a plan needs one that has passed.
void checkPlan(const SweepPlan& plan, const RunSpec& spec);

std::int64_t variantCount(const SweepPlan& plan);
/// Where a variant lies on each axis, from 0 to 1.
std::vector<double> positionsOf(const SweepPlan& plan, std::int64_t variant);
/// Its value on each axis.
std::vector<double> valuesOf(const SweepPlan& plan, std::int64_t variant);
/// What makes the character that variant, through `adjusted` or `applyAdjustments`.
std::vector<Adjustment> adjustmentsOf(const SweepPlan& plan, std::int64_t variant, Character character);

/// A moderate range around its value, such as half to twice a half-life. None for a gain or a duration of zero.
std::optional<SweepAxis> usualAxis(const NamedParameter& named);
/// The level to measure where nobody says: that of its dimension, or of the first that a trait moves, towards the first
/// target.
std::string usualSubject(const NamedParameter& named, const LevelNames& names);

/// Those of all unlocked parameters of the network that can move this level.
std::vector<SweepAxis> axesActingOn(Character character, LevelId level);

} // namespace durative
