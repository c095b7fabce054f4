#include "core/document/stores/draft_store.h"

namespace durative {
namespace {

DatabaseFormat draftsFormat() {
    return {.contents = "drafts",
            .applicationId = 0x44455264, // "DERd"
            .migrations = {
                "CREATE TABLE drafts (owner TEXT PRIMARY KEY, location TEXT NOT NULL, untitled INTEGER NOT NULL, "
                "xml TEXT NOT NULL, file_time INTEGER NOT NULL, saved_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP)",
                "ALTER TABLE drafts ADD COLUMN edited INTEGER NOT NULL DEFAULT 1;"
                "CREATE TABLE parts (owner TEXT NOT NULL REFERENCES drafts ON DELETE CASCADE, kind TEXT NOT NULL, "
                "source TEXT NOT NULL, xml TEXT NOT NULL)"}};
}

} // namespace

DraftStore::DraftStore(std::filesystem::path path) : _database(std::move(path), draftsFormat()) {}

void DraftStore::put(const Draft& draft) {
    _database.transaction([&] {
        remove(draft.owner);
        _database.run(
            "INSERT INTO drafts (owner, location, untitled, xml, file_time, edited) VALUES (?, ?, ?, ?, ?, ?)",
            {draft.owner, draft.location, std::int64_t{draft.untitled}, draft.xml, draft.fileTime,
             std::int64_t{draft.edited}});
        for (const DraftPart& part : draft.parts)
            _database.run("INSERT INTO parts (owner, kind, source, xml) VALUES (?, ?, ?, ?)",
                          {draft.owner, part.kind, part.source, part.xml});
    });
}

void DraftStore::remove(const std::string& owner) {
    _database.run("DELETE FROM drafts WHERE owner = ?", {owner});
}

std::vector<std::string> DraftStore::owners() {
    std::vector<std::string> all;
    _database.run("SELECT owner FROM drafts ORDER BY rowid", {},
                  [&all](const SqlRow& row) { all.emplace_back(row.text(0)); });
    return all;
}

Draft DraftStore::get(const std::string& owner) {
    Draft draft{owner};
    _database.run("SELECT location, untitled, xml, file_time, edited FROM drafts WHERE owner = ?", {owner},
                  [&](const SqlRow& row) {
                      draft = {owner,          std::string(row.text(0)), row.integer(1) == 1, std::string(row.text(2)),
                               row.integer(3), row.integer(4) == 1};
                  });
    _database.run(
        "SELECT kind, source, xml FROM parts WHERE owner = ? ORDER BY rowid", {owner}, [&](const SqlRow& row) {
            draft.parts.push_back({std::string(row.text(0)), std::string(row.text(1)), std::string(row.text(2))});
        });
    return draft;
}

} // namespace durative
