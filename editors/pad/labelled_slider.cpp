#include "editors/pad/labelled_slider.h"

#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QSlider>
#include <QStyle>
#include <QVBoxLayout>

namespace durative {
namespace {

constexpr int sliderSteps = 200;
constexpr int sliderLabelHeight = 15;
constexpr int sliderHandleWidth = 14;

} // namespace

LabelledSlider::LabelledSlider(const QString& name, double min, double max)
    : _name(name), _min(min), _max(max), _slider(new QSlider(Qt::Horizontal, this)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, sliderLabelHeight, 4, 0);
    layout->addWidget(_slider, 0, Qt::AlignTop);
    _slider->setRange(0, sliderSteps);
    _slider->setSingleStep(sliderSteps / 40);
    _slider->setPageStep(sliderSteps / 10);
    _slider->setFocusPolicy(Qt::StrongFocus);
    _slider->setAccessibleName(name);
    _slider->installEventFilter(this);
    connect(_slider, &QSlider::valueChanged, this, [this] {
        update();
        emit moved(value());
    });
}

double LabelledSlider::value() const {
    return std::lerp(_min, _max, static_cast<double>(_slider->value()) / sliderSteps);
}

void LabelledSlider::showValue(double value) {
    const int step = qRound((value - _min) / (_max - _min) * sliderSteps);
    if (_slider->isSliderDown() || step == _slider->value())
        return;
    const QSignalBlocker silent(_slider);
    _slider->setValue(step);
    update();
}

void LabelledSlider::setLabel(const QString& label) {
    _name = label;
    update();
}

void LabelledSlider::setColor(const QColor& color) {
    if (std::exchange(_color, color) != color)
        _slider->setStyleSheet(
            "QSlider::handle:horizontal { background: " + color.name() +
            "; } QSlider::handle:horizontal:focus { border: 2px solid palette(text); width: 10px; }");
}

void LabelledSlider::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setFont(sizedFont(11));
    const QRect line(4, 0, width() - 8, sliderLabelHeight);
    painter.setPen(theme().text);
    painter.drawText(
        line, Qt::AlignVCenter,
        painter.fontMetrics().elidedText(
            _name, Qt::ElideRight, line.width() - painter.fontMetrics().horizontalAdvance(levelText(value())) - 3));
    painter.setPen(theme().dimText);
    painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, levelText(value()));
}

bool LabelledSlider::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress && static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton) {
        // The handle comes to the pointer, so a touch anywhere starts a drag.
        const int x = static_cast<QMouseEvent*>(event)->pos().x() - sliderHandleWidth / 2;
        _slider->setValue(QStyle::sliderValueFromPosition(0, sliderSteps, x, _slider->width() - sliderHandleWidth));
    }
    return false;
}

} // namespace durative
