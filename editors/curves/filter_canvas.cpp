#include "editors/curves/filter_canvas.h"

#include "core/model/advice.h"
#include "core/model/fields.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

#include <QPainter>

namespace durative {
namespace {

/// The slope's handle is where the tangent at the midpoint has gone half way to `high`: this far over the slope.
constexpr double tangentReach = 1;

} // namespace

FilterCanvas::FilterCanvas(Document& document, Playback& playback, NodeId filter)
    : CurveCanvas(document, filter), _playback(playback) {
    setAccessibleName(tr("Sigmoid"));
    setToolTip(plainToolTip(
        tr("Grey: the sigmoid at rest; drag its handles. Colour: as traits and influences have it at the playhead. "
           "Band: all that they can make of it. Dots: the script's impulses.")));
    connect(&playback, &Playback::momentChanged, this, qOverload<>(&QWidget::update));
    connect(&playback, &Playback::runSetChanged, this, &FilterCanvas::findHits);
    findHits();
}

std::optional<Sigmoid> FilterCanvas::sigmoidAtPlayhead() const {
    const Moment& moment = _playback.moment();
    const Network::DynamicFilter* filter =
        moment.runSet ? moment.runSet->trace().network().findFilter(element()).second : nullptr;
    return filter
               ? std::optional(filter->shifted([&](std::size_t dimension) { return moment.chosenLevels()[dimension]; }))
               : std::nullopt;
}

QRectF FilterCanvas::naturalRange() const {
    const Filter* filter = placeOf(character(), element()).filter;
    const Sigmoid sigmoid = filter ? filter->sigmoid : Sigmoid();
    const double top = std::max({1.0, sigmoid.low, sigmoid.high, std::min(firingValue().value_or(0), 2.0)});
    return {QPointF(std::min(0.0, sigmoid.midpoint), std::min({0.0, sigmoid.low, sigmoid.high})),
            QPointF(std::max(1.0, sigmoid.midpoint), top * 1.08)};
}

std::vector<CurveCanvas::Handle> FilterCanvas::handles() const {
    const Filter* filter = placeOf(character(), element()).filter;
    if (!filter)
        return {};
    const Sigmoid sigmoid = filter->sigmoid;
    const QRectF shown = range();
    const auto hundredths = [](double value) { return std::round(value * 100) / 100; };
    const auto height = [hundredths](QPointF at) { return hundredths(at.y()); };
    const auto slope = [sigmoid](QPointF at) {
        constexpr double steepest = 60;
        const double reach = at.x() - sigmoid.midpoint;
        return std::round(10 * std::copysign(std::min(steepest, tangentReach / std::abs(reach)), reach)) / 10;
    };
    const bool rises = sigmoid.slope >= 0;
    const double reach = std::copysign(tangentReach / std::max(std::abs(sigmoid.slope), 1e-3), rises ? 1 : -1);
    return {{"midpoint",
             {sigmoid.midpoint, (sigmoid.low + sigmoid.high) / 2},
             [hundredths](QPointF at) { return hundredths(at.x()); }},
            {"slope", {sigmoid.midpoint + reach, std::lerp(sigmoid.low, sigmoid.high, 0.75)}, slope},
            {"low", {rises ? shown.left() : shown.right(), sigmoid.low}, height},
            {"high", {rises ? shown.right() : shown.left(), sigmoid.high}, height}};
}

QString FilterCanvas::xText(double x) const {
    return axisText(x);
}

QString FilterCanvas::caption() const {
    const Filter* filter = placeOf(character(), element()).filter;
    return tr("Factor on the %1, by intensity").arg(toQt(nameOf(filter ? filter->on : FilterTarget::Peak)));
}

void FilterCanvas::paintCurves(QPainter& painter) {
    const Place place = placeOf(character(), element());
    if (!place.filter)
        return;
    const std::vector<Sigmoid> extremes = extremeSigmoids(*placeOf(withTraits(), element()).filter, character());
    const auto edge = [&](double side) {
        return sampled([&](double x) {
            return std::ranges::max(extremes, {}, [&](const Sigmoid& one) { return side * one(x); })(x);
        });
    };
    QPolygonF band = edge(-1);
    std::ranges::reverse(band);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(color(), 0.13));
    painter.drawPolygon(band + edge(1));

    if (const std::optional<double> firing = firingValue()) {
        const double y = toPixel({0, *firing}).y();
        painter.setPen(QPen(theme().text, 1, Qt::DashLine));
        painter.drawLine(QLineF(plotArea().left(), y, plotArea().right(), y));
        painter.drawText(QPointF(plotArea().left() + 4, y - 3), tr("fires above"));
    }
    painter.setPen(QPen(withAlpha(theme().dimText, 0.7), 1));
    painter.drawLine(handlePosition("midpoint"), handlePosition("slope"));
    painter.setPen(QPen(theme().dimText, 1.5));
    painter.drawPolyline(sampled(place.filter->sigmoid));
    if (const std::optional<Sigmoid> now = sigmoidAtPlayhead()) {
        painter.setPen(QPen(color(), 2));
        painter.drawPolyline(sampled(*now));
    }
    paintHits(painter, color());
}

/// Those still to come are hollow, and the latest is larger.
void FilterCanvas::paintHits(QPainter& painter, const QColor& color) const {
    const Micros now = _playback.moment().time;
    for (std::size_t i = 0; i < _hits.size(); ++i) {
        const bool past = _hits[i].at <= now;
        const double radius = past && (i + 1 == _hits.size() || _hits[i + 1].at > now) ? 4.5 : 2.8;
        painter.setPen(QPen(past ? theme().panel : color, 1));
        painter.setBrush(past ? color : theme().panel);
        painter.drawEllipse(toPixel({_hits[i].intensity, _hits[i].value}), radius, radius);
    }
}

void FilterCanvas::findHits() {
    constexpr std::size_t mostHits = 200;
    if (!_playback.runSet())
        return;
    _finder.start([runSet = _playback.runSet(), filter = element()](
                      const Progress& progress) { return hitsOnFilter(runSet->trace(), filter, mostHits, progress); },
                  [this](std::vector<FilterHit> found) {
                      _hits = std::move(found);
                      update();
                  });
}

std::optional<double> FilterCanvas::firingValue() const {
    const Place place = placeOf(withTraits(), element());
    if (!place.filter || place.filter->on != FilterTarget::Peak || !place.dimension->threshold ||
        place.effect->gain <= 0)
        return std::nullopt;
    return (*place.dimension->threshold - place.dimension->rest) / place.effect->gain;
}

} // namespace durative
