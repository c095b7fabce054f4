#include "core/data/recorded_face.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace durative {
namespace {

struct ArKitShape {
    /// Without its Left or Right, where it has sides.
    const char* name;
    int actionUnit;
};

constexpr std::array<ArKitShape, 21> arKitShapes{{
    {"browInnerUp", 1},  {"browOuterUp", 2},     {"browDown", 4},         {"eyeWide", 5},      {"cheekSquint", 6},
    {"eyeSquint", 7},    {"noseSneer", 9},       {"mouthUpperUp", 10},    {"mouthSmile", 12},  {"mouthDimple", 14},
    {"mouthFrown", 15},  {"mouthLowerDown", 16}, {"mouthShrugLower", 17}, {"mouthPucker", 18}, {"mouthStretch", 20},
    {"mouthFunnel", 22}, {"mouthPress", 24},     {"jawOpen", 26},         {"eyeBlink", 43},    {"eyeLookUp", 63},
    {"eyeLookDown", 64},
}};

struct HeadColumn {
    const char* name;
    double Pose::*angle;
    double gain;
};

// OpenFace's axes are the camera's: x to the right, y down and z away from it.
constexpr std::array<HeadColumn, 6> headColumns{{{"pose_Rx", &Pose::pitch, 1},
                                                 {"pose_Ry", &Pose::yaw, -1},
                                                 {"pose_Rz", &Pose::roll, -1},
                                                 {"HeadYaw", &Pose::yaw, -1},
                                                 {"HeadPitch", &Pose::pitch, -1},
                                                 {"HeadRoll", &Pose::roll, 1}}};

/// The last value at or before a sample, or 0.
double heldValue(std::span<const double> values, std::size_t at) {
    while (at > 0 && std::isnan(values[at]))
        --at;
    return std::isnan(values[at]) ? 0 : values[at];
}

} // namespace

RecordedFace::RecordedFace(const Recording& recording, std::size_t group) {
    const Group& samples = recording.groups.at(group);
    _times = samples.of(recording.times);
    if (recording.kind == RecordingKind::Plain)
        return;
    const auto drive = [&](const std::string& name, int actionUnit, Side side) {
        if (const Series* series = recording.find(name))
            for (const Side each : {Side::Left, Side::Right})
                if (side == each || side == Side::Both)
                    _drives.push_back({samples.of(series->values), 1 / series->fullScale, channelOf(actionUnit, each)});
    };
    for (const ActionUnit& unit : actionUnits)
        drive(fmt::format("AU{:02}_r", unit.number), unit.number, Side::Both);
    drive("AU45_r", 43, Side::Both);
    for (const auto& [name, actionUnit] : arKitShapes) {
        drive(name, actionUnit, Side::Both);
        drive(fmt::format("{}Left", name), actionUnit, Side::Left);
        drive(fmt::format("{}Right", name), actionUnit, Side::Right);
    }
    drive("eyeLookOutLeft", 61, Side::Left);
    drive("eyeLookInRight", 61, Side::Right);
    drive("eyeLookInLeft", 62, Side::Left);
    drive("eyeLookOutRight", 62, Side::Right);
    for (const HeadColumn& column : headColumns)
        if (const Series* series = recording.find(column.name))
            _drives.push_back({.values = samples.of(series->values), .gain = column.gain, .angle = column.angle});
}

Pose RecordedFace::poseAt(double seconds) const {
    const std::size_t passed = std::ranges::upper_bound(_times, seconds) - _times.begin();
    const std::size_t before = passed == 0 ? 0 : passed - 1;
    const std::size_t after = std::min(passed, _times.size() - 1);
    const double blend = before == after ? 0 : (seconds - _times[before]) / (_times[after] - _times[before]);
    Pose pose;
    for (const Drive& drive : _drives) {
        const double value =
            drive.gain * std::lerp(heldValue(drive.values, before), heldValue(drive.values, after), blend);
        if (drive.angle)
            pose.*drive.angle = value;
        else
            pose.units[drive.channel] = combined(pose.units[drive.channel], std::clamp(value, 0.0, 1.0));
    }
    return pose;
}

} // namespace durative
