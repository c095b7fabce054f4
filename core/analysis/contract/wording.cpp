#include "core/analysis/contract/wording.h"

#include "core/engine/sim/envelope.h"
#include "core/model/fields.h"

#include <fmt/format.h>

namespace durative {
namespace {

/// To the millisecond.
std::string secondsWords(Micros time) {
    return fmt::format("{} s", std::round(toSeconds(time) * 1000) / 1000);
}

std::string rangeWords(Interval range) {
    if (std::isinf(range.low))
        return std::isinf(range.high) ? "" : fmt::format("at most {}", range.high);
    return std::isinf(range.high) ? fmt::format("at least {}", range.low)
                                  : fmt::format("from {} to {}", range.low, range.high);
}

template <class Expected>
std::string towardsWords(const Expected& expected) {
    return expected.target.empty() ? "" : " towards " + inQuotes(expected.target);
}

std::string firingWords(Firing firing, double reach, double threshold) {
    if (firing == Firing::NoThreshold)
        return "it has no threshold";
    if (firing == Firing::NoPush)
        return "the impulse did not raise it";
    return fmt::format("it reached {}{} {}{}", figure(reach, threshold),
                       firing == Firing::TooWeak ? " of" : ", past the threshold of", threshold,
                       firing == Firing::TooSoon ? ", but within its refractory time" : "");
}

std::string findingWords(const ExpectationResult& finding, const Network::Node& dimension) {
    const std::string& name = finding.demand.name;
    const Interval range = finding.demand.range;
    if (!finding.demand.fires)
        return fmt::format("{} is {}", name, missWords(finding.value, range));
    if (!finding.firing)
        return fmt::format("{} did not fire: no impulse reaches it then", name);
    const bool fired = finding.firing == Firing::Fired;
    if (fired && *finding.demand.fires)
        return fmt::format("{} fired, but its strength is {}", name,
                           missWords(std::min(finding.value, dimension.max), range));
    return fmt::format("{} {}: {}", name, fired ? "fired" : "did not fire",
                       firingWords(*finding.firing, finding.value, dimension.threshold.value_or(0)));
}

/// Blame goes to stimuli alone, so it would hide that the level is outside before any of them comes.
std::string headStartWords(const Terms::Limit& limit, const State& start, const Preset* preset) {
    const auto isOutside = [&](double level) { return limit.excess(level) > tolerance; };
    if (isOutside(start.rest(limit.subject)))
        return fmt::format("; even its resting level, {}, is outside", start.rest(limit.subject));
    for (const Event& set : preset ? std::span(preset->sets) : std::span<const Event>())
        if ((levelName(set.name, set.target) == limit.name ||
             (set.target.empty() && set.name == start.network().nodeOf(limit.subject).name)) &&
            isOutside(set.value))
            return fmt::format("; the preset sets it to {}", set.value);
    return {};
}

std::string earlierDebtWords(const Violation& violation) {
    const Micros earlier = toMicros(violation.pastGrace + violation.limit.grace) - (violation.end - violation.start);
    return earlier >= microsPerSecond / 1000
               ? fmt::format("; it had used {} of its grace just before", secondsWords(earlier))
               : "";
}

void addFilterSteps(const FilterStep& filter, double intensity, std::vector<std::string>& steps) {
    constexpr double noticeable = 0.0005;
    const std::string whose =
        filter.on == FilterTarget::Peak ? "the" : fmt::format("the {} filter's", nameOf(filter.on));
    bool moved = false;
    for (const InfluenceStep& influence : filter.influences) {
        if (std::abs(influence.shift) < noticeable)
            continue;
        moved = true;
        steps.push_back(fmt::format("{} at {} {} {} {} by {}", influence.from, figure(influence.level),
                                    influence.shift > 0 ? "raises" : "lowers", whose, nameOf(influence.on),
                                    figure(std::abs(influence.shift))));
    }
    steps.push_back(fmt::format(
        "{} {}{}",
        filter.on == FilterTarget::Peak ? "the sigmoid gives"
                                        : fmt::format("the {} is multiplied by", nameOf(filter.on)),
        figure(filter.moved(intensity)), moved ? fmt::format(", in place of {}", figure(filter.own(intensity))) : ""));
}

} // namespace

std::string figure(double value, std::optional<double> other) {
    constexpr int mostDecimals = 6;
    const auto rounded = [](double number, int decimals) { return std::round(number * std::pow(10, decimals)); };
    int decimals = std::abs(value) < 0.0995 && std::abs(value) >= 0.0005 ? 3 : 2;
    while (other && std::abs(value - *other) > tolerance && decimals < mostDecimals &&
           rounded(value, decimals) == rounded(*other, decimals))
        ++decimals;
    return fmt::format("{:.{}f}", rounded(value, decimals) == 0 ? 0.0 : value, decimals);
}

std::string missWords(double value, Interval range) {
    return fmt::format("{}, and should be {}", figure(value, std::clamp(value, range.low, range.high)),
                       rangeWords(range));
}

std::string subjectOf(const MindExpectation& mindExpectation) {
    return mindExpectation.kind == MindExpectationKind::Goal ? "the likelihood of " + inQuotes(mindExpectation.name)
                                                             : mindExpectation.name + towardsWords(mindExpectation);
}

std::string describe(const Bound& bound) {
    const std::string range = bound.min && bound.max ? fmt::format("between {} and {}", *bound.min, *bound.max)
                              : bound.max            ? fmt::format("under {}", *bound.max)
                                                     : fmt::format("above {}", bound.min.value_or(0));
    return fmt::format("{} stays {}{}", levelName(bound.dimension, bound.target), range,
                       bound.grace > 0 ? fmt::format(" (grace {} s)", bound.grace) : "");
}

std::string describe(const Expectation& expectation) {
    const std::string range = rangeWords(expectedRange(expectation));
    const std::string at = secondsWords(expectation.at);
    if (!expectation.state.empty())
        return fmt::format("the state{} {} {} at {}", towardsWords(expectation), expectation.holds ? "is" : "is not",
                           inQuotes(expectation.state), at);
    const std::string name = levelName(expectation.dimension, expectation.target);
    if (!expectation.fires)
        return fmt::format("{} is {} at {}", name, range, at);
    if (!*expectation.fires)
        return fmt::format("{} does not fire at {}", name, at);
    return fmt::format("{} fires at {}{}", name, at, range.empty() ? "" : ", with a strength " + range);
}

std::string describe(const MindExpectation& mindExpectation) {
    const std::string at = secondsWords(mindExpectation.at);
    const std::string_view is = mindExpectation.holds ? "is" : "is not";
    if (mindExpectation.isOfLevel())
        return fmt::format("{} is {} at {}", subjectOf(mindExpectation), rangeWords(expectedRange(mindExpectation)),
                           at);
    if (mindExpectation.kind == MindExpectationKind::Focus)
        return fmt::format("the focus {} {} at {}", is, mindExpectation.name, at);
    if (mindExpectation.kind == MindExpectationKind::Stance)
        return fmt::format("the stance{} {} {} at {}", towardsWords(mindExpectation), is,
                           inQuotes(mindExpectation.name), at);
    return fmt::format("{} {} {} at {}", inQuotes(mindExpectation.name), is,
                       mindExpectation.kind == MindExpectationKind::Step ? "in the plan" : "pursued", at);
}

std::string demandOf(const Requirement& requirement) {
    return requirement.bound             ? describe(*requirement.bound)
           : requirement.mindExpectation ? describe(*requirement.mindExpectation)
                                         : describe(*requirement.expectation);
}

std::string describe(const Requirement& requirement) {
    if (requirement.bound)
        return describe(*requirement.bound);
    const std::string& preset =
        requirement.mindExpectation ? requirement.mindExpectation->preset : requirement.expectation->preset;
    return fmt::format("{} ({}{})", demandOf(requirement), requirement.script->name,
                       preset.empty() ? "" : ", " + preset);
}

std::string describe(const RunSpec& run) {
    const Path& path = run.script->path;
    return fmt::format("{}, {}{}", run.script->name, run.preset.empty() ? "no preset" : run.preset,
                       path.picks.empty() ? "" : ", " + describe(path));
}

std::string describe(const Requirement::Failure& failure, const Character& character) {
    if (failure.mindExpectation)
        return failure.mindExpectation->words;
    if (failure.finding && failure.finding->demand.ofState)
        return failure.finding->state.empty() ? "no state holds" : "the state is " + inQuotes(failure.finding->state);
    const State start(compile(character));
    if (failure.finding)
        return findingWords(*failure.finding, start.network().nodeOf(failure.finding->demand.subject));
    const Violation& violation = *failure.violation;
    return fmt::format("{} is {} {} from {} to {}, and reaches {}{}{}", violation.limit.name,
                       violation.limit.direction == Direction::Up ? "above" : "below", violation.limit.level,
                       secondsWords(violation.start), secondsWords(violation.end),
                       figure(violation.extreme.level, violation.limit.level), earlierDebtWords(violation),
                       headStartWords(violation.limit, start, failure.run->findPreset()));
}

std::string levelBehind(const Requirement& requirement, const Requirement::Failure& failure) {
    if (failure.violation)
        return failure.violation->limit.name;
    if (const MindExpectation* ofMind = requirement.mindExpectation)
        return ofMind->kind == MindExpectationKind::Group ? levelName(ofMind->name, ofMind->target) : "";
    if (!failure.finding->demand.ofState)
        return failure.finding->demand.name;
    const auto& states = failure.run->character->states;
    for (const std::string& name : {requirement.expectation->state, failure.finding->state})
        if (const NamedState* state = findNamed(states, name); state && !state->whens.empty())
            return levelName(state->whens.front().dimension, requirement.expectation->target);
    return {};
}

std::string describe(const std::vector<Blame>& blame) {
    constexpr std::size_t mostNamed = 3;
    std::vector<std::string> parts;
    for (const Blame& part : blame)
        if (parts.empty() || (parts.size() < mostNamed && part.share >= 0.005))
            parts.push_back(fmt::format("{} {:.0f}%", inQuotes(part.cause), 100 * part.share));
    return fmt::format("{}", fmt::join(parts, ", "));
}

std::string describe(const Attempt& attempt) {
    constexpr std::size_t mostAlternatives = 3;
    constexpr double noticeable = 0.01;
    const bool fired = attempt.firing == Firing::Fired;
    std::string text =
        fmt::format("{} at {} on {}: {}", fired ? "Fired" : "Did not fire", secondsWords(attempt.at),
                    inQuotes(attempt.cause), firingWords(attempt.firing, attempt.reach, attempt.threshold));
    for (std::size_t i = 0; i < std::min(attempt.alternatives.size(), mostAlternatives); ++i) {
        const Attempt::Alternative& other = attempt.alternatives[i];
        const bool turns = (other.reach >= attempt.threshold) != (attempt.reach >= attempt.threshold);
        if (turns || std::abs(other.reach - attempt.reach) >= noticeable)
            text += fmt::format("; without {} it would have reached {}{}", other.without,
                                figure(other.reach, attempt.threshold),
                                !turns                             ? ""
                                : other.reach >= attempt.threshold ? ", enough to fire"
                                                                   : ", too little");
    }
    return text + '.';
}

std::string titleOf(const Way& way) {
    if (way.trigger.kind == EventKind::Impulse)
        return fmt::format("{}{} at {}, intensity {}{}", way.impulse,
                           way.trigger.targetKey() == 0 ? "" : " from " + way.trigger.source->target,
                           secondsWords(way.trigger.at), figure(way.trigger.value), way.trigger.held ? ", held" : "");
    return fmt::format("set to {} {}", figure(way.trigger.value),
                       way.trigger.event == Trigger::notScripted ? "by the preset"
                                                                 : "at " + secondsWords(way.trigger.at));
}

std::vector<std::string> stepsOf(const Way& way, Micros now) {
    std::vector<std::string> steps;
    if (!way.reason.empty())
        steps.push_back(way.reason);
    if (way.trigger.value - way.intensity > tolerance)
        steps.push_back(fmt::format("it has worn thin, and acts with an intensity of {}",
                                    figure(way.intensity, way.trigger.value)));
    for (const FilterStep& filter : way.filters)
        addFilterSteps(filter, way.intensity, steps);
    steps.push_back(way.trigger.kind == EventKind::Set
                        ? fmt::format("that is {} from rest", figure(way.peak))
                        : fmt::format("with a gain of {:.4g} the peak is {}", way.gain, figure(way.wantedPeak)));
    if (std::abs(way.peak - way.wantedPeak) > tolerance)
        steps.push_back(fmt::format("the hard limit leaves room for only {}", figure(way.peak, way.wantedPeak)));
    if (way.cancelled > tolerance)
        steps.push_back(fmt::format("opposite stimuli have cancelled {:.0f}% of it", 100 * way.cancelled));
    const double age = toSeconds(now - way.trigger.at);
    steps.push_back(
        isRising(way.envelope, age)       ? fmt::format("still rising, it is at {}", figure(way.left))
        : way.envelope.sustain >= endless ? fmt::format("still held, it is worth {}", figure(way.left))
        : way.envelope.decay >= endless   ? fmt::format("it never fades, and is worth {}", figure(way.left))
        : !isDecaying(way.envelope, age)
            ? fmt::format("still at its peak, it is worth {}", figure(way.left))
            : fmt::format("after fading for {}, {} is left",
                          secondsWords(toMicros(std::max(0.0, age - way.envelope.onset - way.envelope.sustain))),
                          figure(way.left)));
    return steps;
}

} // namespace durative
