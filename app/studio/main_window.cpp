#include "app/studio/main_window.h"

#include "app/studio/actions.h"
#include "app/studio/busy_indicator.h"
#include "app/studio/message_bar.h"
#include "app/studio/transport_bar.h"
#include "editors/pad/pad.h"
#include "viewers/face/face_view.h"
#include "viewers/plots/plot_panel.h"
#include "viewers/theme/icons.h"
#include "viewers/theme/text.h"

#include <QActionGroup>
#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace durative {
namespace {

constexpr int noticeMilliseconds = 6000;

struct MenuChoice {
    const char* id;
    QString text;
    QKeySequence shortcut;
};

/// One of several, in the order of an enumeration.
template <class Enum>
QActionGroup* addChoices(QMenu* menu, const std::vector<MenuChoice>& choices, std::function<void(Enum)> choose) {
    auto* group = new QActionGroup(menu);
    for (const MenuChoice& choice : choices) {
        const auto value = static_cast<Enum>(group->actions().size());
        group->addAction(
            addToggle(menu, choice.id, choice.text, choice.shortcut, [choose, value](bool) { choose(value); }));
    }
    group->actions().front()->setChecked(true);
    return group;
}

template <class Enum>
void checkChoice(QActionGroup* group, Enum value) {
    group->actions().at(static_cast<int>(value))->setChecked(true);
}

QStringList localFiles(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    return paths;
}

} // namespace

MainWindow::MainWindow()
    : _messages(new MessageBar), _plots(new PlotPanel(_performance)), _face(new FaceView(_performance)),
      _pad(new Pad(_performance)) {
    setAcceptDrops(true);
    setWindowIcon(QIcon(":/icons/durative.svg"));

    QMenu* fileMenu = menuBar()->addMenu(tr("&File"));
    _files = std::make_unique<FileCommands>(_document, *_messages, fileMenu);
    fileMenu->addSeparator();
    addCommand(fileMenu, "quit", tr("&Quit"), QKeySequence("Ctrl+Q"), [this] { close(); });
    QMenu* editMenu = menuBar()->addMenu(tr("&Edit"));
    editMenu->addAction(_document.history().createUndoAction(this, tr("&Undo")));
    editMenu->actions().back()->setShortcut(QKeySequence::Undo);
    editMenu->addAction(_document.history().createRedoAction(this, tr("&Redo")));
    editMenu->actions().back()->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    _play = std::make_unique<PlayCommands>(_document, _performance, *_pad, menuBar()->addMenu(tr("&Play")));
    makeViewMenu(menuBar()->addMenu(tr("&View")));
    makeHelpMenu(menuBar()->addMenu(tr("&Help")));

    setTheme(static_cast<ThemeChoice>(std::clamp(QSettings().value("theme").toInt(), 0, 2)));
    addToolBar(new TransportBar(_performance, _play->actions(), _workspaceChoices->actions()));
    makeWorkspaces();
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addPermanentWidget(new BusyIndicator);
    connectParts();
    showTitle();
    if (!restoreGeometry(QSettings().value("geometry").toByteArray()))
        resize(QSize(1440, 860).boundedTo(screen()->availableSize() - QSize(4, 32))); // room for the frame
    _plots->setFocus();
}

MainWindow::~MainWindow() {
    // The panels refer to members, which go before the base class would delete them.
    _document.disconnect(this);
    delete centralWidget();
}

void MainWindow::setWorkspace(Workspace workspace) {
    checkChoice(_workspaceChoices, workspace);
    _plots->setCompact(workspace == Workspace::Perform);
    _workspaces->switchTo(workspace);
}

void MainWindow::setComparison(Comparison comparison) {
    checkChoice(_comparisonChoices, comparison);
    _plots->setComparison(comparison);
}

void MainWindow::setTheme(ThemeChoice choice) {
    checkChoice(_themeChoices, choice);
    applyTheme(choice);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(_files->mayDiscard());
    _workspaces->rememberLayout();
    QSettings().setValue("geometry", saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!localFiles(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    _files->open(localFiles(*event->mimeData()));
    event->acceptProposedAction();
}

void MainWindow::makeViewMenu(QMenu* menu) {
    _workspaceChoices = addChoices<Workspace>(
        menu, {{"author", tr("&Author"), QKeySequence("Ctrl+1")}, {"perform", tr("&Perform"), QKeySequence("Ctrl+2")}},
        [this](Workspace workspace) { setWorkspace(workspace); });
    menu->addSeparator();
    _comparisonChoices = addChoices<Comparison>(menu,
                                                {{"single", tr("O&ne preset"), {}},
                                                 {"overlaid", tr("All &overlaid"), Qt::Key_O},
                                                 {"stacked", tr("All &stacked"), Qt::Key_S}},
                                                [this](Comparison comparison) { setComparison(comparison); });
    const QList<QAction*> comparisons = _comparisonChoices->actions();
    comparisons[0]->setShortcut(Qt::Key_P);
    comparisons[0]->setToolTip(tr("Plot the chosen preset only"));
    comparisons[1]->setToolTip(tr("Plot every preset in the same lanes"));
    comparisons[2]->setToolTip(tr("Plot every preset in a lane of its own"));
    menu->addSeparator();
    TimeView* view = &_plots->timeView();
    const auto zoom = [this, view](double factor) {
        view->zoom(factor, std::clamp(toSeconds(_performance.playhead().time()), view->from(), view->to()));
    };
    addCommand(menu, "zoomIn", tr("Zoom &In"), QKeySequence::ZoomIn, [zoom] { zoom(0.5); });
    addCommand(menu, "zoomOut", tr("Zoom Ou&t"), QKeySequence::ZoomOut, [zoom] { zoom(2); });
    _fit = addCommand(menu, "fit", tr("&Fit"), Qt::Key_F, [view] { view->fit(); });
    _fit->setIcon(themedIcon("fit"));
    _fit->setToolTip(tr("Show the whole script"));
    menu->addSeparator();
    _panelsMenu = menu->addMenu(tr("Pane&ls"));
    addCommand(menu, "resetLayout", tr("&Reset Layout"), {}, [this] { _workspaces->resetLayout(); });
    _themeChoices = addChoices<ThemeChoice>(
        menu->addMenu(tr("T&heme")),
        {{"systemTheme", tr("&System")}, {"lightTheme", tr("&Light")}, {"darkTheme", tr("&Dark")}},
        [this](ThemeChoice choice) {
            QSettings().setValue("theme", static_cast<int>(choice));
            setTheme(choice);
        });
    addCommand(menu, "fullScreen", tr("F&ull Screen"), Qt::Key_F11,
               [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
}

void MainWindow::makeHelpMenu(QMenu* menu) {
    addCommand(menu, "about", tr("&About Durative"), {}, [this] {
        QMessageBox::about(this, tr("About Durative"),
                           tr("Durative %1\n\nEmotions that last, for virtual characters, after Bryson and Tanguy's "
                              "Dynamic Emotion Representation.\n\n"
                              "The source is under the MIT licence. This program links QCustomPlot, so it is "
                              "distributed under the GPL, version 3.")
                               .arg(QApplication::applicationVersion()));
    });
}

void MainWindow::makeWorkspaces() {
    QList<QWidget*> plotTools;
    for (QAction* action : _comparisonChoices->actions() + QList{_fit})
        plotTools.append(buttonFor(action, "bare"));
    _workspaces = new Workspaces({.timeline = {_plots, plotTools}, .face = {_face}, .pad = {_pad}});
    _panelsMenu->addActions(_workspaces->panelToggles());

    auto* central = new QWidget;
    auto* layout = new QVBoxLayout(central);
    layout->setContentsMargins(5, 0, 5, 0);
    layout->setSpacing(0);
    layout->addWidget(_messages);
    layout->addWidget(_workspaces, 1);
    setCentralWidget(central);
}

void MainWindow::connectParts() {
    connect(&_document, &Document::opened, this, [this] {
        _performance.open(_document.character());
        _plots->reset();
        _performance.playhead().setPlaying(true);
    });
    connect(&_document, &Document::edited, this, [this] { _performance.update(_document.character()); });
    connect(&_document, &Document::fileStateChanged, this, &MainWindow::showTitle);
    connect(_files.get(), &FileCommands::scriptAdded, this, [this](const std::string& name) {
        _performance.chooseScript(name);
        statusBar()->showMessage(tr("Added the script %1 to the character.").arg(toQt(inQuotes(name))),
                                 noticeMilliseconds);
    });
    connect(_files.get(), &FileCommands::saved, this,
            [this] { statusBar()->showMessage(tr("Saved %1").arg(_document.path()), noticeMilliseconds); });
    connect(_play.get(), &PlayCommands::takeKept, this, [this](const QString& name) {
        statusBar()->showMessage(
            tr("The take is now the script '%1'. Save the character to keep it on disk.").arg(name),
            noticeMilliseconds);
    });
    connect(&_performance, &Performance::failed, this, [this](const QString& message) {
        _messages->tell(Severity::Error, tr("The script could not be run"), message);
    });
}

void MainWindow::showTitle() {
    QString name = _document.fileName();
    setWindowTitle(name.isEmpty() ? "Durative[*]" : name.replace("[*]", "[*][*]") + "[*] – Durative");
    setWindowModified(_document.isModified());
}

} // namespace durative
