#include "core/document/cast/named_parts.h"

namespace durative {

const std::vector<ElementType>& namedTypes() {
    static const std::vector<ElementType> types = [] {
        std::vector<ElementType> named;
        for (const ElementSpec& spec : elementSpecs())
            if (spec.field("was"))
                named.push_back(spec.type);
        return named;
    }();
    return types;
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

bool hasPart(const Character& character, ElementType type, std::string_view name) {
    return std::ranges::count(partNames(character, type), name) > 0;
}

std::optional<ElementType> holderOf(const Character& character, ElementType type, std::string_view name) {
    const ElementType rival = type == ElementType::Dimension ? ElementType::Group
                              : type == ElementType::Group   ? ElementType::Dimension
                                                             : type;
    for (const ElementType one : {type, rival})
        if (hasPart(character, one, name))
            return one;
    return std::nullopt;
}

} // namespace durative
