// People, holds, states, traits and replies.
#include "core/capi/named_parts.h"
#include "core/capi/world_checks.h"

using namespace durative;

namespace {

durative_status sendFrom(durative_world* world, durative_instance instance, const durative_impulse& impulse,
                         EventKind kind, bool held, const char* target, const char* cause, durative_error* error) {
    return withInstance(world, instance, error, [&](Slot slot) {
        Trigger trigger = checkedTrigger(*world, impulse);
        trigger.kind = kind;
        trigger.held = held;
        world->apply(slot, std::move(trigger), personOrNone(*world, target), cause ? cause : "");
    });
}

} // namespace

double durative_day_length(const durative_character* character) {
    return character ? character->loaded->character.day : 0;
}

int durative_dimension_is_directed(const durative_character* character, uint32_t dimension) {
    const Dimension* found = itemIn(character, &Character::dimensions, dimension);
    return found && found->isDirected;
}

uint32_t durative_state_count(const durative_character* character) {
    return countIn(character, &Character::states);
}

uint32_t durative_trait_count(const durative_character* character) {
    return countIn(character, &Character::traits);
}

const char* durative_state_name(const durative_character* character, uint32_t state) {
    return nameIn(character, &Character::states, state);
}

const char* durative_trait_name(const durative_character* character, uint32_t trait) {
    return nameIn(character, &Character::traits, trait);
}

durative_status durative_find_state(const durative_character* character, const char* name, uint32_t* state,
                                    durative_error* error) {
    return findIn(character, &Character::states, "state", name, state, error);
}

durative_status durative_find_trait(const durative_character* character, const char* name, uint32_t* trait,
                                    durative_error* error) {
    return findIn(character, &Character::traits, "trait", name, trait, error);
}

double durative_trait_value(const durative_character* character, uint32_t trait) {
    const Trait* found = itemIn(character, &Character::traits, trait);
    return found ? found->value : 0;
}

durative_status durative_character_with_trait(const durative_character* character, uint32_t trait, double value,
                                              durative_character** changed, durative_error* error) {
    return guarded(error, [&] {
        const LoadedCharacter& loaded = *required(character, "character").loaded;
        durative_character*& result = required(changed, "changed");
        requireIndex(trait, loaded.character.traits.size(), "trait");
        requireWithin(value, -1, 1, "value");
        result = new durative_character(withTrait(loaded, trait, value));
    });
}

durative_status durative_send_about(durative_world* world, durative_instance instance, uint32_t impulse,
                                    double intensity, const char* target, const char* cause, durative_error* error) {
    return sendFrom(world, instance, {.intensity = intensity, .impulse = impulse}, EventKind::Impulse, false, target,
                    cause, error);
}

durative_status durative_hold(durative_world* world, durative_instance instance, uint32_t impulse, double intensity,
                              const char* target, const char* cause, durative_error* error) {
    return sendFrom(world, instance, {.intensity = intensity, .impulse = impulse}, EventKind::Impulse, true, target,
                    cause, error);
}

durative_status durative_release(durative_world* world, durative_instance instance, uint32_t impulse,
                                 const char* target, durative_error* error) {
    return sendFrom(world, instance, {.intensity = 1, .impulse = impulse}, EventKind::Release, false, target, nullptr,
                    error);
}

durative_status durative_set_level_towards(durative_world* world, durative_instance instance, uint32_t dimension,
                                           const char* target, double level, double over, durative_error* error) {
    return withInstance(world, instance, error, [&](Slot slot) {
        const Network::Node& node = requiredDimension(*world, dimension);
        const double value = levelInRange(node, level, "level");
        requireWithin(over, 0, limits::magnitude, "over");
        if (!node.isDirected && !personOrNone(*world, target).empty())
            throw ApiError(DURATIVE_BAD_ARGUMENT,
                           fmt::format("{} is not directed, so it takes no target", inQuotes(node.name)));
        world->apply(slot, {.value = value, .kind = EventKind::Set, .index = dimension, .over = over},
                     personOrNone(*world, target), {});
    });
}

durative_status durative_level_towards(const durative_world* world, durative_instance instance, uint32_t dimension,
                                       const char* target, float* level, durative_error* error) {
    return withInstance(world, instance, error, [&](Slot slot) {
        requiredDimension(*world, dimension);
        required(level, "level") = world->engine().levelTowards(slot, dimension, nameKey(personOrNone(*world, target)));
    });
}

durative_status durative_known_people(const durative_world* world, durative_instance instance, const char** names,
                                      size_t capacity, size_t* count, durative_error* error) {
    return withInstance(world, instance, error, [&](Slot slot) {
        requireArray(names, capacity, "names");
        const std::span<const Company::Member> members = world->engine().company(slot).members();
        required(count, "count") = members.size();
        for (std::size_t i = 0; i < std::min(capacity, members.size()); ++i)
            names[i] = members[i].name.c_str();
    });
}

const char* durative_activation_target(const durative_world* world, size_t activation) {
    if (!world || activation >= world->activations().size())
        return nullptr;
    const durative_instance instance = world->activations()[activation].instance;
    if (!world->handles().holds(instance))
        return "";
    const Company& company = world->engine().company(Handles::slotIn(instance));
    const Target target = company.find(world->targetOfActivation(activation));
    return target == nobody ? "" : company.members()[target].name.c_str();
}

durative_status durative_state(const durative_world* world, durative_instance instance, const char* target,
                               uint32_t* state, durative_error* error) {
    return withInstance(world, instance, error, [&](Slot slot) {
        required(state, "state") =
            world->engine().stateTowards(slot, nameKey(personOrNone(*world, target))).value_or(DURATIVE_NONE);
    });
}

durative_status durative_reply(durative_world* world, durative_instance instance, uint32_t impulse, const char* line,
                               const char* target, durative_line* reply, durative_error* error) {
    return withInstance(world, instance, error, [&](Slot slot) {
        durative_line& result = required(reply, "reply");
        const std::vector<Impulse>& impulses = world->loaded().character.impulses;
        if (impulse != DURATIVE_NONE)
            requireIndex(impulse, impulses.size(), "impulse");
        const Reply* chosen =
            world->reply(slot, {impulse == DURATIVE_NONE ? "" : impulses[impulse].name, line ? line : ""},
                         personOrNone(*world, target));
        result = chosen ? durative_line{chosen->line.text.c_str(), chosen->line.id.c_str()} : durative_line{"", ""};
    });
}
