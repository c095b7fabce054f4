#pragma once

#include "core/arena/arena.h"
#include "core/arena/scene_file.h"
#include "core/arena/trials.h"

#include <stdexcept>

// Scenes with something changed, as the studio changes them.

namespace durative::test {

/// A built-in scene with only this one of its conditions.
inline ArenaScene conditionAlone(const std::string& sceneName, const std::string& condition) {
    ArenaScene scene = loadScene(sceneName);
    std::erase_if(scene.conditions, [&condition](const Condition& one) { return one.name != condition; });
    if (scene.conditions.empty())
        throw std::invalid_argument("no condition " + condition);
    return scene;
}

template <class Change>
ArenaScene withCharacters(ArenaScene scene, Change change) {
    for (Role& role : scene.roles) {
        Character character = *role.character;
        change(character);
        role.character = std::make_shared<const Character>(std::move(character));
    }
    return scene;
}

inline Arena firstRunOf(const ArenaScene& scene, std::uint64_t seed = 1) {
    return {std::make_shared<const ArenaScene>(scene), 0, seed};
}

inline Average firstFindingOf(const ArenaScene& scene, int runs) {
    return runTrials(std::make_shared<const ArenaScene>(scene), runs, 1).conditions.front();
}

/// Throws where nobody has that name.
inline const Thing& thingCalled(const Arena& arena, const std::string& name) {
    for (const Thing& thing : arena.world().things())
        if (thing.name == name)
            return thing;
    throw std::invalid_argument("nobody is called " + name);
}

/// False where the run ends first.
template <class Holds>
bool stepUntil(Arena& arena, Holds holds, ArenaLog* log = nullptr) {
    while (!holds() && !arena.isOver())
        arena.step(log);
    return holds();
}

} // namespace durative::test
