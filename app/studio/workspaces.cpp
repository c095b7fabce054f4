#include "app/studio/workspaces.h"

#include "viewers/theme/text.h"

#include <QDockWidget>
#include <QHBoxLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QSettings>

namespace durative {
namespace {

/// Saved layouts from before a change in the set of panels give way to the standard one.
constexpr int layoutVersion = 1;

} // namespace

Workspaces::Workspaces(const Panels& panels)
    : _timeline(makeDock("timeline", tr("Timeline"), panels.timeline)),
      _face(makeDock("face", tr("Face"), panels.face)), _pad(makeDock("pad", tr("Impulse pad"), panels.pad)) {
    setWindowFlags(Qt::Widget);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    loadLayout();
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

void Workspaces::rememberLayout() {
    if (_customised)
        QSettings().setValue(settingsKey(), saveState(layoutVersion));
}

void Workspaces::resizeEvent(QResizeEvent* event) {
    QMainWindow::resizeEvent(event);
    if (!_customised)
        sizeDocks();
}

bool Workspaces::event(QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress && !childAt(static_cast<QMouseEvent*>(event)->pos()))
        _customised = true; // on a separator
    return QMainWindow::event(event);
}

QDockWidget* Workspaces::makeDock(const char* id, const QString& title, const Panel& panel) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(id);
    dock->setWidget(panel.content);
    auto* bar = new QWidget;
    bar->setAttribute(Qt::WA_StyledBackground);
    bar->setProperty("role", "titleBar");
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(10, 1, 4, 2);
    layout->setSpacing(2);
    layout->addStrut(22);
    layout->addWidget(plainLabel(title.toUpper(), "title"));
    layout->addStretch();
    for (QWidget* tool : panel.tools)
        layout->addWidget(tool);
    dock->setTitleBarWidget(bar);
    connect(dock, &QDockWidget::topLevelChanged, this, [this] { _customised = true; });
    connect(dock->toggleViewAction(), &QAction::triggered, this, [this] { _customised = true; });
    return dock;
}

void Workspaces::loadLayout() {
    placeDocks();
    _customised = restoreState(QSettings().value(settingsKey()).toByteArray(), layoutVersion);
    if (!_customised)
        sizeDocks();
}

void Workspaces::placeDocks() {
    for (QDockWidget* dock : findChildren<QDockWidget*>()) {
        dock->setFloating(false);
        removeDockWidget(dock);
    }
    if (_current == Workspace::Author) {
        addDockWidget(Qt::TopDockWidgetArea, _timeline);
        splitDockWidget(_timeline, _pad, Qt::Vertical);
        splitDockWidget(_timeline, _face, Qt::Horizontal);
    } else {
        addDockWidget(Qt::TopDockWidgetArea, _face);
        splitDockWidget(_face, _pad, Qt::Horizontal);
        splitDockWidget(_pad, _timeline, Qt::Vertical);
    }
    for (QDockWidget* dock : {_timeline, _face, _pad})
        dock->show();
}

void Workspaces::sizeDocks() {
    const auto share = [](int whole, double part) { return qRound(whole * part); };
    if (_current == Workspace::Author) {
        const int pad = _pad->minimumSizeHint().height();
        resizeDocks({_timeline, _face}, {share(width(), 0.68), share(width(), 0.32)}, Qt::Horizontal);
        resizeDocks({_timeline, _pad}, {height() - pad, pad}, Qt::Vertical);
    } else {
        resizeDocks({_face, _pad}, {share(width(), 0.5), share(width(), 0.5)}, Qt::Horizontal);
        resizeDocks({_pad, _timeline}, {share(height(), 0.52), share(height(), 0.48)}, Qt::Vertical);
    }
}

QString Workspaces::settingsKey() const {
    return _current == Workspace::Author ? "layouts/author" : "layouts/perform";
}

} // namespace durative
