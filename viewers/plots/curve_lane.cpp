#include "viewers/plots/curve_lane.h"

#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

namespace durative {

QPen runPen(const QColor& color, std::size_t run, std::size_t chosenRun) {
    static const std::array<QList<qreal>, 6> dashes{
        {{4, 2.5}, {1, 2}, {6, 2, 1, 2}, {9, 3}, {6, 2, 1, 2, 1, 2}, {1, 5}}};
    QPen pen(color, run == chosenRun ? 1.8 : 1.3, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    if (run != chosenRun)
        pen.setDashPattern(dashes[(run < chosenRun ? run : run - 1) % dashes.size()]);
    return pen;
}

void CurveLane::present(LanePlan plan, std::shared_ptr<const Samples> samples, CharacterColors colors) {
    _plan = std::move(plan);
    _samples = std::move(samples);
    _colors = std::move(colors);
    const Outcome& outcome = *_samples->outcome;
    const auto& dimensions = outcome.character->dimensions;
    setAccessibleName(tr("Plot: %1").arg(_plan.title));

    std::optional<QCPRange> range;
    for (const std::size_t i : _plan.dimensions) {
        const QCPRange own(dimensions[i].min, dimensions[i].max);
        if (!_samples->curves.front()[i].empty())
            range = range ? range->expanded(own) : own;
    }
    setLevelRange(range ? range->lower : 0, range ? range->upper : 1);

    clearGraphs();
    if (std::ranges::count(_plan.runs, outcome.chosen) > 0)
        for (const std::size_t i : _plan.dimensions)
            if (!isSilent(_samples->ghosts[i]))
                addCurve(_samples->ghosts[i],
                         QPen(mixed(mixed(_colors.dimensions[i], theme().dimText, 0.6), theme().panel, 0.3), 1.2));
    const bool alone = _plan.runs.size() == 1;
    for (const std::size_t run : _plan.runs) {
        for (const std::size_t i : _plan.dimensions) {
            const Curve& curve = _samples->curves[run][i];
            if (isSilent(curve))
                continue; // silent curves would pile up on the axis
            QCPGraph* graph = addCurve(curve, runPen(_colors.dimensions[i], run, alone ? run : outcome.chosen));
            if (alone && !_plan.slow)
                graph->setBrush(withAlpha(_colors.dimensions[i], dimensions[i].kind == Kind::Activation ? 0.4 : 0.12));
        }
    }
    redraw();
}

QCPGraph* CurveLane::addCurve(const Curve& curve, QPen pen) {
    constexpr double slackPixels = 0.15;
    constexpr std::size_t mostPointsForWidePen = 400;
    const Curve points = simplified(curve, yAxis->range().size() * slackPixels / std::max(height(), 100));
    QVector<QCPGraphData> plotted;
    plotted.reserve(static_cast<qsizetype>(points.size()));
    for (const CurvePoint& point : points)
        plotted.append({toSeconds(point.at), point.level});
    if (points.size() > mostPointsForWidePen)
        pen.setWidth(0); // wide pens are 25 times slower
    QCPGraph* graph = addGraph();
    graph->data()->set(plotted, true);
    graph->setAdaptiveSampling(false);
    graph->setAntialiasedFill(false);
    graph->setPen(pen);
    return graph;
}

void CurveLane::paintMarks(QPainter& painter) {
    constexpr double arm = 4;
    constexpr std::size_t mostMarks = 3000;
    if (!_samples)
        return;
    if (yAxis->range().lower == 0) // covers the curves that rest on the axis, of which only the last would show
        painter.fillRect(axisRect()->left(), axisRect()->bottom() - 1, axisRect()->width() + 1, 2, theme().border);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const std::size_t run : _plan.runs) {
        const auto fired =
            between(_samples->outcome->runs[run].trace.activations(), toMicros(view().from()), toMicros(view().to()));
        const bool chosen = _plan.runs.size() == 1 || run == _samples->outcome->chosen;
        for (std::size_t i = 0; i < fired.size(); i += fired.size() / mostMarks + 1) {
            const Activation& activation = fired[i];
            if (std::ranges::count(_plan.dimensions, activation.dimension) == 0 ||
                _samples->curves[run][activation.dimension].empty())
                continue;
            const QPointF at(xOf(toSeconds(activation.at)), yAxis->coordToPixel(activation.strength));
            const QList<QLineF> cross{{at - QPointF(arm, 0), at + QPointF(arm, 0)},
                                      {at - QPointF(0, arm), at + QPointF(0, arm)}};
            if (fired.size() < mostMarks / 10) {
                painter.setPen(QPen(theme().panel, 3.5, Qt::SolidLine, Qt::RoundCap));
                painter.drawLines(cross);
            }
            painter.setPen(QPen(mixed(_colors.dimensions[activation.dimension], theme().text, 0.45), chosen ? 1.8 : 1,
                                Qt::SolidLine, Qt::FlatCap));
            painter.drawLines(cross);
        }
    }
}

void CurveLane::paintReadout(QPainter& painter) {
    if (!_samples || !pointer() || !view().hover())
        return;
    struct Nearest {
        double distance = HUGE_VAL;
        std::size_t run = 0;
        std::size_t dimension = 0;
        double level = 0;
    } nearest;
    for (const std::size_t run : _plan.runs) {
        for (const std::size_t i : _plan.dimensions) {
            const Curve& curve = _samples->curves[run][i];
            if (isSilent(curve))
                continue;
            const double level = levelOn(curve, toMicros(*view().hover()));
            if (const double distance = std::abs(yAxis->coordToPixel(level) - pointer()->y());
                distance < nearest.distance)
                nearest = {distance, run, i, level};
        }
    }
    if (std::isinf(nearest.distance))
        return;
    const Outcome& outcome = *_samples->outcome;
    const QPointF at(xOf(*view().hover()), yAxis->coordToPixel(nearest.level));
    painter.setPen(QPen(theme().panel, 1.5));
    painter.setBrush(_colors.dimensions[nearest.dimension]);
    painter.drawEllipse(at, 4, 4);
    QString text = toQt(outcome.character->dimensions[nearest.dimension].name) + ' ' + levelText(nearest.level);
    if (_plan.runs.size() > 1 && !outcome.runs[nearest.run].name.empty())
        text += " (" + toQt(outcome.runs[nearest.run].name) + ')';
    paintTag(painter, at, text);
}

} // namespace durative
