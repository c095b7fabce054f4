#include "app/studio/play_commands.h"

#include "app/studio/actions.h"
#include "editors/document/unsaved_work.h"
#include "editors/pad/pad.h"
#include "viewers/theme/icons.h"

namespace durative {

PlayCommands::PlayCommands(Playback& playback, Pad& pad, QMenu* menu) : _playback(playback) {
    addTransport(menu);
    menu->addSeparator();
    _impulses = menu->addMenu(tr("Send &Impulse"));
    addNumbered(_impulses, "impulse", Pad::keyCount, "%1", [&pad](std::size_t place) { pad.press(place); });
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
    const auto skip = [playhead](int seconds) {
        return [=] { playhead->seek(playhead->time() + seconds * microsPerSecond); };
    };
    addCommand(menu, "back", tr("&Back a Second"), Qt::Key_Comma, skip(-1));
    addCommand(menu, "forward", tr("&Forward a Second"), Qt::Key_Period, skip(1));
    addCommand(menu, "leapBack", tr("Back &Ten Seconds"), Qt::Key_Less, skip(-10));
    addCommand(menu, "leapForward", tr("Forward Te&n Seconds"), Qt::Key_Greater, skip(10));
    menu->addSeparator();
    _actions.loop =
        addToggle(menu, "loop", tr("&Loop"), Qt::Key_L, [playhead](bool loops) { playhead->setLoops(loops); });
    _actions.loop->setIcon(themedIcon("loop"));
    addCommand(menu, "slower", tr("Slo&wer"), Qt::Key_BracketLeft, [this] { changeSpeed(-1); });
    addCommand(menu, "faster", tr("F&aster"), Qt::Key_BracketRight, [this] { changeSpeed(1); });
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
    nameNumbered(*_impulses, namesOf(_playback.character().impulses));
}

} // namespace durative
