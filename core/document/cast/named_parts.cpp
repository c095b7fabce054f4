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
