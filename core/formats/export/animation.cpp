#include "core/formats/export/animation.h"
#include "core/base/limits.h"
#include "core/base/numbers.h"
#include "core/base/paths.h"
#include "core/face/avatar/avatar_animation.h"
#include "core/face/avatar/avatar_file.h"
#include "core/face/avatar/mesh_glb.h"
#include "core/face/head/built_in_figure.h"
#include "core/face/pose/still_poses.h"
#include "core/face/pose/visemes.h"
#include "core/face/rig/live_link.h"
#include "core/face/rig/rig.h"
#include <fmt/format.h>

namespace durative {

namespace {

/// A GLB is built in memory.
constexpr std::int64_t mostGltfFrames = 500'000;

/// Frames are at k / rate, from 0 to the duration inclusive. It refers to its arguments.
PoseFrames framesOf(const ActedRun& run, const ExportSettings& settings, const Progress& progress,
                    std::int64_t most = static_cast<std::int64_t>(limits::samples)) {
    const auto count = static_cast<std::int64_t>(std::floor((toSeconds(run.duration) + 0.5e-6) * settings.rate)) + 1;
    if (count > most)
        throw std::runtime_error(
            fmt::format("{} s at {} Hz is more than the limit of {} frames; lower the rate or shorten the script",
                        formatTime(run.duration), settings.rate, most));
    return {static_cast<std::size_t>(count), settings.rate, [&, count](std::size_t frame) {
                if (progress)
                    progress(static_cast<double>(frame) / static_cast<double>(count));
                return run.poseAt(toMicros(static_cast<double>(frame) / settings.rate), settings.acting);
            }};
}

/// The morph target that shows one side of an action unit.
std::size_t targetOf(const Rig& rig, int actionUnit, Side side) {
    Pose pose;
    pose.units[channelOf(actionUnit, side)] = 1;
    const std::vector<float> weights = rig.weights(pose);
    return std::ranges::max_element(weights) - weights.begin();
}

/// Builds what `withLevelMouth` does into the head's shape, so that the animation's weights hold nothing of it.
Mesh withoutRestingSmile(const Rig& rig) {
    constexpr auto share = static_cast<float>(mouthLevelling);
    const auto add = [](Vertex& to, float weight, Vertex change) {
        to.position += weight * change.position;
        to.normal += weight * change.normal;
    };
    Mesh mesh = rig.avatar()->mesh;
    for (const Side side : {Side::Left, Side::Right}) {
        std::vector<MorphTarget::Delta>& smile = mesh.targets[targetOf(rig, 12, side)].deltas;
        for (MorphTarget::Delta& frown : mesh.targets[targetOf(rig, 15, side)].deltas) {
            add(mesh.vertices[frown.vertex], share, frown.change);
            add(smile.emplace_back(MorphTarget::Delta{frown.vertex, {}}).change, -share, frown.change);
            add(frown.change, -share, frown.change);
        }
    }
    return mesh;
}

} // namespace

void writeUnitsCsv(const ActedRun& run, const ExportSettings& settings, const TextSink& sink,
                   const Progress& progress) {
    const PoseFrames frames = framesOf(run, settings, progress);
    std::array<std::string, actionUnits.size()> names;
    std::ranges::transform(actionUnits, names.begin(), [](auto& unit) { return fmt::format("AU{}", unit.number); });
    sink(csvRow("time", names));
    for (std::size_t frame = 0; frame < frames.count; ++frame) {
        const UnitWeights units = unitsWithSpeech(frames.poseOf(frame));
        std::array<CsvNumber, actionUnits.size()> weights;
        for (std::size_t i = 0; i < weights.size(); ++i)
            weights[i] = csvFixed(std::max(units[2 * i], units[2 * i + 1]), 6);
        sink(csvRow(csvTime(toMicros(static_cast<double>(frame) / settings.rate)), weights));
    }
}

void writeLiveLinkCsv(const ActedRun& run, const ExportSettings& settings, const TextSink& sink,
                      const Progress& progress) {
    const PoseFrames frames = framesOf(run, settings, progress);
    sink(liveLinkHeader());
    for (std::size_t frame = 0; frame < frames.count; ++frame)
        sink(liveLinkRow(frames.poseOf(frame), static_cast<std::int64_t>(frame), settings.rate));
}

void writeAnimatedFigure(const ActedRun& run, const ExportSettings& settings, const TextSink& sink,
                         const Progress& progress) {
    const PoseFrames frames = framesOf(run, settings, progress, mostGltfFrames);
    const Appearance& appearance = run.character->appearance;
    if (!appearance.avatar.empty()) {
        std::string glb;
        withAvatarFile(settings.folder / pathFromUtf8(appearance.avatar),
                       [&](std::string_view bytes, const std::filesystem::path& folder) {
                           glb = animatedAvatar(bytes, folder, appearance.bindings, frames);
                       });
        return sink(glb);
    }
    const Rig rig(std::make_shared<const Avatar>(avatarOf(builtInFigure(appearance.likeness))));
    sink(animatedAvatar(writeGlb(settings.acting.restingSmile ? rig.avatar()->mesh : withoutRestingSmile(rig)), {}, {},
                        frames));
}

void writeVrmAnimation(const ActedRun& run, const ExportSettings& settings, const TextSink& sink,
                       const Progress& progress) {
    const PoseFrames frames = framesOf(run, settings, progress, mostGltfFrames);
    const std::string& avatar = run.character->appearance.avatar;
    sink(vrmAnimation(
        avatar.empty() ? usualSkeleton() : loadAvatar(settings.folder / pathFromUtf8(avatar)).mesh.skeleton, frames));
}

} // namespace durative
