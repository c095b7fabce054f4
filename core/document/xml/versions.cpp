#include "core/document/xml/versions.h"

#include "core/base/durations.h"
#include "core/base/text_parts.h"

#include <fmt/format.h>

#include <set>

namespace durative {

namespace {

void listDeclarations(const XmlNode& element, ElementType type, std::vector<const XmlNode*>& found) {
    if (specOf(type).field("was") && element.attribute("name"))
        found.push_back(&element);
    if (type != ElementType::Script)
        forEachKnownChild(element, type, [&](const XmlNode& child, ElementType its) {
            if (!child.isRemoved())
                listDeclarations(child, its, found);
        });
}

std::string presentParameter(std::string name, const FormerNames& names) {
    for (const auto& [key, present] : names.presentNames) {
        const auto& [tag, former] = key;
        if (tag == "impulse" && name.starts_with(former + '/'))
            name.replace(0, former.size(), present);
        if (tag != "dimension")
            continue;
        if (name.starts_with(former + '.'))
            name.replace(0, former.size(), present);
        else if (const std::size_t slash = name.find('/' + former + '.'); slash != std::string::npos)
            name.replace(slash + 1, former.size(), present);
        for (const std::string_view part : specOf(ElementType::Influence).field("on")->choices) {
            const std::string ending = fmt::format(".{}.{}", part, former);
            const std::size_t end = name.ends_with(ending) ? name.size() : std::min(name.rfind('#'), name.size());
            if (name.substr(0, end).ends_with(ending))
                name.replace(end - former.size(), former.size(), present);
        }
    }
    return name;
}

/// Of a list with commas between, whose spaces stay.
std::string presentPeople(std::string_view list, const FormerNames& names) {
    std::vector<std::string> items = splitAt(',', list);
    for (std::string& item : items)
        if (const std::string name(trimmed(item)); !name.empty())
            item.replace(item.find(name), name.size(), names.present("person", name));
    return fmt::format("{}", fmt::join(items, ","));
}

} // namespace

Dialect dialectOf(const XmlNode& root) {
    Dialect dialect;
    if (const std::string* format = root.attribute("format"); format && parseNumber(*format) == 1)
        dialect.format = 1;
    const XmlAttribute* day = findNamed(root.attributes, "day");
    if (day && (day->inherited || dialect.format > 1))
        if (const double seconds = parseSpan(day->value, usualDay).value_or(0);
            seconds > 0 && seconds <= limits::magnitude)
            dialect.day = seconds;
    return dialect;
}

std::size_t countOfFormat2(const XmlNode& element, ElementType type) {
    const ElementSpec& spec = specOf(type);
    std::size_t count = spec.since > 1 && !element.base ? 1 : 0;
    for (const auto& [name, value, inherited] : element.attributes)
        if (const Field* field = inherited || value.empty() ? nullptr : spec.field(name))
            count += field->since > 1 || (field->type == FieldType::Seconds && !parseNumber(value)) ? 1 : 0;
    if (type == ElementType::Expectation && element.attribute("target") &&
        (element.attribute("dimension") || element.attribute("activation")))
        ++count;
    forEachKnownChild(element, type,
                      [&count](const XmlNode& child, ElementType its) { count += countOfFormat2(child, its); });
    return count;
}

void dropFormat2(XmlNode& element, ElementType type) {
    const ElementSpec& spec = specOf(type);
    const bool ignoresTarget =
        type == ElementType::Expectation && (element.attribute("dimension") || element.attribute("activation"));
    std::erase_if(element.attributes, [&](const XmlAttribute& attribute) {
        const Field* field = spec.field(attribute.name);
        return field && !attribute.inherited && (field->since > 1 || (ignoresTarget && field->name == "target"));
    });
    std::erase_if(element.children, [type](const XmlNode& child) {
        const auto its = typeInside(type, child);
        return its && !child.base && specOf(*its).since > 1;
    });
    forEachKnownChild(element, type, dropFormat2);
}

FormerNames formerNamesIn(const XmlNode& root, const Dialect& dialect, Diagnostics& diagnostics) {
    std::vector<const XmlNode*> declarations;
    listDeclarations(root, ElementType::Character, declarations);
    std::set<std::pair<std::string, std::string>> taken;
    for (const XmlNode* declared : declarations)
        taken.emplace(declared->text, *declared->attribute("name"));

    FormerNames names;
    for (const XmlNode* declared : declarations) {
        const XmlAttribute* was = findNamed(declared->attributes, "was");
        if (!was || (dialect.format < 2 && !was->inherited))
            continue;
        for (const std::string& former : objectsIn(was->value)) {
            if (taken.emplace(declared->text, former).second)
                names.presentNames[{declared->text, former}] = *declared->attribute("name");
            else
                diagnostics.warning(declared->origin,
                                    fmt::format("the former name {} is taken by another {}, which saved games will "
                                                "reach by it; remove it from was",
                                                inQuotes(former), declared->text));
        }
    }
    return names;
}

std::string withPresentNames(const Field& field, std::string value, const FormerNames& names) {
    if (field.name == "parameter")
        return presentParameter(std::move(value), names);
    if (field.name == "objects")
        return presentPeople(value, names);
    if (field.type == FieldType::Text && (field.name == "by" || field.name == "cause" || field.name == "object"))
        return names.present("person", value);
    for (const auto& named : {field.refersTo, field.mayName})
        if (named)
            value = names.present(specOf(*named).tag, value);
    return value;
}

std::size_t usePresentNames(XmlNode& element, ElementType type, const FormerNames& names) {
    std::size_t count = 0;
    for (XmlAttribute& attribute : element.attributes) {
        const Field* field = specOf(type).field(attribute.name);
        if (!field)
            continue;
        std::string present = field->declaresName() ? names.present(specOf(type).tag, attribute.value)
                                                    : withPresentNames(*field, attribute.value, names);
        count += present == attribute.value ? 0 : 1;
        attribute.value = std::move(present);
    }
    forEachKnownChild(element, type,
                      [&](XmlNode& child, ElementType its) { count += usePresentNames(child, its, names); });
    return count;
}

} // namespace durative
