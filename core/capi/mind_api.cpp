#include "core/capi/world_checks.h"
#include "core/engine/mind/mind.h"
#include "core/model/events.h"

namespace durative {
namespace {

static_assert(static_cast<int>(StepStatus::Spare) == DURATIVE_STEP_SPARE &&
              static_cast<int>(StepStatus::Repair) == DURATIVE_STEP_REPAIR &&
              static_cast<int>(StepStatus::Succeeded) == DURATIVE_STEP_SUCCEEDED &&
              static_cast<int>(StepStatus::Failed) == DURATIVE_STEP_FAILED);
static_assert(static_cast<int>(FocusMode::Transitional) == DURATIVE_FOCUS_TRANSITIONAL &&
              static_cast<int>(FocusMode::Communicative) == DURATIVE_FOCUS_COMMUNICATIVE);

std::string textOrNone(const char* text) {
    return text ? text : "";
}

/// A world whose character has any goal, group, step or fact has minds.
const Faculties& facultiesOf(const GameWorld& world) {
    return world.loaded().character.mind;
}

template <class Item>
const Item& requiredItem(const std::vector<Item>& items, std::size_t index, const char* what) {
    requireIndex(index, items.size(), what);
    return items[index];
}

void tell(GameWorld& world, Slot slot, EventKind kind, const std::string& name, double value = 1,
          const char* by = nullptr) {
    const Event event{.kind = kind, .name = name, .value = value, .target = std::string(personOrNone(world, by))};
    if (const std::string objection =
            objectionTo({.kind = kind, .name = name, .value = value}, world.loaded().character);
        !objection.empty())
        throw ApiError(DURATIVE_BAD_ARGUMENT, objection);
    world.perceive(slot, event);
}

/// The character's own copy of the name.
const char* lastingStance(const Faculties& faculties, const std::string& stance) {
    if (faculties.memory)
        for (const Concern& concern : faculties.memory->concerns)
            if (concern.stance == stance)
                return concern.stance.c_str();
    return "";
}

std::size_t lessonCount(const GameWorld& world, Slot slot) {
    const Mind* mind = world.engine().mind(slot);
    return mind ? mind->recollection().cases().size() + mind->recollection().preferences().size() : 0;
}

const Lesson& requiredLesson(const GameWorld& world, Slot slot, std::size_t index) {
    requireIndex(index, lessonCount(world, slot), "memory");
    const Recollection& learnt = world.engine().mind(slot)->recollection();
    return index < learnt.cases().size() ? learnt.cases()[index] : learnt.preferences()[index - learnt.cases().size()];
}

} // namespace
} // namespace durative

using namespace durative;

durative_status durative_hear(durative_world* world, durative_instance instance, const char* line, const char* speaker,
                              durative_hearing* hearing, durative_words* words, size_t capacity,
                              durative_error* error) {
    return withInstance(world, instance, error, [&](Slot slot) {
        requireArray(words, capacity, "words");
        const auto [appraisal, isNoticed] = world->hear(slot, &required(line, "line"), personOrNone(*world, speaker));
        durative_hearing heard{.impulse = DURATIVE_NONE};
        if (!appraisal.impulse.empty())
            heard = {appraisal.intensity,
                     static_cast<std::uint32_t>(world->loaded().network->impulseByName.at(appraisal.impulse)),
                     isNoticed, appraisal.words.size()};
        for (std::size_t i = 0; i < std::min(capacity, heard.word_count); ++i)
            words[i] = {appraisal.words[i].begin, appraisal.words[i].end, appraisal.words[i].weight};
        giveIfWanted(hearing, heard);
    });
}

durative_status durative_set_goal_likelihood(durative_world* world, durative_instance instance, uint32_t goal,
                                             double likelihood, const char* by, durative_error* error) {
    return withInstance(world, instance, error, [&](Slot slot) {
        tell(*world, slot, EventKind::GoalLikelihood, requiredItem(facultiesOf(*world).goals.goals, goal, "goal").name,
             likelihood, by);
    });
}

durative_status durative_set_goal_outcome(durative_world* world, durative_instance instance, uint32_t goal,
                                          int succeeded, const char* by, durative_error* error) {
    return withInstance(world, instance, error, [&](Slot slot) {
        tell(*world, slot, EventKind::GoalOutcome, requiredItem(facultiesOf(*world).goals.goals, goal, "goal").name,
             succeeded != 0, by);
    });
}

durative_status durative_set_step_probability(durative_world* world, durative_instance instance, uint32_t step,
                                              double probability, const char* by, durative_error* error) {
    return withInstance(world, instance, error, [&](Slot slot) {
        tell(*world, slot, EventKind::StepProbability, requiredItem(facultiesOf(*world).plan.steps, step, "step").name,
             probability, by);
    });
}

durative_status durative_set_step_outcome(durative_world* world, durative_instance instance, uint32_t step,
                                          int succeeded, const char* by, durative_error* error) {
    return withInstance(world, instance, error, [&](Slot slot) {
        tell(*world, slot, EventKind::StepOutcome, requiredItem(facultiesOf(*world).plan.steps, step, "step").name,
             succeeded != 0, by);
    });
}

durative_status durative_set_fact(durative_world* world, durative_instance instance, uint32_t fact, int holds,
                                  const char* by, durative_error* error) {
    return withInstance(world, instance, error, [&](Slot slot) {
        tell(*world, slot, EventKind::Fact, requiredItem(facultiesOf(*world).plan.facts, fact, "fact").name, holds != 0,
             by);
    });
}

durative_status durative_set_present(durative_world* world, durative_instance instance, const char* objects,
                                     durative_error* error) {
    return withInstance(world, instance, error,
                        [&](Slot slot) { tell(*world, slot, EventKind::Present, textOrNone(objects)); });
}

durative_status durative_interrupt(durative_world* world, durative_instance instance, durative_error* error) {
    return withInstance(world, instance, error, [&](Slot slot) { tell(*world, slot, EventKind::Interrupt, {}); });
}

durative_status durative_forget(durative_world* world, durative_instance instance, const char* object,
                                durative_error* error) {
    return withInstance(world, instance, error, [&](Slot slot) {
        tell(*world, slot, EventKind::Forget, std::string(personOrNone(*world, object)));
    });
}

durative_status durative_group_level(const durative_world* world, durative_instance instance, uint32_t group,
                                     const char* target, double* level, durative_error* error) {
    return withInstance(world, instance, error, [&](Slot slot) {
        requireIndex(group, facultiesOf(*world).groups.size(), "group");
        required(level, "level") = world->engine().mind(slot)->groupLevel(group, personOrNone(*world, target));
    });
}

durative_status durative_goal_likelihood(const durative_world* world, durative_instance instance, uint32_t goal,
                                         double* likelihood, durative_error* error) {
    return withInstance(world, instance, error, [&](Slot slot) {
        requireIndex(goal, facultiesOf(*world).goals.goals.size(), "goal");
        required(likelihood, "likelihood") = world->engine().mind(slot)->likelihood(goal);
    });
}

durative_status durative_step_state(const durative_world* world, durative_instance instance, uint32_t step,
                                    uint32_t* status, double* probability, durative_error* error) {
    return withInstance(world, instance, error, [&](Slot slot) {
        requireIndex(step, facultiesOf(*world).plan.steps.size(), "step");
        const PlanState::OfStep state = world->engine().mind(slot)->plan().steps[step];
        giveIfWanted(status, static_cast<std::uint32_t>(state.status));
        giveIfWanted(probability, state.probability);
    });
}

durative_status durative_fact_state(const durative_world* world, durative_instance instance, uint32_t fact, int* holds,
                                    double* probability, durative_error* error) {
    return withInstance(world, instance, error, [&](Slot slot) {
        requireIndex(fact, facultiesOf(*world).plan.facts.size(), "fact");
        const PlanState::OfFact state = world->engine().mind(slot)->plan().facts[fact];
        giveIfWanted<int>(holds, state.holds);
        giveIfWanted(probability, state.probability);
    });
}

durative_status durative_focus(const durative_world* world, durative_instance instance, uint32_t* mode,
                               double* outwardness, durative_error* error) {
    return withInstance(world, instance, error, [&](Slot slot) {
        const Mind* mind = world->engine().mind(slot);
        giveIfWanted(mode, static_cast<std::uint32_t>(mind ? mind->focus() : FocusMode::Communicative));
        giveIfWanted(outwardness, mind ? mind->outwardness() : 0);
    });
}

durative_status durative_pursued_drive(const durative_world* world, durative_instance instance, uint32_t* drive,
                                       durative_error* error) {
    return withInstance(world, instance, error, [&](Slot slot) {
        const Mind* mind = world->engine().mind(slot);
        const Drive* pursued = mind ? mind->pursued() : nullptr;
        required(drive, "drive") =
            pursued ? static_cast<std::uint32_t>(pursued - mind->faculties().drives.drives.data()) : DURATIVE_NONE;
    });
}

durative_status durative_stance(const durative_world* world, durative_instance instance, const char* object,
                                const char** stance, durative_error* error) {
    return withInstance(world, instance, error, [&](Slot slot) {
        const Mind* mind = world->engine().mind(slot);
        const std::string taken = mind ? mind->stanceTowards(personOrNone(*world, object)) : "";
        required(stance, "stance") = lastingStance(facultiesOf(*world), taken);
    });
}

durative_status durative_memories(const durative_world* world, durative_instance instance, durative_memory* memories,
                                  size_t capacity, size_t* count, durative_error* error) {
    return withInstance(world, instance, error, [&](Slot slot) {
        requireArray(memories, capacity, "memories");
        required(count, "count") = lessonCount(*world, slot);
        for (std::size_t i = 0; i < std::min(capacity, *count); ++i) {
            const Lesson& lesson = requiredLesson(*world, slot, i);
            const bool isCase = i < world->engine().mind(slot)->recollection().cases().size();
            memories[i] = {lesson.cause.c_str(), lesson.experiences,
                           isCase ? DURATIVE_MEMORY_CASE : DURATIVE_MEMORY_PREFERENCE,
                           static_cast<std::uint32_t>(lesson.objects.size())};
        }
    });
}

durative_status durative_memory_object(const durative_world* world, durative_instance instance, uint32_t memory,
                                       uint32_t object, const char** name, durative_error* error) {
    return withInstance(world, instance, error, [&](Slot slot) {
        required(name, "name") = requiredItem(requiredLesson(*world, slot, memory).objects, object, "object").c_str();
    });
}

durative_status durative_memory_rise(const durative_world* world, durative_instance instance, uint32_t memory,
                                     uint32_t dimension, double* rise, durative_error* error) {
    return withInstance(world, instance, error, [&](Slot slot) {
        required(rise, "rise") = requiredLesson(*world, slot, memory).riseOf(requiredDimension(*world, dimension).name);
    });
}
