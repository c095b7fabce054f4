#include "core/document/edit/references.h"

#include "core/base/numbers.h"
#include "core/document/edit/hold_edits.h"
#include "core/document/edit/relevance.h"
#include "core/document/edit/trait_edits.h"
#include "core/document/edit/version_edits.h"
#include "core/document/xml/element_reader.h"
#include "core/document/xml/family.h"
#include "core/document/xml/versions.h"
#include "core/model/events.h"
#include "core/model/facs.h"

#include <fmt/format.h>

#include <set>

namespace durative {
namespace {

using PartNames = std::set<std::pair<ElementType, std::string>>;

/// But for the links of traits, which `LinkedParameters` keeps.
void renameReferences(TreeEdit& edit, const Renaming& renaming) {
    const FormerNames names = renaming.asFormerNames();
    forEachElement(edit.root(), [&](const std::vector<Located>& path) {
        for (const Field& field : specOf(path.back().type).fields)
            if (const std::string* value =
                    field.name == "parameter" ? nullptr : path.back().node->attribute(field.name))
                edit.set(*path.back().node, field.name, withPresentNames(field, *value, names));
    });
}

bool goesWith(const std::vector<Located>& path, const NodeIds& ids) {
    return std::ranges::any_of(path, [&ids](Located above) { return ids.contains(above.node->origin.node); });
}

/// The names that nothing declares once these elements are gone.
PartNames namesGoneWith(const XmlNode& root, const NodeIds& ids) {
    PartNames gone;
    PartNames staying;
    forEachElement(root, [&](const std::vector<Located>& path) {
        const auto [node, type] = path.back();
        const Field* name = specOf(type).field("name");
        if (!name || !name->declaresName())
            return;
        (goesWith(path, ids) ? gone : staying).emplace(type, textOf(*node, "name"));
    });
    for (const Expression& builtIn : builtInExpressions())
        staying.emplace(ElementType::Expression, builtIn.name);
    std::erase_if(gone, [&staying](const auto& name) { return staying.contains(name); });
    return gone;
}

/// An `<expect>` of a focus or a stance names no element, and goes with the last one that gives it a meaning.
void addOrphanedMindExpectations(const XmlNode& root, NodeIds& ids) {
    std::set<std::string> goneStances;
    std::set<std::string> stayingStances;
    bool focusGoes = false;
    forEachElement(root, [&](const std::vector<Located>& path) {
        const auto [node, type] = path.back();
        if (type == ElementType::Focus)
            focusGoes = goesWith(path, ids);
        else if (type == ElementType::Concern)
            (goesWith(path, ids) ? goneStances : stayingStances).insert(textOf(*node, "stance"));
    });
    forEachElement(root, [&](const std::vector<Located>& path) {
        const auto [node, type] = path.back();
        if (type != ElementType::Expectation)
            return;
        const std::string* stance = node->attribute("stance");
        if ((focusGoes && node->attribute("focus")) ||
            (stance && goneStances.contains(*stance) && !stayingStances.contains(*stance)))
            ids.insert(node->origin.node);
    });
}

/// A state goes with the last level that it watches, since without a condition it would hold wherever no other does.
void addOrphanedStates(const XmlNode& root, const PartNames& gone, NodeIds& ids) {
    const auto watchesGone = [&gone](const XmlNode* when) {
        const std::string level = textOf(*when, "dimension");
        return gone.contains({ElementType::Dimension, level}) || gone.contains({ElementType::Group, level});
    };
    for (const XmlNode* state : childrenOf({&root}, ElementType::State))
        if (const auto whens = childrenOf({state, ElementType::State}, ElementType::When);
            !whens.empty() && std::ranges::all_of(whens, watchesGone))
            ids.insert(state->origin.node);
}

/// A reference that its element can do without is taken away. Any other adds its element to `ids`.
void dropReferences(TreeEdit& edit, const PartNames& gone, NodeIds& ids) {
    forEachElement(edit.root(), [&](const std::vector<Located>& path) {
        const auto [node, type] = path.back();
        for (const Field& field : specOf(type).fields) {
            const std::string* name = field.refersTo ? node->attribute(field.name) : nullptr;
            const auto isGone = [&](std::optional<ElementType> named) {
                return named && gone.contains({*named, *name});
            };
            if (!name || (!isGone(field.refersTo) && !isGone(field.mayName)))
                continue;
            if (field.detaches)
                edit.set(*node, field.name, std::nullopt);
            else
                ids.insert(node->origin.node);
        }
    });
}

std::ptrdiff_t schemaRank(const ElementSpec& parent, const XmlNode& child) {
    const auto type = parent.childType(child.text);
    return type ? std::ranges::find(parent.children, *type) - parent.children.begin() : -1;
}

} // namespace

std::string objectionTo(const XmlNode& root, Located element, const Field& field,
                        const std::optional<std::string>& value) {
    if (element.node->base && isKeyAttribute(*element.node, field.name))
        return fmt::format("this comes from the base, where its {} can be changed", field.name);
    if (!value)
        return field.required || field.declaresName() ? fmt::format("{} cannot be empty", field.name) : "";
    if (field.declaresName() && *value != textOf(*element.node, field.name))
        if (const auto taken = declaredNames(root, element.type); std::ranges::find(taken, *value) != taken.end())
            return fmt::format("another {} is called {}", specOf(element.type).tag, inQuotes(*value));
    return fieldProblem(field, *value, dialectOf(root).day);
}

void setField(TreeEdit& edit, NodeId id, std::string_view field, const std::optional<std::string>& value) {
    followHold(edit, id, field, value);
    const std::vector<Located> path = pathTo(edit.root(), id);
    if (path.empty())
        return;
    const LinkedParameters linked(edit);
    const Located element = path.back();
    const Field* spec = specOf(element.type).field(field);
    const std::string before = textOf(*element.node, field);
    // With two of one name, the references stay with the other.
    if (value && spec && spec->declaresName() &&
        std::ranges::count(declaredNames(edit.root(), element.type), before) == 1)
        renameReferences(edit, {element.type, before, *value});
    // News is a chance or an outcome, so one takes the other's place.
    const auto kinds = isEvent(element.type) ? eventSpecsOf(element.node->text) : std::span<const EventSpec>();
    if (value && std::ranges::any_of(kinds, [field](const EventSpec& kind) { return kind.value.name == field; }))
        for (const EventSpec& other : kinds)
            if (other.value.name != field)
                edit.set(*element.node, other.value.name, std::nullopt);
    // A condition is above or below, so one takes the other's place.
    if (value && element.type == ElementType::When && (field == "above" || field == "below"))
        edit.set(*element.node, field == "above" ? "below" : "above", std::nullopt);
    edit.set(*element.node, field, value);
    if (field == "directed")
        dropStrayTargets(edit, textOf(*element.node, "name"));
    else if (value && (field == "dimension" || field == "activation") && element.node->attribute("target"))
        dropStrayTargets(edit, *value);
    linked.follow(edit);
}

void keepFormerName(TreeEdit& edit, NodeId id, const std::string& former) {
    const XmlNode* element = findNode(edit.root(), id);
    if (!element)
        return;
    std::vector<std::string> names = objectsIn(textOf(*element, "was") + ',' + former);
    std::erase(names, textOf(*element, "name"));
    edit.set(*element, "was", names.empty() ? std::nullopt : std::optional(fmt::format("{}", fmt::join(names, ", "))));
}

void removeWithReferences(TreeEdit& edit, NodeIds ids) {
    const LinkedParameters linked(edit);
    ids = withReleases(edit.root(), std::move(ids));
    ids.erase(edit.root().origin.node);
    // What goes may declare a name of its own, as a drive does that goes with its dimension.
    for (std::size_t before = 0; before != ids.size();) {
        before = ids.size();
        const auto gone = namesGoneWith(edit.root(), ids);
        addOrphanedStates(edit.root(), gone, ids);
        dropReferences(edit, gone, ids);
    }
    addOrphanedMindExpectations(edit.root(), ids);
    std::set<std::optional<double>> goneValences;
    for (const XmlNode* valence : childrenOf({&edit.root()}, ElementType::Valence))
        if (ids.contains(valence->origin.node))
            goneValences.insert(parseNumber(textOf(*valence, "value")));
    forEachElement(edit.root(), [&](const std::vector<Located>& path) {
        const std::string* valence =
            path.back().type == ElementType::Effect ? path.back().node->attribute("valence") : nullptr;
        if (valence && goneValences.contains(parseNumber(*valence)))
            ids.insert(path.back().node->origin.node);
    });
    edit.remove(ids);
    linked.follow(edit);
}

void restoreWithReferences(TreeEdit& edit, NodeId id) {
    edit.revert(id, "removed");
    const std::vector<Located> path = pathTo(edit.root(), id);
    if (path.empty())
        return;
    const std::string name = textOf(*path.back().node, "name");
    // A child is visited after its parent, so one that is brought back is searched too.
    forEachElement(edit.root(), [&](const std::vector<Located>& here) {
        for (const XmlNode& child : here.back().node->children) {
            const auto type = child.isRemoved() && textOf(child, "removed") != replacedMark
                                  ? specOf(here.back().type).childType(child.text)
                                  : std::nullopt;
            const auto refersToIt = [&](const Field& field) {
                return field.names(path.back().type) && textOf(child, field.name) == name;
            };
            if (type && std::ranges::any_of(specOf(*type).fields, refersToIt))
                edit.revert(child.origin.node, "removed");
        }
    });
}

NodeId addElement(TreeEdit& edit, NodeId parent, XmlNode child) {
    const std::vector<Located> path = pathTo(edit.root(), parent);
    if (path.empty())
        return 0;
    const auto& siblings = path.back().node->children;
    const ElementSpec& spec = specOf(path.back().type);
    const std::ptrdiff_t rank = schemaRank(spec, child);
    auto last = std::find_if(siblings.rbegin(), siblings.rend(),
                             [&](const XmlNode& sibling) { return sibling.isElement(child.text); });
    if (last == siblings.rend())
        last = std::find_if(siblings.rbegin(), siblings.rend(), [&](const XmlNode& sibling) {
            return sibling.type == XmlNode::Type::Element && schemaRank(spec, sibling) < rank;
        });
    auto place = last.base();
    if (place != siblings.end() && place->type == XmlNode::Type::Comment && place->gap <= XmlNode::Gap::Space)
        ++place; // a comment at the end of a line stays on it
    return edit.insert(parent, place - siblings.begin(), std::move(child));
}

} // namespace durative
