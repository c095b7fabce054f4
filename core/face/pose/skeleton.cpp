#include "core/face/pose/skeleton.h"

#include <glm/gtc/quaternion.hpp>

namespace durative {
namespace {

constexpr glm::vec3 ahead{0, 0, 1};

/// Any direction serves for a vector without one.
glm::vec3 directionOf(glm::vec3 vector) {
    const float length = glm::length(vector);
    return std::isnormal(length) ? vector / length : glm::vec3(0.6F, -0.8F, 0);
}

/// Of a limb that points `along`, with another of its axes as near to `second` as can be.
glm::quat limbFrame(glm::vec3 along, glm::vec3 second) {
    const glm::vec3 x = directionOf(along);
    const glm::vec3 z = directionOf(glm::cross(x, second));
    return glm::normalize(glm::quat_cast(glm::mat3(x, glm::cross(z, x), z)));
}

/// Works out either arm as a left one, in a mirror for the right.
class ArmSolver {
public:
    ArmSolver(const Skeleton& skeleton, PosedBones& posed, bool isRight)
        : _skeleton(skeleton), _posed(posed), _offset(isRight ? armBones : 0), _mirror(isRight ? -1 : 1, 1, 1) {}

    void solve(const Pose& pose) {
        const Posture& posture = pose.body.posture;
        const glm::quat chest = mirrored(_posed.turns[ChestBone]);
        turn(ShoulderBone, chest * turnOf(-posture.narrowing, 0, posture.shrug + 0.014 * pose.breath - sinking()));
        if (_skeleton.hasArms())
            reach(pose.body.hands[_offset == 0 ? 0 : 1], chest);
        else
            for (std::size_t bone = UpperArmBone; bone < ShoulderBone + armBones; ++bone)
                turn(bone, mirrored(_posed.turns[ShoulderBone + _offset]));
    }

    /// Sets a bone's turn, once its parent's is known.
    static void settle(const Skeleton& skeleton, PosedBones& posed, std::size_t bone, glm::quat turn) {
        const std::size_t parent = parentBone(bone);
        const std::optional<glm::vec3>& joint = skeleton.joints[bone];
        posed.turns[bone] = joint ? turn : posed.turns[parent];
        posed.shifts[bone] = joint ? posed.moved(parent, *joint) - turn * *joint : posed.shifts[parent];
    }

private:
    [[nodiscard]] glm::quat mirrored(glm::quat q) const { return {q.w, q.x, _mirror.x * q.y, _mirror.x * q.z}; }
    [[nodiscard]] glm::vec3 joint(std::size_t bone) const { return *_skeleton.joints[bone + _offset] * _mirror; }
    void turn(std::size_t bone, glm::quat by) { settle(_skeleton, _posed, bone + _offset, mirrored(by)); }

    /// Level arms hold the shoulders up, so those sink as the arms come down.
    [[nodiscard]] double sinking() const {
        return _skeleton.hasArms()
                   ? 0.13 * std::clamp(1.0 + 1.5 * directionOf(joint(LowerArmBone) - joint(UpperArmBone)).y, 0.0, 1.0)
                   : 0;
    }

    [[nodiscard]] glm::vec3 wristFor(const Hand& hand, glm::vec3 shoulder) const {
        const float length = _skeleton.armLength();
        const glm::vec3 middle = (*_skeleton.joints[UpperArmBone] + *_skeleton.joints[rightBone(UpperArmBone)]) / 2.0F;
        const glm::vec3 place(std::lerp(middle.x, _skeleton.joints[UpperArmBone + _offset]->x, hand.place.x),
                              middle.y + length * hand.place.y, _skeleton.front + length * hand.place.z);
        const glm::vec3 hanging = shoulder + length * glm::vec3(0.17F, -0.965F, 0.1F);
        // On its way it swings clear of the belly.
        const float clearance = 0.7F * hand.raised * (1 - hand.raised) * length;
        return glm::mix(hanging, _posed.moved(ChestBone, place) * _mirror, hand.raised) + clearance * ahead;
    }

    void reach(const Hand& hand, glm::quat chest) {
        const glm::vec3 upperAtRest = joint(LowerArmBone) - joint(UpperArmBone);
        const glm::vec3 lowerAtRest = joint(HandBone) - joint(LowerArmBone);
        const float upper = glm::length(upperAtRest);
        const float lower = glm::length(lowerAtRest);
        const glm::vec3 shoulder = _posed.moved(ShoulderBone + _offset, joint(UpperArmBone) * _mirror) * _mirror;
        const glm::vec3 toWrist = wristFor(hand, shoulder) - shoulder;
        const float span = std::clamp(glm::length(toWrist), 0.5F * std::abs(upper - lower), 0.995F * (upper + lower));
        const glm::vec3 line = directionOf(toWrist);
        const glm::vec3 hinge = directionOf(glm::cross(chest * hand.elbow, line));
        const float cosine =
            std::clamp((upper * upper + span * span - lower * lower) / (2 * upper * span), -1.0F, 1.0F);
        const glm::vec3 toElbow = upper * (cosine * line + std::sqrt(1 - cosine * cosine) * glm::cross(line, hinge));
        const glm::vec3 forearm = directionOf(span * line - toElbow);

        // At rest an elbow would bend forwards, and the palm faces the way of its hinge.
        const glm::vec3 palmAtRest = directionOf(glm::cross(lowerAtRest, ahead));
        const glm::quat lowerFrame = glm::inverse(limbFrame(lowerAtRest, palmAtRest));
        const glm::quat carriage = glm::slerp(turnOf(0, 0, 0), chest, hand.raised);
        const glm::quat ofHand = limbFrame(carriage * hand.fingers, carriage * hand.palm) * lowerFrame;
        turn(UpperArmBone,
             limbFrame(toElbow, hinge) * glm::inverse(limbFrame(upperAtRest, glm::cross(upperAtRest, ahead))));
        // The forearm takes half of the hand's twist, or the wrist would wring thin.
        turn(LowerArmBone, limbFrame(forearm, 1.1F * hinge + ofHand * palmAtRest) * lowerFrame);
        turn(HandBone, ofHand);
        curl(ofHand, directionOf(lowerAtRest), palmAtRest, std::clamp(hand.curl, 0.0F, 1.0F));
    }

    void curl(glm::quat ofHand, glm::vec3 along, glm::vec3 palm, float share) {
        const glm::vec3 knuckles = glm::cross(along, palm);
        turn(ThumbBone, ofHand * glm::angleAxis(1.1F * share, along) * glm::angleAxis(-0.45F * share, palm));
        for (std::size_t i = 0; i < fingerBones; ++i) {
            const float own = std::pow(share, 1.15F - 0.05F * static_cast<float>(i - i % 2)); // the little finger leads
            turn(FirstFingerBone + i, ofHand * glm::angleAxis(own * (i % 2 == 0 ? 1.4F : 3.1F), knuckles));
        }
    }

    const Skeleton& _skeleton;
    PosedBones& _posed;
    std::size_t _offset;
    glm::vec3 _mirror;
};

} // namespace

std::size_t parentBone(std::size_t bone) {
    const std::size_t offset = bone >= ShoulderBone + armBones ? armBones : 0;
    const std::size_t left = bone - offset;
    if (left == HipsBone || left == ShoulderBone)
        return left == HipsBone ? HipsBone : ChestBone;
    return left >= FirstFingerBone && (left - FirstFingerBone) % 2 == 0 ? HandBone + offset : bone - 1;
}

std::string boneName(std::size_t bone) {
    constexpr std::array trunk{"hips", "spine", "chest", "neck", "head"};
    constexpr std::array<const char*, armBones> arm{
        "Shoulder",           "UpperArm",      "LowerArm",          "Hand",
        "ThumbProximal",      "IndexProximal", "IndexIntermediate", "MiddleProximal",
        "MiddleIntermediate", "RingProximal",  "RingIntermediate",  "LittleProximal",
        "LittleIntermediate"};
    if (bone < ShoulderBone)
        return trunk.at(bone);
    return (bone < ShoulderBone + armBones ? "left" : "right") + std::string(arm.at((bone - ShoulderBone) % armBones));
}

std::string unityBoneName(std::size_t bone) {
    std::string name = boneName(bone);
    name[0] += 'A' - 'a';
    return name;
}

bool Skeleton::hasArms() const {
    const auto reaches = [this](std::size_t bone) {
        return joints[bone] && joints[bone - 1] && std::isnormal(glm::distance(*joints[bone], *joints[bone - 1]));
    };
    return std::ranges::all_of(
        std::array<std::size_t, 4>{LowerArmBone, HandBone, rightBone(LowerArmBone), rightBone(HandBone)}, reaches);
}

float Skeleton::armLength() const {
    return glm::distance(*joints[UpperArmBone], *joints[LowerArmBone]) +
           glm::distance(*joints[LowerArmBone], *joints[HandBone]);
}

const Skeleton& usualSkeleton() {
    static const Skeleton usual = [] {
        // clang-format off
        constexpr std::array<glm::vec3, ShoulderBone + armBones> left{{
            {0, 0.92F, 0}, {0, 1, 0}, {0, 1.14F, 0}, {0, 1.39F, -0.02F}, {0, 1.465F, -0.01F},
            {0.025F, 1.36F, -0.02F}, {0.13F, 1.35F, -0.02F}, {0.37F, 1.35F, -0.02F}, {0.59F, 1.35F, -0.02F},
            {0.62F, 1.34F, 0.015F}, {0.66F, 1.35F, 0.002F}, {0.69F, 1.35F, 0.002F}, {0.662F, 1.35F, -0.015F},
            {0.696F, 1.35F, -0.015F}, {0.66F, 1.35F, -0.031F}, {0.69F, 1.35F, -0.031F}, {0.655F, 1.35F, -0.046F},
            {0.682F, 1.35F, -0.046F}}};
        // clang-format on
        Skeleton made{.front = 0.12F};
        for (std::size_t bone = 0; bone < left.size(); ++bone) {
            made.joints[rightBone(bone)] = left[bone] * glm::vec3(-1, 1, 1);
            made.joints[bone] = left[bone];
        }
        return made;
    }();
    return usual;
}

Skeleton inTPose(Skeleton skeleton) {
    const Skeleton given = skeleton;
    for (std::size_t bone = LowerArmBone; bone < ShoulderBone + armBones; ++bone)
        for (const std::size_t own : {bone, rightBone(bone)}) {
            const std::size_t parent = parentBone(own);
            const glm::vec3 usual = *usualSkeleton().joints[own] - *usualSkeleton().joints[parent];
            const float scale = bone <= HandBone
                                    ? glm::distance(*given.joints[own], *given.joints[parent]) / glm::length(usual)
                                    : given.armLength() / usualSkeleton().armLength();
            skeleton.joints[own] = *skeleton.joints[parent] + scale * usual;
        }
    return skeleton;
}

glm::quat PosedBones::ownTurn(std::size_t bone) const {
    return glm::normalize(glm::inverse(turns[parentBone(bone)]) * turns[bone]);
}

glm::vec3 PosedBones::moved(std::size_t bone, glm::vec3 point) const {
    return turns[bone] * point + shifts[bone];
}

glm::quat turnOf(double yaw, double pitch, double roll) {
    const auto about = [](double angle, glm::vec3 axis) { return glm::angleAxis(static_cast<float>(angle), axis); };
    return about(yaw, {0, 1, 0}) * about(pitch, {1, 0, 0}) * about(roll, {0, 0, 1});
}

PosedBones poseBones(const Skeleton& skeleton, const Pose& pose) {
    const Posture& posture = pose.body.posture;
    PosedBones posed{.turns = {turnOf(0, 0, 0)}, .shifts = {glm::vec3(0)}};
    const auto settle = [&](Bone bone, glm::quat turn) { ArmSolver::settle(skeleton, posed, bone, turn); };
    const double chest = posture.lean + posture.hunch - 0.012 * pose.breath;
    settle(SpineBone, turnOf(0.4 * posture.twist, posture.lean + 0.006 * pose.breath, posture.sway));
    settle(ChestBone, turnOf(posture.twist, chest, posture.sway));
    settle(NeckBone, turnOf(std::lerp(posture.twist, pose.yaw, 0.4), std::lerp(chest, pose.pitch, 0.35) + posture.crane,
                            0.35 * pose.roll));
    settle(HeadBone, turnOf(pose.yaw, pose.pitch, pose.roll));
    for (const bool isRight : {false, true})
        ArmSolver(skeleton, posed, isRight).solve(pose);
    return posed;
}

} // namespace durative
