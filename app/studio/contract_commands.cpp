#include "app/studio/contract_commands.h"

#include "app/studio/actions.h"
#include "core/analysis/tune/contract_edits.h"
#include "editors/contract/curve_menu.h"
#include "editors/contract/provoke_dialog.h"
#include "editors/document/editing.h"
#include <QtWidgets>

namespace durative {

ContractCommands::ContractCommands(Document& document, Playback& playback, ContractWatch& watch, Tuner& tuner,
                                   QMenu* menu)
    : QObject(menu), _document(document), _playback(playback), _watch(watch), _menu(menu) {
    addCommand(menu, "editBounds", tr("Edit the &Bounds"), {}, [this] { emit authorWanted(true); });
    addCommand(menu, "expect", tr("&Expect at the Playhead…"), Qt::Key_X, [this] { offerExpectation(); });
    menu->addSeparator();
    addCommand(menu, "nextFailure", tr("Go to the &Next Failure"), Qt::Key_F8, [this] { review(); });
    addCommand(menu, "why", tr("&Why Is It at This Level?"), Qt::Key_W, [this] {
        if (isReady())
            _playback.setProbe(Probe{levelInMind(), _playback.playhead().time()});
    });
    menu->addSeparator();
    QAction* provoke = addCommand(menu, "provoke", tr("&Provoke…"), {}, [this] {
        if (isReady())
            (new ProvokeDialog(_document, _playback, _menu->parentWidget()->window()))->open();
    });
    provoke->setIconText(tr("Provoke…"));
    provoke->setToolTip(tr("Search for the script that drives a level furthest"));
    addCommand(menu, "tune", tr("&Tune"), QKeySequence("Ctrl+T"), [this, &tuner] {
        emit authorWanted(true);
        tuner.start();
    })->setToolTip(tr("Search for a small change after which the whole contract holds"));
    addCommand(menu, "lock", tr("&Lock or Unlock the Selection"), QKeySequence("Ctrl+L"), [this] { lock(); });
}

void ContractCommands::review() {
    if (_playback.isOfArena() || _playback.isOfGame())
        return _watch.goToNextViolation();
    if (!_watch.contractState())
        _watch.check();
    emit authorWanted(true);
    _watch.goToNextFailure();
}

bool ContractCommands::isReady() {
    const bool ready = _document.isValid() && !_document.character()->dimensions.empty();
    if (ready)
        emit authorWanted(false);
    else
        emit _document.notice(_document.isValid() ? tr("Add an emotion to the network first.")
                                                  : tr("The character has errors. Mend those first."));
    return ready;
}

std::string ContractCommands::levelInMind() const {
    if (const std::optional<Probe>& probe = _playback.probe())
        return probe->dimension;
    const NodeIds& selection = _document.selection();
    if (const Bound* bound =
            selection.size() == 1 ? findByNode(_document.character()->bounds, *selection.begin()) : nullptr)
        return levelName(bound->dimension, bound->target);
    return dimensionInMind(_document, _playback).name;
}

void ContractCommands::offerExpectation() {
    if (!isReady() || !_playback.isCurrent())
        return;
    const Trace& trace = _playback.runSet()->trace();
    const auto [name, person] = splitLevelName(levelInMind(), *_document.character());
    const Dimension* dimension = findNamed(_document.character()->dimensions, name);
    Subject subject{.runSet = _playback.runSet(),
                    .run = _playback.runSet()->chosen,
                    .node = trace.network().findNode(name).value_or(0),
                    .at = _playback.playhead().time() / 10'000 * 10'000,
                    .slack = dimension && dimension->kind == Kind::Activation ? microsPerSecond : 0};
    if (trace.network().nodeOf(subject.node).isDirected)
        subject.person = person.empty() ? personInMind(trace, subject.at) : person;
    auto* menu = new QMenu(_menu->parentWidget());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fillSubjectMenu(*menu, _document, _playback, subject);
    menu->popup(QCursor::pos());
    menu->setActiveAction(menu->actions().front());
}

void ContractCommands::lock() {
    const std::shared_ptr<const Character> before = _document.character();
    _document.edit(tr("Lock"), [this](TreeEdit& edit) { toggleLocked(edit, _document.selection()); });
    if (_document.character() == before)
        emit _document.notice(
            tr("Select dimensions or wires to lock them against tuning. Right-click a field to lock one value."));
}

} // namespace durative
