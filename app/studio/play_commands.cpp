#include "app/studio/play_commands.h"

#include "app/studio/actions.h"
#include "editors/document/unsaved_work.h"
#include "editors/pad/pad.h"
#include "viewers/theme/icons.h"
#include "viewers/theme/text.h"

namespace durative {

PlayCommands::PlayCommands(Playback& playback, Pad& pad, QMenu* menu) : _playback(playback) {
    addTransport(menu);
    menu->addSeparator();
    addImpulseKeys(menu->addMenu(tr("Send &Impulse")), pad);
    _actions.clearTake = addCommand(menu, "clearTake", {}, QKeySequence("Ctrl+Shift+K"), [this, menu] {
        if (_playback.takes().canRestore(_playback.scriptName()))
            _playback.takes().restore(_playback.scriptName());
        else if (UnsavedWork::of(*menu).mayDrop({WorkKind::Take}, _playback.scriptName()))
            _playback.takes().clear(_playback.scriptName());
    });
    _actions.clearTake->setToolTip(tr("Forget your presses and slider moves, or bring them back"));

    connect(&playback.playhead(), &Playhead::settingsChanged, this, &PlayCommands::refresh);
    connect(&playback.takes(), &Takes::changed, this, &PlayCommands::refresh);
    refresh();
}

void PlayCommands::addTransport(QMenu* menu) {
    Playhead* playhead = &_playback.playhead();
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
    addCommand(menu, "leapBack", tr("Back &Ten Seconds"), Qt::Key_Less,
               [playhead] { playhead->seek(playhead->time() - 10 * microsPerSecond); });
    addCommand(menu, "leapForward", tr("Forward Te&n Seconds"), Qt::Key_Greater,
               [playhead] { playhead->seek(playhead->time() + 10 * microsPerSecond); });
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
    const auto place = std::ranges::find(speeds, _playback.playhead().speed()) - speeds.begin();
    _playback.playhead().setSpeed(speeds[std::clamp<std::ptrdiff_t>(place + steps, 0, std::ssize(speeds) - 1)]);
}

void PlayCommands::refresh() {
    const Playhead& playhead = _playback.playhead();
    _actions.play->setText(playhead.isPlaying() ? tr("&Pause") : tr("&Play"));
    _actions.play->setIcon(themedIcon(playhead.isPlaying() ? "pause" : "play"));
    _actions.loop->setChecked(playhead.loops());
    const bool restores = _playback.takes().canRestore(_playback.scriptName());
    _actions.clearTake->setText(restores ? tr("&Restore the Take") : tr("&Clear the Take"));
    _actions.clearTake->setIconText(restores ? tr("Restore take") : tr("Clear"));
    _actions.clearTake->setEnabled(restores || !_playback.take().empty());
    const auto& impulses = _playback.character().impulses;
    for (std::size_t i = 0; i < _impulseKeys.size(); ++i) {
        _impulseKeys[i]->setVisible(i < impulses.size());
        _impulseKeys[i]->setText(i < impulses.size() ? plainMenuText(toQt(impulses[i].name)) : QString());
    }
}

} // namespace durative
