#pragma once

#include <optional>
#include <span>
#include <vector>

namespace durative {

struct FitSamples {
    /// In order, and none before the origin.
    std::vector<double> x;
    std::vector<double> y;
    /// The span's start, which time counts from.
    double origin = 0;
};

/// Those that have a value, from `from` to `to` inclusive. Without `from`, the span starts at the first of them.
FitSamples samplesIn(std::span<const double> times, std::span<const double> values, std::optional<double> from = {},
                     std::optional<double> to = {});

/// The means of neighbours, where there are over `most` values.
std::vector<double> averagedDown(std::span<const double> values, std::size_t most);

/// Whether the values go well beyond the first, upwards or downwards, and then turn back. Noise may pass for that.
bool mayRiseFirst(std::span<const double> values);

/// How far samples reach, and how finely.
struct SampleScales {
    double first = 0;
    /// From the origin to the last x.
    double span = 0;
    /// The least gap between two different x.
    double step = 0;
    /// From the least y to the greatest.
    double range = 0;
    /// Halfway between them.
    double middle = 0;
    std::size_t distinct = 0;
};

/// Of one sample or more.
SampleScales scalesOf(const FitSamples& samples);

} // namespace durative
