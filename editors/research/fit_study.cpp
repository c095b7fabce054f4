#include "editors/research/fit_study.h"
#include "core/base/files.h"
#include "core/formats/tables/recorded_face.h"
#include "editors/document/unsaved_work.h"
#include "editors/research/fit_results.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"
#include <QtWidgets>

namespace durative {

FitStudy::FitStudy(Bench& shared)
    : Study(shared), _name(plainLabel({}, "heading")), _fit(new QPushButton(tr("Fit between the cursors"))),
      _play(textButton(tr("Play on the face"))), _results(new FitResults(shared, [this] {
          StudyForm form = freshForm();
          const FitChoices chosen = choices(form);
          form.checkTyped();
          return chosen.scale;
      })) {
    QToolButton* open = textButton(tr("Open data…"));
    _name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addButtons({open, _play});
    addRow(_name);
    StudyForm form;
    fitChoices(form, {}, {});
    addControls(form.rows());
    control("scale")->setToolTip(
        tr("The ratings that stand for a dimension's least and greatest level. Leave both empty where "
           "the values are levels already."));
    _fit->setAccessibleName(_fit->text());
    _fit->setDefault(true);
    addRow(_fit);
    addBelow(_results, 1);

    bench.watch(_reader, tr("The data was not opened"));
    bench.watch(_fitter, tr("Nothing was fitted"));
    connect(open, &QToolButton::clicked, this, &FitStudy::chooseAndOpen);
    connect(_results, &FitResults::saveWanted, this, &FitStudy::saveResults);
    connect(_results, &FitResults::applied, this, [this] {
        countApplied(1);
        followLatestStep(bench.document.history(), *_appliedSteps,
                         [this](bool stands) { countApplied(stands ? 1 : -1); });
    });
    connect(_play, &QToolButton::clicked, this, &FitStudy::playOnFace);
    connect(_fit, &QPushButton::clicked, this, &FitStudy::complete);
    for (const LatestJob* job : {&_reader, &_fitter}) {
        connect(job, &LatestJob::failed, this, &FitStudy::endRedoing);
        connect(job, &LatestJob::abandoned, this, &FitStudy::endRedoing);
    }
    connect(&bench.playback.playhead(), &Playhead::moved, &_playing, &QVariantAnimation::stop);
    connect(&_playing, &QVariantAnimation::stateChanged, this, [this](QAbstractAnimation::State state) {
        _play->setText(state == QAbstractAnimation::Running ? tr("Stop") : tr("Play on the face"));
    });
}

void FitStudy::open(const QString& path) {
    if (mayDropFit())
        set({{"recording", path}});
}

void FitStudy::chooseAndOpen() {
    if (const QString path = askForTable(tr("Open data"), QFileInfo(_opened.path).path()); !path.isEmpty())
        open(path);
}

void FitStudy::complete() {
    takeTyped();
    if (_opened.dataSet && !_reader.isRunning() && (recipe() == _unsaved || mayDropFit()))
        fit();
}

StudySettings FitStudy::recipe() const {
    StudyForm form = freshForm();
    std::ignore = choices(form);
    StudySettings made = form.values();
    made["recording"] = QFileInfo(_opened.path).absoluteFilePath();
    return made;
}

bool FitStudy::mayDropFit() {
    return unsavedSettings().isEmpty() || UnsavedWork::of(*this).mayDrop({WorkKind::Fit});
}

bool FitStudy::rereads(const StudySettings& changes) const {
    return _opened.table && std::ranges::any_of(readingKeys, [&](auto key) { return changes.contains(key); });
}

bool FitStudy::allows(const StudySettings& changes) {
    return !rereads(changes) || mayDropFit();
}

void FitStudy::countApplied(int more) {
    _applied += more;
    emit unsavedChanged();
}

void FitStudy::fit() {
    StudyForm form = freshForm();
    const FitChoices chosen = choices(form);
    _fitter.cancel();
    _fitter.start([chosen](const Progress& progress) { return fitsFor(chosen, progress); },
                  [this, made = recipe(),
                   unit = unitOfSeconds(chosen.dataSet->unit.seconds.value_or(1))](std::vector<GroupFits> fits) {
                      _fits = std::make_shared<const std::vector<GroupFits>>(std::move(fits));
                      _results->present(_fits, unit);
                      setUnsaved(made);
                      endRedoing();
                      refreshIfShown();
                  });
}

void FitStudy::redo(const StudySettings& settings) {
    set(settings);
    _redone = settings;
    emit unsavedChanged();
}

bool FitStudy::saveResults() {
    const std::shared_ptr<const std::vector<GroupFits>> fits = _fits;
    const QString path =
        fits ? askSavePath(window(), tr("Save the fits"), bench.document.suggestedPath("-fits.csv")) : QString();
    if (path.isEmpty() ||
        !bench.attempt(tr("Nothing was exported"), [&] { writeFile(nativePath(path), fitsTable(*fits, ',')); }))
        return false;
    setUnsaved({});
    emit bench.document.notice(tr("Exported %1").arg(path));
    return true;
}

void FitStudy::follow(const StudySettings& changes) {
    const bool opens = changes.contains("recording");
    if (!opens && !rereads(changes))
        return;
    endRedoing();
    _reader.cancel();
    _reader.start([data = opens ? OpenedData{changes["recording"]} : _opened, wanted = opens ? changes : _settings](
                      const Progress& progress) { return readData(data, wanted, progress); },
                  [this, changes](OpenedData opened) { adopt(std::move(opened), changes); });
}

void FitStudy::refresh(StudyForm& form) {
    const FitChoices chosen = choices(form);
    showRow(_name, _opened.table != nullptr);
    showRow(_fit, chosen.dataSet != nullptr);
    _play->setVisible(chosen.dataSet && !RecordedFace(*chosen.dataSet).empty());
    if (!_opened.table)
        return bench.note(
            tr("Open or drop your data: a CSV of times and levels, or a file from OpenFace or Live Link Face."));
    if (!chosen.dataSet)
        return bench.note(_opened.report);
    bench.draw([chosen, fits = _fits](const Progress& progress) {
        return dataFigure(chosen, fits ? std::span<const GroupFits>(*fits) : std::span<const GroupFits>(), progress);
    });
}

void FitStudy::hideEvent(QHideEvent*) {
    _playing.stop();
    bench.face.setPreview({});
}

FitChoices FitStudy::choices(StudyForm& form) const {
    const std::shared_ptr<const RunSet>& runSet = bench.playback.runSet();
    return fitChoices(form, _opened, runSet ? static_cast<const RunSpec&>(runSet->run()) : RunSpec());
}

void FitStudy::adopt(OpenedData opened, const StudySettings& changes) {
    _playing.stop();
    const OpenedData before = std::exchange(_opened, std::move(opened));
    const bool isNew = _opened.table != before.table;
    if (isNew)
        for (const char* key : readingKeys)
            _settings.remove(key);
    if (isNew || _opened.found.value("scale") != before.found.value("scale")) // else what was typed stays
        _settings.remove("scale");
    if (isNew || !before.dataSet || !_opened.dataSet || before.dataSet->times != _opened.dataSet->times) {
        _settings.remove("span");
        if (isVisible())
            bench.note({}); // so that the cursors start afresh
    }
    _settings.insert(changes);
    _name->setText(QFileInfo(_opened.path).fileName());
    _name->setToolTip(plainToolTip(_opened.path));
    _fitter.cancel();
    _fits.reset();
    _results->present({});
    setUnsaved({});
    refreshIfShown();
    if (_opened.dataSet && !_opened.report.isEmpty())
        emit bench.warned(tr("The data was opened, with warnings"), _opened.report);
    if (_redone.isEmpty())
        return;
    try {
        StudyForm form = freshForm();
        const FitChoices chosen = fitChoices(form, _opened, {bench.document.character()});
        form.check();
        if (!chosen.dataSet)
            throw std::runtime_error(_opened.report.toStdString());
        fit();
    } catch (const std::runtime_error& error) {
        endRedoing();
        emit bench.failed(tr("The fit was not made again"), QString::fromUtf8(error.what()));
    }
}

void FitStudy::setUnsaved(StudySettings settings) {
    _unsaved = std::move(settings);
    _applied = 0;
    _appliedSteps = std::make_unique<QObject>();
    emit unsavedChanged();
}

void FitStudy::endRedoing() {
    if (!std::exchange(_redone, {}).isEmpty())
        emit unsavedChanged();
}

void FitStudy::playOnFace() {
    if (_playing.state() == QAbstractAnimation::Running || !_opened.dataSet)
        return _playing.stop();
    constexpr double longestSeconds = 1e6;
    const auto [from, to] = bench.view.cursors();
    _playing.disconnect(_play);
    connect(&_playing, &QVariantAnimation::valueChanged, _play,
            [this, dataSet = _opened.dataSet, face = RecordedFace(*_opened.dataSet)](const QVariant& time) {
                bench.face.setPreview(FacePreview{.pose = face.poseAt(time.toDouble()),
                                                  .caption = tr("The data at %1 s").arg(time.toDouble(), 0, 'f', 1)});
            });
    _playing.setStartValue(from);
    _playing.setEndValue(to);
    _playing.setDuration(qRound(1000 * std::min(to - from, longestSeconds)));
    _playing.start();
}

} // namespace durative
