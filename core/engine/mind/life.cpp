#include "core/engine/mind/life.h"

#include "core/base/limits.h"

#include <fmt/format.h>

#include <stdexcept>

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

/// What holds in a mind that is in mid-run, as if it had just begun.
std::vector<Note> standingNotes(const Mind& mind) {
    std::vector<Note> notes;
    if (mind.faculties().focus) {
        const std::string mode(focusModeNames.at(static_cast<std::size_t>(mind.focus())));
        notes.push_back({NoteKind::Focus, mode, {}, mind.outwardness(), fmt::format("still in {} focus", mode)});
    }
    if (const Drive* drive = mind.pursued())
        notes.push_back({NoteKind::Pursuit, drive->name, {}, 0, "still pursues " + inQuotes(drive->name)});
    for (const std::string& object : mind.present())
        notes.push_back({NoteKind::Present, object, {}, 1, inQuotes(object) + " is still here"});
    for (const Stance& stance : mind.stances())
        notes.push_back({NoteKind::Stance, stance.name, stance.object, 1,
                         fmt::format("keeps the stance {}{}", inQuotes(stance.name),
                                     stance.object.empty() ? "" : " towards " + inQuotes(stance.object))});
    for (Note& note : notes)
        note.at = mind.now();
    return notes;
}

/// Fills in all but the cues of a life that has its written script and its duration.
void live(Life& life, Mind mind, const Progress& progress) {
    constexpr std::size_t leastSpacing = 256;
    constexpr std::size_t mostMade = 2 * limits::events;
    const Script& written = *life.written;
    const Micros duration = life.duration;
    Script lived{.name = written.name,
                 .statedDuration = written.statedDuration.value_or(duration),
                 .expectations = written.expectations,
                 .lines = written.lines,
                 .poses = written.poses,
                 .origin = written.origin};
    life.order = orderOf(written, duration);
    MindPlayer player{std::move(mind), &written, life.order};
    life.checkpoints.push_back({player.mind});
    if (player.mind.hasBegun()) {
        Happenings standing{.notes = standingNotes(player.mind)};
        keep(standing, player.mind, life, lived);
    }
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
}

} // namespace

bool MindPlayer::stepTowards(Micros time, Happenings& out) {
    const Event* next = coming.empty() ? nullptr : &script->events[coming.front()];
    if (mind.stepTowards(next ? std::min(next->at, time) : time, out))
        return true;
    if (!next || next->at > time)
        return false;
    mind.perceive(*next, out, coming.front());
    coming = coming.subspan(1);
    return true;
}

void MindPlayer::playTo(Micros time) {
    for (Happenings passed; stepTowards(time, passed);)
        passed.clear();
}

MindPlayer Life::playerAt(Micros time) const {
    const auto after =
        std::upper_bound(checkpoints.begin() + 1, checkpoints.end(), time,
                         [](Micros wanted, const Checkpoint& other) { return wanted < other.mind.now(); });
    MindPlayer player{(after - 1)->mind, written.get(), std::span(order).subspan((after - 1)->perceived)};
    player.playTo(time);
    return player;
}

std::vector<Spell> Life::spells(NoteKind kind) const {
    const bool isExclusive = kind == NoteKind::Focus || kind == NoteKind::Pursuit;
    std::vector<Spell> all;
    std::vector<std::size_t> open;
    for (const Note& note : notes) {
        if (note.kind != kind)
            continue;
        std::erase_if(open, [&](std::size_t i) {
            const bool ends = isExclusive || (all[i].subject == note.subject && all[i].object == note.object);
            if (ends)
                all[i].to = note.at;
            return ends;
        });
        if (isExclusive ? !note.subject.empty() : note.value > 0) {
            open.push_back(all.size());
            all.push_back({note.at, duration, note.subject, note.object});
        }
    }
    std::erase_if(all, [](const Spell& spell) { return spell.from == spell.to; });
    return all;
}

bool needsMind(const Character& character, const Script& script) {
    const Faculties& mind = character.mind;
    return mind.acts() || !mind.groups.empty() || !mind.plan.facts.empty() || script.needsMind();
}

Life liveThrough(const Character& character, const std::shared_ptr<const Network>& network,
                 std::shared_ptr<const Script> script, const Preset* preset, Micros duration, const Memories& memories,
                 const Progress& progress) {
    Life life{.script = script, .duration = duration, .memories = memories, .written = std::move(script)};
    if (needsMind(character, *life.written))
        live(life, Mind(character, network, preset, memories), progress);
    life.cues = schedule(*network, *life.script, preset, duration);
    return life;
}

Life liveThrough(const Character& character, const std::shared_ptr<const Network>& network, const Script& script,
                 const Preset* preset, Micros duration, const Memories& memories, const Progress& progress) {
    const std::shared_ptr<const Script> borrowed(std::shared_ptr<const Script>(), &script);
    return liveThrough(character, network, borrowed, preset, duration, memories, progress);
}

Life liveOn(Mind mind, std::shared_ptr<const Script> script, Micros duration, const Progress& progress) {
    Life life{.duration = duration, .written = std::move(script)};
    live(life, std::move(mind), progress);
    life.cues = schedule(life.checkpoints.front().mind.state().network(), *life.script, nullptr, duration);
    return life;
}

} // namespace durative
