#include "editors/research/run_studies.h"

#include "editors/research/library_list.h"
#include "viewers/figures/named_levels.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"

#include <QtWidgets>

namespace durative {

RunsStudy::RunsStudy(Bench& shared)
    : Study(shared), _library(new LibraryList(shared)), _differences(plainTable(tr("Differences"), 3)) {
    StudyForm form;
    runsWork(form, blankRun(), {});
    addControls(form.rows());
    addBelow(_library, 3);
    addBelow(_differences, 2);
    _differences->hide();
    connect(_library, &LibraryList::tickedChanged, this, [this] {
        _settings["runs"] = runsText(_library->ticked());
        refreshIfShown();
    });
    connect(&bench, &Bench::libraryChanged, this, [this] { _settings.remove("library"); }); // the bench has it
}

void RunsStudy::follow(const StudySettings& changes) {
    if (QFileInfo::exists(changes.value("library")))
        bench.setLibraryPath(changes["library"]);
    if (StudyForm form(changes); form.isGiven("runs"))
        _library->setTicked(runsIn(form));
}

void RunsStudy::refresh(StudyForm& form) {
    const auto rows = std::make_shared<QList<QStringList>>();
    bench.draw(runsWork(form, playing(), bench.libraryPath(), rows), [this, rows] {
        if (!rows->isEmpty())
            fillTable(*_differences, *rows);
    });
    _differences->setVisible(_library->ticked().size() > 1);
}

ResponseStudy::ResponseStudy(Bench& shared) : Study(shared) {
    StudyForm form;
    responseWork(form, blankRun());
    addControls(form.rows());
    addBelow(wrappedLabel(tr("One impulse at time 0, from the chosen preset. On a logarithmic axis an exponential "
                             "decay is a straight line."),
                          "dim"));
    finish();
}

void ResponseStudy::refresh(StudyForm& form) {
    bench.draw(responseWork(form, playing()));
}

PlaneStudy::PlaneStudy(Bench& shared) : Study(shared) {
    StudyForm form;
    planeChoices(form, blankRun());
    addControls(form.rows());
    addBelow(wrappedLabel(tr("Where the script takes two dimensions together. The ring is at the playhead."), "dim"));
    finish();
    connect(&bench.playback, &Playback::momentChanged, this, &PlaneStudy::ringPlayhead);
    connect(&bench.view, &FigureView::presented, this, &PlaneStudy::ringPlayhead);
}

void PlaneStudy::refresh(StudyForm& form) {
    const PlaneChoices chosen = planeChoices(form, playing());
    _across = chosen.across;
    _upwards = chosen.upwards;
    bench.draw(chosen.work);
}

void PlaneStudy::ringPlayhead() {
    const Moment& moment = bench.playback.moment();
    if (!isVisible() || !moment.runSet || bench.view.figure().isEmpty())
        return;
    const LevelNames names(moment.state());
    const std::optional<LevelId> across = findLevel(names, _across);
    const std::optional<LevelId> upwards = findLevel(names, _upwards);
    if (across && upwards)
        bench.view.setMarkers({{moment.state().level(*across), moment.state().level(*upwards)}});
}

} // namespace durative
