#include "viewers/plots/curve_lane.h"

#include "core/analysis/contract/wording.h"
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
    const RunSet& runSet = *_samples->runSet;
    const auto& dimensions = runSet.character->dimensions;
    setAccessibleName(tr("Plot: %1").arg(_plan.title));

    std::optional<QCPRange> range;
    for (const std::size_t i : _plan.dimensions) {
        const QCPRange own(dimensions[i].min, dimensions[i].max);
        if (!_samples->curves.front()[i].empty())
            range = range ? range->expanded(own) : own;
    }
    setLevelRange(range ? range->lower : 0, range ? range->upper : 1);

    clearGraphs();
    if (std::ranges::count(_plan.runs, runSet.chosen) > 0)
        for (const std::size_t i : _plan.dimensions)
            if (!isSilent(_samples->ghosts[i]))
                addCurve(_samples->ghosts[i],
                         QPen(mixed(mixed(_colors.dimensions[i], theme().dimText, 0.6), theme().panel, 0.3), 1.2));
    const bool alone = _plan.runs.size() == 1;
    for (const std::size_t run : _plan.runs) {
        const double fade = runSet.runs[_plan.mainRun(runSet)].proposed && run != _plan.mainRun(runSet) ? 0.75 : 0;
        for (const std::size_t i : _plan.dimensions) {
            const Curve& curve = _samples->curves[run][i];
            if (isSilent(curve))
                continue; // silent curves would pile up on the axis
            QCPGraph* graph = addCurve(
                curve, runPen(mixed(_colors.dimensions[i], theme().panel, fade), run, alone ? run : runSet.chosen));
            if (fade > 0)
                graph->setLayer("grid"); // behind the others
            if (alone && !_plan.slow)
                graph->setBrush(withAlpha(_colors.dimensions[i], dimensions[i].kind == Kind::Activation ? 0.4 : 0.12));
        }
    }
    QPen proposal(Qt::black, 1.8, Qt::DotLine, Qt::RoundCap);
    for (const std::size_t i : _plan.dimensions) {
        proposal.setColor(mixed(_colors.dimensions[i], theme().text, 0.5));
        if (const Curve& curve = _samples->proposed[_plan.mainRun(runSet)][i]; !curve.empty())
            addCurve(curve, proposal);
    }
    redraw();
}

void CurveLane::setProbe(std::optional<Probe> probe) {
    _probe = std::move(probe);
    update();
}

std::optional<CurveLane::Spot> CurveLane::spotAt(QPointF pixel) const {
    const double step = std::pow(10.0, std::floor(std::log10(timeOf(3) - timeOf(0))));
    const Micros at = toMicros(std::clamp(std::round(timeOf(pixel.x()) / step) * step, view().from(), view().to()));
    std::optional<Spot> nearest;
    for (const std::size_t run : _plan.runs) {
        for (const std::size_t i : _plan.dimensions) {
            const Curve& curve = _samples->curves[run][i];
            if (isSilent(curve))
                continue;
            // A steep curve is near though its level at this very time is not.
            const auto yAt = [&](double x) { return yAxis->coordToPixel(levelOn(curve, toMicros(timeOf(x)))); };
            const auto [top, bottom] = std::minmax({yAt(pixel.x() - 2), yAt(pixel.x()), yAt(pixel.x() + 2)});
            const double distance = std::abs(std::clamp(pixel.y(), top, bottom) - pixel.y());
            if (!nearest || distance < nearest->distance ||
                (distance == nearest->distance && run == _samples->runSet->chosen && nearest->run != run))
                nearest = Spot{run, i, at, levelOn(curve, at), distance};
        }
    }
    return nearest;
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
    contractMarks().paint(painter, _colors);
    for (const std::size_t run : _plan.runs) {
        const auto fired =
            between(_samples->runSet->runs[run].trace.activations(), toMicros(view().from()), toMicros(view().to()));
        const bool chosen = _plan.runs.size() == 1 || run == _samples->runSet->chosen;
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
    if (!_samples)
        return;
    paintProbe(painter);
    if (!pointer() || !view().hover())
        return;
    const RunSet& runSet = *_samples->runSet;
    const ContractMarks marks = contractMarks();
    if (const ContractMarks::Pin* pin = marks.pinAt(*pointer()))
        return paintTag(
            painter, pin->at,
            (pin->finding->holds ? tr("Holds: %1") : tr("Broken: %1")).arg(toQt(describe(*pin->expectation))));
    const std::optional<Spot> spot = spotAt(*pointer());
    if (!spot)
        return;
    const QPointF at(xOf(toSeconds(spot->at)), yAxis->coordToPixel(spot->level));
    painter.setPen(QPen(theme().panel, 1.5));
    painter.setBrush(_colors.dimensions[spot->dimension]);
    painter.drawEllipse(at, 4, 4);
    QString text = toQt(runSet.character->dimensions[spot->dimension].name) + ' ' + levelText(spot->level);
    if (_plan.runs.size() > 1 && !runSet.runs[spot->run].name.empty())
        text += " (" + toQt(runSet.runs[spot->run].name) + ')';
    paintTag(painter, at, text);
}

void CurveLane::paintProbe(QPainter& painter) const {
    const RunSet& runSet = *_samples->runSet;
    if (!_probe || _plan.mainRun(runSet) != runSet.chosen || toSeconds(_probe->at) < view().from())
        return;
    for (const std::size_t i : _plan.dimensions) {
        const Curve& curve = _samples->curves[runSet.chosen][i];
        if (curve.empty() || runSet.character->dimensions[i].name != _probe->dimension)
            continue;
        painter.setPen(QPen(theme().text, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(QPointF(xOf(toSeconds(_probe->at)), yAxis->coordToPixel(levelOn(curve, _probe->at))), 5, 5);
    }
}

} // namespace durative
