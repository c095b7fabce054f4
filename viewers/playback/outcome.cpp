#include "viewers/playback/outcome.h"
#include "core/model/conform.h"
#include "core/model/limits.h"
#include <utility>

namespace durative {
namespace {

template <class Item>
void append(std::vector<Item>& items, const std::vector<Item>& more) {
    items.insert(items.end(), more.begin(), more.end());
}

/// A take may lengthen the run, but what the script has after its own end still does not happen.
std::shared_ptr<const Script> performedScript(const RunRequest& request) {
    const Script& take = request.take;
    if (!request.script)
        return std::make_shared<const Script>(take);
    if (take.events.empty() && take.lines.empty() && take.poses.empty())
        return {request.character, request.script};
    Script performed = *request.script;
    const auto isLate = [end = performed.duration()](const auto& timed) { return timed.at > end; };
    std::erase_if(performed.events, isLate);
    std::erase_if(performed.lines, isLate);
    std::erase_if(performed.poses, isLate);
    append(performed.events, take.events);
    append(performed.lines, take.lines);
    append(performed.poses, take.poses);
    performed.statedDuration = request.duration;
    return std::make_shared<const Script>(std::move(performed));
}

} // namespace

std::shared_ptr<const Outcome> outcomeOf(const RunRequest& request, const Progress& progress) {
    const Character& character = *request.character;
    const std::shared_ptr<const Script> script = performedScript(request);
    auto outcome = std::make_shared<Outcome>(Outcome{.character = request.character,
                                                     .script = script,
                                                     .firstTakeEvent = script->events.size() - request.take.events.size(),
                                                     .duration = request.duration,
                                                     .live = !request.script,
                                                     .chosen = request.chosen});
    const double share = 1.0 / static_cast<double>(request.presets.size() + request.companions.size());
    const auto run = [&](const Character& player, const std::string& preset, const std::string& name) {
        const State start = request.start ? *request.start : State(compile(player));
        std::vector<Cue> cues = schedule(start.network(), *script,
                                         request.start ? nullptr : findNamed(player.presets, preset), request.duration);
        const double before = share * static_cast<double>(outcome->runs.size());
        const auto part = [&](double from, double to) {
            return partOf(progress, before + from * share, before + to * share);
        };
        Outcome::Run& added = outcome->runs.emplace_back(
            Outcome::Run{name, Trace(start, cues, part(0, 0.5)), speakingAnimator(player, script)});
        if (&player != &character)
            return;
        // A live performance has no end, and a level can leave its bounds long after the last press.
        if (const Terms terms = termsOf(start.network(), character.bounds, *script, preset); !terms.isEmpty())
            added.verdict = judge({start, cues}, terms,
                                  outcome->live ? toMicros(limits::magnitude) : request.duration, part(0.5, 1));
        if (request.proposal)
            added.proposed.emplace(compile(*request.proposal), std::move(cues), part(1, 1));
    };
    for (const std::string& preset : request.presets)
        run(character, preset,
            request.companions.empty() ? preset
            : character.name.empty()   ? "this one"
                                       : character.name);
    for (const Companion& companion : request.companions)
        run(conformedTo(*companion.character, character), request.presets.front(), companion.name);
    return outcome;
}

} // namespace durative
