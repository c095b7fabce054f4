#include "editors/mind/mind_edits.h"
#include "core/document/edit/references.h"

#include "core/engine/text/appraisal.h"
#include "viewers/theme/text.h"

namespace durative {
namespace {

/// The first that no sibling has taken, or else the first.
std::string freeValue(std::vector<std::string_view> values, const XmlNode* parent, std::string_view field) {
    const auto isFree = [&](std::string_view value) {
        return !parent || std::ranges::none_of(parent->children, [&](const XmlNode& child) {
            return !child.isRemoved() && textOf(child, field) == value;
        });
    };
    const auto found = std::ranges::find_if(values, isFree);
    return std::string(found != values.end() ? *found : values.empty() ? "" : values.front());
}

/// Those of the kind that the element is usually about come first.
std::vector<std::string_view> dimensionsFor(const Character& character, ElementType type) {
    std::vector<std::string_view> names = namesOf(character.dimensions);
    std::stable_partition(names.begin(), names.end(), [&](std::string_view name) {
        return findNamed(character.dimensions, name)->kind ==
               (type == ElementType::Drive ? Kind::Drive : Kind::Emotion);
    });
    return names;
}

/// The first that no state is about, or else the first.
std::string unwatchedDimension(const Character& character) {
    std::vector<std::string_view> names = dimensionsFor(character, ElementType::When);
    std::stable_partition(names.begin(), names.end(), [&](std::string_view name) {
        return std::ranges::none_of(character.states, [name](const NamedState& state) {
            return std::ranges::count(state.whens, name, &When::dimension) > 0;
        });
    });
    return std::string(names.front());
}

/// Throws `std::runtime_error` where a reference that it needs has nothing to name.
XmlNode soundElement(const Document& document, const XmlNode* parent, ElementType type) {
    const ElementSpec& spec = specOf(type);
    XmlNode element{.text = std::string(spec.tag)};
    for (const Field& field : spec.fields) {
        const bool isUsual =
            field.refersTo == ElementType::Impulse && type != ElementType::Drive && type != ElementType::Concern;
        if (!field.required && !isUsual)
            continue;
        std::string value;
        if (field.refersTo == ElementType::Dimension)
            value = freeValue(dimensionsFor(*document.character(), type), parent, field.name);
        else if (field.refersTo)
            value = freeValue(declaredNames(document.root(), *field.refersTo), parent, field.name);
        else if (field.type == FieldType::Choice)
            value = freeValue(field.choices, parent, field.name);
        else if (field.declaresName())
            value = freshName(spec.tag, declaredNames(document.root(), type));
        else
            value = freshName("some words", [&] {
                std::vector<std::string_view> taken;
                for (const Phrase& phrase : document.character()->mind.text.phrases)
                    taken.emplace_back(phrase.words);
                return taken;
            }());
        if (value.empty() && field.required)
            throw std::runtime_error("Add a " + std::string(field.name) + " first.");
        if (!value.empty())
            element.setAttribute(field.name, value);
    }
    if (const Dimension* felt = type == ElementType::Concern
                                    ? findNamed(document.character()->dimensions, textOf(element, "dimension"))
                                    : nullptr) {
        const auto strongest = std::ranges::max_element(
            felt->effects, {}, [](const Effect& effect) { return effect.valence ? 0 : effect.gain; });
        if (strongest != felt->effects.end() && !strongest->valence && strongest->gain > 0)
            element.setAttribute("impulse", strongest->impulse);
    }
    // Only one state can be the one that holds otherwise.
    if (type == ElementType::State && !document.character()->dimensions.empty() &&
        std::ranges::any_of(document.character()->states, [](const NamedState& state) { return state.whens.empty(); }))
        element.children.push_back(
            {.text = "when",
             .attributes = {{"dimension", unwatchedDimension(*document.character())}, {"above", "0.5"}}});
    if (type == ElementType::Reply)
        element.children.push_back({.type = XmlNode::Type::Text, .gap = XmlNode::Gap::None, .text = "I see."});
    if (type == ElementType::Group)
        element.children.push_back(soundElement(document, nullptr, ElementType::Input));
    return element;
}

/// Goals come with reactions for the impulses that the character has under other names, such as "happy" for joy.
XmlNode newSection(const Character& character, ElementType type) {
    XmlNode section{.gap = XmlNode::Gap::BlankLine, .text = std::string(specOf(type).tag)};
    for (const auto& [emotion, like] : {std::pair{"joy", TextEmotion::Joy},
                                        {"distress", TextEmotion::Sadness},
                                        {"fear", TextEmotion::Fear},
                                        {"anger", TextEmotion::Anger}})
        if (const std::string impulse(impulseFor(like, {}, character.impulses));
            type == ElementType::Goals && !impulse.empty() && !findNamed(character.impulses, emotion))
            section.children.push_back(
                {.text = "reaction", .attributes = {{"emotion", emotion}, {"impulse", impulse}}});
    return section;
}

void addAndSelect(Document& document, ElementType type, const XmlNode* parent,
                  const std::function<NodeId(TreeEdit&)>& parentIn) {
    try {
        const XmlNode element = soundElement(document, parent, type);
        document.editAndSelect(QObject::tr("Add %1").arg(toQt(element.text)),
                               [&](TreeEdit& edit) { return addElement(edit, parentIn(edit), element); });
    } catch (const std::runtime_error& error) {
        emit document.notice(QString::fromUtf8(error.what()));
    }
}

} // namespace

const XmlNode* sectionOf(const Document& document, ElementType section) {
    if (section == ElementType::Character)
        return &document.root();
    const std::vector<const XmlNode*> found = childrenOf({&document.root()}, section);
    return found.empty() ? nullptr : found.front();
}

void addMindElement(Document& document, NodeId parent, ElementType type) {
    addAndSelect(document, type, findNode(document.root(), parent), [parent](TreeEdit&) { return parent; });
}

void addToSection(Document& document, ElementType section, ElementType type) {
    if (const XmlNode* existing = sectionOf(document, section))
        return addMindElement(document, existing->origin.node, type);
    addAndSelect(document, type, nullptr, [added = newSection(*document.character(), section)](TreeEdit& edit) {
        return addElement(edit, edit.root().origin.node, added);
    });
}

} // namespace durative
