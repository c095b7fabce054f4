#include "core/capi/mind_engine.h"

#include "core/base/limits.h"

#include <fmt/format.h>

namespace durative {
namespace {

/// `born` is the world's time at the mind's time 0.
void appendFired(const Happenings& happened, const Mind& mind, Slot slot, Micros born,
                 std::vector<CrowdActivation>& fired) {
    for (const Activation& one : happened.fired)
        fired.push_back({born + one.at, slot, static_cast<std::uint32_t>(one.dimension), one.strength,
                         one.target == nobody ? 0 : mind.state().company().members()[one.target].key});
}

} // namespace

MindEngine::MindEngine(const LoadedCharacter& character)
    : _blank(character.character, character.network), _arrays(character.network->dimensions.size()) {
    for (const Impulse& impulse : character.character.impulses)
        _impulseNames.push_back(impulse.name);
}

std::size_t MindEngine::bytes() const {
    // A mind's strings and small lists are not counted one by one.
    constexpr std::size_t perStimulusOrMemory = 170;
    std::size_t sum = sizeof(*this) + _capacity * (sizeof(std::unique_ptr<Mind>) + _arrays.size() * sizeof(float));
    for (const auto& mind : _minds)
        if (mind)
            sum += sizeof(Mind) + network().nodeCount() * sizeof(Stimuli) + mind->size() * perStimulusOrMemory;
    for (const auto& debts : _debts)
        sum += perStimulusOrMemory * (1 + debts.size());
    return sum;
}

std::span<const float> MindEngine::levels(std::size_t dimension) const {
    const std::scoped_lock lock(*_showing);
    LevelArray& array = _arrays[dimension];
    for (Slot slot = 0; !array.isUpToDate && slot < slotCount(); ++slot)
        array.levels[slot] = level(slot, dimension);
    array.isUpToDate = array.isRead = true;
    return {array.levels.data(), slotCount()};
}

void MindEngine::levelsOf(Slot slot, std::span<float> levels) const {
    for (std::size_t dimension = 0; dimension < levels.size(); ++dimension)
        levels[dimension] = level(slot, dimension);
}

float MindEngine::levelTowards(Slot slot, std::size_t dimension, NameKey target) const {
    const State& state = _minds[slot]->state();
    return static_cast<float>(state.levelTowards(dimension, state.targetOf(target)));
}

std::optional<std::size_t> MindEngine::stateTowards(Slot slot, NameKey target) const {
    const State& state = _minds[slot]->state();
    return state.stateTowards(state.targetOf(target));
}

std::optional<float> MindEngine::brokenLevel(Slot slot, std::size_t bound) const {
    for (const auto& [key, debt] : _debts[slot])
        if (const Watch& watch = _watches[key.first]; watch.bound() == bound && watch.isBroken(debt, _now))
            return levelTowards(slot, watch.dimension(), key.second);
    return std::nullopt;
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
    for (LevelArray& array : _arrays)
        array.levels.resize(slots);
    _debts.resize(slots);
    _capacity = slots;
}

void MindEngine::watch(std::span<const Bound> bounds) {
    _watches = watchesOf(bounds, network());
    for (Slot slot = 0; slot < slotCount(); ++slot) {
        _debts[slot].clear();
        show(slot);
    }
}

Slot MindEngine::spawn() {
    const Slot slot = _freeSlots.empty() ? static_cast<Slot>(slotCount()) : *_freeSlots.begin();
    auto mind = std::make_unique<Mind>(_blank);
    Happenings happened;
    mind->advanceTo(0, happened);
    _ownEvents = {};
    appendFired(happened, *mind, slot, _now, _ownEvents.fired);
    if (_freeSlots.erase(slot) > 0)
        place(slot, {std::move(mind)});
    else
        append({std::move(mind)});
    return slot;
}

void MindEngine::remove(Slot slot) {
    _freeSlots.insert(slot);
    place(slot, {});
}

void MindEngine::setRest(Slot slot, std::size_t dimension, double rest) {
    Happenings happened;
    _minds[slot]->setRest(dimension, rest, happened);
    show(slot);
}

std::span<const CrowdActivation> MindEngine::apply(Slot slot, const Trigger& trigger) {
    if (trigger.isOfPreset) {
        Happenings happened;
        _minds[slot]->applyPreset(trigger, happened);
        show(slot);
        return {};
    }
    const std::string& name =
        trigger.kind == EventKind::Set ? network().dimensions[trigger.index].name : _impulseNames[trigger.index];
    return perceive(slot, {.kind = trigger.kind,
                           .held = trigger.held,
                           .name = name,
                           .value = trigger.value,
                           .valence = trigger.valence,
                           .cause = trigger.source ? trigger.source->cause : "",
                           .target = trigger.source ? trigger.source->target : "",
                           .over = trigger.over})
        .fired;
}

Perceived MindEngine::perceive(Slot slot, const Event& event) {
    Mind& mind = *_minds[slot];
    Happenings happened;
    mind.perceive(event, happened);
    show(slot);
    _fired.clear();
    appendFired(happened, mind, slot, _now - mind.now(), _fired);
    _lived = std::move(happened.events);
    return {_fired, std::ranges::count(happened.notes, NoteKind::Ignored, &Note::kind) == 0};
}

void MindEngine::advance(Micros elapsed) {
    constexpr std::size_t slotsPerTask = 64;
    std::vector<OwnEvents>& byTask = _ownEventsByTask;
    byTask.resize((slotCount() + slotsPerTask - 1) / slotsPerTask);
    for (LevelArray& array : _arrays)
        array.isUpToDate = std::exchange(array.isRead, false);
    _now += elapsed;
    const auto work = [&](std::size_t task) {
        byTask[task].clear();
        for (std::size_t slot = task * slotsPerTask; slot < std::min((task + 1) * slotsPerTask, slotCount()); ++slot)
            if (_minds[slot])
                live(static_cast<Slot>(slot), elapsed, byTask[task]);
    };
    if (_workers)
        _workers->run(byTask.size(), std::cref(work));
    else
        for (std::size_t task = 0; task < byTask.size(); ++task)
            work(task);

    _ownEvents.clear();
    for (OwnEvents& some : byTask) {
        std::ranges::move(some.lived, std::back_inserter(_ownEvents.lived));
        std::ranges::copy(some.fired, std::back_inserter(_ownEvents.fired));
        std::ranges::copy(some.jumps, std::back_inserter(_ownEvents.jumps));
    }
    std::ranges::stable_sort(_ownEvents.fired, {}, &CrowdActivation::at);
}

void MindEngine::live(Slot slot, Micros elapsed, OwnEvents& ownEvents) {
    Mind& mind = *_minds[slot];
    const Micros end = mind.now() + elapsed;
    const Micros born = _now - end;
    if (mind.coastTo(end))
        return show(slot);
    for (Happenings happened; mind.now() < end; happened.clear()) {
        // It stops a microsecond before each impulse of its own, so that what changes then is that impulse's jump.
        const Micros due = mind.nextImpulseTime();
        const bool isDue = due == mind.now() + 1;
        const std::vector<double> before = isDue ? mind.state().levels() : std::vector<double>();
        mind.stepTowards(isDue ? due : std::min(end, due - 1), happened);
        appendFired(happened, mind, slot, born, ownEvents.fired);
        for (LivedEvent& one : happened.events)
            ownEvents.lived.emplace_back(slot, std::move(one));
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
    place(slot, std::move(image));
}

void MindEngine::adopt(Slot slot, const State& state) {
    auto mind = std::make_unique<Mind>(_blank);
    mind->continueFrom(state);
    place(slot, {std::move(mind)});
}

void MindEngine::place(Slot slot, Image image) {
    _minds[slot] = std::move(image.mind);
    _debts[slot].clear();
    const FormerNames& names = network().formerNames;
    for (const MindDebt& saved : image.mindDebts) {
        const auto number = network().findNode(names.present("group", names.present("dimension", saved.dimension)));
        for (std::size_t i = 0; i < _watches.size(); ++i)
            if (number == _watches[i].dimension() && saved.sign == _watches[i].sign() &&
                saved.limit == _watches[i].limit())
                _debts[slot][{i, nameKey(names.present("person", saved.target))}] = Debt::fromBalance(-saved.age, _now);
    }
    show(slot);
}

void MindEngine::show(Slot slot) {
    for (std::size_t dimension = 0; dimension < _arrays.size(); ++dimension)
        if (_arrays[dimension].isUpToDate)
            _arrays[dimension].levels[slot] = level(slot, dimension);
    if (!_watches.empty())
        checkBounds(slot);
}

void MindEngine::checkBounds(Slot slot) {
    const State& state = (_minds[slot] ? *_minds[slot] : _blank).state();
    // The debts of those who are no longer known are left behind.
    auto before = std::exchange(_debts[slot], {});
    for (std::size_t i = 0; i < _watches.size(); ++i) {
        const std::size_t number = _watches[i].dimension();
        const std::size_t targets = network().nodeOf(number).isDirected ? state.company().size() : 1;
        for (Target target = 0; std::cmp_less(target, targets); ++target) {
            const LevelId level = network().levelOf(number, target);
            const std::pair key(i, nameKey(state.targetName(level)));
            if (!_watches[i].isAbout(key.second))
                continue;
            _debts[slot].insert(before.extract(key));
            _watches[i].check(_debts[slot][key], state.level(level), _now);
        }
    }
}

} // namespace durative
