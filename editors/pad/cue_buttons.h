#pragma once

#include "editors/pad/tile_grid.h"
#include "viewers/playback/playback.h"

namespace durative {

class PadButton;

/// A button that calms the character, and one for each of its scripts, which fills up while that cue runs.
class CueButtons : public TileGrid {
    Q_OBJECT
public:
    explicit CueButtons(Playback& playback);

    void calm();
    /// Fires the script at this place among the character's, if there is one.
    void fire(std::size_t script);
    /// For one row of buttons, or two where they need it and there is room.
    [[nodiscard]] int heightFor(QSize room) const;

private:
    void followCharacter();
    void showProgress();

    Playback& _playback;
    PadButton* _calm;
    std::vector<PadButton*> _cues;
};

} // namespace durative
