#include "core/analysis/library/run_library.h"

#include "core/analysis/library/library_format.h"
#include "core/base/paths.h"

#include <fmt/format.h>

#include <sstream>

namespace durative {

RunLibrary::RunLibrary(std::filesystem::path path) : _database(std::move(path), libraryFormat()) {}

RunLibrary RunLibrary::existing(const std::filesystem::path& path) {
    if (std::error_code error; !std::filesystem::exists(path, error) && !error)
        throw std::runtime_error(fmt::format("{}: there is no such library; --record makes one", utf8Of(path)));
    return RunLibrary(path);
}

std::vector<LibraryEntry> RunLibrary::entriesWhere(std::string_view condition, const std::vector<SqlValue>& values) {
    std::vector<LibraryEntry> found;
    _database.run(
        fmt::format("SELECT id, kind, name, notes, created, version, character, script, preset, duration, rate, "
                    "variants, (SELECT count(*) FROM results WHERE results.sweep = id) "
                    "FROM entries LEFT JOIN plans ON plans.sweep = id WHERE {} ORDER BY id",
                    condition),
        values, [&](const SqlRow& row) {
            const auto text = [&row](int column) { return std::string(row.text(column)); };
            found.push_back({row.integer(0), text(1) == "sweep", text(2), text(3), text(4), text(5), text(6), text(7),
                             text(8), timeAt(row, 9), row.real(10), row.integer(11), row.integer(12)});
        });
    return found;
}

std::vector<LibraryEntry> RunLibrary::entries(const std::string& words) {
    std::vector<LibraryEntry> found = entriesWhere("true", {});
    std::istringstream wanted(asciiLower(words));
    for (std::string word; wanted >> word;)
        std::erase_if(found, [&word](const LibraryEntry& its) {
            return asciiLower(fmt::format("{} {} {} {} {} {}", its.name, its.notes, its.created, its.character,
                                          its.script, its.preset))
                       .find(word) == std::string::npos;
        });
    return found;
}

LibraryEntry RunLibrary::entry(EntryId id) {
    std::vector<LibraryEntry> found = entriesWhere("id = ?", {id});
    if (found.empty())
        throw std::runtime_error(fmt::format("{}: no run or sweep has the number {}", utf8Of(_database.path()), id));
    return std::move(found.front());
}

LibraryEntry RunLibrary::entryOfKind(EntryId id, bool isSweep) {
    LibraryEntry found = entry(id);
    if (found.isSweep != isSweep)
        throw std::runtime_error(fmt::format("{}: number {} is a {}", utf8Of(_database.path()), id,
                                             isSweep ? "run, not a sweep" : "sweep, not a run"));
    return found;
}

StoredRun RunLibrary::source(EntryId id) {
    const LibraryEntry found = entry(id);
    StoredRun stored{.preset = found.preset, .duration = found.duration};
    _database.run("SELECT character_xml, script_xml FROM entries WHERE id = ?", {id}, [&stored](const SqlRow& row) {
        stored.characterXml = row.text(0);
        stored.scriptXml = row.text(1);
    });
    return stored;
}

void RunLibrary::relabel(EntryId id, const EntryLabel& label) {
    _database.transaction([&] {
        _database.run("UPDATE entries SET name = ?, notes = ? WHERE id = ?", {label.name, label.notes, entry(id).id});
    });
}

void RunLibrary::remove(const std::vector<EntryId>& ids) {
    _database.transaction([&] {
        for (const EntryId id : ids)
            entry(id); // throws for one that is not there
        for (const EntryId id : ids)
            _database.run("DELETE FROM entries WHERE id = ?", {id});
    });
}

EntryId RunLibrary::addEntry(std::string_view identity, const StoredRun& source, const RunSpec& spec,
                             const EntryLabel& label, std::optional<double> rateHz) {
    return _database.integer(
        "INSERT INTO entries (identity, kind, name, notes, version, character, script, preset, duration, rate, "
        "character_xml, script_xml) VALUES (?, ?, ?, ?, ?, ?, ?, nullif(?, ''), ?, ?, ?, ?) RETURNING id",
        {identity, std::string_view(rateHz ? "run" : "sweep"), label.name.empty() ? spec.script->name : label.name,
         label.notes, programVersion(), spec.character->name, spec.script->name, source.preset,
         toSeconds(source.duration), rateHz ? SqlValue(*rateHz) : SqlValue(), source.characterXml, source.scriptXml});
}

EntryId RunLibrary::findIdentity(std::string_view identity) {
    return _database.integer("SELECT id FROM entries WHERE identity = ?", {identity});
}

Micros RunLibrary::timeAt(const SqlRow& row, int column) const {
    const double seconds = row.real(column);
    if (seconds < 0 || seconds > 2 * limits::magnitude)
        _database.fail(fmt::format("it is damaged: no time can be {} s", seconds));
    return toMicros(seconds);
}

} // namespace durative
