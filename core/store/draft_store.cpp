#include "core/store/draft_store.h"

#include <fmt/format.h>
#include <sqlite3.h>

namespace durative {
namespace {

/// "DERd".
constexpr int draftsApplicationId = 0x44455264;
constexpr int draftsVersion = 1;

} // namespace

DraftStore::DraftStore(std::filesystem::path path) : _path(std::move(path)), _database(nullptr, sqlite3_close) {
    constexpr int busyMilliseconds = 3000;
    sqlite3* database = nullptr;
    const int status = sqlite3_open(_path.c_str(), &database);
    _database.reset(database);
    if (status != SQLITE_OK)
        fail(sqlite3_errstr(status));
    sqlite3_busy_timeout(database, busyMilliseconds);

    const auto number = [this](const char* sql) { return std::stoll(query(sql).at(0).at(0)); };
    query("BEGIN IMMEDIATE");
    if (number("PRAGMA application_id") == 0 && number("SELECT count(*) FROM sqlite_schema") == 0) {
        query("CREATE TABLE drafts (owner TEXT PRIMARY KEY, location TEXT NOT NULL, untitled INTEGER NOT NULL, "
              "xml TEXT NOT NULL, file_time INTEGER NOT NULL, saved_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP)");
        query(fmt::format("PRAGMA application_id = {}", draftsApplicationId));
        query(fmt::format("PRAGMA user_version = {}", draftsVersion));
    }
    if (number("PRAGMA application_id") != draftsApplicationId)
        fail("it is another program's database");
    if (number("PRAGMA user_version") > draftsVersion)
        fail("a newer Durative wrote it");
    query("COMMIT");
}

void DraftStore::put(const Draft& draft) {
    query("INSERT OR REPLACE INTO drafts (owner, location, untitled, xml, file_time) VALUES (?, ?, ?, ?, ?)",
          {draft.owner, draft.location, draft.untitled ? "1" : "0", draft.xml, std::to_string(draft.fileTime)});
}

void DraftStore::remove(const std::string& owner) {
    query("DELETE FROM drafts WHERE owner = ?", {owner});
}

std::vector<std::string> DraftStore::owners() {
    std::vector<std::string> all;
    for (auto& row : query("SELECT owner FROM drafts ORDER BY rowid"))
        all.push_back(std::move(row[0]));
    return all;
}

Draft DraftStore::get(const std::string& owner) {
    Rows rows =
        query("SELECT location, untitled, xml, CAST(file_time AS INTEGER) FROM drafts WHERE owner = ?", {owner});
    return rows.empty() ? Draft{owner}
                        : Draft{owner, rows[0][0], rows[0][1] == "1", std::move(rows[0][2]), std::stoll(rows[0][3])};
}

DraftStore::Rows DraftStore::query(const std::string& sql, const std::vector<std::string_view>& values) {
    sqlite3_stmt* raw = nullptr;
    int status = sqlite3_prepare_v2(_database.get(), sql.c_str(), -1, &raw, nullptr);
    const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement(raw, sqlite3_finalize);
    for (int i = 0; i < std::ssize(values) && status == SQLITE_OK; ++i)
        status = sqlite3_bind_text64(raw, i + 1, values[i].data(), values[i].size(), SQLITE_STATIC, SQLITE_UTF8);
    Rows rows;
    while (status == SQLITE_OK || status == SQLITE_ROW) {
        if ((status = sqlite3_step(raw)) != SQLITE_ROW)
            break;
        auto& row = rows.emplace_back();
        for (int column = 0; column < sqlite3_column_count(raw); ++column) {
            const auto* text = reinterpret_cast<const char*>(sqlite3_column_text(raw, column));
            row.emplace_back(text ? text : "", sqlite3_column_bytes(raw, column));
        }
    }
    if (status != SQLITE_DONE)
        fail(sqlite3_errmsg(_database.get()));
    return rows;
}

void DraftStore::fail(std::string_view cause) const {
    throw std::runtime_error(fmt::format("{}: cannot keep drafts in it: {}", _path.string(), cause));
}

} // namespace durative
