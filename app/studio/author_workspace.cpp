#include "app/studio/author_workspace.h"

#include "app/studio/actions.h"
#include "app/studio/cast_workspace.h"
#include "app/studio/contract_commands.h"
#include "app/studio/docks.h"
#include "app/studio/edit_commands.h"
#include "app/studio/file_commands.h"
#include "app/studio/keyboard.h"
#include "app/studio/script_commands.h"
#include "app/studio/shared_panels.h"
#include "editors/contract/personality_panel.h"
#include "editors/document/grid_view.h"
#include "editors/mind/companion_panels.h"
#include "editors/mind/mind_panel.h"
#include "editors/network/matrix_model.h"
#include "editors/network/network_view.h"
#include "editors/pad/pad.h"
#include "editors/timeline/path_bar.h"
#include "editors/timeline/script_paths.h"
#include "viewers/plots/block_lane.h"
#include "viewers/plots/impulse_lane.h"
#include "viewers/plots/plot_panel.h"

#include <QtWidgets>

namespace durative {

AuthorWorkspace::AuthorWorkspace(const StudioParts& parts)
    : Workspace(parts, {"author", "author", tr("&Author"), tr("Edit the character"), "docs/guides/characters"}),
      _tuner(_document, _playback, parts.contract), _graph(new NetworkView(_document, _playback)),
      _matrix(new GridView(_document, new MatrixModel(_document, _playback),
                           tr("Add an impulse and a dimension, and their gains appear here."))),
      _mind(new MindPanel(_document, _playback)), _forms(new QStackedWidget),
      _network(_docks.addPanel("network", tr("Network"), _forms)) {
    _matrix->setAccessibleName(tr("Matrix"));
    _matrix->setTakesOnlyNumbers();
    _matrix->horizontalHeader()->setMinimumSectionSize(55);
    _matrix->horizontalHeader()->setDefaultSectionSize(80);
    _forms->addWidget(_graph);
    _forms->addWidget(_matrix);
    _forms->addWidget(new PersonalityPanel(_document, _playback, parts.contract, _tuner));
    QWidget* people = makePeoplePanel(_document);
    QWidget* states = makeStatesPanel(_document, _playback);
    _forms->addWidget(people);
    _forms->addWidget(states);
    _forms->addWidget(_mind);
    _forms->addWidget(new ScriptPaths(_document, _playback, parts.face));
    addMenus();

    for (QWidget* editor :
         std::initializer_list<QWidget*>{_graph, _matrix, _panels.plots->impulseLane(), _panels.plots->lineLane(),
                                         _panels.plots->mindLane(), _panels.events})
        offerEditing(editor);
    for (GridView* table : people->findChildren<GridView*>() + states->findChildren<GridView*>())
        offerEditing(table);
    connect(_mind, &MindPanel::editorAdded, this, &AuthorWorkspace::offerEditing);
    connect(_graph, &NetworkView::inspectionWanted, this, &AuthorWorkspace::inspect);
    // Once its page is laid out.
    connect(&_files, &FileCommands::childBegun, this, &AuthorWorkspace::inspect, Qt::QueuedConnection);
    connect(&_docks, &Docks::workspaceChanged, this, [this] { _edit->setEnabled(_docks.canEdit()); });
    connect(_panels.plots, &PlotPanel::comparisonChanged, this, &AuthorWorkspace::shareHeight);
    connect(&_playback, &Playback::characterChanged, this, &AuthorWorkspace::shareHeight);
}

void AuthorWorkspace::showBeside(const CastWorkspace& cast) {
    _cast = &cast;
    connect(&cast.cast(), &CastWatch::folderChanged, this, &AuthorWorkspace::rearrange);
}

void AuthorWorkspace::addTools() {
    for (const std::string_view id : {"addNode", "provoke", "tune"}) {
        const bool ofContract = id == "provoke" || id == "tune";
        QToolButton* button = buttonFor(command(id.data()), ofContract ? "small" : "bare");
        Docks::addTool(_network, button);
        button->setHidden(ofContract);
        connect(_forms, &QStackedWidget::currentChanged, button, [=, this] {
            button->setVisible(ofContract ? command("personality")->isChecked()
                                          : command("graph")->isChecked() || command("matrix")->isChecked());
        });
    }
    for (const char* id : {"graph", "matrix", "personality", "people", "states", "mind", "fit"})
        Docks::addTool(_network, buttonFor(command(id), "bare"));
    command("scriptPaths")->setIconText(tr("Paths"));
    connect(command("scriptPaths"), &QAction::triggered, this, &Workspace::bringUp);
    _panels.timelineDock->findChild<PathBar*>()->addTool(buttonFor(command("scriptPaths"), "bare"));
    connect(command("fit"), &QAction::triggered, _graph, [this] { _graph->fit(); });
}

void AuthorWorkspace::placeDocks() {
    _docks.putFirst(_cast->membersDock());
    _docks.put(_cast->membersDock(), _panels.padDock, Qt::Vertical);
    _docks.put(_cast->membersDock(), _network, Qt::Horizontal);
    placeEditor(_network);
}

void AuthorWorkspace::showDocks() {
    _cast->membersDock()->setVisible(_cast->cast().isOpen());
}

void AuthorWorkspace::sizeDocks() {
    const int width = _docks.width();
    const int pad = _panels.pad->rowsHeight(width);
    const int above = _docks.height() - pad - 2 * Docks::gap;
    const int members = _cast->membersDock()->isHidden() ? 0 : std::clamp(width * 15 / 100, 190, 280) + Docks::gap;
    const int right = std::max(qRound((width - members) * 0.32), std::min(400, (width - members) * 45 / 100));
    const int left = width - members - right - Docks::gap;
    if (_panels.problemsDock->isVisible())
        _docks.divide(_network, _panels.problemsDock, Qt::Horizontal, left - Docks::gap, 0.68);
    if (members > 0)
        _docks.resizeDocks({_cast->membersDock()}, {members - Docks::gap}, Qt::Horizontal);
    _docks.resizeDocks({_panels.timelineDock, _panels.faceDock}, {left, right}, Qt::Horizontal);
    _docks.divide(_network, _panels.timelineDock, Qt::Vertical, above, _networkShare);
    _docks.divide(_panels.faceDock, _panels.inspectorDock, Qt::Vertical, above, 0.44);
    _docks.resizeDocks({_panels.padDock}, {pad}, Qt::Vertical);
}

void AuthorWorkspace::addMenus() {
    _edit =
        new EditCommands(_document, _playback, *_graph, *_panels.timelineTool, mainMenu("edit"), mainMenu("character"));
    new ScriptCommands(_document, _playback, ElementType::Script, mainMenu("script"));
    new ScriptCommands(_document, _playback, ElementType::Preset, mainMenu("presets"));
    const auto* contract = new ContractCommands(_document, _playback, _studio.contract, _tuner, mainMenu("character"));
    connect(contract, &ContractCommands::authorWanted, this, [this](bool personality) {
        if (personality || !_playback.isOfArena())
            bringUp();
        if (personality)
            command("personality")->trigger();
    });
    addChoices(mainMenu("view"),
               {{"graph", tr("&Graph"), {}, tr("The network as nodes and wires")},
                {"matrix", tr("&Matrix"), {}, tr("The network as a grid of gains")},
                {"personality", tr("Personalit&y"), Qt::Key_B, tr("Traits, bounds and the state of the contract")},
                {"people", tr("P&eople"), {}, tr("Whom the character knows, and how it feels about them at rest")},
                {"states", tr("States and Replies"), {}, tr("A word for each mood, and what the character says")},
                {"mind", tr("Min&d"), {}, tr("Text, goals, a plan, focus, memory and drives")},
                {"scriptPaths", tr("Paths of the Script"), {}, tr("How each path through the script's choices ends")}},
               [this](int form) { _forms->setCurrentIndex(form); });
}

void AuthorWorkspace::offerEditing(QWidget* editor) {
    editor->addActions(_edit->selectionActions());
    editor->setContextMenuPolicy(Qt::ActionsContextMenu);
}

void AuthorWorkspace::inspect() {
    _playback.setProbe({});
    if (!_panels.inspectorDock->isVisible())
        bringUp();
    focusFirstControl(*_panels.inspectorDock->widget(), "QLineEdit");
}

void AuthorWorkspace::shareHeight() {
    const Character& character = _playback.character();
    const bool hasMoreLanes = character.mind.acts() || !character.states.empty() || hasDirected(character);
    constexpr std::size_t mostInView = 24;
    const double share = command("stacked")->isChecked()            ? 0.27
                         : character.dimensions.size() > mostInView ? 0.5
                         : hasMoreLanes                             ? 0.36
                                                                    : 0.44;
    if (std::exchange(_networkShare, share) != share)
        _docks.sizeDocks();
}

} // namespace durative
