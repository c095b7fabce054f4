#include "editors/face/time_course.h"
#include "core/face/pose/muscle.h"
#include "viewers/theme/theme.h"
#include <QtWidgets>

namespace durative {

double strengthAfter(const Expression& expression, double seconds) {
    const Efforts efforts = effortsOver(seconds, expression.attack, expression.hold, expression.release);
    Muscle muscle;
    muscle.follow(1, efforts.contracting);
    muscle.follow(0, efforts.relaxing);
    return muscle.contraction;
}

TimeCourse::TimeCourse() {
    setAccessibleName(tr("Time course"));
    setMinimumSize(40, 24);
}

void TimeCourse::present(const Expression& expression) {
    _expression = expression;
    update();
}

void TimeCourse::setMoment(std::optional<double> seconds) {
    _moment = seconds;
    update();
}

double TimeCourse::length() const {
    return _expression.attack + _expression.hold + 1.3 * _expression.release + 0.05;
}

void TimeCourse::paintEvent(QPaintEvent*) {
    const QRectF room = QRectF(rect()).adjusted(4, 4, -4, -4);
    const auto pointAt = [&](double seconds) {
        return QPointF(room.left() + room.width() * seconds / length(),
                       room.bottom() - room.height() * strengthAfter(_expression, seconds));
    };
    QPolygonF curve;
    for (int x = 0; x <= width(); ++x)
        curve << pointAt(length() * x / width());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(theme().accent, 0.18));
    painter.drawPolygon(QPolygonF(curve) << room.bottomRight());
    painter.setPen(QPen(theme().accent, 1.5));
    painter.drawPolyline(curve);
    painter.setBrush(theme().text);
    if (_moment)
        painter.drawEllipse(pointAt(*_moment), 3, 3);
}

} // namespace durative
