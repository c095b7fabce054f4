#include "app/studio/main_window.h"

#include "app/studio/actions.h"
#include "app/studio/arena_workspace.h"
#include "app/studio/author_workspace.h"
#include "app/studio/cast_workspace.h"
#include "app/studio/contract_status.h"
#include "app/studio/face_workspace.h"
#include "app/studio/gallery.h"
#include "app/studio/game_commands.h"
#include "app/studio/help_commands.h"
#include "app/studio/keyboard.h"
#include "app/studio/message_bar.h"
#include "app/studio/perform_workspace.h"
#include "app/studio/play_commands.h"
#include "app/studio/research_workspace.h"
#include "app/studio/scene_workspace.h"
#include "app/studio/status_bar.h"
#include "app/studio/termination.h"
#include "app/studio/transport_bar.h"
#include "app/studio/view_commands.h"
#include "editors/game/game_bar.h"
#include "editors/network/network_view.h"
#include "editors/problems/problem_list.h"
#include "editors/research/research_panel.h"
#include "viewers/plots/plot_panel.h"
#include "viewers/theme/controls.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QVBoxLayout>

namespace durative {
MainWindow::MainWindow()
    : _messages(new MessageBar), _gameBar(new GameBar(_game)),
      _diskWatch(_document, _work, *_messages, []() -> DiskWatch& { return spawn().diskWatch(); }) {
    KeyboardRules::install();
    setAcceptDrops(true);
    setWindowIcon(QIcon(":/icons/durative.svg"));
    auto* central = new QWidget;
    auto* layout = new QVBoxLayout(central);
    layout->setContentsMargins(5, 0, 5, 0);
    layout->setSpacing(0);
    layout->addWidget(_messages);
    layout->addWidget(_gameBar);
    layout->addWidget(_docks, 1);
    setCentralWidget(central);

    makeMenusAndBars();
    connectParts();
    for (Workspace* workspace : _docks->workspaces())
        workspace->addTools();
    _panels.addTools(_parts);
    _docks->loadLayout();
    showTitle();
    if (!restoreGeometry(QSettings().value("geometry").toByteArray()))
        resize(QSize(1440, 860).boundedTo(screen()->availableSize() - QSize(4, 32))); // room for the frame
    findChild<NetworkView*>()->setFocus();
}

MainWindow::~MainWindow() {
    // The panels refer to members, which go before the base class would delete them.
    _document.blockSignals(true);
    _work.blockSignals(true);
    _perform->setLocked(false);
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
            if (auto* window = qobject_cast<MainWindow*>(widget)) {
                window->diskWatch().storeDraftNow();
                window->stage().show().leave();
            }
    });
}

ResearchPanel& MainWindow::research() {
    return _research->panel();
}

RemoteControl& MainWindow::remote() {
    return _perform->remote();
}

ArenaSession& MainWindow::arena() {
    return _arena->session();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (_document.isLocked() && !qApp->isSavingSession()) {
        emit _document.notice(tr("The window is locked. Play > Stage > Lock undoes that."));
        return event->ignore();
    }
    event->setAccepted(_work.mayDrop());
    _docks->rememberLayout();
    QSettings().setValue("geometry", saveGeometry());
    if (event->isAccepted())
        _playback.playhead().setPlaying(false);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localFiles(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    _files.open(localFiles(*event->mimeData()));
    event->acceptProposedAction();
}

QMenu* MainWindow::addMenu(const char* id, const QString& title) {
    QMenu* menu = menuBar()->addMenu(title);
    menu->setObjectName(id);
    return menu;
}

template <class Kind, class... Arguments>
Kind* MainWindow::addWorkspace(Arguments... arguments) {
    return static_cast<Kind*>(_workspaces.emplace_back(std::make_unique<Kind>(_parts, arguments...)).get());
}

void MainWindow::addWindowCommands() {
    _fileMenu->addSeparator();
    addCommand(_fileMenu, "newWindow", tr("New &Window"), QKeySequence("Ctrl+Shift+N"),
               [] { spawn().files().openTemplate(blankCharacter); });
    addCommand(_fileMenu, "recover", tr("Recover &Unsaved Work"), {}, [this] {
        if (!_diskWatch.offerDrafts())
            emit _document.notice(tr("There is no unsaved work from an earlier start."));
    });
    addCommand(_fileMenu, "close", tr("&Close Window"), QKeySequence("Ctrl+W"), [this] { close(); });
    addCommand(_fileMenu, "quit", tr("&Quit"), QKeySequence("Ctrl+Q"), QApplication::closeAllWindows);
}

void MainWindow::makeMenusAndBars() {
    addWindowCommands();
    QMenu* edit = addMenu("edit", tr("&Edit"));
    QMenu* character = addMenu("character", tr("&Character"));
    QMenu* play = addMenu("play", tr("&Play"));
    QMenu* research = addMenu("research", tr("&Research"));
    QMenu* view = addMenu("view", tr("&View"));
    // The workspaces fill these, which then go to the ends of those.
    std::vector<std::pair<QMenu*, QMenu*>> submenus;
    for (const auto& [parent, id, title] : {std::tuple(edit, "script", tr("&Script")),
                                            {edit, "scene", tr("Scene")},
                                            {character, "presets", tr("P&resets")},
                                            {character, "face", tr("&Face and Voice")},
                                            {play, "stage", tr("Stage")},
                                            {research, "arena", tr("Arena")}})
        submenus.emplace_back(parent, new QMenu(title, parent)).second->setObjectName(id);

    auto* author = addWorkspace<AuthorWorkspace>();
    _perform = addWorkspace<PerformWorkspace>();
    addWorkspace<FaceWorkspace>();
    _research = addWorkspace<ResearchWorkspace>();
    _arena = addWorkspace<ArenaWorkspace>(author->networkDock());
    connect(_arena, &ArenaWorkspace::figureWanted, this,
            [this](const Figure& figure) { this->research().composer().exportOne({figure}, "arena"); });
    author->showBeside(*addWorkspace<CastWorkspace>());
    _scene = addWorkspace<SceneWorkspace>();

    _play = std::make_unique<PlayCommands>(_playback, *_panels.pad, play);
    play->insertAction(_play->actions().clearTake, command("keepTake"));
    addGameCommands(_parts, _game, *_gameBar, play);
    _view = new ViewCommands(_parts, view);
    addHelpCommands(addMenu("help", tr("&Help")), _parts);
    for (const auto& [parent, submenu] : submenus) {
        if (!parent->actions().back()->menu())
            parent->addSeparator();
        parent->addMenu(submenu);
    }
    giveMnemonics(menuBar()->actions());

    addToolBar(new TransportBar(_playback, _play->actions(), _view->workspaceActions()));
    auto* status = new StatusBar(_document, _playback, _perform->recording(), command("keepTake"),
                                 _play->actions().clearTake, _panels.problemsDock->toggleViewAction(),
                                 new ContractStatus(_playback, _watch, command("nextFailure")));
    connect(_panels.problems, &ProblemList::counted, status, &StatusBar::showProblemCount);
    setStatusBar(status);
}

void MainWindow::connectParts() {
    connect(&_document, &Document::opened, this, [this] {
        _playback.open(_document.isValid() ? _document.character() : std::make_shared<Character>(),
                       _document.behaviour());
        if (!_playback.isOfOthers()) { // another agent of the same world does not stop that
            _panels.plots->reset();
            _playback.playhead().setPlaying(false);
        }
    });
    connect(&_document, &Document::aboutToChange, &_playback, &Playback::holdGhost);
    connect(&_document, &Document::changed, this, [this] {
        _panels.plots->setStale(!_document.isValid());
        _watch.setGivesWay(_document.isPreviewing());
        if (_document.isValid() && _document.character().get() != &_playback.character())
            _playback.update(_document.character(), _document.behaviour());
    });
    connect(&_work, &UnsavedWork::changed, this, &MainWindow::showTitle);
    connect(_docks, &Docks::workspaceChanged, this, [this] {
        _messages->leaveWorkspace();
        showTitle();
    });
    connect(&_files, &FileCommands::saveWanted, this, [this] { _docks->current().save(); });
    _messages->relay(_playback, &Playback::failed, Severity::Error, tr("The script could not be run"));
}

void MainWindow::showTitle() {
    setWindowTitle(_docks->current().subject().replace("[*]", "[*][*]") + "[*] – Durative");
    setWindowModified(!_work.isEmpty());
}

QAction* MainWindow::command(const char* id) const {
    return menuBar()->findChild<QAction*>(id);
}

} // namespace durative
