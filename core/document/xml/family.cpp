#include "core/document/xml/family.h"

#include "core/base/limits.h"
#include "core/base/numbers.h"
#include "core/base/paths.h"
#include "core/document/xml/character_xml.h"
#include "core/document/xml/versions.h"

#include <fmt/format.h>

#include <deque>
#include <unordered_map>
#include <unordered_set>

namespace durative {
namespace {

namespace fs = std::filesystem;

struct KeyPart {
    std::string_view tag;
    std::string_view attribute;
    std::string_view fallback;
};

constexpr std::array<KeyPart, 45> keyParts{{
    {"impulse", "name"},     {"valence", "value"},     {"dimension", "name"},    {"effect", "impulse"},
    {"effect", "valence"},   {"filter", "on", "peak"}, {"influence", "from"},    {"influence", "on", "midpoint"},
    {"expression", "name"},  {"unit", "au"},           {"unit", "side", "both"}, {"signal", "function"},
    {"signal", "dimension"}, {"map", "control"},       {"map", "shape"},         {"reaction", "emotion"},
    {"phrase", "words"},     {"goal", "name"},         {"group", "name"},        {"input", "dimension"},
    {"fact", "name"},        {"step", "name"},         {"needs", "fact"},        {"gives", "fact"},
    {"undoes", "fact"},      {"mode", "name"},         {"concern", "dimension"}, {"drive", "name"},
    {"preset", "name"},      {"set", "dimension"},     {"bound", "dimension"},   {"script", "name", "script"},
    {"set", "target"},       {"bound", "target"},      {"person", "name"},       {"rest", "dimension"},
    {"state", "name"},       {"when", "dimension"},    {"trait", "name"},        {"scales", "parameter"},
    {"shifts", "parameter"}, {"reply", "to"},          {"reply", "words"},       {"reply", "state"},
    {"gesture", "name"},
}};

/// Equal for a base's element and the child's that overrides it. Where several share one, the nth matches the nth.
std::string keyOf(const XmlNode& element) {
    std::string key = element.text;
    for (const KeyPart& part : keyParts) {
        if (part.tag != element.text)
            continue;
        const std::string* value = element.attribute(part.attribute);
        const std::string text = value ? *value : std::string(part.fallback);
        const auto number = part.attribute == "valence" || part.attribute == "value" || part.attribute == "au"
                                ? parseNumber(text)
                                : std::nullopt;
        key += '\n' + (number ? formatNumber(*number) : text);
    }
    return key;
}

bool isAnyElement(const XmlNode& node) {
    return node.type == XmlNode::Type::Element;
}

/// Events and words have no names to match by, so a child that states any replaces them all.
bool isReplacedWhole(const XmlNode& element) {
    return element.isElement("script") || element.holdsWords();
}

/// Whether this child counts as stating some.
bool isPartOf(const XmlNode& element, const XmlNode& child) {
    return isAnyElement(child) || (element.holdsWords() && child.isContent() && !trimmed(child.text).empty());
}

/// Turns a finished character into what its children start from.
void bequeath(XmlNode& element, NodeId& lastId) {
    std::erase_if(element.children, [](const XmlNode& child) { return child.type == XmlNode::Type::Comment; });
    element.origin = {.node = ++lastId};
    for (XmlAttribute& attribute : element.attributes)
        attribute.inherited = true;
    element.base = std::make_shared<const std::vector<XmlAttribute>>(element.attributes);
    for (XmlNode& child : element.children)
        bequeath(child, lastId);
}

void overlay(XmlNode& inherited, XmlNode own) {
    inherited.origin = own.origin;
    inherited.gap = own.gap;
    std::erase_if(inherited.attributes, [&](const XmlAttribute& attribute) { return own.attribute(attribute.name); });
    inherited.attributes.insert(inherited.attributes.begin(), own.attributes.begin(), own.attributes.end());
    if (isReplacedWhole(own) &&
        std::ranges::any_of(own.children, [&own](const XmlNode& child) { return isPartOf(own, child); })) {
        for (XmlNode& event : inherited.children)
            event.setAttribute("removed", std::string(replacedMark));
        std::ranges::move(own.children, std::back_inserter(inherited.children));
        return;
    }

    std::unordered_map<std::string, std::deque<std::size_t>> unmatched;
    for (std::size_t i = 0; i < inherited.children.size(); ++i)
        unmatched[keyOf(inherited.children[i])].push_back(i);
    for (XmlNode& child : own.children) {
        const auto found = isAnyElement(child) && !unmatched.empty() ? unmatched.find(keyOf(child)) : unmatched.end();
        if (found == unmatched.end() || found->second.empty()) {
            inherited.children.push_back(std::move(child));
        } else {
            overlay(inherited.children[found->second.front()], std::move(child));
            found->second.pop_front();
        }
    }
}

class Ancestry {
public:
    explicit Ancestry(const FileReader& read) : _read(read) {}

    std::vector<fs::path> paths;

    void resolve(XmlNode& document, const fs::path& location, Diagnostics& diagnostics) {
        XmlNode& root = rootElement(document);
        const std::string* extends = root.attribute("extends");
        if (!root.isElement("character") || !extends)
            return;
        _visited.push_back(location);
        const fs::path path = location.parent_path() / pathFromUtf8(*extends);
        const auto refuse = [&](std::string_view why) {
            diagnostics.error(root.origin, fmt::format("cannot extend {}: {}", inQuotes(*extends), why));
        };
        if (const std::string why = objectionTo(path); !why.empty())
            return refuse(why);
        paths.push_back(path);

        Diagnostics ofBase;
        std::optional<XmlNode> base;
        try {
            base = parseXml(_read(path), ofBase);
        } catch (const FileError& error) {
            return refuse(fmt::format("{}; the base's path is relative to this file", error.what()));
        }
        if (base)
            resolve(*base, path, ofBase);
        const FormerNames formerNames = ofBase.hasErrors() ? FormerNames() : readCharacter(*base, ofBase).formerNames;
        if (ofBase.hasErrors()) {
            diagnostics.adoptErrors(ofBase, utf8Of(path));
            return refuse("it has errors; mend those first");
        }

        if (dialectOf(rootElement(*base)).format < 2)
            dropFormat2(rootElement(*base), ElementType::Character);
        XmlNode merged = detached(rootElement(*base));
        merged.removeAttributes({"extends", "format"});
        changeMediaPaths(merged, [&](fs::path& file) { file = pathFromUtf8(*extends).parent_path() / file; });
        NodeId lastId = highestId(document);
        bequeath(merged, lastId);
        if (!formerNames.presentNames.empty())
            usePresentNames(root, ElementType::Character, formerNames);
        overlay(merged, std::move(root));
        root = std::move(merged);
    }

private:
    [[nodiscard]] std::string objectionTo(const fs::path& path) const {
        std::error_code ignored;
        if (fs::exists(path, ignored) && !fs::is_regular_file(path, ignored))
            return "it is not a file; give the path of a character file";
        for (const fs::path& earlier : _visited)
            if (fs::equivalent(path, earlier, ignored))
                return "that makes a cycle, in which a character is its own base; remove one extends";
        if (_visited.size() > limits::generations)
            return fmt::format("that passes the limit of {} bases in a row; extend an earlier one",
                               limits::generations);
        return {};
    }

    const FileReader& _read;
    std::vector<fs::path> _visited;
};

/// Whether the child's file mentions it.
bool isStated(const XmlNode& node) {
    return node.origin.line > 0 || differsFromBase(node) || std::ranges::any_of(node.children, isStated);
}

std::vector<XmlNode> ownEvents(const XmlNode& script) {
    std::vector<XmlNode> events = detached(script).children;
    if (std::ranges::none_of(events, isAnyElement)) // with none, the base's would come back
        if (const auto last = std::ranges::find_if(script.children, isAnyElement); last != script.children.end())
            events.push_back({.text = last->text, .attributes = {{"removed", "true"}}});
    return events;
}

XmlNode ownElement(const XmlNode& merged) {
    if (!merged.base)
        return merged;
    XmlNode own{.gap = merged.origin.line > 0 ? merged.gap : XmlNode::Gap::Line, .text = merged.text};
    for (const XmlAttribute& attribute : merged.attributes)
        if (!attribute.inherited || (merged.origin.line == 0 && isKeyAttribute(merged, attribute.name)))
            own.attributes.push_back({attribute.name, attribute.value});
    if (isReplacedWhole(merged)) {
        if (std::ranges::any_of(merged.children,
                                [&merged](const XmlNode& child) { return isPartOf(merged, child) && isStated(child); }))
            own.children = merged.holdsWords() ? detached(merged).children : ownEvents(merged);
        else
            std::ranges::copy_if(merged.children, std::back_inserter(own.children), isStated);
        return own;
    }

    // An element is matched by its place among those with its key, so the earlier ones must be stated too.
    std::vector<bool> needed(merged.children.size());
    std::unordered_set<std::string> laterKeys;
    for (std::size_t i = needed.size(); i-- > 0;) {
        const XmlNode& child = merged.children[i];
        needed[i] = isStated(child) || laterKeys.contains(keyOf(child));
        if (needed[i] && isAnyElement(child))
            laterKeys.insert(keyOf(child));
    }
    // What was read from the file goes back in its order, which the ids give, and what is new follows.
    std::vector<std::pair<NodeId, const XmlNode*>> ranked;
    NodeId latest = 0;
    for (std::size_t i = 0; i < needed.size(); ++i) {
        const XmlNode& child = merged.children[i];
        if (child.origin.line > 0)
            latest = std::max(latest, child.origin.node);
        if (needed[i])
            ranked.emplace_back(child.origin.line > 0 ? child.origin.node : latest, &child);
    }
    std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first; });
    for (const auto& [rank, child] : ranked)
        own.children.push_back(ownElement(*child));
    return own;
}

} // namespace

std::vector<fs::path> inherit(XmlNode& document, const fs::path& location, Diagnostics& diagnostics,
                              const FileReader& read) {
    Ancestry ancestry(read);
    ancestry.resolve(document, location, diagnostics);
    return std::move(ancestry.paths);
}

XmlNode ownPart(const XmlNode& document) {
    XmlNode own{.type = XmlNode::Type::Document};
    std::ranges::transform(document.children, std::back_inserter(own.children), ownElement);
    return own;
}

fs::path inReach(const fs::path& given, const fs::path& from, const fs::path& to) {
    const fs::path file = from.parent_path() / given;
    std::error_code ignored;
    return fs::equivalent(file, to.parent_path() / given, ignored)
               ? given
               : fs::proximate(fs::absolute(file), fs::absolute(to).parent_path());
}

void changeMediaPaths(XmlNode& element, const PathChange& change) {
    const bool isRecorded =
        element.holdsWords() && element.attribute("times"); // else its audio is only a name for the game
    const char* name = isRecorded ? "audio" : "avatar";
    if (const std::string* given = element.attribute(name);
        given && !given->empty() && (isRecorded || element.isElement("face"))) {
        fs::path path = pathFromUtf8(*given);
        change(path);
        element.setAttribute(name, utf8Of(path));
    }
    for (XmlNode& child : element.children)
        changeMediaPaths(child, change);
}

void keepBaseInReach(XmlNode& document, const fs::path& from, const fs::path& to) {
    XmlNode& root = rootElement(document);
    if (const std::string* extends = root.attribute("extends"))
        root.setAttribute("extends", utf8Of(inReach(pathFromUtf8(*extends), from, to)));
    changeMediaPaths(root, [&](fs::path& file) { file = inReach(file, from, to); });
}

bool isKeyAttribute(const XmlNode& element, std::string_view name) {
    return !element.attribute("at") && std::ranges::any_of(keyParts, [&](const KeyPart& part) {
        return part.tag == element.text && part.attribute == name;
    });
}

bool overrides(const XmlNode& element, std::string_view name) {
    const auto found = std::ranges::find(element.attributes, name, &XmlAttribute::name);
    return element.base && found != element.attributes.end() && !found->inherited && !isKeyAttribute(element, name);
}

bool differsFromBase(const XmlNode& element) {
    return !element.base || std::ranges::any_of(element.attributes, [&](const XmlAttribute& attribute) {
        return overrides(element, attribute.name);
    }) || std::ranges::any_of(element.children, [](const XmlNode& child) {
        return child.isContent() && differsFromBase(child);
    });
}

XmlNode detached(const XmlNode& node) {
    XmlNode copy{.type = node.type, .gap = node.gap, .origin = node.origin, .text = node.text};
    for (const XmlAttribute& attribute : node.attributes)
        if (node.attribute(attribute.name))
            copy.attributes.push_back({attribute.name, attribute.value});
    for (const XmlNode& child : node.children)
        if (!child.isRemoved())
            copy.children.push_back(detached(child));
    return copy;
}

std::string textWithoutBase(const XmlNode& document) {
    XmlNode whole = detached(document);
    rootElement(whole).removeAttributes({"extends"});
    return writeXml(whole);
}

} // namespace durative
