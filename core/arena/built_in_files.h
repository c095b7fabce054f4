#pragma once

#include "core/document/xml/xml.h"

#include <filesystem>

namespace durative {

/// Each file in resources/arenas is in the programs, under this prefix.
inline constexpr std::string_view builtInFolder = ":/arenas/";

bool isBuiltIn(const std::filesystem::path& path);

/// A built-in file, or one on disk. It serves as a `FileReader`, and throws `FileError`.
std::string readArenaFile(const std::filesystem::path& path);

/// A character's document from such a file, with its base merged in; or nothing, and errors. Throws `FileError`.
std::optional<XmlNode> readRoleDocument(const std::filesystem::path& path, Diagnostics& diagnostics);

} // namespace durative
