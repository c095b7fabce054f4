#include "app/studio/play_commands.h"

#include "app/studio/actions.h"
#include "core/edit/script_edits.h"
#include "editors/pad/pad.h"
#include "viewers/theme/icons.h"
#include "viewers/theme/text.h"

#include <QInputDialog>

namespace durative {

PlayCommands::PlayCommands(Document& document, Performance& performance, Pad& pad, QMenu* menu)
    : _document(document), _performance(performance) {
    addTransport(menu);
    menu->addSeparator();
    addImpulseKeys(menu->addMenu(tr("Send &Impulse")), pad);
    _actions.keepTake = addCommand(menu, "keepTake", tr("&Keep Take as a Script…"), QKeySequence("Ctrl+K"),
                                   [this, menu] { keepTake(menu->parentWidget()->window()); });
    _actions.keepTake->setIconText(tr("Keep…"));
    _actions.keepTake->setToolTip(tr("Keep this performance, with your presses, as a new script"));
    _actions.clearTake = addCommand(menu, "clearTake", tr("&Clear Take"), QKeySequence("Ctrl+Shift+K"),
                                    [this] { _performance.clearTake(); });
    _actions.clearTake->setIconText(tr("Clear"));
    _actions.clearTake->setToolTip(tr("Forget your presses and slider moves"));

    connect(&performance.playhead(), &Playhead::settingsChanged, this, &PlayCommands::refresh);
    connect(&performance, &Performance::takeChanged, this, &PlayCommands::refresh);
    refresh();
}

void PlayCommands::addTransport(QMenu* menu) {
    Playhead* playhead = &_performance.playhead();
    _actions.play = addCommand(menu, "play", tr("&Play"), Qt::Key_Space,
                               [playhead] { playhead->setPlaying(!playhead->isPlaying()); });
    _actions.play->setToolTip(tr("Play or pause"));
    _actions.play->setAutoRepeat(false);
    _actions.rewind = addCommand(menu, "rewind", tr("To the &Start"), Qt::Key_Home, [playhead] { playhead->seek(0); });
    _actions.rewind->setIcon(themedIcon("rewind"));
    addCommand(menu, "back", tr("&Back a Second"), Qt::Key_Comma,
               [playhead] { playhead->seek(playhead->time() - microsPerSecond); });
    addCommand(menu, "forward", tr("&Forward a Second"), Qt::Key_Period,
               [playhead] { playhead->seek(playhead->time() + microsPerSecond); });
    menu->addSeparator();
    _actions.loop =
        addToggle(menu, "loop", tr("&Loop"), Qt::Key_L, [playhead](bool loops) { playhead->setLoops(loops); });
    _actions.loop->setIcon(themedIcon("loop"));
    addCommand(menu, "slower", tr("Slo&wer"), Qt::Key_BracketLeft, [this] { changeSpeed(-1); });
    addCommand(menu, "faster", tr("F&aster"), Qt::Key_BracketRight, [this] { changeSpeed(1); });
}

void PlayCommands::addImpulseKeys(QMenu* menu, Pad& pad) {
    for (std::size_t i = 0; i < Pad::keyCount; ++i) {
        QAction* action =
            addCommand(menu, "impulse", {}, QKeySequence(QString::number(i + 1)), [&pad, i] { pad.press(i); });
        action->setAutoRepeat(false);
        _impulseKeys.push_back(action);
    }
}

void PlayCommands::changeSpeed(int steps) {
    const auto place = std::ranges::find(speeds, _performance.playhead().speed()) - speeds.begin();
    _performance.playhead().setSpeed(speeds[std::clamp<std::ptrdiff_t>(place + steps, 0, std::ssize(speeds) - 1)]);
}

void PlayCommands::keepTake(QWidget* window) {
    bool accepted = false;
    const QString suggestion = toQt(freshName("take", namesOf(_document.character()->scripts)));
    const QString typed = QInputDialog::getText(window, tr("Keep the take"), tr("Name of the new script:"),
                                                QLineEdit::Normal, suggestion, &accepted)
                              .simplified();
    if (!accepted)
        return;
    const Script* played = _performance.script();
    XmlNode script = scriptFromTake(played ? findNode(_document.tree(), played->origin.node) : nullptr,
                                    played ? played->duration() : 0, _performance.take(), _performance.duration());
    std::string name = (typed.isEmpty() ? suggestion : typed).toStdString();
    _document.edit(tr("Keep Take"),
                   [&](TreeEdit& edit) { name = addScript(edit, *_document.character(), std::move(script), name); });
    const Micros time = _performance.playhead().time();
    _performance.clearTake();
    _performance.chooseScript(name);
    _performance.playhead().seek(time);
    emit takeKept(toQt(name));
}

void PlayCommands::refresh() {
    const Playhead& playhead = _performance.playhead();
    _actions.play->setText(playhead.isPlaying() ? tr("&Pause") : tr("&Play"));
    _actions.play->setIcon(themedIcon(playhead.isPlaying() ? "pause" : "play"));
    _actions.loop->setChecked(playhead.loops());
    const bool hasTake = !_performance.take().empty();
    _actions.keepTake->setEnabled(hasTake);
    _actions.clearTake->setEnabled(hasTake);
    const auto& impulses = _performance.character().impulses;
    for (std::size_t i = 0; i < _impulseKeys.size(); ++i) {
        _impulseKeys[i]->setVisible(i < impulses.size());
        _impulseKeys[i]->setText(i < impulses.size() ? plainMenuText(toQt(impulses[i].name)) : QString());
    }
}

} // namespace durative
