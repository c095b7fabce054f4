#pragma once

#include "editors/document/document.h"
#include "viewers/plots/curve_lane.h"
#include "viewers/plots/state_lane.h"

namespace durative {

/// A point of one run's curve.
struct Subject {
    std::shared_ptr<const RunSet> runSet;
    std::size_t run = 0;
    /// The number of a dimension or a group, and where that is directed, whom it is towards.
    std::size_t node = 0;
    std::string person;
    Micros at = 0;
    /// How far from it an impulse may be, and still be meant.
    Micros slack = 0;
};

/// Offers to explain it, to expect it and to bound it.
void fillSubjectMenu(QMenu& menu, Document& document, Playback& playback, const Subject& subject);

/// What a right click on a lane offers.
void fillCurveMenu(QMenu& menu, Document& document, Playback& playback, const CurveLane& lane, QPointF pixel);

/// The same for the lane of states: to expect a state, and to see the thresholds of any.
void fillStateMenu(QMenu& menu, Document& document, const Playback& playback, const StateLane& lane, QPointF pixel);

} // namespace durative
