#pragma once

#include "editors/document/document.h"
#include "viewers/plots/curve_lane.h"

namespace durative {

/// A point of one run's curve.
struct Subject {
    std::shared_ptr<const RunSet> runSet;
    std::size_t run = 0;
    std::size_t dimension = 0;
    Micros at = 0;
    /// How far from it an impulse may be, and still be meant.
    Micros slack = 0;
};

/// Offers to explain it, to expect it and to bound it.
void fillSubjectMenu(QMenu& menu, Document& document, Playback& playback, const Subject& subject);

/// What a right click on a lane offers.
void fillCurveMenu(QMenu& menu, Document& document, Playback& playback, const CurveLane& lane, QPointF pixel);

} // namespace durative
