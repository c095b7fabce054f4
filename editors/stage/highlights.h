#pragma once

#include "viewers/playback/performance.h"
#include <set>

namespace durative {

/// The moments of the live performance that the operator has marked, and their replays.
class Highlights : public QObject {
    Q_OBJECT
public:
    explicit Highlights(Performance& performance);

    /// In time order. None while a script plays.
    [[nodiscard]] std::vector<Micros> marks() const;
    void mark();
    /// Plays the last from a few seconds before it; during a replay, the one before that, and so round.
    void replay();

signals:
    void changed();

private:
    Performance& _performance;
    std::set<Micros> _marks;
    /// The one that was replayed last.
    Micros _replayed = never;
};

} // namespace durative
