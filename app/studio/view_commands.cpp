#include "app/studio/view_commands.h"

#include "app/studio/actions.h"
#include "app/studio/docks.h"
#include "app/studio/file_commands.h"
#include "app/studio/keyboard.h"
#include "app/studio/shared_panels.h"
#include "editors/curves/curve_canvas.h"
#include "editors/document/grid_view.h"
#include "editors/network/network_view.h"
#include "viewers/plots/plot_panel.h"
#include "viewers/theme/icons.h"
#include "viewers/theme/theme.h"

#include <QActionGroup>
#include <QApplication>
#include <QSettings>

namespace durative {
namespace {

template <class Enum>
void checkChoice(QActionGroup* group, Enum value) {
    group->actions().at(static_cast<int>(value))->setChecked(true);
}

} // namespace

ViewCommands::ViewCommands(const StudioParts& studio, QMenu* menu)
    : QObject(menu), _studio(studio), _playback(studio.playback), _panels(studio.panels), _docks(studio.docks) {
    addWorkspaces(menu);
    QAction* table = addToggle(menu, "eventTable", tr("Ta&ble of Events"), Qt::Key_T,
                               [this](bool shown) { _panels.events->setVisible(shown); });
    table->setIconText(tr("Table"));
    _units = addToggle(menu, "units", tr("Action &Units in the Plots"), Qt::Key_U,
                       [this](bool shown) { _panels.plots->setShowsUnits(shown); });
    _units->setIconText(tr("AUs"));
    _units->setToolTip(tr("Plot the action units of the face"));
    menu->addSeparator();
    addComparisons(menu->addMenu(tr("C&ompare")));
    menu->addSeparator();
    addZoom(menu);
    menu->addSeparator();
    QMenu* docks = menu->addMenu(tr("Pane&ls"));
    for (const QDockWidget* dock : _docks.findChildren<QDockWidget*>())
        docks->addAction(dock->toggleViewAction());
    docks->addSeparator();
    addCommand(docks, "nextPanel", tr("Go to the &Next"), Qt::Key_F6, [this] { focusNextPanel(_studio.window, 1); });
    addCommand(docks, "previousPanel", tr("Go to the One &Before"), QKeySequence("Shift+F6"),
               [this] { focusNextPanel(_studio.window, -1); });
    addCommand(docks, "resetLayout", tr("&Reset Layout"), {}, [this] { _docks.resetLayout(); });
    QActionGroup* themes = addChoices(
        menu->addMenu(tr("T&heme")),
        {{"systemTheme", tr("&System")}, {"lightTheme", tr("&Light")}, {"darkTheme", tr("&Dark")}}, [](int choice) {
            QSettings().setValue("theme", choice);
            applyTheme(static_cast<ThemeChoice>(choice));
        });
    checkChoice(themes, themeChoice());
    addCommand(menu, "fullScreen", tr("Full &Screen"), Qt::Key_F11, [this] {
        QWidget* window = &_studio.window;
        window->setWindowState(window->windowState() ^ Qt::WindowFullScreen);
    });
}

QList<QAction*> ViewCommands::workspaceActions() const {
    return _workspaceChoices->actions();
}

void ViewCommands::setComparison(Comparison comparison) {
    checkChoice(_comparisonChoices, comparison);
    _sideBySide->setChecked(comparison != Comparison::Single);
    _panels.plots->setComparison(comparison);
}

void ViewCommands::addWorkspaces(QMenu* menu) {
    std::vector<MenuChoice> choices;
    for (const Workspace* workspace : _docks.workspaces())
        choices.push_back({workspace->traits.command, workspace->traits.title,
                           QKeySequence(QString("Ctrl+%1").arg(choices.size() + 1)), workspace->traits.tip});
    QAction* first = menu->actions().value(0);
    _workspaceChoices =
        addChoices(menu, choices, [this](int place) { _docks.switchTo(_docks.workspaces()[place]->traits.name); });
    menu->insertActions(first, _workspaceChoices->actions());
    menu->insertSeparator(first);
    connect(&_docks, &Docks::aboutToShow, this, [this](const Workspace& workspace) {
        constexpr int roomForUnits = 700;
        const PlotDetail detail = workspace.traits.plotDetail;
        checkChoice(_workspaceChoices, _docks.workspaces().indexOf(&workspace));
        _panels.plots->setDetail(detail);
        _units->setChecked(detail == PlotDetail::Acting && _studio.window.height() >= roomForUnits);
        _panels.plots->setShowsUnits(_units->isChecked());
    });
}

void ViewCommands::addComparisons(QMenu* menu) {
    _comparisonChoices =
        addChoices(menu,
                   {{"single", tr("O&ne preset"), Qt::Key_P, tr("Plot the chosen preset only")},
                    {"overlaid", tr("All &overlaid"), Qt::Key_O, tr("Plot every preset in the same lanes")},
                    {"stacked", tr("All &stacked"), Qt::Key_S,
                     tr("Plot every preset, or every overlaid character, in a lane of its own")}},
                   [this](int place) { setComparison(static_cast<Comparison>(place)); });
    _sideBySide = addToggle(menu, "sideBySide", tr("Faces Si&de by Side"), {},
                            [this](bool on) { setComparison(on ? Comparison::Overlaid : Comparison::Single); });
    _sideBySide->setIconText(tr("Side by side"));
    _sideBySide->setToolTip(tr("A face for each preset, under one playhead"));
    addCommand(menu, "overlayCharacters", tr("Overlay Other &Characters…"), {},
               [this] { _studio.files.chooseAndOverlay(); });
    QAction* alone =
        addCommand(menu, "endOverlay", tr("&End the Overlay"), {}, [this] { _studio.files.overlay().show({}); });
    alone->setIconText(tr("End overlay"));
    alone->setEnabled(false);
    connect(&_playback, &Playback::choiceChanged, alone,
            [this, alone] { alone->setEnabled(!_playback.lineup().companions.empty()); });
}

void ViewCommands::addZoom(QMenu* menu) {
    addCommand(menu, "zoomIn", tr("Zoom &In"), QKeySequence::ZoomIn, [this] { zoom(1.5); });
    addCommand(menu, "zoomOut", tr("Zoom Ou&t"), QKeySequence::ZoomOut, [this] { zoom(1 / 1.5); });
    QAction* fit = addCommand(menu, "fit", tr("&Fit"), Qt::Key_F, [this] {
        _panels.plots->timeView().fit();
        for (CurveCanvas* canvas : _docks.findChildren<CurveCanvas*>())
            canvas->fit();
    });
    fit->setIcon(themedIcon("fit"));
    fit->setToolTip(tr("Show everything"));
    QAction* fold = addToggle(menu, "fold", tr("Fold &Quiet Stretches"), Qt::Key_Q,
                              [this](bool folds) { _panels.plots->setFolds(folds); });
    fold->setToolTip(tr("Give the long stretches without events little room, and play through them quickly"));
    fold->setChecked(true);
}

void ViewCommands::zoom(double factor) {
    TimeView& view = _panels.plots->timeView();
    if (auto* graph = qobject_cast<NetworkView*>(QApplication::focusWidget()))
        graph->zoom(factor);
    else
        view.zoom(1 / factor, std::clamp(toSeconds(_playback.playhead().time()), view.from(), view.to()));
}

} // namespace durative
