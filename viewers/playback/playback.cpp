#include "viewers/playback/playback.h"

#include "core/base/limits.h"
#include "viewers/playback/live_source.h"
#include "viewers/playback/people.h"
#include "viewers/playback/script_source.h"
#include "viewers/playback/shown_scene.h"

namespace durative {
namespace {

/// How far a run without a script reaches: from the start, and for a mind that goes on by itself, from the playhead.
constexpr Micros lookahead = 30 * microsPerSecond;

Micros lastMomentOf(const Take& take) {
    Micros last = take.end();
    for (const Mark& mark : take.marks())
        last = std::max(last, mark.at);
    return last;
}

/// The name that a level goes by after an edit; empty where it is gone.
std::string levelAfterEdit(const std::string& level, const Character& before, const Character& after) {
    auto [name, target] = splitLevelName(level, before);
    followRename(name, before.dimensions, after.dimensions);
    followRename(name, before.mind.groups, after.mind.groups);
    followRename(target, before.people, after.people);
    const Dimension* dimension = findNamed(after.dimensions, name);
    const LevelGroup* group = findNamed(after.mind.groups, name);
    if (!dimension && !group)
        return {};
    return (dimension ? dimension->isDirected : group->isDirected) ? levelName(name, target) : name;
}

} // namespace

Playback::Playback() {
    connect(&_playhead, &Playhead::moved, this, [this] {
        followPlayhead();
        observe();
    });
    connect(&_playhead, &Playhead::settingsChanged, this, &Playback::followPlayhead);
    connect(&_runner, &LatestJob::failed, this, &Playback::failed);
    connect(&_takes, &Takes::liveTakeChanging, this, [this] {
        emit liveRunEnding();
        _live.reset();
    });
    connect(&_takes, &Takes::rewritten, this, [this](const std::string& script) {
        if (script.empty() && isLive())
            _playhead.seek(lastMomentOf(take()));
        restart();
    });
}

Playback::~Playback() = default;

Playback::Source Playback::source() const {
    if (_scene)
        return Source::Scene;
    if (_agent.script)
        return _isAgentOfGame ? Source::Game : Source::Arena;
    return _onStage && _scriptName.empty() ? Source::Live : Source::Script;
}

const Script* Playback::script() const {
    return _scriptPath.of(_lineup.character, findNamed(character().scripts, _scriptName)).get();
}

const Take& Playback::take() const {
    static const Take none;
    return isOfOthers() ? none : _takes.of(_scriptName);
}

Micros Playback::duration() const {
    if (_scene)
        return _scene->duration;
    if (isOfGame())
        return std::min(_agent.duration + lookahead, toMicros(limits::magnitude));
    const Script* playing = isOfArena() ? _agent.script.get() : script();
    Micros end = playing ? playing->duration() : lookahead;
    if (!take().empty())
        end = std::max(end, take().end() + afterLastPress);
    if (!playing && needsMind(character(), {}))
        end = std::max(end, _playhead.time() + lookahead);
    return std::min(end, toMicros(limits::magnitude));
}

bool Playback::isCurrent() const {
    return _runSet && _moment.runSet == _runSet && _runSet->character == _lineup.character && !_runner.isRunning();
}

void Playback::open(const std::shared_ptr<const Character>& character, std::size_t behaviour) {
    _runner.cancel();
    _takes.clearAll();
    _from.reset();
    _scriptPath = {};
    _lineup = {.character = character, .comparesPresets = _lineup.comparesPresets};
    _ghost.reset();
    (_agent.script ? _scriptBeforeAgent : _scriptName) =
        character->scripts.empty() || _onStage ? "" : character->scripts.front().name;
    if (!isOfOthers())
        _playhead.seek(0);
    setProbe({});
    update(character, behaviour);
}

void Playback::update(const std::shared_ptr<const Character>& edited, std::size_t behaviour) {
    _lineup.behaviour = behaviour;
    const std::shared_ptr<const Character> before = std::exchange(_lineup.character, edited);
    const Renames renames(nameListsOf(*before), *edited);
    _scriptName = renames.script(_scriptName);
    if (_from)
        _from = renames.person(*_from);
    followRename(_lineup.preset, before->presets, edited->presets);
    if (_probe && !isOfScene())
        _probe->dimension = levelAfterEdit(_probe->dimension, *before, *edited);
    _takes.followRenames(renames, isLive());
    if (edited->scripts.size() == before->scripts.size() + 1 && !isLive()) // one was added, or its deletion undone
        for (const Script& added : edited->scripts)
            if (!findNamed(before->scripts, added.name))
                _scriptName = added.name;
    if (edited->scripts.size() != before->scripts.size())
        _ghost.reset(); // it is of another script
    const bool hadNoScripts = before->scripts.empty() && take().empty() && !_onStage;
    if (!_scriptName.empty())
        leaveAgent();
    _lineup.proposal.reset();
    if (!script() && !_agent.script && (!_scriptName.empty() || hadNoScripts))
        _scriptName = edited->scripts.empty() ? "" : edited->scripts.front().name;
    if (!findNamed(edited->presets, _lineup.preset))
        _lineup.preset.clear();
    rerun();
    if (_probe && _probe->dimension.empty())
        setProbe({});
    emit characterChanged();
    emit choiceChanged();
    emit _takes.changed();
}

void Playback::playArena(RunSpec agent) {
    if (isOfGame() && !agent.script)
        return;
    if (isOfGame())
        playGame({});
    playAgent(std::move(agent));
}

void Playback::playGame(RunSpec instance) {
    if (!instance.script) {
        if (_isAgentOfGame)
            chooseScript(findNamed(character().scripts, _scriptBeforeAgent) ? _scriptBeforeAgent : "");
        return;
    }
    const bool begins = !std::exchange(_isAgentOfGame, true);
    const Micros present = instance.duration;
    const bool losesPast = instance.midway != _agent.midway;
    if (_probe && losesPast)
        _probe->at = present;
    if (begins)
        playAgent(std::move(instance));
    else if (const RunSpec before = std::exchange(_agent, std::move(instance)); before.script != _agent.script ||
                                                                                before.character != _agent.character ||
                                                                                present + lookahead / 2 > _askedUntil)
        rerunSoon();
    _playhead.setPresent(present);
    if (losesPast)
        _playhead.setPlaying(true);
}

void Playback::playAgent(RunSpec agent) {
    const bool hadAgent = _agent.script != nullptr;
    _agent = std::move(agent);
    if (!_agent.script) {
        if (hadAgent)
            chooseScript(findNamed(character().scripts, _scriptBeforeAgent) ? _scriptBeforeAgent : "");
        return;
    }
    if (hadAgent)
        return rerun();
    _scriptBeforeAgent = std::exchange(_scriptName, {});
    restart();
    emit choiceChanged();
    emit _takes.changed();
}

void Playback::playScene(std::shared_ptr<const ShownScene> shown) {
    if (shown)
        playGame({});
    const bool changesSource = !_scene != !shown;
    _scene = std::move(shown);
    if (changesSource) {
        setProbe({});
        _playhead.setPlaying(false);
        _playhead.seek(0);
    }
    if (changesSource || _scene)
        restart();
    if (changesSource) {
        emit choiceChanged();
        emit _takes.changed();
    }
}

void Playback::followActor(std::size_t actor, std::optional<Probe> probe) {
    if (std::exchange(_actor, actor) != actor && _scene) {
        _probe.reset();
        showActor();
        emit probeChanged();
    }
    setProbe(std::move(probe));
}

void Playback::showActor() {
    _runner.cancel();
    _ghost.reset();
    _playhead.setEnd(_scene->duration);
    if (_actor >= _scene->runSets.size()) {
        _actor = 0;
        setProbe({});
    }
    if (!_scene->runSets.empty())
        _runSet = _scene->runSets[_actor];
    observe();
    emit runSetChanged();
}

void Playback::leaveAgent() {
    if (!std::exchange(_agent, {}).script)
        return;
    if (!std::exchange(_isAgentOfGame, false))
        return emit arenaLeft();
    _playhead.setPresent({});
    _playhead.setPlaying(false);
    setProbe({});
    emit gameLeft();
}

void Playback::chooseScript(const std::string& name) {
    if (_scene)
        emit sceneLeft();
    _scriptName = name;
    leaveAgent();
    _playhead.seek(0);
    restart();
    emit choiceChanged();
    emit _takes.changed();
}

void Playback::choosePreset(const std::string& name) {
    changeLineup([&](Lineup& lineup) { lineup.preset = name; });
}

void Playback::changeScriptPath(const std::function<void(ChosenPath&)>& change) {
    const Path before = script() ? script()->path : Path();
    change(_scriptPath);
    if (script() && script()->path != before)
        restart();
    emit choiceChanged();
}

void Playback::changeLineup(const std::function<void(Lineup&)>& change) {
    const Lineup before = _lineup;
    change(_lineup);
    if (_lineup == before)
        return;
    if (_lineup.proposal || !before.proposal) // accepting a proposal is an edit, and shows as one
        _ghost.reset();
    rerun();
    emit choiceChanged();
    if (isLive())
        emit _takes.changed(); // a preset is an order there
}

void Playback::goTo(const std::string& script, const std::string& preset, Micros time) {
    if (script != _scriptName)
        chooseScript(script);
    choosePreset(preset);
    _playhead.setPlaying(false);
    _playhead.seek(time);
}

void Playback::setProbe(std::optional<Probe> probe) {
    if (!probe && !_probe)
        return;
    _probe = std::move(probe);
    followPlayhead();
    emit probeChanged();
}

void Playback::obey(const Order& given, Hand hand) {
    const Order order = withManners(given, _manners);
    if (isOfArena())
        return emit orderedInArena(order);
    if (isOfScene())
        return;
    if (std::holds_alternative<CalmOrder>(order) && _moment.runSet) // a take knows only of its own holds
        for (const Event& release : releasesAt(_moment, from()))
            if (suits(release, character()))
                obey(release, hand);
    if (isOfGame())
        return emit orderedInGame(order);
    if (isReplaying() && hand != Hand::Stream)
        returnToPresent();
    else if (isLive() && hand == Hand::Press)
        setProbe({});
    if (hand != Hand::Slider && isAtPresent())
        _playhead.setPlaying(true);
    try {
        if (isLive()) {
            _live->advanceTo(_playhead.time());
            _live->obey(order);
            if (!isReplaying())
                rerunSoon();
            emit _takes.changed();
        } else {
            _takes.rewrite(_scriptName, [&](Take& take) {
                if (const Event* set = eventIn(order, EventKind::Set); set && hand == Hand::Slider)
                    take.slide(*set, _playhead.time());
                else
                    take.obey(order, character(), findNamed(character().presets, _lineup.preset), _playhead.time());
            });
            if (hand != Hand::Slider)
                _playhead.setPlaying(true);
        }
    } catch (const std::length_error& error) {
        return emit failed(tr("Nothing more can be added: %1. Clear the take to go on.").arg(error.what()));
    }
}

std::string Playback::from() const {
    return !heedsPeople(character()) ? std::string() : _from ? *_from : usualPerson(character());
}

void Playback::setFrom(const std::string& person) {
    if (std::exchange(_from, person) != person)
        emit fromChanged();
}

void Playback::setOnStage(bool onStage) {
    _onStage = onStage;
    if (_scriptName.empty() && !_agent.script)
        rerun();
    emit choiceChanged();
}

bool Playback::isReplaying() const {
    return isLive() && _live && _playhead.time() < _live->present();
}

void Playback::returnToPresent() {
    if (!_scriptName.empty())
        chooseScript({});
    setProbe({});
    _playhead.setSpeed(1);
    if (_live && !isOfGame())
        _playhead.seek(_live->present());
    _playhead.setPlaying(true);
}

void Playback::setEarliestShown(Micros time) {
    _earliestShown = time;
    followPlayhead();
}

void Playback::followPlayhead() {
    if (!_scriptName.empty() || isOfOthers() || (isLive() && !_live))
        return;
    const Micros time = _playhead.time();
    bool isStale = time + lookahead / 2 > _askedUntil && duration() > _askedUntil;
    if (isLive()) {
        _live->keepFrom(_earliestShown);
        const bool grew = _playhead.isPlaying() && _live->advanceTo(time);
        // A replay shows one character's time on stage.
        const bool leftReplay =
            !_askedForRecent && _runSet && !_runner.isRunning() &&
            (time < _runSet->run().start.now() || (time > _runSet->duration && _runSet->duration < _askedUntil));
        isStale = isStale || grew || leftReplay;
        if (showsRecentPast() != _askedForRecent)
            return rerun();
    }
    if (isStale)
        rerunSoon();
}

bool Playback::showsRecentPast() const {
    return isAtPresent() && _playhead.isPlaying() && !_probe && _live->keeps(_earliestShown);
}

void Playback::restart() {
    _ghost.reset();
    rerun();
}

void Playback::rerunSoon() {
    _rerunWaits = _runner.isRunning();
    if (!_rerunWaits)
        rerun();
}

void Playback::rerun() {
    if (_scene)
        return showActor();
    if (isLive() && (!_live || (_live->present() == 0 && take().empty())))
        _live = std::make_unique<LiveSource>(_lineup, _takes.shared({}), lastMomentOf(take()));
    if (isLive()) {
        const std::string preset = _live->run().setting().preset;
        _live->follow(_lineup);
        if (_live->run().setting().preset != preset)
            _takes.pinLiveStart(character(), preset);
    }
    _rerunWaits = false;
    _askedForRecent = showsRecentPast();
    _askedUntil = duration();
    const std::shared_ptr<const Script> chosen =
        _scriptPath.of(_lineup.character, findNamed(character().scripts, _scriptName));
    RunSetWork work = isOfGame()        ? playOn(_agent, _askedUntil)
                      : isOfArena()     ? playScript({_agent.character}, _agent.script, {}, _askedUntil)
                      : _askedForRecent ? _live->recent(_askedUntil)
                      : isLive()        ? _live->replay(_playhead.time(), _askedUntil)
                                 : playScript(_lineup, chosen, _takes.script(_scriptName, character()), _askedUntil);
    _runner.start(
        [work = std::move(work)](const Progress& progress) { return std::make_shared<const RunSet>(work(progress)); },
        [this](std::shared_ptr<const RunSet> runSet) {
            _runSet = std::move(runSet);
            if (_rerunWaits)
                rerun();
            _playhead.catchUp(); // so that the next picture is already past a press
            observe();
            emit runSetChanged();
        });
    if (!isOfGame())
        _playhead.setEnd(isOfArena() || chosen ? _askedUntil : toMicros(limits::magnitude));
}

void Playback::observe() {
    if (_runSet)
        _observer.start([runSet = _runSet, time = _playhead.time()](const Progress&) { return momentOf(runSet, time); },
                        [this](Moment moment) {
                            _moment = std::move(moment);
                            emit momentChanged();
                        });
}

} // namespace durative
