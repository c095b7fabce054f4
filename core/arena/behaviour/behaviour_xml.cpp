#include "core/arena/behaviour/behaviour_xml.h"

#include "core/arena/behaviour/goal_checks.h"
#include "core/document/xml/character_xml.h"
#include "core/document/xml/element_reader.h"
#include "core/model/field_makers.h"

#include <fmt/format.h>

namespace durative {
namespace {

using Words = std::vector<std::string_view>;

// These three are in the order of their enumerations.
const Words guardTags{"precondition", "while", "until"};
const Words stepTags{"subgoal", "act", "wait"};
const Words momentNames{"running", "start", "success", "failure"};

std::optional<std::size_t> placeIn(const Words& names, std::string_view name) {
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? std::nullopt : std::optional<std::size_t>(found - names.begin());
}

Field nameField(std::string_view name, std::string_view help) {
    return fields::plain(name, FieldType::Name, help);
}

Words wordsOf(const std::vector<std::string>& names) {
    return {names.begin(), names.end()};
}

class LibraryReader {
public:
    LibraryReader(BehaviourLibrary& library, Diagnostics& diagnostics) : _library(library), _diagnostics(diagnostics) {}

    void read(const XmlNode& root) {
        const std::vector<const XmlNode*> elements = root.childrenTagged("behaviour");
        if (elements.size() > limits::behaviours) {
            _diagnostics.error(elements[limits::behaviours]->origin,
                               fmt::format("the library passes the limit of {} behaviours", limits::behaviours));
            return;
        }
        for (const XmlNode* element : elements) {
            const std::string* goal = element->attribute(element->attribute("goal") ? "goal" : "name");
            if (goal && !placeIn(_goalNames, *goal))
                _goalNames.emplace_back(*goal);
        }
        using namespace fields;
        const ElementReader in(root,
                               {within(1, 1, plain("format", FieldType::Integer, "The format's version.")),
                                required(nameField("root", "It names the goal that an agent pursues."))},
                               _diagnostics);
        _library.root = in.resolve("root", _goalNames, "goal").value_or(0);
        in.allowChildren({"behaviour"});
        for (const XmlNode* element : elements)
            _library.behaviours.push_back(readBehaviour(*element));
        if (!_diagnostics.hasErrors())
            listGoals();
    }

private:
    void listGoals() {
        for (const std::string_view name : _goalNames)
            _library.goals.push_back({std::string(name)});
        for (std::size_t i = 0; i < _library.behaviours.size(); ++i)
            _library.goals[_library.behaviours[i].goal].ways.push_back(i);
        for (BehaviourGoal& goal : _library.goals)
            std::ranges::stable_sort(goal.ways, std::greater(),
                                     [this](std::size_t way) { return _library.behaviours[way].priority; });
    }

    Behaviour readBehaviour(const XmlNode& element) {
        using namespace fields;
        const ElementReader in(element,
                               {declaredName("It is also its goal, unless it is given one."),
                                nameField("goal", "What it achieves."),
                                nameField("doing", "What the agent is said to be doing."),
                                choice("kind", {"sequential", "parallel"}, "How its steps run."),
                                number("priority", 0, "Among those of one goal.")},
                               _diagnostics);
        Behaviour behaviour{.name = in.text("name"), .origin = element.origin};
        if (const Behaviour* twin = behaviour.name.empty() ? nullptr : findNamed(_library.behaviours, behaviour.name))
            in.error(fmt::format("line {} already has a behaviour {}; give each its own name, and both one goal",
                                 twin->origin.line, inQuotes(behaviour.name)));
        behaviour.goal = placeIn(_goalNames, in.text(in.hasValid("goal") ? "goal" : "name")).value_or(0);
        behaviour.doing = in.text("doing");
        behaviour.isParallel = in.text("kind") == "parallel";
        behaviour.priority = in.number("priority");
        if (holdsTooMany(element))
            return behaviour;
        in.allowChildren({"precondition", "while", "until", "subgoal", "act", "wait", "feel"});
        for (const XmlNode& child : element.children) {
            if (child.type != XmlNode::Type::Element)
                continue;
            if (const auto role = placeIn(guardTags, child.text))
                behaviour.guards.push_back(readGuard(child, static_cast<Guard::Role>(*role)));
            else if (const auto type = placeIn(stepTags, child.text))
                behaviour.steps.push_back(readStep(child, static_cast<BehaviourStep::Type>(*type)));
            else if (child.text == "feel")
                behaviour.annotations.push_back(readAnnotation(child));
        }
        behaviour.source = writeXml(element);
        return behaviour;
    }

    bool holdsTooMany(const XmlNode& element) {
        const auto parts = std::ranges::count(element.children, XmlNode::Type::Element, &XmlNode::type);
        const bool isTooMany = static_cast<std::size_t>(parts) > limits::behaviourParts;
        if (isTooMany)
            _diagnostics.error(element.origin, fmt::format("<{}> passes the limit of {} elements; split it",
                                                           element.text, limits::behaviourParts));
        return isTooMany;
    }

    Guard readGuard(const XmlNode& element, Guard::Role role) {
        using namespace fields;
        const ElementReader in(element,
                               {nameField("sense", "What it asks of the world."),
                                nameField("level", "The dimension that it asks about."),
                                number("above", {}, "The lower end."), number("below", {}, "The upper end."),
                                plain("is", FieldType::Flag, "Whether it should hold.")},
                               _diagnostics);
        Guard guard{.role = role, .isLevel = element.attribute("level") != nullptr, .origin = element.origin};
        if (guard.isLevel == (element.attribute("sense") != nullptr))
            in.error(fmt::format("<{}> needs either a sense or a level", element.text));
        const auto sense = in.resolve("sense", wordsOf(_library.repertoire.senses), "sense");
        const auto level = in.resolve("level", wordsOf(_library.repertoire.dimensions), "dimension");
        guard.subject = (guard.isLevel ? level : sense).value_or(0);
        guard.above = in.optionalNumber("above");
        guard.below = in.optionalNumber("below");
        guard.is = in.optionalNumber("is").value_or(1) > 0;
        if (element.attribute("is") && (guard.above || guard.below))
            in.error("'is' cannot go with above or below; remove one of them");
        if (guard.above && guard.below && *guard.above >= *guard.below)
            in.error(fmt::format("nothing is above {} and below {}; swap them", *guard.above, *guard.below));
        in.allowChildren({});
        return guard;
    }

    BehaviourStep readStep(const XmlNode& element, BehaviourStep::Type type) {
        using namespace fields;
        std::vector<Field> known{seconds("for", {}, "How long it lasts."), seconds("within", {}, "When it fails."),
                                 plain("optional", FieldType::Flag, "Whether it may fail."),
                                 plain("repeat", FieldType::Flag, "Whether it begins again.")};
        const bool isWait = type == BehaviourStep::Type::Wait;
        if (!isWait)
            known.push_back(required(nameField("name", "It says what is done.")));
        const ElementReader in(element, std::move(known), _diagnostics);
        BehaviourStep step{.type = type, .name = isWait ? "wait" : in.text("name"), .origin = element.origin};
        if (type == BehaviourStep::Type::Act)
            step.subject = in.resolve("name", wordsOf(_library.repertoire.acts), "act").value_or(0);
        else if (!isWait)
            step.subject = in.resolve("name", _goalNames, "goal").value_or(0);
        step.length = in.time("for");
        step.deadline = in.time("within");
        step.isOptional = in.number("optional") > 0;
        step.repeats = in.number("repeat") > 0;
        in.allowChildren({});
        return step;
    }

    Annotation readAnnotation(const XmlNode& element) {
        using namespace fields;
        const ElementReader in(
            element,
            {choice("on", momentNames, "When it is felt."), required(nameField("impulse", "It says what is felt.")),
             fraction("intensity", 1, "How strongly."), seconds("every", {}, "How often, while it runs.")},
            _diagnostics);
        Annotation annotation{.on = in.choice("on", Annotation::Moment::Running)};
        if (in.resolve("impulse", wordsOf(_library.repertoire.impulses), "impulse"))
            annotation.impulse = in.text("impulse");
        annotation.intensity = in.number("intensity");
        annotation.every = in.time("every").value_or(microsPerSecond);
        if (holdsTooMany(element))
            return annotation;
        in.allowChildren({"while"});
        for (const XmlNode* guard : element.childrenTagged("while"))
            annotation.guards.push_back(readGuard(*guard, Guard::Role::While));
        return annotation;
    }

    BehaviourLibrary& _library;
    Diagnostics& _diagnostics;
    /// They lie in the library's document.
    Words _goalNames;
};

} // namespace

Repertoire repertoireOf(const Character& character, std::vector<std::string> senses, std::vector<std::string> acts) {
    const Words impulses = namesOf(character.impulses);
    const Words dimensions = namesOf(character.dimensions);
    return {
        std::move(senses), std::move(acts), {impulses.begin(), impulses.end()}, {dimensions.begin(), dimensions.end()}};
}

std::shared_ptr<const BehaviourLibrary> readBehaviours(XmlNode document, Repertoire repertoire,
                                                       Diagnostics& diagnostics) {
    if (!checkRoot(document, "behaviours", diagnostics))
        return nullptr;
    BehaviourLibrary library{std::move(document), std::move(repertoire)};
    LibraryReader(library, diagnostics).read(rootElement(library.document));
    if (!diagnostics.hasErrors())
        checkGoals(library, diagnostics);
    return diagnostics.hasErrors() ? nullptr : std::make_shared<const BehaviourLibrary>(std::move(library));
}

} // namespace durative
