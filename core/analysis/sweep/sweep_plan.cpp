#include "core/analysis/sweep/sweep_plan.h"

#include "core/analysis/tune/knobs.h"
#include "core/base/hashes.h"
#include "core/base/numbers.h"

#include <fmt/format.h>

namespace durative {
namespace {

double randomPosition(std::uint32_t seed, std::int64_t variant, std::size_t axis) {
    return fractionOfBits(splitMix(splitMix(splitMix(seed) + variant) + axis));
}

void checkAxis(const SweepAxis& axis, const NamedParameter& named, bool inGrid) {
    requireAllowed(named, axis.from);
    requireAllowed(named, axis.to);
    const std::string name = inQuotes(axis.parameter);
    if (axis.from == axis.to)
        throw std::runtime_error(fmt::format("{} would stay at {}; give two different ends", name, axis.from));
    if (axis.logarithmic && axis.from * axis.to <= 0)
        throw std::runtime_error(
            fmt::format("a log range of {} cannot reach or cross 0; give two ends of one sign", name));
    if (inGrid && axis.steps < 2)
        throw std::runtime_error(fmt::format("{} needs at least 2 steps, one for each end", name));
}

void checkSize(const SweepPlan& plan) {
    if (plan.axes.empty())
        throw std::runtime_error("nothing is varied; choose a parameter");
    if (plan.axes.size() > limits::sweepAxes)
        throw std::runtime_error(fmt::format("more than the limit of {} parameters; vary fewer", limits::sweepAxes));
    if (plan.samples < 0)
        throw std::runtime_error("the number of samples is negative");
    double gridSize = 1;
    for (const SweepAxis& axis : plan.axes)
        gridSize *= static_cast<double>(axis.steps);
    if (plan.samples > 0 ? plan.samples > limits::variants : gridSize > limits::variants)
        throw std::runtime_error(
            fmt::format("more than the limit of {} variants; take fewer steps or samples", limits::variants));
}

} // namespace

double SweepAxis::valueAt(double position) const {
    double value = std::lerp(from, to, position);
    if (logarithmic)
        value = std::copysign(std::exp(std::lerp(std::log(std::abs(from)), std::log(std::abs(to)), position)), from);
    else if (position > 0 && position < 1 && std::abs(value) < 1e-14 * std::abs(to - from))
        value = 0; // all that is left is the rounding of the ends
    return std::clamp(parseNumber(formatNumber(value)).value_or(value), std::min(from, to), std::max(from, to));
}

void checkPlan(const SweepPlan& plan, const RunSpec& spec) {
    checkSize(plan);
    Character character = networkOf(*spec.character);
    const std::vector<NamedParameter> parameters = namedParametersOf(character);
    for (const SweepAxis& axis : plan.axes) {
        checkAxis(axis, parameterNamed(parameters, axis.parameter), plan.samples == 0);
        if (std::ranges::count(plan.axes, axis.parameter, &SweepAxis::parameter) > 1)
            throw std::runtime_error(fmt::format("{} is varied twice; give it once", inQuotes(axis.parameter)));
    }
    if (const Dimension* plain = findNamed(character.dimensions, plan.dimension); !plain || plain->isDirected)
        std::ignore = play(spec).names().require(plan.dimension);
    if (plan.span.from < 0 || plan.span.from > plan.span.to || plan.span.to > spec.duration)
        throw std::runtime_error(fmt::format("cannot measure from {} to {} s; give a span inside the run's {} s",
                                             toSeconds(plan.span.from), toSeconds(plan.span.to),
                                             toSeconds(spec.duration)));
}

std::int64_t variantCount(const SweepPlan& plan) {
    if (plan.samples > 0)
        return plan.samples;
    std::int64_t count = 1;
    for (const SweepAxis& axis : plan.axes)
        count *= axis.steps;
    return count;
}

std::vector<double> positionsOf(const SweepPlan& plan, std::int64_t variant) {
    std::vector<double> positions(plan.axes.size());
    for (std::size_t axis = 0; axis < positions.size(); ++axis) {
        if (plan.samples > 0) {
            positions[axis] = randomPosition(plan.seed, variant, axis);
        } else {
            const std::int64_t steps = plan.axes[axis].steps;
            positions[axis] = static_cast<double>(variant % steps) / static_cast<double>(steps - 1);
            variant /= steps;
        }
    }
    return positions;
}

std::vector<double> valuesOf(const SweepPlan& plan, std::int64_t variant) {
    std::vector<double> values = positionsOf(plan, variant);
    for (std::size_t axis = 0; axis < values.size(); ++axis)
        values[axis] = plan.axes[axis].valueAt(values[axis]);
    return values;
}

std::vector<Adjustment> adjustmentsOf(const SweepPlan& plan, std::int64_t variant, Character character) {
    const std::vector<NamedParameter> parameters = namedParametersOf(character);
    std::vector<Adjustment> adjustments;
    for (const double value : valuesOf(plan, variant)) {
        const NamedParameter& named = parameterNamed(parameters, plan.axes[adjustments.size()].parameter);
        const Parameter& parameter = named.parameter;
        adjustments.push_back(
            {parameter.origin(), parameter.field, named.number, parameter.title(), *parameter.value, value});
    }
    return adjustments;
}

std::optional<SweepAxis> usualAxis(const NamedParameter& named) {
    constexpr double turn = 0.301; // of a knob that reaches ten times a half-life, this doubles it
    if (named.parameter.place.trait)
        return SweepAxis{.parameter = named.name, .from = -1, .to = 1};
    const std::optional<Knob> knob = knobFor(named.parameter);
    if (!knob)
        return std::nullopt;
    const auto tidyAt = [&knob](double itsTurn) {
        return std::clamp(parseNumber(fmt::format("{:.3g}", knob->at(itsTurn))).value_or(knob->value),
                          std::min(knob->least, knob->most), std::max(knob->least, knob->most));
    };
    SweepAxis axis{.parameter = named.name, .from = tidyAt(-turn), .to = tidyAt(turn), .logarithmic = knob->scales};
    if (axis.from > axis.to)
        std::swap(axis.from, axis.to);
    return axis.from < axis.to ? std::optional(axis) : std::nullopt;
}

std::string usualSubject(const NamedParameter& named, const LevelNames& names) {
    const Place& place = named.parameter.place;
    std::size_t dimension = 0;
    if (place.dimension) {
        dimension = names.network->dimensionByName.at(place.dimension->name);
    } else if (!place.trait->links.empty()) {
        const std::string& moved = place.trait->links.front().parameter;
        for (std::size_t i = 0; i < names.network->dimensions.size(); ++i)
            if (const std::string own = names.network->dimensions[i].name + '.';
                moved.starts_with(own) || moved.find('/' + own) != std::string::npos)
                dimension = i;
    }
    return names.size() == 0 ? "" : names.nameOf(names.network->levelOf(dimension, names.targets.empty() ? nobody : 0));
}

std::vector<SweepAxis> axesActingOn(Character character, LevelId level) {
    const auto distances = compile(character)->distancesTo({level});
    std::vector<SweepAxis> axes;
    for (const NamedParameter& named : namedParametersOf(character)) {
        const Parameter& parameter = named.parameter;
        if (parameter.place.trait || parameter.spec->onlyFires || parameter.isLocked() ||
            !distances[parameter.place.dimension - character.dimensions.data()])
            continue;
        if (const std::optional<SweepAxis> axis = usualAxis(named))
            axes.push_back(*axis);
    }
    return axes;
}

} // namespace durative
