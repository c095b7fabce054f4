#include "core/model/conform.h"
#include "core/model/events.h"
#include "core/model/script_parts.h"

namespace durative {
namespace {

template <class Named, class MakeAbsent>
void alignByName(std::vector<Named>& items, const std::vector<Named>& model, MakeAbsent makeAbsent) {
    for (auto place = model.begin(); place != model.end(); ++place) {
        const auto here = items.begin() + (place - model.begin());
        if (const auto found = std::ranges::find(here, items.end(), place->name, &Named::name); found != items.end())
            std::rotate(here, found, found + 1);
        else
            items.insert(here, makeAbsent(*place));
    }
}

} // namespace

Character conformedTo(Character other, const Character& model) {
    other.scripts = {};
    alignByName(other.impulses, model.impulses, [](const Impulse& impulse) { return impulse; });
    alignByName(other.dimensions, model.dimensions, [](const Dimension& dimension) {
        return Dimension{.name = dimension.name, .max = 0, .isDirected = dimension.isDirected};
    });
    Faculties& mind = other.mind;
    alignByName(mind.goals.goals, model.mind.goals.goals,
                [](const Goal& goal) { return Goal{.name = goal.name, .desirability = 0, .undesirability = 0}; });
    alignByName(mind.plan.facts, model.mind.plan.facts, [](const Fact& fact) { return Fact{.name = fact.name}; });
    alignByName(mind.plan.steps, model.mind.plan.steps, [](const Step& step) { return Step{.name = step.name}; });
    alignByName(mind.groups, model.mind.groups,
                [](const LevelGroup& group) { return LevelGroup{.name = group.name, .isDirected = group.isDirected}; });
    for (const Script* part : allParts(model)) // its news of a goal takes the place of the other's plan
        for (const Event& event : part->events)
            if (specOf(event.kind).name.refersTo == ElementType::Goal)
                for (Goal& goal : mind.goals.goals)
                    if (goal.name == event.name)
                        goal.fact.clear();
    return other;
}

} // namespace durative
