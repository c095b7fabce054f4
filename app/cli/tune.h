#pragma once

#include <string>

namespace durative {

struct TuneOptions {
    std::string character;
    std::string seed = "1";
    std::string output;
};

/// `durative tune`. Returns the exit status.
int tuneCharacter(const TuneOptions& options);

} // namespace durative
