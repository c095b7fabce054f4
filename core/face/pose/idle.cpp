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

void pull(Pose& pose, int actionUnit, double weight) {
    for (const Side side : {Side::Left, Side::Right}) {
        double& unit = pose.units[channelOf(actionUnit, side)];
        unit = combined(unit, std::max(weight, 0.0));
    }
}

} // namespace

void addIdleMotion(Pose& pose, double seconds, double engagement, std::uint32_t seed) {
    const Slot blink(seconds, 4.1, seed);
    pull(pose, 43, pulse(blink.elapsed() - blink.random(0, 0.4, 3.6), 0.08, 0.03, 0.16));

    const Slot glance(seconds, 5.3, seed);
    const double since = glance.elapsed() - glance.random(1, 0.6, 2.6);
    const double dwell = glance.random(2, 0.6, 1.5);
    const double leftwards = glance.random(3, -0.55, 0.55) * (1 - engagement);
    const double upwards = glance.random(4, -0.3, 0.15) * (1 - engagement);
    const double eyes = pulse(since, 0.12, dwell, 0.14);
    pull(pose, 61, eyes * leftwards);
    pull(pose, 62, -eyes * leftwards);
    pull(pose, 63, eyes * upwards);
    pull(pose, 64, -eyes * upwards);

    const double swaying = seconds + 17.77 * seed;
    pose.breath = wave(swaying, 4.4);
    pose.yaw += 0.09 * leftwards * pulse(since, 0.55, dwell - 0.4, 0.7) + 0.022 * wave(swaying, 11.3) +
                0.008 * wave(swaying, 4.9);
    pose.pitch += 0.012 * wave(swaying, 7.7) - 0.005 * pose.breath;
    pose.roll += 0.012 * wave(swaying, 13.9);
}

} // namespace durative
