#pragma once

#include "core/face/pose/pose.h"

#include <glm/ext/quaternion_float.hpp>

#include <optional>
#include <string>

namespace durative {

/// The humanoid bones that act, each after its parent. Those from `Shoulder` on are the left arm's, and the right arm's
/// follow in the same order. All that is below the waist stays with the hips.
enum Bone : std::uint8_t {
    HipsBone,
    SpineBone,
    ChestBone,
    NeckBone,
    HeadBone,
    ShoulderBone,
    UpperArmBone,
    LowerArmBone,
    HandBone,
    ThumbBone,
    FirstFingerBone
};

/// From the index finger outwards, two bones each.
inline constexpr std::size_t fingerBones = 8;
inline constexpr std::size_t armBones = FirstFingerBone + fingerBones - ShoulderBone;
inline constexpr std::size_t boneCount = ShoulderBone + 2 * armBones;

constexpr std::size_t rightBone(std::size_t left) {
    return left < ShoulderBone ? left : left + armBones;
}

/// The hips are their own.
std::size_t parentBone(std::size_t bone);
/// As VRM spells it: `leftUpperArm`.
std::string boneName(std::size_t bone);
/// As Unity does: `LeftUpperArm`.
std::string unityBoneName(std::size_t bone);

/// A figure at rest, with its arms anywhere from level to hanging, and its palms down or inwards.
struct Skeleton {
    /// Where each bone begins. What a figure lacks moves with its parent.
    std::array<std::optional<glm::vec3>, boneCount> joints;
    /// The z of the front of the chest.
    float front = 0;

    [[nodiscard]] bool hasArms() const;
    /// From the shoulder to the wrist. It must have arms.
    [[nodiscard]] float armLength() const;
};

/// An adult of usual proportions in a T-pose, with every bone.
const Skeleton& usualSkeleton();

/// The same bones with level arms, as VRM has them at rest. It must have arms.
Skeleton inTPose(Skeleton skeleton);

/// Each bone in the figure's own space.
struct PosedBones {
    /// From its rest.
    std::array<glm::quat, boneCount> turns;
    /// It takes a point `p` that it carries to `turns * p + shifts`.
    std::array<glm::vec3, boneCount> shifts;

    /// What is left of a bone's turn once its parent has made its own.
    [[nodiscard]] glm::quat ownTurn(std::size_t bone) const;
    [[nodiscard]] glm::vec3 moved(std::size_t bone, glm::vec3 point) const;
};

PosedBones poseBones(const Skeleton& skeleton, const Pose& pose);

/// Towards the left, then downwards, then towards the right shoulder, in radians.
glm::quat turnOf(double yaw, double pitch, double roll);

} // namespace durative
