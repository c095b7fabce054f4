#include "editors/pad/pad_button.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"
#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

namespace durative {
namespace {

/// In milliseconds of holding.
constexpr int longestTap = 250;
constexpr int fullCharge = 1500;

} // namespace

PadButton::PadButton(const QString& name, const QString& key) : _name(name), _key(key) {
    setAccessibleName(name);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    _glow.setStartValue(1.0);
    _glow.setEndValue(0.0);
    _glow.setDuration(400);
    _hold.setParent(this);
    _hold.setObjectName("hold");
    _hold.setStartValue(0.0);
    _hold.setEndValue(1.0);
    _hold.setDuration(fullCharge);
    for (const QVariantAnimation* animation : {&_glow, &_hold})
        connect(animation, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(this, &QAbstractButton::pressed, this, &PadButton::goDown);
    connect(this, &QAbstractButton::released, this, [this] {
        if (_pressMode == Mode::Hold)
            emit holdWanted(false);
    });
    connect(this, &QAbstractButton::clicked, this, [this] {
        if (_pressMode == Mode::Latch)
            emit holdWanted(!_isHeld);
        else if (_pressMode == Mode::Tap && _leastCharge)
            emit used(charge());
        _hold.stop();
        _shifted = false;
    });
}

void PadButton::goDown() {
    _hold.stop();
    _pressMode = _shifted || (_isHeld && _mode == Mode::Tap) ? Mode::Latch : _mode;
    if (_pressMode == Mode::Hold)
        emit holdWanted(true);
    else if (_pressMode == Mode::Tap && _leastCharge)
        _hold.start();
    else if (_pressMode == Mode::Tap)
        emit used(std::nullopt);
}

void PadButton::setMode(Mode mode) {
    if (std::exchange(_mode, mode) != mode)
        update();
}

void PadButton::showHeld(bool held) {
    if (std::exchange(_isHeld, held) == held)
        return;
    setAccessibleDescription(held ? tr("held") : QString());
    update();
}

void PadButton::setColor(const QColor& color) {
    if (std::exchange(_color, color) != color)
        update();
}

void PadButton::setWords(const QString& caption, const QString& key) {
    if (_caption != caption || _key != key)
        update();
    _caption = caption;
    _key = key;
    setAccessibleName(caption.isEmpty() ? _name : caption);
}

void PadButton::setPushed(bool pushed) {
    QKeyEvent space(pushed ? QEvent::KeyPress : QEvent::KeyRelease, Qt::Key_Space, Qt::NoModifier);
    if (pushed)
        QAbstractButton::keyPressEvent(&space);
    else
        QAbstractButton::keyReleaseEvent(&space);
}

void PadButton::setProgress(double share) {
    if (qRound(std::exchange(_progress, share) * width()) != qRound(share * width()))
        update();
}

void PadButton::flash() {
    _glow.stop();
    _glow.start();
    update();
}

std::optional<double> PadButton::charge() const {
    if (!_leastCharge || _pressMode != Mode::Tap || _hold.currentTime() < longestTap)
        return std::nullopt;
    const double share = static_cast<double>(_hold.currentTime() - longestTap) / (fullCharge - longestTap);
    return std::round(100 * std::lerp(*_leastCharge, 1, share)) / 100;
}

void PadButton::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double glow = _glow.state() == QAbstractAnimation::Running ? _glow.currentValue().toDouble() : 0;
    const bool large = height() >= 60;
    const std::optional<double> charged = isDown() ? charge() : std::nullopt;
    QPainterPath outline;
    outline.addRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), large ? 10 : 6, large ? 10 : 6);
    painter.fillPath(
        outline, mixed(theme().panel, _color, _isHeld ? 0.6 : (underMouse() || isDown() ? 0.25 : 0.15) + 0.5 * glow));
    painter.setClipRect(QRectF(0, 0, width() * charged.value_or(_progress), height()));
    painter.fillPath(outline, withAlpha(_color, 0.45));
    painter.setClipping(false);
    painter.strokePath(outline, hasFocus() ? QPen(theme().accent, 2)
                                : _isHeld  ? QPen(_color, 2)
                                           : QPen(mixed(theme().panel, _color, 0.7)));

    QRect words = rect().adjusted(6, 0, -6, 0);
    if (_key.size() > 1) { // too long for a cap
        painter.setFont(sizedFont(9));
        painter.setPen(theme().dimText);
        painter.drawText(rect().adjusted(0, 0, 0, -3), Qt::AlignHCenter | Qt::AlignBottom, _key);
        words.adjust(-4, 0, 4, -10);
    } else if (!_key.isEmpty()) {
        const QRect cap(large ? 10 : 7, large ? 10 : (height() - 16) / 2, 16, 16);
        painter.setPen(Qt::NoPen);
        painter.setBrush(_color);
        painter.drawRoundedRect(cap, 4, 4);
        painter.setFont(sizedFont(11, QFont::DemiBold));
        painter.setPen(qGray(_color.rgb()) > 125 ? QColor(0x10141c) : QColor(Qt::white));
        painter.drawText(cap, Qt::AlignCenter, _key);
        if (!large)
            words.setLeft(cap.right() + 4);
    }
    if (const QString manner = _isHeld                ? tr("held")
                               : _mode == Mode::Hold  ? tr("hold")
                               : _mode == Mode::Latch ? tr("latch")
                                                      : QString();
        !manner.isEmpty()) {
        painter.setFont(sizedFont(large ? 12 : 9, _isHeld ? QFont::DemiBold : QFont::Normal));
        painter.setPen(_isHeld ? theme().text : theme().dimText);
        painter.drawText(words.adjusted(0, 0, 0, large ? -8 : -2), Qt::AlignHCenter | Qt::AlignBottom, manner);
        words.setBottom(words.bottom() - (large ? 0 : 10));
    }
    painter.setFont(sizedFont(large            ? std::clamp(std::min(width() / 9, height() / 3), 13, 34)
                              : height() >= 40 ? 13
                                               : 12,
                              QFont::Medium));
    painter.setPen(theme().text);
    const QString shown = (_caption.isEmpty() ? _name : _caption) + (charged ? "  " + levelText(*charged) : QString());
    constexpr int wraps = Qt::AlignCenter | Qt::TextWordWrap;
    if (words.contains(painter.boundingRect(words, wraps, shown)))
        painter.drawText(words, wraps, shown);
    else
        painter.drawText(words, Qt::AlignCenter,
                         painter.fontMetrics().elidedText(shown, Qt::ElideMiddle, words.width()));
}

void PadButton::mousePressEvent(QMouseEvent* event) {
    _shifted = _mayLatch && event->modifiers() & Qt::ShiftModifier;
    QAbstractButton::mousePressEvent(event);
}

void PadButton::keyPressEvent(QKeyEvent* event) {
    _shifted = _mayLatch && event->modifiers() & Qt::ShiftModifier;
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

} // namespace durative
