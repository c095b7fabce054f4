#include "viewers/plots/acting_plots.h"
#include "viewers/face/face_words.h"
#include "viewers/theme/colors.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

namespace durative {

std::vector<BlockRow> lineRows(const RunSet& runSet, Micros from, Micros to) {
    std::vector<BlockRow> rows;
    const auto addRow = [&](const QString& title, const auto& items, const auto& belongs, const auto& blockOf) {
        std::vector<Block>& blocks = rows.emplace_back(BlockRow{title}).blocks;
        for (const auto& item : items)
            if (belongs(item) && item.end() >= from && item.at <= to && blocks.size() < mostBlocks)
                blocks.push_back(blockOf(item));
        std::ranges::stable_sort(blocks, {}, &Block::from);
    };
    const auto ofLine = [](const Line& line) {
        Block block = blockOfLine(line, line.isReply ? hue(4) : theme().accent);
        for (const SignalSpan& span : line.spans)
            block.underlined.emplace_back(line.at + span.start, line.at + span.stop);
        return block;
    };
    const auto ofPose = [](const HeldPose& pose) {
        const QString words = pose.label.empty() ? unitsWords(pose.units) : shortText(pose.label);
        return Block{pose.at, pose.end(), words, {}, theme().dimText, pose.origin.node};
    };
    const auto isReply = [](const Line& line) { return line.isReply; };
    if (!std::ranges::all_of(runSet.script->lines, isReply))
        addRow({}, runSet.script->lines, std::not_fn(isReply), ofLine);
    const auto isUnsaid = [&runSet](const Line& line) {
        return line.dependsOnState() && !findByNode(runSet.script->lines, line.origin.node);
    };
    if (const std::vector<Line>& written = runSet.run().script->lines; std::ranges::any_of(written, isUnsaid))
        addRow(QObject::tr("Unsaid"), written, isUnsaid,
               [](const Line& line) { return blockOfLine(line, theme().dimText); });
    if (!runSet.character->replies.empty())
        addRow(QObject::tr("Reply"), runSet.script->lines, isReply, ofLine);
    if (!runSet.script->poses.empty())
        addRow(
            {}, runSet.script->poses, [](const HeldPose&) { return true; }, ofPose);
    return rows;
}

std::vector<Track> unitTracks(const RunSet& runSet, std::span<const Micros> times, const Progress& progress) {
    constexpr double leastShown = 0.02;
    std::vector<Track> tracks;
    tracks.reserve(actionUnits.size());
    for (const ActionUnit& unit : actionUnits)
        tracks.push_back({"AU" + QString::number(unit.number), unitTitle(unit.number), tracks.size()});
    for (std::size_t done = 0; const Micros at : times) {
        progress(static_cast<double>(done++) / static_cast<double>(times.size()));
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
