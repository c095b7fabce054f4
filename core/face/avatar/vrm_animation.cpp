#include "core/face/avatar/avatar_animation.h"
#include "core/face/avatar/glb_builder.h"
#include "core/face/avatar/mesh_glb.h"
#include "core/face/rig/shape_weights.h"
#include "core/face/rig/units.h"

#include <map>

namespace durative {
namespace {

using nlohmann::json;

/// Every bone, in a T-pose and standing on the ground. One that the avatar lacks begins where its parent does.
Skeleton wholeSkeleton(const Skeleton& own) {
    if (!own.hasArms() || !own.joints[HipsBone] || own.joints[HipsBone]->y <= 0)
        return usualSkeleton();
    Skeleton whole = inTPose(own);
    for (std::size_t bone = SpineBone; bone < boneCount; ++bone)
        whole.joints[bone] = whole.joints[bone].value_or(*whole.joints[parentBone(bone)]);
    return whole;
}

/// VRM requires them, though they stay still.
void addLegs(GlbBuilder& glb, json& bones, float hipsHeight) {
    for (const std::string side : {"left", "right"}) {
        std::size_t parent = HipsBone;
        for (const std::string part : {"UpperLeg", "LowerLeg", "Foot"}) {
            const float across = parent != HipsBone ? 0 : (side == "left" ? 0.09F : -0.09F) * hipsHeight;
            const float down = (parent == HipsBone ? 0.05F : 0.43F) * hipsHeight;
            const std::size_t node = glb.add("nodes", {{"name", side + part}, {"translation", {across, -down, 0}}});
            glb.root["nodes"][std::exchange(parent, node)]["children"].push_back(node);
            bones[side + part]["node"] = node;
        }
    }
}

std::size_t addFreeNode(GlbBuilder& glb, std::string_view name) {
    const std::size_t node = glb.add("nodes", {{"name", name}});
    glb.root["scenes"][0]["nodes"].push_back(node);
    return node;
}

} // namespace

std::string vrmAnimation(const Skeleton& skeleton, const PoseFrames& frames) {
    constexpr double fullGaze = 1.4; // radians; an avatar's own ranges usually map a right angle to its eyes' reach
    const Skeleton whole = wholeSkeleton(skeleton);
    std::array<std::vector<glm::quat>, boneCount> turns;
    std::vector<glm::quat> looks;
    std::map<std::string_view, std::vector<glm::vec3>> expressions;
    for (std::size_t frame = 0; frame < frames.count; ++frame) {
        const Pose pose = frames.poseOf(frame);
        const PosedBones posed = poseBones(whole, pose);
        for (std::size_t bone = SpineBone; bone < boneCount; ++bone)
            turns[bone].push_back(posed.ownTurn(bone));
        const glm::dvec2 gaze = fullGaze * gazeOf(pose);
        looks.push_back(turnOf(gaze.x, gaze.y, 0));
        for (const auto& [name, weight] : shapeWeights(pose, FaceNames::Vrm1))
            if (!name.starts_with("look"))
                expressions[name].emplace_back(weight, 0, 0);
    }

    GlbBuilder glb;
    addBoneNodes(glb, whole);
    GlbAnimation animation(glb, frames.count, frames.rate);
    json extension{{"specVersion", "1.0"}};
    for (std::size_t bone = 0; bone < boneCount; ++bone) {
        extension["humanoid"]["humanBones"][boneName(bone)]["node"] = bone;
        if (bone != HipsBone)
            animation.addTurns(bone, turns[bone]);
    }
    addLegs(glb, extension["humanoid"]["humanBones"], whole.joints[HipsBone]->y);
    for (const auto& [name, weights] : expressions) {
        const std::size_t node = addFreeNode(glb, name);
        extension["expressions"]["preset"][std::string(name)]["node"] = node;
        animation.addPlaces(node, weights);
    }
    const std::size_t lookAt = addFreeNode(glb, "lookAt");
    extension["lookAt"]["node"] = lookAt;
    animation.addTurns(lookAt, looks);
    animation.finish();
    glb.root["extensionsUsed"] = {"VRMC_vrm_animation"};
    glb.root["extensions"]["VRMC_vrm_animation"] = extension;
    return glb.bytes();
}

} // namespace durative
