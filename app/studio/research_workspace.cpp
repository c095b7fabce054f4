#include "app/studio/research_workspace.h"
#include "app/studio/actions.h"
#include "app/studio/file_commands.h"
#include "app/studio/message_bar.h"
#include "core/base/files.h"
#include "core/document/edit/script_edits.h"
#include "core/document/xml/character_xml.h"
#include "core/formats/exchange/mapping_guess.h"
#include "core/formats/exchange/run_emotionml.h"
#include "core/formats/export/mind_csv.h"
#include "core/formats/tables/column_roles.h"
#include "editors/research/fit_study.h"
#include "editors/research/import_dialog.h"
#include "editors/research/library_list.h"
#include "editors/research/runs_study.h"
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
};

OpenedTable openedTable(const QString& path, const Character& character, const Progress& progress) {
    Diagnostics diagnostics;
    const auto report = [&] { return diagnostics.report(QFileInfo(path).fileName().toStdString()); };
    std::optional<Table> read = readTable(readFile(nativePath(path)), diagnostics, progress);
    if (!read)
        throw std::runtime_error(report());
    const auto table = std::make_shared<const Table>(std::move(*read));
    OpenedTable opened{table, guessMapping(*table, &character), std::nullopt, toQt(report())};
    if (const TableColumn column = table->find(opened.mapping.impulse))
        opened.namesImpulses = std::ranges::any_of(distinctValues(*table, *column), [&](const ValueCount& name) {
            return !impulseForEmotion(name.value, impulseNames(&character)).empty();
        });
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
bool isRecording(const OpenedTable& opened) {
    const TableColumn column = opened.table->find(opened.mapping.impulse);
    return !column || holdsFigures(*opened.table, *column) ||
           (column == opened.table->find("name") && !opened.namesImpulses);
}

} // namespace

ResearchCommands::ResearchCommands(ResearchPanel& panel, FileCommands& files, MessageBar& messages, QMenu* menu)
    : QObject(menu), _panel(panel), _bench(panel.bench()), _files(files), _messages(messages) {
    addStudies(menu);
    menu->addSeparator();
    addCommand(menu, "keepRun", tr("&Keep This Run in the Library…"), {}, [this] {
        show(StudyKind::Runs);
        _panel.runs().library().keepPlayingRun();
    });
    addCommand(menu, "openRecording", tr("&Open a Recording…"), {}, [this] {
        show(StudyKind::Fit);
        _panel.fit().chooseAndOpen();
    });
    addCommand(menu, "importScript", tr("&Import a Script from CSV or EmotionML…"), {}, [this] { chooseAndImport(); });
    menu->addSeparator();
    addCommand(menu, "exportFigure", tr("E&xport the Figure…"), {}, [this] {
        emit workspaceWanted();
        _panel.exportAsked();
    });
    addCommand(menu, "exportCsv", tr("Export the Run as &CSV…"), {}, [this] { exportRun(false); });
    addCommand(menu, "exportEmotionMl", tr("Export the Run as Emotion&ML…"), {}, [this] { exportRun(true); });

    _bench.watch(_reader, tr("The table was not opened"));
    _bench.watch(_exporter, tr("Nothing was exported"));
    connect(&_bench, &Bench::failed, this, [this](const QString& headline, const QString& details) {
        _messages.tell(Severity::Error, headline, details);
    });
    connect(&_bench, &Bench::warned, this, [this](const QString& headline, const QString& details) {
        _messages.tell(Severity::Warning, headline, details);
    });
    connect(&_bench, &Bench::reopenWanted, &files, &FileCommands::openKeptRun);
    connect(&files, &FileCommands::tableOffered, this, [this](const QString& path) { openTable(path, false); });
}

void ResearchCommands::addStudies(QMenu* menu) {
    auto* studies = new QActionGroup(menu);
    const std::array<std::pair<const char*, QString>, 5> titles{{{"runs", tr("&Runs")},
                                                                 {"response", tr("Impulse r&esponse")},
                                                                 {"plane", tr("&Plane")},
                                                                 {"sweep", tr("&Sweep")},
                                                                 {"fitting", tr("&Fit")}}};
    for (const auto& [id, title] : titles)
        studies->addAction(
            addToggle(menu, id, title, {},
                      [this, kind = static_cast<StudyKind>(studies->actions().size())](bool) { show(kind); }));
    studies->actions().front()->setChecked(true);
    connect(&_panel, &ResearchPanel::studyChosen, studies,
            [studies](StudyKind kind) { studies->actions().at(static_cast<int>(kind))->setChecked(true); });
    menu->addSeparator();
    const auto addFigure = [&](const char* id, const QString& title, StudyKind kind, const char* view) {
        addCommand(menu, id, title, {}, [=, this] {
            show(kind);
            if (kind == StudyKind::Runs)
                _panel.runs().library().setTicked({LibraryList::playing});
            _panel.study().set("show", view);
        });
    };
    addFigure("figure1", tr("Figure &1: One Script in Each Mood"), StudyKind::Runs, "presets (figure 1)");
    addFigure("figure3", tr("Figure &3: Stimuli Add Up"), StudyKind::Response, "sum");
    addFigure("figure4", tr("Figure &4: A Filter Shifts"), StudyKind::Response, "filter");
}

void ResearchCommands::show(StudyKind kind) {
    _panel.choose(kind);
    emit workspaceWanted();
}

void ResearchCommands::openTable(const QString& path, bool asks) {
    _reader.cancel();
    _reader.start(
        [path, character = _bench.document.character()](const Progress& progress) {
            return openedTable(path, *character, progress);
        },
        [this, path, asks](OpenedTable opened) {
            if (!asks && !opened.script && isRecording(opened)) {
                show(StudyKind::Fit);
                return _panel.fit().open(path);
            }
            if (!opened.warnings.isEmpty())
                _messages.tell(Severity::Warning, tr("%1 was read, with warnings").arg(QFileInfo(path).fileName()),
                               opened.warnings);
            if (!asks && opened.script)
                return addScript(std::move(*opened.script), path);
            auto* dialog =
                new ImportDialog(path, opened.table, opened.mapping, _bench.document.character(), _messages.window());
            connect(dialog, &ImportDialog::scriptMade, this,
                    [this, path](const Script& script) { addScript(script, path); });
            dialog->open();
        });
}

void ResearchCommands::addScript(Script script, const QString& path) {
    script.name = QFileInfo(path).baseName().simplified().toStdString();
    _files.addScript(toXml(script), path);
}

void ResearchCommands::chooseAndImport() {
    const QString path =
        QFileDialog::getOpenFileName(_messages.window(), tr("Import a script"), {},
                                     tr("CSV and EmotionML (*.csv *.tsv *.txt *.xml *.emotionml);;All files (*)"));
    if (isTableFile(path))
        openTable(path, true);
    else if (!path.isEmpty())
        _files.open({path});
}

void ResearchCommands::exportRun(bool asEmotionMl) {
    constexpr double rate = 60;
    const std::shared_ptr<const Outcome> outcome = _bench.playback.outcome();
    if (_exporter.isRunning() || !outcome || !_bench.document.isValid())
        return emit _bench.document.notice(tr("The character has errors, or an export is still running."));
    if (toSeconds(outcome->duration) * rate > limits::samples)
        return emit _bench.failed(tr("Nothing was exported"),
                                  tr("This run is too long for 60 Hz. Use durative run with a lower --rate."));
    if (outcome->partial)
        return emit _bench.document.notice(tr("The live run is still going on. Pause it, and export again."));
    const QString path = askSavePath(_messages.window(), tr("Export the run"),
                                     _bench.document.suggestedPath(asEmotionMl ? ".emotionml" : "-levels.csv"));
    if (path.isEmpty())
        return;
    _exporter.start(
        [=](const Progress& progress) {
            AtomicFile file(nativePath(path));
            const TextSink sink = [&file](std::string_view text) { file.write(text); };
            const Run& run = outcome->run();
            if (asEmotionMl)
                writeLevelsEmotionMl(run, rate, sink, progress);
            else
                writeLevelsCsv(run.player(), outcome->duration, rate, sink, progress, groupColumns(run));
            file.commit();
            return true;
        },
        [this, path](bool) { emit _bench.document.notice(tr("Exported %1").arg(path)); });
}

} // namespace durative
