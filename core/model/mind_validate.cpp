#include "core/model/mind_validate.h"

#include "core/base/limits.h"
#include "core/model/declared.h"

#include <span>

namespace durative {
namespace {

class MindValidator {
public:
    MindValidator(const Character& character, Diagnostics& diagnostics)
        : _mind(character.mind), _diagnostics(diagnostics), _impulses(character.impulses, "impulse"),
          _dimensions(character.dimensions, "dimension"), _presets(character.presets, "preset"),
          _goals(_mind.goals.goals, "goal"), _groups(_mind.groups, "group"), _facts(_mind.plan.facts, "fact"),
          _steps(_mind.plan.steps, "step"), _drives(_mind.drives.drives, "drive") {}

    void checkFaculties() {
        checkReactions(_mind.text.reactions);
        for (const Phrase& phrase : _mind.text.phrases)
            _impulses.resolve(phrase.impulse, phrase.origin, _diagnostics);
        checkReactions(_mind.goals.reactions);
        checkList(_goals, "goals");
        checkList(_groups, "groups");
        checkList(_facts, "facts");
        checkList(_steps, "steps");
        checkList(_drives, "drives");
        for (const Goal& goal : _mind.goals.goals)
            _facts.resolve(goal.fact, goal.origin, _diagnostics);
        for (const LevelGroup& group : _mind.groups)
            checkGroup(group);
        for (const Step& step : _mind.plan.steps)
            checkStep(step);
        if (_mind.focus)
            checkFocus(*_mind.focus);
        if (_mind.memory)
            checkMemory(*_mind.memory);
        for (const Drive& drive : _mind.drives.drives)
            checkDrive(drive);
    }

    void checkMindExpectations(const Script& script) {
        for (const MindExpectation& mindExpectation : script.mindExpectations)
            checkMindExpectation(mindExpectation);
    }

private:
    template <class Named>
    void checkList(const Declared<Named>& declared, std::string_view what) {
        checkCount(declared.items(), limits::mindItems, what, _diagnostics);
        declared.reportDuplicates(_diagnostics);
    }

    /// No two of the items may have the same `key`.
    template <class Item, class Key>
    void checkOnce(const std::vector<Item>& items, Key Item::*key, std::string_view what) {
        std::unordered_map<Key, int> seen;
        for (const Item& item : items)
            if (++seen[item.*key] == 2)
                _diagnostics.error(item.origin, fmt::format("duplicate {}; remove one", what));
    }

    template <class AnyReaction>
    void checkReactions(const std::vector<AnyReaction>& reactions) {
        checkOnce(reactions, &AnyReaction::emotion, "<reaction> to one emotion");
        for (const AnyReaction& reaction : reactions)
            _impulses.resolve(reaction.impulse, reaction.origin, _diagnostics);
    }

    void checkGroup(const LevelGroup& group) {
        if (findNamed(_dimensions.items(), group.name))
            _diagnostics.error(group.origin,
                               fmt::format("the group {} has a dimension's name; rename one", inQuotes(group.name)));
        _goals.resolve(group.goal, group.origin, _diagnostics);
        checkOnce(group.inputs, &LevelInput::dimension, "<input> from one dimension");
        for (const LevelInput& input : group.inputs)
            if (const Dimension* dimension = _dimensions.resolve(input.dimension, input.origin, _diagnostics);
                dimension && dimension->envelope.shape == Shape::Steady)
                _diagnostics.error(input.origin,
                                   fmt::format("{} is steady, so it has no separate stimuli for a group to combine; "
                                               "remove this input, or change its shape",
                                               inQuotes(input.dimension)));
    }

    void checkStep(const Step& step) {
        for (const auto* links : {&step.needs, &step.gives, &step.undoes}) {
            checkOnce(*links, &FactLink::fact, "link to one fact");
            for (const FactLink& link : *links)
                _facts.resolve(link.fact, link.origin, _diagnostics);
        }
        for (const FactLink& undone : step.undoes)
            if (std::ranges::count(step.gives, undone.fact, &FactLink::fact) > 0)
                _diagnostics.error(undone.origin, fmt::format("the step {} both gives and undoes {}; remove one",
                                                              inQuotes(step.name), inQuotes(undone.fact)));
    }

    void checkFocus(const Focus& focus) {
        if (focus.transitional > focus.communicative)
            _diagnostics.error(focus.origin, fmt::format("transitional {} is above communicative {}; swap them",
                                                         focus.transitional, focus.communicative));
        checkOnce(focus.inputs, &LevelInput::dimension, "<input> from one dimension");
        for (const LevelInput& input : focus.inputs)
            _dimensions.resolve(input.dimension, input.origin, _diagnostics);
    }

    void checkMemory(const Memory& memory) {
        checkOnce(memory.concerns, &Concern::dimension, "<concern> with one dimension");
        for (const Concern& concern : memory.concerns) {
            _impulses.resolve(concern.impulse, concern.origin, _diagnostics);
            const Dimension* dimension = _dimensions.resolve(concern.dimension, concern.origin, _diagnostics);
            if (dimension && !concern.stance.empty())
                checkLevel("level", concern.above, *dimension, concern.origin, _diagnostics);
        }
    }

    void checkDrive(const Drive& drive) {
        _impulses.resolve(drive.impulse, drive.origin, _diagnostics);
        const Dimension* dimension = _dimensions.resolve(drive.dimension, drive.origin, _diagnostics);
        if (!dimension)
            return;
        checkLevel("start", drive.start, *dimension, drive.origin, _diagnostics);
        checkLevel("stop", drive.stop, *dimension, drive.origin, _diagnostics);
        if (std::abs(drive.start - drive.stop) <= 2 * tolerance)
            _diagnostics.error(drive.origin,
                               fmt::format(R"(start and stop are both {}; move them apart. For one threshold, )"
                                           R"(add latch="none")",
                                           drive.start));
    }

    void checkMindExpectation(const MindExpectation& mindExpectation) {
        _presets.resolve(mindExpectation.preset, mindExpectation.origin, _diagnostics);
        checkOrder(mindExpectation.min, mindExpectation.max, mindExpectation.origin, _diagnostics);
        switch (mindExpectation.kind) {
        case MindExpectationKind::Group:
            _groups.resolve(mindExpectation.name, mindExpectation.origin, _diagnostics);
            break;
        case MindExpectationKind::Goal:
            _goals.resolve(mindExpectation.name, mindExpectation.origin, _diagnostics);
            break;
        case MindExpectationKind::Focus:
            if (!_mind.focus)
                _diagnostics.error(mindExpectation.origin, "the character has no <focus> to expect a mode of; add one");
            break;
        case MindExpectationKind::Pursuit:
            _drives.resolve(mindExpectation.name, mindExpectation.origin, _diagnostics);
            break;
        case MindExpectationKind::Step:
            _steps.resolve(mindExpectation.name, mindExpectation.origin, _diagnostics);
            break;
        case MindExpectationKind::Stance:
            checkStance(mindExpectation);
        }
    }

    void checkStance(const MindExpectation& mindExpectation) {
        std::vector<std::string_view> known;
        for (const Concern& concern : _mind.memory ? std::span(_mind.memory->concerns) : std::span<const Concern>())
            if (!concern.stance.empty())
                known.emplace_back(concern.stance);
        if (std::ranges::count(known, mindExpectation.name) == 0)
            _diagnostics.error(mindExpectation.origin,
                               fmt::format("unknown stance {}{}", inQuotes(mindExpectation.name),
                                           advice(mindExpectation.name, known, "give it to a <concern> in <memory>")));
    }

    const Faculties& _mind;
    Diagnostics& _diagnostics;
    Declared<Impulse> _impulses;
    Declared<Dimension> _dimensions;
    Declared<Preset> _presets;
    Declared<Goal> _goals;
    Declared<LevelGroup> _groups;
    Declared<Fact> _facts;
    Declared<Step> _steps;
    Declared<Drive> _drives;
};

} // namespace

void validateFaculties(const Character& character, Diagnostics& diagnostics) {
    MindValidator(character, diagnostics).checkFaculties();
}

void validateMindExpectations(const Script& script, const Character& character, Diagnostics& diagnostics) {
    if (!script.mindExpectations.empty())
        MindValidator(character, diagnostics).checkMindExpectations(script);
}

} // namespace durative
