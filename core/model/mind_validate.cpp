// The part of `validate` that is about the mind.
#include "core/base/limits.h"
#include "core/model/declared.h"

#include <span>

namespace durative {
namespace {

/// No two of the items may have the same `key`.
template <class Item, class Key>
void checkOnce(const std::vector<Item>& items, Key Item::*key, std::string_view what, const Validation& in) {
    std::unordered_map<Key, int> seen;
    for (const Item& item : items)
        if (++seen[item.*key] == 2)
            in.error(item.origin, "duplicate {}; remove one", what);
}

template <class AnyReaction>
void checkReactions(const std::vector<AnyReaction>& reactions, const Validation& in) {
    checkOnce(reactions, &AnyReaction::emotion, "<reaction> to one emotion", in);
    for (const AnyReaction& reaction : reactions)
        in.impulses.resolve(reaction.impulse, reaction.origin);
}

void checkGroup(const LevelGroup& group, const Validation& in) {
    if (findNamed(in.character.dimensions, group.name))
        in.error(group.origin, "the group {} has a dimension's name; rename one", inQuotes(group.name));
    in.goals.resolve(group.goal, group.origin);
    checkOnce(group.inputs, &LevelInput::dimension, "<input> from one dimension", in);
    for (const LevelInput& input : group.inputs)
        if (const Dimension* dimension = in.dimensions.resolve(input.dimension, input.origin);
            dimension && dimension->envelope.shape == Shape::Steady)
            in.error(input.origin,
                     "{} is steady, so it has no separate stimuli for a group to combine; "
                     "remove this input, or change its shape",
                     inQuotes(input.dimension));
}

void checkStep(const Step& step, const Validation& in) {
    for (const auto* links : {&step.needs, &step.gives, &step.undoes}) {
        checkOnce(*links, &FactLink::fact, "link to one fact", in);
        for (const FactLink& link : *links)
            in.facts.resolve(link.fact, link.origin);
    }
    for (const FactLink& undone : step.undoes)
        if (std::ranges::count(step.gives, undone.fact, &FactLink::fact) > 0)
            in.error(undone.origin, "the step {} both gives and undoes {}; remove one", inQuotes(step.name),
                     inQuotes(undone.fact));
}

void checkFocus(const Focus& focus, const Validation& in) {
    if (focus.transitional > focus.communicative)
        in.error(focus.origin, "transitional {} is above communicative {}; swap them", focus.transitional,
                 focus.communicative);
    checkOnce(focus.inputs, &LevelInput::dimension, "<input> from one dimension", in);
    for (const LevelInput& input : focus.inputs)
        in.dimensions.resolve(input.dimension, input.origin);
}

void checkMemory(const Memory& memory, const Validation& in) {
    checkOnce(memory.concerns, &Concern::dimension, "<concern> with one dimension", in);
    for (const Concern& concern : memory.concerns) {
        in.impulses.resolve(concern.impulse, concern.origin);
        const Dimension* dimension = in.dimensions.resolve(concern.dimension, concern.origin);
        if (dimension && !concern.stance.empty())
            in.checkLevel("level", concern.above, *dimension, concern.origin);
    }
}

void checkDrive(const Drive& drive, const Validation& in) {
    in.impulses.resolve(drive.impulse, drive.origin);
    const Dimension* dimension = in.dimensions.resolve(drive.dimension, drive.origin);
    if (!dimension)
        return;
    in.checkLevel("start", drive.start, *dimension, drive.origin);
    in.checkLevel("stop", drive.stop, *dimension, drive.origin);
    if (std::abs(drive.start - drive.stop) <= 2 * tolerance)
        in.error(drive.origin, R"(start and stop are both {}; move them apart. For one threshold, add latch="none")",
                 drive.start);
}

void checkStance(const MindExpectation& expectation, const Validation& in) {
    const std::optional<Memory>& memory = in.character.mind.memory;
    std::vector<std::string_view> known;
    for (const Concern& concern : memory ? std::span(memory->concerns) : std::span<const Concern>())
        if (!concern.stance.empty())
            known.emplace_back(concern.stance);
    if (std::ranges::count(known, expectation.name) == 0)
        in.error(expectation.origin, "unknown stance {}{}", inQuotes(expectation.name),
                 advice(expectation.name, known, "give it to a <concern> in <memory>"));
}

} // namespace

void checkFaculties(const Validation& in) {
    const Faculties& mind = in.character.mind;
    checkReactions(mind.text.reactions, in);
    for (const Phrase& phrase : mind.text.phrases)
        in.impulses.resolve(phrase.impulse, phrase.origin);
    checkReactions(mind.goals.reactions, in);
    in.checkList(in.goals, limits::mindItems, "goals");
    in.checkList(in.groups, limits::mindItems, "groups");
    in.checkList(in.facts, limits::mindItems, "facts");
    in.checkList(in.steps, limits::mindItems, "steps");
    in.checkList(in.drives, limits::mindItems, "drives");
    for (const Goal& goal : mind.goals.goals)
        in.facts.resolve(goal.fact, goal.origin);
    for (const LevelGroup& group : mind.groups)
        checkGroup(group, in);
    for (const Step& step : mind.plan.steps)
        checkStep(step, in);
    if (mind.focus)
        checkFocus(*mind.focus, in);
    if (mind.memory)
        checkMemory(*mind.memory, in);
    for (const Drive& drive : mind.drives.drives)
        checkDrive(drive, in);
}

void checkMindExpectation(const MindExpectation& expectation, const Validation& in) {
    in.presets.resolve(expectation.preset, expectation.origin);
    in.checkOrder(expectation.min, expectation.max, expectation.origin);
    switch (expectation.kind) {
    case MindExpectationKind::Group:
        in.groups.resolve(expectation.name, expectation.origin);
        break;
    case MindExpectationKind::Goal:
        in.goals.resolve(expectation.name, expectation.origin);
        break;
    case MindExpectationKind::Focus:
        if (!in.character.mind.focus)
            in.error(expectation.origin, "the character has no <focus> to expect a mode of; add one");
        break;
    case MindExpectationKind::Pursuit:
        in.drives.resolve(expectation.name, expectation.origin);
        break;
    case MindExpectationKind::Step:
        in.steps.resolve(expectation.name, expectation.origin);
        break;
    case MindExpectationKind::Stance:
        checkStance(expectation, in);
    }
}

} // namespace durative
