#include "viewers/figures/run_figures.h"
#include "core/analysis/sweep/differences.h"
#include "viewers/plots/lane_plan.h"
#include "viewers/theme/colors.h"
#include "viewers/theme/text.h"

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

std::vector<Curve> curvesOf(const Trace& trace, Micros duration, std::span<const LevelId> levels,
                            const Progress& progress) {
    constexpr int columns = 1000;
    return sampleWindow(trace, {0, duration, columns}, levels, progress);
}

struct MovingLevel {
    /// Nothing for a group.
    std::optional<Kind> kind;
    Target target = nobody;
    /// An activation has a second, of its firings.
    std::vector<FigureCurve> curves;
};

/// In the order of the columns, without those that stay at zero.
std::vector<MovingLevel> movingLevels(const Character& character, const Trace& trace, Micros duration,
                                      const Progress& progress) {
    const CharacterColors colors(character);
    const Network& network = trace.network();
    const LevelNames names = trace.names();
    const std::vector<LevelId> all = names.columns();
    const std::vector<Curve> curves = curvesOf(trace, duration, all, progress);
    std::map<LevelId, std::vector<FigurePoint>> firings;
    for (const Activation& fired : trace.activations())
        firings[network.levelOf(fired.dimension, fired.target)].push_back({toSeconds(fired.at), fired.strength});
    std::vector<MovingLevel> moving;
    for (std::size_t i = 0; i < all.size(); ++i) {
        const std::size_t number = network.numberOf(all[i]);
        const bool isGroup = network.groupOf(all[i]) != nullptr;
        MovingLevel level{isGroup ? std::nullopt : std::optional(character.dimensions[number].kind),
                          network.targetOf(all[i])};
        const QString name = toQt(names.nameOf(all[i]));
        const QColor& color = colors.ofNode(number);
        const Style style = level.kind == Kind::Activation           ? Style::Faint
                            : isGroup || level.kind == Kind::Emotion ? Style::Line
                                                                     : Style::Dashed;
        if (!staysAt(curves[i], 0))
            level.curves.push_back({.name = name,
                                    .points = pointsOf(curves[i]),
                                    .color = color,
                                    .style = style,
                                    .rest = restOf(network, all[i])});
        if (const auto fired = firings.find(all[i]); fired != firings.end())
            level.curves.push_back({.name = QObject::tr("%1 fires").arg(name),
                                    .points = sharedPoints(fired->second),
                                    .color = color,
                                    .style = Style::Crosses,
                                    .inLegend = false});
        if (!level.curves.empty())
            moving.push_back(std::move(level));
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

LevelCurve curveNamed(const Trace& trace, Micros duration, std::string_view level, const Progress& progress) {
    const std::optional<LevelId> id = findLevel(trace.names(), level);
    if (!id)
        return {};
    const Network::Node& node = trace.network().nodeOf(*id);
    return {curvesOf(trace, duration, std::array{*id}, progress).front(), restOf(trace.network(), *id), node.min,
            node.max};
}

Figure runFigure(const RunSpec& spec, const Progress& progress) {
    constexpr Target mostPeopleApart = 4;
    const Trace trace = play(spec).makeTrace(partOf(progress, 0, 0.5));
    const std::vector<MovingLevel> levels =
        movingLevels(*spec.character, trace, spec.duration, partOf(progress, 0.5, 1));
    Figure figure{.xLabel = QObject::tr("time (s)"), .overTime = true};
    const auto addPanel = [&](const QString& title, double weight, const auto& belongs) {
        FigurePanel panel{.title = title, .yLabel = QObject::tr("level"), .weight = weight, .reach = {0}};
        for (const MovingLevel& level : levels)
            if (belongs(level))
                panel.curves.insert(panel.curves.end(), level.curves.begin(), level.curves.end());
        if (!panel.curves.empty())
            figure.panels.push_back(std::move(panel));
    };
    const std::array<std::pair<std::optional<Kind>, QString>, 5> kinds{{{Kind::Emotion, QObject::tr("Emotions")},
                                                                        {Kind::Activation, QObject::tr("Activations")},
                                                                        {Kind::Mood, QObject::tr("Moods")},
                                                                        {Kind::Drive, QObject::tr("Drives")},
                                                                        {std::nullopt, QObject::tr("Groups")}}};
    const std::vector<std::string> people = trace.names().targets;
    for (const auto& one : kinds)
        addPanel(one.second, one.first == Kind::Emotion && people.empty() ? 1.5 : 0.8,
                 [&one](const MovingLevel& level) { return level.kind == one.first && level.target == nobody; });
    for (Target target = 0; target < std::min<Target>(static_cast<Target>(people.size()), mostPeopleApart); ++target)
        addPanel(QObject::tr("Towards %1").arg(toQt(people[target])), 0.8,
                 [target](const MovingLevel& level) { return level.target == target; });
    addPanel(QObject::tr("Towards others"), 0.8,
             [](const MovingLevel& level) { return level.target >= mostPeopleApart; });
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
        for (MovingLevel& level :
             movingLevels(*spec.character, traceUnder(spec, preset, progress), spec.duration, progress)) {
            for (FigureCurve& curve : level.curves) {
                if (level.target > 0) // people share a panel here
                    curve.color = mixed(curve.color, Qt::gray, 1 - std::pow(0.6, level.target));
                for (const FigurePoint& point : *curve.points)
                    reach = {std::min(reach[0], point.y), std::max(reach[1], point.y)};
                panel.curves.push_back(std::move(curve));
            }
        }
    }
    for (FigurePanel& panel : figure.panels)
        panel.reach = reach;
    figure.panels.push_back(impulsesPanel(spec));
    for (std::size_t i = 0; i < figure.panels.size(); ++i)
        figure.panels[i].title.prepend(QString("(%1) ").arg(QChar('a' + static_cast<int>(i))));
    return figure;
}

Figure planeFigure(const RunSpec& spec, const std::string& across, const std::string& upwards, bool everyPreset,
                   const Progress& progress) {
    constexpr int steps = 2000;
    FigurePanel panel{.yLabel = toQt(upwards)};
    for (const std::string& preset : everyPreset ? presetsToPlot(spec) : std::vector{spec.preset}) {
        const Trace trace = traceUnder(spec, preset, progress);
        const LevelId x = findLevel(trace.names(), across).value_or(0);
        const LevelId y = findLevel(trace.names(), upwards).value_or(0);
        Player player = trace.playerAt(0);
        std::vector<FigurePoint> trail;
        for (int step = 0; step <= steps; ++step) {
            player.playTo(toMicros(toSeconds(spec.duration) * step / steps));
            trail.push_back({player.state.level(x), player.state.level(y)});
        }
        const QString name = preset.empty() ? QObject::tr("no preset") : toQt(preset);
        const QColor color = hue(panel.curves.size() / 2 + 1);
        const FigurePoint start = trail.front();
        panel.curves.push_back({name, sharedPoints(std::move(trail)), color, Style::Trail});
        panel.curves.push_back({QObject::tr("start"), sharedPoints({start}), {}, Style::Crosses});
    }
    return {.xLabel = toQt(across), .panels = {panel}};
}

std::string mostDifferent(const RunSpec& one, const RunSpec& other, const Progress& progress) {
    constexpr int steps = 200;
    const std::vector<NamedLevel> levels = namedLevelsOf(other);
    if (levels.empty())
        return {};
    const std::array traces{play(one).makeTrace(progress), play(other).makeTrace(progress)};
    std::array players{traces[0].playerAt(0), traces[1].playerAt(0)};
    std::vector<std::array<std::optional<LevelId>, 2>> ids;
    ids.reserve(levels.size());
    for (const NamedLevel& level : levels)
        ids.push_back({findLevel(traces[0].names(), level.name), findLevel(traces[1].names(), level.name)});
    std::vector<double> distances(levels.size());
    distances[usualLevel(levels, *other.character)] = 1e-6;
    for (int step = 0; step <= steps; ++step) {
        for (Player& player : players)
            player.playTo(std::min(one.duration, other.duration) / steps * step);
        for (std::size_t i = 0; i < levels.size(); ++i) {
            const std::optional<LevelId> first = ids[i][0];
            const std::optional<LevelId> second = ids[i][1];
            if (!first || !second)
                continue;
            const Network::Node& node = traces[1].network().nodeOf(*second);
            distances[i] +=
                std::abs(players[1].state.level(*second) - players[0].state.level(*first)) / (node.max - node.min);
        }
    }
    return levels[std::ranges::max_element(distances) - distances.begin()].name;
}

Figure comparisonFigure(const QString& dimension, const std::vector<ComparedRun>& runs) {
    FigurePanel levels{.yLabel = dimension, .weight = 2};
    FigurePanel differences{
        .yLabel = QObject::tr("difference"), .weight = 0.99, .mayBeLogarithmic = false, .reach = {0}};
    const ComparedRun* first = nullptr;
    for (const ComparedRun& run : runs) {
        if (run.level.curve.empty())
            continue;
        const QColor color =
            hue(std::array<std::size_t, 10>{2, 1, 4, 0, 3, 5, 7, 6, 8, 9}.at(levels.curves.size() % 10));
        levels.curves.push_back({.name = run.name,
                                 .points = pointsOf(run.level.curve),
                                 .color = color,
                                 .style = first ? Style::Dashed : Style::Line,
                                 .rest = run.level.rest});
        if (first)
            differences.curves.push_back(
                {run.name, pointsOf(differenceOf(first->level.curve, run.level.curve)), color});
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
