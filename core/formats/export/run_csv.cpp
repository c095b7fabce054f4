#include "core/formats/export/run_csv.h"

#include "core/engine/sim/sample_time.h"
#include "core/engine/sim/state_changes.h"

#include <algorithm>

namespace durative {
namespace {

constexpr std::size_t pieceBytes = 1 << 16;
constexpr std::size_t triggersAPiece = 1024;

} // namespace

void writeLevelsCsv(Player player, Micros duration, double rateHz, const TextSink& sink, const Progress& progress) {
    const LevelNames names = player.names();
    const std::vector<LevelId> columns = names.columns();
    std::vector<std::string> titles(columns.size());
    std::ranges::transform(columns, titles.begin(), [&names](LevelId level) { return names.nameOf(level); });
    std::string piece = csvRow("time", titles);
    std::vector<double> levels(columns.size());

    const auto report = [&] {
        if (progress && duration > 0)
            progress(toSeconds(player.state.now()) / toSeconds(duration));
    };
    for (std::int64_t sample = 0; const auto due = sampleTime(sample, rateHz, duration); ++sample) {
        const Micros time = *due;
        while (player.nextTriggerTime() <= time) {
            player.applyNextTrigger();
            if (player.coming.size() % triggersAPiece == 0)
                report();
        }
        player.state.advanceTo(time);
        for (std::size_t i = 0; i < levels.size(); ++i)
            levels[i] = player.state.level(columns[i]);
        appendCsvRow(piece, csvTime(time), levels);
        if (piece.size() >= pieceBytes) {
            sink(piece);
            piece.clear();
            report();
        }
    }
    sink(piece);
}

void writeActivationsCsv(Player player, const TextSink& sink, const Progress& progress) {
    const auto total = static_cast<double>(player.coming.size());
    const LevelNames names = player.names();
    sink("time,dimension,strength\n");
    std::vector<Activation> fired;
    while (!player.coming.empty()) {
        player.applyNextTrigger(&fired);
        for (const Activation& activation : fired)
            sink(csvRow(csvTime(activation.at), names.nameOf(activation), activation.strength));
        fired.clear();
        if (progress && player.coming.size() % triggersAPiece == 0)
            progress(1 - static_cast<double>(player.coming.size()) / total);
    }
}

void writeStatesCsv(const Player& player, Micros duration, const TextSink& sink, const Progress& progress) {
    constexpr Micros millisecond = 1000;
    const LevelNames names = player.names();
    sink("time,target,state\n");
    for (const auto& [at, target, state] : stateChanges(player, duration, progress))
        sink(csvRow(csvTime((at + millisecond / 2) / millisecond * millisecond),
                    target == nobody ? std::string() : names.targets[target], names.network->stateName(state)));
}

} // namespace durative
