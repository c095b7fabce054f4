#include "app/studio/view_commands.h"

#include "app/studio/actions.h"
#include "editors/curves/curve_canvas.h"
#include "editors/document/grid_view.h"
#include "editors/network/network_view.h"
#include "viewers/plots/plot_panel.h"
#include "viewers/theme/icons.h"

#include "app/studio/keyboard.h"
#include "editors/research/research_panel.h"
#include <QActionGroup>
#include <QApplication>
#include <QSettings>
#include <QStackedWidget>

namespace durative {
namespace {

struct MenuChoice {
    const char* id;
    QString text;
    QKeySequence shortcut;
    QString tip;
};

/// One of several, in the order of an enumeration.
template <class Enum>
QActionGroup* addChoices(QMenu* menu, const std::vector<MenuChoice>& choices, const std::function<void(Enum)>& choose) {
    auto* group = new QActionGroup(menu);
    for (const MenuChoice& choice : choices) {
        const auto value = static_cast<Enum>(group->actions().size());
        group
            ->addAction(
                addToggle(menu, choice.id, choice.text, choice.shortcut, [choose, value](bool) { choose(value); }))
            ->setToolTip(choice.tip);
    }
    group->actions().front()->setChecked(true);
    return group;
}

template <class Enum>
void checkChoice(QActionGroup* group, Enum value) {
    group->actions().at(static_cast<int>(value))->setChecked(true);
}

} // namespace

ViewCommands::ViewCommands(Playback& playback, const Panels& panels, Workspaces& workspaces, QMenu* menu)
    : QObject(menu), _playback(playback), _panels(panels), _workspaces(workspaces) {
    _workspaceChoices = addChoices<Workspace>(
        menu,
        {{"author", tr("&Author"), QKeySequence("Ctrl+1"), tr("Edit the character")},
         {"perform", tr("&Perform"), QKeySequence("Ctrl+2"), tr("A large face and large buttons")},
         {"faceWorkspace", tr("Fa&ce"), QKeySequence("Ctrl+3"), tr("Expressions, signals, lines and looks")},
         {"research", tr("&Research"), QKeySequence("Ctrl+4"), tr("Runs, sweeps, fits and figures")},
         {"arenaWorkspace", tr("Are&na"), QKeySequence("Ctrl+5"),
          tr("Small worlds, in which characters act on their feelings")}},
        [this](Workspace workspace) { setWorkspace(workspace); });
    menu->addSeparator();
    addChoices<int>(
        menu,
        {{"graph", tr("&Graph"), {}, tr("The network as nodes and wires")},
         {"matrix", tr("&Matrix"), {}, tr("The network as a grid of gains")},
         {"personality", tr("Personalit&y"), Qt::Key_B, tr("Bounds, resting levels and the state of the contract")},
         {"mind", tr("Min&d"), {}, tr("Text, goals, a plan, focus, memory and drives")}},
        [this](int form) { _panels.network->setCurrentIndex(form); });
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
    docks->addActions(workspaces.panelToggles());
    docks->addSeparator();
    addCommand(docks, "nextPanel", tr("Go to the &Next"), Qt::Key_F6,
               [this] { focusNextPanel(*_workspaces.window(), 1); });
    addCommand(docks, "previousPanel", tr("Go to the One &Before"), QKeySequence("Shift+F6"),
               [this] { focusNextPanel(*_workspaces.window(), -1); });
    addCommand(docks, "resetLayout", tr("&Reset Layout"), {}, [this] { _workspaces.resetLayout(); });
    _themeChoices = addChoices<ThemeChoice>(
        menu->addMenu(tr("T&heme")),
        {{"systemTheme", tr("&System")}, {"lightTheme", tr("&Light")}, {"darkTheme", tr("&Dark")}},
        [this](ThemeChoice choice) {
            QSettings().setValue("theme", static_cast<int>(choice));
            setTheme(choice);
        });
    checkChoice(_themeChoices, themeChoice());
    addCommand(menu, "fullScreen", tr("Full &Screen"), Qt::Key_F11, [this] {
        QWidget* window = _workspaces.window();
        window->setWindowState(window->windowState() ^ Qt::WindowFullScreen);
    });
}

QList<QAction*> ViewCommands::workspaceActions() const {
    return _workspaceChoices->actions();
}

void ViewCommands::setWorkspace(Workspace workspace) {
    checkChoice(_workspaceChoices, workspace);
    _panels.plots->setDetail(std::array{PlotDetail::Full, PlotDetail::Compact, PlotDetail::Acting, PlotDetail::Full,
                                        PlotDetail::Compact}[static_cast<std::size_t>(workspace)]);
    constexpr int roomForUnits = 700;
    _units->setChecked(workspace == Workspace::Face && _workspaces.window()->height() >= roomForUnits);
    _panels.plots->setShowsUnits(_units->isChecked());
    _workspaces.switchTo(workspace);
    _panels.plots->setFocus();
    emit workspaceChanged(workspace);
}

void ViewCommands::setComparison(Comparison comparison) {
    checkChoice(_comparisonChoices, comparison);
    _sideBySide->setChecked(comparison != Comparison::Single);
    _panels.plots->setComparison(comparison);
}

void ViewCommands::setTheme(ThemeChoice choice) {
    checkChoice(_themeChoices, choice);
    applyTheme(choice);
}

void ViewCommands::addComparisons(QMenu* menu) {
    _comparisonChoices =
        addChoices<Comparison>(menu,
                               {{"single", tr("O&ne preset"), Qt::Key_P, tr("Plot the chosen preset only")},
                                {"overlaid", tr("All &overlaid"), Qt::Key_O, tr("Plot every preset in the same lanes")},
                                {"stacked", tr("All &stacked"), Qt::Key_S,
                                 tr("Plot every preset, or every overlaid character, in a lane of its own")}},
                               [this](Comparison comparison) { setComparison(comparison); });
    _sideBySide = addToggle(menu, "sideBySide", tr("Faces Si&de by Side"), {},
                            [this](bool on) { setComparison(on ? Comparison::Overlaid : Comparison::Single); });
    _sideBySide->setIconText(tr("Side by side"));
    _sideBySide->setToolTip(tr("A face for each preset, under one playhead"));
    addCommand(menu, "overlayCharacters", tr("Overlay Other &Characters…"), {}, [this] { emit overlayRequested(); });
    QAction* alone = addCommand(menu, "endOverlay", tr("&End the Overlay"), {},
                                [this] { _playback.changeLineup([&](Lineup& lineup) { lineup.companions = {}; }); });
    alone->setIconText(tr("End overlay"));
    alone->setEnabled(false);
    connect(&_playback, &Playback::choiceChanged, alone,
            [this, alone] { alone->setEnabled(!_playback.lineup().companions.empty()); });
}

void ViewCommands::addZoom(QMenu* menu) {
    addCommand(menu, "zoomIn", tr("Zoom &In"), QKeySequence::ZoomIn, [this] { zoom(1.5); });
    addCommand(menu, "zoomOut", tr("Zoom Ou&t"), QKeySequence::ZoomOut, [this] { zoom(1 / 1.5); });
    QAction* fit = addCommand(menu, "fit", tr("&Fit"), Qt::Key_F, [this] {
        _panels.graph->fit();
        _panels.research->bench().view.showAll();
        _panels.plots->timeView().fit();
        for (CurveCanvas* canvas : _workspaces.findChildren<CurveCanvas*>())
            canvas->fit();
    });
    fit->setIcon(themedIcon("fit"));
    fit->setToolTip(tr("Show everything"));
}

void ViewCommands::zoom(double factor) {
    TimeView& view = _panels.plots->timeView();
    if (_panels.graph->hasFocus())
        _panels.graph->zoom(factor);
    else
        view.zoom(1 / factor, std::clamp(toSeconds(_playback.playhead().time()), view.from(), view.to()));
}

} // namespace durative
