#pragma once

#include "editors/contract/range_control.h"
#include "editors/document/gesture.h"
#include "editors/document/grid_view.h"

namespace durative {

/// The bounds editor: a range control for each level, and its values to type.
class RangeTable : public GridView {
    Q_OBJECT
public:
    RangeTable(Document& document, const ContractWatch& watch);

    /// In the viewport's pixels.
    [[nodiscard]] RangeControl controlOf(int row) const;

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] const RangeModel& rows() const { return *static_cast<const RangeModel*>(model()); }
    [[nodiscard]] std::optional<RangeControl::Handle> handleAt(QPointF pixel) const;
    void beginDrag(int row, RangeControl::Handle handle, QPointF pixel);

    Document& _document;
    Gesture _gesture;
};

} // namespace durative
