#include "core/live/run/show.h"
#include "core/base/files.h"
#include "core/live/run/recent_past.h"

namespace durative {

Show::Show(std::shared_ptr<const Character> character, const Preset* preset, LipsSource lips)
    : _character(std::move(character)), _preset(preset), _lips(std::move(lips)),
      _network(compile(*_character)), _start{Mind(*_character, _network, preset)}, _trace(_network, {}),
      _animator(*_character) {}

void Show::advanceTo(Micros time) {
    _now = std::max(_now, time);
    if (_recorder && _now - _lastWriting >= microsPerSecond)
        writeUntil(_now);
}

void Show::obey(const Order& order) {
    _take.obey(order, *_character, _preset, _now);
    _goodUntil = 0;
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

void Show::record(const std::filesystem::path& path, bool keepsWords) {
    Recorder recorder(path, _preset);
    recorder.setKeepsWords(keepsWords);
    recorder.writeUntil(_take, *_character, 0);
    _recorder = std::move(recorder);
}

void Show::endRecording() {
    if (_recorder)
        writeUntil(_now + 1);
    _recorder.reset();
}

void Show::catchUp() {
    if (_now < _goodUntil)
        return;
    const auto script = std::make_shared<Script>();
    _take.addTo(*script, *_character, _start.from);
    const Micros end = std::max(_now, _take.end()) + mindLookahead;
    Life life = liveOn(_start.mind, script, end);
    _goodUntil = _character->mind.acts() ? end : never;
    _trace = Trace(_start.mind.state(), std::move(life.cues));
    _animator = Animator(*_character, life.script, _lips);
    if (std::optional<RecentStart> later =
            laterStart(life, _recorder ? std::min(_now, _recorder->writtenUntil()) : _now)) {
        _start = std::move(*later);
        _take.forgetBefore(_start.from);
    }
}

void Show::writeUntil(Micros time) {
    _lastWriting = time;
    try {
        if (_recorder)
            _recorder->writeUntil(_take, *_character, time);
        _recordingProblem.clear();
    } catch (const FileError& error) {
        _recordingProblem = error.what();
    }
}

} // namespace durative
