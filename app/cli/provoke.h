#pragma once

#include <optional>
#include <string>

namespace durative {

struct ProvokeOptions {
    std::string character;
    std::string dimension;
    std::string impulses;
    std::string duration;
    std::string leastGap = "0";
    std::optional<std::string> preset;
    bool lowest = false;
    std::string seed = "1";
    std::string output;
};

/// `durative provoke`. Returns the exit status.
int provokeCharacter(const ProvokeOptions& options);

} // namespace durative
