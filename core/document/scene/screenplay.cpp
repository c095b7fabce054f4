#include "core/document/scene/screenplay.h"

#include "core/base/numbers.h"
#include "core/document/edit/outline.h"
#include "core/document/scene/scene_edits.h"
#include "core/document/scene/scene_fields.h"
#include "core/document/xml/typed_values.h"

#include <fmt/format.h>

namespace durative {
namespace {

/// The value with words round it, or `otherwise` where there is none.
std::string phrase(const XmlNode& element, std::string_view attribute, std::string_view before = {},
                   std::string_view otherwise = {}) {
    const std::string value = textOf(element, attribute);
    return value.empty() ? std::string(otherwise) : std::string(before) + value;
}

std::string castingOf(const XmlNode& actor) {
    const std::string file = phrase(actor, "character", "", "stand-in");
    return file.substr(file.rfind('/') + 1);
}

std::string timeInWords(const XmlNode& element, std::string_view attribute) {
    return toTyped({.type = FieldType::Seconds}, textOf(element, attribute));
}

std::string rangeInWords(const XmlNode& element) {
    return phrase(element, "min", " above ") + (element.attribute("min") && element.attribute("max") ? " and" : "") +
           phrase(element, "max", " under ");
}

std::string contagionInWords(const XmlNode& element) {
    const std::string source = phrase(element, "from", "", "Anyone") +
                               phrase(element, "state", " being ", phrase(element, "activation", "'s "));
    return fmt::format("{} is {}{} for {}", source, textOf(element, "impulse"), phrase(element, "intensity", " "),
                       phrase(element, "to", "", "the others"));
}

std::string actionInWords(const XmlNode& element) {
    const std::string who = phrase(element, "actor", "", "Everyone");
    const std::string towards = phrase(element, "target", " towards ");
    const std::string level = fmt::format("{}'s {}{}", who, textOf(element, "dimension"), towards);
    if (element.isElement("wait"))
        return timeInWords(element, "for");
    if (element.isElement("bound"))
        return level + " stays" + rangeInWords(element);
    if (element.isElement("set"))
        return level + phrase(element, "level", " to ");
    if (element.isElement("impulse"))
        return fmt::format("{} gets {}{}{}{}", who, textOf(element, "name"), phrase(element, "intensity", " "),
                           phrase(element, "target", " from "), element.isTrue("held") ? ", held" : "");
    if (element.isElement("expect") && element.attribute("dimension"))
        return level + " is" + rangeInWords(element);
    if (element.isElement("expect") && element.attribute("state"))
        return fmt::format("{} is {}{}{}", who, textOf(element, "holds") == "false" ? "not " : "",
                           textOf(element, "state"), towards);
    if (element.isElement("expect") && element.attribute("activation"))
        return fmt::format("{}'s {} {}", who, textOf(element, "activation"),
                           element.isTrue("fires") ? "fires" : "does not fire");
    std::vector<std::string> parts;
    for (const XmlAttribute& attribute : element.attributes)
        if (attribute.name != "actor" && attribute.name != "at")
            parts.push_back(attribute.name == "name" ? attribute.value : attribute.name + ' ' + attribute.value);
    return fmt::format("{}{}{}", who, parts.empty() ? "" : ": ", fmt::join(parts, ", "));
}

void addStretches(const XmlNode& node, bool isMarked, std::vector<ScreenplayRow::Stretch>& words) {
    for (const XmlNode& child : node.children) {
        if (child.type == XmlNode::Type::Element)
            addStretches(child, true, words);
        if (child.type != XmlNode::Type::Text)
            continue;
        bool afterSpace = words.empty() || words.back().text.ends_with(' ');
        std::string text;
        for (const char letter : child.text) {
            const bool isSpace = static_cast<unsigned char>(letter) <= ' ';
            if (!std::exchange(afterSpace, isSpace) || !isSpace)
                text += isSpace ? ' ' : letter;
        }
        if (!text.empty())
            words.push_back({std::move(text), isMarked});
    }
}

class ScreenplayWriter {
public:
    using Sort = ScreenplayRow::Sort;

    explicit ScreenplayWriter(const XmlNode& root) : _cast(actorNamesIn(root)) {
        rows.push_back({.sort = Sort::Title, .element = root.origin.node, .words = {{textOf(root, "name")}}});
        for (const XmlNode* actor : root.childrenTagged("actor"))
            rows.push_back({.sort = Sort::Actor,
                            .element = actor->origin.node,
                            .lead = "Actor",
                            .actor = rows.size() - 1,
                            .words = {{textOf(*actor, "name")}},
                            .notes = {castingOf(*actor)}});
        for (const XmlNode& child : root.children)
            if (const bool spreads = child.isElement("contagion"); spreads || child.isElement("bound"))
                rows.push_back({.sort = Sort::Rule,
                                .element = child.origin.node,
                                .lead = spreads ? "Contagion" : "Bound",
                                .words = {{spreads ? contagionInWords(child) : actionInWords(child)}}});
        addBeats(root, 0, 0);
    }

    std::vector<ScreenplayRow> rows;

private:
    void addBeats(const XmlNode& parent, int depth, NodeId option) {
        for (const XmlNode& child : parent.children) {
            if (child.type != XmlNode::Type::Element || child.isElement("actor") || child.isElement("contagion") ||
                child.isElement("bound"))
                continue;
            const bool isOption = child.isElement("option");
            const ScreenplayRow& row =
                rows.emplace_back(rowOf(child, {.element = child.origin.node,
                                                .depth = depth + (isOption ? 1 : 0),
                                                .option = isOption ? child.origin.node : option}));
            if (isOption || child.isElement("choice"))
                addBeats(child, row.depth, row.option);
        }
    }

    [[nodiscard]] ScreenplayRow rowOf(const XmlNode& element, ScreenplayRow row) const {
        row.lead = element.text;
        if (row.lead.front() >= 'a' && row.lead.front() <= 'z')
            row.lead.front() -= 'a' - 'A';
        if (element.isElement("choice") || element.isElement("option")) {
            row.sort = element.isElement("choice") ? Sort::Choice : Sort::Option;
            row.words = {{textOf(element, "name")}};
        } else if (element.holdsWords()) {
            row.sort = element.isElement("say") ? Sort::Line : Sort::Reply;
            row.lead = textOf(element, "speaker");
            if (const auto found = std::ranges::find(_cast, row.lead); found != _cast.end())
                row.actor = found - _cast.begin();
            addStretches(element, false, row.words);
            if (row.sort == Sort::Reply)
                row.words = {{"replies in character"}};
            row.notes = {
                phrase(element, "state", "if "), phrase(element, "unless", "unless "), phrase(element, "to", "to "),
                element.attribute("impulse") ? textOf(element, "impulse") + phrase(element, "intensity", " ") : ""};
            std::erase(row.notes, "");
        } else {
            row.words = {{actionInWords(element)}};
        }
        if (element.attribute("at"))
            row.notes.push_back("at " + timeInWords(element, "at"));
        return row;
    }

    std::vector<std::string> _cast;
};

/// As the scene or one of its characters spells it; empty where none has it. No type means an actor.
std::string spelling(const Scene& scene, std::optional<ElementType> type, std::string_view typed) {
    const std::string wanted = asciiLower(trimmed(typed));
    for (const Actor& actor : scene.actors)
        for (const std::string_view name :
             type ? partNames(*actor.own, *type) : std::vector<std::string_view>{actor.name})
            if (asciiLower(name) == wanted)
                return std::string(name);
    return {};
}

/// None where it is no direction.
std::vector<XmlAttribute> directionOf(std::string_view part, const Scene& scene) {
    if (std::string impulse = spelling(scene, ElementType::Impulse, part); !impulse.empty())
        return {{"impulse", std::move(impulse)}, {"intensity", ""}};
    const std::size_t first = part.find(' ');
    if (first == std::string_view::npos)
        return {};
    const std::string word = asciiLower(part.substr(0, first));
    if (word == "if" || word == "unless" || word == "to")
        if (std::string name =
                spelling(scene, word == "to" ? std::nullopt : std::optional(ElementType::State), part.substr(first));
            !name.empty())
            return {{word == "if" ? "state" : word, std::move(name)}};
    const std::size_t last = part.rfind(' ');
    const std::string intensity = fromTyped({}, part.substr(last));
    if (std::string impulse = spelling(scene, ElementType::Impulse, part.substr(0, last));
        !impulse.empty() && parseNumber(intensity))
        return {{"impulse", std::move(impulse)}, {"intensity", intensity}};
    return {};
}

/// Of what is between brackets, with a comma and a space between its parts. None unless each part is one.
std::vector<XmlAttribute> directionsBetween(std::string_view inside, const Scene& scene) {
    std::vector<XmlAttribute> all;
    for (std::size_t begin = 0; begin <= inside.size();) {
        const std::size_t end = std::min(inside.find(", ", begin), inside.size());
        const std::vector<XmlAttribute> found = directionOf(trimmed(inside.substr(begin, end - begin)), scene);
        if (found.empty())
            return {};
        all.insert(all.end(), found.begin(), found.end());
        begin = end + 1;
    }
    return all;
}

} // namespace

std::string ScreenplayRow::plainWords() const {
    std::string text;
    for (const Stretch& stretch : words)
        text += stretch.text;
    return text;
}

std::vector<ScreenplayRow> screenplayOf(const XmlNode& root) {
    return ScreenplayWriter(root).rows;
}

std::vector<Field> detailsOf(const XmlNode& element) {
    using Names = std::vector<std::string_view>;
    const Names ofExpectation = element.attribute("state")        ? Names{"target", "holds"}
                                : element.attribute("activation") ? Names{"fires", "target", "min", "max"}
                                : element.attribute("dimension")  ? Names{"target", "min", "max"}
                                                                  : Names{"state", "activation", "dimension", "holds"};
    std::vector<Field> fields = sceneFields(element.text);
    std::erase_if(fields, [&](const Field& field) {
        if (field.internal || (field.name == "name" && !borrowedType(element.text)))
            return true;
        return element.isElement("expect") && !element.attribute(field.name) && field.name != "actor" &&
               field.name != "at" && std::ranges::count(ofExpectation, field.name) == 0;
    });
    const Names ofLine{"speaker", "to",     "id",     "impulse", "intensity", "at",
                       "state",   "unless", "target", "rate",    "lang"};
    const Names last{"at", "description"};
    std::ranges::stable_sort(fields, {}, [&](const Field& field) {
        return element.isElement("say") ? std::ranges::find(ofLine, field.name) - ofLine.begin()
                                        : last.rend() - std::find(last.rbegin(), last.rend(), field.name);
    });
    return fields;
}

std::vector<std::string> namesOffered(const Scene& scene, const XmlNode& element, const Field& field) {
    std::vector<std::string> names;
    const auto offer = [&names](const std::vector<std::string_view>& more) {
        for (const std::string_view name : more)
            if (std::ranges::count(names, name) == 0)
                names.emplace_back(name);
    };
    offer(field.choices);
    if (namesActor(field) || field.mayName == ElementType::Person)
        offer(namesOf(scene.actors));
    const bool isOfHearers = field.name == "impulse";
    const std::string whose = isOfHearers ? textOf(element, "to")
                              : element.isElement("actor")
                                  ? textOf(element, "name")
                                  : textOf(element, "actor") + textOf(element, "speaker") + textOf(element, "from");
    for (const Actor& actor : scene.actors) {
        if (whose.empty() ? isOfHearers && actor.name == textOf(element, "speaker") : actor.name != whose)
            continue;
        for (const std::optional<ElementType> type : {field.refersTo, field.mayName}) {
            std::vector<std::string_view> own = type ? partNames(*actor.own, *type) : std::vector<std::string_view>();
            if (field.name == "activation")
                std::erase_if(own, [&actor](std::string_view name) {
                    return !findNamed(actor.own->dimensions, name)->threshold;
                });
            offer(own);
        }
    }
    return names;
}

Directions directionsIn(std::string_view typed, const Scene& scene) {
    Directions found;
    const auto takeUpTo = [&](std::size_t last) {
        found.length = std::min(typed.find_first_not_of(" \t", last + 1), typed.size());
    };
    if (const std::size_t colon = typed.find(':'); colon != std::string_view::npos) {
        if (std::string speaker = spelling(scene, std::nullopt, typed.substr(0, colon)); !speaker.empty()) {
            found.attributes.push_back({"speaker", std::move(speaker)});
            takeUpTo(colon);
        }
    }
    while (typed.substr(found.length).starts_with('(')) {
        const std::size_t close = typed.find(')', found.length);
        const std::vector<XmlAttribute> more =
            close == std::string_view::npos
                ? std::vector<XmlAttribute>()
                : directionsBetween(typed.substr(found.length + 1, close - found.length - 1), scene);
        if (more.empty())
            break;
        found.attributes.insert(found.attributes.end(), more.begin(), more.end());
        takeUpTo(close);
    }
    return found;
}

void writeLine(TreeEdit& edit, NodeId line, std::string_view typed, const Scene& scene) {
    const Directions directions = directionsIn(trimmed(typed), scene);
    for (const XmlAttribute& attribute : directions.attributes)
        setSceneField(edit, line, attribute.name, attribute.value);
    setTypedWords(edit, line, trimmed(typed).substr(directions.length));
}

} // namespace durative
