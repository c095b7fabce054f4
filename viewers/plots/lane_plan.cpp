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

} // namespace

std::vector<LevelId> LanePlan::levels(const Samples& samples) const {
    std::vector<LevelId> all;
    for (const std::size_t node : nodes)
        for (const LevelId level : samples.names.levelsOf(node))
            if (samples.ownLevels[samples.runSet->chosen][level])
                all.push_back(level);
    return all;
}

std::vector<LanePlan> planLanes(const Samples& samples, Comparison comparison, PlotDetail detail) {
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
        LanePlan lane{.title = title,
                      .runs = runs,
                      .slow = *kinds.begin() >= Kind::Mood,
                      .isOfMoods = *kinds.begin() == Kind::Mood};
        for (const Kind kind : kinds)
            for (std::size_t i = 0; i < character.dimensions.size(); ++i)
                if (character.dimensions[i].kind == kind)
                    lane.nodes.push_back(i);
        keep(std::move(lane));
    };

    std::vector<std::size_t> runs(runSet.runs.size());
    std::iota(runs.begin(), runs.end(), 0);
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
    if (detail == PlotDetail::Acting)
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
