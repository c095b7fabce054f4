#include "viewers/plots/lane_plan.h"

#include "viewers/plots/time_words.h"
#include "viewers/theme/text.h"

#include <numeric>

namespace durative {
namespace {

int weightOf(const LanePlan& lane, const Samples& samples) {
    constexpr int ofStill = 2;
    constexpr int mostForPeople = 3;
    const RunSet& runSet = *samples.runSet;
    int moving = 0;
    int towardsPeople = 0;
    for (const LevelId level : lane.levels(samples)) {
        if (samples.stirred[samples.network().numberOf(level)]) {
            ++moving;
            towardsPeople += samples.network().nodeOf(level).isDirected ? 1 : 0;
        }
    }
    if (moving == 0 && std::ranges::count(samples.stirred, true) > 0)
        return ofStill;
    const bool isLong = !runSet.live && TimeWords(runSet.character->day, toSeconds(runSet.duration)).isLong();
    return (lane.slow && !isLong && towardsPeople == 0 ? 4 : 6) + std::min(towardsPeople / 4, mostForPeople);
}

/// How far apart the runs are in it on average, as a share of its range. Where they agree, the one that moves more
/// wins.
double spreadOf(std::size_t node, const Samples& samples) {
    constexpr int steps = 60;
    constexpr double weightOfMovement = 1e-4;
    double sum = 0;
    for (const LevelId level : samples.names.levelsOf(node)) {
        const Curve& own = samples.curves[samples.runSet->chosen][level];
        for (int step = 0; step <= steps && !own.empty(); ++step) {
            const Micros time = own[(own.size() - 1) * step / steps].at;
            const double mine = levelOn(own, time);
            sum += weightOfMovement * std::abs(mine - own.front().level);
            for (const std::vector<Curve>& ofRun : samples.curves)
                sum += ofRun[level].empty() ? 0 : std::abs(levelOn(ofRun[level], time) - mine);
        }
    }
    return sum / std::max(1e-9, samples.network().nodeOf(node).max - samples.network().nodeOf(node).min);
}

std::vector<LanePlan> planCastLanes(const Samples& samples, const std::vector<std::size_t>& runs,
                                    std::size_t usualCount, const CurveChoices& choices) {
    std::vector<std::size_t> nodes;
    std::vector<std::pair<double, std::size_t>> others;
    for (std::size_t node = 0; node < samples.shown.size(); ++node) {
        if (samples.shown[node] && choices.nodes.contains(samples.network().nodeOf(node).name))
            nodes.push_back(node);
        else if (samples.shown[node])
            others.emplace_back(-spreadOf(node, samples), node);
    }
    std::ranges::sort(others);
    for (std::size_t i = 0; i < others.size() && nodes.size() < usualCount; ++i)
        nodes.push_back(others[i].second);
    if (nodes.empty() && !samples.shown.empty()) // its legend has the menu that brings the curves back
        nodes.push_back(0);
    std::ranges::sort(nodes);
    std::vector<LanePlan> lanes;
    lanes.reserve(nodes.size());
    for (const std::size_t node : nodes)
        lanes.push_back({.title = toQt(samples.network().nodeOf(node).name),
                         .nodes = {node},
                         .runs = runs,
                         .slow = true,
                         .weight = 7,
                         .isByRun = true});
    return lanes;
}

} // namespace

std::vector<std::size_t> dimensionsOfKinds(const Character& character, std::initializer_list<Kind> kinds) {
    std::vector<std::size_t> numbers;
    for (const Kind kind : kinds)
        for (std::size_t i = 0; i < character.dimensions.size(); ++i)
            if (character.dimensions[i].kind == kind)
                numbers.push_back(i);
    return numbers;
}

bool comparesCast(const RunSet& runSet) {
    return runSet.runs.size() > 2 && runSet.runs[0].character != runSet.runs[1].character;
}

std::vector<LevelId> LanePlan::levels(const Samples& samples) const {
    std::vector<LevelId> all;
    for (const std::size_t node : nodes)
        for (const LevelId level : samples.names.levelsOf(node))
            if (samples.ownLevels[samples.runSet->chosen][level])
                all.push_back(level);
    return all;
}

std::vector<LanePlan> planLanes(const Samples& samples, Comparison comparison, PlotDetail detail,
                                const CurveChoices& choices) {
    const RunSet& runSet = *samples.runSet;
    const Character& character = *runSet.character;
    std::vector<LanePlan> lanes;
    const auto keep = [&](LanePlan lane) {
        lane.weight = weightOf(lane, samples);
        if (!lane.nodes.empty())
            lanes.push_back(std::move(lane));
    };
    const auto add = [&](const QString& title, std::initializer_list<Kind> kinds,
                         const std::vector<std::size_t>& runs) {
        keep({.title = title,
              .nodes = dimensionsOfKinds(character, kinds),
              .runs = runs,
              .slow = *kinds.begin() >= Kind::Mood,
              .isOfMoods = *kinds.begin() == Kind::Mood});
    };

    std::vector<std::size_t> runs(runSet.runs.size());
    std::iota(runs.begin(), runs.end(), 0);
    if (comparison != Comparison::Stacked && comparesCast(runSet))
        return planCastLanes(samples, runs, detail == PlotDetail::Full ? 3 : 2, choices);
    if (comparison == Comparison::Stacked && runs.size() > 1) {
        for (const std::size_t run : runs) {
            const std::string& preset = runSet.runs[run].name;
            add(preset.empty() ? QObject::tr("No preset") : toQt(preset), {Kind::Emotion, Kind::Activation}, {run});
        }
    } else if (detail != PlotDetail::Full || character.mind.acts() || !character.states.empty()) {
        // The lanes of a mind or of states need the room.
        add(QObject::tr("Emotions"), {Kind::Emotion, Kind::Activation}, runs);
    } else {
        add(QObject::tr("Activations"), {Kind::Activation}, runs);
        add(QObject::tr("Emotions"), {Kind::Emotion}, runs);
    }
    if (detail == PlotDetail::Acting || comparesCast(runSet)) // one lane would not tell a cast's moods apart
        return lanes;
    add(QObject::tr("Moods"), {Kind::Mood}, runs);
    add(QObject::tr("Drives"), {Kind::Drive}, runs);
    if (detail == PlotDetail::Full) {
        std::vector<std::size_t> groups(character.mind.groups.size());
        std::iota(groups.begin(), groups.end(), character.dimensions.size());
        keep({.title = QObject::tr("Groups"), .nodes = groups, .runs = runs, .slow = true});
    }
    return lanes;
}

} // namespace durative
