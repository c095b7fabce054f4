#include "core/analysis/library/library_format.h"
#include "core/analysis/library/run_library.h"
#include "core/base/hashes.h"
#include "core/base/paths.h"

#include <fmt/format.h>

namespace durative {
namespace {

/// A hash of all that the results follow from, so that shards on any machines find each other.
std::string identityOf(const StoredRun& source, const SweepPlan& plan) {
    std::string bytes;
    const auto mix = [&bytes](const auto&... parts) { ((bytes += fmt::format("{}{}", parts, '\0')), ...); };
    const bool isGrid = plan.samples == 0;
    mix(programVersion(), source.characterXml, source.scriptXml, source.preset, source.duration);
    mix(plan.samples, isGrid ? 0 : plan.seed, plan.dimension, plan.span.from, plan.span.to, plan.span.level,
        signOf(plan.span.direction), plan.wholeContract);
    for (const SweepAxis& axis : plan.axes)
        mix(axis.parameter, axis.from, axis.to, isGrid ? axis.steps : 0, axis.logarithmic);
    return fmt::format("{:016x}", hashOfBytes(bytes));
}

void addPlan(Database& database, EntryId sweep, const SweepPlan& plan) {
    database.run("INSERT INTO plans (sweep, variants, seed, dimension, span_from, span_to, above, lowest, "
                 "whole_contract) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                 {sweep, variantCount(plan), plan.samples > 0 ? SqlValue(std::int64_t{plan.seed}) : SqlValue(),
                  plan.dimension, toSeconds(plan.span.from), toSeconds(plan.span.to), plan.span.level,
                  std::int64_t{plan.span.direction == Direction::Down}, std::int64_t{plan.wholeContract}});
    std::int64_t number = 0;
    for (const SweepAxis& axis : plan.axes)
        database.run("INSERT INTO axes (sweep, axis, parameter, value_from, value_to, steps, logarithmic) "
                     "VALUES (?, ?, ?, ?, ?, ?, ?)",
                     {sweep, number++, axis.parameter, axis.from, axis.to, axis.steps, std::int64_t{axis.logarithmic}});
}

} // namespace

EntryId RunLibrary::beginSweep(const StoredRun& source, const SweepPlan& plan, const EntryLabel& label) {
    const RunSpec spec = specOf(source);
    checkPlan(plan, spec);
    const std::string identity = identityOf(source, plan);
    EntryId sweep = 0;
    _database.transaction([&] {
        sweep = findIdentity(identity);
        if (sweep != 0) {
            _database.run("UPDATE entries SET name = coalesce(nullif(?, ''), name), "
                          "notes = coalesce(nullif(?, ''), notes) WHERE id = ?",
                          {label.name, label.notes, sweep});
        } else {
            sweep = addEntry(identity, source, spec, label, std::nullopt);
            addPlan(_database, sweep, plan);
        }
    });
    return sweep;
}

void RunLibrary::resumeSweep(EntryId sweep, const VariantFilter& wanted, const Progress& progress) {
    if (const std::string version = entryOfKind(sweep, true).version; version != programVersion())
        throw std::runtime_error(fmt::format("{}: Durative {} began sweep {}, and this is {}; resume it with that "
                                             "version, or begin it again",
                                             utf8Of(_database.path()), version, sweep, programVersion()));
    const SweepPlan planned = plan(sweep);
    std::vector<bool> finished(variantCount(planned));
    _database.run("SELECT variant FROM results WHERE sweep = ? AND variant >= 0 AND variant < ?",
                  {sweep, variantCount(planned)}, [&](const SqlRow& row) { finished.at(row.integer(0)) = true; });
    runSweep(
        specOf(source(sweep)), planned,
        [&](std::span<const VariantResult> batch) { addResults(sweep, planned, batch); },
        [&](std::int64_t variant) { return !finished[variant] && (!wanted || wanted(variant)); }, progress);
}

void RunLibrary::addResults(EntryId sweep, const SweepPlan& plan, std::span<const VariantResult> results) {
    _database.transaction([&] {
        if (_database.integer("SELECT count(*) FROM plans WHERE sweep = ?", {sweep}) == 0)
            _database.fail(fmt::format("sweep {} was deleted while it ran", sweep));
        for (const VariantResult& result : results) {
            // Another process may have run the same variant meanwhile, with the same result.
            const Measures& measures = result.measures;
            _database.run(
                "INSERT INTO results (sweep, variant, peak, time_to_peak, half_life, area, time_above, holds) "
                "VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                {sweep, result.variant, measures.peak, measures.timeToPeak,
                 measures.halfLife ? SqlValue(*measures.halfLife) : SqlValue(), measures.area, measures.timeAbove,
                 std::int64_t{result.holds}});
            std::int64_t axis = 0;
            for (const double value : valuesOf(plan, result.variant))
                _database.run("INSERT INTO axis_values (sweep, variant, axis, value) VALUES (?, ?, ?, ?) "
                              "ON CONFLICT DO NOTHING",
                              {sweep, result.variant, axis++, value});
        }
    });
}

SweepPlan RunLibrary::plan(EntryId sweep) {
    SweepPlan stored;
    _database.run("SELECT variants, seed, dimension, span_from, span_to, above, lowest, whole_contract "
                  "FROM plans WHERE sweep = ?",
                  {entryOfKind(sweep, true).id}, [&](const SqlRow& row) {
                      if (row.optionalReal(1)) {
                          stored.samples = row.integer(0);
                          stored.seed = static_cast<std::uint32_t>(row.integer(1));
                      }
                      stored.dimension = row.text(2);
                      stored.span = {timeAt(row, 3), timeAt(row, 4), row.real(5),
                                     row.integer(6) != 0 ? Direction::Down : Direction::Up};
                      stored.wholeContract = row.integer(7) != 0;
                  });
    _database.run("SELECT parameter, value_from, value_to, steps, logarithmic FROM axes WHERE sweep = ? ORDER BY axis",
                  {sweep}, [&stored](const SqlRow& row) {
                      stored.axes.push_back(
                          {std::string(row.text(0)), row.real(1), row.real(2), row.integer(3), row.integer(4) != 0});
                  });
    checkPlan(stored, specOf(source(sweep)));
    return stored;
}

void RunLibrary::results(EntryId sweep, const ResultSink& sink, const Progress& progress) {
    // Page by page, so that a slow sink holds no lock against writers.
    constexpr std::int64_t pageSize = 4096;
    const std::int64_t count = variantCount(plan(sweep));
    for (std::int64_t first = 0; first < count; first += pageSize) {
        if (progress)
            progress(static_cast<double>(first) / static_cast<double>(count));
        std::vector<VariantResult> page;
        _database.run("SELECT variant, peak, time_to_peak, half_life, area, time_above, holds FROM results "
                      "WHERE sweep = ? AND variant >= ? AND variant < ? ORDER BY variant",
                      {sweep, first, std::min(first + pageSize, count)}, [&page](const SqlRow& row) {
                          page.push_back({row.integer(0),
                                          {row.real(1), row.real(2), row.optionalReal(3), row.real(4), row.real(5)},
                                          row.integer(6) != 0});
                      });
        if (!page.empty())
            sink(page);
    }
}

} // namespace durative
