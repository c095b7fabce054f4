#include "app/studio/docks.h"

#include "viewers/theme/text.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QSettings>

namespace durative {
namespace {

/// Saved layouts from before a change in the set of panels give way to the standard one.
constexpr int layoutVersion = 1;

} // namespace

Docks::Docks() {
    setWindowFlags(Qt::Widget);
    setDockOptions(AllowNestedDocks);
}

QDockWidget* Docks::addPanel(const char* id, const QString& title, QWidget* content, bool hasTitleBar) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(id);
    dock->setWidget(content);
    auto* bar = new QWidget;
    if (hasTitleBar) {
        bar->setAttribute(Qt::WA_StyledBackground);
        bar->setProperty("role", "titleBar");
        auto* layout = new QHBoxLayout(bar);
        layout->setContentsMargins(10, 1, 4, 2);
        layout->setSpacing(2);
        layout->addStrut(22);
        layout->addWidget(plainLabel(title.toUpper(), "title"));
        layout->addSpacing(8);
        layout->addStretch();
    }
    dock->setTitleBarWidget(bar);
    connect(dock, &QDockWidget::topLevelChanged, this, [this] { _customised = true; });
    connect(dock->toggleViewAction(), &QAction::triggered, this,
            [this, dock] { _customised = _customised || !_passing.contains(dock); });
    return dock;
}

void Docks::addTool(QDockWidget* dock, QWidget* tool, Qt::Edge side) {
    auto* bar = static_cast<QBoxLayout*>(dock->titleBarWidget()->layout());
    int place = bar->count();
    while (side == Qt::LeftEdge && place > 0 && !bar->itemAt(--place)->spacerItem()) {
    }
    bar->insertWidget(place, tool);
}

void Docks::makePassing(QDockWidget* dock) {
    _passing.append(dock);
    connect(dock->toggleViewAction(), &QAction::triggered, this, &Docks::sizeDocks, Qt::QueuedConnection);
}

void Docks::switchTo(std::string_view name) {
    const auto wanted =
        std::ranges::find_if(_workspaces, [name](const Workspace* one) { return one->traits.name == name; });
    emit aboutToShow(**wanted);
    if (Workspace& left = current(); &left != *wanted) {
        rememberLayout();
        _current = wanted - _workspaces.begin();
        loadLayout();
        left.setShown(false); // first, since an arena and the stage must never meet
    }
    emit workspaceChanged();
    current().setShown(true);
}

void Docks::loadLayout() {
    const QList<QDockWidget*> all = findChildren<QDockWidget*>();
    for (QDockWidget* dock : all) {
        dock->setFloating(false);
        removeDockWidget(dock);
    }
    current().placeDocks();
    for (QDockWidget* dock : all)
        if (dockWidgetArea(dock) == Qt::NoDockWidgetArea)
            addDockWidget(Qt::BottomDockWidgetArea, dock); // hidden until asked for
    _customised = restoreState(QSettings().value(settingsKey()).toByteArray(), layoutVersion);
    current().showDocks();
    sizeDocks();
}

void Docks::resetLayout() {
    QSettings().remove(settingsKey());
    loadLayout();
}

void Docks::rememberLayout() {
    if (_customised)
        QSettings().setValue(settingsKey(), saveState(layoutVersion));
}

void Docks::sizeDocks() {
    if (!_customised)
        current().sizeDocks();
}

void Docks::putFirst(QDockWidget* dock) {
    addDockWidget(Qt::TopDockWidgetArea, dock);
    dock->show();
}

void Docks::put(QDockWidget* beside, QDockWidget* dock, Qt::Orientation orientation) {
    splitDockWidget(beside, dock, orientation);
    dock->show();
}

void Docks::divide(QDockWidget* one, QDockWidget* other, Qt::Orientation orientation, int whole, double share) {
    resizeDocks({one, other}, {qRound(whole * share), whole - qRound(whole * share)}, orientation);
}

void Docks::resizeEvent(QResizeEvent* event) {
    QMainWindow::resizeEvent(event);
    sizeDocks();
}

bool Docks::event(QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress && !childAt(static_cast<QMouseEvent*>(event)->pos()))
        _customised = true; // on a separator
    return QMainWindow::event(event);
}

QString Docks::settingsKey() const {
    return QString("layouts/") + current().traits.name;
}

} // namespace durative
