#include "editors/research/fit_study.h"
#include "core/base/files.h"
#include "editors/document/unsaved_work.h"
#include "editors/research/fit_results.h"
#include "viewers/figures/run_figures.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"
#include <QtWidgets>
#include <numeric>

namespace durative {

namespace {

constexpr const char* pooledEntry = "one only, or all pooled";

/// A dimension of the run, on the recording's scale.
FigureCurve besideCurve(const Outcome& outcome, std::size_t number, const std::optional<RatingScale>& scale,
                        const Progress& progress) {
    const Dimension& dimension = outcome.character->dimensions.at(number);
    const RatingScale ends = scale.value_or(RatingScale{dimension.min, dimension.max});
    const auto recorded = [&](double level) {
        return ends.zero(dimension.min, dimension.max) + level * ends.unit(dimension.min, dimension.max);
    };
    Curve curve = curvesOf(outcome.trace(), outcome.duration, std::array{number}, progress).front();
    for (CurvePoint& point : curve)
        point.level = recorded(point.level);
    return {.name = scale ? QObject::tr("%1, on this scale").arg(toQt(dimension.name)) : toQt(dimension.name),
            .points = pointsOf(curve),
            .style = FigureCurve::Style::Dashed,
            .rest = recorded(dimension.rest)};
}

} // namespace

FitStudy::FitStudy(Bench& shared)
    : Study(shared), _name(plainLabel({}, "heading")), _scaleFrom(new QLineEdit), _scaleTo(new QLineEdit),
      _fit(new QPushButton(tr("Fit between the cursors"))), _play(textButton(tr("Play on the face"))),
      _results(new FitResults(shared, [this] { return scale(); })) {
    QToolButton* open = textButton(tr("Open a recording…"));
    _name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins({});
    row->addWidget(open);
    row->addWidget(_play);
    row->addStretch();
    addRow(buttons);
    addRow(_name);
    _series = addChoice("y", tr("Series"));
    _time = addChoice("x", tr("Time"));
    _unit = addChoice("time-unit", tr("Time unit"), {tr("found by itself"), "ms", "s", "min", "h", "d"});
    _rate = addField("rate", tr("Rate"), tr("frames or rows a second"));
    _group = addChoice("group", tr("Participant"));
    _missing = addField("missing", tr("No answer"), tr("codes such as -99, 9999"));
    _series->setPlaceholderText(tr("choose one"));
    _scale = addRange("scale", tr("Scale"), _scaleFrom, _scaleTo);
    _scale->setToolTip(tr("The ratings that stand for a dimension's least and greatest level. Leave both empty where "
                          "the values are levels already."));
    _scaleFrom->setPlaceholderText(tr("as it is"));
    _scaleTo->setPlaceholderText(tr("as it is"));
    _over = addChoice("over", tr("Beside"));
    _model = addChoice("model", tr("Model"), QStringList(tr("best decay by BIC")) + namesIn(fitModelNames()));
    _residuals = addTick("residuals", tr("Plot the residuals"));
    _residuals->setChecked(true);
    _fit->setAccessibleName(_fit->text());
    _fit->setDefault(true);
    addRow(_fit);
    addBelow(_results, 1);

    bench.watch(_reader, tr("The recording was not opened"));
    bench.watch(_fitter, tr("Nothing was fitted"));
    connect(open, &QToolButton::clicked, this, &FitStudy::chooseAndOpen);
    connect(_results, &FitResults::saveWanted, this, &FitStudy::saveResults);
    connect(_results, &FitResults::applied, this, [this] { setUnsaved({}); });
    connect(_play, &QToolButton::clicked, this, &FitStudy::playOnFace);
    connect(_fit, &QPushButton::clicked, this, &FitStudy::complete);
    for (QComboBox* box : {_series, _time, _unit, _group})
        connect(box, &QComboBox::activated, this, &FitStudy::readAgain);
    for (QLineEdit* field : {_rate, _missing})
        connect(field, &QLineEdit::editingFinished, this, [this, field] {
            // Leaving a field unchanged must not drop the fits.
            if (field->property("read").toString() != field->text())
                readAgain();
        });
    connect(&bench.playback.playhead(), &Playhead::moved, &_playing, &QVariantAnimation::stop);
    connect(&_playing, &QVariantAnimation::stateChanged, this, [this](QAbstractAnimation::State state) {
        _play->setText(state == QAbstractAnimation::Running ? tr("Stop") : tr("Play on the face"));
    });
    connect(&bench.view, &FigureView::cursorsMoved, this, [this] {
        if (isVisible() && !bench.view.figure().isEmpty())
            _span = bench.view.cursors();
    });
    connect(&bench.view, &FigureView::presented, this, [this] {
        if (isVisible() && _span)
            bench.view.setCursors(_span->first, _span->second);
    });
    addSetting("recording", [this](const QString& path) { this->open(path); });
}

void FitStudy::open(const QString& path) {
    if (unsavedSettings().isEmpty() || UnsavedWork::of(*this).mayDrop({WorkKind::Fit}))
        read({.path = path}, {});
}

void FitStudy::chooseAndOpen() {
    const QString path = QFileDialog::getOpenFileName(window(), tr("Open a recording"), QFileInfo(_opened.path).path(),
                                                      tr("Tables (*.csv *.tsv *.txt *.dat);;All files (*)"));
    if (!path.isEmpty())
        open(path);
}

void FitStudy::complete() {
    if (!_opened.recording)
        return;
    const std::optional<FitModel> model =
        _model->currentIndex() == 0 ? std::nullopt : std::optional(static_cast<FitModel>(_model->currentIndex() - 1));
    const auto [from, to] = bench.view.cursors();
    Settings made = settings();
    made.prepend({"recording", QFileInfo(_opened.path).absoluteFilePath()});
    made.append({"span", QString("%1:%2").arg(from, 0, 'g', 17).arg(to, 0, 'g', 17)});
    _fitter.cancel();
    _fitter.start(
        [recording = _opened.recording, span = bench.view.cursors(), model](const Progress& progress) {
            return fitGroups(*recording, recording->series[0], span, model, progress);
        },
        [this, made](std::vector<GroupFits> fits) {
            _fits = std::make_shared<const std::vector<GroupFits>>(std::move(fits));
            _results->present(_fits);
            setUnsaved(made);
            refreshIfShown();
        });
}

bool FitStudy::saveResults() {
    const std::shared_ptr<const std::vector<GroupFits>> fits = _fits;
    const QString path =
        fits ? askSavePath(window(), tr("Save the fits"), bench.document.suggestedPath("-fits.csv")) : QString();
    if (path.isEmpty())
        return false;
    try {
        writeFile(nativePath(path), fitsTable(*fits, ','));
    } catch (const FileError& error) {
        emit bench.failed(tr("Nothing was exported"), QString::fromUtf8(error.what()));
        return false;
    }
    setUnsaved({});
    emit bench.document.notice(tr("Exported %1").arg(path));
    return true;
}

void FitStudy::refresh() {
    const std::shared_ptr<const Recording> recording = _opened.recording;
    const std::shared_ptr<const Outcome> outcome = bench.playback.outcome();
    offer(_over,
          QStringList(tr("nothing")) + (outcome ? namesIn(namesOf(outcome->character->dimensions)) : QStringList()));
    for (QWidget* part : std::initializer_list<QWidget*>{_name, _series, _time, _missing})
        showRow(part, _opened.table != nullptr);
    for (QWidget* part : std::initializer_list<QWidget*>{_scale, _over, _model, _residuals, _fit})
        showRow(part, recording != nullptr);
    const bool asks = _opened.table && !recording;
    showRow(_unit, asks || (recording && recording->unit.form == TimeUnit::Form::Numbers));
    showRow(_rate, asks || (recording && !recording->unit.seconds) || !_rate->text().isEmpty());
    showRow(_group, asks || (recording && !recording->stacked));
    _play->setVisible(recording && !RecordedFace(*recording).empty());
    if (asks)
        return bench.note(_opened.report);
    if (!recording)
        return bench.note(
            tr("Open or drop a recording: a CSV of times and levels, or a file from OpenFace or Live Link Face."));
    bench.draw([recording, outcome, fits = _fits, ends = scale(), over = _over->currentIndex() - 1,
                residuals = _residuals->isChecked()](const Progress& progress) {
        Figure figure =
            recordingFigure(*recording, recording->series[0], ends ? std::clamp(0.0, ends->from, ends->to) : 0,
                            fits ? std::span<const GroupFits>(*fits) : std::span<const GroupFits>());
        if (recording->unit.seconds != 1.0)
            figure.xLabel = tr("time (s)");
        if (ends)
            figure.middleLevel = std::midpoint(ends->from, ends->to);
        if (!residuals)
            figure.panels.resize(1);
        if (over >= 0)
            figure.panels.front().curves.push_back(besideCurve(*outcome, over, ends, progress));
        return figure;
    });
}

void FitStudy::hideEvent(QHideEvent*) {
    _playing.stop();
    bench.face.setPreview({});
}

void FitStudy::read(const Opened& source, RecordingOptions options) {
    options.wholeFace = true;
    options.controls = {"Time", "Series", "Participant", pooledEntry, "Time unit", "Rate", "No answer"};
    _reader.cancel();
    _reader.start(
        [source, options](const Progress& progress) {
            Opened opened{source.path, source.table};
            Diagnostics diagnostics;
            if (!opened.table)
                if (std::optional<Table> table =
                        readTable(readFile(nativePath(source.path)), diagnostics, partOf(progress, 0, 0.6)))
                    opened.table = std::make_shared<const Table>(std::move(*table));
            if (opened.table)
                if (std::optional<Recording> recording =
                        readRecording(*opened.table, options, diagnostics, partOf(progress, 0.6, 1)))
                    opened.recording = std::make_shared<const Recording>(std::move(*recording));
            opened.report = toQt(diagnostics.report(QFileInfo(source.path).fileName().toStdString()));
            if (!opened.table)
                throw std::runtime_error(opened.report.toStdString());
            return opened;
        },
        [this](Opened opened) { adopt(std::move(opened)); });
}

void FitStudy::readAgain() {
    if (!_opened.table)
        return;
    const auto choiceIn = [](const QComboBox* box, int first) {
        return box->currentIndex() >= first ? std::optional(box->currentText().toStdString()) : std::nullopt;
    };
    for (QLineEdit* field : {_rate, _missing})
        field->setProperty("read", field->text());
    try {
        RecordingOptions options{.time = choiceIn(_time, 1),
                                 .group = _group->currentIndex() == 1 ? noColumn : choiceIn(_group, 2),
                                 .series = choiceIn(_series, 0),
                                 .timeUnit = secondsIn(_unit->currentText().toStdString()),
                                 .rateHz = numberIn(_rate, 1 / limits::magnitude, limits::sampleRateHz)};
        if (!_missing->text().trimmed().isEmpty())
            options.missing = missingCodesIn(_missing->text().toStdString(), "No answer");
        read(_opened, std::move(options));
    } catch (const std::runtime_error& error) {
        _reader.cancel();
        adopt({_opened.path, _opened.table, nullptr, QString::fromUtf8(error.what())});
    }
}

void FitStudy::adopt(Opened opened) {
    _playing.stop();
    const bool isNew = opened.table != _opened.table;
    const std::shared_ptr<const Recording> before = std::exchange(_opened, std::move(opened)).recording;
    const Recording* recording = _opened.recording.get();
    if (isNew)
        offerColumns();
    if (isNew || !before || !recording || before->times != recording->times)
        _span.reset();
    if (recording) {
        _series->setCurrentText(toQt(recording->stacked ? everyColumn : recording->series[0].name));
        if (!recording->groupName.empty())
            _group->setCurrentText(toQt(recording->groupName));
    }
    showGuessedScale();
    forgetFits();
    refreshIfShown();
    if (recording && !_opened.report.isEmpty())
        emit bench.warned(tr("The recording was opened, with warnings"), _opened.report);
}

void FitStudy::offerColumns() {
    const QStringList columns = namesIn({_opened.table->columns().begin(), _opened.table->columns().end()});
    QStringList series;
    for (const std::size_t column : numberColumns(*_opened.table))
        series << columns[static_cast<int>(column)];
    offer(_series, series + QStringList(everyColumn));
    offer(_time, QStringList(tr("found by itself")) + columns);
    offer(_group, QStringList{tr("found by itself"), pooledEntry} + columns);
    _series->setCurrentIndex(-1);
    for (QComboBox* box : {_time, _unit, _group})
        box->setCurrentIndex(0);
    for (QLineEdit* field : {_rate, _missing}) {
        field->clear();
        field->setProperty("read", QString());
    }
    _guessed.reset();
    _name->setText(QFileInfo(_opened.path).fileName());
    _name->setToolTip(plainToolTip(_opened.path));
}

void FitStudy::showGuessedScale() {
    if (!_opened.recording)
        return;
    const std::optional<RatingScale> guess = guessScale(_opened.recording->series[0]);
    if (const auto ends = guess ? std::pair(guess->from, guess->to) : std::pair(0.0, 0.0);
        std::exchange(_guessed, ends) == ends)
        return; // what was typed for the last series stays
    _scaleFrom->setText(guess ? QString::number(guess->from) : QString());
    _scaleTo->setText(guess ? QString::number(guess->to) : QString());
}

std::optional<RatingScale> FitStudy::scale() const {
    const std::optional<double> from = numberIn(_scaleFrom, -limits::magnitude, limits::magnitude);
    const std::optional<double> to = numberIn(_scaleTo, -limits::magnitude, limits::magnitude);
    if (!from && !to)
        return std::nullopt;
    if (!to || *to <= from.value_or(0))
        throw std::runtime_error(tr("The scale must end above where it starts, as in 1 to 9.").toStdString());
    return RatingScale{from.value_or(0), *to};
}

void FitStudy::forgetFits() {
    _fitter.cancel();
    _fits.reset();
    _results->present({});
    setUnsaved({});
}

void FitStudy::playOnFace() {
    if (_playing.state() == QAbstractAnimation::Running || !_opened.recording)
        return _playing.stop();
    constexpr double longestSeconds = 1e6;
    const auto [from, to] = bench.view.cursors();
    _playing.disconnect(_play);
    connect(&_playing, &QVariantAnimation::valueChanged, _play,
            [this, recording = _opened.recording, face = RecordedFace(*_opened.recording)](const QVariant& time) {
                bench.face.setPreview(
                    FacePreview{.pose = face.poseAt(time.toDouble()),
                                .caption = tr("The recording at %1 s").arg(time.toDouble(), 0, 'f', 1)});
            });
    _playing.setStartValue(from);
    _playing.setEndValue(to);
    _playing.setDuration(qRound(1000 * std::min(to - from, longestSeconds)));
    _playing.start();
}

} // namespace durative
