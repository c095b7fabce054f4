#include "viewers/plots/legend_entries.h"

#include "viewers/theme/text.h"

#include <QFontMetrics>

namespace durative {

std::vector<Legend::Entry> legendEntries(const LanePlan& plan, const Samples& samples, const CharacterColors& colors) {
    constexpr int widestPerson = 52;
    int personWidth = 0;
    for (const std::string& person : samples.names.targets)
        if (samples.showsPerson(person) && samples.onlyPerson.empty())
            personWidth =
                std::clamp(QFontMetrics(sizedFont(11)).horizontalAdvance(toQt(person)) + 2, personWidth, widestPerson);
    const std::vector<Dimension>& dimensions = samples.runSet->character->dimensions;
    std::vector<Legend::Entry> entries;
    for (const std::size_t i : plan.nodes) {
        const Network::Node& node = samples.network().nodeOf(i);
        bool silent = samples.shown[i];
        for (const LevelId level : samples.names.levelsOf(i))
            for (const std::vector<Curve>& ofRun : samples.curves)
                silent = silent && samples.isIdle(level, ofRun[level]);
        entries.push_back({toQt(node.name), colors.ofNode(i),
                           i < dimensions.size() && dimensions[i].kind == Kind::Activation, samples.shown[i], silent,
                           node.isDirected ? personWidth : 0});
    }
    return entries;
}

Legend::Reading readingOf(const Samples& samples, std::size_t number, const std::string& stressed,
                          const std::function<std::optional<double>(LevelId)>& levelNow) {
    const Network::Node& node = samples.network().nodeOf(number);
    Legend::Reading reading{node.rest};
    double furthest = (node.max - node.min) / 400;
    for (const LevelId level : samples.names.levelsOf(number)) {
        const std::string_view person = samples.names.targetOf(level);
        const std::optional<double> now = levelNow(level);
        if (now && (person == samples.onlyPerson || person.empty() || person == stressed))
            return {*now, person == samples.onlyPerson ? QString() : toQt(person)};
        if (now && std::abs(*now - node.rest) > furthest) {
            furthest = std::abs(*now - node.rest);
            reading = {*now, toQt(person)};
        }
    }
    return reading;
}

} // namespace durative
