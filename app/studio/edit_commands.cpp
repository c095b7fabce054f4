#include "app/studio/edit_commands.h"

#include "app/studio/actions.h"
#include "core/document/edit/choice_edits.h"
#include "core/document/edit/clipboard.h"
#include "core/document/edit/network_edits.h"
#include "editors/document/editing.h"
#include "editors/network/network_view.h"
#include "editors/timeline/timeline_tool.h"
#include "editors/traits/trait_commands.h"
#include "viewers/theme/text.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>

namespace durative {

EditCommands::EditCommands(Document& document, Playback& playback, NetworkView& network, TimelineTool& timeline,
                           QMenu* menu, QMenu* characterMenu)
    : QObject(menu), _document(document), _playback(playback), _network(network), _menu(menu) {
    QAction* undo = document.history().createUndoAction(menu, tr("&Undo"));
    undo->setShortcut(QKeySequence::Undo);
    QAction* redo = document.history().createRedoAction(menu, tr("&Redo"));
    redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    menu->addActions({undo, redo});
    menu->addSeparator();

    _selectionActions << addCommand(menu, "cut", tr("Cu&t"), QKeySequence::Cut, [this] {
        if (copy())
            remove();
    });
    _selectionActions << addCommand(menu, "copy", tr("&Copy"), QKeySequence::Copy, [this] { copy(); });
    _otherActions << addCommand(menu, "paste", tr("&Paste"), QKeySequence::Paste, [this] {
        paste(tr("Paste"), QApplication::clipboard()->text().toStdString(),
              _playback.playhead().time() / 10'000 * 10'000);
    });
    _selectionActions << addCommand(menu, "duplicate", tr("Dupl&icate"), QKeySequence("Ctrl+D"),
                                    [this] { paste(tr("Duplicate"), copied(), {}); });
    _selectionActions << addCommand(menu, "delete", tr("&Delete"), Qt::Key_Delete, [this] { remove(); });
    _selectionActions.back()->setShortcuts({Qt::Key_Delete, Qt::Key_Backspace});
    _selectionActions << addCommand(menu, "rename", tr("Re&name"), Qt::Key_F2, [this] { rename(); });
    _selectionActions << addCommand(menu, "mute", tr("&Mute or Unmute"), Qt::Key_M, [this] {
        _document.edit(tr("Mute"), [this](TreeEdit& edit) { toggleMuted(edit, _document.selection()); });
    });
    QMenu* traits = menu->addMenu(tr("Add t&o a Trait"));
    traits->menuAction()->setObjectName("addToTrait");
    connect(traits, &QMenu::aboutToShow, this, [this, traits] {
        fillTraitMenu(*traits, _document, {_document.selection().begin(), _document.selection().end()}, "gain");
    });
    _selectionActions << traits->menuAction();
    menu->addSeparator();
    _otherActions << addCommand(menu, "selectAll", tr("Select &All"), QKeySequence::SelectAll, [&network, &timeline] {
        if (network.hasFocus())
            network.selectAll();
        else
            timeline.selectAll();
    });
    menu->addSeparator();
    _otherActions << addCommand(characterMenu, "addNode", tr("Add to the Net&work…"), Qt::Key_Insert,
                                [&network] { network.offerNodes(); });
    _otherActions.back()->setIconText(tr("Add…"));
    _otherActions.back()->setToolTip(tr("Add an impulse, an activation, an emotion, a mood or a drive"));
    _otherActions << addCommand(characterMenu, "arrange", tr("Arran&ge the Network"), {}, [this] {
        _document.edit(tr("Arrange"), forgetPositions);
        _network.fit(NetworkView::Fit::Readable);
    });
    _otherActions.back()->setToolTip(tr("Put the nodes in columns by timescale"));
    characterMenu->addSeparator();
    _otherActions << addCommand(menu, "addEvent", tr("Add an &Event at the Playhead…"), Qt::Key_E, [this, &timeline] {
        timeline.offerEvent(_playback.playhead().time() / 100'000 * 100'000, 0.8, QCursor::pos());
    });

    connect(&document, &Document::selectionChanged, this, &EditCommands::refresh);
    refresh();
}

void EditCommands::setEnabled(bool enabled) {
    _enabled = enabled;
    refresh();
}

std::string EditCommands::copied() const {
    std::unordered_map<NodeId, Position> positions;
    for (const Graph::Node& node : _network.graph().nodes)
        positions[node.id] = {node.box.x(), node.box.y()};
    return copyToXml(_document.root(), _document.selection(), positions);
}

bool EditCommands::copy() {
    const std::string xml = copied();
    if (xml.empty())
        emit _document.notice(tr("Nodes, events, people, states and replies can be copied. A wire is copied with the "
                                 "dimension that it leads to."));
    else
        QApplication::clipboard()->setText(toQt(xml));
    return !xml.empty();
}

void EditCommands::paste(const QString& text, const std::string& xml, std::optional<Micros> time) {
    const Script* script = playingScript(_document, _playback);
    PasteTarget target{.script = script ? _playback.scriptPath().holderIn(*script) : 0, .time = time};
    if (const NodeId beside =
            time || _document.selection().empty() ? 0 : holderOf(_document.root(), *_document.selection().begin()))
        target.script = beside; // a duplicate stays in its option
    if (!_network.graph().nodes.empty())
        target.top = _network.graph().bounds().bottom() + 8;
    Pasted pasted;
    _document.edit(text, [&](TreeEdit& edit) { pasted = pasteXml(edit, xml, target); });
    if (pasted.ids.empty())
        emit _document.notice(tr("Nothing was added. Copy nodes or events first; events need a script to go into."));
    else
        _document.select({pasted.ids.begin(), pasted.ids.end()});
    if (pasted.leftOut > 0)
        emit _document.notice(
            tr("Left out %1 parts, which name dimensions or states that this character lacks.").arg(pasted.leftOut));
}

void EditCommands::remove() {
    const std::size_t wires = _network.graph().wires.size();
    const bool ofNodes =
        std::ranges::any_of(_document.selection(), [this](NodeId id) { return _network.graph().nodeOf(id); });
    _document.edit(tr("Delete"), [this](TreeEdit& edit) {
        changeKeepingColors(edit, *_document.character(), [this](TreeEdit& removal) {
            removeWithReferences(removal, withEmptiedChoices(removal.root(), _document.selection()));
        });
    });
    if (ofNodes && _network.graph().wires.size() < wires)
        emit _document.notice(tr("Its wires and events went with it. Ctrl+Z brings them back."));
}

void EditCommands::rename() {
    if (!_network.renameSelected())
        emit _document.notice(
            tr("This renames one impulse or dimension in the graph. One that is inherited is renamed in the base."));
}

void EditCommands::refresh() {
    const NodeIds& selection = _document.selection();
    for (QAction* action : _otherActions)
        action->setEnabled(_enabled);
    for (QAction* action : _selectionActions)
        action->setEnabled(_enabled && !selection.empty());
    const bool hasWire = std::ranges::any_of(_network.graph().wires,
                                             [&](const Graph::Wire& wire) { return selection.contains(wire.id); });
    _menu->findChild<QAction*>("rename")->setEnabled(_enabled && selection.size() == 1 &&
                                                     _network.graph().nodeOf(*selection.begin()));
    for (const char* id : {"mute", "addToTrait"})
        _menu->findChild<QAction*>(id)->setEnabled(_enabled && hasWire);
}

} // namespace durative
