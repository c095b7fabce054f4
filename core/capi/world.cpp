#include "core/capi/world.h"

#include "core/engine/mind/mind.h"
#include "core/engine/run.h"

namespace durative {
namespace {

template <class BySlot>
auto* ofSlot(BySlot& all, Slot slot) {
    const auto found = all.find(slot);
    return found == all.end() ? nullptr : &found->second;
}

Event eventOfTrigger(const Trigger& trigger, std::string_view cause, const Character& character) {
    const bool isSet = trigger.kind == EventKind::Set;
    const bool hasOwnValence =
        trigger.kind == EventKind::Impulse && trigger.valence != character.impulses[trigger.index].valence;
    return {.kind = trigger.kind,
            .held = trigger.held,
            .name = isSet ? character.dimensions[trigger.index].name : character.impulses[trigger.index].name,
            .value = trigger.value,
            .valence = hasOwnValence ? std::optional(trigger.valence) : std::nullopt,
            .cause = std::string(cause),
            .target = trigger.source ? trigger.source->target : "",
            .over = trigger.over};
}

} // namespace

GameWorld::GameWorld(durative_character character)
    : _character(std::move(character)), _engine(makeEngine(loaded())), _levelsBefore(loaded().displays.size()) {}

std::optional<Pose> GameWorld::pose(Slot slot, bool idleMotion) const {
    const auto face = _faces.find(slot);
    if (face == _faces.end())
        return std::nullopt;
    const std::uint32_t* seed = ofSlot(_idleSeeds, slot);
    return face->second.poseAt(
        _engine->now(), loaded().displays, [&](std::size_t dimension) { return level(slot, dimension); },
        idleMotion ? std::optional(seed ? *seed : slot) : std::nullopt, loaded().character.appearance.posture);
}

const CauseBook* GameWorld::causes(Slot slot) const {
    return ofSlot(_causes, slot);
}

const Capture* GameWorld::capture(Slot slot) const {
    return ofSlot(_captures, slot);
}

std::string_view GameWorld::nameOf(Slot slot) const {
    const std::string* name = ofSlot(_names, slot);
    return name ? *name : std::string_view();
}

Journal& GameWorld::journalOf(Slot slot) {
    if (!_journals.contains(slot))
        _journals[slot] = {.number = ++_journalCount};
    return _journals[slot];
}

std::size_t GameWorld::bytes() const {
    std::size_t sum = sizeof(*this) + _engine->bytes() + _handles.bySlot().capacity() * sizeof(durative_instance) +
                      (_pending.capacity() + _published.capacity()) * sizeof(durative_activation) +
                      (_pendingTargets.capacity() + _publishedTargets.capacity()) * sizeof(NameKey);
    for (const auto& [slot, face] : _faces)
        sum += face.bytes();
    for (const auto& [slot, book] : _causes)
        sum += book.bytes();
    for (const auto& [slot, take] : _captures)
        sum += take.bytes();
    return sum;
}

void GameWorld::reserve(std::size_t instances) {
    _engine->reserve(instances);
    _handles.reserve(instances);
    _pending.reserve(instances);
    _pendingTargets.reserve(loaded().network->directed.empty() ? 0 : instances);
    _reserved = std::max(_reserved, instances);
}

void GameWorld::setWorkers(std::shared_ptr<Workers> workers) {
    _engine->setWorkers(workers);
    _workers = std::move(workers);
}

std::span<const Bound> GameWorld::watchedBoundsOf(const LoadedCharacter& character) const {
    return _watchesBounds ? character.character.bounds : std::span<const Bound>();
}

void GameWorld::watchBounds(bool watch) {
    if (watch != _watchesBounds)
        _engine->watch(watch ? loaded().character.bounds : std::span<const Bound>());
    _watchesBounds = watch;
}

void GameWorld::watchFace(Slot slot, bool watch) {
    if (watch)
        _faces.try_emplace(slot, _engine->now());
    else
        _faces.erase(slot);
}

void GameWorld::watchCauses(Slot slot, bool watch) {
    if (watch)
        _causes.try_emplace(slot, _engine->stateOf(slot));
    else
        _causes.erase(slot);
}

void GameWorld::watchEvents(Slot slot, bool watch) {
    if (watch)
        _captures.try_emplace(slot, _engine->stateOf(slot), _engine->now());
    else
        _captures.erase(slot);
}

void GameWorld::witness(Slot slot, const Event& event, bool isOfPreset) {
    const auto holds = [&] {
        return _engine->stateOf(slot).habits().holdOf(toTrigger(*loaded().network, event), *loaded().network) != 0;
    };
    if (Capture* take = ofSlot(_captures, slot))
        take->add(event, _engine->now(), holds);
    if (Journal* journal = ofSlot(_journals, slot); journal && (isOfPreset || journal->size() == Journal::mostEvents))
        _journals.erase(slot);
    else if (journal && journal->holds.isNews(event, holds))
        journal->events.emplace_back(event).at = _engine->now() - journal->born;
    CauseBook* const book = ofSlot(_causes, slot);
    if (book && loaded().hasMind && !isOfPreset) {
        for (const auto& [lived, derivation] : _engine->lived())
            book->note(toTrigger(*loaded().network, lived, derivation), causeOf(lived));
    } else if (book && isOrdinary(event.kind)) {
        book->note(toTrigger(*loaded().network, event), causeOf(event));
    }
}

durative_instance GameWorld::spawn() {
    if (const std::size_t size = _engine->size(); size == _handles.bySlot().capacity())
        _handles.reserve(2 * size + 1); // first, so that no instance can be left without a handle
    const durative_instance handle = _handles.issue(_engine->spawn());
    noteOwnEvents();
    return handle;
}

void GameWorld::remove(Slot slot) {
    _engine->remove(slot);
    _handles.revoke(slot);
    _repliers.erase(slot);
    _faces.erase(slot);
    _causes.erase(slot);
    _captures.erase(slot);
    _journals.erase(slot);
    _names.erase(slot);
    _idleSeeds.erase(slot);
}

LiveFace* GameWorld::faceOf(Slot slot) {
    return ofSlot(_faces, slot);
}

template <class Change>
void GameWorld::changeLevels(Slot slot, Change change) {
    LiveFace* const face = faceOf(slot);
    if (!face)
        return change(nullptr);
    const FaceDisplays& displays = loaded().displays;
    for (std::size_t dimension = 0; dimension < displays.size(); ++dimension)
        if (const auto& display = displays[dimension]; display && display->tints)
            _levelsBefore[dimension] = level(slot, dimension);
    change(face);
    for (std::size_t dimension = 0; dimension < displays.size(); ++dimension)
        if (const auto& display = displays[dimension]; display && display->tints)
            face->noteJump(dimension, level(slot, dimension) - _levelsBefore[dimension], _engine->now());
}

void GameWorld::setRest(Slot slot, std::size_t dimension, double rest) {
    changeLevels(slot, [&](LiveFace*) { _engine->setRest(slot, dimension, rest); });
    if (CauseBook* book = ofSlot(_causes, slot))
        book->continueOn(_engine->stateOf(slot));
    if (Capture* take = ofSlot(_captures, slot))
        take->end("the game changed a resting level", _engine->now());
    _journals.erase(slot);
}

void GameWorld::noteFired(const CrowdActivation& fired, LiveFace* face) {
    _pending.push_back(
        {_handles.bySlot()[fired.slot], toSeconds(fired.at), fired.dimension, static_cast<float>(fired.strength)});
    if (!loaded().network->directed.empty())
        _pendingTargets.push_back(fired.target);
    if (const auto& display = loaded().displays[fired.dimension]; face && display)
        face->express(*display, fired.strength, fired.at);
}

void GameWorld::noteOwnEvents() {
    for (const CrowdActivation& fired : _engine->ownEvents().fired)
        noteFired(fired, faceOf(fired.slot));
    for (const LevelJump& jump : _engine->ownEvents().jumps) {
        const auto& display = loaded().displays[jump.dimension];
        if (LiveFace* face = faceOf(jump.slot); face && display && display->tints)
            face->noteJump(jump.dimension, jump.change, jump.at);
    }
    for (const auto& [slot, own] : _engine->ownEvents().lived)
        if (CauseBook* book = ofSlot(_causes, slot))
            book->note(toTrigger(*loaded().network, own.event, own.derivation), causeOf(own.event),
                       _engine->mind(slot)->now() - own.event.at);
}

void GameWorld::apply(Slot slot, const Trigger& trigger, std::string_view cause) {
    changeLevels(slot, [&](LiveFace* face) {
        for (const CrowdActivation& fired : _engine->apply(slot, trigger))
            noteFired(fired, face);
    });
    if (_causes.contains(slot) || _captures.contains(slot) || _journals.contains(slot))
        witness(slot, eventOfTrigger(trigger, cause, loaded().character), trigger.isOfPreset);
}

void GameWorld::apply(Slot slot, Trigger trigger, std::string_view target, std::string_view cause) {
    _source.target = target;
    _source.targetKey = nameKey(target);
    _source.causeKey = nameKey(cause);
    _source.cause = loaded().hasMind ? cause : std::string_view();
    trigger.source = borrowed(_source);
    apply(slot, trigger, cause);
}

const Reply* GameWorld::reply(Slot slot, const Prompt& prompt, std::string_view target) {
    const std::string state = loaded().network->stateName(_engine->stateTowards(slot, nameKey(target)));
    const Reply* chosen = _repliers[slot].choose(prompt, state, loaded().replies);
    if (Journal* journal = ofSlot(_journals, slot); chosen && journal && journal->size() < Journal::mostEvents)
        journal->replies.push_back(
            {_engine->now() - journal->born, static_cast<std::size_t>(chosen - loaded().replies.data())});
    return chosen;
}

template <class Stays>
void GameWorld::keepPending(Stays stays) {
    std::size_t kept = 0;
    for (std::size_t i = 0; i < _pending.size(); ++i) {
        if (!stays(_pending[i]))
            continue;
        if (!_pendingTargets.empty())
            _pendingTargets[kept] = _pendingTargets[i];
        _pending[kept++] = _pending[i];
    }
    _pending.resize(kept);
    _pendingTargets.resize(std::min(kept, _pendingTargets.size()));
}

bool GameWorld::perceive(Slot slot, const Event& event) {
    Perceived perceived;
    changeLevels(slot, [&](LiveFace* face) {
        perceived = _engine->perceive(slot, event);
        for (const CrowdActivation& fired : perceived.fired)
            noteFired(fired, face);
    });
    witness(slot, event);
    return perceived.isNoticed;
}

std::pair<Appraisal, bool> GameWorld::hear(Slot slot, const std::string& line, std::string_view speaker) {
    Appraisal appraisal = appraise(line, loaded().character.mind.text, loaded().character.impulses);
    const bool isNoticed = !appraisal.impulse.empty() && perceive(slot, {.name = appraisal.impulse,
                                                                         .value = appraisal.intensity,
                                                                         .label = line,
                                                                         .target = std::string(speaker)});
    return {std::move(appraisal), isNoticed};
}

void GameWorld::advance(double seconds) {
    const double micros = seconds * microsPerSecond + _spareMicros;
    const Micros elapsed = std::max<Micros>(0, std::llround(micros));
    if (elapsed > Crowd::latestTime - _engine->now())
        refuseNumber("seconds", seconds, 0, toSeconds(Crowd::latestTime - _engine->now()));
    _engine->advance(elapsed);
    for (auto& [slot, book] : _causes)
        book.pass(elapsed);
    noteOwnEvents();
    _spareMicros = micros - static_cast<double>(elapsed);
    keepPending([this](const durative_activation& fired) { return _handles.holds(fired.instance); });
    _publishedTargets.swap(_pendingTargets);
    _pendingTargets.clear();
    _pendingTargets.reserve(_publishedTargets.capacity());
    _published.swap(_pending);
    _pending.clear();
    _pending.reserve(_published.capacity());
}

void GameWorld::reload(durative_character character) {
    const LoadedCharacter& next = *character.loaded;
    _levelsBefore.resize(std::max(_levelsBefore.size(), next.displays.size()));
    if (next.hasMind == loaded().hasMind) {
        _engine->reload(next, watchedBoundsOf(next));
    } else {
        std::unique_ptr<Engine> engine = transplanted(*_engine, next, watchedBoundsOf(next));
        engine->reserve(_reserved);
        engine->setWorkers(_workers);
        _engine = std::move(engine);
    }

    for (auto& [slot, face] : _faces)
        face.renumber(*loaded().network, *next.network);
    keepPending([&](durative_activation& fired) {
        fired.dimension =
            numberNow(loaded().network->dimensions[fired.dimension].name, *next.network).value_or(DURATIVE_NONE);
        return fired.dimension < next.network->dimensions.size();
    });
    _pendingTargets.resize(next.network->directed.empty() ? 0 : _pending.size());
    for (auto& [slot, book] : _causes)
        book.continueOn(_engine->stateOf(slot));
    _journals.clear();
    _character = std::move(character);
    _published.clear();
}

} // namespace durative
