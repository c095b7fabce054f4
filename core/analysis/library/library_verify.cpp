#include "core/analysis/library/run_library.h"
#include "core/base/numbers.h"
#include "core/engine/sim/sample_time.h"

#include <fmt/format.h>

namespace durative {
namespace {

/// As the model promises between builds.
bool agreesWith(double kept, double now) {
    return std::abs(kept - now) <= 1e-6 * std::max(1.0, std::abs(kept));
}

std::string runMismatch(RunLibrary& library, const LibraryEntry& run, const Progress& progress) {
    const RunSpec spec = specOf(library.source(run.id));
    const Trace trace = play(spec, partOf(progress, 0, 0.2)).makeTrace(partOf(progress, 0.2, 0.3));
    const LevelNames names = trace.names();
    std::map<std::string, Curve> kept = library.levels(run.id);
    for (const LevelId level : names.columns()) {
        const std::string name = names.nameOf(level);
        if (names.network->groupOf(level) && !kept.contains(name))
            continue; // runs of an earlier release were kept without groups
        const Curve& curve = kept[name];
        Player player = trace.playerAt(0);
        for (std::size_t sample = 0;
             const auto time = sampleTime(static_cast<std::int64_t>(sample), run.rateHz, spec.duration); ++sample) {
            player.playTo(*time);
            if (sample >= curve.size() || curve[sample].at != *time)
                return fmt::format("{} was not kept at {} s", inQuotes(name), formatTime(*time));
            if (!agreesWith(curve[sample].level, player.state.level(level)))
                return fmt::format("{} at {} s was {}, and is now {}", inQuotes(name), formatTime(*time),
                                   formatNumber(curve[sample].level), formatNumber(player.state.level(level)));
        }
        if (progress)
            progress(0.3);
    }
    const std::vector<RecordedActivation> fired = library.activations(run.id);
    const auto [then, now] =
        std::ranges::mismatch(fired, trace.activations(), [&](const RecordedActivation& one, const Activation& other) {
            return one.at == other.at && one.dimension == names.nameOf(other) &&
                   agreesWith(one.strength, other.strength);
        });
    if (then != fired.end() || now != trace.activations().end())
        return fmt::format("the activations differ from {} s on",
                           formatTime(std::min(then == fired.end() ? never : then->at,
                                               now == trace.activations().end() ? never : now->at)));
    return {};
}

std::string sweepMismatch(RunLibrary& library, const LibraryEntry& sweep, const Progress& progress) {
    constexpr std::int64_t mostReplayed = 200;
    const std::int64_t stride = std::max<std::int64_t>(1, (sweep.finished + mostReplayed - 1) / mostReplayed);
    std::map<std::int64_t, VariantResult> kept;
    std::int64_t seen = 0;
    library.results(
        sweep.id,
        [&](std::span<const VariantResult> some) {
            for (const VariantResult& one : some)
                if (seen++ % stride == 0)
                    kept[one.variant] = one;
        },
        partOf(progress, 0, 0.3));
    std::string found;
    const auto compare = [&](std::span<const VariantResult> some) {
        for (const VariantResult& now : some) {
            for (std::size_t i = 0; i < sweepOutcomeNames.size() && found.empty(); ++i) {
                const std::optional<double> before = outcomeOf(kept.at(now.variant), static_cast<SweepOutcome>(i));
                const std::optional<double> after = outcomeOf(now, static_cast<SweepOutcome>(i));
                if (before && after ? !agreesWith(*before, *after) : before != after)
                    found = fmt::format("the {} of variant {} differs", sweepOutcomeNames[i], now.variant);
            }
        }
    };
    runSweep(
        specOf(library.source(sweep.id)), library.plan(sweep.id), compare,
        [&](std::int64_t variant) { return kept.contains(variant); }, partOf(progress, 0.3, 1));
    return found;
}

} // namespace

std::string RunLibrary::mismatch(EntryId id, const Progress& progress) {
    const LibraryEntry kept = entry(id);
    return (kept.isSweep ? sweepMismatch : runMismatch)(*this, kept, progress);
}

} // namespace durative
