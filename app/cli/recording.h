#pragma once

#include "app/cli/subcommand.h"
#include "core/analysis/library/run_library.h"
#include "core/base/paths.h"

namespace durative {

struct RecordOptions {
    std::optional<std::string> library;
    std::optional<std::string> name;
    std::optional<std::string> notes;

    /// Throws for a name or notes with no library to keep them in.
    [[nodiscard]] bool isWanted() const;
    /// Throws where the library cannot be opened or made, so that long work need not come first.
    void checkLibrary() const { const RunLibrary opened(pathFromUtf8(library.value())); }
    [[nodiscard]] EntryLabel label() const { return {name.value_or(""), notes.value_or("")}; }
};

/// These flags, then `--record`, `--name` and `--notes`.
std::vector<Flag> withRecordFlags(RecordOptions& options, std::vector<Flag> flags);

/// Keeps the run in the library that the options name, and says so on standard error.
void recordRun(const RecordOptions& options, const StoredRun& source, double rateHz, const Progress& progress);

} // namespace durative
