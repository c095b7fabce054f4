#include "core/document/stores/memory_store.h"

namespace durative {
namespace {

DatabaseFormat memoriesFormat() {
    return {
        .contents = "memories",
        .applicationId = 0x4445526d, // "DERm"
        .migrations = {"CREATE TABLE lessons (id INTEGER PRIMARY KEY, character TEXT NOT NULL, "
                       "kind TEXT NOT NULL CHECK (kind IN ('case', 'preference')), cause TEXT NOT NULL, "
                       "experiences INTEGER NOT NULL);"
                       "CREATE INDEX lessons_by_character ON lessons (character);"
                       "CREATE TABLE objects (lesson INTEGER NOT NULL REFERENCES lessons, name TEXT NOT NULL, "
                       "PRIMARY KEY (lesson, name));"
                       "CREATE TABLE feelings (lesson INTEGER NOT NULL REFERENCES lessons, dimension TEXT NOT NULL, "
                       "rise REAL NOT NULL, PRIMARY KEY (lesson, dimension));",
                       "CREATE TABLE levels (character TEXT NOT NULL, person TEXT NOT NULL, dimension TEXT NOT NULL, "
                       "level REAL NOT NULL, PRIMARY KEY (character, person, dimension));"}};
}

void insertLesson(Database& database, const std::string& character, std::string_view kind, const Lesson& lesson) {
    const std::int64_t id =
        database.integer("INSERT INTO lessons (character, kind, cause, experiences) VALUES (?, ?, ?, ?) RETURNING id",
                         {character, kind, lesson.cause, lesson.experiences});
    for (const std::string& object : lesson.objects)
        database.run("INSERT INTO objects (lesson, name) VALUES (?, ?)", {id, object});
    for (const Remembered& feeling : lesson.feelings)
        database.run("INSERT INTO feelings (lesson, dimension, rise) VALUES (?, ?, ?)",
                     {id, feeling.name, feeling.rise});
}

} // namespace

MemoryStore::MemoryStore(std::filesystem::path path) : _database(std::move(path), memoriesFormat()) {}

std::vector<std::string> MemoryStore::characters() {
    std::vector<std::string> names;
    _database.run("SELECT character FROM lessons UNION SELECT character FROM levels ORDER BY character", {},
                  [&names](const SqlRow& row) { names.emplace_back(row.text(0)); });
    return names;
}

Memories MemoryStore::load(const std::string& character) {
    Memories memories;
    const auto readLesson = [&](const SqlRow& row) {
        Lesson lesson{.cause = std::string(row.text(2)), .experiences = row.integer(3)};
        _database.run("SELECT name FROM objects WHERE lesson = ? ORDER BY name", {row.integer(0)},
                      [&lesson](const SqlRow& object) { lesson.objects.emplace_back(object.text(0)); });
        _database.run("SELECT dimension, rise FROM feelings WHERE lesson = ? ORDER BY rowid", {row.integer(0)},
                      [&lesson](const SqlRow& one) {
                          lesson.feelings.push_back({std::string(one.text(0)), one.real(1)});
                      });
        (row.text(1) == "case" ? memories.cases : memories.preferences).push_back(std::move(lesson));
    };
    _database.run("SELECT id, kind, cause, experiences FROM lessons WHERE character = ? ORDER BY id", {character},
                  readLesson);
    if (!memories.isConsistent())
        _database.fail("a memory in it has no object, or a value that is out of range");
    return memories;
}

void MemoryStore::change(const std::string& character, const std::function<void(Memories&)>& work) {
    _database.transaction([&] {
        const Memories before = load(character);
        Memories memories = before;
        work(memories);
        if (memories == before)
            return;
        _database.run("DELETE FROM objects WHERE lesson IN (SELECT id FROM lessons WHERE character = ?)", {character});
        _database.run("DELETE FROM feelings WHERE lesson IN (SELECT id FROM lessons WHERE character = ?)", {character});
        _database.run("DELETE FROM lessons WHERE character = ?", {character});
        for (const Lesson& lesson : memories.cases)
            insertLesson(_database, character, "case", lesson);
        for (const Lesson& lesson : memories.preferences)
            insertLesson(_database, character, "preference", lesson);
    });
}

std::vector<KeptFeeling> MemoryStore::feelings(const std::string& character) {
    std::vector<KeptFeeling> all;
    _database.run("SELECT person, dimension, level FROM levels WHERE character = ? ORDER BY rowid", {character},
                  [&all](const SqlRow& row) {
                      all.push_back({std::string(row.text(0)), std::string(row.text(1)), row.real(2)});
                  });
    return all;
}

void MemoryStore::changeFeelings(const std::string& character,
                                 const std::function<void(std::vector<KeptFeeling>&)>& work) {
    _database.transaction([&] {
        std::vector<KeptFeeling> all = feelings(character);
        work(all);
        _database.run("DELETE FROM levels WHERE character = ?", {character});
        for (const KeptFeeling& one : all)
            _database.run("INSERT INTO levels (character, person, dimension, level) VALUES (?, ?, ?, ?)",
                          {character, one.person, one.dimension, one.level});
    });
}

} // namespace durative
