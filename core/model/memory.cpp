#include "core/model/memory.h"

#include <algorithm>

namespace durative {

std::vector<std::string> objectsIn(std::string_view list) {
    constexpr std::string_view blanks = " \t\r\n";
    std::vector<std::string> objects;
    while (!list.empty()) {
        const std::string_view item = list.substr(0, list.find(','));
        if (const std::size_t first = item.find_first_not_of(blanks); first != std::string_view::npos)
            objects.emplace_back(item.substr(first, item.find_last_not_of(blanks) + 1 - first));
        list.remove_prefix(std::min(item.size() + 1, list.size()));
    }
    std::ranges::sort(objects);
    objects.erase(std::unique(objects.begin(), objects.end()), objects.end());
    return objects;
}

} // namespace durative
