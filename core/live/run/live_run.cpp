#include "core/live/run/live_run.h"

#include "core/engine/mind/mind_log.h"
#include "core/engine/sim/state_changes.h"
#include "core/engine/sim/succession.h"
#include "core/model/turns.h"

#include <utility>

namespace durative {
namespace {

/// A face takes this long to forget what its muscles did.
constexpr Micros faceMemory = 20 * microsPerSecond;
constexpr std::size_t leastTrimSize = 1000;
constexpr ArchiveFormat savedLiveRun{"DERSERVE", 1};

Micros startOf(const RunSpec& spec) {
    return spec.midway ? spec.midway->now() : 0;
}

RunSpec goingOnFrom(Mind mind, const RunSpec& setting) {
    return {.character = setting.character, .midway = std::make_shared<const Mind>(std::move(mind))};
}

} // namespace

/// A run that grows.
struct LiveRun::Recent {
    explicit Recent(RunSpec from, const std::shared_ptr<const Network>& network = {})
        : spec(std::move(from)), mind(firstMind(spec, network)), start(spec.midway ? mind.state() : State(network)),
          log(written, mind, lived),
          trace(start, schedule(start.network(), {}, spec.midway ? nullptr : spec.findPreset(), 0)) {}

    void advanceTo(Micros time) {
        while (mind.stepTowards(time, happened))
            keep();
    }

    void perceive(const Event& event) {
        advanceTo(event.at);
        log.order.push_back(static_cast<std::int32_t>(written->events.size()));
        written->events.push_back(event);
        mind.perceive(event, happened, log.order.back());
        keep();
    }

    void keep() {
        const std::size_t first = lived.events.size();
        log.keep(happened, mind, log.order.size(), lived);
        for (std::size_t i = first; i < lived.events.size(); ++i)
            trace.append(toTrigger(start.network(), lived, i));
    }

    [[nodiscard]] std::size_t size() const {
        return written->events.size() + lived.events.size() + lived.lines.size() + log.notes.size();
    }

    RunSpec spec;
    Mind mind;
    State start;
    std::shared_ptr<Script> written = std::make_shared<Script>();
    Script lived;
    MindLog log;
    Trace trace;
    Happenings happened;
};

LiveRun::LiveRun(RunSpec start, std::shared_ptr<Take> take, LipsSource lips)
    : _setting(std::move(start)), _take(std::move(take)),
      _lips(std::move(lips)), _eras{{_setting, _take->first().events}},
      _recent(std::make_unique<Recent>(_setting, compile(character()))), _nextEvent(_take->first().events),
      _trimSize(leastTrimSize), _animator(character()) {
    refreshActing();
}

LiveRun::LiveRun(LiveRun&& other) noexcept = default;
LiveRun& LiveRun::operator=(LiveRun&& other) noexcept = default;
LiveRun::~LiveRun() = default;

Micros LiveRun::now() const {
    return _recent->mind.now();
}

void LiveRun::advanceTo(Micros time, std::vector<Activation>* fired) {
    constexpr Micros longestStep = 3600 * microsPerSecond; // so that a leap is trimmed on its way
    time = std::max(time, now());
    for (bool goesOn = true; goesOn;) {
        const std::size_t size = _recent->size();
        const std::size_t firedBefore = _recent->trace.activations().size();
        const std::size_t triggersBefore = _recent->trace.triggers().size();
        const std::size_t linesBefore = _recent->lived.lines.size();
        const Micros until = std::min(time, now() + longestStep);
        if (const Event* next = _take->event(_nextEvent); next && next->at <= until) {
            ++_nextEvent;
            if (suits(*next, character()))
                _recent->perceive(*next);
        } else {
            _recent->advanceTo(until);
            goesOn = until < time;
        }
        if (fired)
            std::ranges::copy(_recent->trace.activations().subspan(firedBefore), std::back_inserter(*fired));
        account(triggersBefore, linesBefore);
        _changes += _recent->size() - size;
        if (_recent->size() >= _trimSize)
            trim();
    }
    if (_actingChanges != _take->cueChanges() + _recent->lived.focus.size() + _recent->lived.lines.size() ||
        now() >= _nextCondition || (!_acting->focus.empty() && _acting->focus.back().mode != _recent->mind.focus()))
        refreshActing();
}

void LiveRun::obey(const Order& order, std::vector<Activation>* fired) {
    // A game may say each frame what is held already.
    if (const Event* impulse = eventIn(order, EventKind::Impulse);
        impulse && impulse->held && state().habits().repeats(toTrigger(state().network(), *impulse), state().network()))
        return;
    _take->obey(order, character(), _setting.findPreset(), now());
    advanceTo(now(), fired);
}

void LiveRun::changeTo(RunSpec setting) {
    const RunSpec before = std::exchange(_setting, std::move(setting));
    if (before.character == _setting.character && before.memories == _setting.memories)
        return;
    _characterChanges += before.character != _setting.character ? 1 : 0;
    _recent->advanceTo(now());
    Mind mind(character(), compile(character()));
    mind.continueFrom(_recent->mind);
    if (const std::optional<Memory>& memory = character().mind.memory; memory && before.memories != _setting.memories) {
        Memories memories = _setting.memories;
        memories.learnAlso(before.memories, mind.memories(), memory->learning);
        mind.remember(std::move(memories));
    }
    std::vector<Activation> showing;
    const Succession succession(state().network(), mind.state().network());
    for (const Activation& fired : between(_recent->trace.activations(), now() - faceMemory, now()))
        if (const std::optional<std::size_t> dimension = succession.successorOf(fired.dimension))
            showing.push_back({fired.at, *dimension, fired.strength});

    _eras.push_back({goingOnFrom(std::move(mind), _setting), _nextEvent});
    _recent = std::make_unique<Recent>(_eras.back().start);
    _recent->trace.setEarlier(std::move(showing));
    if (_causes)
        _causes->continueOn(state());
    refreshActing();
}

void LiveRun::adoptAlike(const std::shared_ptr<const Character>& character) {
    _setting.character = _eras.back().start.character = _recent->spec.character = character;
    refreshActing();
}

const State& LiveRun::state() const {
    return _recent->mind.state();
}

Memories LiveRun::memories() const {
    return _recent->mind.memories();
}

Pose LiveRun::pose(const ActingOptions& options) const {
    return _animator.poseAt(_recent->trace, now(), options);
}

void LiveRun::keepAccount() {
    _causes.emplace(_recent->start);
    account(0, 0);
}

void LiveRun::account(std::size_t firstTrigger, std::size_t firstLine) {
    constexpr std::size_t mostSaid = 1000;
    if (!_causes)
        return;
    _causes->pass(now() - _causes->now());
    for (const Trigger& trigger : _recent->trace.triggers().subspan(firstTrigger))
        _causes->note(trigger, causeOf(trigger, _recent->lived), now() - trigger.at);
    Script begun{
        .lines = {_recent->lived.lines.begin() + static_cast<std::ptrdiff_t>(firstLine), _recent->lived.lines.end()}};
    const Take::Place from{.lines = std::exchange(_nextLine, _take->placeAfter(now()).lines)};
    _take->addTo(begun, character(), from, {.lines = _nextLine});
    std::ranges::stable_sort(begun.lines, {}, &Line::at);
    std::vector<Turn> caring = begun.lines.empty() ? std::vector<Turn>() : turnsOf(*_acting);
    std::erase_if(caring, [](const Turn& turn) { return turn.line->id != caringLineId; });
    const auto givesWay = [&caring](const Line& line) {
        return std::ranges::any_of(
            caring, [&line](const Turn& turn) { return turn.line->at < line.at && line.at < turn.until; });
    };
    for (Line& line : begun.lines)
        if (!line.words.empty() && !givesWay(line) &&
            (!line.dependsOnState() || isSaid(line, _recent->trace.playerAt(line.at).state)))
            _said.push_back(std::move(line));
    while (_said.size() > mostSaid)
        _said.pop_front();
}

std::string LiveRun::save() const {
    ArchiveWriter writer(savedLiveRun);
    writer(_recent->mind.save(), _take->held().size());
    for (const auto& [impulse, target] : _take->held())
        writer(impulse, target);
    if (_causes)
        _causes->write(writer);
    else
        CauseBook(state()).write(writer);
    return writer.finish();
}

void LiveRun::restore(std::string_view bytes) {
    ArchiveReader reader(savedLiveRun, bytes);
    std::string mindBytes;
    reader(mindBytes);
    std::vector<std::pair<std::string, std::string>> held;
    reader.list(held, [&](auto& hold) {
        reader(hold.first, hold.second);
        hold = {character().formerNames.present("impulse", hold.first),
                character().formerNames.present("person", hold.second)};
    });
    const CauseBook::Accounts accounts = CauseBook::read(reader);
    reader.finish();
    Mind mind(character(), compile(character()));
    mind.restore(mindBytes);
    requireIntact(toSeconds(mind.now()) <= limits::magnitude);

    RunSpec setting = _setting;
    LiveRun restored(goingOnFrom(std::move(mind), setting),
                     std::make_shared<Take>(Take::Holds(held.begin(), held.end())), _lips);
    restored._setting = std::move(setting);
    restored._causes.emplace(restored.state(), accounts);
    *this = std::move(restored);
}

bool LiveRun::keeps(Micros time) const {
    const Micros start = _recent->start.now();
    return start <= std::max<Micros>(time, 0) || start <= startOf(_eras.back().start);
}

ActedRun LiveRun::recent(Micros duration) const {
    const auto lived = std::make_shared<Script>(_recent->lived);
    lived->lines = _acting->lines;
    lived->poses = _acting->poses;
    const std::span<const Trigger> triggers = _recent->trace.triggers();
    Run run{_recent->spec, lived, _recent->start, {triggers.begin(), triggers.end()}};
    run.script = lived;
    run.duration = duration;
    if (needsMind(character(), *_recent->written)) {
        const auto log = std::make_shared<MindLog>(_recent->log);
        run.script = log->written = std::make_shared<const Script>(*_recent->written);
        run.mind = log;
    }
    return {std::move(run), _setting.preset, _recent->trace, _animator};
}

RunSpec LiveRun::past(Micros time, Micros end) const {
    const auto next = std::upper_bound(_eras.begin() + 1, _eras.end(), time,
                                       [](Micros wanted, const Era& era) { return wanted < startOf(era.start); });
    RunSpec spec = (next - 1)->start;
    spec.duration = next == _eras.end() ? end : startOf(next->start);
    Take::Place from = _take->placeOfActing(startOf(spec));
    Take::Place to = _take->placeAfter(spec.duration);
    from.events = (next - 1)->firstEvent;
    if (next != _eras.end())
        to.events = next->firstEvent;
    Script script;
    _take->addTo(script, *spec.character, from, to);
    spec.script = std::make_shared<const Script>(std::move(script));
    return spec;
}

void LiveRun::forgetPast(Take::Place wanted) {
    const Take::Place acting = _take->placeOfActing(_recent->start.now() - faceMemory);
    _take->forgetBefore({std::min(wanted.events, _nextEvent), std::min(wanted.lines, acting.lines),
                         std::min(wanted.poses, acting.poses)});
    _eras = {{goingOnFrom(_recent->mind, _setting), _nextEvent}};
}

void LiveRun::refreshActing() {
    Script acting{.lines = _recent->lived.lines, .focus = _recent->lived.focus};
    Take::Place to = _take->placeAfter(never);
    to.events = 0;
    _take->addTo(acting, character(), _take->placeOfActing(_recent->start.now() - faceMemory), to);
    _nextCondition = never;
    std::erase_if(acting.lines, [this](const Line& line) {
        if (!line.dependsOnState())
            return false;
        if (line.at > now())
            _nextCondition = std::min(_nextCondition, line.at);
        return line.at > now() || !isSaid(line, _recent->trace.playerAt(line.at).state);
    });
    _acting = std::make_shared<const Script>(std::move(acting));
    _actingChanges = _take->cueChanges() + _acting->focus.size() + _recent->lived.lines.size();
    _animator = Animator(character(), _acting, _lips);
    ++_changes;
}

/// Lives the part that is kept once more, which happens only when at least as much again has come since the last time.
void LiveRun::trim() {
    const Micros needed = std::min(now(), _keptFrom);
    Micros from = needed - faceMemory;
    for (const Line& line : _acting->lines)
        if (line.end() + faceMemory > needed) // its signals follow the state that it began in
            from = std::min(from, line.at - 1);
    if (from > _recent->start.now()) {
        const MindPlayer player = _recent->log.playerAt(from);
        auto kept = std::make_unique<Recent>(goingOnFrom(player.mind, _setting));
        for (const std::int32_t place : player.coming)
            kept->perceive(player.script->events[place]);
        kept->advanceTo(now());
        _recent = std::move(kept);
        refreshActing();
    }
    _trimSize = leastTrimSize + 2 * _recent->size();
}

} // namespace durative
