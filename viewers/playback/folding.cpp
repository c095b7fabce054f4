#include "viewers/playback/folding.h"

#include "viewers/playback/run_set.h"

namespace durative {
namespace {

constexpr double shortestFoldedRun = 600;

} // namespace

std::vector<Fold> quietStretches(std::vector<double> moments, double duration) {
    constexpr double aftermath = 30;
    constexpr double shortestFold = 60;
    constexpr std::size_t mostFolds = 24;
    constexpr double leastQuietShare = 0.6;
    std::erase_if(moments, [duration](double moment) { return moment > duration; });
    if (duration < shortestFoldedRun || moments.empty())
        return {};
    std::ranges::sort(moments);
    moments.push_back(duration);
    std::vector<Fold> folds;
    double busyUntil = foldLead;
    for (const double moment : moments) {
        if (moment - foldLead - busyUntil >= shortestFold)
            folds.push_back({busyUntil, moment - foldLead});
        busyUntil = moment + aftermath;
    }
    std::ranges::stable_sort(folds, std::greater(), [](const Fold& fold) { return fold.to - fold.from; });
    folds.resize(std::min(folds.size(), mostFolds));
    std::ranges::sort(folds, {}, &Fold::from);
    double quiet = 0;
    for (const Fold& fold : folds)
        quiet += fold.to - fold.from;
    return quiet >= leastQuietShare * duration ? folds : std::vector<Fold>();
}

std::vector<Fold> quietStretches(const RunSet& runSet) {
    if (toSeconds(runSet.duration) < shortestFoldedRun)
        return {};
    std::vector<double> moments;
    const auto add = [&moments](Micros at) {
        if (moments.empty() || std::abs(toSeconds(at) - moments.back()) >= 1) // a dense script gives few to sort
            moments.push_back(toSeconds(at));
    };
    for (const Trigger& trigger : runSet.trace().triggers())
        add(trigger.at);
    if (runSet.run().mind)
        for (const Event& event : runSet.run().script->events)
            add(event.at);
    const auto addLasting = [&add](const auto& items) {
        for (const auto& item : items) {
            add(item.at);
            add(item.end());
        }
    };
    addLasting(runSet.script->lines);
    addLasting(runSet.script->poses);
    return quietStretches(std::move(moments), toSeconds(runSet.duration));
}

double Folding::folded(double time) const {
    double saved = 0;
    for (const auto& [from, to] : folds) {
        const double kept = std::min(length, to - from);
        if (time < to)
            return time <= from ? time - saved : from - saved + (time - from) / (to - from) * kept;
        saved += to - from - kept;
    }
    return time - saved;
}

double Folding::unfolded(double place) const {
    double time = place;
    for (const auto& [from, to] : folds) {
        const double kept = std::min(length, to - from);
        if (time < from + kept)
            return time <= from ? time : from + (time - from) / kept * (to - from);
        time += to - from - kept;
    }
    return time;
}

} // namespace durative
