#include "editors/curves/envelope_canvas.h"

#include "core/base/limits.h"
#include "core/base/numbers.h"
#include "core/document/edit/outline.h"
#include "core/document/xml/typed_values.h"
#include "core/engine/sim/window.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

#include <QPainter>

namespace durative {

EnvelopeCanvas::EnvelopeCanvas(Document& document, NodeId dimension) : CurveCanvas(document, dimension) {
    setAccessibleName(tr("Envelope"));
    setToolTip(tr("Drag the handles: the onset, the end of the sustain, and the half-life."));
}

Envelope EnvelopeCanvas::envelopeIn(const Character& version) const {
    const Dimension* dimension = findByNode(version.dimensions, element());
    const Envelope own = dimension ? dimension->envelope : Envelope();
    return own.shape == Shape::Steady ? Envelope{.decay = own.decay, .shape = own.shape} : own;
}

std::pair<double, QString> EnvelopeCanvas::timeUnit() const {
    const double seconds = range().width();
    if (isInDays(stated("decay")) && seconds >= character().day)
        return {character().day, "d"};
    return seconds >= 3 * 3600 ? std::pair(3600.0, "h")
           : seconds >= 1200   ? std::pair(60.0, "min")
                               : std::pair(1.0, "s");
}

QPolygonF EnvelopeCanvas::levelLine(const Envelope& envelope, double peak, const std::vector<double>& times) const {
    const auto network = compile({.impulses = {{.name = "i"}},
                                  .dimensions = {{.envelope = envelope, .effects = {{.impulse = "i", .gain = peak}}}}});
    const auto inTime = [](double seconds) { return toMicros(std::clamp(seconds, 0.0, limits::magnitude)); };
    std::vector<Trigger> triggers;
    triggers.reserve(times.size());
    for (const double time : times)
        triggers.push_back({.at = inTime(time)});
    const std::vector<Curve> curves =
        sampleWindow(Trace(network, triggers), {inTime(range().left()), inTime(range().right()), width() / 3},
                     std::array<std::size_t, 1>{0});
    QPolygonF line{toPixel({toSeconds(curves[0].front().at), 0})};
    for (const CurvePoint& point : curves[0])
        line << toPixel({toSeconds(point.at), point.level});
    return line;
}

QRectF EnvelopeCanvas::naturalRange() const {
    const auto length = [this](const Character& version) {
        const Envelope own = envelopeIn(version);
        const double top = own.onset + own.sustain;
        return top + 2.2 * (own.decay < endless ? own.decay : std::max(top, 1.0));
    };
    return {0, 0, std::clamp(std::max(length(character()), length(withTraits())), 1e-3, limits::magnitude), 1.08};
}

std::vector<CurveCanvas::Handle> EnvelopeCanvas::handles() const {
    static constexpr double shortestHalfLife = 0.001;
    const Envelope own = envelopeIn(character());
    const double top = own.onset + own.sustain;
    std::vector<Handle> all;
    if (own.decay < endless)
        all.push_back(
            {"decay", {top + own.decay, 0.5}, [top](QPointF at) { return std::max(at.x() - top, shortestHalfLife); }});
    if (own.shape != Shape::Steady) {
        all.push_back({"onset", {own.onset / 2, 0.5}, [](QPointF at) { return std::max(2 * at.x(), 0.0); }});
        all.push_back({"sustain", {top, 1}, [own](QPointF at) { return std::max(at.x() - own.onset, 0.0); }});
    }
    return all;
}

QString EnvelopeCanvas::xText(double x) const {
    const auto [seconds, symbol] = timeUnit();
    return axisText(x / seconds) + ' ' + symbol;
}

QString EnvelopeCanvas::caption() const {
    if (envelopeIn(withTraits()) != envelopeIn(character()))
        return tr("One stimulus; grey is without traits");
    return envelopeIn(character()).decay < endless ? tr("One stimulus") : tr("One stimulus, which never fades");
}

void EnvelopeCanvas::paintCurves(QPainter& painter) {
    const Envelope felt = envelopeIn(withTraits());
    paintFilled(painter, levelLine(felt, 1, {0}));
    if (const Envelope written = envelopeIn(character()); written != felt) {
        painter.setPen(QPen(theme().dimText, 1.5));
        painter.drawPolyline(levelLine(written, 1, {0}));
    }
}

void EnvelopeCanvas::paintFilled(QPainter& painter, QPolygonF line) const {
    painter.setPen(QPen(color(), 2));
    painter.drawPolyline(line);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(color(), 0.15));
    line << QPointF(line.back().x(), line.front().y());
    painter.drawPolygon(line);
}

RepeatCanvas::RepeatCanvas(Document& document, NodeId dimension) : EnvelopeCanvas(document, dimension) {
    setAccessibleName(tr("Repeated stimuli"));
    setToolTip(tr("Three stimuli of 0.4 (grey), and the level that they add up to."));
}

QString RepeatCanvas::caption() const {
    return tr("Three, %1 apart").arg(xUnit() == 1 ? toQt(durationText(gap())) : xText(gap()));
}

void RepeatCanvas::paintCurves(QPainter& painter) {
    constexpr double peak = 0.4;
    const std::vector times{0.0, gap(), 2 * gap()};
    paintFilled(painter, levelLine(envelopeIn(withTraits()), peak, times));
    painter.setPen(QPen(theme().dimText, 1));
    for (const double time : times)
        painter.drawPolyline(levelLine(envelopeIn(withTraits()), peak, {time}));
}

double RepeatCanvas::gap() const {
    return xUnit() * parseNumber(roundedNumber(naturalRange().width() / 6 / xUnit(), 1)).value_or(1);
}

} // namespace durative
