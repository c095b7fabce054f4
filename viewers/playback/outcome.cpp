#include "viewers/playback/outcome.h"
#include "core/base/limits.h"
#include "core/model/conform.h"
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
        return request.script;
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

bool Outcome::isOfTake(const Cue& cue, std::size_t run) const {
    const std::vector<Derivation>& derivations = runs[run].life.script->derivations;
    const bool isLived = !derivations.empty() && cue.event != Cue::notScripted;
    return std::cmp_greater_equal(isLived ? derivations[cue.event].source : cue.event, firstTakeEvent);
}

std::shared_ptr<const Outcome> outcomeOf(const RunRequest& request, const Progress& progress) {
    const Character& character = *request.character;
    const std::shared_ptr<const Script> script = performedScript(request);
    auto outcome =
        std::make_shared<Outcome>(Outcome{.character = request.character,
                                          .firstTakeEvent = script->events.size() - request.take.events.size(),
                                          .duration = request.duration,
                                          .live = !request.script,
                                          .partial = request.start.has_value(),
                                          .chosen = request.chosen});
    const double share = 1.0 / static_cast<double>(request.presets.size() + request.companions.size());
    const auto run = [&](const Character& player, const std::string& preset, const std::string& name) {
        const double before = share * static_cast<double>(outcome->runs.size());
        const auto part = [&](double from, double to) {
            return partOf(progress, before + from * share, before + to * share);
        };
        const auto live = [&](const Character& one, const Progress& living) {
            if (request.start)
                return std::pair(request.start->mind.state(),
                                 liveOn(request.start->mind, script, request.duration, living));
            const auto network = compile(one);
            return std::pair(State(network), liveThrough(one, network, script, findNamed(one.presets, preset),
                                                         request.duration, request.memories, living));
        };
        auto [start, life] = live(player, part(0, 0.2));
        Trace trace(start, std::move(life.cues), part(0.2, 0.6));
        Animator animator = speakingAnimator(player, life.script);
        Outcome::Run& added =
            outcome->runs.emplace_back(Outcome::Run{name, std::move(life), std::move(trace), std::move(animator)});
        if (&player != &character)
            return;
        // A live performance has no end, and a level can leave its bounds long after the last press.
        if (const Terms terms = termsOf(start.network(), character.bounds, *script, preset); !terms.isEmpty())
            added.verdict = judge(
                {start, added.trace.cues()}, terms,
                outcome->live && !character.mind.acts() ? toMicros(limits::magnitude) : request.duration, part(0.6, 1));
        added.verdict.claims = judgeClaims(added.life, preset, part(1, 1));
        if (request.proposal) {
            auto [proposedStart, proposed] = live(*request.proposal, part(1, 1));
            added.proposed.emplace(std::move(proposedStart), std::move(proposed.cues), part(1, 1));
        }
    };
    for (const std::string& preset : request.presets)
        run(character, preset,
            request.companions.empty() ? preset
            : character.name.empty()   ? "this one"
                                       : character.name);
    for (const Companion& companion : request.companions)
        run(conformedTo(*companion.character, character), request.presets.front(), companion.name);
    outcome->script = outcome->life().script;
    return outcome;
}

} // namespace durative
