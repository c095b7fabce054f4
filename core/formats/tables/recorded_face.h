#pragma once

#include "core/face/pose/pose.h"
#include "core/formats/tables/series.h"

namespace durative {

/// Plays OpenFace's action units or Live Link Face's shapes, with the head's turn. The data set must outlive it.
class RecordedFace {
public:
    explicit RecordedFace(const DataSet& dataSet, std::size_t group = 0);

    /// Whether no series moves a face.
    [[nodiscard]] bool empty() const { return _drives.empty(); }
    /// Blends between samples, holds the first and last, and bridges a gap with the value before it.
    [[nodiscard]] Pose poseAt(double seconds) const;

private:
    struct Drive {
        std::span<const double> values;
        double gain = 1;
        /// A place in `Pose::units`, unless it turns the head.
        std::size_t channel = 0;
        double Pose::*angle = nullptr;
    };

    std::span<const double> _times;
    std::vector<Drive> _drives;
};

} // namespace durative
