#pragma once

#include "core/engine/run.h"
#include "core/model/parameter_names.h"
#include "core/model/rating_study.h"

namespace durative {

/// A parameter that differs between people. They are normally distributed on its axis, which for a time is logarithmic.
struct FreeParameter {
    std::string name;
    /// Its place in `parametersOf`.
    std::size_t number = 0;
    bool isTime = false;
    /// Its value at 0 on the axis.
    double start = 0;
    /// A large difference between people: of values, or for a time of their logarithms.
    double unit = 1;
    std::pair<double, double> range;

    [[nodiscard]] double valueAt(double place) const;
    [[nodiscard]] double placeOf(double value) const;
};

/// By their names in parameter_names.h. Throws `std::runtime_error` for one that is unknown or comes twice.
std::vector<FreeParameter> freeParameters(Character character, const std::vector<std::string>& names);

/// The rest and the half-life of each rated dimension, and the gain of each of its effects that an event reaches.
std::vector<std::string> usuallyFree(Character character, const RatingStudy& study);

/// One person's events, played again and again with other values of some parameters. Use it from one thread at a time.
class Variants {
public:
    /// The parameters and the study's levels must outlive it. Throws `std::runtime_error` for an unknown level.
    Variants(RunSpec spec, std::span<const FreeParameter> free, std::span<const RatedLevel> rated);
    Variants(const Variants&) = delete;
    Variants& operator=(const Variants&) = delete;

    /// Each rated level at its times, as a share of its range, one level after another.
    std::vector<double> play(std::span<const double> values, std::span<const Ratings> times);

private:
    RunSpec _spec;
    std::span<const RatedLevel> _rated;
    /// Without what a network does not need. `_values` point into it.
    Character _network;
    std::vector<double*> _values;
    /// Absent where each variant's mind makes its own.
    std::optional<std::vector<Trigger>> _triggers;
    std::vector<LevelId> _levels;
};

} // namespace durative
