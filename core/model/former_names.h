#pragma once

#include <map>
#include <string>
#include <string_view>
#include <utility>

namespace durative {

/// What the parts of a character were called before, from their `was`.
struct FormerNames {
    /// By the element's tag and a former name. No former name is also a present one.
    std::map<std::pair<std::string, std::string>, std::string> presentNames;

    /// What the `tag` that had this name is called now. Any other name stays.
    [[nodiscard]] std::string present(std::string_view tag, std::string_view name) const {
        const auto found =
            presentNames.empty() ? presentNames.end() : presentNames.find({std::string(tag), std::string(name)});
        return found == presentNames.end() ? std::string(name) : found->second;
    }
};

} // namespace durative
