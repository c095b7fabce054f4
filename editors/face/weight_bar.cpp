#include "editors/face/weight_bar.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"
#include <QtWidgets>

namespace durative {

namespace {

constexpr int weightSteps = 100;

} // namespace

WeightBar::WeightBar(Document& document, const QString& name, std::function<Setter()> makeSetter)
    : _document(document), _makeSetter(std::move(makeSetter)), _gesture(document, this) {
    setAccessibleName(name);
    setOrientation(Qt::Horizontal);
    setRange(0, weightSteps);
    setSingleStep(5);
    setPageStep(25);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::SizeHorCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(this, &QAbstractSlider::actionTriggered, this, [this] {
        const double weight = static_cast<double>(sliderPosition()) / weightSteps;
        _document.edit(tr("Change %1").arg(accessibleName()),
                       [set = _makeSetter(), weight](TreeEdit& edit) { set(edit, weight); });
    });
}

void WeightBar::setLimits(double least, double most) {
    setRange(qRound(least * weightSteps), qRound(most * weightSteps));
}

void WeightBar::showWeight(double weight) {
    setValue(qRound(weight * weightSteps));
}

bool WeightBar::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Home)
        event->accept(); // to 0, and not to the script's start
    return QAbstractSlider::event(event);
}

void WeightBar::paintBar(QPainter& painter, double from, double to) const {
    QPainterPath outline;
    outline.addRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    painter.fillPath(outline, theme().raised);
    painter.save();
    painter.setClipRect(QRectF(from, 0, to - from, height()).normalized());
    painter.fillPath(outline, withAlpha(theme().accent, isEnabled() ? 0.45 : 0.15));
    painter.restore();
    painter.strokePath(outline, hasFocus() ? theme().accent : theme().border);
}

void WeightBar::paintEvent(QPaintEvent*) {
    const double weight = static_cast<double>(value()) / weightSteps;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto placeOf = [this](int steps) {
        return static_cast<double>(width()) * (steps - minimum()) / (maximum() - minimum());
    };
    paintBar(painter, placeOf(0), placeOf(value()));
    if (isEnabled() && value() == 0) // a grip, so that it is not taken for a text field
        painter.fillRect(std::max(qRound(placeOf(0)) - 1, 3), 4, 2, height() - 8, theme().border);

    painter.setFont(sizedFont(11));
    painter.setPen(isEnabled() ? theme().text : theme().dimText);
    if (value() != 0)
        painter.drawText(rect(), Qt::AlignCenter, levelText(weight));
}

void WeightBar::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    const auto move = [this, set = _makeSetter()](QPointF at, QPointF, Qt::KeyboardModifiers) {
        const double share = std::clamp((at.x() - endPixels) / (width() - 2 * endPixels), 0.0, 1.0);
        const int steps = minimum() + qRound(share * (maximum() - minimum()));
        _document.preview([&](TreeEdit& edit) { set(edit, static_cast<double>(steps) / weightSteps); });
    };
    _gesture.begin(event->position(), {tr("Change %1").arg(accessibleName()), move});
    move(event->position(), {}, {});
}

void WeightBar::wheelEvent(QWheelEvent* event) {
    event->ignore(); // the list scrolls
}

} // namespace durative
