#include "viewers/playback/sound_feed.h"
#include "viewers/theme/text.h"

namespace durative {

SoundFeed::SoundFeed(Playback& playback) : _playback(playback) {
    connect(&playback.playhead(), &Playhead::moved, this, &SoundFeed::follow);
    connect(&playback.playhead(), &Playhead::settingsChanged, this, &SoundFeed::follow);
}

void SoundFeed::setMuted(bool muted) {
    _muted = muted;
    follow();
}

void SoundFeed::follow() {
    constexpr Micros lead = 400'000;
    const Playhead& playhead = _playback.playhead();
    const std::shared_ptr<const RunSet> runSet = _playback.runSet();
    const Micros now = playhead.time();
    const Micros step = now - std::exchange(_lastTime, now);
    if (_muted || !playhead.isPlaying() || playhead.speed() != 1 || !runSet || runSet->script->lines.empty())
        return interrupt();
    if (step < 0 || step > lead)
        interrupt();
    const Micros from = std::max(now, _fedUntil.value_or(now));
    if (_job.isRunning() || from - now >= lead)
        return;
    _job.start(
        [runSet, from](const Progress& progress) {
            const Line* line = subtitleAt(*runSet->script, from).line;
            return std::pair(soundtrack(sharedVoice(), *runSet->character, *runSet->script, runSet->trace(), from,
                                        from + lead, progress),
                             line ? sharedVoice().problemWith(*line) : std::string());
        },
        [this, from](const std::pair<Sound, std::string>& piece) {
            const auto& [sound, problem] = piece;
            const Micros start = std::clamp(_playback.playhead().time(), from, from + lead); // it may have come late

            _fedUntil = from + lead;
            emit sounded({sound.begin() + (samplesIn(start) - samplesIn(from)), sound.end()}, start);
            if (!problem.empty() && _reasons.insert(problem).second)
                emit cannotSpeak(toQt(problem));
        });
}

void SoundFeed::interrupt() {
    _job.cancel();
    if (std::exchange(_fedUntil, std::nullopt))
        emit interrupted();
}

} // namespace durative
