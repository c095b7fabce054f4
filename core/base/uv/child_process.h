#pragma once

#include "core/base/progress.h"

#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace durative {

/// The path of a file in the folder of the running program. Where the system does not tell that folder, it is the bare
/// name, which `outputOf` looks for on the PATH.
std::filesystem::path besideThisProgram(std::string_view name);

struct NoSuchProgram : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Runs a program, with no shell, and returns its standard output whatever its exit status. `input` has 4096 bytes
/// at the most. Throws `std::runtime_error` where it cannot start, crashes or hangs. Cancelling ends it.
std::string outputOf(const std::filesystem::path& program, std::vector<std::string> arguments, std::string_view input,
                     const Progress& progress = {});

} // namespace durative
