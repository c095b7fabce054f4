#pragma once

#include "core/arena/arena.h"
#include "core/arena/design_file.h"
#include "core/arena/trials.h"

#include <stdexcept>

// Arenas with something changed, as the studio changes them.

namespace durative::test {

/// A built-in arena with only this one of its conditions.
inline ArenaDesign conditionAlone(const std::string& arenaName, const std::string& condition) {
    ArenaDesign design = loadArena(arenaName);
    std::erase_if(design.conditions, [&condition](const Condition& one) { return one.name != condition; });
    if (design.conditions.empty())
        throw std::invalid_argument("no condition " + condition);
    return design;
}

template <class Change>
ArenaDesign withCharacters(ArenaDesign design, Change change) {
    for (Role& role : design.roles) {
        Character character = *role.character;
        change(character);
        role.character = std::make_shared<const Character>(std::move(character));
    }
    return design;
}

inline Arena firstRunOf(const ArenaDesign& design, std::uint64_t seed = 1) {
    return {std::make_shared<const ArenaDesign>(design), 0, seed};
}

inline Average firstFindingOf(const ArenaDesign& design, int runs) {
    return runTrials(std::make_shared<const ArenaDesign>(design), runs, 1).conditions.front();
}

/// Throws where nobody has that name.
inline const Thing& thingCalled(const Arena& arena, std::string_view name) {
    for (const Thing& thing : arena.world().things())
        if (thing.name == name)
            return thing;
    throw std::invalid_argument("nobody is called " + std::string(name));
}

/// False where the run ends first.
template <class Holds>
bool stepUntil(Arena& arena, Holds holds, ArenaLog* log = nullptr) {
    while (!holds() && !arena.isOver())
        arena.step(log);
    return holds();
}

} // namespace durative::test
