#include "core/arena/rules.h"

#include "core/base/paths.h"

#include <fmt/format.h>

namespace durative {

void requireDimension(const Role& role, std::string_view dimension, std::string_view purpose) {
    if (findNamed(role.character->dimensions, dimension))
        return;
    const std::string_view near = nearest(dimension, namesOf(role.character->dimensions));
    throw std::runtime_error(fmt::format("{}: the character of {} has no dimension {}; the rules need it {}{}",
                                         utf8Of(role.file), inQuotes(role.name), inQuotes(dimension), purpose,
                                         near.empty() ? "" : "; is it " + inQuotes(near) + '?'));
}

} // namespace durative
