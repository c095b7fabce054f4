#include "core/face/pose/posture.h"

#include "core/base/hashes.h"

#include <numeric>

namespace durative {
namespace {

/// What an emotion does at its strongest. All that is sideways is mirrored for some seeds.
struct Attitude {
    Posture posture;
    double yaw = 0;
    double pitch = 0;
    double roll = 0;
    /// Shares of the eyes' reach: to the left, and upwards.
    double eyesLeft = 0;
    double eyesUp = 0;
};

/// By `builtInExpressions`. Anger, fear and disgust turn the eyes against the head, to keep them on the viewer.
// clang-format off
constexpr std::array<Attitude, std::tuple_size_v<Emotions>> attitudes{{
    //  lean   hunch  crane  shrug  narrow twist  sway    yaw    pitch  roll   left   up
    {{ -0.01, -0.07, -0.04,  0.03, -0.08,  0,     0.02},  0,    -0.06,  0.07,  0,    -0.05}, // happy
    {{  0.22, -0.04,  0.16,  0.10, -0.04,  0.06,  0},     0,     0.12,  0,     0,     0.22}, // angry
    {{  0.04,  0.27,  0.26, -0.17,  0.24,  0,    -0.02},  0.05,  0.24, -0.08,  0,    -0.3},  // sad
    {{ -0.17,  0.08, -0.16,  0.30,  0.16,  0.22,  0.05},  0.17,  0.04,  0.03, -0.35,  0.05}, // afraid
    {{ -0.08,  0,    -0.10,  0.08,  0,    -0.16, -0.03}, -0.22, -0.03, -0.05,  0.4,   0},    // disgusted
    {{ -0.05, -0.07, -0.05,  0.10, -0.05,  0,     0},     0,    -0.08,  0,     0,    -0.08}, // surprised
}};
// clang-format on

/// From -1 to 1.
double biasOf(std::uint32_t seed, std::uint64_t stream) {
    return 2 * fractionOfBits(splitMix((std::uint64_t{seed} * 8 + stream + 1) * splitMixStep)) - 1;
}

void addAsymmetry(Pose& pose, std::uint32_t seed) {
    const auto weaken = [&pose](std::initializer_list<int> units, double bias) {
        for (const int unit : units)
            pose.units[channelOf(unit, bias < 0 ? Side::Left : Side::Right)] *= 0.92 - 0.08 * std::abs(bias);
    };
    weaken({1, 2, 4}, biasOf(seed, 1));
    weaken({6, 10, 12, 15, 20}, biasOf(seed, 2));
}

} // namespace

void addAttitude(Pose& pose, const Emotions& feelings, double size, std::uint32_t seed) {
    addAsymmetry(pose, seed);
    const double side = biasOf(seed, 0) < 0 ? -1 : 1;
    // Mixed feelings share the body.
    const double share = size / std::max(1.0, std::accumulate(feelings.begin(), feelings.end(), 0.0));
    double left = 0;
    double up = 0;
    for (std::size_t i = 0; i < feelings.size(); ++i) {
        const Attitude& attitude = attitudes[i];
        const double weight = share * feelings[i];
        for (double Posture::*part :
             {&Posture::lean, &Posture::hunch, &Posture::crane, &Posture::shrug, &Posture::narrowing})
            pose.body.posture.*part += weight * attitude.posture.*part;
        for (double Posture::*part : {&Posture::twist, &Posture::sway})
            pose.body.posture.*part += side * weight * attitude.posture.*part;
        pose.yaw += side * weight * attitude.yaw;
        pose.pitch += weight * attitude.pitch;
        pose.roll += side * weight * attitude.roll;
        left += side * weight * attitude.eyesLeft;
        up += weight * attitude.eyesUp;
    }
    pullUnit(pose, left > 0 ? 61 : 62, std::abs(left));
    pullUnit(pose, up > 0 ? 63 : 64, std::abs(up));
}

} // namespace durative
