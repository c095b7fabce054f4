#include "core/face/rig/live_link.h"

#include "core/base/csv.h"
#include "core/face/pose/visemes.h"
#include "core/face/rig/arkit.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace durative {
namespace {

/// The CSV has Right before Left for the sideways jaw and mouth.
std::size_t liveLinkPlaceOfColumn(std::size_t column) {
    constexpr std::size_t jawLeft = 15;
    constexpr std::size_t mouthLeft = 21;
    if (column == jawLeft || column == mouthLeft)
        return column + 1;
    return column == jawLeft + 1 || column == mouthLeft + 1 ? column - 1 : column;
}

/// `HH:MM:SS:FF.fff`, where the last digits are thousandths of a frame.
std::string liveLinkTimecode(std::int64_t frame, double rate) {
    const auto seconds = static_cast<std::int64_t>(frame / rate + 1e-9);
    const std::int64_t thousandths = std::llround(std::max(0.0, frame - seconds * rate) * 1000);
    return fmt::format("{:02}:{:02}:{:02}:{:02}.{:03}", seconds / 3600, seconds / 60 % 60, seconds % 60,
                       thousandths / 1000, thousandths % 1000);
}

} // namespace

const std::array<std::string, liveLinkCount>& liveLinkNames() {
    // clang-format off
    static const std::array<std::string, liveLinkCount> names{
        "eyeBlinkLeft", "eyeLookDownLeft", "eyeLookInLeft", "eyeLookOutLeft", "eyeLookUpLeft", "eyeSquintLeft",
        "eyeWideLeft", "eyeBlinkRight", "eyeLookDownRight", "eyeLookInRight", "eyeLookOutRight", "eyeLookUpRight",
        "eyeSquintRight", "eyeWideRight", "jawForward", "jawLeft", "jawRight", "jawOpen", "mouthClose", "mouthFunnel",
        "mouthPucker", "mouthLeft", "mouthRight", "mouthSmileLeft", "mouthSmileRight", "mouthFrownLeft",
        "mouthFrownRight", "mouthDimpleLeft", "mouthDimpleRight", "mouthStretchLeft", "mouthStretchRight",
        "mouthRollLower", "mouthRollUpper", "mouthShrugLower", "mouthShrugUpper", "mouthPressLeft", "mouthPressRight",
        "mouthLowerDownLeft", "mouthLowerDownRight", "mouthUpperUpLeft", "mouthUpperUpRight", "browDownLeft",
        "browDownRight", "browInnerUp", "browOuterUpLeft", "browOuterUpRight", "cheekPuff", "cheekSquintLeft",
        "cheekSquintRight", "noseSneerLeft", "noseSneerRight", "tongueOut", "headYaw", "headPitch", "headRoll",
        "leftEyeYaw", "leftEyePitch", "leftEyeRoll", "rightEyeYaw", "rightEyePitch", "rightEyeRoll"};
    // clang-format on
    return names;
}

std::array<float, liveLinkCount> liveLinkValues(const Pose& pose) {
    static const auto pullsOfShapes = [] {
        std::array<std::vector<UnitPull>, arkitShapeCount> pulls;
        for (std::size_t i = 0; i < pulls.size(); ++i)
            pulls[i] = arkitPulls(liveLinkNames()[i]);
        return pulls;
    }();
    const UnitWeights units = withLidsClosing(unitsWithSpeech(pose));
    std::array<float, liveLinkCount> values{};
    for (std::size_t i = 0; i < arkitShapeCount; ++i) {
        double sum = 0;
        for (const UnitPull& pull : pullsOfShapes[i])
            sum += pull.weight * unitWeight(units, pull.actionUnit, pull.side);
        values[i] = static_cast<float>(std::min(sum, 1.0));
    }

    constexpr double fullGaze = 0.61; // radians, as in takes from the app
    const double eyeYaw = fullGaze * (unitWeight(units, 62) - unitWeight(units, 61));
    const double eyePitch = fullGaze * (unitWeight(units, 64) - unitWeight(units, 63));
    const std::array angles{-pose.yaw, -pose.pitch, pose.roll, eyeYaw, eyePitch, 0.0, eyeYaw, eyePitch, 0.0};
    for (std::size_t i = 0; i < angles.size(); ++i)
        values[arkitShapeCount + i] = static_cast<float>(angles[i]) + 0.0F; // never -0
    return values;
}

std::string liveLinkHeader() {
    std::array<std::string, liveLinkCount> names;
    for (std::size_t column = 0; column < liveLinkCount; ++column) {
        names[column] = liveLinkNames()[liveLinkPlaceOfColumn(column)];
        names[column][0] += 'A' - 'a';
    }
    return csvRow("Timecode", "BlendShapeCount", names);
}

std::string liveLinkRow(const Pose& pose, std::int64_t frame, double rate) {
    const std::array<float, liveLinkCount> values = liveLinkValues(pose);
    std::array<CsvNumber, liveLinkCount> fields;
    for (std::size_t column = 0; column < liveLinkCount; ++column)
        fields[column] = csvFixed(values[liveLinkPlaceOfColumn(column)], 6);
    return csvRow(liveLinkTimecode(frame, rate), liveLinkCount, fields);
}

} // namespace durative
