#pragma once

#include "editors/face/weight_bar.h"

namespace durative {

/// A trait's value, as a bar from the middle towards its low or its high word. A double-click puts it back to 0.
class TraitSlider : public WeightBar {
    Q_OBJECT

public:
    TraitSlider(Document& document, NodeId trait);

    [[nodiscard]] QSize sizeHint() const override { return {180, 20}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {90, 20}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void refresh();

    Document& _document;
    NodeId _trait;
    QString _low;
    QString _high;
};

} // namespace durative
