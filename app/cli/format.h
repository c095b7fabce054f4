#pragma once

#include <optional>
#include <string>

namespace durative {

struct FormatOptions {
    std::string file;
    std::optional<std::string> output;
};

/// `durative format`. Returns the exit status.
int formatFile(const FormatOptions& options);

} // namespace durative
