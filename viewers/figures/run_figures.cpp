#include "viewers/figures/run_figures.h"
#include "core/analysis/sweep/differences.h"
#include "viewers/figures/response_figures.h"
#include "viewers/plots/lane_plan.h"
#include "viewers/theme/colors.h"
#include "viewers/theme/text.h"
#include <numeric>

namespace durative {

namespace {

using Style = FigureCurve::Style;

std::vector<std::string> presetsToPlot(const RunSpec& spec) {
    std::vector<std::string> names;
    for (const Preset& preset : spec.character->presets)
        if (names.size() < Lineup::mostPresets)
            names.push_back(preset.name);
    return names.empty() ? std::vector<std::string>{""} : names;
}

Trace traceUnder(RunSpec spec, const std::string& preset, const Progress& progress) {
    spec.preset = preset;
    return play(std::move(spec)).makeTrace(progress);
}

/// By dimension; none for one that stays at zero. An activation has a second curve, of its firings.
std::vector<std::vector<FigureCurve>> movingCurves(const Character& character, const Trace& trace, Micros duration,
                                                   const Progress& progress) {
    const CharacterColors colors(character);
    std::vector<std::size_t> all(character.dimensions.size());
    std::iota(all.begin(), all.end(), 0);
    const std::vector<Curve> curves = curvesOf(trace, duration, all, progress);
    std::vector<std::vector<FigurePoint>> firings(all.size());
    for (const Activation& activation : trace.activations())
        firings[activation.dimension].push_back({toSeconds(activation.at), activation.strength});
    std::vector<std::vector<FigureCurve>> moving(all.size());
    for (const std::size_t i : all) {
        const Dimension& dimension = character.dimensions[i];
        const Style style = dimension.kind == Kind::Activation ? Style::Faint
                            : dimension.kind == Kind::Emotion  ? Style::Line
                                                               : Style::Dashed;
        if (!isSilent(curves[i]))
            moving[i].push_back({.name = toQt(dimension.name),
                                 .points = pointsOf(curves[i]),
                                 .color = colors.dimensions[i],
                                 .style = style,
                                 .rest = dimension.rest});
        if (!firings[i].empty())
            moving[i].push_back({.name = QObject::tr("%1 fires").arg(toQt(dimension.name)),
                                 .points = sharedPoints(firings[i]),
                                 .color = colors.dimensions[i],
                                 .style = Style::Crosses,
                                 .inLegend = false});
    }
    return moving;
}

FigurePanel impulsesPanel(const RunSpec& spec) {
    const Character& character = *spec.character;
    const CharacterColors colors(character);
    std::vector<std::vector<FigurePoint>> stems(character.impulses.size());
    for (const Trigger& trigger : play(spec).triggers)
        if (trigger.kind == EventKind::Impulse)
            stems[trigger.index].push_back({toSeconds(trigger.at), trigger.value});
    FigurePanel panel{.title = QObject::tr("Impulses"),
                      .yLabel = QObject::tr("intensity"),
                      .weight = 0.9,
                      .mayBeLogarithmic = false,
                      .reach = {0, 1}};
    for (std::size_t i = 0; i < stems.size(); ++i)
        if (!stems[i].empty())
            panel.curves.push_back(
                {toQt(character.impulses[i].name), sharedPoints(stems[i]), colors.impulses[i], Style::Stems});
    return panel;
}

} // namespace

std::vector<Curve> curvesOf(const Trace& trace, Micros duration, std::span<const std::size_t> dimensions,
                            const Progress& progress) {
    constexpr int columns = 1000;
    return sampleWindow(trace, {0, duration, columns}, dimensions, progress);
}

Figure runFigure(const RunSpec& spec, const Progress& progress) {
    const Character& character = *spec.character;
    const auto curves = movingCurves(character, play(spec).makeTrace(partOf(progress, 0, 0.5)), spec.duration,
                                     partOf(progress, 0.5, 1));
    Figure figure{.xLabel = QObject::tr("time (s)"), .overTime = true};
    const std::array<std::pair<Kind, QString>, 4> kinds{{{Kind::Emotion, QObject::tr("Emotions")},
                                                         {Kind::Activation, QObject::tr("Activations")},
                                                         {Kind::Mood, QObject::tr("Moods")},
                                                         {Kind::Drive, QObject::tr("Drives")}}};
    for (const auto& [kind, title] : kinds) {
        FigurePanel panel{
            .title = title, .yLabel = QObject::tr("level"), .weight = kind == Kind::Emotion ? 1.5 : 0.8, .reach = {0}};
        for (std::size_t i = 0; i < curves.size(); ++i)
            if (character.dimensions[i].kind == kind)
                panel.curves.insert(panel.curves.end(), curves[i].begin(), curves[i].end());
        if (!panel.curves.empty())
            figure.panels.push_back(std::move(panel));
    }
    if (figure.panels.empty())
        return {.note = QObject::tr("Nothing moves in this run. Choose a script that has impulses.")};
    figure.panels.push_back(impulsesPanel(spec));
    return figure;
}

Figure presetsFigure(const RunSpec& spec, const Progress& progress) {
    Figure figure{.xLabel = QObject::tr("time (s)"), .overTime = true};
    std::vector<double> reach{0, 1};
    for (const std::string& preset : presetsToPlot(spec)) {
        FigurePanel& panel = figure.panels.emplace_back(FigurePanel{
            .title = preset.empty() ? QObject::tr("no preset") : toQt(preset), .yLabel = QObject::tr("level")});
        for (const auto& curves :
             movingCurves(*spec.character, traceUnder(spec, preset, progress), spec.duration, progress)) {
            panel.curves.insert(panel.curves.end(), curves.begin(), curves.end());
            for (const FigureCurve& curve : curves)
                for (const FigurePoint& point : *curve.points)
                    reach = {std::min(reach[0], point.y), std::max(reach[1], point.y)};
        }
    }
    for (FigurePanel& panel : figure.panels)
        panel.reach = reach;
    figure.panels.push_back(impulsesPanel(spec));
    for (std::size_t i = 0; i < figure.panels.size(); ++i)
        figure.panels[i].title.prepend(QString("(%1) ").arg(QChar('a' + static_cast<int>(i))));
    return figure;
}

Figure planeFigure(const RunSpec& spec, std::size_t across, std::size_t upwards, bool everyPreset,
                   const Progress& progress) {
    constexpr int steps = 2000;
    const Character& character = *spec.character;
    FigurePanel panel{.yLabel = toQt(character.dimensions[upwards].name)};
    for (const std::string& preset : everyPreset ? presetsToPlot(spec) : std::vector{spec.preset}) {
        const Trace trace = traceUnder(spec, preset, progress);
        Player player = trace.playerAt(0);
        std::vector<FigurePoint> trail;
        for (int step = 0; step <= steps; ++step) {
            player.playTo(toMicros(toSeconds(spec.duration) * step / steps));
            trail.push_back({player.state.level(across), player.state.level(upwards)});
        }
        const QString name = preset.empty() ? QObject::tr("no preset") : toQt(preset);
        const QColor color = hue(panel.curves.size() / 2 + 1);
        const FigurePoint start = trail.front();
        panel.curves.push_back({name, sharedPoints(std::move(trail)), color, Style::Trail});
        panel.curves.push_back({QObject::tr("start"), sharedPoints({start}), {}, Style::Crosses});
    }
    return {.xLabel = toQt(character.dimensions[across].name), .panels = {panel}};
}

std::string mostDifferent(const RunSpec& one, const RunSpec& other, const Progress& progress) {
    constexpr int steps = 200;
    const auto& dimensions = other.character->dimensions;
    if (dimensions.empty())
        return {};
    const std::array traces{play(one).makeTrace(progress), play(other).makeTrace(progress)};
    std::array players{traces[0].playerAt(0), traces[1].playerAt(0)};
    const auto& known = traces[0].network().dimensionByName;
    std::vector<double> distances(dimensions.size());
    distances[usualDimension(*other.character)] = 1e-6;
    for (int step = 0; step <= steps; ++step) {
        for (Player& player : players)
            player.playTo(std::min(one.duration, other.duration) / steps * step);
        for (std::size_t i = 0; i < dimensions.size(); ++i)
            if (const auto found = known.find(dimensions[i].name); found != known.end())
                distances[i] += std::abs(players[1].state.level(i) - players[0].state.level(found->second)) /
                                (dimensions[i].max - dimensions[i].min);
    }
    return dimensions[std::ranges::max_element(distances) - distances.begin()].name;
}

Figure comparisonFigure(const QString& dimension, const std::vector<ComparedRun>& runs) {
    FigurePanel levels{.yLabel = dimension, .weight = 2};
    FigurePanel differences{
        .yLabel = QObject::tr("difference"), .weight = 0.99, .mayBeLogarithmic = false, .reach = {0}};
    const ComparedRun* first = nullptr;
    for (const ComparedRun& run : runs) {
        if (run.curve.empty())
            continue;
        const QColor color =
            hue(std::array<std::size_t, 10>{2, 1, 4, 0, 3, 5, 7, 6, 8, 9}.at(levels.curves.size() % 10));
        levels.curves.push_back({.name = run.name,
                                 .points = pointsOf(run.curve),
                                 .color = color,
                                 .style = first ? Style::Dashed : Style::Line,
                                 .rest = run.rest});
        if (first)
            differences.curves.push_back({run.name, pointsOf(differenceOf(first->curve, run.curve)), color});
        else
            first = &run;
    }
    if (!first)
        return {.note = QObject::tr("Tick a run that has this dimension.")};
    Figure figure{.xLabel = QObject::tr("time (s)"), .panels = {levels}, .overTime = true};
    differences.title = QObject::tr("Difference from %1").arg(first->name);
    if (!differences.curves.empty())
        figure.panels.push_back(differences);
    return figure;
}

} // namespace durative
