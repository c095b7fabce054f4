#include "viewers/playback/performance.h"

#include "core/base/limits.h"
#include "core/live/run/recent_past.h"
#include "core/live/run/recorder.h"

namespace durative {
namespace {

constexpr Micros leastLiveDuration = 30 * microsPerSecond;

const Take& emptyTake() {
    static const Take none;
    return none;
}

/// Where a name is gone but its element is still there, takes the element's new name.
template <class Named>
void followRename(std::string& name, const std::vector<Named>& before, const std::vector<Named>& after) {
    const Named* was = findNamed(after, name) ? nullptr : findNamed(before, name);
    if (const Named* is = was ? findByNode(after, was->origin.node) : nullptr)
        name = is->name;
}

} // namespace

Performance::Performance() {
    connect(&_playhead, &Playhead::moved, this, [this] {
        if (_scriptName.empty() && !isFed() && _playhead.isPlaying())
            _present = std::max(_present, _playhead.time());
        widenIfNeeded();
        observe();
    });
    connect(&_playhead, &Playhead::settingsChanged, this, &Performance::widenIfNeeded);
    connect(&_runner, &LatestJob::failed, this, &Performance::failed);
}

const Take& Performance::takeOf(const std::string& script) const {
    const auto found = _takes.find(script);
    return found == _takes.end() ? emptyTake() : found->second;
}

const Take& Performance::take() const {
    return isFed() ? emptyTake() : takeOf(_scriptName);
}

Script Performance::takenScript(const std::string& script) const {
    Script taken;
    takeOf(script).addTo(taken, *_character);
    if (!_keepsWords)
        dropWords(taken.events, *_character);
    return taken;
}

Micros Performance::duration() const {
    const Script* playing = isFed() ? _feed.script.get() : script();
    Micros end = playing ? playing->duration() : leastLiveDuration;
    if (!take().empty())
        end = std::max(end, take().end() + afterLastPress);
    if (!playing && _character->mind.acts())
        end = std::max(end, _playhead.time() + 2 * mindLookahead);
    return std::min(end, toMicros(limits::magnitude));
}

void Performance::open(std::shared_ptr<const Character> character) {
    emit liveTakeEnding();
    _runner.cancel();
    _takes.clear();
    _cleared.clear();
    _companions.clear();
    _memories = {};
    _ghost.reset();
    setProbe({});
    _character = character;
    (isFed() ? _scriptBeforeFeed : _scriptName) =
        character->scripts.empty() || _onStage ? "" : character->scripts.front().name;
    _presetName.clear();
    if (!isFed())
        _playhead.seek(0);
    _present = 0;
    update(std::move(character));
}

void Performance::update(std::shared_ptr<const Character> character) {
    followRenames(*character);
    if (character->scripts.size() == _character->scripts.size() + 1 &&
        !isLiveOnStage()) // one was added, or its deletion undone
        for (const Script& added : character->scripts)
            if (!findNamed(_character->scripts, added.name))
                _scriptName = added.name;
    if (character->scripts.size() != _character->scripts.size())
        _ghost.reset(); // it is of another script
    const bool hadNoScripts = _character->scripts.empty() && take().empty() && !_onStage;
    _character = std::move(character);
    if (!_scriptName.empty())
        displaceFeed();
    _proposal.reset();
    if (_probe && !findNamed(_character->dimensions, _probe->dimension))
        setProbe({});
    if (!script() && !isFed() && (!_scriptName.empty() || hadNoScripts))
        _scriptName = _character->scripts.empty() ? "" : _character->scripts.front().name;
    if (!findNamed(_character->presets, _presetName))
        _presetName.clear();
    _recentStart.reset();
    ++_revision;
    rerun();
    emit characterChanged();
    emit choiceChanged();
    emit takeChanged();
}

void Performance::setFeed(Feed feed) {
    const bool wasFed = isFed();
    _feed = std::move(feed);
    if (!isFed()) {
        if (wasFed)
            chooseScript(findNamed(_character->scripts, _scriptBeforeFeed) ? _scriptBeforeFeed : "");
        return;
    }
    if (wasFed)
        return rerun();
    _scriptBeforeFeed = std::exchange(_scriptName, {});
    restart();
    emit choiceChanged();
    emit takeChanged();
}

void Performance::displaceFeed() {
    if (std::exchange(_feed, {}).script)
        emit feedDisplaced();
}

void Performance::chooseScript(const std::string& name) {
    _scriptName = name;
    displaceFeed();
    _playhead.seek(0);
    restart();
    emit choiceChanged();
    emit takeChanged();
}

void Performance::choosePreset(const std::string& name) {
    _presetName = name;
    restart();
    emit choiceChanged();
}

void Performance::setComparesPresets(bool compares) {
    if (std::exchange(_comparesPresets, compares) != compares)
        restart();
}

void Performance::setMemories(Memories memories) {
    _memories = std::move(memories);
    restart();
}

void Performance::setCompanions(std::vector<Companion> companions) {
    _companions = std::move(companions);
    restart();
    emit choiceChanged();
}

void Performance::propose(std::shared_ptr<const Character> character) {
    if (character == _proposal)
        return;
    _proposal = std::move(character);
    const std::shared_ptr<const Outcome> ghost = _ghost; // accepting it is an edit, and shows as one
    restart();
    _ghost = _proposal ? nullptr : ghost;
}

void Performance::goTo(const std::string& script, const std::string& preset, Micros time) {
    if (script != _scriptName)
        chooseScript(script);
    if (preset != _presetName)
        choosePreset(preset);
    _playhead.setPlaying(false);
    _playhead.seek(time);
}

void Performance::setProbe(std::optional<Probe> probe) {
    if (!probe && !_probe)
        return;
    _probe = std::move(probe);
    widenIfNeeded();
    emit probeChanged();
}

void Performance::obey(const Order& order) {
    if (isReplaying())
        returnToPresent();
    else if (isLiveOnStage())
        setProbe({});
    obeyUnseen(order);
}

void Performance::obeyUnseen(const Order& order) {
    if (isFed())
        return emit orderedWhileFed(order);
    addToTake([&](Take& take,
                  Micros now) { take.obey(order, *_character, findNamed(_character->presets, _presetName), now); },
              false);
    if (!isReplaying())
        _playhead.setPlaying(true);
}

void Performance::addEvent(Event event) {
    addToTake([&](Take& take, Micros now) {
        event.at = now;
        take.add(std::move(event));
    });
}

void Performance::setLevel(const std::string& dimension, double level) {
    addToTake([&](Take& take, Micros now) { take.slide(dimension, level, now); });
}

void Performance::addToTake(const std::function<void(Take&, Micros)>& add, bool endsReplay) {
    if (isFed())
        return emit orderedWhileFed({.verb = Order::Verb::Set});
    if (isReplaying() && endsReplay)
        returnToPresent();
    const Micros now = isReplaying() ? _present : _playhead.time();
    try {
        add(_takes[_scriptName], now);
    } catch (const std::length_error& error) {
        return emit failed(tr("Nothing more can be added: %1. Clear the take to go on.").arg(error.what()));
    }
    if (_scriptName.empty()) {
        _present = std::max(_present, now);
        emit liveTakeGrew(now);
    }
    if (!isLiveOnStage()) {
        restart();
    } else {
        _ordersWait = _runner.isRunning();
        if (!_ordersWait)
            rerun();
    }
    emit takeChanged();
}

void Performance::mark() {
    _takes[{}].mark(_playhead.time());
    _present = std::max(_present, _playhead.time());
    emit takeChanged();
}

void Performance::setTake(const std::string& script, Take take) {
    _takes[script] = std::move(take);
    if (script.empty()) {
        _present = liveTake().end();
        for (const Mark& marked : liveTake().marks())
            _present = std::max(_present, marked.at);
    }
    restart();
    emit takeChanged();
}

void Performance::clearTake(const std::string& script) {
    if (script.empty())
        emit liveTakeEnding();
    _cleared[script] = std::exchange(_takes[script], {});
    if (script.empty() && isLiveOnStage())
        _playhead.seek(0);
    if (script.empty())
        _present = 0;
    restart();
    emit takeChanged();
}

void Performance::setOnStage(bool onStage) {
    _onStage = onStage;
    widenIfNeeded();
    emit choiceChanged();
}

bool Performance::isReplaying() const {
    return isLiveOnStage() && _playhead.time() < _present;
}

void Performance::returnToPresent() {
    if (!_scriptName.empty())
        chooseScript({});
    setProbe({});
    _playhead.setSpeed(1);
    _playhead.seek(_present);
    _playhead.setPlaying(true);
}

void Performance::setEarliestShown(Micros time) {
    _earliestShown = time;
    widenIfNeeded();
}

bool Performance::needsOnlyRecentPast() const {
    return isLiveOnStage() &&
           (_forgets || (_playhead.isPlaying() && !_comparesPresets && _companions.empty() && !_proposal && !_probe));
}

Micros Performance::earliestNeeded() const {
    return std::min(_playhead.time(), _earliestShown);
}

bool Performance::canGoOnFromRecentStart() const {
    return needsOnlyRecentPast() && (!_recentStart || _forgets || _recentStart->serves(earliestNeeded()));
}

void Performance::widenIfNeeded() {
    const bool mindRunsOut = _scriptName.empty() && !isFed() && _character->mind.acts() &&
                             _playhead.time() + mindLookahead > _askedUntil && duration() > _askedUntil;
    if (mindRunsOut || (_askedForPart && !canGoOnFromRecentStart()))
        rerun();
}

void Performance::followRenames(const Character& edited) {
    followRename(_scriptName, _character->scripts, edited.scripts);
    followRename(_presetName, _character->presets, edited.presets);
    if (_probe)
        followRename(_probe->dimension, _character->dimensions, edited.dimensions);
    for (auto& [script, taken] : std::exchange(_takes, {})) {
        taken.renameEvents([&](Event& event) {
            if (event.kind == EventKind::Set)
                followRename(event.name, _character->dimensions, edited.dimensions);
            else if (event.kind == EventKind::Impulse)
                followRename(event.name, _character->impulses, edited.impulses);
        });
        std::string name = script;
        followRename(name, _character->scripts, edited.scripts);
        _takes[name] = std::move(taken);
    }
}

void Performance::restart() {
    _ghost.reset();
    _recentStart.reset();
    ++_revision;
    rerun();
}

RunRequest Performance::chosenRun() {
    RunRequest request{.character = _character, .duration = duration()};
    if (script())
        request.script = {_character, script()};
    _askedUntil = request.duration;
    _askedForPart = canGoOnFromRecentStart();
    if (_askedForPart && !_recentStart)
        _recentStart = {
            Mind(*_character, compile(*_character), findNamed(_character->presets, _presetName), _memories)};
    if (_askedForPart)
        request.start = _recentStart;
    take().addTo(request.take, *_character, request.start ? request.start->from : 0);
    request.memories = _memories;

    request.companions = _companions;
    request.proposal = _proposal;
    if (_comparesPresets && _companions.empty())
        for (const Preset& preset : _character->presets)
            if (request.presets.size() < mostComparedPresets)
                request.presets.push_back(preset.name);
    request.chosen = std::ranges::find(request.presets, _presetName) - request.presets.begin();
    if (request.chosen == request.presets.size())
        request.presets.push_back(_presetName);
    return request;
}

void Performance::rerun() {
    _ordersWait = _askedForPart = false;
    RunRequest request =
        isFed()
            ? RunRequest{.character = _feed.character, .script = _feed.script, .duration = duration(), .presets = {""}}
            : chosenRun();
    _playhead.setEnd(request.script ? request.duration : toMicros(limits::magnitude));
    _runner.start(
        [request = std::move(request), needed = earliestNeeded()](const Progress& progress) {
            std::shared_ptr<const Outcome> outcome = outcomeOf(request, progress);
            return std::pair(outcome, outcome->partial ? laterStart(outcome->life(), needed) : std::nullopt);
        },
        [this, revision = _revision](std::pair<std::shared_ptr<const Outcome>, std::optional<RecentStart>> result) {
            _outcome = std::move(result.first);
            if (result.second && revision == _revision) {
                _recentStart = std::move(result.second);
                if (_forgets)
                    _takes[_scriptName].forgetBefore(_recentStart->from);
            }
            if (_ordersWait)
                rerun();
            _playhead.catchUp(); // so that the next picture is already past a press
            observe();
            emit outcomeChanged();
        });
}

void Performance::observe() {
    if (!_outcome)
        return;
    _observer.start(
        [outcome = _outcome, time = _playhead.time()](const Progress&) {
            Moment moment{.outcome = outcome, .time = time};
            for (const Outcome::Run& run : outcome->runs) {
                moment.levels.push_back(run.trace.playerAt(time).state.levels());
                moment.poses.push_back(run.animator.poseAt(run.trace, time, ActingOptions()));
            }
            if (outcome->character->mind.memory && outcome->life().hasMind())
                moment.memories = outcome->life().playerAt(std::min(time, outcome->duration)).mind.memories();
            return moment;
        },
        [this](Moment moment) {
            _moment = std::move(moment);
            emit momentChanged();
        });
}

} // namespace durative
