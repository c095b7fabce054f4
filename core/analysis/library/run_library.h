#pragma once

#include "core/analysis/library/stored_run.h"
#include "core/analysis/sweep/sweep.h"
#include "core/base/sqlite/database.h"

namespace durative {

namespace limits {
/// Of one run: samples times dimensions.
inline constexpr double recordedLevels = 10'000'000;
} // namespace limits

/// Runs and sweeps share one series of numbers, none of which is used twice.
using EntryId = std::int64_t;

struct EntryLabel {
    std::string name;
    std::string notes;
};

struct LibraryEntry {
    EntryId id = 0;
    bool isSweep = false;
    std::string name;
    std::string notes;
    /// "2026-01-31 23:59:59", in UTC.
    std::string created;
    /// Of the program that made it.
    std::string version;
    /// Their names.
    std::string character;
    std::string script;
    std::string preset;
    Micros duration = 0;
    /// Of a run.
    double rateHz = 0;
    /// Of a sweep: how many it has, and how many of those have a result.
    std::int64_t variants = 0;
    std::int64_t finished = 0;
};

struct RecordedActivation {
    Micros at = 0;
    std::string dimension;
    double strength = 0;
};

/// Runs and sweeps in an SQLite file that any number of processes share; each thread needs its own object. A change
/// is stored whole or not at all, whether it is cancelled or the process is killed, and waits up to two minutes for
/// another writer. Everything throws `std::runtime_error` with the cause, also for an id that is not there or of the
/// other kind. A foreign, newer or damaged file is left as it is.
class RunLibrary {
public:
    /// Makes the file where there is none.
    explicit RunLibrary(std::filesystem::path path);
    /// Refuses a file that is not there.
    static RunLibrary existing(const std::filesystem::path& path);

    /// Oldest first: those that have each word in their name, notes, date, or character, script or preset name.
    /// Case is ignored from A to Z.
    std::vector<LibraryEntry> entries(const std::string& words = {});
    LibraryEntry entry(EntryId id);
    /// For `replay`.
    StoredRun source(EntryId id);
    void relabel(EntryId id, const EntryLabel& label);
    /// All of them or none.
    void remove(const std::vector<EntryId>& ids);
    /// Adds the entries, and the results of shared sweeps, that only the other has.
    void merge(RunLibrary& other, const Progress& progress = {});
    /// What `changes` does to the library is stored whole, or not at all if it throws.
    void transaction(const std::function<void()>& changes) { _database.transaction(changes); }

    /// Plays the run, and keeps it with its activations and its levels at k / rate.
    EntryId record(const StoredRun& source, const EntryLabel& label, double rateHz = 60, const Progress& progress = {});
    /// As they were recorded, by dimension.
    std::map<std::string, Curve> levels(EntryId run);
    std::vector<RecordedActivation> activations(EntryId run);

    /// Plays a run again, or some of a sweep's variants. Gives the first thing that differs from what is stored, in
    /// words, or nothing where all matches.
    std::string mismatch(EntryId id, const Progress& progress = {});

    /// Adds the sweep without results. Where this version has begun the same one before, it gives that, under any
    /// part of the label that is not empty.
    EntryId beginSweep(const StoredRun& source, const SweepPlan& plan, const EntryLabel& label);
    /// Runs the wanted variants that have no result yet, and stores each batch as it ends.
    void resumeSweep(EntryId sweep, const VariantFilter& wanted = {}, const Progress& progress = {});
    SweepPlan plan(EntryId sweep);
    /// All that are stored, in flat memory.
    void results(EntryId sweep, const ResultSink& sink, const Progress& progress = {});

private:
    std::vector<LibraryEntry> entriesWhere(std::string_view condition, const std::vector<SqlValue>& values);
    LibraryEntry entryOfKind(EntryId id, bool isSweep);
    /// A sweep has no rate.
    EntryId addEntry(std::string_view identity, const StoredRun& source, const RunSpec& spec, const EntryLabel& label,
                     std::optional<double> rateHz);
    /// 0 for none.
    EntryId findIdentity(std::string_view identity);
    void addResults(EntryId sweep, const SweepPlan& plan, std::span<const VariantResult> results);
    /// Of a time as it is stored.
    [[nodiscard]] Micros timeAt(const SqlRow& row, int column) const;

    Database _database;
};

} // namespace durative
