#include "editors/research/runs_study.h"
#include "editors/research/library_list.h"
#include "viewers/theme/controls.h"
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

} // namespace durative
