#include "core/behaviour/behaviour_xml.h"

#include "core/behaviour/goal_checks.h"
#include "core/io/character_xml.h"
#include "core/io/element_reader.h"
#include "core/io/numbers.h"
#include "core/model/field_makers.h"

#include <fmt/format.h>

namespace durative {
namespace {

using Words = std::vector<std::string_view>;

// These three are in the order of their enumerations.
const Words guardTags{"precondition", "while", "until"};
const Words stepTags{"subgoal", "act", "wait"};
const Words momentNames{"running", "start", "success", "failure"};

template <class Names>
std::optional<std::size_t> placeIn(const Names& names, std::string_view name) {
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? std::nullopt : std::optional<std::size_t>(found - names.begin());
}

/// The attributes of one element. A bad value reads as absent, and those that nobody asks for get a warning.
class Attributes {
public:
    Attributes(const XmlNode& element, Diagnostics& diagnostics) : _element(element), _diagnostics(diagnostics) {}

    std::optional<std::string> text(const Field& field) {
        _known.push_back(field.name);
        const std::string* value = _element.attribute(field.name);
        if (!value) {
            if (field.required)
                error(fmt::format("<{0}> has no {1}; add {1}=\"...\"", _element.text, field.name));
            return std::nullopt;
        }
        if (std::string problem = fieldProblem(field, *value); !problem.empty()) {
            error(std::move(problem));
            return std::nullopt;
        }
        return *value;
    }

    std::optional<std::string> name(std::string_view attribute, bool isRequired) {
        return text({.name = attribute, .type = FieldType::Name, .required = isRequired});
    }

    std::optional<double> number(const Field& field) { return parseNumber(text(field).value_or("")); }

    std::optional<Micros> time(std::string_view attribute) {
        const std::optional<double> seconds = number(fields::seconds(attribute, {}, {}));
        return seconds ? std::optional(toMicros(*seconds)) : std::nullopt;
    }

    bool flag(std::string_view attribute, bool fallback) {
        return text(fields::plain(attribute, FieldType::Flag, {})) ? _element.isTrue(attribute) : fallback;
    }

    /// The first where it is absent.
    std::size_t choice(std::string_view attribute, const Words& choices) {
        return placeIn(choices, text(fields::choice(attribute, choices, {})).value_or("")).value_or(0);
    }

    std::size_t resolve(const std::optional<std::string>& name, const std::vector<std::string>& names,
                        std::string_view noun) {
        const std::optional<std::size_t> place = name ? placeIn(names, *name) : std::nullopt;
        if (name && !place)
            error(fmt::format("unknown {} {}{}", noun, inQuotes(*name), advice(*name, {names.begin(), names.end()})));
        return place.value_or(0);
    }

    void error(std::string message) { _diagnostics.error(_element.origin, std::move(message)); }

    /// Reports what else the element holds than what was asked for, and children with these tags.
    void finish(const Words& childTags = {}) {
        for (const XmlAttribute& attribute : _element.attributes)
            if (!placeIn(_known, attribute.name) && attribute.name != "xmlns" &&
                attribute.name.find(':') == std::string::npos)
                _diagnostics.warning(_element.origin,
                                     fmt::format("unknown attribute {} of <{}> is ignored{}", inQuotes(attribute.name),
                                                 _element.text, advice(attribute.name, _known)));
        for (const XmlNode& child : _element.children) {
            if (child.type == XmlNode::Type::Element && !placeIn(childTags, child.text))
                _diagnostics.error(child.origin, fmt::format("<{}> cannot hold {}{}", _element.text,
                                                             inQuotes(child.text), advice(child.text, childTags)));
            else if (child.type == XmlNode::Type::Text && !trimmed(child.text).empty())
                error(fmt::format("<{}> cannot hold the text {}; put notes in <!-- -->", _element.text,
                                  inQuotes(trimmed(child.text))));
        }
    }

private:
    const XmlNode& _element;
    Diagnostics& _diagnostics;
    Words _known;
};

class LibraryReader {
public:
    LibraryReader(BehaviourLibrary& library, Diagnostics& diagnostics) : _library(library), _diagnostics(diagnostics) {}

    void read(const XmlNode& root) {
        std::vector<const XmlNode*> elements;
        for (const XmlNode& child : root.children)
            if (child.isElement("behaviour"))
                elements.push_back(&child);
        if (elements.size() > limits::behaviours) {
            _diagnostics.error(elements[limits::behaviours]->origin,
                               fmt::format("the library passes the limit of {} behaviours", limits::behaviours));
            return;
        }
        for (const XmlNode* element : elements) {
            const std::string* goal = element->attribute(element->attribute("goal") ? "goal" : "name");
            if (goal && !placeIn(_goalNames, *goal))
                _goalNames.push_back(*goal);
        }
        Attributes in(root, _diagnostics);
        in.number(fields::within(1, limits::formatVersion, fields::plain("format", FieldType::Integer, {})));
        _library.root = in.resolve(in.name("root", true), _goalNames, "goal");
        in.finish({"behaviour"});
        for (const XmlNode* element : elements)
            _library.behaviours.push_back(readBehaviour(*element));
        if (!_diagnostics.hasErrors())
            listGoals();
    }

private:
    void listGoals() {
        for (const std::string& name : _goalNames)
            _library.goals.push_back({name});
        for (std::size_t i = 0; i < _library.behaviours.size(); ++i)
            _library.goals[_library.behaviours[i].goal].ways.push_back(i);
        for (BehaviourGoal& goal : _library.goals)
            std::ranges::stable_sort(goal.ways, std::greater(),
                                     [this](std::size_t way) { return _library.behaviours[way].priority; });
    }

    Behaviour readBehaviour(const XmlNode& element) {
        Attributes in(element, _diagnostics);
        Behaviour behaviour{.name = in.name("name", true).value_or(""), .origin = element.origin};
        if (const Behaviour* twin = behaviour.name.empty() ? nullptr : findNamed(_library.behaviours, behaviour.name))
            in.error(fmt::format("line {} already has a behaviour {}; give each its own name, and both one goal",
                                 twin->origin.line, inQuotes(behaviour.name)));
        behaviour.goal = placeIn(_goalNames, in.name("goal", false).value_or(behaviour.name)).value_or(0);
        behaviour.doing = in.name("doing", false).value_or("");
        behaviour.isParallel = in.choice("kind", {"sequential", "parallel"}) == 1;
        behaviour.priority = in.number(fields::number("priority", {}, {})).value_or(0);
        if (holdsTooMany(element))
            return behaviour;
        in.finish({"precondition", "while", "until", "subgoal", "act", "wait", "feel"});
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
        Attributes in(element, _diagnostics);
        Guard guard{.role = role, .isLevel = element.attribute("level") != nullptr, .origin = element.origin};
        if (guard.isLevel == (element.attribute("sense") != nullptr))
            in.error(fmt::format("<{}> needs either a sense or a level", element.text));
        const std::size_t sense = in.resolve(in.name("sense", false), _library.repertoire.senses, "sense");
        const std::size_t level = in.resolve(in.name("level", false), _library.repertoire.dimensions, "dimension");
        guard.subject = guard.isLevel ? level : sense;
        guard.above = in.number(fields::number("above", {}, {}));
        guard.below = in.number(fields::number("below", {}, {}));
        guard.is = in.flag("is", true);
        if (element.attribute("is") && (guard.above || guard.below))
            in.error("'is' cannot go with above or below; remove one of them");
        if (guard.above && guard.below && *guard.above >= *guard.below)
            in.error(fmt::format("nothing is above {} and below {}; swap them", *guard.above, *guard.below));
        in.finish();
        return guard;
    }

    BehaviourStep readStep(const XmlNode& element, BehaviourStep::Type type) {
        Attributes in(element, _diagnostics);
        BehaviourStep step{.type = type, .name = "wait", .origin = element.origin};
        if (type != BehaviourStep::Type::Wait) {
            const std::optional<std::string> name = in.name("name", true);
            step.name = name.value_or("");
            step.subject = type == BehaviourStep::Type::Act ? in.resolve(name, _library.repertoire.acts, "act")
                                                            : in.resolve(name, _goalNames, "goal");
        }
        step.length = in.time("for");
        step.deadline = in.time("within");
        step.isOptional = in.flag("optional", false);
        step.repeats = in.flag("repeat", false);
        in.finish();
        return step;
    }

    Annotation readAnnotation(const XmlNode& element) {
        Attributes in(element, _diagnostics);
        Annotation annotation{.on = static_cast<Annotation::Moment>(in.choice("on", momentNames))};
        const std::optional<std::string> impulse = in.name("impulse", true);
        in.resolve(impulse, _library.repertoire.impulses, "impulse");
        annotation.impulse = impulse.value_or("");
        annotation.intensity = in.number(fields::fraction("intensity", {}, {})).value_or(1);
        annotation.every = in.time("every").value_or(microsPerSecond);
        if (holdsTooMany(element))
            return annotation;
        in.finish({"while"});
        for (const XmlNode& child : element.children)
            if (child.isElement("while"))
                annotation.guards.push_back(readGuard(child, Guard::Role::While));
        return annotation;
    }

    BehaviourLibrary& _library;
    Diagnostics& _diagnostics;
    std::vector<std::string> _goalNames;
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

std::shared_ptr<const BehaviourLibrary> parseBehaviours(std::string bytes, Repertoire repertoire,
                                                        Diagnostics& diagnostics) {
    std::optional<XmlNode> document = parseXml(std::move(bytes), diagnostics);
    return document ? readBehaviours(std::move(*document), std::move(repertoire), diagnostics) : nullptr;
}

} // namespace durative
