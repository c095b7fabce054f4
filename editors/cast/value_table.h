#pragma once

#include "editors/cast/value_model.h"
#include "editors/document/grid_view.h"

namespace durative {

/// The table of a `ValueModel`. Going to a row makes its character the open one.
class ValueTable : public GridView {
    Q_OBJECT
public:
    ValueTable(Document& document, Shelf& shelf, const CastWatch& cast);

    [[nodiscard]] ValueModel& values() const { return *static_cast<ValueModel*>(model()); }
    /// Of the arrow that brings a cell's inherited value back, in the viewport.
    [[nodiscard]] QRect arrowOf(const QModelIndex& index) const;

protected:
    bool event(QEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    /// Returns whether it is open then.
    bool openRow(int row);
    void followOpen();
    void sizeColumns();

    Shelf& _shelf;
    const CastWatch& _cast;
    int _followed = -1;
};

} // namespace durative
