#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace durative {

/// Text is not copied.
using SqlValue = std::variant<std::nullptr_t, std::int64_t, double, std::string_view>;

/// One row of an answer. It and its text last until the next row.
struct SqlRow {
    sqlite3_stmt* statement = nullptr;

    [[nodiscard]] std::int64_t integer(int column) const;
    [[nodiscard]] double real(int column) const;
    [[nodiscard]] std::optional<double> optionalReal(int column) const;
    [[nodiscard]] std::string_view text(int column) const;
    [[nodiscard]] std::vector<SqlValue> values() const;
};

struct DatabaseFormat {
    /// Such as "drafts", for messages.
    std::string_view contents;
    std::int32_t applicationId = 0;
    /// Script n takes a file from `user_version` n to n + 1. A released one never changes.
    std::vector<const char*> migrations;
    /// How long to wait for another writer.
    std::chrono::seconds patience{3};
};

/// An SQLite file that any number of processes share, for one thread at a time. Everything throws
/// `std::runtime_error`, naming the file and the cause; a foreign, newer or damaged file is left as it is. A wait for
/// another process is told on standard error, and can be cancelled: see lock_wait.h.
class Database {
public:
    /// Makes a missing or empty file, and migrates an older one.
    Database(std::filesystem::path path, const DatabaseFormat& format);

    [[nodiscard]] const std::filesystem::path& path() const { return _path; }

    /// One statement, with a value for each `?`.
    void run(std::string_view sql, const std::vector<SqlValue>& values = {},
             const std::function<void(const SqlRow&)>& visit = {});
    /// The first column of the last row, or 0 without rows.
    std::int64_t integer(std::string_view sql, const std::vector<SqlValue>& values = {});

    /// What `work` writes is stored whole, or not at all if it throws or the process is killed.
    /// The first one reads the whole file, and refuses one that is damaged. One inside another is part of that.
    void transaction(const std::function<void()>& work);
    void requireUndamaged();

    [[noreturn]] void fail(std::string_view cause) const;

private:
    struct Release {
        void operator()(sqlite3* connection) const;
        void operator()(sqlite3_stmt* statement) const;
    };

    /// SQLite points to it, so it stays in place when the database moves.
    struct Waiting {
        std::chrono::seconds patience;
        /// Empty once it has been told.
        std::string notice;

        /// SQLite's busy handler: 0 gives up.
        static int pause(void* waiting, int pausesSoFar);
    };

    /// Refuses a foreign or newer file.
    std::size_t versionIn(const DatabaseFormat& format);
    void require(int status) const;

    std::filesystem::path _path;
    std::string_view _contents;
    bool _undamaged = false;
    std::unique_ptr<Waiting> _waiting;
    std::unique_ptr<sqlite3, Release> _connection;
    std::map<std::string, std::unique_ptr<sqlite3_stmt, Release>, std::less<>> _idleStatements;
};

} // namespace durative
