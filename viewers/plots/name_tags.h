#pragma once

#include <QRectF>

#include <vector>

namespace durative {

/// A curve as it lies on the screen.
struct ScreenCurve {
    /// At even steps across the area, from its left to its right.
    std::vector<double> ys;
    /// Where it would lie at rest.
    double restY = 0;
    /// Of its name; empty for a curve that needs none.
    QSizeF tagSize;
};

struct NameTag {
    std::size_t curve = 0;
    QRectF box;
    /// Else it is beside a peak.
    bool isOnLine = false;
};

/// A name for each stretch in which a curve is away from its rest: on the line where that runs level and clear of
/// others, and else beside its peak. None covers another or a place that is `taken`, so one may be left out.
std::vector<NameTag> placeNameTags(const std::vector<ScreenCurve>& curves, const QRectF& area,
                                   std::vector<QRectF> taken = {});

} // namespace durative
