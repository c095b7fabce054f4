#include "core/engine/mind/mind_log.h"

#include <fmt/format.h>

#include <stdexcept>

namespace durative {
namespace {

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
        notes.push_back(stance.note("keeps", true));
    for (Note& note : notes)
        note.at = mind.now();
    return notes;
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

MindLog::MindLog(std::shared_ptr<const Script> script, const Mind& first, Script& lived)
    : written(std::move(script)), _checkpoints{{first}} {
    if (first.hasBegun()) {
        Happenings standing{.notes = standingNotes(first)};
        keep(standing, first, 0, lived);
    }
}

void MindLog::keep(Happenings& happened, const Mind& mind, std::size_t perceived, Script& lived) {
    const Plan& plan = mind.faculties().plan;
    if ((plans.empty() && !(plan.facts.empty() && plan.steps.empty())) ||
        std::ranges::count(happened.notes, NoteKind::Plan, &Note::kind) > 0)
        plans.push_back({mind.now(), mind.plan()});
    std::ranges::move(std::exchange(happened.said, {}), std::back_inserter(lived.lines));
    if (happened.events.empty() && happened.notes.empty())
        return;
    for (LivedEvent& one : happened.events) {
        lived.events.push_back(std::move(one.event));
        lived.derivations.push_back(std::move(one.derivation));
    }
    if (std::ranges::count(happened.notes, NoteKind::Focus, &Note::kind) > 0) {
        if (!lived.focus.empty() && lived.focus.back().at == mind.now())
            lived.focus.pop_back();
        lived.focus.push_back({mind.now(), mind.focus()});
    }
    std::ranges::move(happened.notes, std::back_inserter(notes));
    std::ranges::move(happened.heard, std::back_inserter(heard));
    happened.clear();
    // Large minds are kept less often, so that checkpoints take memory in proportion to the events.
    if (--_stepsToCheckpoint == 0) {
        _checkpoints.push_back({mind, perceived});
        _stepsToCheckpoint = leastSpacing + 4 * mind.size();
    }
}

MindPlayer MindLog::playerAt(Micros time) const {
    const auto after = std::ranges::upper_bound(_checkpoints.begin() + 1, _checkpoints.end(), time, {},
                                                [](const Checkpoint& one) { return one.mind.now(); });
    MindPlayer player{(after - 1)->mind, written.get(), std::span(order).subspan((after - 1)->perceived)};
    player.playTo(time);
    return player;
}

std::vector<Spell> MindLog::spells(NoteKind kind, Micros end) const {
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
            all.push_back({note.at, end, note.subject, note.object});
        }
    }
    std::erase_if(all, [](const Spell& spell) { return spell.from == spell.to; });
    return all;
}

} // namespace durative
