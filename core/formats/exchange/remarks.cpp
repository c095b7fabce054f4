#include "core/formats/exchange/remarks.h"

#include <algorithm>

namespace durative {

void Remarks::add(Severity severity, Origin origin, std::string message) {
    ++_tallies.try_emplace(std::move(message), Tally{severity, origin}).first->second.count;
}

void Remarks::reportTo(Diagnostics& diagnostics) const {
    std::vector<std::pair<std::string, Tally>> ordered(_tallies.begin(), _tallies.end());
    std::ranges::stable_sort(ordered, {}, [](const auto& entry) { return entry.second.first.line; });
    for (auto& [message, tally] : ordered) {
        if (tally.count > 1)
            message += " (" + std::to_string(tally.count) + " times)";
        if (tally.severity == Severity::Error)
            diagnostics.error(tally.first, std::move(message));
        else
            diagnostics.warning(tally.first, std::move(message));
    }
}

} // namespace durative
