#pragma once

#include <filesystem>
#include <string>

namespace durative {

/// Each file in resources/arenas is in the programs, under this prefix.
inline constexpr std::string_view builtInFolder = ":/arenas/";

bool isBuiltIn(const std::filesystem::path& path);

/// A built-in file, or one on disk. It serves as a `FileReader`, and throws `FileError`.
std::string readArenaFile(const std::filesystem::path& path);

} // namespace durative
