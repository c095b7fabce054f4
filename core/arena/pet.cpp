#include "core/arena/pet.h"

#include "core/arena/detour.h"
#include "core/arena/schemas.h"
#include "core/base/limits.h"

#include <fmt/format.h>

namespace durative {
namespace {

/// Gaps in metres: what counts as beside someone, and as too near one that it fears.
constexpr double besideGap = 0.9;
constexpr double waryGap = 4;

/// Of a grid of spots, the one that is furthest from the threats and that it need not pass them to reach.
Spot refugeFrom(const World& world, const Thing& self, const std::vector<const Thing*>& threats) {
    constexpr int cells = 5;
    constexpr double costOfWalking = 0.4;
    Spot best = self.at;
    double bestWorth = std::numeric_limits<double>::lowest();
    for (int cell = 0; cell < cells * cells; ++cell) {
        const Spot share = Spot(glm::ivec2(cell % cells, cell / cells)) / (cells - 1.0);
        const Spot spot = world.inside(share * world.size(), self.radius + 1);
        double safety = std::numeric_limits<double>::max();
        for (const Thing* threat : threats)
            safety = std::min(safety, glm::distance(spot, threat->at) +
                                          glm::distance(self.at + directionTo(self.at, spot), threat->at));
        const double worth = safety - costOfWalking * glm::distance(self.at, spot);
        if (worth > bestWorth && std::ranges::none_of(world.things(), [&](const Thing& thing) {
                return thing.kind == ThingKind::Obstacle && glm::distance(thing.at, spot) < thing.radius + self.radius;
            })) {
            best = spot;
            bestWorth = worth;
        }
    }
    return best;
}

} // namespace

void Pet::undergo(World& world, const Thing& self, PetDeed deed, const Thing& doer) {
    const bool isKick = deed == PetDeed::Kick;
    look(world, self);
    world.perceive(self.id, {.name = isKick ? "kick" : "stroke",
                             .label = fmt::format("{} by {}", isKick ? "Kicked" : "Petted", doer.name),
                             .target = doer.name});
    world.announce({.about = self.id, .shout = isKick ? "Ow!" : "Purr"});
    _reflex = isKick ? Reflex{"recoiling", 2.5 * directionTo(doer.at, self.at), world.now() + toMicros(0.5)}
                     : Reflex{"purring", {}, world.now() + toMicros(1.2)};
}

void Pet::step(World& world, Thing& self) {
    look(world, self);
    report(world, self);
    const Company company = judge(world, self);
    deliberate(world, self, company);
    react(world, self, company);
    flinch(world, self);
}

void Pet::look(World& world, const Thing& self) {
    constexpr double afterglance = 1; // metres more, so that one at the edge of sight does not flicker
    std::vector<ThingId> seen;
    const Thing* beside = nullptr;
    for (const Thing& other : world.things()) {
        const bool isSomeone = other.kind == ThingKind::Person || other.kind == ThingKind::Player;
        if (!isSomeone || seen.size() == limits::objects)
            continue;
        if (isWithin(self, other, besideGap))
            beside = &other;
        if (isWithin(self, other, _sight + (std::ranges::binary_search(_seen, other.id) ? afterglance : 0)))
            seen.push_back(other.id);
    }
    if (seen != _seen) {
        _seen = std::move(seen);
        std::vector<std::string_view> names;
        names.reserve(_seen.size());
        for (const ThingId id : _seen)
            names.emplace_back(world.find(id)->name);
        const std::string list = fmt::format("{}", fmt::join(names, ", "));
        world.perceive(self.id,
                       {.kind = EventKind::Present, .name = list, .label = list.empty() ? "" : "Sees " + list});
    }
    if (beside && world.now() >= _nextCompany) {
        _nextCompany = world.now() + microsPerSecond;
        world.feel(self.id, "company", 1, "company", beside->name);
    }
}

void Pet::report(World& world, const Thing& self) {
    for (const Note& note : world.happenings(self.id).notes) {
        if (note.kind != NoteKind::Recalled)
            continue;
        std::string words = fmt::format("{} remembers {}, and {} comes back.", self.name, note.subject, note.object);
        if (!_told.insert(words).second)
            words.clear();
        world.announce({.about = self.id, .shout = note.subject + "!", .words = std::move(words)});
    }
}

Pet::Company Pet::judge(const World& world, const Thing& self) const {
    const Mind& mind = world.mind(self.id);
    Company company;
    for (const ThingId id : _seen)
        if (const Thing* other = world.find(id); mind.stanceTowards(other->name) == "flee")
            company.feared.push_back(other);
    const auto isSafe = [&](const Thing& other) {
        return std::ranges::binary_search(_seen, other.id) &&
               std::ranges::none_of(company.feared, [&](const Thing* one) { return isWithin(*one, other, waryGap); });
    };
    company.anyone = world.nearest(self, isSafe);
    company.friendly = world.nearest(
        self, [&](const Thing& other) { return isSafe(other) && mind.stanceTowards(other.name) == "approach"; });
    return company;
}

void Pet::deliberate(const World& world, Thing& self, const Company& company) {
    constexpr double nearEnough = 0.7;
    constexpr double berth = 0.45;
    const Drive* drive = world.mind(self.id).pursued();
    const bool hasArrived = glm::distance(self.at, _plan.goal) < nearEnough;
    const Micros now = world.now();
    const Micros staleAt = now + toMicros(15);
    // A flight goes on to its refuge when the threat is out of sight, unless there is something better to do.
    if (company.friendly) {
        _plan = {Aim::Play, company.friendly->id, company.friendly->at};
    } else if (!company.feared.empty()) {
        if (now >= _plan.firmUntil)
            _plan = {Aim::Flee, noThing, refugeFrom(world, self, company.feared), now + microsPerSecond, staleAt};
    } else if (drive && drive->name == "greet" && company.anyone) {
        _plan = {Aim::Greet, company.anyone->id, company.anyone->at};
    } else if (hasArrived || now >= _plan.staleAt) {
        _plan = {Aim::Wander, noThing, world.clearSpot(0, self.random), now, staleAt};
    }
    // The way to someone ends at their side, since the planner would go round them too.
    Spot end = _plan.goal;
    if (const Thing* other = world.find(_plan.other)) {
        if (isWithin(self, *other, besideGap)) {
            self.route.clear();
            return;
        }
        end += directionTo(end, self.at) * (other->radius + self.radius + berth);
    }
    self.route = DetourPlanner(world, self, {_sight, berth, berth}).plan(end);
    self.route.push_back(end);
}

void Pet::react(const World& world, Thing& self, const Company& company) const {
    constexpr std::array paces{0.45, 0.6, 0.8, 1.0}; // by `Aim`
    const Thing* other = world.find(_plan.other);
    Spot sum = avoidObstacles(world, self, 0.5) + avoidWalls(world, self, 0.5);
    for (const Thing* threat : company.feared)
        sum += 1.5 * skirt(self, *threat, waryGap);
    if (!self.route.empty()) {
        sum += moveTo(self, self.route.front(), other || self.route.size() > 1 ? 0.1 : 1);
    } else if (_plan.aim == Aim::Play) {
        const Spot inwards = directionTo(self.at, other->at);
        sum += 0.6 * Spot(-inwards.y, inwards.x) + approach(self, *other, 0.3, 0.6);
    } else {
        sum += approach(self, *other, 0.4);
    }
    if (_plan.aim == Aim::Wander)
        sum += 0.4 * wander(world, self);
    self.urge = sum * paces.at(static_cast<int>(_plan.aim)) / std::max(1.0, glm::length(sum));

    self.seeks = _plan.other;
    self.avoids = company.feared.empty() ? noThing : company.feared.front()->id;
    switch (_plan.aim) {
    case Aim::Wander:
        self.doing = "wandering";
        break;
    case Aim::Greet:
        self.doing = "greeting";
        break;
    case Aim::Play:
        self.doing = self.route.empty() ? "playing" : "running up";
        break;
    case Aim::Flee:
        self.doing = self.avoids != noThing && glm::distance(self.at, _plan.goal) < 1 ? "hiding" : "fleeing";
        break;
    }
}

void Pet::flinch(World& world, Thing& self) {
    constexpr double bumpingSpeed = 0.5;
    const Spot ahead = directionOf(self.heading);
    const auto isHit = [&](const Thing& other) {
        return other.isSolid() && other.id != self.id && touches(self, other) &&
               glm::dot(ahead, directionTo(self.at, other.at)) > 0.5;
    };
    if (world.now() >= _reflex.until && self.speed > bumpingSpeed && std::ranges::any_of(world.things(), isHit)) {
        _reflex = {"backing up", -ahead, world.now() + toMicros(0.5)};
        world.feel(self.id, "bump", 1, "bumping into something");
    }
    if (world.now() >= _reflex.until)
        return;
    self.doing = _reflex.doing;
    self.urge = {};
    self.route.clear();
    self.at += _reflex.velocity * world.stepSeconds();
}

} // namespace durative
