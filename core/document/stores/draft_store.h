#pragma once

#include "core/base/sqlite/database.h"

namespace durative {

/// Unsaved work other than the character.
struct DraftPart {
    /// Such as "take", "arena" or "fit".
    std::string kind;
    /// The script of a take; for the others, the file that they were made from.
    std::string source;
    std::string xml;

    bool operator==(const DraftPart&) const = default;
};

/// A window's unsaved work.
struct Draft {
    /// Names the window that it belongs to.
    std::string owner;
    /// The document's file; for an untitled one, the path that its base is relative to.
    std::string location;
    bool untitled = false;
    std::string xml;
    /// When the file that it was edited from had last been changed, in milliseconds since 1970.
    std::int64_t fileTime = 0;
    /// Otherwise the character is here only for the sake of the parts.
    bool edited = true;
    std::vector<DraftPart> parts;
};

/// Drafts in an SQLite file that any number of processes share. A draft is stored whole or not at all, whenever
/// the process is killed. Everything throws `std::runtime_error`, naming the file and the cause; a foreign, newer or
/// damaged file is left as it is.
class DraftStore {
public:
    explicit DraftStore(std::filesystem::path path);

    /// Replaces the owner's draft.
    void put(const Draft& draft);
    void remove(const std::string& owner);
    /// Oldest first.
    std::vector<std::string> owners();
    /// With no XML where the owner has none.
    Draft get(const std::string& owner);

private:
    Database _database;
};

} // namespace durative
