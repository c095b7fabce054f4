#include "core/live/transport/streams.h"

#include "core/face/pose/skeleton.h"
#include "core/face/rig/live_link.h"
#include "core/face/rig/units.h"
#include "core/live/transport/osc.h"

#include <fmt/format.h>
#include <glm/gtc/quaternion.hpp>

#include <bit>

namespace durative {
namespace {

void appendBigEndian(std::string& bytes, std::uint32_t value) {
    for (const int shift : {24, 16, 8, 0})
        bytes += static_cast<char>(value >> shift);
}

/// The place is in metres from the parent bone. Unity's axes are a mirror image of ours: x is to the avatar's right.
OscMessage boneMessage(std::string bone, glm::dvec3 place, glm::dquat turn) {
    return {"/VMC/Ext/Bone/Pos", {std::move(bone), -place.x, place.y, place.z, turn.x, -turn.y, -turn.z, turn.w}};
}

/// A bone's message must have a place too, so these have those of a usual VRM avatar.
void addBones(const Pose& pose, std::vector<OscMessage>& messages) {
    constexpr double fullGaze = 0.21; // radians, about as far as such an avatar's eyes turn
    const Skeleton& skeleton = usualSkeleton();
    const PosedBones posed = poseBones(skeleton, pose);
    for (std::size_t bone = SpineBone; bone < boneCount; ++bone)
        messages.push_back(boneMessage(unityBoneName(bone), *skeleton.joints[bone] - *skeleton.joints[parentBone(bone)],
                                       posed.ownTurn(bone)));
    const glm::dvec2 gaze = fullGaze * gazeOf(pose);
    for (const auto& [eye, across] : {std::pair{"LeftEye", 0.016}, {"RightEye", -0.016}})
        messages.push_back(boneMessage(eye, {across, 0.06, 0.022}, turnOf(gaze.x, gaze.y, 0)));
}

} // namespace

std::vector<std::string> levelPackets(const LiveFrame& frame) {
    const LevelNames names(frame.state);
    const Network& network = *names.network;
    // Brackets mean a pattern in an OSC address, so they come escaped.
    const auto address = [](std::string_view sort, std::string_view name) {
        return fmt::format("/durative/{}/{}", sort, toAddressPart(name));
    };
    std::vector<OscMessage> messages{{"/durative/time", {toSeconds(frame.state.now())}}};
    for (const Activation& activation : frame.activations)
        messages.push_back({address("activation", names.nameOf(activation)), {activation.strength}});
    for (const LevelId level : names.columns())
        messages.push_back({address("level", names.nameOf(level)), {frame.state.level(level)}});
    if (!network.stateRules.empty())
        messages.push_back({"/durative/state", {frame.state.stateNameTowards(nobody)}});
    for (Target target = 0; network.hasDirectedLatch() && target < std::ssize(names.targets); ++target)
        messages.push_back({address("state", names.targets[target]), {frame.state.stateNameTowards(target)}});
    return oscPackets(messages);
}

std::vector<std::string> vmcPackets(const LiveFrame& frame, FaceNames names) {
    constexpr std::int32_t loaded = 1;
    std::vector<OscMessage> messages{{"/VMC/Ext/OK", {loaded}}, {"/VMC/Ext/T", {toSeconds(frame.state.now())}}};
    addBones(frame.pose, messages);
    for (const ShapeWeight& shape : shapeWeights(frame.pose, names)) {
        std::string name(shape.name);
        if (names == FaceNames::Arkit)
            name[0] += 'A' - 'a'; // as "perfect sync" avatars spell them; VMC minds the case
        messages.push_back({"/VMC/Ext/Blend/Val", {std::move(name), double{shape.weight}}});
    }
    messages.push_back({"/VMC/Ext/Blend/Apply"});
    return oscPackets(messages);
}

std::string liveLinkPacket(const LiveFrame& frame, std::string_view subject) {
    constexpr char version = 6;
    // Some receivers count on the length of an iPhone's.
    constexpr std::string_view device = "6D1F0C52-8A37-4E19-B5D4-44757261746E";
    constexpr std::uint32_t rate = 60;
    constexpr Micros day = microsPerSecond * 24 * 3600; // where a timecode starts again

    std::string bytes(1, version);
    for (const std::string_view text : {device, subject}) {
        appendBigEndian(bytes, static_cast<std::uint32_t>(text.size()));
        bytes += text;
    }
    const Micros millionthsOfFrames = frame.state.now() % day * rate;
    appendBigEndian(bytes, static_cast<std::uint32_t>(millionthsOfFrames / microsPerSecond));
    appendBigEndian(bytes,
                    std::bit_cast<std::uint32_t>(static_cast<float>(toSeconds(millionthsOfFrames % microsPerSecond))));
    appendBigEndian(bytes, rate);
    appendBigEndian(bytes, 1);
    bytes += static_cast<char>(liveLinkCount);
    for (const float value : liveLinkValues(frame.pose))
        appendBigEndian(bytes, std::bit_cast<std::uint32_t>(value));
    return bytes;
}

} // namespace durative
