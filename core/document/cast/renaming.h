#pragma once

#include "core/document/cast/cast.h"
#include "core/document/cast/file_changes.h"
#include "core/document/edit/version_edits.h"

// Renaming a part of a character in all the files of a cast, so that every result stays as it was.

namespace durative {

/// Nothing has been written yet.
struct RenamePlan {
    Renaming renaming;
    /// Bases come before their relatives, so that `was` is in place before anything relies on the new name.
    std::vector<FileChange> changes;
    /// By change: in how many attributes the name stands.
    std::vector<std::size_t> places;
    /// The files that keep the old name, each with the reason. They reach the part through its `was`.
    std::vector<std::pair<std::filesystem::path, std::string>> kept;
};

/// The character that a part comes from: this one, or the furthest of the bases that hand it down.
std::size_t declarerOf(const Cast& cast, std::size_t place, ElementType type, std::string_view name);

/// Renames the part in the characters that declare it, and in the cast's relatives, script files and scenes. Only files
/// that were asked for change. A script file that another family can play too changes only if it is among `insisted`.
/// Throws `std::runtime_error`, naming the file, for a clash or where a valid file would become invalid.
RenamePlan planRename(const Cast& cast, const std::vector<std::size_t>& declarers, const Renaming& renaming,
                      const std::vector<std::size_t>& insisted = {});

/// The same for whatever the `given` characters call `from`, or without any the actors of the given scenes. It also
/// refuses a name that is unknown, that is ambiguous without a `type`, or that saved games would misread.
RenamePlan planRenameOf(const Cast& cast, const std::vector<std::size_t>& given, std::optional<ElementType> type,
                        const std::string& from, const std::string& to, const std::vector<std::size_t>& insisted = {});

/// For messages: from the working folder, where it lies inside that.
std::string shortPath(const std::filesystem::path& path);

} // namespace durative
