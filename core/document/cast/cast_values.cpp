#include "core/document/cast/cast_values.h"

#include "core/document/edit/outline.h"
#include "core/document/xml/typed_values.h"
#include "core/model/parameter_names.h"

#include <fmt/format.h>

#include <unordered_map>

namespace durative {

std::vector<CastValue> valuesOf(const XmlNode& root, const Character& character) {
    std::unordered_map<NodeId, Located> elements;
    forEachElement(root,
                   [&](const std::vector<Located>& path) { elements[path.back().node->origin.node] = path.back(); });
    Character network{.dimensions = character.dimensions, .traits = character.traits};
    std::vector<CastValue> values;
    for (const NamedParameter& named : namedParametersOf(network)) {
        const Parameter& parameter = named.parameter;
        const auto found = elements.find(parameter.origin().node);
        if (found == elements.end())
            continue;
        const auto [node, type] = found->second;
        const Trait* trait = parameter.place.trait;
        const std::string title = parameter.title();
        const std::size_t colon = title.rfind(": ");
        CastValue& value = values.emplace_back(CastValue{.name = named.name,
                                                         .subject = trait ? trait->name : title.substr(0, colon),
                                                         .label = trait ? "trait" : title.substr(colon + 2),
                                                         .isTrait = trait != nullptr,
                                                         .node = node->origin.node,
                                                         .field = parameter.row,
                                                         .stated = valueOrDefault(found->second, *parameter.row)});
        if (overrides(*node, parameter.field)) {
            const XmlNode ofBase{.text = node->text, .attributes = *node->base};
            value.source = CastValue::Source::Overridden;
            value.inherited = valueOrDefault({&ofBase, type}, *parameter.row);
        } else if (node->base) {
            value.source = CastValue::Source::Inherited;
        }
    }
    std::stable_partition(values.begin(), values.end(), [](const CastValue& value) { return value.isTrait; });
    return values;
}

std::string traitsInWords(const Character& character) {
    std::vector<Trait> traits = character.traits;
    std::ranges::stable_sort(traits, std::greater(), [](const Trait& trait) { return std::abs(trait.value); });
    std::vector<std::string> words;
    for (const Trait& trait : traits) {
        const std::string& word = trait.value < 0 ? trait.low : trait.high;
        if (trait.value != 0)
            words.push_back((word.empty() ? trait.name : word) + ' ' +
                            roundedNumber(word.empty() ? trait.value : std::abs(trait.value), 2));
    }
    return fmt::format("{}", fmt::join(words, ", "));
}

} // namespace durative
