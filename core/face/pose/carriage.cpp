#include "core/face/pose/carriage.h"

#include <algorithm>

namespace durative {

ModeShares modeSharesAt(std::span<const FocusChange> changes, Micros time) {
    constexpr Micros turning = 900'000;
    if (changes.empty())
        return {0, 0, 1};
    auto change = std::ranges::upper_bound(changes.subspan(1), time - turning, {}, &FocusChange::at);
    ModeShares shares{};
    shares.at(static_cast<std::size_t>((change - 1)->mode)) = 1;
    for (; change != changes.end() && change->at < time; ++change)
        takeOver(shares, change->mode, eased(toSeconds(time - change->at) / toSeconds(turning)));
    return shares;
}

Bearing mixedBearing(const std::array<Bearing, 3>& bearings, const ModeShares& shares) {
    Bearing mixed{.signalling = 0};
    for (std::size_t mode = 0; mode < shares.size(); ++mode)
        for (double Bearing::*part : {&Bearing::signalling, &Bearing::averts, &Bearing::bows})
            mixed.*part += shares[mode] * bearings[mode].*part;
    return mixed;
}

void addBearing(Pose& pose, const Bearing& bearing) {
    constexpr int eyesLeft = 61;
    constexpr int eyesDown = 64;
    pullUnit(pose, eyesLeft, 0.35 * bearing.averts);
    pullUnit(pose, eyesDown, 0.6 * bearing.averts);
    pose.yaw += 0.14 * bearing.averts;
    pose.pitch += 0.22 * bearing.bows;
}

} // namespace durative
