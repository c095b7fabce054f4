#include "viewers/playback/sound_feed.h"
#include "viewers/playback/shown_scene.h"
#include "viewers/theme/text.h"

namespace durative {
namespace {

std::ptrdiff_t linesBeginning(const Script& script, Micros from, Micros until) {
    return std::ranges::count_if(script.lines, [=](const Line& line) { return from <= line.at && line.at < until; });
}

} // namespace

SoundFeed::SoundFeed(Playback& playback) : _playback(playback) {
    connect(&playback.playhead(), &Playhead::moved, this, &SoundFeed::follow);
    connect(&playback.playhead(), &Playhead::settingsChanged, this, &SoundFeed::follow);
    connect(&playback, &Playback::runSetChanged, this, &SoundFeed::rehearse);
}

void SoundFeed::rehearse() {
    const std::shared_ptr<const RunSet> runSet = _playback.runSet();
    const std::shared_ptr<const ShownScene> scene = _playback.scene();
    if (!_muted && runSet && !_rehearsal.isRunning())
        _rehearsal.start(
            [runSet, scene](const Progress& progress) {
                for (const ActedRun& run : scene ? std::span<const ActedRun>(scene->actors)
                                                 : std::span(static_cast<const ActedRun*>(&runSet->run()), 1))
                    durative::rehearse(run, progress);
                return true;
            },
            [](bool) {});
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
    const std::shared_ptr<const ShownScene> scene = _playback.scene();
    if (_muted || !playhead.isPlaying() || playhead.speed() != 1 || !runSet ||
        (scene ? scene->lines.empty() : runSet->script->lines.empty()))
        return interrupt();
    if (step < 0 || step > lead)
        interrupt();
    // A reply may have come up in what was fed as silence.
    if (_fedUntil && _fedScript != runSet->script) {
        const bool isNew = linesBeginning(*runSet->script, now - lead, *_fedUntil) >
                           linesBeginning(*_fedScript, now - lead, *_fedUntil);
        _fedScript = runSet->script;
        if (isNew)
            interrupt();
    }
    const Micros from = std::max(now, _fedUntil.value_or(now));
    if (_job.isRunning() || from - now >= lead)
        return;
    _job.start(
        [runSet, scene, from](const Progress& progress) {
            if (scene) {
                const SpokenLine* spoken = scene->lineAt(from);
                return std::pair(scene->sound(from, from + lead, progress),
                                 spoken ? speechProblem(*scene->actors[spoken->speaker].character, spoken->line)
                                        : std::string());
            }
            const Line* line = subtitleAt(*runSet->script, from).line;
            return std::pair(soundtrack(sharedVoice(), *runSet->character, *runSet->script, runSet->trace(), from,
                                        from + lead, progress),
                             line ? speechProblem(*runSet->character, *line) : std::string());
        },
        [this, from, runSet](const std::pair<Sound, std::string>& piece) {
            const auto& [sound, problem] = piece;
            const Micros start = std::clamp(_playback.playhead().time(), from, from + lead); // it may have come late

            _fedUntil = from + lead;
            _fedScript = runSet->script;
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
