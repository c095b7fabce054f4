#pragma once

#include "editors/document/gesture.h"
#include "viewers/plots/lane.h"

namespace durative {

/// Where a time goes as it is dragged along a lane. It keeps the scale that the drag began with, since a script
/// without a duration grows.
class TimeDrag {
public:
    TimeDrag(const Lane& lane, Micros start)
        : _scale(lane.view().scale()), _width(lane.width()), _x(lane.xOf(toSeconds(start))), _start(start) {}

    /// To a round time, about `stepPixels` from the next.
    [[nodiscard]] Micros timeAfter(double pixels, double stepPixels) const {
        return pixels == 0 ? _start : std::max<Micros>(0, rounded(0, pixels, stepPixels));
    }
    /// By a round amount.
    [[nodiscard]] Micros shiftAfter(double pixels, double stepPixels) const {
        return rounded(toSeconds(_start), pixels, stepPixels);
    }

private:
    [[nodiscard]] Micros rounded(double origin, double pixels, double stepPixels) const {
        const double step = _scale.stepAt(_x + pixels, stepPixels, _width);
        return toMicros(std::round((_scale.timeOf(_x + pixels, _width) - origin) / step) * step);
    }

    TimeScale _scale;
    int _width;
    double _x;
    Micros _start;
};

/// Begins a drag of events, during which the lanes keep their folds.
inline void beginTimeDrag(Gesture& gesture, const Lane& lane, QPointF pixel, Gesture::Handlers handlers) {
    handlers.cleanUp = [&view = lane.view()] { view.setFoldsFixed(false); };
    gesture.begin(pixel, std::move(handlers));
    lane.view().setFoldsFixed(true);
}

} // namespace durative
