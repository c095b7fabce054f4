// The part of a crowd that knows people, wearies and holds.
#include "core/engine/crowd/parts.h"

namespace durative {

Relations& Crowd::Parts::relationsOf(Slot slot) {
    if (slot >= relations.size())
        growTo(relations, own.capacity);
    return relations[slot];
}

const Relations& Crowd::Parts::relationsOf(Slot slot) const {
    static const Relations none;
    return slot < relations.size() ? relations[slot] : none;
}

void Crowd::Parts::settleIn(Slot slot) {
    if (network->directed.empty())
        return;
    relationsOf(slot).company = Company(*network);
    for (Target target = 0; target < std::ssize(network->people); ++target)
        seat(slot, target);
}

void Crowd::Parts::clearRelations(Slot slot) {
    if (slot < faced.size()) {
        faced[slot] = noSlot;
        for (const std::size_t dimension : network->directed)
            own.columns[dimension].mirror(slot, facedLevel(slot, dimension));
    }
    if (slot >= relations.size())
        return;
    for (const Slot person : relations[slot].slots)
        people.giveBack(person, now);
    relations[slot] = {};
}

void Crowd::Parts::seat(Slot slot, Target target) {
    std::vector<Slot>& slots = relationsOf(slot).slots;
    if (target == std::ssize(slots))
        slots.push_back(people.take(now));
    const Slot person = slots[target];
    for (Column& column : people.columns)
        column.reset(person);
    for (const std::size_t dimension : network->directed)
        people.columnOf(dimension).setRest(person,
                                           network->restTowards(dimension, target, own.columns[dimension].rest(slot)));
    people.adoptChecks(person, {}, {}, now);
}

void Crowd::Parts::mirror(Slot slot) {
    if (network->directed.empty())
        return;
    const Relations& its = relationsOf(slot);
    faced[slot] = its.company.facing() == nobody ? noSlot : its.slots[its.company.facing()];
    for (const std::size_t dimension : network->directed)
        if (own.columns[dimension].isShown())
            own.columns[dimension].mirror(slot, facedLevel(slot, dimension));
}

float Crowd::Parts::facedLevel(Slot slot, std::size_t dimension) const {
    return faced[slot] == noSlot ? static_cast<float>(own.columns[dimension].rest(slot))
                                 : people.columnOf(dimension).levels()[faced[slot]];
}

void Crowd::Parts::show(std::size_t dimension) {
    Column& column = own.columns[dimension];
    if (column.isShown())
        return;
    column.show(own.kernels);
    if (own.keeps[dimension])
        return;
    people.shown(dimension);
    for (Slot slot = 0, count = static_cast<Slot>(own.slotCount()); slot < count; ++slot)
        column.mirror(slot, facedLevel(slot, dimension));
}

double Crowd::Parts::levelTowards(Slot slot, std::size_t dimension, Target target) const {
    return target == nobody || own.keeps[dimension] ? own.columns[dimension].level(slot)
                                                    : people.columnOf(dimension).level(relations[slot].slots[target]);
}

void Crowd::Parts::apply(Slot slot, const Trigger& trigger) {
    Relations& its = relationsOf(slot);
    if (its.habits.repeats(trigger, *network))
        return;
    if (!network->directed.empty() && trigger.targetKey() != 0 && its.company.find(trigger.targetKey()) == nobody) {
        // First, so that running out of memory leaves nobody known without a slot.
        people.makeRoom();
        its.slots.reserve(std::bit_ceil(its.slots.size() + 1));
    }
    const auto [target, isNew] = its.company.meet(trigger, *network);
    if (isNew)
        seat(slot, target);

    if (trigger.kind == EventKind::Release) {
        release(slot, its.habits.release(trigger, *network));
    } else if (trigger.kind == EventKind::Impulse) {
        feel(slot, trigger, target);
    } else if (own.keeps[trigger.index]) {
        own.columns[trigger.index].set(slot, trigger.value, trigger.over);
    } else {
        for (const Slot person : target == nobody ? std::span(its.slots) : std::span(its.slots).subspan(target, 1)) {
            people.columnOf(trigger.index).set(person, trigger.value, trigger.over);
            people.check(person, now, trigger.isOfPreset);
        }
    }
    mirror(slot);
}

void Crowd::Parts::feel(Slot slot, const Trigger& trigger, Target target) {
    if (trigger.value <= 0)
        return;
    Relations& its = relations[slot];
    const Habits::Taken taken = its.habits.take(trigger, *network, now);
    release(slot, taken.ended);
    if (taken.intensity <= 0)
        return;

    arrivals.clear();
    addArrivals(
        *network, trigger, taken.intensity, target, its.slots.size(),
        [&](std::size_t dimension, Target towards) { return levelTowards(slot, dimension, towards); }, arrivals);
    forEachLevel(arrivals, [&](std::span<const Arrival> arriving) {
        const Arrival& first = arriving.front();
        const bool isOwn = first.target == nobody;
        Column& column = (isOwn ? own : people).columnOf(first.dimension);
        if (double strength = 0; column.receive(isOwn ? slot : its.slots[first.target], arriving, strength, taken.hold))
            fired.push_back({now, slot, static_cast<std::uint32_t>(first.dimension), strength,
                             isOwn ? 0 : its.company.members()[first.target].key});
    });
    for (const Arrival& arrival : arrivals)
        if (arrival.target != nobody)
            people.check(its.slots[arrival.target], now);
}

void Crowd::Parts::release(Slot slot, HoldId hold) {
    if (hold == 0)
        return;
    for (Column& column : own.columns)
        column.release(slot, hold);
    for (const Slot person : relations[slot].slots)
        for (Column& column : people.columns)
            column.release(person, hold);
}

} // namespace durative
