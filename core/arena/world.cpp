#include "core/arena/world.h"

#include "core/arena/bodies.h"
#include "core/arena/placement_xml.h"

#include <numbers>

namespace durative {
namespace {

/// In items that are by rising id; null where it is not there.
template <class Items, class IdOf>
auto* findById(Items& items, ThingId id, IdOf idOf) {
    const auto found = std::ranges::lower_bound(items, id, {}, idOf);
    return found != items.end() && std::invoke(idOf, *found) == id ? &*found : nullptr;
}

} // namespace

World::World(std::shared_ptr<const ArenaDesign> design, std::size_t condition, std::uint64_t seed)
    : _design(std::move(design)), _condition(&_design->conditions.at(condition)) {
    reseed(seed);
    for (const Placement& sort : _condition->placements)
        for (int i = 0; sort.at && i < sort.count; ++i)
            add(sort, *sort.at);
    for (std::size_t kind = 0; kind < _sowing.size(); ++kind)
        for (const Placement& sort : _condition->placements)
            for (int i = 0; !sort.at && sort.kind == static_cast<ThingKind>(kind) && i < sort.count; ++i)
                add(sort, clearSpot(sort.radius, _sowing.at(kind)));
}

Thing* World::find(ThingId id) {
    return findById(_things, id, &Thing::id);
}

const Thing* World::find(ThingId id) const {
    return findById(_things, id, &Thing::id);
}

const Placement& World::sortOf(ThingKind kind, int role) const {
    for (const bool anyRole : {false, true}) {
        const auto firstIn = [&](const Condition& condition) {
            const auto found = std::ranges::find_if(condition.placements, [&](const Placement& sort) {
                return sort.kind == kind && (anyRole || sort.role == role);
            });
            return found == condition.placements.end() ? nullptr : &*found;
        };
        if (const Placement* sort = firstIn(*_condition))
            return *sort;
        for (const Condition& other : _design->conditions)
            if (const Placement* sort = firstIn(other))
                return *sort;
    }
    return defaultPlacement(kind);
}

std::string World::nameFor(const Placement& sort, int role) const {
    if (sort.kind < ThingKind::Predator)
        return sort.name;
    std::string wanted = !sort.name.empty() && role == sort.role ? sort.name
                         : sort.kind == ThingKind::Agent         ? _design->roles.at(role).name
                         : sort.kind == ThingKind::Player        ? "You"
                                                          : std::string(thingKindNames.at(static_cast<int>(sort.kind)));
    return freshName(wanted, namesOf(_things));
}

ThingId World::add(const Placement& sort, Spot at, int role) {
    if (sort.kind == ThingKind::Player)
        remove(_player);
    if (std::ssize(_things) >= limits::things)
        return noThing;
    Thing thing;
    thing.id = _nextId++;
    thing.kind = sort.kind;
    thing.role = role < 0 ? sort.role : role;
    thing.name = nameFor(sort, thing.role);
    thing.at = inside(at, sort.radius);
    thing.radius = sort.radius;
    thing.sort = &sort;
    thing.topSpeed = sort.speed;
    thing.random = Random(_sowing.at(static_cast<int>(sort.kind)).bits());
    if (thing.isResource())
        thing.amount = 1;
    if (thing.moves())
        thing.heading = thing.random.between(-std::numbers::pi, std::numbers::pi);
    if (sort.kind == ThingKind::Player)
        _player = thing.id;
    if (sort.kind == ThingKind::Agent) {
        const Character& character = *_design->roles.at(thing.role).character;
        AgentMind& born = _minds.emplace_back(AgentMind{thing.id, Mind(character, compile(character))});
        Happenings beforeItCame;
        born.mind.advanceTo(_now, _now == 0 ? born.happenings : beforeItCame);
    }
    _things.push_back(std::move(thing));
    return _things.back().id;
}

void World::remove(ThingId id) {
    std::erase_if(_things, [id](const Thing& thing) { return thing.id == id; });
    std::erase_if(_minds, [id](const AgentMind& one) { return one.agent == id; });
    for (Thing& thing : _things)
        for (ThingId* other : {&thing.seeks, &thing.avoids})
            if (*other == id)
                *other = noThing;
}

Spot World::clearSpot(double radius, Random& random) const {
    constexpr int tries = 40;
    constexpr double room = 1.5; // metres: enough to walk between
    // One draw whatever is in the way, so that the next spot does not depend on this one.
    Random own(random.bits());
    ThingView disc{.radius = radius};
    Spot best{};
    double widest = -std::numeric_limits<double>::infinity();
    for (int i = 0; i < tries && widest < room; ++i) {
        const Spot corner = inside({}, radius + room / 2);
        disc.at = {own.between(corner.x, size().x - corner.x), own.between(corner.y, size().y - corner.y)};
        double gap = room;
        for (const Thing& other : _things)
            gap = std::min(gap, gapBetween(disc, other));
        if (gap > widest) {
            widest = gap;
            best = disc.at;
        }
    }
    return best;
}

Spot World::inside(Spot at, double radius) const {
    const auto along = [radius](double place, double length) {
        const double margin = std::min(radius, length / 2);
        return std::clamp(place, margin, length - margin);
    };
    return {along(at.x, size().x), along(at.y, size().y)};
}

void World::consume(Thing& resource, double wanted) {
    resource.amount -= std::min(resource.amount, wanted);
}

const Mind& World::mind(ThingId agent) const {
    return findById(_minds, agent, &AgentMind::agent)->mind;
}

const Happenings& World::happenings(ThingId agent) const {
    return findById(_minds, agent, &AgentMind::agent)->happenings;
}

std::optional<double> World::level(ThingId agent, const std::string& dimension) const {
    const AgentMind* one = findById(_minds, agent, &AgentMind::agent);
    if (!one)
        return std::nullopt;
    const State& state = one->mind.state();
    const auto found = state.network().dimensionByName.find(dimension);
    return found == state.network().dimensionByName.end() ? std::nullopt : std::optional(state.level(found->second));
}

bool World::perceive(ThingId agent, Event event) {
    constexpr double decimals = 1e6; // so that a life is the same once it has been written as XML
    AgentMind* one = findById(_minds, agent, &AgentMind::agent);
    if (!one || std::isnan(event.value))
        return false;
    const Network& network = one->mind.state().network();
    event.at = _now;
    event.value = std::round(event.value * decimals) / decimals;
    if (event.kind != EventKind::Set) {
        event.value = std::clamp(event.value, 0.0, 1.0);
    } else if (const auto found = network.dimensionByName.find(event.name); found != network.dimensionByName.end()) {
        const Network::Node& dimension = network.dimensions[found->second];
        event.value = std::clamp(event.value, dimension.min, dimension.max);
    }
    try {
        one->mind.perceive(event, one->happenings);
    } catch (const std::invalid_argument&) {
        return false;
    }
    _log.percepts.push_back({agent, std::move(event)});
    return true;
}

bool World::feel(ThingId agent, std::string impulse, double intensity, std::string cause, std::string target) {
    return perceive(
        agent,
        {.name = std::move(impulse), .value = intensity, .cause = std::move(cause), .target = std::move(target)});
}

void World::announce(ArenaNewsItem arenaNewsItem) {
    arenaNewsItem.at = _now;
    _log.arenaNewsItems.push_back(std::move(arenaNewsItem));
}

void World::beginStep() {
    _now += _design->step;
    for (AgentMind& one : _minds)
        one.mind.advanceTo(_now, one.happenings);
}

void World::endStep() {
    moveBodies(*this);
    regrow();
    for (AgentMind& one : _minds)
        one.happenings.clear();
}

void World::regrow() {
    std::vector<ThingId> spent;
    for (Thing& thing : _things) {
        if (!thing.isResource())
            continue;
        const Placement& sort = *thing.sort;
        if (sort.elsewhere && thing.amount <= 0) {
            spent.push_back(thing.id);
            if (sort.regrow > 0)
                _seedlings.push_back({&sort, _now + toMicros(sort.regrow)});
        } else if (!sort.elsewhere && sort.regrow > 0) {
            thing.amount = std::min(1.0, thing.amount + stepSeconds() / sort.regrow);
        }
    }
    for (const ThingId id : spent)
        remove(id);
    const auto isDue = [this](const Seedling& seedling) { return seedling.due <= _now; };
    for (const Seedling& seedling : _seedlings)
        if (const Placement& sort = *seedling.sort; isDue(seedling))
            add(sort, clearSpot(sort.radius, _sowing.at(static_cast<int>(sort.kind))));
    std::erase_if(_seedlings, isDue);
}

void World::reseed(std::uint64_t luck) {
    const Random source(luck);
    std::uint64_t stream = 0;
    _random = source.stream(stream++);
    for (Random& sowing : _sowing)
        sowing = source.stream(stream++);
    for (Thing& thing : _things)
        thing.random = source.stream(stream + thing.id);
}

void World::handOver(ArenaLog* log) {
    if (log) {
        std::ranges::move(_log.percepts, std::back_inserter(log->percepts));
        std::ranges::move(_log.arenaNewsItems, std::back_inserter(log->arenaNewsItems));
    }
    _log.percepts.clear();
    _log.arenaNewsItems.clear();
}

} // namespace durative
