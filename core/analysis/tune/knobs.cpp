#include "core/analysis/tune/knobs.h"

#include <cmath>
#include <numeric>

namespace durative {

double Knob::at(double turn) const {
    const double end = turn < 0 ? least : most;
    return scales ? value * std::pow(end / value, std::abs(turn)) : std::lerp(value, end, std::abs(turn));
}

double Knob::turnFor(double wanted) const {
    const bool rises = scales ? std::abs(wanted) > std::abs(value) : wanted > value;
    const double end = rises ? most : least;
    if (end == value)
        return 0;
    const double size = scales ? std::log(wanted / value) / std::log(end / value) : (wanted - value) / (end - value);
    return rises ? size : -size;
}

std::optional<Knob> knobFor(const Parameter& parameter) {
    const double value = *parameter.value;
    const Dimension& dimension = *parameter.place.dimension;
    const std::string_view field = parameter.field;
    const auto spanning = [value](double least, double most) {
        return Knob{.value = value,
                    .least = std::clamp(least, -limits::magnitude, value),
                    .most = std::clamp(most, value, limits::magnitude)};
    };
    if (field == "rest")
        return spanning(dimension.min, dimension.max);
    if (field == "threshold") // one at either end would fire always or never
        return spanning(std::lerp(dimension.rest, value, 0.2), std::lerp(dimension.min, dimension.max, 0.95));
    if (field == "midpoint")
        return spanning(value - 1, value + 1);
    if (field == "low" || field == "high") { // the two never cross, which would turn the sigmoid over
        const double middle = std::midpoint(parameter.place.filter->sigmoid.low, parameter.place.filter->sigmoid.high);
        const double inwards = std::lerp(value, middle, 0.95);
        return value < middle ? spanning(value - 0.5, inwards) : spanning(inwards, value + 1);
    }
    if (!std::isnormal(value))
        return std::nullopt;
    const double mostWeaker = field == "slope" ? 4 : 10;
    const double mostStronger = field == "slope" || field == "gain" ? 4 : 10;
    return Knob{.value = value,
                .least = value / mostWeaker,
                .most = std::clamp(value * mostStronger, -limits::magnitude, limits::magnitude),
                .scales = true};
}

} // namespace durative
