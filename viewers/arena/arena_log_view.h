#pragma once

#include "core/arena/replay.h"
#include <QTextBrowser>

namespace durative {

/// What has happened in a run so far, newest first.
class ArenaLogView : public QTextBrowser {
    Q_OBJECT
public:
    ArenaLogView();

    /// The replay may be null.
    void present(const ArenaReplay* replay, Micros time);

signals:
    void timeChosen(durative::Micros time);

private:
    QString _html;
};

} // namespace durative
