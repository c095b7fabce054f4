#include "core/formats/export/run_csv.h"

#include "core/engine/sim/sample_time.h"

#include <algorithm>

namespace durative {
namespace {

constexpr std::size_t pieceBytes = 1 << 16;
constexpr std::size_t triggersAPiece = 1024;

} // namespace

void writeLevelsCsv(Player player, Micros duration, double rateHz, const TextSink& sink, const Progress& progress,
                    const ExtraColumns& extra) {
    const Network& network = player.state.network();
    std::vector<std::string_view> names(network.dimensions.size());
    std::ranges::transform(network.dimensions, names.begin(), &Network::Node::name);
    std::string piece = csvRow("time", names, extra.names);
    std::vector<double> levels(names.size() + extra.names.size());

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
            levels[i] = i < names.size() ? player.state.level(i) : extra.valueAt(i - names.size(), time);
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
    sink("time,dimension,strength\n");
    std::vector<Activation> fired;
    while (!player.coming.empty()) {
        player.applyNextTrigger(&fired);
        for (const Activation& activation : fired)
            sink(csvRow(csvTime(activation.at), player.state.network().dimensions[activation.dimension].name,
                        activation.strength));
        fired.clear();
        if (progress && player.coming.size() % triggersAPiece == 0)
            progress(1 - static_cast<double>(player.coming.size()) / total);
    }
}

} // namespace durative
