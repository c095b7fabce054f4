#pragma once

#include "core/base/numbers.h"
#include "core/capi/world.h"

#include <fmt/format.h>

// Checks of the arguments that calls on a world share.

namespace durative {

template <class AnyWorld, class Work>
durative_status withWorld(AnyWorld* world, durative_error* error, Work&& work) {
    return guarded(error, [&] {
        required(world, "world");
        work();
    });
}

inline Slot livingSlot(const GameWorld& world, durative_instance instance) {
    if (!world.handles().holds(instance))
        throw ApiError(DURATIVE_BAD_HANDLE,
                       fmt::format("instance {:#x} was removed, or was never in this world", instance));
    return Handles::slotIn(instance);
}

template <class AnyWorld, class Work>
durative_status withInstance(AnyWorld* world, durative_instance instance, durative_error* error, Work&& work) {
    return withWorld(world, error, [&] { work(livingSlot(*world, instance)); });
}

inline const Network::Node& requiredDimension(const GameWorld& world, std::uint32_t dimension) {
    const auto& dimensions = world.loaded().network->dimensions;
    requireIndex(dimension, dimensions.size(), "dimension");
    return dimensions[dimension];
}

/// A level that was read as a float may lie a rounding outside the range, and can still be given back.
inline double levelInRange(const Network::Node& node, double level, const char* what) {
    if (level != static_cast<float>(node.min) && level != static_cast<float>(node.max))
        requireWithin(level, node.min, node.max, what);
    return std::clamp(level, node.min, node.max);
}

/// As a list of those present would give it back. Empty for null.
inline std::string_view objectOrNone(const char* text) {
    const std::string_view name = text ? text : "";
    if (name.find(',') != std::string_view::npos)
        throw ApiError(
            DURATIVE_BAD_ARGUMENT,
            fmt::format("the name {} has a comma, which separates the names of those present", inQuotes(name)));
    return trimmed(name);
}

/// The same, by its present name if it is a person who was renamed. Allocates nothing.
inline std::string_view personOrNone(const GameWorld& world, const char* text) {
    const std::string_view name = objectOrNone(text);
    for (const auto& [former, present] : world.loaded().character.formerNames.presentNames)
        if (former.first == "person" && former.second == name)
            return present;
    return name;
}

inline Trigger checkedTrigger(const GameWorld& world, const durative_impulse& impulse) {
    const auto& inputs = world.loaded().network->impulses;
    requireIndex(impulse.impulse, inputs.size(), "impulse");
    requireWithin(impulse.intensity, 0, 1, "intensity");
    const std::array valences{inputs[impulse.impulse].valence, 1, 0, -1};
    requireIndex(impulse.valence, valences.size(), "valence");
    return {.value = impulse.intensity, .valence = valences[impulse.valence], .index = impulse.impulse};
}

} // namespace durative
