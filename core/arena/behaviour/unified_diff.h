#pragma once

#include <string>

namespace durative {

/// From one text of the file `name` to another, as `diff -u` writes it; empty where they are the same. Each must end
/// with a line break.
std::string unifiedDiff(const std::string& name, const std::string& before, const std::string& after);

} // namespace durative
