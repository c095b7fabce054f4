#include "editors/research/measure_table.h"
#include "core/analysis/sweep/measures.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"
#include <QtWidgets>

namespace durative {

namespace {

QString halfLifeText(const Measures& measures, const MeasuredSpan& span, std::span<const FigurePoint> samples) {
    if (!measures.halfLife)
        return QObject::tr("not reached");
    // Of a fall between two samples, only a bound is known.
    const double peakAt = toSeconds(span.from) + measures.timeToPeak;
    const auto next = std::ranges::upper_bound(samples, peakAt + toSeconds(1), {}, &FigurePoint::x);
    if (next != samples.end() && next->y != measures.peak && *measures.halfLife < next->x - peakAt - toSeconds(1))
        return QObject::tr("under %1 s").arg(figureNumber(next->x - peakAt));
    return figureNumber(*measures.halfLife) + " s";
}

QList<QStringList> measureRows(const std::vector<FigurePanel>& panels, MeasuredSpan span, const Progress& progress) {
    QList<QStringList> rows{{QObject::tr("curve"), QObject::tr("peak"), QObject::tr("time to peak"),
                             QObject::tr("measured half-life"), QObject::tr("area"), QObject::tr("time above")}};
    const auto seconds = [](double time) { return figureNumber(time) + " s"; };
    QStringList names;
    for (const FigurePanel& panel : panels)
        for (const FigureCurve& curve : panel.curves)
            if (curve.rest && !panel.title.isEmpty())
                names << curve.name;
    const bool repeats = names.removeDuplicates() > 0;
    for (const FigurePanel& panel : panels) {
        for (const FigureCurve& curve : panel.curves) {
            progress(0);
            if (!curve.rest || curve.points->empty())
                continue;
            const FigurePoints points = curve.areSamples ? sharedPoints(meanAtEachX(*curve.points)) : curve.points;
            const QString name =
                points->size() < curve.points->size() ? QObject::tr("mean of %1").arg(curve.name) : curve.name;
            const auto [lowest, highest] = std::ranges::minmax(*points, {}, &FigurePoint::y);
            span.direction = highest.y - *curve.rest >= *curve.rest - lowest.y ? Direction::Up : Direction::Down;
            const QString title = repeats ? panel.title + ": " + name : name;
            if (const std::optional<Measures> measures = measureCurve(curveOf(points), *curve.rest, span))
                rows.append(
                    {title, figureNumber(measures->peak), seconds(measures->timeToPeak),
                     halfLifeText(*measures, span, std::span(*points).first(curve.areSamples ? points->size() : 0)),
                     figureNumber(measures->area), seconds(measures->timeAbove)});
            else
                rows.append({title, QObject::tr("outside the span"), {}, {}, {}, {}});
        }
    }
    return rows;
}

} // namespace

MeasureTable::MeasureTable(Bench& bench)
    : _document(bench.document), _view(bench.view), _from(new QLineEdit), _to(new QLineEdit), _level(new QLineEdit),
      _table(plainTable(tr("Measures"), 6)) {
    QToolButton* copy = textButton(tr("Copy"));
    _table->header()->setSectionResizeMode(QHeaderView::Stretch);
    _table->headerItem()->setToolTip(
        3, tr("From the peak until the plotted points are first half way back to rest. A fit's "
              "half-life is that of its whole curve, towards a rest of its own."));
    copy->setToolTip(tr("Copy the measures, to paste into a spreadsheet"));
    auto* head = new QHBoxLayout;
    head->setContentsMargins(10, 0, 8, 0);
    head->addWidget(plainLabel(tr("MEASURES"), "title"));
    for (const auto& [label, field] : {std::pair{tr("from"), _from}, {tr("to"), _to}, {tr("time above"), _level}}) {
        field->setAccessibleName(tr("Measure %1").arg(label));
        field->setProperty("role", "small");
        field->setFixedWidth(64);
        head->addSpacing(4);
        head->addWidget(plainLabel(label, "dim"));
        head->addWidget(field);
        connect(field, &QLineEdit::editingFinished, this, &MeasureTable::takeSpan);
    }
    head->addStretch();
    head->addWidget(copy);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(head);
    layout->addWidget(_table, 1);
    connect(&_view, &FigureView::presented, this, &MeasureTable::refresh);
    connect(&_view, &FigureView::cursorsMoved, this, &MeasureTable::refresh);
    connect(copy, &QToolButton::clicked, this, [this] { QApplication::clipboard()->setText(tableText(*_table)); });
}

void MeasureTable::refresh() {
    constexpr double latest = 1e12;
    setVisible(_view.figure().overTime);
    if (!_view.figure().overTime)
        return;
    const auto [from, to] = _view.cursors();
    _from->setText(QString::number(from, 'g', 12));
    _to->setText(QString::number(to, 'g', 12));
    if (std::exchange(_middleLevel, _view.figure().middleLevel) != _view.figure().middleLevel)
        _level->clear();
    const MeasuredSpan span{toMicros(std::clamp(from, -latest, latest)), toMicros(std::clamp(to, -latest, latest)),
                            numberIn(_level, _middleLevel)};
    _level->setText(QString::number(span.level));
    _job.start([panels = _view.figure().panels,
                span](const Progress& progress) { return measureRows(panels, span, progress); },
               [this](const QList<QStringList>& rows) { fillTable(*_table, rows); });
}

double MeasureTable::numberIn(const QLineEdit* field, double fallback) const {
    const double typed = typedNumber(field->text(), _document.character()->day).value_or(fallback);
    return typed < endless ? typed : fallback;
}

void MeasureTable::takeSpan() {
    _view.setCursors(numberIn(_from, _view.cursors().first), numberIn(_to, _view.cursors().second));
}

} // namespace durative
