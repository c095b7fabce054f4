#include "viewers/figures/response_figures.h"
#include "core/analysis/sweep/differences.h"
#include "core/base/limits.h"
#include "core/model/advice.h"
#include "core/model/traits.h"
#include "viewers/figures/run_figures.h"
#include "viewers/theme/colors.h"
#include "viewers/theme/text.h"

namespace durative {

namespace {

Figure nothingReaches(const NamedLevel& level) {
    return {.note = QObject::tr("No impulse reaches %1. Wire one to it in the network.").arg(toQt(level.name))};
}

LevelCurve answerTo(const Character& character, std::vector<Event> events, const std::string& preset,
                    const NamedLevel& level, Micros duration, const Progress& progress) {
    const auto network = compile(character);
    const Trace trace(
        network, schedule(*network, {.events = std::move(events)}, findNamed(character.presets, preset), duration));
    return curveNamed(trace, duration, level.name, progress);
}

/// From its target, and such that a narrowed group counts it.
Event pressFor(const Character& character, const NamedLevel& level, std::size_t impulse) {
    Event press{.name = character.impulses[impulse].name, .target = level.target};
    if (level.number >= character.dimensions.size()) {
        const LevelGroup& group = character.mind.groups[level.number - character.dimensions.size()];
        press.cause = group.cause;
        if (!group.target.empty())
            press.target = group.target;
    }
    return press;
}

/// For one that never fades, a while after it has formed.
Micros timeToFade(const Dimension& dimension, double halfLives) {
    const Envelope& envelope = dimension.envelope;
    const double decay = envelope.decay < endless ? envelope.decay : std::max(1.0, envelope.onset) / 2;
    const double seconds =
        envelope.onset + envelope.sustain + (envelope.shape == Shape::Exponential ? halfLives : 2.5) * decay;
    return toMicros(std::clamp(seconds, 0.01, limits::magnitude));
}

/// None where nothing reaches it.
std::optional<std::size_t> strongestImpulse(const Character& character, const Dimension& moved) {
    std::optional<std::size_t> strongest;
    double most = 0;
    for (std::size_t i = 0; i < character.impulses.size(); ++i) {
        const Impulse& impulse = character.impulses[i];
        double gain = 0;
        for (const Effect& effect : moved.effects)
            if (!effect.muted && (effect.valence ? effect.valence == impulse.valence : effect.impulse == impulse.name))
                gain += effect.gain;
        if (const double reach = std::abs(gain) * (gain > 0 ? moved.max - moved.rest : moved.rest - moved.min);
            reach > most) {
            most = reach;
            strongest = i;
        }
    }
    return strongest;
}

} // namespace

Figure responseFigure(const Character& character, const ResponsePlan& plan, const Progress& progress) {
    constexpr int members = 5;
    const Dimension dimension = dimensionsWithTraits(character)[leadingDimension(character, plan.level.number)];
    const std::optional<std::size_t> impulse = plan.impulse ? plan.impulse : strongestImpulse(character, dimension);
    if (!impulse)
        return nothingReaches(plan.level);
    Event press = pressFor(character, plan.level, *impulse);
    press.value = plan.intensity;
    if (plan.family == ResponsePlan::Family::Levels && press.target.empty())
        press.target = plan.varied.target; // or that level would not be read
    const Micros duration = plan.duration.value_or(timeToFade(dimension, 6));
    FigurePanel panel{.yLabel = toQt(plan.level.name)};
    const auto add = [&](const QString& name, std::vector<Event> events, const std::string& preset, double shade) {
        const LevelCurve answer = answerTo(character, std::move(events), preset, plan.level, duration, progress);
        panel.reach = {answer.rest};
        panel.curves.push_back({.name = name, .points = pointsOf(answer.curve), .shade = shade, .rest = answer.rest});
    };
    if (plan.family == ResponsePlan::Family::Presets) {
        for (const Preset& preset : character.presets)
            add(toQt(preset.name), {press}, preset.name,
                static_cast<double>(panel.curves.size()) /
                    std::max(1.0, static_cast<double>(character.presets.size()) - 1));
        if (panel.curves.empty())
            return {.note = QObject::tr("This character has no presets. Vary the intensity or a mood instead.")};
    }
    for (int member = members; member > 0 && plan.family != ResponsePlan::Family::Presets; --member) {
        const double shade = (member - 1.0) / (members - 1);
        if (plan.family == ResponsePlan::Family::Intensities) {
            press.value = static_cast<double>(member) / members;
            add(toQt(press.name) + ' ' + figureNumber(press.value), {press}, plan.preset, shade);
        } else {
            const Dimension& varied = character.dimensions[plan.varied.number];
            const Event set{.kind = EventKind::Set,
                            .name = varied.name,
                            .value = std::lerp(varied.min, varied.max, shade),
                            .target = plan.varied.target};
            add(toQt(plan.varied.name) + ' ' + figureNumber(set.value), {set, press}, plan.preset, shade);
        }
    }
    return {.xLabel = QObject::tr("time after the impulse (s)"), .panels = {panel}, .overTime = true};
}

Figure decayFigure(const std::vector<NamedDecay>& decays, std::optional<Micros> duration, const Progress& progress) {
    std::vector<Dimension> dimensions;
    Micros longest = 0;
    for (const NamedDecay& decay : decays) {
        dimensions.push_back({.name = "left", .envelope = {.decay = decay.halfLife, .shape = decay.shape}});
        longest = std::max(longest, timeToFade(dimensions.back(), 4));
    }
    FigurePanel panel{.yLabel = QObject::tr("share of the peak that is left"), .reach = {0, 1}};
    for (std::size_t i = 0; i < decays.size(); ++i) {
        const LevelCurve left = answerTo({.dimensions = {dimensions[i]}}, {{.kind = EventKind::Set, .name = "left"}},
                                         {}, {"left"}, duration.value_or(longest), progress);
        panel.curves.push_back({.name = decays[i].name, .points = pointsOf(left.curve), .color = hue(i), .rest = 0});
    }
    if (decays.empty())
        return {.note = QObject::tr("There is nothing that decays to compare.")};
    return {.xLabel = QObject::tr("time since it began to decay (s)"), .panels = {panel}, .overTime = true};
}

Figure summationFigure(const Character& character, const NamedLevel& level, const Progress& progress) {
    const Dimension summed = dimensionsWithTraits(character)[leadingDimension(character, level.number)];
    const std::optional<std::size_t> impulse = strongestImpulse(character, summed);
    if (!impulse)
        return nothingReaches(level);
    const Micros gap = timeToFade(summed, 0.5) * 2 / 3;
    const Micros duration = std::min(2 * gap + timeToFade(summed, 4), toMicros(limits::magnitude));
    FigurePanel panel{.yLabel = toQt(level.name), .reach = {0}};
    std::vector<Event> events;
    LevelCurve sum = answerTo(character, events, {}, level, duration, progress);
    for (const double intensity : {0.55, 0.45, 0.65}) {
        Event press = pressFor(character, level, *impulse);
        press.at = gap / 4 + gap * std::ssize(events);
        press.value = intensity;
        events.push_back(std::move(press));
        const LevelCurve before = std::exchange(sum, answerTo(character, events, {}, level, duration, progress));
        panel.curves.push_back({.name = QObject::tr("stimulus %1").arg(events.size()),
                                .points = pointsOf(differenceOf(before.curve, sum.curve)),
                                .style = FigureCurve::Style::Dashed,
                                .shade = static_cast<double>(events.size()) / 3,
                                .rest = 0});
    }
    panel.curves.insert(panel.curves.begin(),
                        {.name = QObject::tr("their sum"), .points = pointsOf(sum.curve), .rest = sum.rest});
    return {.xLabel = QObject::tr("time (s)"), .panels = {panel}, .overTime = true};
}

Figure sigmoidFigure(const Character& character, std::size_t dimension) {
    constexpr int steps = 200;
    const std::vector<Dimension> dimensions = dimensionsWithTraits(character);
    const Dimension& owner = dimensions[dimension];
    for (const Effect& effect : owner.effects) {
        const auto filter = std::ranges::find(effect.filters, FilterTarget::Peak, &Filter::on);
        if (filter == effect.filters.end() || filter->influences.empty())
            continue;
        const auto strength = [](const Influence& any) {
            return std::tuple(!any.muted, any.on == SigmoidPart::Midpoint, std::abs(any.gain));
        };
        const Dimension& source =
            *findNamed(dimensions, std::ranges::max_element(filter->influences, {}, strength)->from);
        FigurePanel panel{.yLabel = QObject::tr("the filter's output"), .reach = {0, 1}};
        for (const double shade : {0.0, 0.5, 1.0}) {
            const double level = std::lerp(source.min, source.max, shade);
            Sigmoid sigmoid = filter->sigmoid;
            for (const Influence& influence : filter->influences)
                if (!influence.muted)
                    sigmoid[influence.on] +=
                        influence.gain *
                        (influence.from == source.name ? level : findNamed(dimensions, influence.from)->rest);
            std::vector<FigurePoint> points(steps + 1);
            for (int step = 0; step <= steps; ++step)
                points[step] = {static_cast<double>(step) / steps, sigmoid(static_cast<double>(step) / steps)};
            panel.curves.push_back(
                {.name = toQt(source.name) + ' ' + figureNumber(level),
                 .points = sharedPoints(std::move(points)),
                 .style = level == source.rest ? FigureCurve::Style::Line : FigureCurve::Style::Dashed,
                 .shade = shade});
        }
        return {.xLabel = QObject::tr("intensity of %1").arg(toQt(describeSource(effect))), .panels = {panel}};
    }
    return {.note =
                QObject::tr("No peak filter of %1 has an influence. Choose another dimension.").arg(toQt(owner.name))};
}

} // namespace durative
