#pragma once

#include <optional>
#include <string>

namespace durative {

struct WhyOptions {
    std::string character;
    std::string dimension;
    std::string at;
    std::optional<std::string> script;
    std::optional<std::string> preset;
    bool json = false;
};

/// `durative why`. Returns the exit status.
int explainLevel(const WhyOptions& options);

} // namespace durative
