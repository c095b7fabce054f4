#include "viewers/plots/curve_lane.h"

#include "viewers/plots/name_tags.h"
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

void CurveLane::present(LanePlan plan, std::shared_ptr<const Samples> samples, CharacterColors colors,
                        std::string stressed) {
    _plan = std::move(plan);
    _samples = std::move(samples);
    _levels = _plan.levels(*_samples);
    _colors = std::move(colors);
    _stressed = std::move(stressed);
    const RunSet& runSet = *_samples->runSet;
    setAccessibleName(tr("Plot: %1").arg(_plan.title));

    std::optional<QCPRange> range;
    for (const std::size_t i : _plan.nodes) {
        const QCPRange own(_samples->network().nodeOf(i).min, _samples->network().nodeOf(i).max);
        if (_samples->shown[i])
            range = range ? range->expanded(own) : own;
    }
    setLevelRange(range ? range->lower : 0, range ? range->upper : 1);

    clearGraphs();
    if (std::ranges::count(_plan.runs, runSet.chosen) > 0)
        for (const LevelId i : _levels)
            if (!_samples->isIdle(i, _samples->ghosts[i]))
                addCurve(_samples->ghosts[i],
                         QPen(mixed(mixed(colorOf(i), theme().dimText, 0.6), theme().panel, 0.3), 1.2));
    for (const std::size_t run : _plan.runs)
        addCurvesOf(run);
    QPen proposal(Qt::black, 1.8, Qt::DotLine, Qt::RoundCap);
    for (const LevelId i : _levels) {
        proposal.setColor(mixed(colorOf(i), theme().text, 0.5));
        if (const Curve& curve = _samples->proposed[_plan.mainRun(runSet)][i]; !curve.empty())
            addCurve(curve, proposal);
    }
    redraw();
}

bool CurveLane::standsBack(std::string_view person) const {
    return !_stressed.empty() && !person.empty() && person != _stressed;
}

QColor CurveLane::colorOf(LevelId level) const {
    return _colors.ofNode(_samples->network().numberOf(level));
}

void CurveLane::addCurvesOf(std::size_t run) {
    const RunSet& runSet = *_samples->runSet;
    const bool alone = _plan.runs.size() == 1;
    const bool isBehindProposal = runSet.runs[_plan.mainRun(runSet)].proposed && run != _plan.mainRun(runSet);
    for (const LevelId i : _levels) {
        const Curve& curve = _samples->curves[run][i];
        if (_samples->isIdle(i, curve))
            continue; // such curves would pile up on one line
        const std::string_view person = _samples->names.targetOf(i);
        const bool isOneOfMany = !person.empty() && person != _stressed && person != _samples->onlyPerson;
        const bool isFaint = isBehindProposal || standsBack(person);
        QPen pen = runPen(mixed(_plan.isByRun ? hue(run) : colorOf(i), theme().panel, isFaint ? 0.75 : 0), run,
                          alone ? run : runSet.chosen);
        if (_plan.isByRun) { // the open character's is drawn first, and shows round those that agree with it
            pen.setStyle(Qt::SolidLine);
            pen.setWidthF(run == runSet.chosen ? 3.2 : 1.4);
        } else if (isOneOfMany) {
            pen.setWidthF(staysAt(curve, curve.front().level) ? 0.8 : pen.widthF() * 0.85);
        }
        QCPGraph* graph = addCurve(curve, pen);
        if (isFaint)
            graph->setLayer("grid");           // behind the others
        constexpr int mostPointsForFill = 800; // filling a zigzag takes time by the square of its points
        if (!alone || _plan.slow || isFaint || graph->dataCount() > mostPointsForFill)
            continue;
        const bool isActivation =
            runSet.character->dimensions[_samples->network().numberOf(i)].kind == Kind::Activation;
        graph->setBrush(withAlpha(colorOf(i), isActivation ? 0.4 : isOneOfMany ? 0.06 : 0.12));
    }
}

void CurveLane::setProbe(std::optional<Probe> probe) {
    _probe = std::move(probe);
    update();
}

std::optional<CurveLane::Spot> CurveLane::spotAt(QPointF pixel) const {
    const Micros at = std::clamp(tidyTimeOf(pixel.x(), 0.95), toMicros(view().from()), toMicros(view().to()));
    std::optional<Spot> nearest;
    for (const std::size_t run : _plan.runs) {
        for (const LevelId i : _levels) {
            const Curve& curve = _samples->curves[run][i];
            if (_samples->isIdle(i, curve))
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
    const Curve points = simplified(folded(curve, view().scale().folding),
                                    yAxis->range().size() * slackPixels / std::max(height(), 100));
    QVector<QCPGraphData> plotted;
    plotted.reserve(static_cast<qsizetype>(points.size()));
    for (const CurvePoint& point : points)
        plotted.append({toSeconds(point.at), point.level});
    if (points.size() > mostPointsForWidePen)
        pen.setWidth(0); // wide pens are 25 times slower
    if (pen.style() == Qt::SolidLine)
        pen.setCapStyle(Qt::SquareCap); // which closes the joints of a line that is drawn piece by piece
    QCPGraph* graph = addGraph();
    graph->data()->set(plotted, true);
    graph->setAdaptiveSampling(false);
    graph->setAntialiasedFill(false);
    graph->setPen(pen);
    return graph;
}

void CurveLane::paintMarks(QPainter& painter) {
    if (!_samples)
        return;
    if (yAxis->range().lower == 0) // covers the curves that rest on the axis, of which only the last would show
        painter.fillRect(axisRect()->left(), axisRect()->bottom() - 1, axisRect()->width() + 1, 2, theme().border);
    painter.setRenderHint(QPainter::Antialiasing);
    std::vector<QRectF> taken = contractMarks().paint(painter, _colors);
    for (const std::size_t run : _plan.runs)
        paintActivations(painter, run, taken);
    paintNames(painter, std::move(taken));
}

void CurveLane::paintNames(QPainter& painter, std::vector<QRectF> taken) const {
    constexpr int stepPixels = 3;
    if (_samples->network().directed.empty() || axisRect()->height() < 18)
        return;
    painter.setFont(sizedFont(10, QFont::Medium));
    const QRectF area = axisRect()->rect();
    const int steps = std::max(1, axisRect()->width() / stepPixels);
    std::vector<Micros> times;
    for (int step = 0; step <= steps; ++step)
        times.push_back(toMicros(timeOf(area.left() + area.width() * step / steps)));

    std::vector<ScreenCurve> drawn;
    std::vector<std::pair<QString, QColor>> names;
    for (const LevelId i : _levels) {
        const Curve& curve = _samples->curves[_plan.mainRun(*_samples->runSet)][i];
        const std::string_view person = _samples->names.targetOf(i);
        if (_samples->isIdle(i, curve) || standsBack(person))
            continue;
        const QString name = painter.fontMetrics().elidedText((_plan.isByRun ? tr("to %1") : "%1").arg(toQt(person)),
                                                              Qt::ElideRight, 70);
        ScreenCurve& onScreen = drawn.emplace_back(ScreenCurve{.restY = yOf(_samples->network().nodeOf(i).rest)});
        if (!person.empty() && _samples->onlyPerson.empty())
            onScreen.tagSize = QSizeF(painter.fontMetrics().horizontalAdvance(name) + 5, 11);
        for (const Micros time : times)
            onScreen.ys.push_back(yOf(levelOn(curve, time)));
        names.emplace_back(name, _plan.isByRun ? theme().dimText : mixed(colorOf(i), theme().text, 0.3));
    }
    for (const NameTag& tag : placeNameTags(drawn, area, std::move(taken))) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(theme().panel, tag.isOnLine ? 0.95 : 0.8));
        painter.drawRoundedRect(tag.box, 3, 3);
        painter.setPen(names[tag.curve].second);
        painter.drawText(tag.box.adjusted(0, -3, 0, 2), Qt::AlignCenter, names[tag.curve].first);
    }
}

void CurveLane::paintActivations(QPainter& painter, std::size_t run, std::vector<QRectF>& taken) const {
    constexpr double arm = 4;
    constexpr std::size_t mostMarks = 3000;
    const Trace& trace = _samples->runSet->runs[run].trace;
    const std::vector<std::string> people = trace.names().targets;
    const auto fired = between(trace.activations(), toMicros(view().from()), toMicros(view().to()));
    const bool chosen = _plan.runs.size() == 1 || run == _samples->runSet->chosen;
    for (std::size_t i = 0; i < fired.size(); i += fired.size() / mostMarks + 1) {
        const Activation& activation = fired[i];
        const std::string_view person = static_cast<std::size_t>(activation.target) < people.size()
                                            ? std::string_view(people[activation.target])
                                            : "";
        if (activation.dimension >= _colors.dimensions.size() || !_plan.has(activation.dimension) ||
            !_samples->shown[activation.dimension] || !_samples->showsPerson(person) || standsBack(person))
            continue;
        const QPointF at = pixelOf(activation.at, activation.strength);
        const QList<QLineF> cross{{at - QPointF(arm, 0), at + QPointF(arm, 0)},
                                  {at - QPointF(0, arm), at + QPointF(0, arm)}};
        if (fired.size() < mostMarks / 10) {
            taken.emplace_back(at - QPointF(arm, arm), at + QPointF(arm, arm));
            painter.setPen(QPen(theme().panel, 3.5, Qt::SolidLine, Qt::RoundCap));
            painter.drawLines(cross);
        }
        painter.setPen(
            QPen(_plan.isByRun ? hue(run) : mixed(_colors.dimensions[activation.dimension], theme().text, 0.45),
                 chosen ? 1.8 : 1, Qt::SolidLine, Qt::FlatCap));
        painter.drawLines(cross);
    }
}

void CurveLane::paintReadout(QPainter& painter) {
    if (!_samples)
        return;
    const RunSet& runSet = *_samples->runSet;
    const ThresholdMarks thresholds = thresholdMarks();
    thresholds.paint(painter, _colors);
    if (_probe && _plan.mainRun(runSet) == runSet.chosen && toSeconds(_probe->at) >= view().from())
        for (const LevelId i : _levels)
            if (_samples->names.nameOf(i) == _probe->dimension)
                paintProbe(painter, _probe->at, levelOn(_samples->curves[runSet.chosen][i], _probe->at));
    const std::optional<QPointF> pixel = pointer();
    if (!pixel || !view().hover() || thresholds.lineAt(*pixel))
        return;
    const ContractMarks marks = contractMarks();
    if (const ContractMarks::Pin* pin = marks.pinAt(*pixel))
        return paintTag(painter, pin->at, pin->verdict(view().words()));
    const std::optional<Spot> spot = spotAt(*pixel);
    if (!spot)
        return;
    QString text = toQt(_samples->names.nameOf(spot->subject)) + ' ' + levelText(spot->level);
    if (_plan.runs.size() > 1 && !runSet.runs[spot->run].name.empty())
        text += " (" + toQt(runSet.runs[spot->run].name) + ')';
    paintSpot(painter, pixelOf(spot->at, spot->level), _plan.isByRun ? hue(spot->run) : colorOf(spot->subject), text);
}

} // namespace durative
