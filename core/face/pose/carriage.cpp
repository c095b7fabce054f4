#include "core/face/pose/carriage.h"

#include <algorithm>

namespace durative {

Bearing bearingAt(const std::array<Bearing, 3>& bearings, std::span<const FocusChange> changes, Micros time) {
    constexpr Micros turning = 900'000;
    if (changes.empty())
        return {};
    auto change = std::ranges::upper_bound(changes.subspan(1), time - turning, {}, &FocusChange::at);
    Bearing bearing = bearings.at(static_cast<std::size_t>((change - 1)->mode));
    for (; change != changes.end() && change->at < time; ++change) {
        const double share = eased(toSeconds(time - change->at) / toSeconds(turning));
        for (double Bearing::*part : {&Bearing::signalling, &Bearing::averts, &Bearing::bows})
            bearing.*part = std::lerp(bearing.*part, bearings.at(static_cast<std::size_t>(change->mode)).*part, share);
    }
    return bearing;
}

void addBearing(Pose& pose, const Bearing& bearing) {
    constexpr int eyesLeft = 61;
    constexpr int eyesDown = 64;
    for (const Side side : {Side::Left, Side::Right}) {
        for (const auto& [unit, weight] : {std::pair{eyesLeft, 0.35}, {eyesDown, 0.6}}) {
            double& channel = pose.units[channelOf(unit, side)];
            channel = combined(channel, weight * bearing.averts);
        }
    }
    pose.yaw += 0.14 * bearing.averts;
    pose.pitch += 0.22 * bearing.bows;
}

} // namespace durative
