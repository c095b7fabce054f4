#include "app/studio/main_window.h"

#include "app/studio/actions.h"
#include "app/studio/contract_commands.h"
#include "app/studio/contract_status.h"
#include "app/studio/edit_commands.h"
#include "app/studio/help_commands.h"
#include "app/studio/message_bar.h"
#include "app/studio/play_commands.h"
#include "app/studio/script_commands.h"
#include "app/studio/status_bar.h"
#include "app/studio/termination.h"
#include "app/studio/transport_bar.h"
#include "app/studio/unsaved_research.h"
#include "app/studio/unsaved_takes.h"
#include "editors/contract/curve_tool.h"
#include "editors/contract/personality_panel.h"
#include "editors/document/grid_view.h"
#include "editors/network/network_view.h"
#include "editors/problems/problem_list.h"
#include "editors/timeline/timeline_tool.h"
#include "viewers/plots/impulse_lane.h"
#include "viewers/plots/plot_panel.h"
#include "viewers/theme/icons.h"

#include "app/studio/arena_workspace.h"
#include "app/studio/face_workspace.h"
#include "app/studio/keyboard.h"
#include "app/studio/research_workspace.h"
#include "app/studio/perform_workspace.h"
#include "editors/mind/mind_panel.h"
#include "editors/timeline/block_tool.h"
#include "viewers/face/face_view.h"
#include "viewers/plots/block_lane.h"
#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QToolButton>
#include <QVBoxLayout>

namespace durative {
namespace {

QStringList localFiles(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    return paths;
}

} // namespace

MainWindow::MainWindow()
    : _messages(new MessageBar), _panels(_document, _playback, _watch, _tuner, _face, _remote, _arena),
      _workspaces(new Workspaces(_panels)),
      _safekeeping(_document, _work, *_messages, []() -> Safekeeping& { return spawn().safekeeping(); }) {
    KeyboardRules::install();
    setAcceptDrops(true);
    setWindowIcon(QIcon(":/icons/durative.svg"));
    auto* central = new QWidget;
    auto* layout = new QVBoxLayout(central);
    layout->setContentsMargins(5, 0, 5, 0);
    layout->setSpacing(0);
    layout->addWidget(_messages);
    layout->addWidget(_workspaces, 1);
    setCentralWidget(central);

    makeMenusAndBars();
    addPanelTools();
    connectParts();
    showTitle();
    if (!restoreGeometry(QSettings().value("geometry").toByteArray()))
        resize(QSize(1440, 860).boundedTo(screen()->availableSize() - QSize(4, 32))); // room for the frame
    _panels.graph->setFocus();
}

MainWindow::~MainWindow() {
    // The panels refer to members, which go before the base class would delete them.
    _document.blockSignals(true);
    _work.blockSignals(true);
    _lock.reset();
    _stage.reset();
    delete centralWidget();
}

MainWindow& MainWindow::spawn(std::optional<QSize> size) {
    auto* window = new MainWindow;
    window->setAttribute(Qt::WA_DeleteOnClose);
    if (const QWidget* active = QApplication::activeWindow())
        if (const QRect beside = active->frameGeometry().translated(32, 32);
            active->screen()->availableGeometry().contains(beside))
            window->move(beside.topLeft());
    window->resize(size.value_or(window->size()));
    window->show();
    return *window;
}

void MainWindow::keepWorkOnTermination() {
    runBeforeTermination([] {
        for (QWidget* widget : QApplication::topLevelWidgets())
            if (auto* window = qobject_cast<MainWindow*>(widget))
                window->safekeeping().storeDraftNow();
    });
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (_lock && !qApp->isSavingSession()) {
        emit _document.notice(tr("The window is locked. Stage > Lock undoes that."));
        return event->ignore();
    }
    event->setAccepted(_work.mayDrop());
    _workspaces->rememberLayout();
    QSettings().setValue("geometry", saveGeometry());
    if (event->isAccepted())
        _playback.playhead().setPlaying(false);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localFiles(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    _files->open(localFiles(*event->mimeData()));
    event->acceptProposedAction();
}

void MainWindow::makeMenusAndBars() {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    _files = std::make_unique<FileCommands>(_document, _work, _playback, _face, *_messages, file);
    file->addSeparator();
    addCommand(file, "newWindow", tr("New &Window"), QKeySequence("Ctrl+Shift+N"),
               [] { spawn().files().openTemplate("blank"); });
    addCommand(file, "recover", tr("Recover &Unsaved Work"), {}, [this] {
        if (!_safekeeping.offerDrafts())
            emit _document.notice(tr("There is no unsaved work from an earlier run."));
    });
    addCommand(file, "close", tr("&Close Window"), QKeySequence("Ctrl+W"), [this] { close(); });
    addCommand(file, "quit", tr("&Quit"), QKeySequence("Ctrl+Q"), QApplication::closeAllWindows);

    _edit = std::make_unique<EditCommands>(_document, _playback, *_panels.graph, *_panels.timelineTool,
                                           menuBar()->addMenu(tr("&Edit")));
    QMenu* scripts = menuBar()->addMenu(tr("&Script"));
    new ScriptCommands(_document, _playback, ElementType::Script, scripts);
    scripts->addSeparator();
    new ScriptCommands(_document, _playback, ElementType::Preset, scripts->addMenu(tr("&Presets")));
    const auto* contract =
        new ContractCommands(_document, _playback, _watch, _tuner, menuBar()->addMenu(tr("&Contract")));
    connect(contract, &ContractCommands::authorWanted, this, [this](bool personality) {
        if (_workspaces->current() != Workspace::Author && (personality || !_playback.isOfArena()))
            _view->setWorkspace(Workspace::Author);
        if (personality)
            command("personality")->trigger();
    });
    _faceCommands =
        std::make_unique<FaceCommands>(_document, _playback, _face, *_messages, menuBar()->addMenu(tr("F&ace")));
    connect(_faceCommands.get(), &FaceCommands::editorWanted, this, [this](int page) {
        if (page >= 0)
            _panels.faceEditor->setCurrentIndex(page);
        if (_workspaces->current() != Workspace::Face && (page >= 0 || !canEdit()))
            _view->setWorkspace(Workspace::Face);
    });
    const auto* research =
        new ResearchCommands(*_panels.research, *_files, *_messages, menuBar()->addMenu(tr("&Research")));
    connect(research, &ResearchCommands::workspaceWanted, this, [this] { _view->setWorkspace(Workspace::Research); });
    keepResearch(_work, *_panels.research, *_files, [this] { command("fitting")->trigger(); });
    connect(&_face, &FaceModel::previewBegan, _workspaces, &Workspaces::revealFace);
    addArenaMenu();
    QMenu* play = menuBar()->addMenu(tr("&Play"));
    _play = std::make_unique<PlayCommands>(_playback, *_panels.pad, play);
    play->insertAction(_play->actions().clearTake, command("keepTake"));
    addStageMenu();
    _view = new ViewCommands(_playback, _panels, *_workspaces, menuBar()->addMenu(tr("&View")));
    addHelpCommands(menuBar()->addMenu(tr("&Help")), *_workspaces);

    addToolBar(new TransportBar(_playback, _play->actions(), _view->workspaceActions()));
    auto* status =
        new StatusBar(_document, _playback, _stage->recording(), command("keepTake"), _play->actions().clearTake,
                      _workspaces->problemsToggle(), new ContractStatus(_playback, _watch, command("nextFailure")));
    connect(_panels.problems, &ProblemList::counted, status, &StatusBar::showProblemCount);
    setStatusBar(status);
}

void MainWindow::addArenaMenu() {
    _arenaCommands = new ArenaCommands(_arena, _work, _playback, _panels, *_workspaces, *_files, *_messages,
                                       menuBar()->addMenu(tr("Are&na")));
    connect(_arenaCommands, &ArenaCommands::workspaceWanted, this, [this] {
        if (_workspaces->current() != Workspace::Arena)
            _view->setWorkspace(Workspace::Arena);
    });
    connect(_files.get(), &FileCommands::saveWanted, this, [this] {
        if (showsScene())
            _arenaCommands->saveAll();
        else
            _files->save();
    });
    connect(&_arena, &ArenaSession::notice, &_document, &Document::notice);
    connect(&_playback, &Playback::arenaLeft, this, [this] { _view->setWorkspace(Workspace::Author); });
}

void MainWindow::addStageMenu() {
    _stage = std::make_unique<StageCommands>(_document, _playback, _face, _panels, *_workspaces, *_files, *_messages,
                                             menuBar()->addMenu(tr("S&tage")));
    keepTakes(_work, _document, _playback, _stage->recording(), *_messages);
    connect(_stage.get(), &StageCommands::stageWanted, this, [this] {
        if (_workspaces->current() != Workspace::Perform)
            _view->setWorkspace(Workspace::Perform);
    });
    connect(_stage.get(), &StageCommands::lockToggled, this, [this](bool locked) {
        _lock.reset();
        if (locked)
            _lock.emplace(*this, _document);
    });
    connect(&_playback, &Playback::probeChanged, _workspaces, [this] {
        _workspaces->showWhy(_playback.probe().has_value());
        if (_playback.probe() && _playback.isAtPresent())
            emit _document.notice(tr("The face plays on. The plots wait until you close the answer."));
    });
}

void MainWindow::addPanelTools() {
    for (const std::string_view id : {"addNode", "arrange", "provoke", "tune"}) {
        const bool ofContract = id == "provoke" || id == "tune";
        QToolButton* button = buttonFor(command(id.data()), ofContract ? "small" : "bare");
        _workspaces->addTool(_panels.network, button);
        button->setHidden(ofContract);
        connect(_panels.network, &QStackedWidget::currentChanged, button, [=, this] {
            button->setVisible(!command("mind")->isChecked() && command("personality")->isChecked() == ofContract);
        });
    }
    QToolButton* mind = buttonFor(command("mind"), "bare");
    for (const std::string_view id : {"graph", "matrix", "personality", "mind", "fit"})
        _workspaces->addTool(_panels.network, id == "mind" ? mind : buttonFor(command(id.data()), "bare"));
    const auto showMind = [this, mind] { mind->setVisible(mind->isChecked() || hasMindSections(_document)); };
    connect(&_document, &Document::changed, mind, showMind);
    connect(mind, &QToolButton::toggled, mind, showMind);
    showMind();

    for (const char* id : {"expressions", "signals", "look"})
        _workspaces->addTool(_panels.faceEditor, buttonFor(command(id), "bare"));
    for (const char* id : {"runs", "response", "plane", "sweep", "fitting"})
        _workspaces->addTool(_panels.research, buttonFor(command(id), "bare"), Qt::LeftEdge);
    for (const char* id : {"audience", "remote", "stageLock"}) {
        QToolButton* button = buttonFor(command(id), "bare");
        _workspaces->addTool(_panels.face, button, Qt::LeftEdge);
        button->hide();
        connect(_view, &ViewCommands::workspaceChanged, button, [this, button] { button->setVisible(!canEdit()); });
    }
    for (const std::string_view id : {"mark", "replay", "present"})
        _workspaces->addTool(_panels.timeline, passingButton(command(id.data()), id == "present" ? "urgent" : "small"),
                             Qt::LeftEdge);
    for (const char* id : {"sideBySide", "voice", "front"}) {
        QToolButton* button = buttonFor(command(id), "bare");
        _workspaces->addTool(_panels.face, button);
        connect(_view, &ViewCommands::workspaceChanged, button,
                [button](Workspace workspace) { button->setVisible(workspace != Workspace::Arena); });
    }
    for (const char* id : {"endOverlay", "single", "overlaid", "stacked", "units", "eventTable", "fit"}) {
        QToolButton* button = buttonFor(command(id), "bare");
        _workspaces->addTool(_panels.timeline, button);
        const auto show = [this, button, isForStage = id == std::string_view("fit")] {
            button->setVisible(button->defaultAction()->isEnabled() && (canEditScript() || isForStage));
        };
        connect(command(id), &QAction::enabledChanged, button, show);
        connect(_view, &ViewCommands::workspaceChanged, button, show);
        show();
    }
    QToolButton* hide = iconButton("close", tr("Hide the problems"));
    connect(hide, &QToolButton::clicked, _workspaces->problemsToggle(), &QAction::trigger);
    _workspaces->addTool(_panels.problems, hide);
    const auto offerEditing = [this](QWidget* editor) {
        editor->addActions(_edit->selectionActions());
        editor->setContextMenuPolicy(Qt::ActionsContextMenu);
    };
    for (QWidget* editor :
         std::initializer_list<QWidget*>{_panels.graph, _panels.matrix, _panels.plots->impulseLane(),
                                         _panels.plots->lineLane(), _panels.plots->mindLane(), _panels.events})
        offerEditing(editor);
    connect(_panels.mind, &MindPanel::editorAdded, this, offerEditing);
}

void MainWindow::connectParts() {
    connect(&_document, &Document::opened, this, [this] {
        _playback.open(_document.isValid() ? _document.character() : std::make_shared<Character>());
        if (!_playback.isOfArena()) { // another agent of the same world does not stop that
            _panels.plots->reset();
            _playback.playhead().setPlaying(false);
        }
        if (_workspaces->current() == Workspace::Arena && !_arena.opensCharacter())
            _view->setWorkspace(Workspace::Author);
        if (!_document.isValid() && !_workspaces->problemsToggle()->isChecked())
            _workspaces->problemsToggle()->trigger();
    });
    connect(&_document, &Document::aboutToChange, &_playback, &Playback::holdGhost);
    connect(&_document, &Document::changed, this, [this] {
        _panels.plots->setStale(!_document.isValid());
        if (_document.isValid() && _document.character().get() != &_playback.character())
            _playback.update(_document.character());
    });
    connect(&_work, &UnsavedWork::changed, this, &MainWindow::showTitle);
    connect(_view, &ViewCommands::workspaceChanged, this, &MainWindow::showTitle);
    connect(&_playback, &Playback::failed, this, [this](const QString& message) {
        _messages->tell(Severity::Error, tr("The script could not be run"), message);
    });
    const auto inspect = [this] {
        _playback.setProbe({});
        if (!_panels.inspector->isVisible())
            _view->setWorkspace(Workspace::Author);
        focusFirstControl(*_panels.inspector, "QLineEdit");
    };
    connect(_panels.graph, &NetworkView::inspectionWanted, this, inspect);
    connect(_files.get(), &FileCommands::childBegun, this, inspect, Qt::QueuedConnection); // once its page is laid out
    connect(_view, &ViewCommands::overlayRequested, _files.get(), &FileCommands::chooseAndOverlay);
    connect(_view, &ViewCommands::workspaceChanged, this, [this] {
        _messages->dismissWarning();
        const bool inArena = _workspaces->current() == Workspace::Arena;
        if (!inArena) // the feed and the stage never meet
            _arenaCommands->setShown(false);
        _stage->setOnStage(!canEdit());
        if (inArena)
            _arenaCommands->setShown(true);
        _edit->setEnabled(canEdit());
        _panels.timelineTool->setEnabled(canEditScript());
    });
    new BlockTool(_document, _playback, _panels.plots->lineLane(), BlockTool::Adds::Lines,
                  [this] { return canEditScript(); });
    new BlockTool(_document, _playback, _panels.plots->mindLane(), BlockTool::Adds::MindEvents,
                  [this] { return canEditScript(); });
    connect(_panels.plots, &PlotPanel::comparisonChanged, this, [this] { _face.setPreview({}); });
    connect(_panels.plots, &PlotPanel::laneAdded, this,
            [this](CurveLane* lane) { new CurveTool(_document, _playback, lane, [this] { return canEdit(); }); });
    const auto shareHeight = [this] {
        _workspaces->setNetworkShare(command("stacked")->isChecked()     ? 0.27
                                     : _playback.character().mind.acts() ? 0.36
                                                                         : 0.44);
    };
    connect(_panels.plots, &PlotPanel::comparisonChanged, this, shareHeight);
    connect(&_playback, &Playback::characterChanged, this, shareHeight);
}

void MainWindow::showTitle() {
    QString name = _document.fileName();
    if (showsScene())
        name = tr("%1 in %2").arg(name, QFileInfo(_arena.path()).fileName());
    setWindowTitle(name.replace("[*]", "[*][*]") + "[*] – Durative");
    setWindowModified(!_work.isEmpty());
}

QAction* MainWindow::command(const char* id) const {
    return menuBar()->findChild<QAction*>(id);
}

} // namespace durative
