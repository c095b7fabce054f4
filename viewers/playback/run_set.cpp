#include "viewers/playback/run_set.h"

#include "core/base/limits.h"
#include "core/model/conform.h"

#include <utility>

namespace durative {
namespace {

/// The presets that are played, and the place of the chosen one. A preset that sets nothing stands for none.
std::pair<std::vector<std::string>, std::size_t> presetsOf(const Lineup& lineup) {
    std::vector<std::string> names;
    std::optional<std::size_t> chosen;
    for (const Preset& preset : lineup.character->presets) {
        if (!lineup.comparesPresets || !lineup.companions.empty() || names.size() == Lineup::mostPresets)
            break;
        if (preset.name == lineup.preset || (lineup.preset.empty() && preset.sets.empty() && !chosen))
            chosen = names.size();
        names.push_back(preset.name);
    }
    if (!chosen)
        names.push_back(lineup.preset);
    return {names, chosen.value_or(names.size() - 1)};
}

} // namespace

bool RunSet::isOfTake(const Trigger& trigger, std::size_t run) const {
    const std::vector<Derivation>& derivations = runs[run].lived->derivations;
    const bool isLived = !derivations.empty() && trigger.event != Trigger::notScripted;
    return std::cmp_greater_equal(isLived ? derivations[trigger.event].source : trigger.event, firstTakeEvent);
}

Moment momentOf(std::shared_ptr<const RunSet> runSet, Micros time) {
    Moment moment{.runSet = std::move(runSet), .time = time};
    for (const ShownRun& run : moment.runSet->runs) {
        moment.levels.push_back(moment.states.emplace_back(run.trace.playerAt(time).state).levels());
        // Presets blink together, so that only their feelings differ. Other characters blink in their own time.
        const bool isOther = run.character != moment.runSet->character;
        moment.poses.push_back(
            run.poseAt(time, {.idleSeed = isOther ? static_cast<std::uint32_t>(moment.poses.size()) : 0}));
    }
    if (moment.runSet->character->mind.memory)
        moment.memories = moment.runSet->run().memoriesAt(time);
    return moment;
}

std::vector<Lineup::Entry> Lineup::entries() const {
    std::vector<Entry> all;
    for (const std::string& name : presetsOf(*this).first)
        all.push_back({companions.empty()        ? name
                       : character->name.empty() ? "this one"
                                                 : character->name,
                       {character, nullptr, name, memories}});
    for (const Companion& companion : companions)
        all.push_back({companion.name,
                       {std::make_shared<const Character>(conformedTo(*companion.character, *character)), nullptr,
                        preset, memories},
                       false});
    return all;
}

std::size_t Lineup::chosen() const {
    return presetsOf(*this).second;
}

ShownRun shownRun(ActedRun run, const Lineup::Entry& entry, bool isEndless, const Progress& progress) {
    run.name = entry.name;
    if (!entry.isOwn)
        return {std::move(run)};
    const Micros duration = run.duration;
    if (isEndless && !run.character->mind.acts())
        run.duration = toMicros(limits::magnitude);
    Verdict verdict = judge(run, progress);
    run.duration = duration;
    return {std::move(run), std::move(verdict)};
}

} // namespace durative
