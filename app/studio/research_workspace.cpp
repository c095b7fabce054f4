#include "app/studio/research_workspace.h"
#include "app/studio/actions.h"
#include "app/studio/docks.h"
#include "app/studio/file_commands.h"
#include "app/studio/message_bar.h"
#include "app/studio/shared_panels.h"
#include "app/studio/unsaved_research.h"
#include "core/document/edit/script_edits.h"
#include "core/document/xml/character_xml.h"
#include "core/formats/exchange/mapping_guess.h"
#include "core/formats/tables/column_roles.h"
#include "editors/research/calibrate_study.h"
#include "editors/research/fit_study.h"
#include "editors/research/library_list.h"
#include "editors/research/run_studies.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"
#include <QtWidgets>

namespace durative {

namespace {

struct OpenedTable {
    std::shared_ptr<const Table> table;
    ScriptMapping mapping;
    /// Where the table is a script as it stands.
    std::optional<Script> script;
    QString warnings;
    bool namesImpulses = false;
    bool holdsStudy = false;
};

OpenedTable openedTable(const QString& path, const Character& character, const Progress& progress) {
    Diagnostics diagnostics;
    const auto report = [&] { return diagnostics.report(QFileInfo(path).fileName().toStdString()); };
    const std::shared_ptr<const Table> table = readTableFile(path, diagnostics, progress);
    OpenedTable opened{table, guessMapping(*table, &character), std::nullopt, toQt(report())};
    if (const TableColumn column = table->find(opened.mapping.impulse))
        opened.namesImpulses = std::ranges::any_of(distinctValues(*table, *column), [&](const ValueCount& name) {
            return !impulseForEmotion(name.value, impulseNames(&character)).empty();
        });
    const StudyColumns columns = withFoundColumns(*table, {.ratings = {{}}});
    opened.holdsStudy =
        columns.impulse != noColumn && columns.group != noColumn && !columns.ratings.front().column.empty();
    if (table->find("time") && table->find("impulse")) {
        MappedTable mapped = applyMapping(*table, guessColumns(*table), &character, diagnostics);
        if (!diagnostics.hasErrors()) {
            opened.script = std::move(mapped.script);
            opened.warnings = toQt(report());
        }
    }
    return opened;
}

/// Whether nothing in it could be an impulse: a column called "name" that has no emotion is of people.
bool holdsData(const OpenedTable& opened) {
    const TableColumn column = opened.table->find(opened.mapping.impulse);
    return !column || holdsFigures(*opened.table, *column) ||
           (column == opened.table->find("name") && !opened.namesImpulses);
}

} // namespace

ResearchWorkspace::ResearchWorkspace(const StudioParts& parts)
    : Workspace(parts,
                {"research", "research", tr("&Research"), tr("Runs, sweeps, fits and figures"), "docs/guides/figures"}),
      _panel(*new ResearchPanel(_document, _playback, parts.face)), _bench(_panel.bench()),
      _dock(_docks.addPanel("research", tr("Research"), &_panel)) {
    QMenu* menu = mainMenu("research");
    addStudies(menu);
    menu->addSeparator();
    addCommand(menu, "keepRun", tr("&Keep This Run in the Library…"), {}, [this] {
        show(StudyKind::Runs);
        _panel.runs().library().keepPlayingRun();
    });
    QMenu* imports = mainMenu("import");
    QAction* first = imports->actions().front();
    const auto addImport = [&](const char* id, const QString& text, std::function<void()> run) {
        imports->insertAction(first, addCommand(imports, id, text, {}, std::move(run)));
    };
    addImport("importStudy", tr("&Events and Ratings, to Calibrate…"), [this] {
        if (_panel.calibration().chooseAndOpen(tr("Import events and ratings"), _files.folder()))
            show(StudyKind::Calibrate);
    });
    addImport("openData", tr("A Series, to &Fit a Decay…"), [this] {
        show(StudyKind::Fit);
        _panel.fit().chooseAndOpen();
    });
    addImport("importScript", tr("A &Script from CSV or EmotionML…"), [this] { chooseAndImport(); });
    addCommand(mainMenu("export"), "exportFigure", tr("The &Figure…"), {}, [this] {
        bringUp();
        _panel.exportAsked();
    });
    addCommand(menu, "addToFigure", tr("A&dd the Figure to the Composed One"), {},
               [this] { _panel.addToComposition(); });
    addCommand(menu, "composedFigure", tr("The Co&mposed Figure…"), {}, [this] { _panel.composer().show(); });
    for (const LevelFormat& format : levelFormats())
        addCommand(mainMenu("export"), ("export-" + std::string(format.name)).c_str(),
                   tr("The Run as %1…").arg(format.title), {}, [this, &format] { exportRun(format); });

    _bench.watch(_reader, tr("The table was not opened"));
    _bench.watch(_exporter, tr("Nothing was exported"));
    connect(&_bench, &Bench::failed, &_messages, &MessageBar::tellHere);
    connect(&_bench, &Bench::warned, this, [this](const QString& headline, const QString& details) {
        _messages.tell(Severity::Warning, headline, details);
    });
    connect(&_bench, &Bench::reopenWanted, &_files, &FileCommands::openKeptRun);
    connect(&_bench, &Bench::characterWanted, &_files, &FileCommands::openText);
    connect(&_files, &FileCommands::figureOffered, this, [this](const QString& path) {
        bringUp();
        _panel.composer().open(path);
    });
    connect(&_files, &FileCommands::tableOffered, this, [this](const QString& path) { openTable(path, false); });
    keepResearch(parts.work, _panel, _files, [this] { show(StudyKind::Fit); });
}

void ResearchWorkspace::addTools() {
    connect(command("fit"), &QAction::triggered, &_bench.view, &FigureView::showAll);
}

void ResearchWorkspace::placeDocks() {
    _docks.putFirst(_dock);
    _docks.put(_dock, _panels.faceDock, Qt::Horizontal);
    _docks.put(_panels.faceDock, _panels.inspectorDock, Qt::Vertical);
    _panels.faceDock->hide();
    _panels.inspectorDock->hide();
}

void ResearchWorkspace::sizeDocks() {
    _docks.divide(_dock, _panels.faceDock, Qt::Horizontal, _docks.width(), 0.76);
}

void ResearchWorkspace::addStudies(QMenu* menu) {
    std::vector<MenuChoice> titles;
    for (const StudyPlot& plot : allPlots())
        if (plot.settings.isEmpty())
            titles.push_back({plot.command, plot.title});
    QActionGroup* studies = addChoices(menu, titles, [this](int place) { show(static_cast<StudyKind>(place)); });
    for (QAction* study : studies->actions())
        Docks::addTool(_dock, buttonFor(study, "bare"), Qt::LeftEdge);
    connect(&_panel, &ResearchPanel::studyChosen, studies,
            [studies](StudyKind kind) { studies->actions().at(static_cast<int>(kind))->setChecked(true); });
    menu->addSeparator();
    QMenu* ofPaper = menu->addMenu(tr("Figures That E&xplain the Model"));
    for (const StudyPlot& plot : std::span(allPlots()).subspan(titles.size()))
        addCommand(ofPaper, plot.command, plot.title, {}, [this, &plot] {
            show(plot.study);
            _panel.study().set(plot.settings);
        });
}

void ResearchWorkspace::show(StudyKind kind) {
    _panel.choose(kind);
    bringUp();
}

void ResearchWorkspace::openTable(const QString& path, bool asks) {
    _reader.cancel();
    _reader.start([path, character = _document.character()](
                      const Progress& progress) { return openedTable(path, *character, progress); },
                  [this, path, asks](OpenedTable opened) {
                      if (!asks && (opened.holdsStudy || (isCurrent() && command("calibrate")->isChecked()))) {
                          show(StudyKind::Calibrate);
                          return _panel.calibration().open(path);
                      }
                      if (!asks && !opened.script && holdsData(opened)) {
                          show(StudyKind::Fit);
                          return _panel.fit().open(path);
                      }
                      if (!opened.warnings.isEmpty())
                          _messages.tell(Severity::Warning,
                                         tr("%1 was read, with warnings").arg(QFileInfo(path).fileName()),
                                         opened.warnings);
                      if (!asks && opened.script)
                          return addImportedScript(std::move(*opened.script), path, _files);
                      offerImport(path, opened.table, opened.mapping, _panel, _files);
                  });
}

void ResearchWorkspace::chooseAndImport() {
    const QString path =
        QFileDialog::getOpenFileName(_messages.window(), tr("Import a script"), {},
                                     tr("CSV and EmotionML (*.csv *.tsv *.txt *.xml *.emotionml);;All files (*)"));
    if (isTableFile(path))
        openTable(path, true);
    else if (!path.isEmpty())
        _files.open({path});
}

void ResearchWorkspace::exportRun(const LevelFormat& format) {
    const std::shared_ptr<const RunSet> runSet = _playback.runSet();
    if (!_exporter.isFree())
        return;
    if (!runSet || !_document.isValid())
        return emit _document.notice(tr("The character has errors, or is still loading."));
    if (toSeconds(runSet->duration) * ExportSettings().rate > limits::samples)
        return emit _bench.failed(tr("Nothing was exported"),
                                  tr("This run is too long for 60 Hz. Use durative run with a lower --rate."));
    if (runSet->partial)
        return emit _document.notice(tr("The live run is still going on. Pause it, and export again."));
    const QString path = askSavePath(_messages.window(), tr("Export the run"), _document.suggestedPath(format.suffix));
    if (!path.isEmpty())
        _exporter.write(path,
                        [=](const Progress& progress) { format.save(runSet->run(), {}, nativePath(path), progress); });
}

} // namespace durative
