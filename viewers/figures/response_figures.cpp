#include "viewers/figures/response_figures.h"
#include "core/analysis/sweep/differences.h"
#include "core/base/limits.h"
#include "core/model/advice.h"
#include "viewers/figures/run_figures.h"
#include "viewers/theme/colors.h"
#include "viewers/theme/text.h"

namespace durative {

namespace {

Figure nothingReaches(const Dimension& dimension) {
    return {.note = QObject::tr("No impulse reaches %1. Wire one to it in the network.").arg(toQt(dimension.name))};
}

Curve answerTo(const Character& character, std::vector<Event> events, const std::string& preset, std::size_t dimension,
               Micros duration, const Progress& progress) {
    const auto network = compile(character);
    const Trace trace(
        network, schedule(*network, {.events = std::move(events)}, findNamed(character.presets, preset), duration));
    return curvesOf(trace, duration, std::array{dimension}, progress).front();
}

Micros timeToFade(const Dimension& dimension, double halfLives) {
    const Envelope& envelope = dimension.envelope;
    const double seconds =
        envelope.onset + envelope.sustain + (envelope.shape == Shape::Exponential ? halfLives : 2.5) * envelope.decay;
    return toMicros(std::clamp(seconds, 0.01, limits::magnitude));
}

} // namespace

std::optional<std::size_t> strongestImpulse(const Character& character, std::size_t dimension) {
    const Dimension& moved = character.dimensions[dimension];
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

std::size_t usualDimension(const Character& character) {
    const auto emotion = std::ranges::find(character.dimensions, Kind::Emotion, &Dimension::kind);
    return emotion == character.dimensions.end() ? 0 : emotion - character.dimensions.begin();
}

Figure responseFigure(const Character& character, const ResponsePlan& plan, const Progress& progress) {
    constexpr int members = 5;
    const Dimension& dimension = character.dimensions[plan.dimension];
    const std::optional<std::size_t> impulse =
        plan.impulse ? plan.impulse : strongestImpulse(character, plan.dimension);
    if (!impulse)
        return nothingReaches(dimension);
    const Event press{.name = character.impulses[*impulse].name, .value = plan.intensity};
    const Micros duration = plan.duration.value_or(timeToFade(dimension, 6));
    FigurePanel panel{.yLabel = toQt(dimension.name), .reach = {dimension.rest}};
    const auto add = [&](const QString& name, std::vector<Event> events, const std::string& preset, double shade) {
        panel.curves.push_back(
            {.name = name,
             .points = pointsOf(answerTo(character, std::move(events), preset, plan.dimension, duration, progress)),
             .shade = shade,
             .rest = dimension.rest});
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
            const double intensity = static_cast<double>(member) / members;
            add(toQt(press.name) + ' ' + figureNumber(intensity), {{.name = press.name, .value = intensity}},
                plan.preset, shade);
        } else {
            const Dimension& varied = character.dimensions[plan.varied];
            const Event set{
                .kind = EventKind::Set, .name = varied.name, .value = std::lerp(varied.min, varied.max, shade)};
            add(toQt(varied.name) + ' ' + figureNumber(set.value), {set, press}, plan.preset, shade);
        }
    }
    return {.xLabel = QObject::tr("time after the impulse (s)"), .panels = {panel}, .overTime = true};
}

Figure summationFigure(const Character& character, std::size_t dimension, const Progress& progress) {
    const Dimension& summed = character.dimensions[dimension];
    const std::optional<std::size_t> impulse = strongestImpulse(character, dimension);
    if (!impulse)
        return nothingReaches(summed);
    const Micros gap = timeToFade(summed, 0.5) * 2 / 3;
    const Micros duration = std::min(2 * gap + timeToFade(summed, 4), toMicros(limits::magnitude));
    FigurePanel panel{.yLabel = toQt(summed.name), .reach = {0}};
    std::vector<Event> events;
    Curve sum = answerTo(character, events, {}, dimension, duration, progress);
    for (const double intensity : {0.55, 0.45, 0.65}) {
        events.push_back(
            {.at = gap / 4 + gap * std::ssize(events), .name = character.impulses[*impulse].name, .value = intensity});
        const Curve before = std::exchange(sum, answerTo(character, events, {}, dimension, duration, progress));
        panel.curves.push_back({.name = QObject::tr("stimulus %1").arg(events.size()),
                                .points = pointsOf(differenceOf(before, sum)),
                                .style = FigureCurve::Style::Dashed,
                                .shade = static_cast<double>(events.size()) / 3,
                                .rest = 0});
    }
    panel.curves.insert(panel.curves.begin(),
                        {.name = QObject::tr("their sum"), .points = pointsOf(sum), .rest = summed.rest});
    return {.xLabel = QObject::tr("time (s)"), .panels = {panel}, .overTime = true};
}

Figure sigmoidFigure(const Character& character, std::size_t dimension) {
    constexpr int steps = 200;
    const Dimension& owner = character.dimensions[dimension];
    for (const Effect& effect : owner.effects) {
        const auto filter = std::ranges::find(effect.filters, FilterTarget::Peak, &Filter::on);
        if (filter == effect.filters.end() || filter->influences.empty())
            continue;
        const auto strength = [](const Influence& any) {
            return std::tuple(!any.muted, any.on == SigmoidPart::Midpoint, std::abs(any.gain));
        };
        const Dimension& source =
            *findNamed(character.dimensions, std::ranges::max_element(filter->influences, {}, strength)->from);
        FigurePanel panel{.yLabel = QObject::tr("the filter's output"), .reach = {0, 1}};
        for (const double shade : {0.0, 0.5, 1.0}) {
            const double level = std::lerp(source.min, source.max, shade);
            Sigmoid sigmoid = filter->sigmoid;
            for (const Influence& influence : filter->influences)
                if (!influence.muted)
                    sigmoid[influence.on] +=
                        influence.gain *
                        (influence.from == source.name ? level : findNamed(character.dimensions, influence.from)->rest);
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
