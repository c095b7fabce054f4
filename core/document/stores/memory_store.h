#pragma once

#include "core/base/sqlite/database.h"
#include "core/model/memories.h"

namespace durative {

/// The memories of any number of characters, by name, in an SQLite file. Throws as `Database` does.
class MemoryStore {
public:
    explicit MemoryStore(std::filesystem::path path);

    /// Those that remember something, sorted.
    std::vector<std::string> characters();
    Memories load(const std::string& character);
    /// Keeps what `work` makes of them, unless it throws. Nobody else writes meanwhile.
    void change(const std::string& character, const std::function<void(Memories&)>& work);

private:
    Database _database;
};

} // namespace durative
