#pragma once

#include "app/cli/subcommand.h"
#include "core/analysis/library/run_library.h"
#include "core/base/csv.h"

// What `sweep` and `runs` share.

namespace durative {

struct MeasureOptions {
    std::optional<std::string> from;
    std::optional<std::string> to;
    std::optional<std::string> above;
    bool lowest = false;
    std::optional<std::string> rank;
    std::optional<std::string> shard;

    [[nodiscard]] MeasuredSpan span(const RunSpec& run) const;
    [[nodiscard]] std::optional<SweepOutcome> rankedOutcome() const;
    [[nodiscard]] VariantFilter shardFilter() const;
};

std::vector<Flag> withMeasureFlags(MeasureOptions& options, std::vector<Flag> flags);

/// Writes the results that `produce` gives as CSV, or with an outcome the ranking by it.
void writeSweep(const SweepPlan& plan, std::optional<SweepOutcome> ranked, const std::optional<std::string>& output,
                const std::function<void(const ResultSink&, const Progress&)>& produce);
void writeStoredSweep(RunLibrary& library, EntryId sweep, std::optional<SweepOutcome> ranked,
                      const std::optional<std::string>& output);

/// Resumes it with a progress, and says on standard error how far it has come, even when it is interrupted.
void resumeAndTell(RunLibrary& library, EntryId sweep, const VariantFilter& wanted);

} // namespace durative
