#include "core/model/traits.h"

#include <algorithm>
#include <cmath>

namespace durative {

std::vector<Dimension> dimensionsWithTraits(const Character& character) {
    Character changed{.dimensions = character.dimensions};
    if (std::ranges::all_of(character.traits, [](const Trait& trait) { return trait.value == 0; }))
        return std::move(changed.dimensions);

    for (const NamedParameter& named : namedParametersOf(changed)) {
        double factor = 1;
        double shift = 0;
        for (const Trait& trait : character.traits) {
            for (const TraitLink& link : trait.links) {
                if (link.parameter != named.name)
                    continue;
                if (link.scales)
                    factor = std::min(factor * std::pow(link.by, trait.value), endless);
                else
                    shift += link.by * trait.value;
            }
        }
        double& value = *named.parameter.value;
        if (const auto [least, most] = named.parameter.range(); (factor != 1 || shift != 0) && value < endless)
            value = std::clamp(value * factor + shift, least, most);
    }
    return std::move(changed.dimensions);
}

std::vector<NamedParameter> linkableParameters(Character& dimensions) {
    for (Dimension& dimension : dimensions.dimensions) {
        for (Effect& effect : dimension.effects) {
            effect.muted = false;
            for (Filter& filter : effect.filters)
                for (Influence& influence : filter.influences)
                    influence.muted = false;
        }
    }
    return namedParametersOf(dimensions);
}

} // namespace durative
