#include "core/formats/tables/recorded_face.h"

#include <fmt/format.h>

#include "core/face/rig/arkit.h"
#include <algorithm>
#include <cmath>

namespace durative {
namespace {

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

RecordedFace::RecordedFace(const DataSet& dataSet, std::size_t group) {
    const Group& samples = dataSet.groups.at(group);
    _times = samples.of(dataSet.times);
    if (dataSet.kind == DataSetKind::Plain)
        return;
    const auto drive = [&](const Series* series, const UnitPull& pull) {
        for (const Side side : {Side::Left, Side::Right})
            if (series && (pull.side == side || pull.side == Side::Both))
                _drives.push_back({samples.of(series->values), 1 / (series->fullScale * pull.weight),
                                   channelOf(pull.actionUnit, side)});
    };
    for (const ActionUnit& unit : actionUnits)
        drive(dataSet.find(fmt::format("AU{:02}_r", unit.number)), {unit.number, Side::Both, 1});
    drive(dataSet.find("AU45_r"), {43, Side::Both, 1});
    for (const Series& series : dataSet.series)
        if (const std::vector<UnitPull> pulls = arkitPulls(series.name); !pulls.empty())
            drive(&series, std::ranges::max(pulls, {}, &UnitPull::weight));
    for (const HeadColumn& column : headColumns)
        if (const Series* series = dataSet.find(column.name))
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
            pose.units[drive.channel] = std::max(pose.units[drive.channel], std::clamp(value, 0.0, 1.0));
    }
    return pose;
}

} // namespace durative
