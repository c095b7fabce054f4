#include "editors/pad/cue_buttons.h"
#include "editors/pad/pad_button.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

namespace durative {
namespace {

/// A fingertip needs 44 pixels.
constexpr QSize leastCue(84, 44);

} // namespace

CueButtons::CueButtons(Playback& playback) : _playback(playback), _calm(new PadButton(tr("Calm"), "0")) {
    _calm->setToolTip(tr("Stop the cues, let go of what is held, and lead every level smoothly back to where it began "
                         "(key 0, or F12 even while you type)"));
    connect(_calm, &PadButton::used, this, &CueButtons::calm);
    add(_calm);
    setCellSizes(leastCue, {220, leastCue.height()});
    connect(&playback, &Playback::characterChanged, this, &CueButtons::followCharacter);
    connect(ThemeWatcher::instance(), &ThemeWatcher::changed, this, &CueButtons::followCharacter);
    connect(&playback, &Playback::momentChanged, this, &CueButtons::showProgress);
    followCharacter();
}

void CueButtons::calm() {
    _calm->flash();
    _playback.obey(CalmOrder());
}

void CueButtons::fire(std::size_t script) {
    if (script >= _cues.size())
        return;
    _cues[script]->flash();
    _playback.obey(CueOrder{.name = _cues[script]->name().toStdString()});
}

int CueButtons::heightFor(QSize room) const {
    constexpr int gap = 6;
    const bool fitOneRow = (std::ssize(_cues) + 1) * (leastCue.width() + gap) - gap <= room.width();
    return fitOneRow || room.height() < 360 ? leastCue.height() : 2 * leastCue.height() + gap;
}

void CueButtons::followCharacter() {
    const std::vector<Script>& scripts = _playback.character().scripts;
    if (!std::ranges::equal(scripts, _cues, [](const Script& script, const PadButton* button) {
            return toQt(script.name) == button->name();
        })) {
        truncate(1);
        _cues.clear();
        for (std::size_t i = 0; i < scripts.size(); ++i) {
            const QString name = toQt(scripts[i].name);
            auto* button = new PadButton(name, i < 9 ? tr("Alt+%1").arg(i + 1) : QString());
            button->setAccessibleName(tr("Cue %1").arg(name));
            button->setToolTip(plainToolTip(tr("Play the script '%1' on top of what is happening").arg(name) +
                                            (i < 9 ? tr(" (Alt+%1)").arg(i + 1) : QString())));
            connect(button, &PadButton::used, this, [this, i] { fire(i); });
            add(button);
            _cues.push_back(button);
        }
        setCellSizes(leastCue, {220, leastCue.height()});
    }
    _calm->setColor(theme().accent);
    for (PadButton* button : _cues)
        button->setColor(theme().dimText);
}

void CueButtons::showProgress() {
    const Micros now = _playback.moment().time;
    const std::vector<Take::FiredCue>& fired = _playback.take().firedCues();
    for (PadButton* button : _cues) {
        const auto cue = std::ranges::find(fired, button->name().toStdString(), &Take::FiredCue::script);
        const bool runs = cue != fired.end() && cue->from <= now && now < cue->until;
        button->setProgress(runs ? toSeconds(now - cue->from) / toSeconds(cue->until - cue->from) : 0);
    }
}

} // namespace durative
