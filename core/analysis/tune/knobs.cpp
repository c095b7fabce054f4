#include "core/analysis/tune/knobs.h"

#include <cmath>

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
    const ParameterSpec& spec = *parameter.spec;
    if (spec.span) {
        const auto [least, most] = spec.span(value, parameter.place);
        return Knob{.value = value,
                    .least = std::clamp(least, parameter.row->min, value),
                    .most = std::clamp(most, value, parameter.row->max)};
    }
    if (!std::isnormal(value) || value >= endless)
        return std::nullopt;
    return Knob{.value = value,
                .least = std::clamp(value / spec.mostWeaker, parameter.row->min, parameter.row->max),
                .most = std::clamp(value * spec.mostStronger, parameter.row->min, parameter.row->max),
                .scales = true};
}

} // namespace durative
