#include "core/face/pose/idle.h"

#include "core/base/hashes.h"

#include <cmath>
#include <numbers>

namespace durative {
namespace {

/// One stretch of a timeline that is cut into equal slots, each with its own fixed random numbers.
class Slot {
public:
    Slot(double seconds, double length, std::uint64_t seed)
        : _number(static_cast<std::uint64_t>(seconds / length) + (seed << 28U)), _elapsed(std::fmod(seconds, length)) {}

    [[nodiscard]] double elapsed() const { return _elapsed; }

    [[nodiscard]] double random(std::uint64_t stream, double from, double to) const {
        return from + (to - from) * fractionOfBits(splitMix((_number * 16 + stream) * splitMixStep));
    }

private:
    std::uint64_t _number;
    double _elapsed;
};

/// 0, then up to 1, held, and down to 0 again; all in seconds.
double pulse(double time, double rise, double hold, double fall) {
    return eased(time / rise) * (1 - eased((time - rise - hold) / fall));
}

double wave(double seconds, double period) {
    return std::sin(2 * std::numbers::pi * std::fmod(seconds, period) / period);
}

/// Fear and anger make it quick, and sadness slow.
double breathAt(double seconds, const Emotions& feelings) {
    const auto [happy, angry, sad, afraid, disgusted, surprised] = feelings;
    const double calm = std::lerp(wave(seconds, 4.4), wave(seconds, 6.6), sad);
    return std::lerp(calm, wave(seconds, 1.7), 0.8 * combined(afraid, 0.7 * angry));
}

} // namespace

void addIdleMotion(Pose& pose, double seconds, const Idling& idling) {
    const std::uint32_t seed = idling.seed;
    const double engagement = idling.blinks ? idling.engagement : 1;

    const Slot blink(seconds, 4.1, seed);
    if (idling.blinks)
        pullUnit(pose, 43, pulse(blink.elapsed() - blink.random(0, 0.4, 3.6), 0.08, 0.03, 0.16));

    const Slot glance(seconds, 5.3, seed);
    const double since = glance.elapsed() - glance.random(1, 0.6, 2.6);
    const double dwell = glance.random(2, 0.6, 1.5);
    const double leftwards = glance.random(3, -0.55, 0.55) * (1 - engagement);
    const double upwards = glance.random(4, -0.3, 0.15) * (1 - engagement);
    const double eyes = pulse(since, 0.12, dwell, 0.14);
    pullUnit(pose, 61, eyes * leftwards);
    pullUnit(pose, 62, -eyes * leftwards);
    pullUnit(pose, 63, eyes * upwards);
    pullUnit(pose, 64, -eyes * upwards);

    const double swaying = seconds + 17.77 * seed;
    pose.breath = breathAt(swaying, idling.feelings);
    pose.body.posture.sway += 0.006 * wave(swaying, 9.1);
    pose.body.posture.twist += 0.015 * wave(swaying, 11.3);
    pose.yaw += 0.09 * leftwards * pulse(since, 0.55, dwell - 0.4, 0.7) + 0.022 * wave(swaying, 11.3) +
                0.008 * wave(swaying, 4.9);
    pose.pitch += 0.012 * wave(swaying, 7.7) - 0.005 * pose.breath;
    pose.roll += 0.012 * wave(swaying, 13.9);
}

} // namespace durative
