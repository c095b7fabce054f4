#include "core/analysis/fit/samples.h"

#include "core/base/time.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace durative {

FitSamples samplesIn(std::span<const double> times, std::span<const double> values, std::optional<double> from,
                     std::optional<double> to) {
    FitSamples samples;
    for (std::size_t i = 0; i < times.size(); ++i)
        if (!std::isnan(values[i]) && (!from || times[i] >= *from - tolerance) &&
            (!to || times[i] <= *to + tolerance)) {
            samples.x.push_back(times[i]);
            samples.y.push_back(values[i]);
        }
    if (!samples.x.empty())
        samples.origin = std::min(from.value_or(samples.x[0]), samples.x[0]);
    return samples;
}

std::vector<double> averagedDown(std::span<const double> values, std::size_t most) {
    std::vector<double> means(std::min(most, values.size()));
    for (std::size_t i = 0; i < means.size(); ++i) {
        const std::size_t first = i * values.size() / means.size();
        const auto bin = values.subspan(first, (i + 1) * values.size() / means.size() - first);
        means[i] = std::reduce(bin.begin(), bin.end()) / static_cast<double>(bin.size());
    }
    return means;
}

bool mayRiseFirst(std::span<const double> values) {
    if (values.size() < 3)
        return false;
    std::vector<double> steps(values.size() - 1);
    for (std::size_t i = 0; i < steps.size(); ++i)
        steps[i] = std::abs(values[i + 1] - values[i]);
    const auto usualStep = steps.begin() + std::ssize(steps) / 2;
    std::ranges::nth_element(steps, usualStep);
    const auto [least, greatest] = std::ranges::minmax(values);
    const double far = 0.2 * (greatest - least);
    const auto isSummit = [&](double value) {
        return std::abs(value - values.front()) > far &&
               std::abs(value - values.back()) > std::min(far, 8 * *usualStep);
    };
    return isSummit(least) || isSummit(greatest);
}

SampleScales scalesOf(const FitSamples& samples) {
    const auto [least, greatest] = std::ranges::minmax(samples.y);
    const double span = samples.x.back() - samples.origin;
    SampleScales scales{samples.x[0], span, span, greatest - least, std::midpoint(least, greatest), 1};
    for (std::size_t i = 1; i < samples.x.size(); ++i)
        if (const double gap = samples.x[i] - samples.x[i - 1]; gap > 0) {
            scales.step = std::min(scales.step, gap);
            ++scales.distinct;
        }
    constexpr double finestShare = 1e-7;
    scales.step = std::max(scales.step, finestShare * span);
    return scales;
}

} // namespace durative
