#pragma once

#include <filesystem>
#include <span>
#include <string>

namespace durative {

/// What a document's file is to hold.
struct FileChange {
    std::filesystem::path path;
    std::string text;
};

/// Saves them all, in their order, or else throws `FileError` and leaves all as they were.
void saveTogether(std::span<const FileChange> changes);

} // namespace durative
