#include "core/formats/export/run_csv.h"

#include "core/base/numbers.h"
#include "core/engine/sim/sample_time.h"

namespace durative {
namespace {

constexpr std::size_t pieceBytes = 1 << 16;
constexpr std::size_t cuesAPiece = 1024;

} // namespace

void writeLevelsCsv(Player player, Micros duration, double rateHz, const TextSink& sink, const Progress& progress,
                    const ExtraColumns& extra) {
    const Network& network = player.state.network();
    std::string piece = "time";
    for (const Network::Node& dimension : network.dimensions)
        piece += ',' + csvText(dimension.name);
    for (const std::string& name : extra.names)
        piece += ',' + csvText(name);
    piece += '\n';

    const auto report = [&] {
        if (progress && duration > 0)
            progress(toSeconds(player.state.now()) / toSeconds(duration));
    };
    for (std::int64_t sample = 0; const auto due = sampleTime(sample, rateHz, duration); ++sample) {
        const Micros time = *due;
        while (player.nextCueTime() <= time) {
            player.applyNextCue();
            if (player.coming.size() % cuesAPiece == 0)
                report();
        }
        player.state.advanceTo(time);
        piece += formatTime(time);
        for (std::size_t dimension = 0; dimension < network.dimensions.size(); ++dimension)
            piece.append(",").append(formatNumber(player.state.level(dimension)));
        for (std::size_t column = 0; column < extra.names.size(); ++column)
            piece.append(",").append(formatNumber(extra.valueAt(column, time)));
        piece += '\n';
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
    sink("time,dimension,strength\n");
    std::vector<Activation> fired;
    while (!player.coming.empty()) {
        player.applyNextCue(&fired);
        for (const Activation& activation : fired)
            sink(formatTime(activation.at) + ',' +
                 csvText(player.state.network().dimensions[activation.dimension].name) + ',' +
                 formatNumber(activation.strength) + '\n');
        fired.clear();
        if (progress && player.coming.size() % cuesAPiece == 0)
            progress(1 - static_cast<double>(player.coming.size()) / total);
    }
}

} // namespace durative
