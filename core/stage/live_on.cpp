#include "core/model/limits.h"
#include "core/stage/recent_past.h"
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

/// Moves what happened in one step into the life, and into the script that it is making.
void keep(Happenings& happened, const Mind& mind, Life& life, Script& lived) {
    for (LivedEvent& one : happened.events) {
        lived.events.push_back(std::move(one.event));
        lived.derivations.push_back(std::move(one.derivation));
    }
    const Plan& plan = mind.faculties().plan;
    if ((life.plans.empty() && !(plan.facts.empty() && plan.steps.empty())) ||
        std::ranges::count(happened.notes, NoteKind::Plan, &Note::kind) > 0)
        life.plans.push_back({mind.now(), mind.plan()});
    if (std::ranges::count(happened.notes, NoteKind::Focus, &Note::kind) > 0) {
        if (!lived.focus.empty() && lived.focus.back().at == mind.now())
            lived.focus.pop_back();
        lived.focus.push_back({mind.now(), mind.focus()});
    }
    std::ranges::move(happened.notes, std::back_inserter(life.notes));
    std::ranges::move(happened.heard, std::back_inserter(life.heard));
    happened.clear();
}

} // namespace
Life liveOn(Mind mind, std::shared_ptr<const Script> script, Micros duration, const Progress& progress) {
    constexpr std::size_t leastSpacing = 256;
    constexpr std::size_t mostMade = 2 * limits::events;
    Life life{.duration = duration, .written = std::move(script)};
    const Script& written = *life.written;
    Script lived{.name = written.name,
                 .statedDuration = written.statedDuration.value_or(duration),
                 .expectations = written.expectations,
                 .lines = written.lines,
                 .poses = written.poses,
                 .origin = written.origin};
    life.order = orderOf(written, duration);
    MindPlayer player{std::move(mind), &written, life.order};
    life.checkpoints.push_back({player.mind});
    std::size_t steps = 0;
    std::size_t spacing = leastSpacing;
    for (Happenings happened; player.stepTowards(duration, happened);) {
        keep(happened, player.mind, life, lived);
        if (lived.events.size() > mostMade || life.notes.size() > mostMade)
            throw std::runtime_error(fmt::format("by {} s the mind has passed the limit of {} events or notes in "
                                                 "one run; shorten the run, or slow its drives",
                                                 toSeconds(player.mind.now()), mostMade));
        if (++steps % leastSpacing == 0 && progress && duration > 0)
            progress(toSeconds(player.mind.now()) / toSeconds(duration));
        // Large minds are kept less often, so that checkpoints take memory in proportion to the events.
        if (--spacing == 0) {
            life.checkpoints.push_back({player.mind, life.order.size() - player.coming.size()});
            spacing = leastSpacing + 4 * player.mind.size();
        }
    }
    life.memories = player.mind.memories();
    life.script = std::make_shared<const Script>(std::move(lived));
    life.cues = schedule(player.mind.state().network(), *life.script, nullptr, duration);
    return life;
}

} // namespace durative
