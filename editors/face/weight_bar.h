#pragma once

#include "editors/document/gesture.h"
#include <QAbstractSlider>

namespace durative {

/// A slider, by default from 0 to 1, that is a bar with its value on it. A click or a drag is one undo step.
class WeightBar : public QAbstractSlider {
    Q_OBJECT
public:
    /// Sets the weight in the document as it was when the setter was made.
    using Setter = std::function<void(TreeEdit&, double weight)>;

    WeightBar(Document& document, const QString& name, std::function<Setter()> makeSetter);

    void setLimits(double least, double most);
    /// Emits nothing that edits.
    void showWeight(double weight);
    [[nodiscard]] QSize sizeHint() const override { return {64, 17}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {36, 17}; }

protected:
    /// The ends of the range lie this far inside.
    static constexpr double endPixels = 3;

    /// The bar, filled between two places, in its outline.
    void paintBar(QPainter& painter, double from, double to) const;

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    Document& _document;
    std::function<Setter()> _makeSetter;
    Gesture _gesture;
};

} // namespace durative
