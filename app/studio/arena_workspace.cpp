#include "app/studio/arena_workspace.h"

#include "app/studio/actions.h"
#include "app/studio/file_commands.h"
#include "app/studio/message_bar.h"
#include "app/studio/docks.h"
#include "core/arena/scene_file.h"
#include "core/base/files.h"
#include "core/document/xml/character_xml.h"
#include "editors/arena/arena_panel.h"
#include "editors/arena/arena_view.h"
#include "editors/document/questions.h"
#include "viewers/arena/arena_log_view.h"
#include "viewers/face/face_view.h"
#include "viewers/plots/plot_panel.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

#include <QtWidgets>

namespace durative {

ArenaCommands::ArenaCommands(ArenaSession& session, UnsavedWork& work, Playback& playback, const Panels& panels,
                             Workspaces& workspaces, FileCommands& files, MessageBar& messages, QMenu* menu)
    : QObject(menu), _session(session), _work(work), _playback(playback), _panel(*panels.arena),
      _workspaces(workspaces), _files(files), _messages(messages) {
    addSceneCommands(menu);
    menu->addSeparator();
    addWorldCommands(menu);
    menu->addSeparator();
    addAgentCommands(menu);

    keepScene();
    connect(&files, &FileCommands::sceneOffered, this, &ArenaCommands::open);
    connect(&session, &ArenaSession::failed, this, [this](const QString& headline, const QString& details) {
        _messages.tell(Severity::Error, headline, details);
    });
    connect(&session, &ArenaSession::sceneChanged, this, &ArenaCommands::offerDeeds);
    connect(&session, &ArenaSession::started, this, [this, plots = panels.plots] {
        constexpr double secondsShown = 60;
        if (const std::string warnings = _session.setup().scene->warnings; warnings.empty())
            _messages.hide();
        else
            _messages.tell(Severity::Warning, tr("The scene has warnings"), toQt(warnings).trimmed());
        _panel.setFocus();
        plots->showFirst(secondsShown);
        _session.playhead().setPlaying(true);
    });
    ArenaLogView* log = panels.arenaLog;
    QLabel* name = plainLabel({}, "heading");
    name->setMinimumWidth(1);
    workspaces.addTool(panels.face, name, Qt::LeftEdge);
    connect(&playback, &Playback::choiceChanged, name, [name, &playback] { name->setVisible(playback.isOfArena()); });
    const auto follow = [this, log, name] {
        if (const ThingView* agent = _session.thing(_session.followed()))
            name->setText(toQt(agent->name).left(24));
        if (_shown)
            log->present(_session.replay().get(), _session.playhead().time());
        refresh();
    };
    connect(&session, &ArenaSession::replayChanged, this, follow);
    connect(&session, &ArenaSession::selectionChanged, this, follow);
    connect(&session.playhead(), &Playhead::moved, this, follow);
    connect(ThemeWatcher::instance(), &ThemeWatcher::changed, this, follow);
    connect(log, &ArenaLogView::timeChosen, this, [this](Micros time) {
        _session.playhead().setPlaying(false);
        _session.playhead().seek(time);
    });
    offerDeeds();
}

void ArenaCommands::setShown(bool shown) {
    _shown = shown;
    if (!shown)
        leaveResults();
    _session.setActive(shown);
    if (shown)
        _panel.setFocus();
    refresh();
}

void ArenaCommands::addSceneCommands(QMenu* menu) {
    for (const std::string& name : builtInSceneNames())
        addCommand(menu, (name + "Arena").c_str(), capitalised(toQt(name)), {}, [this, name] { open(toQt(name)); });
    QAction* all = addCommand(menu, "closeScene", tr("&All Scenes"), {}, [this] {
        if (!_work.mayDrop({WorkKind::Scene}))
            return;
        leaveResults();
        _session.close();
        _session.playhead().setPlaying(false);
        _session.playhead().seek(0);
        _panel.setFocus();
    });
    all->setIconText(tr("Scenes"));
    all->setToolTip(tr("Close this scene, and choose another"));
    addCommand(menu, "openScene", tr("&Open a Scene…"), {}, [this] {
        if (const QString path = QFileDialog::getOpenFileName(_messages.window(), tr("Open a scene"), {},
                                                              tr("Scenes (*.arena.xml);;All files (*)"));
            !path.isEmpty())
            open(path);
    });
    _results =
        addToggle(menu, "results", tr("Run the E&xperiment"), {}, [this](bool on) { _panel.setShowsResults(on); });
    _results->setIconText(tr("Results"));
    _results->setToolTip(tr("Run every condition many times, and compare their means"));
    _needingScene << all << _results << addCommand(menu, "saveScene", tr("&Save the Scene As…"), {}, [this] {
        if (settleCharacter())
            saveAs();
    });
    _workspaces.addTool(&_panel, passingButton(all, "bare"), Qt::LeftEdge);
    _workspaces.addTool(&_panel, passingButton(_results, "bare"));
}

void ArenaCommands::addWorldCommands(QMenu* menu) {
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
    _needingScene << things->menuAction()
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
    _needingScene << _stepIn;
    _panel.addTool(buttonFor(_stepIn, "small"));
    for (const Qt::Key key : {Qt::Key_J, Qt::Key_K}) {
        _deeds << addCommand(menu, "deed", {}, key, [this, number = _deeds.size()] {
            _session.doDeed(_session.replay()->setup().scene->deeds.at(number), _session.followed());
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

void ArenaCommands::addAgentCommands(QMenu* menu) {
    _editing = addToggle(menu, "editAgent", tr("&Edit the Agent's Character"), {}, [this](bool) { refresh(); });
    _editing->setIconText(tr("Edit character"));
    _editing->setToolTip(tr("Show its network. After an edit, dotted rings show where the agents were before."));
    _workspaces.addTool(&_panel, passingButton(_editing, "bare"));
    _needingScene << _editing << addCommand(menu, "recast", tr("&Give It Another Character…"), {}, [this] {
        if (const QString path =
                QFileDialog::getOpenFileName(_messages.window(), tr("A character for this agent's role"), {},
                                             tr("Characters (*.xml);;All files (*)"));
            !path.isEmpty())
            _session.recast(path);
    }) << addCommand(menu, "keepLife", tr("&Keep Its Life as a Script"), {}, [this] { keepLife(); });
}

void ArenaCommands::open(const QString& nameOrPath) {
    leaveResults();
    emit workspaceWanted();
    _session.open(nameOrPath);
}

void ArenaCommands::leaveResults() {
    if (_results->isChecked())
        _results->trigger();
}

bool ArenaCommands::settleCharacter() {
    _work.settle();
    if (!_session.hasUnsavedCharacter())
        return true;
    QMessageBox box(QMessageBox::NoIcon, tr("Unsaved changes"),
                    tr("A scene names its characters' files, and your edits to this character are in no file yet."),
                    QMessageBox::Save | QMessageBox::Ignore | QMessageBox::Cancel, _messages.window());
    box.button(QMessageBox::Save)->setText(tr("&Save It First"));
    box.button(QMessageBox::Ignore)->setText(tr("&Leave Them Out"));
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Ignore || (answer == QMessageBox::Save && _files.save());
}

void ArenaCommands::saveAll() {
    _work.settle();
    if (!_session.hasUnsavedCharacter() || (_files.save() && _session.isModified()))
        save();
}

bool ArenaCommands::save() {
    if (isBuiltIn(_session.path()))
        return saveAs();
    return saveUnlessChanged(
        _messages.window(), _session.path(), _session.fileDigest(), [this] { return saveTo(_session.path()); },
        [this] { return saveAs(); });
}

bool ArenaCommands::saveAs() {
    const QFileInfo file(_session.path());
    const QString path =
        askSavePath(_messages.window(), tr("Save the scene"),
                    isBuiltIn(_session.path()) ? QDir::current().filePath(file.fileName()) : file.filePath());
    return !path.isEmpty() && saveTo(path);
}

bool ArenaCommands::saveTo(const QString& path) {
    try {
        _session.save(path);
    } catch (const FileError& error) {
        _messages.tell(Severity::Error, tr("The scene was not saved"), QString::fromUtf8(error.what()));
        return false;
    }
    _files.tellSaved(QFileInfo(_session.path()).fileName());
    return true;
}

void ArenaCommands::keepScene() {
    const auto list = [this]() -> std::vector<Unsaved> {
        if (!_session.isModified())
            return {};
        return {{tr("the changes to the scene %1").arg(QFileInfo(_session.path()).fileName()),
                 isBuiltIn(_session.path()) ? tr("The scene is built in, so you choose a file for your own.")
                                            : tr("They go into the scene's file."),
                 [this] { return save(); }, _session.path().toStdString(), [this] { return _session.changes(); }}};
    };
    _work.keep(WorkKind::Scene, {list, [this](const std::string& path, const XmlNode& changes) {
                                     emit workspaceWanted();
                                     _session.recover(toQt(path), rootElement(changes));
                                 }});
}

void ArenaCommands::keepLife() {
    const ArenaReplay& replay = *_session.replay();
    if (!replay.isWhole() || _session.isRunning())
        return emit _session.notice(tr("The run is not finished. Try again when it is."));
    _files.addScript(toXml(replay.scriptOf(_session.followed())), toQt(replay.setup().scene->title));
}

void ArenaCommands::stepInOrOut() {
    if (const ThingView* player = _session.player())
        return _session.intervene({.kind = InterventionKind::Remove, .thing = player->id});
    _session.stepIn();
    _panel.setFocus();
    emit _session.notice(tr("Walk with the arrow keys, or click where you want to go."));
}

void ArenaCommands::offerDeeds() {
    const std::shared_ptr<const ArenaScene> scene = _session.setup().scene;
    for (int i = 0; i < _deeds.size(); ++i) {
        const bool exists = scene && i < std::ssize(scene->deeds);
        _deeds[i]->setText(exists ? plainMenuText(capitalised(toQt(scene->deeds[i]))) : QString());
        _deeds[i]->setVisible(exists);
    }
    refresh();
}

void ArenaCommands::refresh() {
    const bool isOn = _shown && _session.replay();
    for (QAction* action : _needingScene + _deeds)
        action->setEnabled(isOn);
    _takeBack->setEnabled(isOn && _session.canTakeBack());
    _takeAllBack->setEnabled(isOn && _session.hasInterventions());
    _remove->setEnabled(isOn && _session.thing(_session.selected()));
    _stepIn->setChecked(_session.player() != nullptr);
    _workspaces.setArenaForm(!_session.isOpen()      ? ArenaForm::Choosing
                             : _editing->isChecked() ? ArenaForm::Editing
                                                     : ArenaForm::Watching);
}

} // namespace durative
