#include "core/capi/mind_engine.h"

#include "core/base/limits.h"

#include <fmt/format.h>

namespace durative {
namespace {

/// `born` is the world's time at the mind's time 0.
void appendFired(const Happenings& happened, Slot slot, Micros born, std::vector<CrowdActivation>& fired) {
    for (const Activation& one : happened.fired)
        fired.push_back({born + one.at, slot, static_cast<std::uint32_t>(one.dimension), one.strength});
}

} // namespace

MindEngine::MindEngine(const LoadedCharacter& character)
    : _blank(character.character, character.network), _levels(character.network->dimensions.size()) {
    for (const Impulse& impulse : character.character.impulses)
        _impulseNames.push_back(impulse.name);
}

std::size_t MindEngine::bytes() const {
    // A mind's strings and small lists are not counted one by one.
    constexpr std::size_t perStimulusOrMemory = 170;
    std::size_t sum = sizeof(*this) + _capacity * (sizeof(std::unique_ptr<Mind>) + _levels.size() * sizeof(float));
    for (const auto& mind : _minds)
        if (mind)
            sum += sizeof(Mind) + _levels.size() * sizeof(Stimuli) + mind->size() * perStimulusOrMemory;
    for (const Watch& watch : _watches)
        sum += watch.bytes();
    return sum;
}

bool MindEngine::isBroken(Slot slot, std::size_t bound) const {
    return std::ranges::any_of(
        _watches, [&](const Watch& watch) { return watch.bound() == bound && watch.isBroken(slot, _now); });
}

Micros MindEngine::longestStep() const {
    double seconds = limits::magnitude;
    for (const Drive& drive : _blank.faculties().drives.drives)
        if (!drive.impulse.empty())
            seconds = std::min(seconds, drive.every * limits::events);
    return toMicros(seconds);
}

void MindEngine::reserve(std::size_t slots) {
    if (slots > Crowd::mostSlots)
        throw std::length_error(fmt::format("a world holds {} instances at the most", Crowd::mostSlots));
    if (slots <= _capacity)
        return;
    _minds.reserve(slots);
    for (std::vector<float>& levels : _levels)
        levels.resize(slots);
    for (Watch& watch : _watches)
        watch.reserve(slots);
    _capacity = slots;
}

void MindEngine::setThreads(std::size_t count) {
    _workers = count > 1 ? std::make_unique<Workers>(count - 1) : nullptr;
}

void MindEngine::watch(std::span<const Bound> bounds) {
    std::vector<Watch> watches = watchesOf(bounds, network());
    for (Watch& watch : watches)
        watch.reserve(_capacity);
    _watches = std::move(watches);
    for (Slot slot = 0; slot < slotCount(); ++slot)
        show(slot);
}

Slot MindEngine::spawn() {
    const Slot slot = _freeSlots.empty() ? static_cast<Slot>(slotCount()) : *_freeSlots.begin();
    auto mind = std::make_unique<Mind>(_blank);
    Happenings happened;
    mind->advanceTo(0, happened);
    _ownEvents = {};
    appendFired(happened, slot, _now, _ownEvents.fired);
    if (_freeSlots.erase(slot) > 0)
        adopt(slot, {std::move(mind)});
    else
        append({std::move(mind)});
    return slot;
}

void MindEngine::remove(Slot slot) {
    _freeSlots.insert(slot);
    adopt(slot, {});
}

void MindEngine::setRest(Slot slot, std::size_t dimension, double rest) {
    Happenings happened;
    _minds[slot]->setRest(dimension, rest, happened);
    show(slot);
}

std::span<const CrowdActivation> MindEngine::apply(Slot slot, const Trigger& trigger) {
    const std::string& name =
        trigger.kind == EventKind::Set ? network().dimensions[trigger.index].name : _impulseNames[trigger.index];
    return perceive(slot, {.kind = trigger.kind,
                           .name = name,
                           .value = trigger.value,
                           .valence = trigger.valence,
                           .over = trigger.over})
        .fired;
}

Perceived MindEngine::perceive(Slot slot, const Event& event) {
    Mind& mind = *_minds[slot];
    Happenings happened;
    mind.perceive(event, happened);
    show(slot);
    _fired.clear();
    appendFired(happened, slot, _now - mind.now(), _fired);
    return {_fired, std::ranges::count(happened.notes, NoteKind::Ignored, &Note::kind) == 0};
}

void MindEngine::advance(Micros elapsed) {
    constexpr std::size_t slotsPerTask = 64;
    std::vector<OwnEvents> byTask((slotCount() + slotsPerTask - 1) / slotsPerTask);
    _now += elapsed;
    const auto work = [&](std::size_t task) {
        for (std::size_t slot = task * slotsPerTask; slot < std::min((task + 1) * slotsPerTask, slotCount()); ++slot)
            if (_minds[slot])
                live(static_cast<Slot>(slot), elapsed, byTask[task]);
    };
    if (_workers)
        _workers->run(byTask.size(), std::cref(work));
    else
        for (std::size_t task = 0; task < byTask.size(); ++task)
            work(task);

    _ownEvents = {};
    for (const OwnEvents& some : byTask) {
        std::ranges::copy(some.fired, std::back_inserter(_ownEvents.fired));
        std::ranges::copy(some.jumps, std::back_inserter(_ownEvents.jumps));
    }
    std::ranges::stable_sort(_ownEvents.fired, {}, &CrowdActivation::at);
}

void MindEngine::live(Slot slot, Micros elapsed, OwnEvents& ownEvents) {
    Mind& mind = *_minds[slot];
    const Micros end = mind.now() + elapsed;
    const Micros born = _now - end;
    for (Happenings happened; mind.now() < end; happened.clear()) {
        // It stops a microsecond before each impulse of its own, so that what changes then is that impulse's jump.
        const Micros due = mind.nextImpulseTime();
        const bool isDue = due == mind.now() + 1;
        const std::vector<double> before = isDue ? mind.state().levels() : std::vector<double>();
        mind.stepTowards(isDue ? due : std::min(end, due - 1), happened);
        appendFired(happened, slot, born, ownEvents.fired);
        for (std::size_t i = 0; i < before.size() && end - due < restingFaceLag; ++i)
            ownEvents.jumps.push_back({born + due, slot, i, mind.state().level(i) - before[i]});
    }
    show(slot);
}

void MindEngine::append(Image image) {
    const auto slot = static_cast<Slot>(slotCount());
    if (slot == _capacity)
        reserve(std::max(_capacity + 1, std::min(2 * _capacity, Crowd::mostSlots)));
    if (!image.mind)
        _freeSlots.insert(slot);
    _minds.emplace_back();
    adopt(slot, std::move(image));
}

void MindEngine::adopt(Slot slot, Image image) {
    _minds[slot] = std::move(image.mind);
    for (Watch& watch : _watches) {
        watch.setDebt(slot, {});
        for (const MindDebt& mindDebt : image.mindDebts)
            if (mindDebt.dimension == network().dimensions[watch.dimension()].name && mindDebt.sign == watch.sign() &&
                mindDebt.limit == watch.limit())
                watch.setDebt(slot, Debt::fromBalance(-mindDebt.age, _now));
    }
    show(slot);
}

void MindEngine::show(Slot slot) {
    const State& state = (_minds[slot] ? *_minds[slot] : _blank).state();
    for (std::size_t dimension = 0; dimension < _levels.size(); ++dimension)
        _levels[dimension][slot] = static_cast<float>(state.level(dimension));
    for (Watch& watch : _watches)
        watch.check(slot, state.level(watch.dimension()), _now);
}

} // namespace durative
