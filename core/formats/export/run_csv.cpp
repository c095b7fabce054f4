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
    writeLevelsCsv(std::vector{TitledPlayer{"", std::move(player)}}, duration, rateHz, sink, progress);
}

void writeLevelsCsv(std::vector<TitledPlayer> players, Micros duration, double rateHz, const TextSink& sink,
                    const Progress& progress) {
    std::vector<std::pair<const State*, LevelId>> columns;
    std::vector<std::string> titles;
    for (const auto& [prefix, player] : players) {
        const LevelNames names = player.names();
        for (const LevelId level : names.columns()) {
            columns.emplace_back(&player.state, level);
            titles.push_back(prefix + names.nameOf(level));
        }
    }
    std::string piece = csvRow("time", titles);
    std::vector<double> levels(columns.size());
    const auto report = [&] {
        if (progress && duration > 0)
            progress(toSeconds(players.back().player.state.now()) / toSeconds(duration));
    };
    for (std::int64_t sample = 0; const auto due = sampleTime(sample, rateHz, duration); ++sample) {
        const Micros time = *due;
        for (auto& [prefix, player] : players) {
            while (player.nextTriggerTime() <= time) {
                player.applyNextTrigger();
                if (player.coming.size() % triggersAPiece == 0)
                    report();
            }
            player.state.advanceTo(time);
        }
        for (std::size_t i = 0; i < levels.size(); ++i)
            levels[i] = columns[i].first->level(columns[i].second);
        appendCsvRow(piece, csvTime(time), levels);
        if (piece.size() >= pieceBytes) {
            sink(piece);
            piece.clear();
            report();
        }
    }
    sink(piece);
}

std::string lineCsvRow(const std::string& speaker, const Line& line) {
    return csvRow(csvTime(line.at), speaker, line.id, line.audio, line.text);
}

void writeLinesCsv(const std::string& speaker, const Script& script, Micros duration, const TextSink& sink) {
    std::vector<Line> lines = script.lines;
    std::ranges::stable_sort(lines, {}, &Line::at);
    sink(std::string(linesCsvHead));
    for (const Line& line : lines)
        if (line.at <= duration)
            sink(lineCsvRow(speaker, line));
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
