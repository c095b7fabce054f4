#include "core/model/memory.h"

#include "core/base/numbers.h"
#include "core/base/text_parts.h"

#include <algorithm>

namespace durative {

std::vector<std::string> objectsIn(std::string_view list) {
    std::vector<std::string> objects;
    for (const std::string_view item : piecesBetween(",", list))
        if (const std::string_view name = trimmed(item); !name.empty())
            objects.emplace_back(name);
    std::ranges::sort(objects);
    objects.erase(std::unique(objects.begin(), objects.end()), objects.end());
    return objects;
}

} // namespace durative
