#include "core/analysis/library/run_library.h"
#include "core/base/numbers.h"
#include "core/engine/sim/sample_time.h"

#include <fmt/format.h>

#include <random>

namespace durative {
namespace {

std::string freshIdentity() {
    std::random_device random;
    return fmt::format("{:08x}{:08x}{:08x}{:08x}", random(), random(), random(), random());
}

void checkRecordingSize(const Run& run, double rateHz) {
    if (!std::isnormal(rateHz) || rateHz < 0 || rateHz > limits::sampleRateHz)
        throw std::runtime_error(
            fmt::format("cannot record at {} Hz; give a rate above 0 and up to {}", rateHz, limits::sampleRateHz));
    const std::size_t dimensions = std::max<std::size_t>(run.names().columns().size(), 1);
    if ((toSeconds(run.duration) * rateHz + 1) * static_cast<double>(dimensions) > limits::recordedLevels)
        throw std::runtime_error(fmt::format("{} s of {} dimensions at {} Hz is more than the limit of {} levels in a "
                                             "recorded run; lower the rate, which a replay does not depend on",
                                             formatTime(run.duration), dimensions, rateHz, limits::recordedLevels));
}

void addLevels(Database& database, EntryId run, const Trace& trace, Micros duration, double rateHz,
               const Progress& progress) {
    const LevelNames names = trace.names();
    const std::vector<LevelId> columns = names.columns();
    Player player = trace.playerAt(0);
    for (std::int64_t sample = 0; const auto time = sampleTime(sample, rateHz, duration); ++sample) {
        player.playTo(*time);
        for (const LevelId level : columns)
            database.run("INSERT INTO levels (run, time, dimension, level) VALUES (?, ?, ?, ?)",
                         {run, toSeconds(player.state.now()), names.nameOf(level), player.state.level(level)});
        if (progress && duration > 0)
            progress(toSeconds(player.state.now()) / toSeconds(duration));
    }
}

void addActivations(Database& database, EntryId run, const Trace& trace) {
    const LevelNames names = trace.names();
    std::int64_t number = 0;
    for (const Activation& fired : trace.activations())
        database.run("INSERT INTO activations (run, number, time, dimension, strength) VALUES (?, ?, ?, ?, ?)",
                     {run, number++, toSeconds(fired.at), names.nameOf(fired), fired.strength});
}

} // namespace

EntryId RunLibrary::record(const StoredRun& source, const EntryLabel& label, double rateHz, const Progress& progress) {
    constexpr double playingShare = 0.1;
    const RunSpec spec = specOf(source);
    const Run played = play(spec, partOf(progress, 0, 0));
    checkRecordingSize(played, rateHz);
    const Trace trace = played.makeTrace(partOf(progress, 0, playingShare));
    EntryId run = 0;
    _database.transaction([&] {
        run = addEntry(freshIdentity(), source, spec, label, rateHz);
        addActivations(_database, run, trace);
        addLevels(_database, run, trace, source.duration, rateHz, partOf(progress, playingShare, 1));
    });
    return run;
}

std::map<std::string, Curve> RunLibrary::levels(EntryId run) {
    std::map<std::string, Curve> curves;
    _database.run("SELECT time, dimension, level FROM levels WHERE run = ? ORDER BY time", {entryOfKind(run, false).id},
                  [&](const SqlRow& row) {
                      curves[std::string(row.text(1))].push_back({timeAt(row, 0), row.real(2)});
                  });
    return curves;
}

std::vector<RecordedActivation> RunLibrary::activations(EntryId run) {
    std::vector<RecordedActivation> all;
    _database.run("SELECT time, dimension, strength FROM activations WHERE run = ? ORDER BY number",
                  {entryOfKind(run, false).id}, [&](const SqlRow& row) {
                      all.push_back({timeAt(row, 0), std::string(row.text(1)), row.real(2)});
                  });
    return all;
}

} // namespace durative
