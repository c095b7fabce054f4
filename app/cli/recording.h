#pragma once

#include "app/cli/subcommand.h"
#include "core/library/run_library.h"

namespace durative {

struct RecordOptions {
    std::optional<std::string> library;
    std::optional<std::string> name;
    std::optional<std::string> notes;

    /// Throws for a name or notes with no library to keep them in.
    [[nodiscard]] bool isWanted() const;
    [[nodiscard]] EntryLabel label() const { return {name.value_or(""), notes.value_or("")}; }
};

/// These flags, then `--record`, `--name` and `--notes`.
std::vector<Flag> withRecordFlags(RecordOptions& options, std::vector<Flag> flags);

/// From a character's merged tree, and the values of `--script` and `--preset`, which have been found valid.
RunSource sourceFromFlags(const XmlNode& document, const std::optional<std::string>& script,
                          const std::optional<std::string>& preset, Micros duration);

/// Keeps the run in the library that the options name. Returns a line that says so, for standard error.
std::string recordRun(const RecordOptions& options, const RunSource& source, double rateHz,
                      const Progress& progress = {});

} // namespace durative
