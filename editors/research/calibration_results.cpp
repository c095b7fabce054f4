#include "editors/research/calibration_results.h"

#include "core/analysis/calibrate/calibration_texts.h"
#include "core/base/files.h"
#include "core/base/utf8.h"
#include "core/face/acting/acted_run.h"
#include "viewers/figures/calibration_figures.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"

#include <QtWidgets>

namespace durative {
namespace {

QString briefNumber(double value) {
    return figureNumber(QString::number(value, 'g', std::abs(value) < 1 ? 2 : 3).toDouble());
}

QStringList resultCells(const Calibration& found, const CalibratedPerson& person, const QString& name) {
    QStringList cells{name};
    for (std::size_t k = 0; k < found.free.size(); ++k) {
        const Calibrated& estimate = person.estimates[k];
        const auto shown = [&](double value) { return briefNumber(found.shown(k, value)); };
        cells << (!estimate.interval ? QObject::tr("not determined")
                                     : QObject::tr("%1 (%2 to %3)%4")
                                           .arg(shown(estimate.value), shown(estimate.interval->first),
                                                shown(estimate.interval->second), estimate.doubt.empty() ? "" : " *"));
    }
    const HeldOutErrors& errors = person.heldOut;
    for (const double error : {errors.character, errors.ar1, errors.mean})
        if (found.group.heldOut.ratings > 0)
            cells << (errors.ratings > 0 ? QString::number(error, 'f', 3) : QString());
    return cells;
}

QString summaryOf(const Calibration& found) {
    QString text = QObject::tr("Estimates with 95% intervals. Rests and gains are the character's levels, not ratings. "
                               "A star marks one that is in doubt; point at it to see why.");
    if (found.group.heldOut.ratings > 0)
        text += QObject::tr(" The errors are on held-out ratings: the character saw the events, AR(1) saw each rating "
                            "before, and the mean saw neither.");
    return text;
}

QString warningsOf(const Calibration& found) {
    QStringList lines;
    for (const std::string& warning : found.warnings)
        lines << (warning.find(": warning: ") == std::string::npos ? capitalised(toQt(warning)) : toQt(warning))
                     .section('\n', 0, 2);
    return lines.join('\n');
}

} // namespace

CalibrationResults::CalibrationResults(Bench& bench)
    : _bench(bench), _warnings(wrappedLabel({}, "objection")), _summary(wrappedLabel({}, "dim")),
      _table(plainTable(tr("Estimates"), 1)), _watch(textButton(tr("Watch on the face"))) {
    _summary->setAccessibleName(tr("About the estimates"));
    _table->setSelectionMode(QAbstractItemView::SingleSelection);
    _table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    _table->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    _watch->setToolTip(tr("Play the chosen row's events, in 30 seconds at the most"));
    QToolButton* character = textButton(tr("Save as a character…"));
    character->setToolTip(tr("Save the chosen row as a child of this character, with its events as a script"));
    QToolButton* table = textButton(tr("Save the table…"));
    table->setToolTip(tr("Save every person's estimates and errors as CSV"));
    auto* head = new QHBoxLayout;
    head->setContentsMargins(10, 0, 8, 0);
    head->addWidget(plainLabel(tr("PEOPLE"), "title"));
    head->addStretch();
    for (QToolButton* button : {_watch, character, table})
        head->addWidget(button);
    for (QLabel* note : {_warnings, _summary})
        note->setContentsMargins(10, 0, 8, 4);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(head);
    layout->addWidget(_warnings);
    layout->addWidget(_table, 1);
    layout->addWidget(_summary);

    bench.watch(_actor, tr("The person cannot be played"));
    bench.watch(_exporter, tr("Nothing was saved"));
    connect(_watch, &QToolButton::clicked, this, &CalibrationResults::watch);
    connect(character, &QToolButton::clicked, this, &CalibrationResults::saveCharacter);
    connect(table, &QToolButton::clicked, this, &CalibrationResults::saveTable);
    connect(_table, &QTreeWidget::currentItemChanged, this, [this] {
        _playing.stop();
        if (const std::optional<std::size_t> person = chosen())
            emit personChosen(toQt(_found->people[*person].name));
    });
    connect(&_playing, &QVariantAnimation::stateChanged, this, [this](QAbstractAnimation::State state) {
        _watch->setText(state == QAbstractAnimation::Running ? tr("Stop") : tr("Watch on the face"));
    });
    hide();
}

void CalibrationResults::present(std::shared_ptr<const Calibration> found, const XmlNode& document) {
    _playing.stop();
    _actor.cancel();
    _found = std::move(found);
    _document = document;
    setVisible(_found != nullptr);
    const QSignalBlocker blocker(_table);
    _table->clear();
    if (!_found)
        return;
    QStringList header{QString()};
    for (std::size_t k = 0; k < _found->free.size(); ++k)
        header << parameterTitle(*_found, k);
    if (_found->group.heldOut.ratings > 0)
        header << tr("error: character") << tr("AR(1)") << tr("mean");
    _table->setColumnCount(static_cast<int>(header.size()));
    _table->setHeaderLabels(header);
    for (std::size_t row = 0; row <= _found->people.size(); ++row) {
        const CalibratedPerson& person = row == 0 ? _found->group : _found->people[row - 1];
        auto* item =
            new QTreeWidgetItem(_table, resultCells(*_found, person, row == 0 ? tr("group") : toQt(person.name)));
        for (int column = 0; column < header.size() && row == 0; ++column)
            item->setFont(column, sizedFont(12, QFont::DemiBold));
        for (std::size_t k = 0; k < person.estimates.size(); ++k)
            if (!person.estimates[k].doubt.empty())
                item->setToolTip(static_cast<int>(k) + 1, plainToolTip(capitalised(toQt(person.estimates[k].doubt))));
    }
    _table->topLevelItem(0)->setHidden(_found->people.size() == 1);
    _warnings->setText(warningsOf(*_found));
    _warnings->setHidden(_found->warnings.empty());
    _summary->setText(summaryOf(*_found));
    _summary->setToolTip(plainToolTip(toQt(calibrationSummary(*_found)).trimmed()));
}

void CalibrationResults::select(std::size_t person) {
    const QSignalBlocker blocker(_table);
    _table->setCurrentItem(_table->topLevelItem(static_cast<int>(person) + 1));
}

void CalibrationResults::hideEvent(QHideEvent*) {
    _playing.stop();
    _bench.face.setPreview({});
}

std::optional<std::size_t> CalibrationResults::chosen() const {
    const int row = _table->currentIndex().row();
    return row > 0 ? std::optional<std::size_t>(row - 1) : std::nullopt;
}

void CalibrationResults::watch() {
    if (_playing.state() == QAbstractAnimation::Running)
        return _playing.stop();
    const QString name = chosen() ? toQt(_found->people[*chosen()].name) : tr("The group");
    _actor.start(
        [found = _found, person = chosen()](const Progress& progress) {
            return std::make_shared<const ActedRun>(act(found->runOf(person), progress));
        },
        [this, name, unit = _found->study->unit](const std::shared_ptr<const ActedRun>& run) {
            constexpr double longestSeconds = 30;
            _playing.disconnect(_watch);
            connect(&_playing, &QVariantAnimation::valueChanged, _watch, [=, this](const QVariant& time) {
                const double seconds = time.toDouble();
                _bench.face.setPreview(FacePreview{
                    .pose = run->poseAt(toMicros(seconds), {.idleMotion = false}),
                    .caption =
                        tr("%1 at %2 %3").arg(name).arg(seconds / unit.seconds, 0, 'f', 0).arg(toQt(unit.name))});
                if (const Figure& figure = _bench.view.figure(); chosen() && !figure.panels.empty()) {
                    const std::vector<FigurePoint>& curve = *figure.panels.front().curves.front().points;
                    if (const auto next = std::ranges::lower_bound(curve, seconds, {}, &FigurePoint::x);
                        next != curve.end())
                        _bench.view.setMarkers({*next});
                }
            });
            _playing.setStartValue(0.0);
            _playing.setEndValue(toSeconds(run->duration));
            _playing.setDuration(qRound(1000 * std::min(toSeconds(run->duration), longestSeconds)));
            _playing.start();
        });
}

void CalibrationResults::saveCharacter() {
    const Document& document = _bench.document;
    const std::shared_ptr<const Calibration> found = _found;
    const std::optional<std::size_t> person = chosen();
    const XmlNode tree = _document;
    const QString stem = toQt(person ? fileStemFor(found->people[*person].name, 40) : "group");
    const QString path = _exporter.isFree() ? askSavePath(window(), tr("Save as a character"),
                                                          document.suggestedPath('-' + stem + ".der.xml"))
                                            : QString();
    if (path.isEmpty())
        return;
    // A child needs its base in a file, as it was calibrated.
    const bool hasBase = !document.path().isEmpty() && !isBuiltIn(document.path()) && !document.isModified();
    const std::string base = hasBase ? QFileInfo(path).dir().relativeFilePath(document.path()).toStdString() : "";
    _exporter.write(
        path, [=](const Progress&) { writeFile(nativePath(path), calibratedCharacter(*found, person, tree, base)); });
}

void CalibrationResults::saveTable() {
    const std::shared_ptr<const Calibration> found = _found;
    const QString path = _exporter.isFree() ? askSavePath(window(), tr("Save the estimates"),
                                                          _bench.document.suggestedPath("-people.csv"))
                                            : QString();
    if (!path.isEmpty())
        _exporter.write(path, [=](const Progress&) { writeFile(nativePath(path), estimatesCsv(*found)); });
}

} // namespace durative
