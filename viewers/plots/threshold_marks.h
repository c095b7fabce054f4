#pragma once

#include "viewers/plots/lane.h"
#include "viewers/plots/lane_plan.h"
#include "viewers/theme/colors.h"

#include <unordered_set>

namespace durative {

/// The conditions of some states, as lines across one lane.
class ThresholdMarks {
public:
    struct Line {
        /// Its place in the character's `states`.
        std::size_t state = 0;
        const When* when = nullptr;
        /// The number of the dimension or group.
        std::size_t node = 0;
        double y = 0;
    };

    /// `elements` are states, or conditions of theirs. It points into the lane and the samples.
    ThresholdMarks(const Lane& lane, const LanePlan& plan, const Samples& samples,
                   const std::unordered_set<NodeId>& elements);

    /// The nearest within a few pixels, or null.
    [[nodiscard]] const Line* lineAt(QPointF pixel) const { return Lane::lineAt(_lines, pixel); }
    void paint(QPainter& painter, const CharacterColors& colors) const;

private:
    const Lane& _lane;
    const Character& _character;
    std::vector<Line> _lines;
};

} // namespace durative
