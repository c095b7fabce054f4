#include "core/face/head/sculpt/bones.h"

namespace durative::sculpt {

ArmLine::ArmLine(const Design& design)
    : shoulder(design.shoulderWidth, -16.9, -0.9), along(std::sin(0.5), -std::cos(0.5), 0), handSize(design.handSize) {}

Vec ArmLine::inHand(double onwards, double forwards, double palmwards) const {
    return at(wrist) + handSize * (onwards * along + forwards * forward + palmwards * glm::cross(along, forward));
}

Vec ArmLine::onFinger(std::size_t finger, double share) const {
    constexpr std::array roots{5.3, 5.5, 5.3, 4.9};
    constexpr std::array lengths{4.7, 5.1, 4.8, 3.9};
    return inHand(roots.at(finger) + share * lengths.at(finger),
                  (1.5 - static_cast<double>(finger)) * (1.22 + 0.3 * share));
}

Vec ArmLine::onThumb(double share) const {
    return inHand(1.7 + 3.9 * share, 1.5 + 3 * share - 0.5 * share * share, 0.3 + 0.8 * share);
}

Skeleton skeletonOf(const Design& design) {
    const ArmLine arm(design);
    std::vector<Vec> left{
        {0, -48, -0.6}, {0, -42, -0.6}, {0, -29, -1},           {0, -12.5, -1.2},       {0, -7, -1},
        {2, -15, -0.9}, arm.shoulder,   arm.at(ArmLine::elbow), arm.at(ArmLine::wrist), arm.onThumb(0)};
    for (std::size_t i = 0; i < fingerBones; ++i)
        left.push_back(arm.onFinger(i / 2, i % 2 == 0 ? 0 : 0.5));
    Skeleton skeleton;
    for (std::size_t bone = 0; bone < left.size(); ++bone) {
        skeleton.joints.at(rightBone(bone)) =
            (bone < ShoulderBone ? left[bone] : mirrored(left[bone])) * metresPerCentimetre;
        skeleton.joints.at(bone) = left[bone] * metresPerCentimetre;
    }
    return skeleton;
}

Attachment sharedBy(std::size_t bone, std::size_t other, double otherShare) {
    std::array<float, boneCount> shares{};
    shares.at(bone) = static_cast<float>(1 - otherShare);
    shares.at(other) += static_cast<float>(otherShare);
    return attachmentOf(shares);
}

Attachment attachmentAt(const Part& part, Vec p) {
    if (part.rig > Rig::Arm) // long hair rests on the shoulders
        return sharedBy(HeadBone, ChestBone, part.material == Material::Hair ? 0.8 * ramp(-5, -12, p.y) : 0);
    std::array<float, boneCount> shares{};
    double left = 1;
    const auto give = [&](std::size_t bone, double share) {
        shares.at(bone) = static_cast<float>(left * share);
        left *= 1 - share;
    };
    give(HeadBone, ramp(-10, -6, p.y));
    give(NeckBone, ramp(-14.5, -10.5, p.y) * ramp(8, 4, std::abs(p.x)));
    give(ShoulderBone + (p.x > 0 ? 0 : armBones), ramp(2.5, 9.5, std::abs(p.x)) * ramp(-27, -17, p.y));
    give(ChestBone, ramp(-35, -24, p.y));
    give(SpineBone, ramp(-47, -37, p.y));
    give(HipsBone, 1);
    return attachmentOf(shares);
}

} // namespace durative::sculpt
