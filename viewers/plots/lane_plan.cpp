#include "viewers/plots/lane_plan.h"

#include "viewers/theme/text.h"

#include <numeric>

namespace durative {
namespace {

void sampleGhosts(Samples& samples, const RunSet& ghost, const Window& window, const std::vector<std::size_t>& wanted,
                  const Progress& progress) {
    std::vector<std::size_t> now;
    std::vector<std::size_t> then;
    for (const std::size_t i : wanted) {
        const auto& known = ghost.trace().network().dimensionByName;
        if (const auto found = known.find(samples.runSet->character->dimensions[i].name); found != known.end()) {
            now.push_back(i);
            then.push_back(found->second);
        }
    }
    std::vector<Curve> curves = sampleWindow(ghost.trace(), window, then, progress);
    for (std::size_t i = 0; i < now.size(); ++i)
        if (curves[i] != samples.curves[samples.runSet->chosen][now[i]])
            samples.ghosts[now[i]] = std::move(curves[i]);
}

} // namespace

std::vector<LanePlan> planLanes(const RunSet& runSet, Comparison comparison, PlotDetail detail) {
    std::vector<LanePlan> lanes;
    const auto add = [&](const QString& title, std::initializer_list<Kind> kinds,
                         const std::vector<std::size_t>& runs) {
        LanePlan lane{.title = title, .runs = runs, .slow = *kinds.begin() >= Kind::Mood};
        for (const Kind kind : kinds)
            for (std::size_t i = 0; i < runSet.character->dimensions.size(); ++i)
                if (runSet.character->dimensions[i].kind == kind)
                    lane.dimensions.push_back(i);
        if (!lane.dimensions.empty())
            lanes.push_back(std::move(lane));
    };

    std::vector<std::size_t> runs(runSet.runs.size());
    std::iota(runs.begin(), runs.end(), 0);
    if (comparison == Comparison::Stacked && runs.size() > 1) {
        for (const std::size_t run : runs) {
            const std::string& preset = runSet.runs[run].name;
            add(preset.empty() ? QObject::tr("No preset") : toQt(preset), {Kind::Emotion, Kind::Activation}, {run});
        }
    } else if (detail != PlotDetail::Full || runSet.character->mind.acts()) { // a mind's own lanes need the room
        add(QObject::tr("Emotions"), {Kind::Emotion, Kind::Activation}, runs);
    } else {
        add(QObject::tr("Activations"), {Kind::Activation}, runs);
        add(QObject::tr("Emotions"), {Kind::Emotion}, runs);
    }
    if (detail == PlotDetail::Acting)
        return lanes;
    add(QObject::tr("Moods"), {Kind::Mood}, runs);
    add(QObject::tr("Drives"), {Kind::Drive}, runs);
    return lanes;
}

std::vector<bool> shownDimensions(const Character& character, const std::map<std::string, bool>& choices) {
    constexpr int shownAtFirst = 12;
    std::array<int, 4> seen{};
    std::vector<bool> shown;
    for (const Dimension& dimension : character.dimensions) {
        const bool early = seen[static_cast<std::size_t>(dimension.kind)]++ < shownAtFirst;
        const auto choice = choices.find(dimension.name);
        shown.push_back(choice == choices.end() ? early : choice->second);
    }
    return shown;
}

Samples sampleRunSet(std::shared_ptr<const RunSet> runSet, const RunSet* ghost, const Window& window,
                     const std::vector<bool>& shown, const Progress& progress) {
    std::vector<std::size_t> wanted;
    for (std::size_t i = 0; i < shown.size(); ++i)
        if (shown[i])
            wanted.push_back(i);
    Samples samples{.runSet = std::move(runSet)};
    const double share = 1.0 / static_cast<double>(samples.runSet->runs.size());
    for (const ShownRun& run : samples.runSet->runs) {
        const double before = share * static_cast<double>(samples.curves.size());
        std::vector<Curve> curves = sampleWindow(run.trace, window, wanted, partOf(progress, before, before + share));
        auto& byDimension = samples.curves.emplace_back(shown.size());
        for (std::size_t i = 0; i < wanted.size(); ++i)
            byDimension[wanted[i]] = std::move(curves[i]);
        auto& proposed = samples.proposed.emplace_back(shown.size());
        if (!run.proposed)
            continue;
        curves = sampleWindow(*run.proposed, window, wanted, partOf(progress, before + share, before + share));
        for (std::size_t i = 0; i < wanted.size(); ++i)
            if (curves[i] != byDimension[wanted[i]])
                proposed[wanted[i]] = std::move(curves[i]);
    }
    samples.ghosts.resize(shown.size());
    if (ghost)
        sampleGhosts(samples, *ghost, window, wanted, partOf(progress, 1, 1));
    return samples;
}

double levelOn(const Curve& curve, Micros time) {
    const auto after = std::ranges::upper_bound(curve, time, {}, &CurvePoint::at);
    if (after == curve.begin() || after == curve.end())
        return after == curve.begin() ? curve.front().level : curve.back().level;
    const CurvePoint& before = *(after - 1);
    return std::lerp(before.level, after->level, toSeconds(time - before.at) / toSeconds(after->at - before.at));
}

bool isSilent(const Curve& curve) {
    return std::ranges::all_of(curve, [](const CurvePoint& point) { return point.level == 0; });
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
