#include "core/base/sqlite/database.h"

#include "core/base/paths.h"
#include "core/base/progress.h"
#include "core/base/sqlite/lock_wait.h"

#include <fmt/format.h>
#include <sqlite3.h>

#include <cstdio>
#include <utility>

namespace durative {
namespace {

constexpr std::string_view damagedCause = "it is damaged, and was left as it is";

int bindValue(sqlite3_stmt* statement, int place, const SqlValue& value) {
    if (const auto* integer = std::get_if<std::int64_t>(&value))
        return sqlite3_bind_int64(statement, place, *integer);
    if (const auto* real = std::get_if<double>(&value))
        return sqlite3_bind_double(statement, place, *real);
    if (const auto* text = std::get_if<std::string_view>(&value))
        return sqlite3_bind_text64(statement, place, text->empty() ? "" : text->data(), text->size(), SQLITE_STATIC,
                                   SQLITE_UTF8);
    return sqlite3_bind_null(statement, place);
}

bool isWaitCancelled() {
    return cancelsLockWait && (*cancelsLockWait)();
}

} // namespace

std::int64_t SqlRow::integer(int column) const {
    return sqlite3_column_int64(statement, column);
}

double SqlRow::real(int column) const {
    return sqlite3_column_double(statement, column);
}

std::optional<double> SqlRow::optionalReal(int column) const {
    return sqlite3_column_type(statement, column) == SQLITE_NULL ? std::nullopt : std::optional(real(column));
}

std::string_view SqlRow::text(int column) const {
    const auto* bytes = reinterpret_cast<const char*>(sqlite3_column_text(statement, column));
    return {bytes ? bytes : "", static_cast<std::size_t>(sqlite3_column_bytes(statement, column))};
}

std::vector<SqlValue> SqlRow::values() const {
    std::vector<SqlValue> all(sqlite3_column_count(statement));
    for (int column = 0; column < std::ssize(all); ++column) {
        const int type = sqlite3_column_type(statement, column);
        if (type == SQLITE_INTEGER)
            all[column] = integer(column);
        else if (type == SQLITE_FLOAT)
            all[column] = real(column);
        else if (type != SQLITE_NULL)
            all[column] = text(column);
    }
    return all;
}

void Database::Release::operator()(sqlite3* connection) const {
    sqlite3_close(connection);
}

void Database::Release::operator()(sqlite3_stmt* statement) const {
    sqlite3_finalize(statement);
}

int Database::Waiting::pause(void* waiting, int pausesSoFar) {
    constexpr std::chrono::milliseconds length(20);
    constexpr std::chrono::milliseconds unnoticed(1000);
    auto& [limit, words] = *static_cast<Waiting*>(waiting);
    if (isWaitCancelled() || pausesSoFar * length >= limit)
        return 0;
    if (pausesSoFar * length >= unnoticed)
        std::fputs(std::exchange(words, {}).c_str(), stderr);
    sqlite3_sleep(static_cast<int>(length.count()));
    return 1;
}

Database::Database(std::filesystem::path path, const DatabaseFormat& format)
    : _path(std::move(path)), _contents(format.contents), _waiting(std::make_unique<Waiting>()) {
    *_waiting = {format.patience,
                 fmt::format("{}: waiting up to {} s for another program that has it locked; Ctrl+C stops\n",
                             utf8Of(_path), format.patience.count())};
    sqlite3* connection = nullptr;
    // The dot keeps SQLite from reading "", ":memory:" or "file:x" as anything but a path.
    const int status = sqlite3_open(utf8Of("." / _path).c_str(), &connection);
    _connection.reset(connection);
    require(status);
    sqlite3_busy_handler(connection, Waiting::pause, _waiting.get());
    sqlite3_db_config(connection, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
    sqlite3_db_config(connection, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, nullptr);
    sqlite3_db_config(connection, SQLITE_DBCONFIG_ENABLE_FKEY, 1, nullptr);

    if (versionIn(format) == format.migrations.size())
        return;
    transaction([&] {
        // Another process may have migrated it meanwhile.
        for (std::size_t version = versionIn(format); version < format.migrations.size(); ++version)
            require(sqlite3_exec(connection, format.migrations[version], nullptr, nullptr, nullptr));
        run(fmt::format("PRAGMA application_id = {}", format.applicationId));
        run(fmt::format("PRAGMA user_version = {}", format.migrations.size()));
    });
}

std::size_t Database::versionIn(const DatabaseFormat& format) {
    std::int64_t version = 0;
    run("SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) "
        "FROM pragma_application_id, pragma_user_version",
        {}, [&](const SqlRow& row) {
            version = row.integer(1);
            const bool isBlank = row.integer(0) == 0 && version == 0 && row.integer(2) == 0;
            if (!isBlank && row.integer(0) != format.applicationId)
                fail("it is another program's database; choose another file");
        });
    if (version < 0)
        fail(damagedCause);
    if (version > std::ssize(format.migrations))
        fail("a newer Durative wrote it; update Durative");
    return version;
}

void Database::run(std::string_view sql, const std::vector<SqlValue>& values,
                   const std::function<void(const SqlRow&)>& visit) {
    auto idle = _idleStatements.find(sql);
    if (idle == _idleStatements.end()) {
        sqlite3_stmt* prepared = nullptr;
        require(sqlite3_prepare_v2(_connection.get(), sql.data(), static_cast<int>(sql.size()), &prepared, nullptr));
        idle = _idleStatements.emplace(sql, prepared).first;
    }
    // While it is out, `visit` may run the same SQL, and an exception ends it along with its lock.
    auto busy = _idleStatements.extract(idle);
    sqlite3_stmt* statement = busy.mapped().get();
    for (int i = 0; i < std::ssize(values); ++i)
        require(bindValue(statement, i + 1, values[i]));
    while (sqlite3_step(statement) == SQLITE_ROW)
        if (visit)
            visit({statement});
    require(sqlite3_reset(statement));
    sqlite3_clear_bindings(statement);
    _idleStatements.insert(std::move(busy));
}

std::int64_t Database::integer(std::string_view sql, const std::vector<SqlValue>& values) {
    std::int64_t answer = 0;
    run(sql, values, [&answer](const SqlRow& row) { answer = row.integer(0); });
    return answer;
}

void Database::transaction(const std::function<void()>& work) {
    if (!sqlite3_get_autocommit(_connection.get()))
        return work();
    requireUndamaged();
    run("BEGIN IMMEDIATE");
    try {
        work();
        run("COMMIT");
    } catch (...) {
        sqlite3_exec(_connection.get(), "ROLLBACK", nullptr, nullptr, nullptr);
        throw;
    }
}

void Database::requireUndamaged() {
    if (!_undamaged)
        run("PRAGMA quick_check(1)", {}, [this](const SqlRow& row) {
            if (row.text(0) != "ok")
                fail(damagedCause);
        });
    _undamaged = true;
}

void Database::require(int status) const {
    if (status == SQLITE_CORRUPT)
        fail(damagedCause);
    if (status == SQLITE_BUSY && isWaitCancelled())
        throw Cancelled();
    if (status == SQLITE_BUSY)
        fail("another program keeps it locked; try again when that has finished");
    if (status != SQLITE_OK)
        fail(sqlite3_errmsg(_connection.get()));
}

void Database::fail(std::string_view cause) const {
    throw std::runtime_error(fmt::format("{}: cannot keep {} in it: {}", utf8Of(_path), _contents, cause));
}

} // namespace durative
