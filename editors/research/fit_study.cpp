#include "editors/research/fit_study.h"
#include "core/io/files.h"
#include "editors/research/fit_results.h"
#include "viewers/figures/run_figures.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"
#include <QtWidgets>
#include <numeric>

namespace durative {

namespace {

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
    _group = addChoice("group", tr("Participant"));
    _scale = addRange("scale", tr("Scale"), _scaleFrom, _scaleTo);
    _scale->setToolTip(tr("The ratings that stand for a dimension's least and greatest level. Leave both empty where "
                          "the values are levels already."));
    _scaleFrom->setPlaceholderText(tr("as it is"));
    _scaleTo->setPlaceholderText(tr("as it is"));
    _over = addChoice("over", tr("Beside"));
    _model = addChoice("model", tr("Model"), QStringList(tr("best decay by AIC")) + namesIn(fitModelNames()));
    _residuals = addTick("residuals", tr("Plot the residuals"));
    _residuals->setChecked(true);
    _fit->setAccessibleName(_fit->text());
    _fit->setDefault(true);
    addRow(_fit);
    addBelow(_results, 1);

    bench.watch(_reader, tr("The recording was not opened"));
    bench.watch(_fitter, tr("Nothing was fitted"));
    connect(open, &QToolButton::clicked, this, &FitStudy::chooseAndOpen);
    connect(_play, &QToolButton::clicked, this, &FitStudy::playOnFace);
    connect(_fit, &QPushButton::clicked, this, &FitStudy::complete);
    connect(_series, &QComboBox::activated, this, [this] {
        forgetFits();
        showGuessedScale();
    });
    for (QComboBox* box : {_time, _group})
        connect(box, &QComboBox::activated, this, &FitStudy::readAgain);
    connect(&bench.performance.playhead(), &Playhead::moved, &_playing, &QVariantAnimation::stop);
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
    _fitter.cancel();
    _fitter.start(
        [chosen = chosenSeries(), span = bench.view.cursors(), model](const Progress& progress) {
            return fitGroups(*chosen.first, *chosen.second, span, model, progress);
        },
        [this](std::vector<GroupFits> fits) {
            _fits = std::make_shared<const std::vector<GroupFits>>(std::move(fits));
            _results->present(_fits);
            refreshIfShown();
        });
}

void FitStudy::refresh() {
    const std::shared_ptr<const Recording> recording = _opened.recording;
    const std::shared_ptr<const Outcome> outcome = bench.performance.outcome();
    offer(_over,
          QStringList(tr("nothing")) + (outcome ? namesIn(namesOf(outcome->character->dimensions)) : QStringList()));
    for (QWidget* part :
         std::initializer_list<QWidget*>{_name, _series, _time, _scale, _over, _model, _residuals, _fit})
        showRow(part, recording != nullptr);
    showRow(_group, recording && chosenSeries().first == recording);
    _play->setVisible(recording && !RecordedFace(*recording).empty());
    if (!recording)
        return bench.note(
            tr("Open or drop a recording: a CSV of times and levels, or a file from OpenFace or Live Link Face."));
    bench.draw([chosen = chosenSeries(), outcome, fits = _fits, ends = scale(), over = _over->currentIndex() - 1,
                residuals = _residuals->isChecked()](const Progress& progress) {
        Figure figure = recordingFigure(*chosen.first, *chosen.second, ends ? std::clamp(0.0, ends->from, ends->to) : 0,
                                        fits ? std::span<const GroupFits>(*fits) : std::span<const GroupFits>());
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

void FitStudy::read(const Opened& source, const RecordingOptions& options) {
    _reader.cancel();
    _reader.start(
        [source, options](const Progress& progress) {
            Opened opened{source.path, source.table};
            Diagnostics diagnostics;
            if (!opened.table)
                if (std::optional<Table> table =
                        readTable(readFile(nativePath(source.path)), diagnostics, partOf(progress, 0, 0.6)))
                    opened.table = std::make_shared<const Table>(std::move(*table));
            RecordingOptions chosen = options;
            if (opened.table && !source.table)
                chosen.group = participantColumn(*opened.table);
            opened.group = chosen.group;
            std::optional<Recording> recording =
                opened.table ? readRecording(*opened.table, chosen, diagnostics, partOf(progress, 0.6, 1))
                             : std::nullopt;
            opened.warnings = toQt(diagnostics.report(QFileInfo(source.path).fileName().toStdString()));
            if (!recording)
                throw std::runtime_error(opened.warnings.toStdString());
            if (std::optional<Recording> stacked = columnsAsParticipants(*recording))
                opened.stacked = std::make_shared<const Recording>(std::move(*stacked));
            opened.recording = std::make_shared<const Recording>(std::move(*recording));
            return opened;
        },
        [this](Opened opened) { adopt(std::move(opened)); });
}

void FitStudy::readAgain() {
    const auto columnIn = [](const QComboBox* box) {
        return box->currentIndex() > 0 ? std::optional(box->currentText().toStdString()) : std::nullopt;
    };
    read(_opened, {.time = columnIn(_time), .group = columnIn(_group)});
}

void FitStudy::adopt(Opened opened) {
    _playing.stop();
    const bool isNew = opened.table != _opened.table;
    _opened = std::move(opened);
    _span.reset();
    const Recording& recording = *_opened.recording;
    const QStringList columns = namesIn({_opened.table->columns().begin(), _opened.table->columns().end()});
    const QString everyColumn = tr("every column");
    const QString usual =
        _opened.stacked && hasColumnForEach(recording) ? everyColumn : toQt(recording.series[recording.usual].name);
    offer(_series, namesIn(namesOf(recording.series)) + (_opened.stacked ? QStringList(everyColumn) : QStringList()),
          usual);
    offer(_time, QStringList(tr("found by itself")) + columns);
    offer(_group, QStringList(tr("one only, or all pooled")) + columns);
    if (isNew) {
        _time->setCurrentIndex(0);
        _group->setCurrentIndex(_opened.group ? static_cast<int>(columns.indexOf(toQt(*_opened.group))) + 1 : 0);
        _guessed.reset();
    }
    showGuessedScale();
    _name->setText(QFileInfo(_opened.path).fileName());
    _name->setToolTip(plainToolTip(_opened.path));
    forgetFits();
    refreshIfShown();
    if (!_opened.warnings.isEmpty())
        emit bench.warned(tr("The recording was opened, with warnings"), _opened.warnings);
}

std::pair<std::shared_ptr<const Recording>, const Series*> FitStudy::chosenSeries() const {
    if (_series->currentIndex() == std::ssize(_opened.recording->series))
        return {_opened.stacked, _opened.stacked->series.data()};
    return {_opened.recording, &_opened.recording->series.at(_series->currentIndex())};
}

void FitStudy::showGuessedScale() {
    if (!_opened.recording)
        return;
    const bool sharesOne = _opened.stacked && hasColumnForEach(*_opened.recording);
    const std::optional<RatingScale> guess =
        guessScale(sharesOne ? _opened.stacked->series[0] : *chosenSeries().second);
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
}

void FitStudy::playOnFace() {
    if (_playing.state() == QAbstractAnimation::Running)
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
