#include "core/face/pose/still_poses.h"
#include "core/model/fields.h"

namespace durative {

namespace {

/// Editors also show characters that have errors.
std::vector<ExpressionUnit> knownUnits(std::vector<ExpressionUnit> units) {
    std::erase_if(units, [](const ExpressionUnit& unit) { return !actionUnitIndex(unit.actionUnit); });
    return units;
}

} // namespace

UnitWeights weightsOf(const std::vector<ExpressionUnit>& units) {
    UnitWeights weights{};
    forEachChannel(knownUnits(units),
                   [&](std::size_t channel, const ExpressionUnit& unit) { weights[channel] = unit.weight; });
    return weights;
}

Pose poseOf(const Expression& expression, bool resting, double strength) {
    Pose pose;
    forEachChannel(knownUnits(expression.units), [&](std::size_t channel, const ExpressionUnit& unit) {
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
