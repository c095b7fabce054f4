#include "core/analysis/fit/settings.h"

#include "core/base/limits.h"
#include "core/base/numbers.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace durative {
namespace {

std::string settingText(double value) {
    return fmt::format("{:.4g}", value);
}

/// Empty where it can be set.
std::string obstacleTo(const Estimate& estimate) {
    if (!estimate.doubt.empty())
        return fmt::format("The data do not determine {}: {}.", estimate.name, estimate.doubt);
    if (std::abs(estimate.value) > limits::magnitude)
        return fmt::format("The fitted {} is too large for a character.", estimate.name);
    return {};
}

} // namespace

FitSettings settingsForDimension(const Fit& fit, const Dimension& dimension, double fullScale, double zero) {
    const FitModel model = fit.curve.model;
    if (model == FitModel::Sigmoid)
        return {.refusal = "A sigmoid applies to a filter, not to a dimension."};
    if (model == FitModel::PowerLaw)
        return {.refusal = "A dimension cannot decay by a power law. Fit an exponential, linear or gaussian decay."};
    if (model == FitModel::TwoTimescale)
        return {.refusal =
                    "A dimension has one half-life. Give the fast one to an emotion and the slow one to a mood."};
    const Estimate& halfLife = *fit.find("half_life");
    if (std::string obstacle = obstacleTo(halfLife); !obstacle.empty())
        return {.refusal = std::move(obstacle)};

    const FitModel decay = model == FitModel::Envelope ? modelOf(fit.curve.shape) : model;
    FitSettings settings{{{"shape", std::string(nameOf(decay))}, {"decay", settingText(halfLife.value)}}};
    const auto set = [&settings](const Estimate& estimate, double value) {
        if (const std::string obstacle = obstacleTo(estimate); !obstacle.empty())
            settings.notes.push_back(obstacle + " It stays as it is.");
        else
            settings.attributes.push_back({std::string(estimate.name), settingText(value)});
    };
    const auto withoutDust = [](double value) { return std::round(value * 1e6) / 1e6 + 0.0; };
    for (const char* name : {"onset", "sustain"})
        if (const Estimate* duration = fit.find(name))
            set(*duration, withoutDust(duration->value));
    const Estimate& rest = *fit.find("rest");
    const double level = withoutDust((rest.value - zero) / fullScale);
    const double written = *parseNumber(settingText(level));
    const double nearest = std::clamp(written, dimension.min, dimension.max);
    const double recorded = zero + nearest * fullScale;
    if (nearest != written && rest.interval && rest.interval->low <= recorded && recorded <= rest.interval->high)
        set(rest, nearest);
    else if (nearest != written)
        settings.notes.push_back(fmt::format(
            "The fitted rest, {}, is outside the dimension's range. It stays as it is.", settingText(level)));
    else
        set(rest, level);
    return settings;
}

FitSettings settingsForFilter(const Fit& fit, double fullScale, double zero) {
    if (fit.curve.model != FitModel::Sigmoid)
        return {.refusal = "Only a sigmoid applies to a filter."};
    FitSettings settings;
    for (const Estimate& estimate : fit.parameters) {
        if (std::string obstacle = obstacleTo(estimate); !obstacle.empty())
            return {.refusal = std::move(obstacle)};
        const bool isLevel = estimate.name == "low" || estimate.name == "high";
        settings.attributes.push_back(
            {std::string(estimate.name), settingText(isLevel ? (estimate.value - zero) / fullScale : estimate.value)});
    }
    if (const double midpoint = fit.find("midpoint")->value; midpoint < 0 || midpoint > 1)
        settings.notes.emplace_back("The midpoint lies outside 0 to 1, the range of an impulse's intensity.");
    return settings;
}

} // namespace durative
