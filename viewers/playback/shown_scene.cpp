#include "viewers/playback/shown_scene.h"

namespace durative {

ShownScene shownScene(StagedScene staged, const StagedScene* proposed, const Progress& progress) {
    ShownScene shown{act(std::move(staged), partOf(progress, 0, 0.7))};
    const Progress pulse = partOf(progress, 0.7, 0.7);
    for (std::size_t i = 0; i < shown.actors.size(); ++i) {
        ShownRun run = shownRun(shown.actors[i], {.name = shown.actors[i].name}, false, pulse);
        if (proposed)
            run.proposed = play(proposed->runs[i], pulse).makeTrace(pulse);
        shown.runSets.push_back(
            std::make_shared<const RunSet>(RunSet{{std::move(run)}, 0, shown.runs[i].script->events.size()}));
    }
    return shown;
}

std::vector<Fold> quietStretches(const ShownScene& scene) {
    std::vector<double> moments;
    for (const SpokenLine& spoken : scene.lines)
        moments.insert(moments.end(), {toSeconds(spoken.line.at), toSeconds(spoken.line.end())});
    for (const ActedRun& actor : scene.actors)
        for (const Trigger& trigger : actor.triggers)
            moments.push_back(toSeconds(trigger.at));
    return quietStretches(std::move(moments), toSeconds(scene.duration));
}

} // namespace durative
