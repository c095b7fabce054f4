#include "editors/stage/cue_list.h"

#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

namespace durative {

CueList::CueList(ShowPlayer& player) : _player(player) {
    setAccessibleName(tr("Cues of the show"));
    setFocusPolicy(Qt::TabFocus); // after a click, the keys are still for playing
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWordWrap(true);
    setFrameShape(QFrame::NoFrame);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(&player, &ShowPlayer::changed, this, &CueList::refresh);
    connect(ThemeWatcher::instance(), &ThemeWatcher::changed, this, &CueList::refresh);
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) { _player.setNextCue(std::max(row, 0)); });
    refresh();
}

void CueList::refresh() {
    const QSignalBlocker blocker(this);
    const std::optional<Show>& show = _player.show();
    const std::vector<ShowCue> cues = show ? show->cues : std::vector<ShowCue>();
    resizeList(*this, static_cast<int>(cues.size()) + 1);
    for (int row = 0; row < count(); ++row) {
        const bool isCue = row < std::ssize(cues);
        item(row)->setText(isCue          ? QString("%1   %2").arg(row + 1).arg(cueWords(cues[row]))
                           : cues.empty() ? tr("No cues. Play > Stage > Set Up a Show adds some.")
                                          : tr("The end"));
        const bool isNext = std::cmp_equal(row, _player.nextCue());
        item(row)->setForeground(isCue && std::cmp_greater_equal(row, _player.nextCue()) ? theme().text
                                                                                         : theme().dimText);
        item(row)->setFont(sizedFont(13, isNext && isCue ? QFont::DemiBold : QFont::Normal));
    }
    setCurrentRow(static_cast<int>(_player.nextCue()));
}

} // namespace durative
