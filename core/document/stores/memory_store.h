#pragma once

#include "core/base/sqlite/database.h"
#include "core/model/memories.h"

namespace durative {

/// A directed level towards someone, as it was when the character last performed.
struct KeptFeeling {
    std::string person;
    std::string dimension;
    double level = 0;

    bool operator==(const KeptFeeling&) const = default;
};

/// The memories of any number of characters, by name, in an SQLite file. Throws as `Database` does.
class MemoryStore {
public:
    explicit MemoryStore(std::filesystem::path path);

    /// Those that remember something, sorted.
    std::vector<std::string> characters();
    Memories load(const std::string& character);
    /// Keeps what `work` makes of them, unless it throws. Nobody else writes meanwhile.
    void change(const std::string& character, const std::function<void(Memories&)>& work);
    std::vector<KeptFeeling> feelings(const std::string& character);
    /// The same as `change`, for those.
    void changeFeelings(const std::string& character, const std::function<void(std::vector<KeptFeeling>&)>& work);

private:
    Database _database;
};

} // namespace durative
