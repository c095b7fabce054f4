#pragma once

#include "core/base/time.h"
#include "viewers/playback/folding.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <optional>

namespace durative {

/// The one clock that every panel follows.
class Playhead : public QObject {
    Q_OBJECT
public:
    Playhead();

    [[nodiscard]] Micros time() const { return _time; }
    [[nodiscard]] Micros end() const { return _end; }
    [[nodiscard]] bool isPlaying() const { return _ticker.isActive(); }
    [[nodiscard]] bool loops() const { return _loops; }
    [[nodiscard]] double speed() const { return _speed; }

    void seek(Micros time);
    void setEnd(Micros end);
    /// Playing from the end starts again.
    void setPlaying(bool playing);
    void setLoops(bool loops);
    void setSpeed(double speed);
    /// Playing passes each of these in a second and a half.
    void setFolds(std::vector<Fold> folds) { _folding.folds = std::move(folds); }
    /// While it has one, another clock leads it: it ends there, and is there whenever it plays.
    void setPresent(std::optional<Micros> present);
    /// Catches up with the real time now, rather than at the next tick.
    void catchUp();
    /// Moves on by this much real time, then loops or stops at the end.
    void advance(double realSeconds);

signals:
    void moved();
    /// Playing, looping, the speed or the end.
    void settingsChanged();

private:
    Micros _time = 0;
    Micros _end = 0;
    bool _isLed = false;
    bool _loops = true;
    double _speed = 1;
    Folding _folding{.length = 1.5};
    QTimer _ticker;
    QElapsedTimer _sinceTick;
};

} // namespace durative
