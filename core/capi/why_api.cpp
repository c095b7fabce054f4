// What an instance feels and why, and what it was told.
#include "core/capi/named_parts.h"
#include "core/capi/world_checks.h"
#include "core/engine/sim/portrayal.h"

namespace durative {
namespace {

static_assert(4 * CauseBook::causeLetters < std::ssize(durative_cause().name));

std::size_t requiredNode(const Network& network, const char* name) {
    if (const std::optional<std::size_t> number = numberNow(&required(name, "name"), network))
        return *number;
    std::vector<std::string_view> names;
    names.reserve(network.nodeCount());
    for (std::size_t number = 0; number < network.nodeCount(); ++number)
        names.emplace_back(network.nodeOf(number).name);
    throw ApiError(DURATIVE_NOT_FOUND, fmt::format("unknown dimension {}{}", inQuotes(name), advice(name, names)));
}

} // namespace
} // namespace durative

using namespace durative;

durative_status durative_watch_causes(durative_world* world, durative_instance instance, int watch,
                                      durative_error* error) {
    return withInstance(world, instance, error, [&](Slot slot) { world->watchCauses(slot, watch != 0); });
}

durative_status durative_why(const durative_world* world, durative_instance instance, const char* name,
                             const char* target, double* rest, durative_cause* causes, size_t capacity, size_t* count,
                             durative_error* error) {
    return withInstance(world, instance, error, [&](Slot slot) {
        const Network& network = *world->loaded().network;
        const std::size_t number = requiredNode(network, name);
        requireArray(causes, capacity, "causes");
        required(count, "count");
        if (!world->causes(slot))
            throw ApiError(DURATIVE_NOT_WATCHED, "watch its causes first; in C, with durative_watch_causes");
        const State state = world->engine().stateOf(slot);
        const LevelId level = network.levelOf(number, state.targetOf(nameKey(personOrNone(*world, target))));
        const Reasons reasons = reasonsFor(state, level, world->causes(slot));
        for (std::size_t i = 0; i < std::min(capacity, reasons.causes.size()); ++i) {
            causes[i] = {.worth = reasons.causes[i].worth};
            std::ranges::copy(reasons.causes[i].cause, causes[i].name);
        }
        giveIfWanted(rest, reasons.rest);
        *count = reasons.causes.size();
    });
}

durative_status durative_describe(const durative_world* world, durative_instance instance, const char* listener,
                                  char** text, durative_error* error) {
    return withInstance(world, instance, error, [&](Slot slot) {
        char*& result = required(text, "text");
        result = copyToFree(portrayal(world->loaded().character, world->engine().stateOf(slot), world->causes(slot),
                                      personOrNone(*world, listener)));
    });
}

const char* durative_character_description(const durative_character* character) {
    return character ? character->loaded->character.description.c_str() : nullptr;
}

const char* durative_impulse_description(const durative_character* character, uint32_t impulse) {
    const Impulse* found = itemIn(character, &Character::impulses, impulse);
    return found ? found->description.c_str() : nullptr;
}

durative_status durative_watch_events(durative_world* world, durative_instance instance, int watch,
                                      durative_error* error) {
    return withInstance(world, instance, error, [&](Slot slot) { world->watchEvents(slot, watch != 0); });
}

durative_status durative_take(const durative_world* world, durative_instance instance, char** text,
                              durative_error* error) {
    return withInstance(world, instance, error, [&](Slot slot) {
        char*& result = required(text, "text");
        if (!world->capture(slot))
            throw ApiError(DURATIVE_NOT_WATCHED, "start a take first; in C, with durative_watch_events");
        result = copyToFree(world->capture(slot)->text(world->engine().now()));
    });
}
