#pragma once

#include "core/arena/replay.h"

#include <QWidget>

class QLabel;
class QTextBrowser;

namespace durative {

/// A run's tallies, and what has happened so far, newest first.
class ArenaLogView : public QWidget {
    Q_OBJECT
public:
    ArenaLogView();

    /// The replay may be null.
    void present(const ArenaReplay* replay, Micros time);

signals:
    void timeChosen(durative::Micros time);

private:
    void showTallies(const std::vector<Tally>& tallies);

    QLabel* _names;
    QLabel* _values;
    QTextBrowser* _entries;
    QString _html;
};

} // namespace durative
