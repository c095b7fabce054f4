#include "app/studio/scene_workspace.h"

#include "app/studio/actions.h"
#include "app/studio/docks.h"
#include "app/studio/file_commands.h"
#include "app/studio/message_bar.h"
#include "app/studio/scene_commands.h"
#include "app/studio/shared_panels.h"
#include "editors/contract/proposal_view.h"
#include "editors/face/export_dialog.h"
#include "editors/scene/details_form.h"
#include "viewers/playback/shown_scene.h"
#include "viewers/plots/plot_panel.h"
#include "viewers/scene/actor_lanes.h"
#include "viewers/scene/paths_panel.h"
#include "viewers/scene/scene_faces.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"

#include <QtWidgets>

namespace durative {

SceneWorkspace::SceneWorkspace(const StudioParts& parts)
    : Workspace(parts, {"scene", "sceneWorkspace", tr("Scene"), tr("Characters together, on every path"),
                        "docs/guides/scenes", PlotDetail::Compact, Edits::Nothing}),
      _screenplay(new ScreenplayView(_session, _playback)), _faces(new SceneFaces(_playback, parts.face)),
      _paths(new PathsPanel), _lanes(new ActorLanes(_playback, _panels.plots->timeView())),
      _screenplayDock(_docks.addPanel("screenplay", tr("Screenplay"), makeScreenplay())),
      _facesDock(_docks.addPanel("actors", tr("Actors"), _faces)),
      _pathsDock(_docks.addPanel("scenePaths", tr("Paths"), makePaths())),
      _lanesDock(_docks.addPanel("actorLanes", tr("Feelings"), _lanes)) {
    addMenus();
    connectPanels();
    connect(&_sceneFiles, &SceneFiles::opened, this, [this] {
        bringUp();
        _panels.plots->reset();
        _screenplay->setFocus();
    });
    connect(&_playback, &Playback::sceneLeft, this, [this] { _docks.switchTo("author"); });
    connect(&_playback, &Playback::probeChanged, this, [this] {
        if (_panels.inspectorDock->isHidden() == _playback.probe().has_value())
            rearrange();
    });
    connect(&_exporter, &LatestJob::failed, this,
            [this](const QString& reason) { _messages.tellHere(tr("The export failed"), reason); });
}

void SceneWorkspace::addTools() {
    QToolButton* add = textButton(tr("Add…"), "bare");
    add->setAccessibleName(tr("Add to the scene"));
    add->setToolTip(tr("Add a line, a choice, an event, an actor or a bound"));
    add->setMenu(_commands->addMenu());
    add->setPopupMode(QToolButton::InstantPopup);
    Docks::addTool(_screenplayDock, add);
    for (const char* id : {"editActor", "voice", "exportScene"})
        Docks::addTool(_facesDock, buttonFor(command(id), "bare"));
    Docks::addTool(_pathsDock, buttonFor(command("tuneActor"), "small"));
    Docks::addTool(_lanesDock, buttonFor(command("fit"), "bare"));
    connect(&_document, &Document::opened, this, [this] {
        if (isCurrent() && !_tuning.isOpeningCharacter())
            _docks.switchTo("author");
    });
    divertCommands();
    shareUndo();
}

void SceneWorkspace::placeDocks() {
    _docks.putFirst(_screenplayDock);
    _docks.put(_screenplayDock, _facesDock, Qt::Horizontal);
    _docks.put(_facesDock, _lanesDock, Qt::Vertical);
    _docks.put(_facesDock, _pathsDock, Qt::Horizontal);
    _docks.splitDockWidget(_pathsDock, _panels.inspectorDock, Qt::Horizontal);
}

/// Why takes the place of the paths.
void SceneWorkspace::showDocks() {
    _pathsDock->hide(); // first, or the window would widen for both
    _panels.inspectorDock->setVisible(_playback.isOfScene() && _playback.probe());
    _pathsDock->setVisible(_panels.inspectorDock->isHidden());
}

void SceneWorkspace::sizeDocks() {
    const int width = _docks.width() - Docks::gap;
    const int screenplay = std::min(qRound(width * 0.36), 720);
    _docks.resizeDocks({_screenplayDock, _lanesDock}, {screenplay, width - screenplay}, Qt::Horizontal);
    _docks.divide(_facesDock, _lanesDock, Qt::Vertical, _docks.height() - Docks::gap, 0.56);
    _docks.divide(_facesDock, _pathsDock->isHidden() ? _panels.inspectorDock : _pathsDock, Qt::Horizontal,
                  width - screenplay - Docks::gap, 0.5);
}

void SceneWorkspace::setShown(bool shown) {
    if (shown == _playback.isOfScene())
        return;
    _tuning.tuner().discard();
    if (shown)
        _sceneFiles.readCast();
    _session.setActive(shown);
    _commands->setEnabled(shown);
    for (const char* id : {"script", "presets"}) // those are the open character's, which is out of sight
        mainMenu(id)->menuAction()->setEnabled(!shown);
    for (QAction* action : _needingScene)
        action->setEnabled(shown);
    _panels.plots->timeView().restart();
    if (shown && !_scene.isOpen())
        _sceneFiles.openExample();
    if (shown)
        _screenplay->setFocus();
}

void SceneWorkspace::save() {
    _sceneFiles.save();
}

QString SceneWorkspace::subject() const {
    return !_scene.isOpen()         ? Workspace::subject()
           : _document.isModified() ? tr("%1 and %2").arg(_scene.fileName(), _document.fileName())
                                    : _scene.fileName();
}

QWidget* SceneWorkspace::makeScreenplay() {
    auto* panel = new QWidget;
    panel->setMinimumSize(220, 200);
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(_screenplay, 1);
    layout->addWidget(new DetailsForm(_session));
    return panel;
}

QWidget* SceneWorkspace::makePaths() {
    auto* proposal = new QWidget;
    QLabel* whose = plainLabel({}, "title");
    whose->setContentsMargins(10, 8, 6, 0);
    auto* layout = new QVBoxLayout(proposal);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(whose);
    auto* stack = new QStackedWidget;
    stack->setAttribute(Qt::WA_StyledBackground);
    setRole(stack, "panel");
    stack->addWidget(_paths);
    stack->addWidget(proposal);
    Tuner& tuner = _tuning.tuner();
    connect(&tuner, &Tuner::changed, stack, [this, stack, whose, &tuner] {
        whose->setText(tr("Tuning %1, in %2").arg(_tuning.actorName().left(24), _document.fileName().left(40)));
        stack->setCurrentIndex(tuner.isSearching() || tuner.result() ? 1 : 0);
    });
    layout->addWidget(new ProposalView(tuner), 1);
    return stack;
}

void SceneWorkspace::addMenus() {
    const auto begin = [this] {
        if (!_sceneFiles.openBlank())
            return;
        _scene.select(_scene.root().children.back().origin.node);
        _screenplay->typeWords();
    };
    auto* fresh = qobject_cast<QMenu*>(command("new")->parent());
    fresh->addSeparator();
    addCommand(fresh, "newScene", tr("A Sce&ne"), {}, begin);
    mainMenu("examples")->addAction(tr("quarrel, a scene"), this, [this] { _sceneFiles.openExample(); });

    QMenu* menu = mainMenu("scene");
    addCommand(menu, "beginScene", tr("&New Scene"), {}, begin);
    menu->addSeparator();
    _commands = new SceneCommands(_session, *_screenplay, menu);
    menu->addSeparator();
    const auto addOwn = [&](const char* id, const QString& text, const QString& onButton, const QString& tip,
                            const std::function<void()>& run) {
        QAction* action = _needingScene.emplaceBack(addCommand(menu, id, text, {}, run));
        action->setIconText(onButton);
        action->setToolTip(tip);
        action->setEnabled(false);
    };
    addOwn("playFromRow", tr("&Play or Pause"), {}, {},
           [this] { _playback.playhead().setPlaying(!_playback.playhead().isPlaying()); });
    _needingScene.back()->setShortcut(QKeySequence("Ctrl+Return"));
    addOwn("editActor", tr("Edit the Actor's &Character"), tr("Edit character"),
           tr("Open the character of the selected row's actor in the Author workspace"), [this] { editCharacter(); });
    addOwn("tuneActor", tr("&Tune an Actor"), tr("Tune"),
           tr("Search for a small change to an actor's character, after which the contract holds on every path"),
           [this] { _tuning.start(); });
    addOwn("exportScene", tr("E&xport a Video or a Picture…"), tr("Export…"), tr("Film the path that is playing"),
           [this] { exportScene(); });
}

void SceneWorkspace::divertCommands() {
    const auto answer = [this](const char* id, const std::function<void()>& run) {
        divert(command(id), [this, run] {
            if (!isCurrent())
                return false;
            run();
            return true;
        });
    };
    answer("saveAs", [this] { _sceneFiles.saveAs(); });
    answer("nextFailure", [this] { goToNextFailure(); });
    answer("useRecordings", [this] { _recordings.useRecordings(); });
    answer("bakeLines", [this] { _recordings.bakeLines(); });
    connect(&_scene, &SceneDocument::opened, &_recordings, &RecordingCommands::cancel);
    connect(&_studio.files, &FileCommands::soundOffered, this,
            [this](const QString& path) { _recordings.useRecording(_scene.selection(), path); });
    answer("why", [this] { askWhy(); });
    for (const auto& [usual, own] : {std::pair("tune", "tuneActor"), std::pair("exportFace", "exportScene"),
                                     std::pair("addLine", "addSceneLine"), std::pair("expect", "expectSceneLevel")})
        answer(usual, [action = command(own)] { action->trigger(); });
}

void SceneWorkspace::shareUndo() {
    QUndoStack* history = &_scene.history();
    for (const bool undoes : {true, false}) {
        const char* id = undoes ? "undoInScene" : "redoInScene";
        const auto text = [=] {
            return (undoes ? tr("&Undo %1") : tr("&Redo %1"))
                .arg(plainMenuText(undoes ? history->undoText() : history->redoText()))
                .trimmed();
        };
        const auto choose = shareStep(id, QKeySequence(undoes ? "Ctrl+Z" : "Ctrl+Y"), text,
                                      [=] { undoes ? history->undo() : history->redo(); });
        connect(history, &QUndoStack::indexChanged, this, choose);
        connect(history, undoes ? &QUndoStack::canUndoChanged : &QUndoStack::canRedoChanged, command(id),
                &QAction::setEnabled);
        command(id)->setEnabled(false);
    }
}

void SceneWorkspace::connectPanels() {
    connect(_screenplay, &ScreenplayView::notice, &_document, &Document::notice);
    connect(&_session, &SceneSession::problemsChanged, this, [this] {
        _faces->setProblem(_session.obstacle());
        _lanes->setStale(!_session.obstacle().isEmpty());
    });
    connect(&_session, &SceneSession::surveyed, this,
            [this] { _paths->present(_session.survey(), _session.rigs(), _session.surveyNote()); });
    connect(&_session, &SceneSession::pathChanged, this, [this] { _paths->setPlayed(_session.path()); });
    connect(_paths, &PathsPanel::pathPicked, &_session, &SceneSession::choosePath);
    connect(_paths, &PathsPanel::findingPicked, this, [this](const PathFinding& finding) { goTo(finding, true); });
    connect(&_tuning, &SceneTuning::failureTaken, this, [this](const PathFinding& finding) { goTo(finding, false); });
    connect(_lanes, &ActorLanes::lineChosen, &_scene, &SceneDocument::select);
}

void SceneWorkspace::goTo(const PathFinding& finding, bool asksWhy) {
    const std::shared_ptr<const PathSurvey> survey = _session.survey();
    if (finding.element != 0)
        _scene.select(finding.element);
    if (!finding.failure || !survey || finding.failure->path >= survey->outcomes.size())
        return;
    _playback.playhead().setPlaying(false);
    _playback.setProbe({});
    _session.choosePath(survey->outcomes[finding.failure->path].path);
    _session.whenStaged([this, asksWhy, failure = *finding.failure] {
        _playback.playhead().seek(failure.at);
        _playback.followActor(failure.actor, asksWhy && !failure.level.empty()
                                                 ? std::optional(Probe{failure.level, failure.at})
                                                 : std::nullopt);
    });
}

void SceneWorkspace::goToNextFailure() {
    const std::shared_ptr<const PathSurvey> survey = _session.survey();
    const auto count =
        survey ? std::ranges::count_if(survey->findings, [](const PathFinding& one) { return one.failure.has_value(); })
               : 0;
    if (count > 0)
        goTo(survey->findings[_nextFailure++ % count], true);
    else
        emit _document.notice(survey ? tr("Nothing is broken on any path.") : _session.surveyNote());
}

/// About the emotion that is furthest from its rest.
void SceneWorkspace::askWhy() {
    if (!_session.isCurrent())
        return;
    const Micros time = _playback.playhead().time();
    const Trace& trace = _playback.scene()->actors[actorInMind()].trace;
    const State state = trace.playerAt(time).state;
    const LevelNames names = trace.names();
    const std::vector<LevelId> levels = names.columns();
    const std::vector<Dimension>& dimensions = _playback.scene()->actors[actorInMind()].character->dimensions;
    const auto furthest = std::ranges::max_element(levels, {}, [&](LevelId level) {
        const std::size_t number = trace.network().numberOf(level);
        return std::pair(number < dimensions.size() && dimensions[number].kind == Kind::Emotion,
                         std::abs(state.level(level) - trace.network().nodeOf(level).rest));
    });
    if (furthest != levels.end())
        _playback.followActor(actorInMind(), Probe{names.nameOf(*furthest), time});
}

void SceneWorkspace::editCharacter() {
    if (!_session.scene()->actors.empty())
        _tuning.openCharacter(actorInMind(), [this] { _docks.switchTo("author"); });
}

std::optional<LineHolder> SceneWorkspace::lineHolder() {
    if (!_session.isCurrent())
        return std::nullopt;
    return LineHolder{_scene.tree(),
                      [scene = _session.scene()](const Progress& progress) { return namedLinesOf(*scene, progress); },
                      _scene.home(),
                      [this](const QString& text, const Document::Change& change) {
                          _scene.edit(text, [&change](TreeEdit& edit) {
                              change(edit);
                              return NodeId{0};
                          });
                      }};
}

void SceneWorkspace::exportScene() {
    if (!_exporter.isFree())
        return;
    if (!_session.isCurrent())
        return emit _document.notice(tr("The scene has errors, or is still loading."));
    _playback.playhead().setPlaying(false);
    const std::shared_ptr<const ShownScene> scene = _playback.scene();
    if (!_exportDialog)
        _exportDialog =
            new ExportDialog(_studio.face.showsSubtitles(), _messages.window(), ExportDialog::Subject::Scene);
    if (_exportDialog->exec() != QDialog::Accepted)
        return;
    const QDir folder = isBuiltIn(_scene.location()) ? QDir::current() : QFileInfo(_scene.location()).dir();
    const QString path = askSavePath(_messages.window(), _exportDialog->windowTitle(),
                                     folder.filePath(_scene.fileName().section('.', 0, 0) + _exportDialog->suffix()));
    if (path.isEmpty())
        return;
    _exporter.write(path, [scene, path, painter = std::make_shared<FacePainter>(), filming = _exportDialog->filming(),
                           isVideo = _exportDialog->choice().picture == FacePicture::Video,
                           time = _playback.playhead().time()](const Progress& progress) {
        const Footage footage = footageOf(*painter, *scene, scene->rigs, filming);
        if (isVideo)
            writeVideo(footage, filming, path, progress);
        else
            savePicture(footage.pictureAt(time), path);
    });
}

std::size_t SceneWorkspace::actorInMind() const {
    const auto row = std::ranges::find(_screenplay->rows(), _scene.selection(), &ShownRow::element);
    const std::size_t followed = _playback.followedActor();
    const std::size_t actor = row == _screenplay->rows().end() ? followed : row->actor.value_or(followed);
    return actor < _session.scene()->actors.size() ? actor : 0;
}

} // namespace durative
