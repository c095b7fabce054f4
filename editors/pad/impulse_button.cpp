#include "editors/pad/impulse_button.h"

#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace durative {

ImpulseButton::ImpulseButton(const QString& impulse, int key) : _impulse(impulse), _key(key) {
    setAccessibleName(impulse);
    setToolTip(plainToolTip(key > 0 ? tr("Send %1 now (key %2)").arg(impulse, QString::number(key))
                                    : tr("Send %1 now").arg(impulse)));
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    _glow.setStartValue(1.0);
    _glow.setEndValue(0.0);
    _glow.setDuration(400);
    connect(&_glow, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
}

void ImpulseButton::setColor(const QColor& color) {
    _color = color;
    update();
}

void ImpulseButton::flash() {
    _glow.stop();
    _glow.start();
    update();
}

void ImpulseButton::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double glow = _glow.state() == QAbstractAnimation::Running ? _glow.currentValue().toDouble() : 0;
    const bool large = height() >= 56;
    painter.setBrush(mixed(theme().panel, _color, (underMouse() ? 0.25 : 0.15) + 0.5 * glow));
    painter.setPen(hasFocus() ? QPen(theme().accent, 2) : QPen(mixed(theme().panel, _color, 0.7)));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), large ? 10 : 6, large ? 10 : 6);

    QRect words = rect().adjusted(6, 0, -6, 0);
    if (_key > 0) {
        const QRect cap(large ? 10 : 7, large ? 10 : (height() - 16) / 2, 16, 16);
        painter.setPen(Qt::NoPen);
        painter.setBrush(_color);
        painter.drawRoundedRect(cap, 4, 4);
        painter.setFont(sizedFont(11, QFont::DemiBold));
        painter.setPen(qGray(_color.rgb()) > 125 ? QColor(0x10141c) : QColor(Qt::white));
        painter.drawText(cap, Qt::AlignCenter, QString::number(_key));
        if (!large)
            words.setLeft(cap.right() + 4);
    }
    painter.setFont(sizedFont(large ? std::clamp(width() / 9, 13, 22) : 12, QFont::Medium));
    painter.setPen(theme().text);
    painter.drawText(words, Qt::AlignCenter, painter.fontMetrics().elidedText(_impulse, Qt::ElideRight, words.width()));
}

void ImpulseButton::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) // Space plays and pauses
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

} // namespace durative
