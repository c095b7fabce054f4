#pragma once

#include <optional>
#include <string>

namespace durative {

struct RunOptions {
    std::string character;
    std::optional<std::string> script;
    std::optional<std::string> preset;
    std::string rate = "60";
    std::optional<std::string> duration;
    bool activations = false;
    std::optional<std::string> output;
};

/// `durative run`. Returns the exit status.
int runScript(const RunOptions& options);

} // namespace durative
