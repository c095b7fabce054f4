#include "core/document/edit/clipboard.h"

#include "core/base/numbers.h"
#include "core/document/edit/hold_edits.h"
#include "core/document/edit/network_edits.h"
#include "core/document/edit/relevance.h"
#include "core/document/xml/character_xml.h"
#include "core/document/xml/family.h"
#include "core/document/xml/line_xml.h"
#include "core/document/xml/versions.h"

#include <map>
#include <set>

namespace durative {
namespace {

using Reference = std::pair<ElementType, std::string>;

/// Marks what is on the clipboard only because something else there refers to it.
constexpr std::string_view neededMark = "needed";

double numberOf(const XmlNode& element, std::string_view attribute) {
    return std::clamp(parseNumber(textOf(element, attribute)).value_or(0), -limits::magnitude, limits::magnitude);
}

bool isOnTimeline(std::optional<ElementType> type) {
    return type == ElementType::Say || type == ElementType::HeldPose || (type && isEvent(*type));
}

/// What stands at the top of a character and has no place in the network.
bool isListed(std::optional<ElementType> type) {
    return type == ElementType::Person || type == ElementType::State || type == ElementType::Reply;
}

/// An impulse inside a line as a plain event, at the time that it has there.
XmlNode outOfLine(XmlNode say, NodeId impulse, double day) {
    say.setAttribute("at", formatTime(writtenTime(textOf(say, "at"), day)));
    Diagnostics ignored;
    const Script script = scriptOfLine(say, ignored);
    return toXml(*findByNode(script.events, impulse));
}

class Paster {
public:
    Paster(TreeEdit& edit, const PasteTarget& target) : _edit(edit), _target(target) {}

    Pasted paste(XmlNode root) {
        for (const ElementType type : {ElementType::Impulse, ElementType::Dimension, ElementType::Expression,
                                       ElementType::Person, ElementType::State})
            declare(root, type);
        for (const ElementType type : {ElementType::Group, ElementType::Goal, ElementType::Step, ElementType::Fact})
            for (const std::string_view name : declaredNames(_edit.root(), type))
                _names.emplace(Reference(type, name), name);
        double highest = limits::magnitude;
        for (const XmlNode& child : root.children)
            if ((child.isElement("impulse") || child.isElement("dimension")) && !child.attribute(neededMark))
                highest = std::min(highest, numberOf(child, "y"));
        for (XmlNode& child : root.children) {
            const auto type = typeInside(ElementType::Character, child);
            if (!type)
                continue;
            const bool fits = redirect(child, *type);
            child.gap = XmlNode::Gap::Line;
            if (type == ElementType::Script)
                addEvents(child, dialectOf(root).day);
            else if (isListed(type) && !fits)
                ++_pasted.leftOut;
            else if (isListed(type))
                _pasted.ids.push_back(addElement(_edit, _edit.root().origin.node, std::move(child)));
            else if (child.attribute(neededMark))
                addNeeded(std::move(child));
            else if (type == ElementType::Impulse || type == ElementType::Dimension)
                _pasted.ids.push_back(addNode(
                    _edit, child,
                    Position{numberOf(child, "x"), numberOf(child, "y") - highest + _target.top.value_or(highest)}));
        }
        for (const std::string& dimension : _targeted)
            dropStrayTargets(_edit, dimension);
        return _pasted;
    }

private:
    /// Settles the name of each element of one type, and drops the needed ones that the character has already.
    void declare(XmlNode& root, ElementType type) {
        std::vector<std::string> taken;
        for (const std::string_view name : declaredNames(_edit.root(), type)) {
            taken.emplace_back(name);
            _names.emplace(Reference(type, name), name);
        }
        const std::string_view tag = specOf(type).tag;
        std::erase_if(root.children, [&](const XmlNode& child) {
            return child.isElement(tag) && child.attribute(neededMark) &&
                   _names.contains({type, textOf(child, "name")});
        });
        for (XmlNode& child : root.children) {
            if (!child.isElement(tag))
                continue;
            const std::string name = textOf(child, "name");
            taken.push_back(freshName(name, {taken.begin(), taken.end()}));
            child.setAttribute("name", _names[{type, name}] = taken.back());
            child.removeAttributes({"was"}); // the original's
        }
    }

    /// False where the element refers to a dimension, state, goal, step or fact that is not there.
    bool redirect(XmlNode& element, ElementType type) {
        for (const Field& field : specOf(type).fields) {
            const std::string* name = field.refersTo ? element.attribute(field.name) : nullptr;
            if (const auto found = name ? _names.find({*field.refersTo, *name}) : _names.end(); found != _names.end())
                element.setAttribute(field.name, found->second);
            else if (name && field.mayName && _names.contains({*field.mayName, *name}))
                continue;
            else if (name && field.refersTo != ElementType::Impulse && field.refersTo != ElementType::Expression &&
                     field.refersTo != ElementType::Preset)
                return false;
        }
        if (type == ElementType::PersonalRest || (type == ElementType::SetEvent && element.attribute("target")))
            _targeted.insert(textOf(element, "dimension"));
        std::vector<XmlNode> kept;
        for (XmlNode& child : element.children) {
            if (const auto childType = typeInside(type, child); !childType || redirect(child, *childType))
                kept.push_back(std::move(child));
            else
                ++_pasted.leftOut;
        }
        element.children = std::move(kept);
        return true;
    }

    void addNeeded(XmlNode element) {
        element.removeAttributes({neededMark, "x", "y"});
        addElement(_edit, _edit.root().origin.node, std::move(element));
    }

    void addEvents(XmlNode& script, double day) {
        std::erase_if(script.children,
                      [](const XmlNode& child) { return !isOnTimeline(typeInside(ElementType::Script, child)); });
        if (script.children.empty() || pathTo(_edit.root(), _target.script).empty())
            return;
        const auto timeOf = [day](const XmlNode& event) { return writtenTime(textOf(event, "at"), day); };
        const Micros earliest = timeOf(std::ranges::min(script.children, {}, timeOf));
        for (XmlNode& event : script.children) {
            event.setAttribute(
                "at", formatTime(timeOf(event) - earliest + _target.time.value_or(earliest + microsPerSecond)));
            event.gap = XmlNode::Gap::Line;
            _pasted.ids.push_back(_edit.append(_target.script, std::move(event)));
        }
    }

    TreeEdit& _edit;
    const PasteTarget& _target;
    /// From a name on the clipboard to the name in the character.
    std::map<Reference, std::string> _names;
    /// The dimensions that something pasted takes to be directed.
    std::set<std::string> _targeted;
    Pasted _pasted;
};

} // namespace

std::string copyToXml(const XmlNode& root, const NodeIds& ids, const std::unordered_map<NodeId, Position>& positions) {
    XmlNode copy{.text = "character"};
    if (const std::string* day = root.attribute("day"))
        copy.setAttribute("day", *day);
    XmlNode script{.text = "script"};
    forEachElement(root, [&, whole = withReleases(root, ids)](const std::vector<Located>& path) {
        const auto [node, type] = path.back();
        if (!whole.contains(node->origin.node))
            return;
        if (isOnTimeline(type))
            script.children.push_back(detached(*node));
        if (const XmlNode* say = type == ElementType::SpokenImpulse ? path[path.size() - 2].node : nullptr;
            say && !ids.contains(say->origin.node))
            script.children.push_back(outOfLine(*say, node->origin.node, dialectOf(root).day));
        if (type != ElementType::Impulse && type != ElementType::Dimension && !isListed(type))
            return;
        XmlNode& copied = copy.children.emplace_back(detached(*node));
        if (const auto position = positions.find(node->origin.node); position != positions.end()) {
            copied.setAttribute("x", formatNumber(position->second.x));
            copied.setAttribute("y", formatNumber(position->second.y));
        }
    });
    if (!script.children.empty())
        copy.children.push_back(std::move(script));
    if (copy.children.empty())
        return {};

    std::set<Reference> wanted;
    forEachElement(copy, [&](const std::vector<Located>& path) {
        for (const Field& field : specOf(path.back().type).fields)
            if (field.refersTo)
                wanted.emplace(*field.refersTo, textOf(*path.back().node, field.name));
    });
    for (const ElementType type : {ElementType::Impulse, ElementType::Expression})
        for (const XmlNode* element : childrenOf({&root}, type))
            if (!ids.contains(element->origin.node) && wanted.contains({type, textOf(*element, "name")}))
                copy.children.emplace_back(detached(*element)).setAttribute(neededMark, "true");
    return writeXml(copy);
}

Pasted pasteXml(TreeEdit& edit, std::string xml, const PasteTarget& target) {
    Diagnostics ignored;
    const std::optional<XmlNode> document = parseXml(std::move(xml), ignored);
    if (!document || !rootElement(*document).isElement("character"))
        return {};
    return Paster(edit, target).paste(detached(rootElement(*document)));
}

} // namespace durative
