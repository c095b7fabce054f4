#include "viewers/plots/samples.h"

#include <set>

namespace durative {
namespace {

constexpr std::size_t shownAtFirst = 12;

bool isChosen(const std::map<std::string, bool>& choices, const std::string& name, std::size_t place) {
    const auto choice = choices.find(name);
    return choice == choices.end() ? place < shownAtFirst : choice->second;
}

std::vector<bool> shownNodes(const Character& character, const CurveChoices& choices) {
    std::array<std::size_t, 4> seen{};
    std::vector<bool> shown;
    shown.reserve(character.dimensions.size() + character.mind.groups.size());
    for (const Dimension& dimension : character.dimensions)
        shown.push_back(isChosen(choices.nodes, dimension.name, seen[static_cast<std::size_t>(dimension.kind)]++));
    for (const LevelGroup& group : character.mind.groups)
        shown.push_back(isChosen(choices.nodes, group.name, shown.size() - character.dimensions.size()));
    return shown;
}

std::vector<bool> stirredNodes(const RunSet& runSet) {
    const Network& network = runSet.trace().network();
    std::vector<bool> stirred(network.nodeCount(), runSet.live || runSet.runs.size() > 1);
    std::set<std::pair<std::uint32_t, int>> seen;
    for (const Trigger& trigger : runSet.trace().triggers()) {
        if (trigger.kind == EventKind::Set)
            stirred[trigger.index] = true;
        else if (seen.insert({trigger.index, trigger.valence}).second)
            for (std::size_t wire = 0; wire < network.wires.size(); ++wire)
                if (network.carries(wire, trigger))
                    stirred[network.wires[wire].dimension] = true;
    }
    for (std::size_t i = 0; i < network.groups.size(); ++i)
        for (const Network::Group::Input& input : network.groups[i].inputs)
            if (stirred[input.dimension])
                stirred[network.dimensions.size() + i] = true;
    return stirred;
}

/// By level of the samples: the trace's own number for each that is shown.
std::vector<std::optional<LevelId>> ownLevelsIn(const Trace& trace, const Samples& samples) {
    const LevelNames names = trace.names();
    std::vector<std::optional<LevelId>> own(samples.names.size());
    for (const LevelId level : samples.names.columns()) {
        const Target target = samples.network().targetOf(level);
        if (samples.shown[samples.network().numberOf(level)] && (target == nobody || samples.shownPeople[target]))
            own[level] = levelIn(names, samples.network().nodeOf(level).name, samples.names.targetOf(level));
    }
    return own;
}

/// One for each of `levels`, which may name a level more than once.
std::vector<Curve> curvesIn(const Trace& trace, const std::vector<std::optional<LevelId>>& levels,
                            std::span<const Window> windows, const Progress& progress) {
    std::set<LevelId> distinct;
    for (const std::optional<LevelId>& level : levels)
        if (level)
            distinct.insert(*level);
    const std::vector<LevelId> wanted(distinct.begin(), distinct.end());
    std::vector<Curve> curves(levels.size());
    const double share = 1.0 / static_cast<double>(windows.size());
    for (double before = 0; const Window& window : windows) {
        const std::vector<Curve> parts = sampleWindow(trace, window, wanted, partOf(progress, before, before + share));
        before += share;
        for (std::size_t i = 0; i < levels.size(); ++i)
            if (const std::optional<LevelId>& level = levels[i])
                std::ranges::copy(parts[std::ranges::lower_bound(wanted, *level) - wanted.begin()],
                                  std::back_inserter(curves[i]));
    }
    return curves;
}

/// Those of another trace that differ from a run's.
std::vector<Curve> otherCurves(const Trace* trace, const Samples& samples, std::size_t run,
                               std::span<const Window> windows, const Progress& progress) {
    if (!trace)
        return std::vector<Curve>(samples.names.size());
    std::vector<Curve> curves = curvesIn(*trace, ownLevelsIn(*trace, samples), windows, progress);
    for (std::size_t i = 0; i < curves.size(); ++i)
        if (curves[i] == samples.curves[run][i])
            curves[i].clear();
    return curves;
}

} // namespace

bool Samples::showsPerson(std::string_view name) const {
    const auto found = std::ranges::find(names.targets, name);
    return name.empty() ||
           (found == names.targets.end() ? onlyPerson.empty() : shownPeople[found - names.targets.begin()]);
}

bool Samples::isIdle(LevelId level, const Curve& curve) const {
    const Network::Node& node = network().nodeOf(level);
    return staysAt(curve, node.isDirected && onlyPerson.empty() ? node.rest : 0);
}

Samples sampleRunSet(std::shared_ptr<const RunSet> runSet, const RunSet* ghost, std::span<const Window> windows,
                     const CurveChoices& choices, const Progress& progress) {
    Samples samples{.names = runSet->trace().names(),
                    .shown = shownNodes(*runSet->character, choices),
                    .stirred = stirredNodes(*runSet)};
    for (const ShownRun& run : runSet->runs)
        for (const std::string& target : run.trace.names().targets)
            if (!samples.network().directed.empty())
                samples.names.targetNamed(target);
    if (std::ranges::count(samples.names.targets, choices.onlyPerson) > 0)
        samples.onlyPerson = choices.onlyPerson;
    for (const std::string& target : samples.names.targets)
        samples.shownPeople.push_back(samples.onlyPerson.empty()
                                          ? isChosen(choices.people, target, samples.shownPeople.size())
                                          : target == samples.onlyPerson);

    const double share = 1.0 / static_cast<double>(runSet->runs.size());
    for (const ShownRun& run : runSet->runs) {
        const double before = share * static_cast<double>(samples.curves.size());
        samples.ownLevels.push_back(ownLevelsIn(run.trace, samples));
        samples.curves.push_back(
            curvesIn(run.trace, samples.ownLevels.back(), windows, partOf(progress, before, before + share)));
        samples.proposed.push_back(otherCurves(run.proposed ? &*run.proposed : nullptr, samples,
                                               samples.curves.size() - 1, windows,
                                               partOf(progress, before + share, before + share)));
    }
    samples.ghosts =
        otherCurves(ghost ? &ghost->trace() : nullptr, samples, runSet->chosen, windows, partOf(progress, 1, 1));
    samples.runSet = std::move(runSet);
    return samples;
}

std::optional<LevelId> levelIn(const LevelNames& names, std::string_view node, std::string_view target) {
    const std::optional<std::size_t> number = names.network->findNode(node);
    if (!number || target.empty())
        return number;
    return names.network->levelOf(
        *number, static_cast<Target>(std::ranges::find(names.targets, target) - names.targets.begin()));
}

std::string personInMind(const Trace& trace, Micros at) {
    const std::vector<std::string> targets = trace.names().targets;
    const auto faced = static_cast<std::size_t>(std::max(0, trace.playerAt(at).state.company().facing()));
    return faced < targets.size() ? targets[faced] : "";
}

double levelOn(const Curve& curve, Micros time) {
    const auto after = std::ranges::upper_bound(curve, time, {}, &CurvePoint::at);
    if (after == curve.begin() || after == curve.end())
        return after == curve.begin() ? curve.front().level : curve.back().level;
    const CurvePoint& before = *(after - 1);
    return std::lerp(before.level, after->level, toSeconds(time - before.at) / toSeconds(after->at - before.at));
}

bool staysAt(const Curve& curve, double level) {
    return std::ranges::all_of(curve, [level](const CurvePoint& point) { return point.level == level; });
}

Curve folded(Curve curve, const Folding& folding) {
    for (CurvePoint& point : curve)
        point.at = toMicros(folding.folded(toSeconds(point.at)));
    return curve;
}

Curve simplified(const Curve& curve, double slack) {
    Curve kept;
    // The slopes from the last kept point that pass every point left out since.
    double least = -HUGE_VAL;
    double most = HUGE_VAL;
    for (std::size_t i = 0; i < curve.size(); ++i) {
        bool needed = kept.empty() || i + 1 == curve.size() || curve[i].at == kept.back().at;
        if (!needed) {
            const auto slopeTo = [&](const CurvePoint& point, double offset) {
                return (point.level + offset - kept.back().level) / toSeconds(point.at - kept.back().at);
            };
            least = std::max(least, slopeTo(curve[i], -slack));
            most = std::min(most, slopeTo(curve[i], slack));
            needed = slopeTo(curve[i + 1], 0) < least || slopeTo(curve[i + 1], 0) > most;
        }
        if (needed) {
            kept.push_back(curve[i]);
            least = -HUGE_VAL;
            most = HUGE_VAL;
        }
    }
    return kept;
}

} // namespace durative
