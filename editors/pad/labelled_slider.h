#pragma once

#include <QWidget>

class QSlider;

namespace durative {

/// A slider with its name and value above it.
class LabelledSlider : public QWidget {
    Q_OBJECT
public:
    LabelledSlider(const QString& name, double min, double max);

    [[nodiscard]] double value() const;
    /// Shows a value that came from elsewhere, unless the user is holding the handle. Emits nothing.
    void showValue(double value);
    /// What is written above it. Screen readers keep its name.
    void setLabel(const QString& label);
    void setColor(const QColor& color);

signals:
    void moved(double value);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QString _name;
    double _min;
    double _max;
    QColor _color;
    QSlider* _slider;
};

} // namespace durative
