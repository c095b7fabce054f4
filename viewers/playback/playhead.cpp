#include "viewers/playback/playhead.h"

#include <algorithm>

namespace durative {

Playhead::Playhead() {
    constexpr int tickMilliseconds = 16;
    _ticker.setInterval(tickMilliseconds);
    _ticker.setTimerType(Qt::PreciseTimer);
    connect(&_ticker, &QTimer::timeout, this, &Playhead::catchUp);
}

void Playhead::catchUp() {
    if (!isPlaying())
        return;
    const double elapsed = static_cast<double>(_sinceTick.nsecsElapsed()) / 1e9;
    _sinceTick.start();
    advance(elapsed);
}

void Playhead::seek(Micros time) {
    time = std::clamp<Micros>(time, 0, _end);
    if (time == _time)
        return;
    _time = time;
    emit moved();
}

void Playhead::setEnd(Micros end) {
    if (end == _end)
        return;
    _end = end;
    seek(_time);
    emit settingsChanged();
}

void Playhead::setPlaying(bool playing) {
    if (playing == isPlaying())
        return;
    if (playing) {
        if (_isLed || _time == _end)
            seek(_isLed ? _end : 0);
        _sinceTick.start();
        _ticker.start();
    } else {
        _ticker.stop();
    }
    emit settingsChanged();
}

void Playhead::setLoops(bool loops) {
    _loops = loops;
    emit settingsChanged();
}

void Playhead::setSpeed(double speed) {
    _speed = speed;
    emit settingsChanged();
}

void Playhead::setPresent(std::optional<Micros> present) {
    _isLed = present.has_value();
    _end = present.value_or(_end);
    if (present)
        seek(isPlaying() ? _end : _time);
}

void Playhead::advance(double realSeconds) {
    if (_isLed)
        return setPlaying(_time == _end); // whoever has moved it wants to look there
    const double passed = realSeconds * _speed;
    const Micros next = _folding.folds.empty()
                            ? _time + toMicros(passed)
                            : toMicros(_folding.unfolded(_folding.folded(toSeconds(_time)) + passed));
    const bool wraps = _loops && _end > 0;
    seek(wraps ? next % _end : next);
    if (!wraps && next >= _end)
        setPlaying(false);
}

} // namespace durative
