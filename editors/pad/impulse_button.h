#pragma once

#include <QAbstractButton>
#include <QVariantAnimation>

namespace durative {

/// A pad button in its impulse's colour. It answers as it goes down, and lights up whenever its impulse is sent.
class ImpulseButton : public QAbstractButton {
    Q_OBJECT
public:
    /// `key` is the digit that presses it, or 0.
    ImpulseButton(const QString& impulse, int key);

    [[nodiscard]] const QString& impulse() const { return _impulse; }
    void setColor(const QColor& color);
    void flash();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString _impulse;
    int _key;
    QColor _color;
    QVariantAnimation _glow;
};

} // namespace durative
