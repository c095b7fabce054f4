#include "viewers/playback/performance.h"

#include "core/model/conform.h"
#include "core/model/limits.h"

namespace durative {
namespace {

/// A press near the end of a script lengthens it, so that the answer is seen.
constexpr Micros afterLastPress = 10 * microsPerSecond;
constexpr Micros leastLiveDuration = 30 * microsPerSecond;

struct RunRequest {
    std::shared_ptr<const Character> character;
    const Script* script = nullptr;
    std::vector<Event> take;
    Micros duration = 0;
    std::vector<std::string> presets;
    std::size_t chosen = 0;
    std::vector<Companion> companions;
    std::shared_ptr<const Character> proposal;
};

/// Where a name is gone but its element is still there, takes the element's new name.
template <class Named>
void followRename(std::string& name, const std::vector<Named>& before, const std::vector<Named>& after) {
    const Named* was = findNamed(after, name) ? nullptr : findNamed(before, name);
    if (const Named* is = was ? findByNode(after, was->origin.node) : nullptr)
        name = is->name;
}

std::shared_ptr<const Outcome> runRequest(const RunRequest& request, const Progress& progress) {
    const Character& character = *request.character;
    std::shared_ptr<const Script> script(request.character, request.script);
    if (!script || !request.take.empty()) {
        Script performed = script ? *script : Script();
        performed.events.insert(performed.events.end(), request.take.begin(), request.take.end());
        script = std::make_shared<const Script>(std::move(performed));
    }
    auto outcome = std::make_shared<Outcome>(Outcome{.character = request.character,
                                                     .script = script,
                                                     .firstTakeEvent = script->events.size() - request.take.size(),
                                                     .duration = request.duration,
                                                     .live = !request.script,
                                                     .chosen = request.chosen});
    const Micros scriptEnd = request.script ? request.script->duration() : 0;
    const double share = 1.0 / static_cast<double>(request.presets.size() + request.companions.size());
    const auto run = [&](const Character& player, const std::string& preset, const std::string& name) {
        const auto network = compile(player);
        std::vector<Cue> cues = schedule(*network, *script, findNamed(player.presets, preset), request.duration);
        // A take may lengthen the run, but the script's events after its own end still do not happen.
        std::erase_if(cues, [&](const Cue& cue) {
            return cue.at > scriptEnd && std::cmp_less(cue.event, outcome->firstTakeEvent);
        });
        const double before = share * static_cast<double>(outcome->runs.size());
        const auto part = [&](double from, double to) {
            return partOf(progress, before + from * share, before + to * share);
        };
        Outcome::Run& added = outcome->runs.emplace_back(
            Outcome::Run{name, Trace(network, cues, part(0, 0.5)), speakingAnimator(player, script)});
        if (&player != &character)
            return;
        // A live performance has no end, and a level can leave its bounds long after the last press.
        if (const Terms terms = termsOf(*network, character.bounds, *script, preset); !terms.isEmpty())
            added.verdict = judge({State(network), cues}, terms,
                                  outcome->live ? toMicros(limits::magnitude) : request.duration, part(0.5, 1));
        if (request.proposal)
            added.proposed.emplace(compile(*request.proposal), std::move(cues), part(1, 1));
    };
    for (const std::string& preset : request.presets)
        run(character, preset,
            request.companions.empty() ? preset
            : character.name.empty()   ? "this one"
                                       : character.name);
    for (const Companion& companion : request.companions)
        run(conformedTo(*companion.character, character), request.presets.front(), companion.name);
    return outcome;
}

} // namespace

Performance::Performance() {
    connect(&_playhead, &Playhead::moved, this, &Performance::observe);
    connect(&_runner, &LatestJob::failed, this, &Performance::failed);
}

std::vector<Event> Performance::take() const {
    const auto found = _takes.find(_scriptName);
    std::vector<Event> events = found == _takes.end() ? std::vector<Event>() : found->second;
    // An edit may have removed what a press names. The press comes back if that edit is undone.
    std::erase_if(events, [this](const Event& event) {
        if (event.kind == EventKind::Impulse)
            return !findNamed(_character->impulses, event.name);
        const Dimension* dimension = findNamed(_character->dimensions, event.name);
        return !dimension || event.value < dimension->min || event.value > dimension->max;
    });
    return events;
}

Micros Performance::duration() const {
    const Script* playing = script();
    Micros end = playing ? playing->duration() : leastLiveDuration;
    for (const Event& event : take())
        end = std::max(end, event.at + afterLastPress);
    return std::min(end, toMicros(limits::magnitude));
}

void Performance::open(std::shared_ptr<const Character> character) {
    _runner.cancel();
    _takes.clear();
    _cleared.clear();
    _companions.clear();
    _ghost.reset();
    setProbe({});
    _character = character;
    _scriptName = character->scripts.empty() ? "" : character->scripts.front().name;
    _presetName = "neutral";
    _playhead.seek(0);
    update(std::move(character));
}

void Performance::update(std::shared_ptr<const Character> character) {
    followRenames(*character);
    if (character->scripts.size() == _character->scripts.size() + 1) // one was added, or its deletion undone
        for (const Script& added : character->scripts)
            if (!findNamed(_character->scripts, added.name))
                _scriptName = added.name;
    if (character->scripts.size() != _character->scripts.size())
        _ghost.reset(); // it is of another script
    const bool hadNoScripts = _character->scripts.empty() && take().empty();
    _character = std::move(character);
    _proposal.reset();
    if (_probe && !findNamed(_character->dimensions, _probe->dimension))
        setProbe({});
    if (!script() && (!_scriptName.empty() || hadNoScripts))
        _scriptName = _character->scripts.empty() ? "" : _character->scripts.front().name;
    if (!findNamed(_character->presets, _presetName))
        _presetName.clear();
    rerun();
    emit characterChanged();
    emit choiceChanged();
    emit takeChanged();
}

void Performance::chooseScript(const std::string& name) {
    _scriptName = name;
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

void Performance::setCompanions(std::vector<Companion> companions) {
    _companions = std::move(companions);
    restart();
    emit choiceChanged();
}

void Performance::propose(std::shared_ptr<const Character> character) {
    if (character == _proposal)
        return;
    _proposal = std::move(character);
    restart();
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
    emit probeChanged();
}

void Performance::press(const std::string& impulse, double intensity) {
    _takes[_scriptName].push_back({.at = _playhead.time(), .name = impulse, .value = intensity});
    restart();
    _playhead.setPlaying(true);
    emit takeChanged();
}

void Performance::setLevel(const std::string& dimension, double level) {
    constexpr Micros leastSpacing = 200'000;
    std::vector<Event>& events = _takes[_scriptName];
    const Event* last = events.empty() ? nullptr : &events.back();
    if (last && last->kind == EventKind::Set && last->name == dimension && last->at <= _playhead.time() &&
        _playhead.time() - last->at < leastSpacing)
        events.back().value = level;
    else
        events.push_back({.kind = EventKind::Set, .at = _playhead.time(), .name = dimension, .value = level});
    restart();
    emit takeChanged();
}

void Performance::restoreTake() {
    _takes[_scriptName] = _cleared[_scriptName];
    restart();
    emit takeChanged();
}

void Performance::clearTake(const std::string& script) {
    _cleared[script] = std::exchange(_takes[script], {});
    restart();
    emit takeChanged();
}

void Performance::followRenames(const Character& edited) {
    followRename(_scriptName, _character->scripts, edited.scripts);
    followRename(_presetName, _character->presets, edited.presets);
    if (_probe)
        followRename(_probe->dimension, _character->dimensions, edited.dimensions);
    for (auto [script, events] : std::exchange(_takes, {})) {
        for (Event& event : events) {
            if (event.kind == EventKind::Set)
                followRename(event.name, _character->dimensions, edited.dimensions);
            else
                followRename(event.name, _character->impulses, edited.impulses);
        }
        std::string name = script;
        followRename(name, _character->scripts, edited.scripts);
        _takes[name] = std::move(events);
    }
}

void Performance::restart() {
    _ghost.reset();
    rerun();
}

void Performance::rerun() {
    RunRequest request{_character, script(), take(), duration()};
    _playhead.setEnd(request.script ? request.duration : toMicros(limits::magnitude));
    request.companions = _companions;
    request.proposal = _proposal;
    if (_comparesPresets && _companions.empty())
        for (const Preset& preset : _character->presets)
            if (request.presets.size() < mostComparedPresets)
                request.presets.push_back(preset.name);
    request.chosen = std::ranges::find(request.presets, _presetName) - request.presets.begin();
    if (request.chosen == request.presets.size())
        request.presets.push_back(_presetName);

    _runner.start([request = std::move(request)](const Progress& progress) { return runRequest(request, progress); },
                  [this](std::shared_ptr<const Outcome> outcome) {
                      _outcome = std::move(outcome);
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
            return moment;
        },
        [this](Moment moment) {
            _moment = std::move(moment);
            emit momentChanged();
        });
}

} // namespace durative
