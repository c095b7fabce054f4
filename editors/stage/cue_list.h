#pragma once

#include "editors/stage/show_player.h"

#include <QListWidget>

namespace durative {

/// A show's cues in their order, with the next one marked. Choosing one makes it the next.
class CueList : public QListWidget {
    Q_OBJECT
public:
    explicit CueList(ShowPlayer& player);

private:
    void refresh();

    ShowPlayer& _player;
};

} // namespace durative
