#pragma once

#include "editors/contract/range_model.h"

#include <QRectF>

class QPainter;

namespace durative {

/// One row's track, from hard limit to hard limit, in a cell: its geometry and its look.
class RangeControl {
public:
    enum class Handle { Min, Max, Rest };

    RangeControl(const RangeModel::Row& row, const QRectF& cell);

    /// The brackets are taken on the track, and the resting level under it.
    [[nodiscard]] std::optional<Handle> handleAt(QPointF pixel) const;
    [[nodiscard]] QPointF placeOf(Handle handle) const;
    /// Rounded, and within the hard limits.
    [[nodiscard]] double levelAt(double x) const;

    void paint(QPainter& painter) const;

private:
    [[nodiscard]] double xOf(double level) const;
    void paintBracket(QPainter& painter, Handle handle) const;

    const RangeModel::Row& _row;
    QRectF _track;
};

} // namespace durative
