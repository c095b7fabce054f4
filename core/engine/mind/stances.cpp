#include "core/engine/mind/stances.h"

#include "core/base/limits.h"

#include <fmt/format.h>

#include <utility>

namespace durative {

Note Stance::note(std::string_view verb, bool holds) const {
    return {
        NoteKind::Stance, name, object, holds ? 1.0 : 0.0,
        fmt::format("{} the stance {}{}", verb, inQuotes(name), object.empty() ? "" : " towards " + inQuotes(object))};
}

Stances::Stances(const Memory* memory, const Network& network) {
    if (memory)
        for (const Concern& concern : memory->concerns)
            if (!concern.stance.empty())
                _worries.push_back({&concern, {{{network.dimensionByName.at(concern.dimension)}}}});
}

/// With no others, it is about nothing in particular.
void Stances::Worry::include(const std::vector<std::string>& others) {
    for (const std::string& object : others.empty() ? std::vector<std::string>(1) : others)
        if (std::ranges::count(objects, object) == 0)
            objects.push_back(object);
    if (objects.size() > limits::objects)
        objects.erase(objects.begin(), objects.end() - limits::objects);
}

std::vector<Stance> Stances::taken() const {
    std::vector<Stance> stances;
    for (const Worry& worry : _worries)
        for (const std::string& object : worry.objects)
            if (worry.isHigh && std::ranges::count(stances, object, &Stance::object) == 0)
                stances.push_back({worry.concern->stance, object});
    return stances;
}

void Stances::feel(std::span<const Reception> received, const std::string& target,
                   const std::vector<std::string>& present) {
    for (Worry& worry : _worries)
        for (const Reception& reception : received)
            if (reception.push > 0 && reception.dimension == worry.level.terms.front().dimension)
                worry.include(target.empty() ? present : objectsIn(target));
}

void Stances::keepTo(const std::vector<std::string>& present) {
    for (Worry& worry : _worries)
        std::erase_if(worry.objects, [&present](const std::string& object) {
            return !object.empty() && !std::ranges::binary_search(present, object);
        });
}

void Stances::update(const State& state, const std::vector<std::string>& present, std::vector<Note>& notes) {
    for (Worry& worry : _worries) {
        const bool wasHigh = std::exchange(worry.isHigh, worry.level.reaches(worry.concern->above, state));
        if (wasHigh && !worry.isHigh)
            worry.objects.clear();
        else if (!wasHigh && worry.isHigh && worry.objects.empty())
            worry.include(present);
    }
    const std::vector<Stance> before = std::exchange(_announced, taken());
    for (const Stance& stance : before)
        if (std::ranges::count(_announced, stance) == 0)
            notes.push_back(stance.note("gives up", false));
    for (const Stance& stance : _announced)
        if (std::ranges::count(before, stance) == 0)
            notes.push_back(stance.note("takes", true));
}

void Stances::addTripwires(std::vector<Tripwire>& tripwires) const {
    for (const Worry& worry : _worries)
        tripwires.push_back({&worry.level, worry.concern->above, !worry.isHigh});
}

void Stances::continueFrom(const Stances& earlier, const FormerNames& names) {
    for (Worry& worry : _worries) {
        for (const Worry& old : earlier._worries) {
            if (names.present("dimension", old.concern->dimension) == worry.concern->dimension) {
                worry.isHigh = old.isHigh;
                worry.objects = old.objects;
                for (std::string& object : worry.objects)
                    object = names.present("person", object);
            }
        }
    }
}

} // namespace durative
