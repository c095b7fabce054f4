#include "app/studio/docks.h"

#include "editors/pad/pad.h"
#include "editors/problems/problem_list.h"
#include "viewers/face/face_view.h"
#include "viewers/theme/text.h"

#include "editors/arena/arena_panel.h"
#include "editors/research/research_panel.h"
#include "editors/stage/remote_panel.h"
#include "viewers/arena/arena_log_view.h"
#include <QDockWidget>
#include <QHBoxLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QSettings>
#include <QStackedWidget>

namespace durative {
namespace {

/// Saved layouts from before a change in the set of panels give way to the standard one.
constexpr int layoutVersion = 1;

} // namespace

Workspaces::Workspaces(const Panels& panels)
    : _network(makeDock("network", tr("Network"), panels.network)),
      _faceEditor(makeDock("faceEditor", tr("Acting"), panels.faceEditor)),
      _timeline(makeDock("timeline", tr("Timeline"), panels.timeline)),
      _face(makeDock("face", tr("Face"), panels.face)),
      _inspector(makeDock("inspectorDock", tr("Inspector"), panels.inspector)),
      _problems(makeDock("problems", tr("Problems"), panels.problems)),
      _pad(makeDock("pad", tr("Impulse pad"), panels.pad)),
      _research(makeDock("research", tr("Research"), panels.research)),
      _remote(makeDock("remote", tr("Remote control"), panels.remote)),
      _arena(makeDock("arena", tr("Arena"), panels.arena)),
      _arenaLog(makeDock("arenaLog", tr("Log"), panels.arenaLog)) {
    connect(_remote, &QDockWidget::visibilityChanged, this, [this] { emit remoteShown(!_remote->isHidden()); });
    setWindowFlags(Qt::Widget);
    setDockOptions(AllowNestedDocks);
    for (QDockWidget* dock : {_pad, _inspector}) { // these say what they are, and need the height
        const std::unique_ptr<QWidget> title(dock->titleBarWidget());
        dock->setTitleBarWidget(new QWidget);
    }
    connect(panels.pad, &Pad::contentsChanged, this, &Workspaces::sizeDocks);
    connect(problemsToggle(), &QAction::triggered, this, &Workspaces::sizeDocks, Qt::QueuedConnection);
    loadLayout();
}

QAction* Workspaces::problemsToggle() const {
    return _problems->toggleViewAction();
}

void Workspaces::addTool(const QWidget* content, QWidget* tool, Qt::Edge side) {
    for (const QDockWidget* dock : findChildren<QDockWidget*>()) {
        if (dock->widget() != content)
            continue;
        auto* bar = static_cast<QBoxLayout*>(dock->titleBarWidget()->layout());
        int place = bar->count();
        while (side == Qt::LeftEdge && place > 0 && !bar->itemAt(--place)->spacerItem()) {
        }
        bar->insertWidget(place, tool);
    }
}

void Workspaces::setNetworkShare(double share) {
    if (std::exchange(_networkShare, share) != share)
        sizeDocks();
}

QList<QAction*> Workspaces::panelToggles() const {
    QList<QAction*> toggles;
    for (const QDockWidget* dock : findChildren<QDockWidget*>())
        toggles.append(dock->toggleViewAction());
    return toggles;
}

void Workspaces::switchTo(Workspace workspace) {
    if (workspace == _current)
        return;
    rememberLayout();
    _current = workspace;
    loadLayout();
}

void Workspaces::resetLayout() {
    QSettings().remove(settingsKey());
    loadLayout();
}

void Workspaces::revealFace() {
    if (_face->isHidden()) {
        _face->show();
        sizeDocks();
    }
}

void Workspaces::showRemote(bool shown) {
    _remote->setVisible(shown);
    sizeDocks();
}

void Workspaces::showWhy(bool shown) {
    if (std::exchange(_asksWhy, shown) != shown)
        showArenaDocks();
    if (_current != Workspace::Perform || _inspector->isHidden() != shown)
        return;
    _inspector->setVisible(shown);
    sizeDocks();
}

void Workspaces::setArenaForm(ArenaForm form) {
    if (std::exchange(_arenaForm, form) != form)
        showArenaDocks();
}

void Workspaces::showArenaDocks() {
    if (_current != Workspace::Arena)
        return;
    const bool hasAgent = _arenaForm != ArenaForm::Choosing;
    const bool inspects = hasAgent && (_asksWhy || _arenaForm == ArenaForm::Editing);
    _arenaLog->hide(); // first, or the window would widen for both
    _inspector->setVisible(inspects);
    _arenaLog->setVisible(hasAgent && !inspects);
    _face->setVisible(hasAgent);
    _timeline->setVisible(hasAgent);
    _network->setVisible(_arenaForm == ArenaForm::Editing);
    sizeDocks();
}

void Workspaces::rememberLayout() {
    if (_customised)
        QSettings().setValue(settingsKey(), saveState(layoutVersion));
}

void Workspaces::resizeEvent(QResizeEvent* event) {
    QMainWindow::resizeEvent(event);
    sizeDocks();
}

bool Workspaces::event(QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress && !childAt(static_cast<QMouseEvent*>(event)->pos()))
        _customised = true; // on a separator
    return QMainWindow::event(event);
}

QDockWidget* Workspaces::makeDock(const char* id, const QString& title, QWidget* content) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(id);
    dock->setWidget(content);
    auto* bar = new QWidget;
    bar->setAttribute(Qt::WA_StyledBackground);
    bar->setProperty("role", "titleBar");
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(10, 1, 4, 2);
    layout->setSpacing(2);
    layout->addStrut(22);
    layout->addWidget(plainLabel(title.toUpper(), "title"));
    layout->addSpacing(8);
    layout->addStretch();
    dock->setTitleBarWidget(bar);
    connect(dock, &QDockWidget::topLevelChanged, this, [this] { _customised = true; });
    if (QLatin1String(id) != QLatin1String("problems")) // that one comes and goes within the standard layout
        connect(dock->toggleViewAction(), &QAction::triggered, this, [this] { _customised = true; });
    return dock;
}

void Workspaces::loadLayout() {
    placeDocks();
    _customised = restoreState(QSettings().value(settingsKey()).toByteArray(), layoutVersion);
    showArenaDocks();
    sizeDocks();
}

void Workspaces::placeDocks() {
    for (QDockWidget* dock : findChildren<QDockWidget*>()) {
        dock->setFloating(false);
        removeDockWidget(dock);
    }
    const auto put = [this](QDockWidget* beside, QDockWidget* dock, Qt::Orientation orientation) {
        splitDockWidget(beside, dock, orientation);
        dock->show();
    };
    QDockWidget* first =
        std::array{_network, _face, _faceEditor, _research, _arena}[static_cast<std::size_t>(_current)];
    addDockWidget(Qt::TopDockWidgetArea, first);
    first->show();
    if (_current == Workspace::Perform) {
        put(_face, _pad, Qt::Horizontal);
        put(_pad, _timeline, Qt::Vertical);
        splitDockWidget(_face, _inspector, Qt::Vertical);
        splitDockWidget(_inspector, _remote, Qt::Vertical);
    } else if (_current == Workspace::Arena) {
        put(_arena, _face, Qt::Horizontal);
        put(_face, _timeline, Qt::Vertical);
        put(_face, _arenaLog, Qt::Horizontal);
        splitDockWidget(_arenaLog, _inspector, Qt::Horizontal);
        splitDockWidget(_arena, _network, Qt::Vertical);
    } else if (_current == Workspace::Research) {
        put(_research, _face, Qt::Horizontal);
        put(_face, _inspector, Qt::Vertical);
        _face->hide();
        _inspector->hide();
    } else {
        if (_current == Workspace::Author)
            put(first, _pad, Qt::Vertical);
        put(first, _face, Qt::Horizontal);
        put(first, _timeline, Qt::Vertical);
        put(_face, _inspector, Qt::Vertical);
        splitDockWidget(first, _problems, Qt::Horizontal); // never shown here, which would widen a small window
    }
    for (QDockWidget* dock : findChildren<QDockWidget*>())
        if (dockWidgetArea(dock) == Qt::NoDockWidgetArea)
            addDockWidget(Qt::BottomDockWidgetArea, dock); // hidden until asked for
}

void Workspaces::sizeDocks() {
    if (_customised)
        return;
    const auto split = [this](QDockWidget* one, QDockWidget* other, Qt::Orientation orientation, int whole,
                              double share) {
        resizeDocks({one, other}, {qRound(whole * share), whole - qRound(whole * share)}, orientation);
    };
    if (_current == Workspace::Perform) {
        split(_face, _pad, Qt::Horizontal, width(), width() < 1200 ? 0.42 : 0.46);
        split(_pad, _timeline, Qt::Vertical, height(), height() < 600 ? 0.6 : 0.54);
        for (QDockWidget* below : {_inspector, _remote})
            if (!below->isHidden())
                split(_face, below, Qt::Vertical, height(), 0.58);
        return;
    }
    if (_current == Workspace::Arena) {
        split(_arena, _timeline, Qt::Horizontal, width(), width() < 1100 ? 0.48 : 0.52);
        split(_face, _timeline, Qt::Vertical, height(), 0.46);
        split(_face, _inspector->isHidden() ? _arenaLog : _inspector, Qt::Horizontal, width() * 48 / 100,
              width() < 1100 ? 0.32 : 0.38);
        if (!_network->isHidden())
            split(_arena, _network, Qt::Vertical, height(), 0.56);
        return;
    }
    if (_current == Workspace::Research)
        return split(_research, _face, Qt::Horizontal, width(), 0.76);
    constexpr int separator = 5;
    if (_current == Workspace::Face) {
        split(_timeline, _face, Qt::Horizontal, width() - separator, width() < 1100 ? 0.66 : 0.6);
        split(_faceEditor, _timeline, Qt::Vertical, height() - separator, 0.54);
        split(_face, _inspector, Qt::Vertical, height() - separator, 0.54);
        return;
    }
    const int pad = static_cast<Pad*>(_pad->widget())->rowsHeight(width());
    const int above = height() - pad - 2 * separator;
    const int right = std::max(qRound(width() * 0.32), std::min(400, width() * 45 / 100));
    const int left = width() - right - separator;
    if (_problems->isVisible())
        split(_network, _problems, Qt::Horizontal, left - separator, 0.68);
    resizeDocks({_timeline, _face}, {left, right}, Qt::Horizontal);
    split(_network, _timeline, Qt::Vertical, above, _networkShare);
    split(_face, _inspector, Qt::Vertical, above, 0.44);
    resizeDocks({_pad}, {pad}, Qt::Vertical);
}

QString Workspaces::settingsKey() const {
    return std::array{"layouts/author", "layouts/perform", "layouts/face", "layouts/research",
                      "layouts/arena"}[static_cast<std::size_t>(_current)];
}

} // namespace durative
