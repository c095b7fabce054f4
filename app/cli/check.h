#pragma once

#include <optional>
#include <string>
#include <vector>

namespace durative {

struct CheckOptions {
    std::vector<std::string> characters;
    std::optional<std::string> script;
    std::optional<std::string> preset;
    bool json = false;
    std::optional<std::string> junit;
};

/// `durative check`. Returns the exit status.
int checkFiles(const CheckOptions& options);

} // namespace durative
