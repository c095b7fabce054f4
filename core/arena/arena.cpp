#include "core/arena/arena.h"

#include "core/arena/schemas.h"

namespace durative {

Arena::Arena(std::shared_ptr<const ArenaDesign> design, std::size_t condition, std::uint64_t seed)
    : _world(std::move(design), condition, seed),
      _rules(_world.design().makeRules(_world.design(), _world.condition())) {
    welcomeNewcomers();
}

Micros Arena::now() const {
    return _world.now();
}

bool Arena::isOver() const {
    return now() >= _world.design().duration;
}

void Arena::step(ArenaLog* log) {
    const ArenaDesign& design = _world.design();
    while (!_isImagined && _nextIntervention < design.interventions.size() &&
           design.interventions[_nextIntervention].at < now() + design.step)
        intervene(design.interventions[_nextIntervention++], log);
    _world.beginStep();
    leadPlayer();
    rules().step(_world);
    _world.endStep();
    welcomeNewcomers();
    _world.handOver(log);
    if (!_isImagined) {
        rules().reflect(*this);
        _world.handOver(log);
    }
}

void Arena::intervene(const Intervention& intervention, ArenaLog* log) {
    Thing* thing = _world.find(intervention.thing);
    switch (intervention.kind) {
    case InterventionKind::Place:
        place(intervention);
        break;
    case InterventionKind::Move:
        if (thing) {
            thing->at = _world.inside(intervention.spot, thing->radius);
            thing->speed = 0;
            if (thing->kind == ThingKind::Player)
                _errand.reset();
        }
        break;
    case InterventionKind::Remove:
        remove(intervention.thing);
        break;
    case InterventionKind::Deed:
        if (!thing || thing->kind != ThingKind::Agent || !std::ranges::count(_world.design().deeds, intervention.name))
            break;
        [[fallthrough]];
    case InterventionKind::Walk:
        if (_world.player())
            _errand = intervention;
        break;
    case InterventionKind::Impulse:
        if (thing && thing->isAlive)
            _world.feel(thing->id, intervention.name, intervention.value);
        break;
    }
    _world.handOver(log);
}

Snapshot Arena::snapshot() const {
    return {now(), _world.size(), {_world.things().begin(), _world.things().end()}, rules().tallies(_world)};
}

Arena Arena::imagine(std::uint64_t luck) const {
    Arena future = *this;
    future._isImagined = true;
    future._world.reseed(luck);
    return future;
}

void Arena::place(const Intervention& intervention) {
    int role = -1;
    if (intervention.what == ThingKind::Agent) {
        const std::vector<Role>& roles = _world.design().roles;
        const Role* named = findNamed(roles, intervention.name);
        if (!named)
            return;
        role = static_cast<int>(named - roles.data());
    } else if (intervention.what == ThingKind::Player) {
        remove(_world._player);
        _errand.reset();
    }
    _world.add(_world.sortOf(intervention.what, role), intervention.spot, role);
    welcomeNewcomers();
}

void Arena::remove(ThingId thing) {
    if (!_world.find(thing))
        return;
    rules().farewell(_world, thing);
    _world.remove(thing);
}

void Arena::welcomeNewcomers() {
    for (; _unwelcomed < _world._nextId; ++_unwelcomed)
        if (_world.find(_unwelcomed))
            rules().welcome(_world, _unwelcomed);
}

void Arena::leadPlayer() {
    constexpr double reach = 0.3;
    constexpr double nearEnough = 0.15;
    Thing* player = _world.find(_world._player);
    if (!player || !_errand)
        return;
    const Intervention errand = *_errand;
    const bool isDeed = errand.kind == InterventionKind::Deed;
    const Thing* other = isDeed ? _world.find(errand.thing) : nullptr;
    const bool isInVain = isDeed && !(other && other->isAlive);
    const Spot goal = other ? other->at : _world.inside(errand.spot, player->radius);
    if (isInVain || (other ? isWithin(*player, *other, reach) : glm::distance(player->at, goal) < nearEnough)) {
        _errand.reset();
        player->doing.clear();
        player->seeks = noThing;
        if (other && !isInVain)
            rules().deed(_world, errand.name, errand.thing);
        return;
    }
    player->doing = "walking";
    player->seeks = other ? other->id : noThing;
    // Obstacles matter less as the goal nears, so that one beside them can be reached.
    const Spot pull = moveTo(*player, goal);
    player->urge = pull + avoidObstacles(_world, *player) * glm::dot(pull, pull);
}

} // namespace durative
