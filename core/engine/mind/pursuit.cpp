#include "core/engine/mind/pursuit.h"

#include <fmt/format.h>

namespace durative {

Pursuit::Pursuit(std::span<const Drive> drives, const Network& network) : _drives(drives) {
    for (const Drive& drive : drives) {
        Need& need = _needs.emplace_back();
        if (drive.dimension.empty())
            continue; // an empty gauge always reaches its start of 0
        const std::size_t dimension = network.dimensionByName.at(drive.dimension);
        const double sign = drive.start > drive.stop ? 1 : -1;
        need = {{{{dimension, sign}}}, {{{dimension, -sign}}}, sign * drive.start, -sign * drive.stop};
    }
}

void Pursuit::update(const State& state, std::vector<Note>& notes) {
    int chosen = none;
    for (int i = 0; i < std::ssize(_needs); ++i) {
        Need& need = _needs[i];
        const bool holds = need.isActive && _drives[i].latch != Latch::None && state.now() > 0 &&
                           !need.satiety.reaches(need.stop, state);
        need.isActive = holds || need.urge.reaches(need.start, state);
        if (need.isActive && (chosen == none || _drives[i].priority > _drives[chosen].priority))
            chosen = i;
    }
    if (chosen == _pursued)
        return;
    _pursued = chosen;
    setToWork(state.now());
    Note note{.kind = NoteKind::Pursuit, .words = "pursues nothing"};
    if (const Drive* drive = pursued()) {
        note.subject = drive->name;
        note.words = "pursues " + inQuotes(drive->name);
        if (!drive->dimension.empty())
            note.words += fmt::format(", with {} at {:.2f}", drive->dimension,
                                      state.level(_needs[chosen].urge.terms.front().dimension));
    }
    notes.push_back(std::move(note));
}

void Pursuit::interrupt(const State& state, std::vector<Note>& notes) {
    const Drive* drive = pursued();
    if (!drive)
        return;
    Need& need = _needs[_pursued];
    if (drive->latch == Latch::Flexible)
        need.isActive = need.urge.reaches(need.start, state);
    setToWork(state.now());
    notes.push_back({NoteKind::Interrupted,
                     drive->name,
                     {},
                     need.isActive ? 1.0 : 0.0,
                     fmt::format("{} is interrupted; {}", inQuotes(drive->name),
                                 need.isActive ? "it goes back to it" : "the need is no longer worth going back for")});
}

LivedEvent Pursuit::takeImpulse() {
    const Drive& drive = _drives[_pursued];
    LivedEvent due{
        {.at = _nextImpulse, .name = drive.impulse, .cause = drive.name, .origin = drive.origin},
        {.faculty = Faculty::Drives, .goal = drive.name, .reason = "it is pursuing " + inQuotes(drive.name)}};
    _nextImpulse += toMicros(drive.every);
    return due;
}

void Pursuit::addTripwires(std::vector<Tripwire>& tripwires) const {
    for (std::size_t i = 0; i < _needs.size(); ++i) {
        const Need& need = _needs[i];
        if (need.urge.terms.empty())
            continue;
        if (need.isActive && _drives[i].latch != Latch::None)
            tripwires.push_back({&need.satiety, need.stop, true});
        else
            tripwires.push_back({&need.urge, need.start, !need.isActive});
    }
}

void Pursuit::continueFrom(const Pursuit& earlier, const FormerNames& names, Micros now) {
    for (int i = 0; i < std::ssize(_drives); ++i) {
        const auto old = std::ranges::find(earlier._drives, _drives[i].name,
                                           [&names](const Drive& drive) { return names.present("drive", drive.name); });
        if (old == earlier._drives.end())
            continue;
        _needs[i].isActive = earlier._needs[old - earlier._drives.begin()].isActive;
        if (&*old == earlier.pursued())
            _pursued = i;
    }
    setToWork(now);
    if (_nextImpulse != never)
        _nextImpulse = std::min(_nextImpulse, earlier._nextImpulse);
}

bool Pursuit::isConsistent(Micros now) const {
    return _pursued >= none && _pursued < std::ssize(_drives) && _nextImpulse > now &&
           (_nextImpulse == never || (pursued() && !pursued()->impulse.empty()));
}

void Pursuit::setToWork(Micros now) {
    const Drive* drive = pursued();
    _nextImpulse = drive && !drive->impulse.empty() ? now + toMicros(drive->delay) + toMicros(drive->every) : never;
}

} // namespace durative
