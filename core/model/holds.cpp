#include "core/model/holds.h"

#include <map>

namespace durative {

std::vector<HoldEvents> holdsAmong(std::span<const Event> events) {
    std::vector<std::size_t> order;
    for (std::size_t i = 0; i < events.size(); ++i)
        if (events[i].held || events[i].kind == EventKind::Release)
            order.push_back(i);
    std::ranges::stable_sort(order, {}, [events](std::size_t i) { return events[i].at; });

    std::vector<HoldEvents> holds;
    std::map<std::pair<std::string_view, std::string_view>, std::size_t> open;
    for (const std::size_t i : order) {
        const std::pair<std::string_view, std::string_view> key(events[i].name, events[i].target);
        if (events[i].held) {
            const auto [place, isNew] = open.emplace(key, holds.size());
            (isNew ? holds.emplace_back() : holds[place->second]).impulses.push_back(i);
        } else if (const auto ended = open.extract(key)) {
            holds[ended.mapped()].release = i;
        }
    }
    return holds;
}

} // namespace durative
