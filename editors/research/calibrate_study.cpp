#include "editors/research/calibrate_study.h"

#include "editors/research/calibration_results.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"

#include <QtWidgets>

namespace durative {
namespace {

/// Where the settings for a table are remembered.
QString settingsKeyFor(const QString& path) {
    return "calibrations/" +
           QCryptographicHash::hash(QFileInfo(path).absoluteFilePath().toUtf8(), QCryptographicHash::Sha1).toHex();
}

} // namespace

CalibrateStudy::CalibrateStudy(Bench& shared)
    : Study(shared), _name(wrappedLabel({}, "heading")), _openEvents(textButton({})),
      _newCharacter(textButton(tr("New character"))), _free(textButton(tr("Free parameters…"))),
      _results(new CalibrationResults(shared)) {
    QToolButton* openData = textButton(tr("Open data…"));
    openData->setAccessibleName(tr("Open events and ratings"));
    _openEvents->setAccessibleName(tr("A second table"));
    _newCharacter->setToolTip(
        tr("Start a character with a dimension for these ratings, and an impulse for each kind of event"));
    addButtons({openData, _newCharacter})->setSpacing(4);
    addRow(_name);
    StudyForm form;
    calibrationChoices(form, blankRun(), {}, {});
    addControls(form.rows());
    control("scale")->setToolTip(tr("The ratings that stand for the dimension's least and greatest level"));
    control("hold-out")
        ->setToolTip(tr("The last share of each person's ratings, which the fit does not see, and is scored on"));
    control("pool")->setToolTip(tr("Draw each person towards the group, as far as their own ratings are weak"));
    _free->setPopupMode(QToolButton::InstantPopup);
    _free->setMenu(searchableMenu(_free));
    addRow(_free);
    addRow(_openEvents);
    StudyForm ofView; // last, since its rows come and go with each fit
    calibrationView(ofView, nullptr);
    addControls(ofView.rows());
    finish();

    bench.watch(_reader, tr("The data was not opened"));
    connect(openData, &QToolButton::clicked, this,
            [this] { chooseAndOpen(tr("Open events and ratings"), QFileInfo(_data.path).path()); });
    connect(_openEvents, &QToolButton::clicked, this, [this] {
        if (_events.table)
            set({{"events", QString()}});
        else if (const QString path = askForTable(tr("Open events"), QFileInfo(_data.path).path()); !path.isEmpty())
            set({{"events", path}});
    });
    connect(_newCharacter, &QToolButton::clicked, this, &CalibrateStudy::makeCharacter);
    connect(_free->menu(), &QMenu::aboutToShow, this, [this] { offerParameters(*_free->menu()); });
    connect(_results, &CalibrationResults::personChosen, this, [this](const QString& name) {
        set({{"show", "person"}, {"person", name}});
    });
    const auto fail = [this](const QString& why) {
        _failure = why;
        refreshIfShown();
    };
    connect(&_fitter, &LatestJob::failed, this, fail);
    connect(&_fitter, &LatestJob::abandoned, this,
            [fail] { fail(tr("The calibration was cancelled. Change a setting to start it again.")); });
}

void CalibrateStudy::open(const QString& path) {
    StudySettings remembered;
    const QVariantMap stored = QSettings().value(settingsKeyFor(path)).toMap();
    for (const QString& key : stored.keys())
        remembered[key] = stored[key].toString();
    remembered["data"] = path;
    if (!QFileInfo::exists(remembered.value("events")))
        remembered.remove("events");
    _settings.clear();
    set(remembered);
}

bool CalibrateStudy::chooseAndOpen(const QString& title, const QString& folder) {
    const QString path = askForTable(title, folder);
    if (!path.isEmpty())
        open(path);
    return !path.isEmpty();
}

QWidget* CalibrateStudy::results() const {
    return _results;
}

void CalibrateStudy::follow(const StudySettings& changes) {
    if (_settings.contains("data")) {
        QVariantMap stored;
        for (const QString& key : _settings.keys())
            stored[key] = _settings[key];
        QSettings().setValue(settingsKeyFor(_settings["data"]), stored);
    }
    if (!changes.contains("data") && !changes.contains("events"))
        return;
    _data = _events = {};
    _reader.cancel();
    _reader.start(
        [data = _settings.value("data"), events = _settings.value("events")](const Progress& progress) {
            return std::pair(readNamedTable(data, partOf(progress, 0, 0.7)),
                             readNamedTable(events, partOf(progress, 0.7, 1)));
        },
        [this](std::pair<NamedTable, NamedTable> tables) {
            std::tie(_data, _events) = std::move(tables);
            _asked = {};
            refreshIfShown();
        });
}

void CalibrateStudy::refresh(StudyForm& form) {
    _name->setText(QFileInfo(_data.path).fileName() +
                   (_events.table ? tr(" with %1").arg(QFileInfo(_events.path).fileName()) : QString()));
    _openEvents->setText(_events.table ? tr("No second table") : tr("Events from a second table…"));
    showRow(_openEvents, _data.table != nullptr);
    _newCharacter->setVisible(_data.table && !_events.table);
    showRow(_name, _data.table != nullptr);
    showRow(_free, _data.table != nullptr);
    const RunSpec run = playing();
    StudySettings wanted = _settings;
    for (const char* key : calibrationViewKeys)
        wanted.remove(key);
    const bool isNew = std::exchange(_asked, {run.character, run.preset, wanted}) != _asked;
    if (isNew || !_data.table) {
        _fitter.cancel();
        _found.reset();
        _failure.clear();
        _results->present(nullptr);
    }
    const CalibrationChoices chosen = calibrationChoices(form, run, _data, _events);
    const FigureWork view = calibrationView(form, _found);
    if (!_data.table)
        return bench.note(
            tr("Open or drop a table of events and ratings. Each row holds a time, and an event, a rating or both."));
    form.checkTyped();
    if (isNew)
        start(chosen);
    if (!_found)
        return bench.note(_failure.isEmpty() ? tr("Calibrating…") : _failure);
    _results->show();
    if (form.values()["show"] == "person")
        _results->select(shownPerson(_settings, *_found));
    bench.draw(view);
}

void CalibrateStudy::hideEvent(QHideEvent*) {
    _results->hide();
}

void CalibrateStudy::start(const CalibrationChoices& chosen) {
    _fitter.start(
        [chosen](const Progress& progress) {
            return std::make_shared<const Calibration>(calibrationFor(chosen, progress));
        },
        [this, tree = bench.document.tree()](std::shared_ptr<const Calibration> found) {
            _found = std::move(found);
            _results->present(_found, tree);
            _results->setVisible(isVisible());
            refreshIfShown();
        });
}

void CalibrateStudy::offerParameters(QMenu& menu) {
    menu.clear();
    QStringList free = _settings.value("free").split(',', Qt::SkipEmptyParts);
    if (free.isEmpty() && _found)
        std::ranges::transform(namesOf(_found->free), std::back_inserter(free), toQt);
    menu.addAction(tr("The usual ones: rest, half-life and gains"), this, [this] { set({{"free", {}}}); });
    menu.addSeparator();
    Character character = *bench.document.character();
    for (const NamedParameter& named : namedParametersOf(character)) {
        const QString name = toQt(named.name);
        if (named.parameter.spec->onlyFires || name.contains(','))
            continue;
        QAction* action =
            menu.addAction(plainMenuText(toQt(named.parameter.title())), this, [this, free, name]() mutable {
                if (!free.removeOne(name))
                    free << name;
                set({{"free", free.join(',')}});
            });
        action->setCheckable(true);
        action->setChecked(free.contains(name));
    }
}

void CalibrateStudy::makeCharacter() {
    _settings["y"] =
        static_cast<QComboBox*>(control("y"))->currentText(); // it may have been found by the dimension's name
    StudyForm form = freshForm();
    const RunSpec blank = blankRun();
    bench.attempt(tr("No character was made"), [&] {
        const StudyColumns columns = calibrationChoices(form, blank, _data, _events).columns;
        const std::string text = characterForStudy(*_data.table, columns);
        for (const char* key : {"dimension", "dimension2", "dimension3", "free", "script"})
            _settings.remove(key);
        _settings["y"] = toQt(columns.ratings.front().column);
        emit bench.characterWanted(text);
    });
}

} // namespace durative
