#include "core/base/workers.h"
#include "core/capi/world_checks.h"

#include <fmt/format.h>

#include <cstdlib>
#include <system_error>

namespace durative {
namespace {

constexpr std::uint32_t mostWorldThreads = 256;

void requireWatchedBounds(const GameWorld& world) {
    if (!world.watchesBounds())
        throw ApiError(DURATIVE_NOT_WATCHED, "bounds are not being checked; call durative_watch_bounds first");
}

template <class Item>
void lendArray(std::span<const Item> array, const Item** items, const char* what, std::size_t* count) {
    required(count, "count");
    required(items, what) = array.data();
    *count = array.size();
}

template <class Save>
void handOverSaved(void** bytes, std::size_t* size, Save save) {
    required(bytes, "bytes");
    required(size, "size");
    const std::string saved = save();
    *bytes = copyToFree(saved);
    *size = saved.size();
}

template <class Restore>
void takeSaved(const void* bytes, std::size_t size, Restore restore) {
    const std::string_view saved = requiredBytes(bytes, size);
    try {
        restore(saved);
    } catch (const std::system_error&) { // of a thread, not of the bytes
        throw;
    } catch (const std::runtime_error& failure) {
        throw ApiError(DURATIVE_BAD_STATE, failure.what());
    }
}

} // namespace
} // namespace durative

using namespace durative;

durative_status durative_world_create(const durative_character* character, durative_world** world,
                                      durative_error* error) {
    return withWorld(world, error, [&] { *world = new durative_world(required(character, "character")); });
}

void durative_world_destroy(durative_world* world) {
    delete world;
}

const durative_character* durative_world_character(const durative_world* world) {
    return world ? &world->character() : nullptr;
}

double durative_world_time(const durative_world* world) {
    return world ? toSeconds(world->engine().now()) : 0;
}

uint32_t durative_world_size(const durative_world* world) {
    return world ? world->engine().size() : 0;
}

size_t durative_world_bytes(const durative_world* world) {
    return world ? world->bytes() : 0;
}

durative_status durative_world_reserve(durative_world* world, uint32_t instances, durative_error* error) {
    return withWorld(world, error, [&] {
        requireWithin(instances, 0, Crowd::mostSlots, "instances");
        world->reserve(instances);
    });
}

durative_status durative_world_set_threads(durative_world* world, uint32_t threads, durative_error* error) {
    return withWorld(world, error, [&] {
        requireWithin(threads, 1, mostWorldThreads, "threads");
        world->setWorkers(threads > 1 ? std::make_shared<Workers>(threads - 1) : nullptr);
    });
}

durative_status durative_world_lend_threads(durative_world* world, durative_task_runner run, void* context,
                                            durative_error* error) {
    const auto lender = [run, context](std::size_t count, const Workers::Task& task) {
        const auto call = [](const void* work, std::uint32_t number) {
            (*static_cast<const Workers::Task*>(work))(number);
        };
        run(context, call, &task, static_cast<std::uint32_t>(count));
    };
    return withWorld(world, error, [&] { world->setWorkers(run ? std::make_shared<Workers>(lender) : nullptr); });
}

durative_status durative_world_reload(durative_world* world, const durative_character* character,
                                      durative_error* error) {
    return withWorld(world, error, [&] { world->reload(required(character, "character")); });
}

durative_status durative_advance(durative_world* world, double seconds, durative_error* error) {
    return withWorld(world, error, [&] {
        requireWithin(seconds, 0, toSeconds(world->engine().longestStep()), "seconds");
        world->advance(seconds);
    });
}

durative_status durative_spawn(durative_world* world, durative_instance* instance, durative_error* error) {
    return withWorld(world, error, [&] {
        durative_instance& result = required(instance, "instance");
        result = world->spawn();
    });
}

durative_status durative_remove(durative_world* world, durative_instance instance, durative_error* error) {
    return withInstance(world, instance, error, [&](Slot slot) { world->remove(slot); });
}

int durative_is_alive(const durative_world* world, durative_instance instance) {
    return world && world->handles().holds(instance);
}

durative_status durative_set_rest(durative_world* world, durative_instance instance, uint32_t dimension, double rest,
                                  durative_error* error) {
    return withInstance(world, instance, error, [&](Slot slot) {
        world->setRest(slot, dimension, levelInRange(requiredDimension(*world, dimension), rest, "rest"));
    });
}

durative_status durative_rest(const durative_world* world, durative_instance instance, uint32_t dimension, double* rest,
                              durative_error* error) {
    return withInstance(world, instance, error, [&](Slot slot) {
        requiredDimension(*world, dimension);
        required(rest, "rest") = world->engine().rest(slot, dimension);
    });
}

durative_status durative_set_level(durative_world* world, durative_instance instance, uint32_t dimension, double level,
                                   double over, durative_error* error) {
    return withInstance(world, instance, error, [&](Slot slot) {
        const double value = levelInRange(requiredDimension(*world, dimension), level, "level");
        requireWithin(over, 0, limits::magnitude, "over");
        world->apply(slot, {.value = value, .kind = EventKind::Set, .index = dimension, .over = over});
    });
}

durative_status durative_apply_preset(durative_world* world, durative_instance instance, uint32_t preset,
                                      durative_error* error) {
    return withInstance(world, instance, error, [&](Slot slot) {
        requireIndex(preset, world->loaded().presets.size(), "preset");
        for (const Trigger& set : world->loaded().presets[preset])
            world->apply(slot, set);
    });
}

durative_status durative_send(durative_world* world, durative_instance instance, uint32_t impulse, double intensity,
                              durative_error* error) {
    return withInstance(world, instance, error, [&](Slot slot) {
        world->apply(slot, checkedTrigger(*world, {.intensity = intensity, .impulse = impulse}));
    });
}

durative_status durative_send_all(durative_world* world, const durative_impulse* impulses, size_t count,
                                  durative_error* error) {
    return withWorld(world, error, [&] {
        requireArray(impulses, count, "impulses");
        for (std::size_t i = 0; i < count; ++i) {
            try {
                livingSlot(*world, impulses[i].instance);
                checkedTrigger(*world, impulses[i]);
            } catch (const ApiError& failure) {
                throw ApiError(failure.status, fmt::format("impulses[{}]: {}", i, failure.what()));
            }
        }
        const auto slotAt = [impulses](std::size_t i) { return Handles::slotIn(impulses[i].instance); };
        forEachExpected(world->engine(), count, slotAt,
                        [&](std::size_t i) { world->apply(slotAt(i), checkedTrigger(*world, impulses[i])); });
    });
}

durative_status durative_level(const durative_world* world, durative_instance instance, uint32_t dimension,
                               float* level, durative_error* error) {
    return withInstance(world, instance, error, [&](Slot slot) {
        requiredDimension(*world, dimension);
        required(level, "level") = world->level(slot, dimension);
    });
}

durative_status durative_instance_levels(const durative_world* world, durative_instance instance, float* levels,
                                         size_t capacity, durative_error* error) {
    return withInstance(world, instance, error, [&](Slot slot) {
        const std::size_t count = world->loaded().network->dimensions.size();
        requireArray(levels, capacity, "levels");
        if (capacity < count)
            throw ApiError(DURATIVE_BAD_ARGUMENT,
                           fmt::format("capacity is {}, and the character has {} dimensions", capacity, count));
        world->engine().levelsOf(slot, {levels, count});
    });
}

durative_status durative_read_all(const durative_world* world, const durative_instance* instances, size_t count,
                                  float* levels, size_t capacity, durative_error* error) {
    return withWorld(world, error, [&] {
        const std::size_t each = world->loaded().network->dimensions.size();
        requireArray(instances, count, "instances");
        requireArray(levels, capacity, "levels");
        if (each > 0 && capacity / each < count)
            throw ApiError(DURATIVE_BAD_ARGUMENT,
                           fmt::format("capacity is {}, for {} instances with {} dimensions", capacity, count, each));
        for (std::size_t i = 0; i < count; ++i)
            livingSlot(*world, instances[i]);
        const auto slotAt = [instances](std::size_t i) { return Handles::slotIn(instances[i]); };
        forEachExpected(world->engine(), count, slotAt, [&](std::size_t i) {
            world->engine().levelsOf(slotAt(i), {levels + i * each, each});
        });
    });
}

durative_status durative_dimension_levels(const durative_world* world, uint32_t dimension, const float** levels,
                                          size_t* count, durative_error* error) {
    return withWorld(world, error, [&] {
        requiredDimension(*world, dimension);
        lendArray(world->engine().levels(dimension), levels, "levels", count);
    });
}

durative_status durative_slot(const durative_world* world, durative_instance instance, uint32_t* slot,
                              durative_error* error) {
    return withInstance(world, instance, error, [&](Slot found) { required(slot, "slot") = found; });
}

durative_status durative_instances(const durative_world* world, const durative_instance** instances, size_t* count,
                                   durative_error* error) {
    return withWorld(world, error,
                     [&] { lendArray(std::span(world->handles().bySlot()), instances, "instances", count); });
}

durative_status durative_activations(const durative_world* world, const durative_activation** activations,
                                     size_t* count, durative_error* error) {
    return withWorld(world, error,
                     [&] { lendArray(std::span(world->activations()), activations, "activations", count); });
}

durative_status durative_watch_bounds(durative_world* world, int watch, durative_error* error) {
    return withWorld(world, error, [&] { world->watchBounds(watch != 0); });
}

durative_status durative_is_broken(const durative_world* world, durative_instance instance, uint32_t bound, int* broken,
                                   durative_error* error) {
    return withInstance(world, instance, error, [&](Slot slot) {
        requireIndex(bound, world->loaded().boundDimensions.size(), "bound");
        requireWatchedBounds(*world);
        required(broken, "broken") = world->engine().brokenLevel(slot, bound).has_value();
    });
}

durative_status durative_broken_bounds(const durative_world* world, durative_breach* breaches, size_t capacity,
                                       size_t* count, durative_error* error) {
    return withWorld(world, error, [&] {
        requireArray(breaches, capacity, "breaches");
        requireWatchedBounds(*world);
        std::size_t& found = required(count, "count") = 0;
        const auto& dimensions = world->loaded().boundDimensions;
        for (const durative_instance instance : world->handles().bySlot()) {
            const Slot slot = Handles::slotIn(instance);
            for (std::uint32_t bound = 0; instance != 0 && bound < dimensions.size(); ++bound) {
                const std::optional<float> level = world->engine().brokenLevel(slot, bound);
                if (!level)
                    continue;
                if (found < capacity)
                    breaches[found] = {instance, bound, *level};
                ++found;
            }
        }
    });
}

durative_status durative_world_save(const durative_world* world, void** bytes, size_t* size, durative_error* error) {
    return withWorld(world, error, [&] { handOverSaved(bytes, size, [&] { return world->save(); }); });
}

durative_status durative_world_restore(durative_world* world, const void* bytes, size_t size, durative_error* error) {
    return withWorld(world, error,
                     [&] { takeSaved(bytes, size, [&](std::string_view saved) { world->restore(saved); }); });
}

durative_status durative_instance_save(const durative_world* world, durative_instance instance, void** bytes,
                                       size_t* size, durative_error* error) {
    return withInstance(world, instance, error,
                        [&](Slot slot) { handOverSaved(bytes, size, [&] { return world->save(slot); }); });
}

durative_status durative_instance_restore(durative_world* world, durative_instance instance, const void* bytes,
                                          size_t size, durative_error* error) {
    return withInstance(world, instance, error, [&](Slot slot) {
        takeSaved(bytes, size, [&](std::string_view saved) { world->restore(slot, saved); });
    });
}

void durative_free(void* bytes) {
    std::free(bytes);
}
