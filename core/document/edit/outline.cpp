#include "core/document/edit/outline.h"

#include "core/base/durations.h"
#include "core/base/numbers.h"
#include "core/document/xml/field_checks.h"
#include "core/document/xml/typed_values.h"

namespace durative {
namespace {

/// Stops, leaving the path as it is, once `visit` returns true.
template <class Visit>
bool walk(std::vector<Located>& path, Visit&& visit) {
    if (visit(path))
        return true;
    const Located parent = path.back();
    for (const XmlNode& child : parent.node->children) {
        if (const auto type = typeInside(parent.type, child); type && !child.isRemoved()) {
            path.push_back({&child, *type});
            if (walk(path, visit))
                return true;
            path.pop_back();
        }
    }
    return false;
}

double defaultOfMode(std::string_view mode, std::string_view field) {
    const auto* found = std::ranges::find(focusModeNames, mode);
    const Bearing& usual = defaultBearings.at(found == focusModeNames.end() ? 0 : found - focusModeNames.begin());
    return field == "ignores"   ? usual.ignores
           : field == "signals" ? usual.signalling
           : field == "averts"  ? usual.averts
                                : usual.bows;
}

} // namespace

std::vector<Located> pathTo(const XmlNode& root, NodeId id) {
    std::vector<Located> path{{&root}};
    if (!walk(path, [id](const std::vector<Located>& here) { return here.back().node->origin.node == id; }))
        path.clear();
    return path;
}

void forEachElement(const XmlNode& root, const std::function<void(const std::vector<Located>&)>& visit) {
    std::vector<Located> path{{&root}};
    walk(path, [&visit](const std::vector<Located>& here) {
        visit(here);
        return false;
    });
}

std::vector<const XmlNode*> childrenOf(Located parent, ElementType type) {
    std::vector<const XmlNode*> found;
    for (const XmlNode& child : parent.node->children)
        if (typeInside(parent.type, child) == type && !child.isRemoved())
            found.push_back(&child);
    return found;
}

std::vector<std::string_view> declaredNames(const XmlNode& root, ElementType type) {
    std::vector<std::string_view> names;
    const auto addFrom = [&](Located parent) {
        for (const XmlNode* element : childrenOf(parent, type))
            if (const std::string* name = element->attribute("name"))
                names.emplace_back(*name);
    };
    addFrom({&root});
    for (const ElementType section : {ElementType::Goals, ElementType::Plan, ElementType::Drives})
        for (const XmlNode* element : childrenOf({&root}, section))
            addFrom({element, section});
    return names;
}

std::vector<std::string_view> partNames(const Character& character, ElementType type) {
    switch (type) {
    case ElementType::Impulse:
        return namesOf(character.impulses);
    case ElementType::Dimension:
        return namesOf(character.dimensions);
    case ElementType::Expression:
        return namesOf(character.expressions);
    case ElementType::Preset:
        return namesOf(character.presets);
    case ElementType::Script:
        return namesOf(character.scripts.all());
    case ElementType::Person:
        return namesOf(character.people);
    case ElementType::State:
        return namesOf(character.states);
    case ElementType::Trait:
        return namesOf(character.traits);
    case ElementType::Goal:
        return namesOf(character.mind.goals.goals);
    case ElementType::Group:
        return namesOf(character.mind.groups);
    case ElementType::Fact:
        return namesOf(character.mind.plan.facts);
    case ElementType::Step:
        return namesOf(character.mind.plan.steps);
    case ElementType::Drive:
        return namesOf(character.mind.drives.drives);
    default:
        return {};
    }
}

std::string valueOrDefault(Located element, const Field& field) {
    if (const std::string* value = element.node->attribute(field.name))
        return *value;
    if (field.fallback)
        return *field.fallback >= endless ? "never" : formatNumber(*field.fallback);
    const auto choice = [&field](auto value) { return std::string(field.choices[static_cast<std::size_t>(value)]); };
    if (element.type == ElementType::Dimension) {
        const Dimension typical = defaultDimension(kindOf(*element.node));
        if (field.name == "rest" && typical.kind == Kind::Drive)
            return valueOrDefault(element, *specOf(element.type).field("max"));
        if (field.name == "min" || field.name == "max" || field.name == "rest")
            return formatNumber(field.name == "min" ? typical.min : field.name == "max" ? typical.max : typical.rest);
        if (field.type == FieldType::Choice)
            return field.name == "kind" ? choice(typical.kind) : choice(typical.envelope.shape);
    }
    if (element.type == ElementType::Goal && field.name == "undesirability")
        return valueOrDefault(element, *specOf(element.type).field("desirability"));
    if (element.type == ElementType::Mode && field.isNumeric())
        return formatNumber(defaultOfMode(textOf(*element.node, "name"), field.name));
    if (field.type == FieldType::Choice && !field.mayBeAbsent)
        return element.type == ElementType::Influence ? choice(Influence().on) : choice(0);
    return element.type == ElementType::Impulse && field.name == "valence" ? "0" : "";
}

Micros writtenTime(std::string_view text, double day) {
    return toMicros(std::clamp(parseSpan(text, day).value_or(0), 0.0, limits::magnitude));
}

bool isInDays(std::string_view stated) {
    return parseSpan(stated, 1) != parseSpan(stated, 2);
}

std::string restatedTime(std::string_view stated, double seconds, double day, int digits) {
    return isInDays(stated) ? roundedNumber(seconds / day, digits) + 'd' : roundedNumber(seconds, digits);
}

Kind kindOf(const XmlNode& dimension) {
    const auto& kinds = specOf(ElementType::Dimension).field("kind")->choices;
    const auto found = std::ranges::find(kinds, textOf(dimension, "kind"));
    return found == kinds.end() ? Kind::Emotion : static_cast<Kind>(found - kinds.begin());
}

} // namespace durative
