#pragma once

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

inline Trigger checkedTrigger(const GameWorld& world, const durative_impulse& impulse) {
    const auto& inputs = world.loaded().network->impulses;
    requireIndex(impulse.impulse, inputs.size(), "impulse");
    requireWithin(impulse.intensity, 0, 1, "intensity");
    const std::array valences{inputs[impulse.impulse].valence, 1, 0, -1};
    requireIndex(impulse.valence, valences.size(), "valence");
    return {.value = impulse.intensity, .valence = valences[impulse.valence], .index = impulse.impulse};
}

} // namespace durative
