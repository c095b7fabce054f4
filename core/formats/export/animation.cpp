#include "core/formats/export/animation.h"
#include "core/base/limits.h"
#include "core/base/numbers.h"
#include "core/face/avatar/live_link.h"
#include "core/face/avatar/rig.h"
#include "core/face/head/built_in_head.h"
#include "core/face/head/glb_writer.h"
#include "core/face/pose/still_poses.h"
#include "core/face/pose/visemes.h"
#include <fmt/format.h>

namespace durative {

namespace {

/// A GLB is built in memory.
constexpr std::int64_t mostGltfFrames = 500'000;

using FrameVisitor = std::function<void(std::int64_t frame, const Pose& pose)>;
using FrameSource = std::function<void(const FrameVisitor&)>;

void writeUnitsCsv(const FrameSource& frames, double rate, const TextSink& sink) {
    std::string row = "time";
    for (const ActionUnit& unit : actionUnits)
        row += fmt::format(",AU{}", unit.number);
    sink(row + '\n');
    frames([&](std::int64_t frame, const Pose& pose) {
        const UnitWeights units = unitsWithSpeech(pose);
        row = formatTime(toMicros(static_cast<double>(frame) / rate));
        for (std::size_t i = 0; i < actionUnits.size(); ++i)
            row += fmt::format(",{:.6f}", std::max(units[2 * i], units[2 * i + 1]));
        sink(row + '\n');
    });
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

std::string animatedHead(const Appearance& appearance, bool restingSmile, const FrameSource& frames, double rate) {
    const Rig rig(std::make_shared<const Avatar>(avatarOf(builtInHead(appearance.look, appearance.skin))));
    MeshAnimation animation{.rate = rate};
    frames([&](std::int64_t, const Pose& pose) {
        const auto about = [](double angle, glm::vec3 axis) { return glm::angleAxis(static_cast<float>(angle), axis); };
        animation.weights.push_back(rig.weights(pose));
        animation.turns.push_back(about(pose.yaw, {0, 1, 0}) * about(pose.pitch, {1, 0, 0}) *
                                  about(pose.roll, {0, 0, 1}));
    });
    return writeGlb(restingSmile ? rig.avatar()->mesh : withoutRestingSmile(rig), &animation);
}

/// Frames are at k / rate, from 0 to the duration inclusive.
std::int64_t frameCount(Micros duration, double rate) {
    return static_cast<std::int64_t>(std::floor((toSeconds(duration) + 0.5e-6) * rate)) + 1;
}

} // namespace

void writeAnimation(const ActedRun& act, AnimationFormat format, double rate, const ActingOptions& options,
                    const TextSink& sink, const Progress& progress) {
    if (format == AnimationFormat::Wav)
        return sink(wavBytes(act.sound(progress)));
    const std::int64_t count = frameCount(act.duration, rate);
    if (const auto most = format == AnimationFormat::Gltf ? mostGltfFrames : static_cast<std::int64_t>(limits::samples);
        count > most)
        throw std::runtime_error(
            fmt::format("{} s at {} Hz is more than the limit of {} frames; lower the rate or shorten the script",
                        formatTime(act.duration), rate, most));
    const FrameSource frames = [&](const FrameVisitor& visit) {
        for (std::int64_t frame = 0; frame < count; ++frame) {
            if (progress)
                progress(static_cast<double>(frame) / static_cast<double>(count));
            visit(frame, act.poseAt(toMicros(static_cast<double>(frame) / rate), options));
        }
    };
    if (format == AnimationFormat::ActionUnits) {
        writeUnitsCsv(frames, rate, sink);
    } else if (format == AnimationFormat::Gltf) {
        sink(animatedHead(act.character->appearance, options.restingSmile, frames, rate));
    } else {
        sink(liveLinkHeader());
        frames([&](std::int64_t frame, const Pose& pose) { sink(liveLinkRow(pose, frame, rate)); });
    }
}

} // namespace durative
