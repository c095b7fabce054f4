#include "app/studio/arena_workspace.h"

#include "app/studio/actions.h"
#include "app/studio/docks.h"
#include "app/studio/file_commands.h"
#include "app/studio/message_bar.h"
#include "app/studio/shared_panels.h"
#include "core/arena/design_file.h"
#include "core/base/files.h"
#include "core/document/xml/character_xml.h"
#include "editors/arena/arena_panel.h"
#include "editors/arena/arena_view.h"
#include "editors/document/questions.h"
#include "viewers/arena/arena_log_view.h"
#include "viewers/plots/plot_panel.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

#include <QtWidgets>

namespace durative {

ArenaWorkspace::ArenaWorkspace(const StudioParts& parts, QDockWidget* network)
    : Workspace(parts,
                {"arena", "arenaWorkspace", tr("Are&na"), tr("Small worlds, in which characters act on their feelings"),
                 "docs/guides/arenas", PlotDetail::Compact, Edits::Character, false}), // the world writes the script
      _panel(*new ArenaPanel(_document, _session)), _log(new ArenaLogView),
      _arena(_docks.addPanel("arena", tr("Arena"), &_panel)), _logDock(_docks.addPanel("arenaLog", tr("Log"), _log)),
      _network(network) {
    QMenu* menu = mainMenu("arena");
    addArenaCommands(menu);
    menu->addSeparator();
    addWorldCommands(menu);
    menu->addSeparator();
    addAgentCommands(menu);

    keepArena();
    connect(&_files, &FileCommands::arenaOffered, this, &ArenaWorkspace::open);
    connect(&_session, &ArenaSession::failed, &_messages, &MessageBar::tellHere);
    connect(&_session, &ArenaSession::arenaChanged, this, &ArenaWorkspace::offerDeeds);
    connect(&_session, &ArenaSession::started, this, [this] {
        constexpr double secondsShown = 60;
        if (const std::string warnings = _session.setup().design->warnings; warnings.empty())
            _messages.hide();
        else
            _messages.tell(Severity::Warning, tr("The arena has warnings"), toQt(warnings).trimmed());
        _panel.setFocus();
        _panels.plots->showFirst(secondsShown);
        _session.playhead().setPlaying(true);
    });
    connect(&_panel, &ArenaPanel::figureWanted, this, &ArenaWorkspace::figureWanted);
    connect(&_panel, &ArenaPanel::rowsWanted, this, &ArenaWorkspace::saveRows);
    connect(&_session, &ArenaSession::notice, &_document, &Document::notice);
    connect(&_playback, &Playback::arenaLeft, this, [this] { _docks.switchTo("author"); });
    connect(&_playback, &Playback::probeChanged, this, &ArenaWorkspace::refresh);
    QLabel* name = plainLabel({}, "heading");
    name->setMinimumWidth(1);
    Docks::addTool(_panels.faceDock, name, Qt::LeftEdge);
    connect(&_playback, &Playback::choiceChanged, name, [this, name] { name->setVisible(_playback.isOfArena()); });
    const auto follow = [this, name] {
        if (const ThingView* agent = _session.thing(_session.followed()))
            name->setText(toQt(agent->name).left(24));
        if (isCurrent())
            _log->present(_session.replay().get(), _session.playhead().time());
        refresh();
    };
    connect(&_session, &ArenaSession::replayChanged, this, follow);
    connect(&_session, &ArenaSession::selectionChanged, this, follow);
    connect(&_session.playhead(), &Playhead::moved, this, follow);
    connect(ThemeWatcher::instance(), &ThemeWatcher::changed, this, follow);
    connect(_log, &ArenaLogView::timeChosen, this, [this](Micros time) {
        _session.playhead().setPlaying(false);
        _session.playhead().seek(time);
    });
    offerDeeds();
}

void ArenaWorkspace::addTools() {
    connect(&_document, &Document::opened, this, [this] {
        if (isCurrent() && !_session.opensCharacter())
            _docks.switchTo("author");
    });
    shareUndo();
}

void ArenaWorkspace::shareUndo() {
    const auto share = [&](const char* id, const QKeySequence& key, const QString& text, void (ArenaSession::*run)(),
                           bool (ArenaSession::*isNext)() const) {
        const auto choose = shareStep(
            id, key, [=, this] { return (_session.*isNext)() ? text : QString(); }, [=, this] { (_session.*run)(); });
        connect(&_work, &UnsavedWork::changed, this, choose);
        connect(&_document.history(), &QUndoStack::indexChanged, this, choose);
    };
    share("undoInWorld", QKeySequence("Ctrl+Z"), tr("&Undo the Change to the World"), &ArenaSession::takeBack,
          &ArenaSession::undoesNext);
    share("redoInWorld", QKeySequence("Ctrl+Y"), tr("&Redo the Change to the World"), &ArenaSession::redo,
          &ArenaSession::redoesNext);
}

void ArenaWorkspace::placeDocks() {
    _docks.putFirst(_arena);
    _docks.put(_arena, _panels.faceDock, Qt::Horizontal);
    _docks.put(_panels.faceDock, _panels.timelineDock, Qt::Vertical);
    _docks.put(_panels.faceDock, _logDock, Qt::Horizontal);
    _docks.splitDockWidget(_logDock, _panels.inspectorDock, Qt::Horizontal);
    _docks.splitDockWidget(_arena, _network, Qt::Vertical);
}

void ArenaWorkspace::showDocks() {
    _logDock->hide(); // first, or the window would widen for both
    _panels.inspectorDock->setVisible(_form == Form::Asking || _form == Form::Editing);
    _logDock->setVisible(_form == Form::Watching);
    _panels.faceDock->setVisible(_form != Form::Choosing);
    _panels.timelineDock->setVisible(_form != Form::Choosing);
    _network->setVisible(_form == Form::Editing);
}

void ArenaWorkspace::sizeDocks() {
    const int width = _docks.width();
    _docks.divide(_arena, _panels.timelineDock, Qt::Horizontal, width, width < 1100 ? 0.48 : 0.52);
    _docks.divide(_panels.faceDock, _panels.timelineDock, Qt::Vertical, _docks.height(), 0.46);
    _docks.divide(_panels.faceDock, _panels.inspectorDock->isHidden() ? _logDock : _panels.inspectorDock,
                  Qt::Horizontal, width * 48 / 100, width < 1100 ? 0.32 : 0.38);
    if (!_network->isHidden())
        _docks.divide(_arena, _network, Qt::Vertical, _docks.height(), 0.56);
}

QString ArenaWorkspace::subject() const {
    return _session.isOpen() ? tr("%1 in %2").arg(Workspace::subject(), QFileInfo(_session.path()).fileName())
                             : Workspace::subject();
}

void ArenaWorkspace::setShown(bool shown) {
    if (!shown)
        leaveResults();
    _session.setActive(shown);
    if (shown)
        _panel.setFocus();
    refresh();
}

void ArenaWorkspace::addArenaCommands(QMenu* menu) {
    for (const std::string& name : builtInArenaNames())
        addCommand(menu, (name + "Arena").c_str(), capitalised(toQt(name)), {}, [this, name] { open(toQt(name)); });
    QAction* all = addCommand(menu, "closeArena", tr("&All Arenas"), {}, [this] {
        if (!_work.mayDrop({WorkKind::Arena}))
            return;
        leaveResults();
        _session.close();
        _session.playhead().setPlaying(false);
        _session.playhead().seek(0);
        _panel.setFocus();
    });
    all->setIconText(tr("Arenas"));
    all->setToolTip(tr("Close this arena, and choose another"));
    addCommand(menu, "openArena", tr("&Open an Arena…"), {}, [this] {
        if (const QString path = QFileDialog::getOpenFileName(_messages.window(), tr("Open an arena"), {},
                                                              tr("Arenas (*.arena.xml);;All files (*)"));
            !path.isEmpty())
            open(path);
    });
    _results =
        addToggle(menu, "results", tr("Run the E&xperiment"), {}, [this](bool on) { _panel.setShowsResults(on); });
    _results->setIconText(tr("Results"));
    _results->setToolTip(tr("Run every condition many times, and compare their means"));
    _needingArena << all << _results << addCommand(menu, "saveArena", tr("&Save the Arena As…"), {}, [this] {
        if (settleCharacter())
            saveAs();
    });
    Docks::addTool(_arena, passingButton(all, "bare"), Qt::LeftEdge);
    Docks::addTool(_arena, passingButton(_results, "bare"));
}

void ArenaWorkspace::addWorldCommands(QMenu* menu) {
    QMenu* things = menu->addMenu(tr("A&dd"));
    connect(things, &QMenu::aboutToShow, this, [this, things] {
        things->clear();
        offerThings(*things, _session);
    });
    QToolButton* add = textButton(tr("Add…"));
    add->setToolTip(tr("Put something into the world. A right-click puts it where you point."));
    add->setMenu(things);
    add->setPopupMode(QToolButton::InstantPopup);
    _panel.addTool(add);
    _needingArena << things->menuAction()
                  << addCommand(menu, "nextThing", tr("Select the &Next Thing"), Qt::Key_PageDown,
                                [this] { _panel.view().selectNext(1); })
                  << addCommand(menu, "previousThing", tr("Select the One &Before"), Qt::Key_PageUp,
                                [this] { _panel.view().selectNext(-1); });
    _remove = addCommand(menu, "removeThing", tr("&Remove It"), {}, [this] {
        _session.intervene({.kind = InterventionKind::Remove, .thing = _session.selected()});
    });
    _stepIn = addToggle(menu, "stepIn", tr("Step &In"), Qt::Key_I, [this](bool) { stepInOrOut(); });
    _stepIn->setIconText(tr("Step in"));
    _stepIn->setToolTip(tr("Join as a player, who walks with the arrow keys or to where you click"));
    _needingArena << _stepIn;
    _panel.addTool(buttonFor(_stepIn, "small"));
    for (const Qt::Key key : {Qt::Key_J, Qt::Key_K}) {
        _deeds << addCommand(menu, "deed", {}, key, [this, number = _deeds.size()] {
            _session.doDeed(_session.replay()->setup().design->deeds.at(number), _session.followed());
        });
        _deeds.back()->setToolTip(tr("Walk up to the followed agent, and do this"));
        _panel.addTool(passingButton(_deeds.back(), "small"));
    }
    _takeBack = addCommand(menu, "takeBack", tr("&Take Back"), {}, [this] { _session.takeBack(); });
    _takeBack->setIconText(tr("Take back"));
    _takeBack->setToolTip(tr("Undo the last thing that you did to the world"));
    _panel.addTool(passingButton(_takeBack, "small"));
    _takeAllBack = addCommand(menu, "clearWorld", tr("Take A&ll Back"), {}, [this] { _session.clearInterventions(); });
}

void ArenaWorkspace::addAgentCommands(QMenu* menu) {
    _editing = addToggle(menu, "editAgent", tr("&Edit the Agent's Character"), {}, [this](bool) { refresh(); });
    _editing->setIconText(tr("Edit character"));
    _editing->setToolTip(tr("Show its network. After an edit, dotted rings show where the agents were before."));
    Docks::addTool(_arena, passingButton(_editing, "bare"));
    _needingArena << _editing << addCommand(menu, "recast", tr("&Give It Another Character…"), {}, [this] {
        if (const QString path =
                QFileDialog::getOpenFileName(_messages.window(), tr("A character for this agent's role"), {},
                                             tr("Characters (*.xml);;All files (*)"));
            !path.isEmpty())
            _session.recast(path);
    }) << addCommand(menu, "keepLife", tr("&Keep Its Run as a Script"), {}, [this] { keepLife(); });
}

void ArenaWorkspace::open(const QString& nameOrPath) {
    leaveResults();
    bringUp();
    _session.open(nameOrPath);
}

void ArenaWorkspace::leaveResults() {
    if (_results->isChecked())
        _results->trigger();
}

bool ArenaWorkspace::settleCharacter() {
    _work.settle();
    if (!_session.hasUnsavedCharacter())
        return true;
    QMessageBox box(QMessageBox::NoIcon, tr("Unsaved changes"),
                    tr("An arena names its characters' files, and your edits to this character are in no file yet."),
                    QMessageBox::Save | QMessageBox::Ignore | QMessageBox::Cancel, _messages.window());
    box.button(QMessageBox::Save)->setText(tr("&Save It First"));
    box.button(QMessageBox::Ignore)->setText(tr("&Leave Them Out"));
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Ignore || (answer == QMessageBox::Save && _files.save());
}

void ArenaWorkspace::save() {
    if (!_session.isOpen())
        return Workspace::save();
    _work.settle();
    if (!_session.hasUnsavedCharacter() || (_files.save() && _session.isModified()))
        saveArena();
}

bool ArenaWorkspace::saveArena() {
    if (isBuiltIn(_session.path()))
        return saveAs();
    return saveUnlessChanged(
        _messages.window(), _session.path(), _session.fileDigest(), [this] { return saveTo(_session.path()); },
        [this] { return saveAs(); });
}

bool ArenaWorkspace::saveAs() {
    const QFileInfo file(_session.path());
    const QString path =
        askSavePath(_messages.window(), tr("Save the arena"),
                    isBuiltIn(_session.path()) ? QDir::current().filePath(file.fileName()) : file.filePath(), "arena");
    return !path.isEmpty() && saveTo(path);
}

bool ArenaWorkspace::saveTo(const QString& path) {
    if (!_messages.attempt(Severity::Error, tr("The arena was not saved"), [&] { _session.save(path); }))
        return false;
    _files.tellSaved(QFileInfo(_session.path()).fileName());
    return true;
}

void ArenaWorkspace::saveRows(const std::string& csv) {
    const QString path =
        askSavePath(_messages.window(), tr("Save a row for each run"), _document.suggestedPath("-runs.csv"));
    if (!path.isEmpty() &&
        _messages.attempt(Severity::Error, tr("Nothing was exported"), [&] { writeFile(nativePath(path), csv); }))
        emit _document.notice(tr("Exported %1").arg(path));
}

void ArenaWorkspace::keepArena() {
    const auto list = [this]() -> std::vector<Unsaved> {
        if (!_session.isModified())
            return {};
        return {{tr("the changes to the arena %1").arg(QFileInfo(_session.path()).fileName()),
                 isBuiltIn(_session.path()) ? tr("The arena is built in, so you choose a file for your own.")
                                            : tr("They go into the arena's file."),
                 [this] { return saveArena(); }, _session.path().toStdString(), [this] { return _session.changes(); }}};
    };
    _work.keep(WorkKind::Arena, {list, [this](const std::string& path, const XmlNode& changes) {
                                     bringUp();
                                     _session.recover(toQt(path), rootElement(changes));
                                 }});
}

void ArenaWorkspace::keepLife() {
    const ArenaReplay& replay = *_session.replay();
    if (!replay.isWhole() || _session.isRunning())
        return emit _session.notice(tr("The run is not finished. Try again when it is."));
    _files.addScript(toXml(replay.scriptOf(_session.followed())), toQt(replay.setup().design->title));
}

void ArenaWorkspace::stepInOrOut() {
    if (const ThingView* player = _session.player())
        return _session.intervene({.kind = InterventionKind::Remove, .thing = player->id});
    _session.stepIn();
    _panel.setFocus();
    emit _session.notice(tr("Walk with the arrow keys, or click where you want to go."));
}

void ArenaWorkspace::offerDeeds() {
    const std::shared_ptr<const ArenaDesign> design = _session.setup().design;
    for (int i = 0; i < _deeds.size(); ++i) {
        const bool exists = design && i < std::ssize(design->deeds);
        _deeds[i]->setText(exists ? plainMenuText(capitalised(toQt(design->deeds[i]))) : QString());
        _deeds[i]->setVisible(exists);
    }
    refresh();
}

void ArenaWorkspace::refresh() {
    const bool isOn = isCurrent() && _session.replay();
    for (QAction* action : _needingArena + _deeds)
        action->setEnabled(isOn);
    _takeBack->setEnabled(isOn && _session.canTakeBack());
    _takeAllBack->setEnabled(isOn && _session.hasInterventions());
    _remove->setEnabled(isOn && _session.thing(_session.selected()));
    _stepIn->setChecked(_session.player() != nullptr);
    const Form form = !_session.isOpen()      ? Form::Choosing
                      : _editing->isChecked() ? Form::Editing
                      : _playback.probe()     ? Form::Asking
                                              : Form::Watching;
    if (std::exchange(_form, form) != form)
        rearrange();
}

} // namespace durative
