#include "core/document/xml/mind_xml.h"

#include <fmt/format.h>

namespace durative {
namespace {

template <class AnyReaction>
AnyReaction readReaction(const ElementReader& in) {
    return {in.choice("emotion", AnyReaction().emotion), in.text("impulse"), in.number("gain"), in.origin()};
}

LevelInput readInput(const ElementReader& in) {
    return {in.text("dimension"), in.number("gain"), in.origin()};
}

Lexicon readLexicon(const ElementReader& in) {
    Lexicon lexicon;
    in.forEachChild([&](const ElementReader& child) {
        if (child.type() == ElementType::TextReaction)
            lexicon.reactions.push_back(readReaction<Reaction>(child));
        else
            lexicon.phrases.push_back(
                {child.text("words"), child.text("impulse"), child.number("intensity"), child.origin()});
    });
    return lexicon;
}

Goal readGoal(const ElementReader& in) {
    if (in.has("fact") && in.has("likelihood"))
        in.warning("the plan gives the likelihood of a goal with a fact, so its own is ignored");
    const double desirability = in.number("desirability");
    return {in.text("name"),         desirability,    in.optionalNumber("undesirability").value_or(desirability),
            in.number("likelihood"), in.text("fact"), in.origin()};
}

Goals readGoals(const ElementReader& in) {
    Goals goals{.origin = in.origin()};
    in.forEachChild([&](const ElementReader& child) {
        if (child.type() == ElementType::Goal)
            goals.goals.push_back(readGoal(child));
        else
            goals.reactions.push_back(readReaction<GoalReaction>(child));
    });
    return goals;
}

LevelGroup readGroup(const ElementReader& in) {
    LevelGroup group{.name = in.text("name"),
                     .combination = in.choice("combine", Combination::Logarithm),
                     .target = in.text("target"),
                     .cause = in.text("cause"),
                     .goal = in.text("goal"),
                     .color = in.text("color"),
                     .origin = in.origin(),
                     .isDirected = in.flag("directed").value_or(false),
                     .expression = in.text("expression")};
    in.forEachChild([&](const ElementReader& child) { group.inputs.push_back(readInput(child)); });
    return group;
}

Step readStep(const ElementReader& in) {
    Step step{.name = in.text("name"),
              .by = in.text("by"),
              .probability = in.number("probability"),
              .spare = in.flag("spare").value_or(false),
              .origin = in.origin()};
    in.forEachChild([&](const ElementReader& child) {
        auto& links = child.type() == ElementType::Needs   ? step.needs
                      : child.type() == ElementType::Gives ? step.gives
                                                           : step.undoes;
        links.push_back({child.text("fact"), child.origin()});
    });
    return step;
}

Plan readPlan(const ElementReader& in) {
    Plan plan{.origin = in.origin()};
    in.forEachChild([&](const ElementReader& child) {
        if (child.type() == ElementType::Fact)
            plan.facts.push_back({child.text("name"), child.flag("holds").value_or(false), child.origin()});
        else
            plan.steps.push_back(readStep(child));
    });
    return plan;
}

/// A mode keeps whatever it does not state.
void readBearing(const ElementReader& in, Focus& focus) {
    Bearing& bearing = focus.bearings[static_cast<std::size_t>(in.choice("name", FocusMode::Body))];
    if (bearing.origin.node != 0)
        in.error("duplicate <mode>; merge them, or remove one");
    bearing = {in.optionalNumber("ignores").value_or(bearing.ignores),
               in.optionalNumber("signals").value_or(bearing.signalling),
               in.optionalNumber("averts").value_or(bearing.averts), in.optionalNumber("bows").value_or(bearing.bows),
               in.origin()};
}

Focus readFocus(const ElementReader& in) {
    Focus focus{.transitional = in.number("transitional"),
                .communicative = in.number("communicative"),
                .hysteresis = in.number("hysteresis"),
                .origin = in.origin()};
    in.forEachChild([&](const ElementReader& child) {
        if (child.type() == ElementType::Input)
            focus.inputs.push_back(readInput(child));
        else
            readBearing(child, focus);
    });
    return focus;
}

Memory readMemory(const ElementReader& in) {
    Memory memory{.change = in.number("change"),
                  .learning = in.number("learning"),
                  .likeness = in.number("likeness"),
                  .capacity = static_cast<std::size_t>(in.number("capacity")),
                  .origin = in.origin()};
    in.forEachChild([&](const ElementReader& child) {
        memory.concerns.push_back({child.text("dimension"), child.text("impulse"), child.number("gain"),
                                   child.text("stance"), child.number("above"), child.origin()});
    });
    return memory;
}

Drives readDrives(const ElementReader& in) {
    Drives drives{.origin = in.origin()};
    in.forEachChild([&](const ElementReader& child) {
        drives.drives.push_back({.name = child.text("name"),
                                 .dimension = child.text("dimension"),
                                 .start = child.number("start"),
                                 .stop = child.number("stop"),
                                 .latch = child.choice("latch", Latch::Flexible),
                                 .priority = child.integer("priority").value_or(0),
                                 .impulse = child.text("impulse"),
                                 .delay = child.number("delay"),
                                 .every = child.number("every"),
                                 .origin = child.origin()});
    });
    return drives;
}

} // namespace

void readFaculty(const ElementReader& in, Faculties& faculties) {
    bool isSecond = false;
    switch (in.type()) {
    case ElementType::TextSection:
        isSecond = faculties.textOrigin.node != 0;
        faculties.text = readLexicon(in);
        faculties.textOrigin = in.origin();
        break;
    case ElementType::Goals:
        isSecond = faculties.goals.origin.node != 0;
        faculties.goals = readGoals(in);
        break;
    case ElementType::Plan:
        isSecond = faculties.plan.origin.node != 0;
        faculties.plan = readPlan(in);
        break;
    case ElementType::Focus:
        isSecond = faculties.focus.has_value();
        faculties.focus = readFocus(in);
        break;
    case ElementType::Memory:
        isSecond = faculties.memory.has_value();
        faculties.memory = readMemory(in);
        break;
    case ElementType::Drives:
        isSecond = faculties.drives.origin.node != 0;
        faculties.drives = readDrives(in);
        break;
    default:
        faculties.groups.push_back(readGroup(in));
    }
    if (isSecond)
        in.error(fmt::format("duplicate <{}>: a character has one; merge them, or remove one", specOf(in.type()).tag));
}

std::optional<MindExpectation> readMindExpectation(const ElementReader& in) {
    const auto isGiven = [&in](std::string_view attribute) { return in.has(attribute); };
    // NOLINTNEXTLINE(readability-qualified-auto): it is no pointer in libc++
    const auto subject = std::ranges::find_if(mindExpectationAttributes, isGiven);
    const auto ignore = [&in](std::string_view attribute, std::string_view beside) {
        if (in.has(attribute))
            in.warning(fmt::format("{} is ignored in an <expect> that has {}", attribute, beside));
    };
    if (const std::string_view other = in.has("activation") ? "activation" : "dimension"; in.has(other)) {
        for (const std::string_view attribute : mindExpectationAttributes)
            ignore(attribute, other);
        if (in.dialect().format < 2)
            ignore("target", other);
        ignore("holds", other);
        return std::nullopt;
    }
    if (subject == mindExpectationAttributes.end())
        return std::nullopt;

    MindExpectation mindExpectation{.kind =
                                        static_cast<MindExpectationKind>(subject - mindExpectationAttributes.begin()),
                                    .at = toMicros(in.number("at")),
                                    .preset = in.text("preset"),
                                    .name = in.text(*subject),
                                    .target = in.text("target"),
                                    .min = in.optionalNumber("min"),
                                    .max = in.optionalNumber("max"),
                                    .holds = in.flag("holds").value_or(true),
                                    .origin = in.origin()};
    const auto refuse = [&](std::string_view attribute) {
        if (in.has(attribute))
            in.error(fmt::format("<expect> cannot have both {} and {}; remove one", *subject, attribute));
    };
    std::for_each(subject + 1, mindExpectationAttributes.end(), refuse);
    refuse("fires");
    if (mindExpectation.kind != MindExpectationKind::Group && mindExpectation.kind != MindExpectationKind::Stance)
        refuse("target");
    if (mindExpectation.isOfLevel()) {
        refuse("holds");
        if (!in.has("min") && !in.has("max"))
            in.error(fmt::format("<expect> of a {} has no range; add min, max or both", *subject));
    } else {
        refuse("min");
        refuse("max");
    }
    return mindExpectation;
}

} // namespace durative
