#include "viewers/playback/script_source.h"

namespace durative {
namespace {

/// A take may lengthen the run, but what the script has after its own end still does not happen.
std::shared_ptr<const Script> withTake(const std::shared_ptr<const Script>& script, const Script& take,
                                       Micros duration) {
    if (!script)
        return std::make_shared<const Script>(take);
    if (take.events.empty() && take.lines.empty() && take.poses.empty())
        return script;
    Script both = *script;
    const auto join = [end = script->duration()](auto& own, const auto& taken) {
        std::erase_if(own, [end](const auto& timed) { return timed.at > end; });
        own.insert(own.end(), taken.begin(), taken.end());
    };
    join(both.events, take.events);
    join(both.lines, take.lines);
    join(both.poses, take.poses);
    both.statedDuration = duration;
    return std::make_shared<const Script>(std::move(both));
}

} // namespace

RunSetWork playOn(RunSpec spec, Micros duration) {
    spec.duration = duration;
    return [spec = std::move(spec)](const Progress& progress) {
        return RunSet{.runs = {shownRun(act(spec, partOf(progress, 0, 0.6)), {}, true, partOf(progress, 0.6, 1))},
                      .firstTakeEvent = spec.script->events.size(),
                      .live = true};
    };
}

RunSetWork playScript(Lineup lineup, std::shared_ptr<const Script> script, Script take, Micros duration) {
    return [lineup = std::move(lineup), script = std::move(script), take = std::move(take),
            duration](const Progress& progress) {
        const std::shared_ptr<const Script> played = withTake(script, take, duration);
        const std::vector<Lineup::Entry> entries = lineup.entries();
        std::vector<ShownRun> runs;
        for (const Lineup::Entry& entry : entries) {
            const auto part = [&, done = static_cast<double>(runs.size())](double from, double to) {
                return partOf(progress, (done + from) / entries.size(), (done + to) / entries.size());
            };
            RunSpec spec = entry.spec;
            spec.script = played;
            spec.duration = duration;
            ShownRun& run = runs.emplace_back(shownRun(act(spec, part(0, 0.6)), entry, !script, part(0.6, 1)));
            if (entry.isOwn && lineup.proposal) {
                spec.character = lineup.proposal;
                run.proposed = play(spec, part(1, 1)).makeTrace(part(1, 1));
            }
        }
        return RunSet{std::move(runs), lineup.chosen(), played->events.size() - take.events.size(), !script};
    };
}

} // namespace durative
