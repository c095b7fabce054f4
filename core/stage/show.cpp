#include "core/stage/show.h"
#include "core/stage/recent_past.h"
#include <utility>

namespace durative {

Show::Show(std::shared_ptr<const Character> character, const Preset* preset, LipsSource lips)
    : _character(std::move(character)), _preset(preset), _lips(std::move(lips)), _network(compile(*_character)),
      _trace(_network, {}), _animator(*_character) {}

void Show::advanceTo(Micros time) {
    _now = std::max(_now, time);
    if (_recorder && _now - _recorder->writtenUntil() >= microsPerSecond)
        writeUntil(_now);
}

void Show::obey(const Order& order) {
    _take.obey(order, *_character, _preset, _now);
    _stale = true;
}

std::vector<double> Show::levels() {
    catchUp();
    return _trace.playerAt(_now).state.levels();
}

Pose Show::pose(const ActingOptions& options) {
    catchUp();
    return _animator.poseAt(_trace, _now, options);
}

std::vector<Activation> Show::takeActivations() {
    catchUp();
    const auto since = between(_trace.activations(), _reportedAt, _now);
    const auto fresh = since.subspan(std::min(_reportedThen, since.size()));
    _reportedAt = _now;
    _reportedThen = between(since, _now, _now).size();
    return {fresh.begin(), fresh.end()};
}

void Show::record(const std::filesystem::path& path) {
    _recorder.emplace(path, _preset);
}

void Show::endRecording() {
    if (_recorder)
        writeUntil(_now + 1);
    _recorder.reset();
}

void Show::catchUp() {
    if (!std::exchange(_stale, false))
        return;
    const auto script = std::make_shared<Script>();
    _take.addTo(*script, *_character, firstOpenTime(_start));
    _trace = Trace(_start.value_or(State(_network)), schedule(*_network, *script, _start ? nullptr : _preset, never));
    _animator = Animator(*_character, script, _lips);
    if (std::optional<State> later = laterStart(_trace, *script, _now)) {
        _start = std::move(later);
        _take.forgetBefore(firstOpenTime(_start));
    }
}

void Show::writeUntil(Micros time) {
    try {
        if (_recorder)
            _recorder->writeUntil(_take, *_character, time);
    } catch (...) {
        _recorder.reset();
        throw;
    }
}

} // namespace durative
