#include "core/face/pose/still_poses.h"
#include "core/model/fields.h"

namespace durative {

Pose poseOf(const Expression& expression, bool resting, double strength) {
    // Editors also show characters that have errors.
    std::vector<ExpressionUnit> known = expression.units;
    std::erase_if(known, [](const ExpressionUnit& unit) { return !actionUnitIndex(unit.actionUnit); });
    Pose pose;
    forEachChannel(known, [&](std::size_t channel, const ExpressionUnit& unit) {
        pose.units[channel] = strength * (resting ? unit.resting : unit.weight);
    });
    if (const Expression* builtIn = findNamed(builtInExpressions(), expression.name))
        pose.emotions.at(builtIn - builtInExpressions().data()) = strength * (resting ? defaultRestingShare : 1);
    return pose;
}

Pose withLevelMouth(Pose pose) {
    for (const Side side : {Side::Left, Side::Right}) {
        double& depressor = pose.units[channelOf(15, side)];
        depressor = combined(depressor, mouthLevelling * (1 - pose.units[channelOf(12, side)]));
    }
    return pose;
}

} // namespace durative
