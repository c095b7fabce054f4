#include "viewers/plots/acting_plots.h"
#include "viewers/face/face_words.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

namespace durative {

std::vector<BlockRow> lineRows(const RunSet& runSet, Micros from, Micros to) {
    std::vector<BlockRow> rows;
    const auto addRow = [&](const auto& items, const auto& blockOf) {
        if (items.empty())
            return;
        std::vector<Block>& blocks = rows.emplace_back().blocks;
        for (const auto& item : items)
            if (item.end() >= from && item.at <= to && blocks.size() < mostBlocks)
                blocks.push_back(blockOf(item));
        std::ranges::stable_sort(blocks, {}, &Block::from);
    };
    addRow(runSet.script->lines, [](const Line& line) {
        Block block{line.at, std::max(line.end(), line.at + 1), toQt(line.text), {}, theme().accent, line.origin.node};
        for (const SignalSpan& span : line.spans)
            block.underlined.emplace_back(line.at + span.start, line.at + span.stop);
        return block;
    });
    addRow(runSet.script->poses, [](const HeldPose& pose) {
        return Block{pose.at,
                     pose.end(),
                     pose.label.empty() ? unitsWords(pose.units) : toQt(pose.label).left(200).simplified(),
                     {},
                     theme().dimText,
                     pose.origin.node};
    });
    return rows;
}

std::vector<Track> unitTracks(const RunSet& runSet, const Window& window, const Progress& progress) {
    constexpr double leastShown = 0.02;
    std::vector<Track> tracks;
    tracks.reserve(actionUnits.size());
    for (const ActionUnit& unit : actionUnits)
        tracks.push_back({"AU" + QString::number(unit.number), unitTitle(unit.number), tracks.size()});
    for (int column = 0; column <= window.columns; ++column) {
        const double share = static_cast<double>(column) / window.columns;
        progress(share);
        const Micros at = window.from + toMicros(toSeconds(window.to - window.from) * share);
        const Pose pose = runSet.runs[runSet.chosen].animator.poseAt(runSet.trace(), at, {.idleMotion = false});
        for (std::size_t i = 0; i < tracks.size(); ++i)
            tracks[i].curve.push_back({at, std::max(pose.units[2 * i], pose.units[2 * i + 1])});
    }
    std::erase_if(tracks, [](const Track& track) {
        return std::ranges::max(track.curve, {}, &CurvePoint::level).level < leastShown;
    });
    return tracks;
}

} // namespace durative
