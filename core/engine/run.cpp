#include "core/engine/run.h"

#include "core/base/limits.h"
#include "core/engine/mind/mind_log.h"
#include "core/engine/sim/state_changes.h"

#include <fmt/format.h>

namespace durative {
namespace {

std::vector<std::int32_t> orderOf(const Script& script, Micros duration) {
    std::vector<std::int32_t> order;
    for (std::int32_t i = 0; i < std::ssize(script.events); ++i)
        if (script.events[i].at <= duration)
            order.push_back(i);
    std::ranges::stable_sort(order, {}, [&script](std::int32_t i) { return script.events[i].at; });
    return order;
}

/// Fills in `lived` and `mind`.
void live(Run& run, Mind mind, const Progress& progress) {
    constexpr std::size_t stepsBetweenReports = 256;
    constexpr std::size_t mostMade = 2 * limits::events;
    const Script& written = *run.script;
    Script lived{.name = written.name,
                 .statedDuration = written.statedDuration.value_or(run.duration),
                 .expectations = written.expectations,
                 .lines = written.lines,
                 .poses = written.poses,
                 .origin = written.origin,
                 .path = written.path};
    MindLog log(run.script, mind, lived);
    log.order = orderOf(written, run.duration);
    MindPlayer player{std::move(mind), &written, log.order};
    std::size_t steps = 0;
    for (Happenings happened; player.stepTowards(run.duration, happened);) {
        log.keep(happened, player.mind, log.order.size() - player.coming.size(), lived);
        if (lived.events.size() > mostMade || log.notes.size() > mostMade)
            throw std::runtime_error(fmt::format("by {} s the mind has passed the limit of {} events or notes in "
                                                 "one run; shorten the run, or slow its drives",
                                                 toSeconds(player.mind.now()), mostMade));
        if (++steps % stepsBetweenReports == 0 && progress && run.duration > 0)
            progress(toSeconds(player.mind.now()) / toSeconds(run.duration));
    }
    run.lived = std::make_shared<const Script>(std::move(lived));
    run.mind = std::make_shared<const MindLog>(std::move(log));
}

/// Takes out of `lived` the lines whose states do not hold when they are due.
void dropUnsaidLines(Run& run) {
    Script lived = *run.lived;
    std::ranges::stable_sort(lived.lines, {}, &Line::at);
    Player player = run.player();
    std::vector<Line> said;
    for (Line& line : lived.lines) {
        player.playTo(line.at);
        if (isSaid(line, player.state))
            said.push_back(std::move(line));
    }
    lived.lines = std::move(said);
    run.lived = std::make_shared<const Script>(std::move(lived));
}

} // namespace

bool needsMind(const Character& character, const Script& script) {
    const Faculties& mind = character.mind;
    return mind.acts() || !mind.groups.empty() || !mind.plan.facts.empty() || !character.replies.empty() ||
           script.needsMind();
}

Trace Run::makeTrace(const Progress& progress) const {
    Trace trace(start, triggers, progress);
    trace.setFirstCauses(firstCauses);
    return trace;
}

Memories Run::memoriesAt(Micros time) const {
    return mind ? mind->playerAt(std::min(time, duration)).mind.memories() : memories;
}

RunSpec Run::sequel(Micros until) const {
    return {.character = character,
            .script = std::make_shared<const Script>(),
            .duration = until,
            .midway = std::make_shared<const Mind>(mind->playerAt(duration).mind)};
}

Mind firstMind(const RunSpec& spec, const std::shared_ptr<const Network>& network) {
    return spec.midway ? *spec.midway : Mind(*spec.character, network, spec.findPreset(), spec.memories);
}

Run play(RunSpec spec, const Progress& progress) {
    const std::shared_ptr<const Network> network =
        spec.variant || spec.midway ? spec.variant : compile(*spec.character);
    State start = spec.midway ? spec.midway->state() : State(network);
    Run run{std::move(spec), nullptr, std::move(start)};
    run.lived = run.script;
    if (run.midway || needsMind(*run.character, *run.script))
        live(run, firstMind(run, network), progress);
    run.triggers = schedule(run.start.network(), *run.lived, run.midway ? nullptr : run.findPreset(), run.duration);
    if (std::ranges::any_of(run.lived->lines, &Line::dependsOnState))
        dropUnsaidLines(run);
    return run;
}

} // namespace durative
