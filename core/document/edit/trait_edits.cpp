#include "core/document/edit/trait_edits.h"

#include "core/document/edit/references.h"
#include "core/document/xml/character_xml.h"
#include "core/document/xml/typed_values.h"
#include "core/model/traits.h"

namespace durative {

namespace {

/// All that the links of traits depend on, as far as it can be read.
Character withLinksOnly(const XmlNode& root) {
    XmlNode document{.type = XmlNode::Type::Document, .children = {{.text = root.text, .attributes = root.attributes}}};
    std::ranges::copy_if(root.children, std::back_inserter(document.children.front().children),
                         [](const XmlNode& child) { return child.isElement("dimension") || child.isElement("trait"); });
    Diagnostics ignored;
    return readCharacter(document, ignored);
}

const NamedParameter* parameterAt(const std::vector<NamedParameter>& parameters, NodeId element,
                                  std::string_view field) {
    const auto found = std::ranges::find_if(parameters, [&](const NamedParameter& named) {
        return named.parameter.origin().node == element && named.parameter.field == field;
    });
    return found == parameters.end() ? nullptr : &*found;
}

} // namespace

LinkedParameters::LinkedParameters(const TreeEdit& edit) {
    if (childrenOf({&edit.root()}, ElementType::Trait).empty())
        return;
    Character character = withLinksOnly(edit.root());
    const std::vector<Trait> traits = std::exchange(character.traits, {});
    const std::vector<NamedParameter> parameters = linkableParameters(character);
    for (const Trait& trait : traits)
        for (const TraitLink& link : trait.links)
            if (const NamedParameter* named = findNamed(parameters, link.parameter))
                _meant[link.origin.node] = {named->parameter.origin().node, named->parameter.field};
    for (const NamedParameter& named : parameters)
        _names.push_back(named.name);
}

void LinkedParameters::passOn(const XmlNode& element, const XmlNode& copy) {
    for (auto& [link, meant] : _meant)
        if (meant.first == element.origin.node)
            meant.first = copy.origin.node;
    for (std::size_t i = 0; i < element.children.size(); ++i)
        passOn(element.children[i], copy.children.at(i));
}

void LinkedParameters::follow(TreeEdit& edit) const {
    if (_meant.empty())
        return;
    Character dimensions{.dimensions = withLinksOnly(edit.root()).dimensions};
    const std::vector<NamedParameter> parameters = linkableParameters(dimensions);
    if (std::ranges::equal(parameters, _names, {}, &NamedParameter::name))
        return; // the edit may have been of a link itself
    for (const auto& [link, meant] : _meant) {
        if (const NamedParameter* named = parameterAt(parameters, meant.first, meant.second))
            edit.set(link, "parameter", named->name);
        else
            edit.remove({link});
    }
}

std::string parameterNameOf(const Character& character, NodeId element, std::string_view field) {
    Character dimensions{.dimensions = character.dimensions};
    const std::vector<NamedParameter> parameters = linkableParameters(dimensions);
    const NamedParameter* named = parameterAt(parameters, element, field);
    return named ? named->name : "";
}

std::optional<TraitOutcome> traitOutcome(const Character& character, NodeId element, std::string_view field) {
    if (character.traits.empty())
        return std::nullopt;
    Character dimensions{.dimensions = dimensionsWithTraits(character)};
    const std::vector<NamedParameter> parameters = linkableParameters(dimensions);
    const NamedParameter* named = parameterAt(parameters, element, field);
    if (!named)
        return std::nullopt;
    TraitOutcome outcome{*named->parameter.value, {}};
    for (const Trait& trait : character.traits)
        if (std::ranges::count(trait.links, named->name, &TraitLink::parameter) > 0)
            outcome.traits.push_back(trait.name);
    return outcome.traits.empty() ? std::nullopt : std::optional(outcome);
}

NodeId addToTrait(TreeEdit& edit, const Character& character, const std::string& trait, NodeId element,
                  std::string_view field) {
    Character dimensions{.dimensions = character.dimensions};
    const std::vector<NamedParameter> parameters = linkableParameters(dimensions);
    const NamedParameter* named = parameterAt(parameters, element, field);
    if (!named)
        return 0;

    NodeId owner = 0;
    if (const Trait* known = findNamed(character.traits, trait)) {
        if (const auto link = std::ranges::find(known->links, named->name, &TraitLink::parameter);
            link != known->links.end())
            return link->origin.node;
        owner = known->origin.node;
    } else {
        owner = addElement(edit, edit.root().origin.node, {.text = "trait", .attributes = {{"name", trait}}});
    }

    // What tuning would multiply is scaled. A level, and a zero, which no factor moves, are shifted.
    const Parameter& parameter = named->parameter;
    const bool scales = !parameter.spec->span && *parameter.value != 0;
    const bool isTime = parameter.row->type == FieldType::Seconds;
    const double range = parameter.place.filter ? 1 : parameter.place.dimension->max - parameter.place.dimension->min;
    const double by = scales ? (isTime ? 2 : 1.5) : isTime ? 1 : 0.2 * range;
    return addElement(
        edit, owner,
        {.text = scales ? "scales" : "shifts", .attributes = {{"parameter", named->name}, {"by", roundedNumber(by)}}});
}

} // namespace durative
