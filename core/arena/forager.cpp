#include "core/arena/forager.h"

#include "core/arena/detour.h"
#include "core/arena/schemas.h"

namespace durative {
namespace {

struct ForagerSenses {
    /// The nearest.
    const Thing* food = nullptr;
    /// A predator that it is keeping away from.
    ThingId threat = noThing;
    Spot repulsion{};
    /// Whether something solid lies ahead within the alarm's range.
    bool isTooClose = false;
};

ForagerSenses senseAround(const World& world, const Thing& self, const ForageSettings& settings) {
    ForagerSenses senses{.repulsion = avoidWalls(world, self)};
    double nearestFood = std::numeric_limits<double>::infinity();
    for (const Thing& other : world.things()) {
        const Spot offset = other.at - self.at;
        if (other.kind == ThingKind::Food && other.amount >= 1 && glm::dot(offset, offset) < nearestFood) {
            nearestFood = glm::dot(offset, offset);
            senses.food = &other;
        }
        const bool isPredator = other.kind == ThingKind::Predator;
        const double range = isPredator ? settings.wariness : settings.berth;
        if (!isWithin(self, other, range) || !other.isSolid() || other.id == self.id)
            continue;
        senses.repulsion += skirt(self, other, range) * settings.caution;
        if (isPredator)
            senses.threat = other.id;
        if (isWithin(self, other, range * settings.alarm) && glm::dot(offset, directionOf(self.heading)) > 0)
            senses.isTooClose = true;
    }
    return senses;
}

/// Keeps the agent's route to the food up to date.
void deliberate(Forager& forager, World& world, Thing& self, const ForagerSenses& senses,
                const ForageSettings& settings) {
    constexpr Micros startled = microsPerSecond / 2;
    constexpr double passed = 0.5;
    constexpr double widening = 0.5;
    constexpr int mostAlarms = 4;
    if (const ThingId food = senses.food ? senses.food->id : noThing;
        food != forager.goal && (self.route.empty() || !world.find(forager.goal))) {
        forager.goal = food;
        forager.alarms = 0;
        self.route.clear();
    }
    if (!self.route.empty() && senses.isTooClose) {
        self.route.clear();
        forager.alarms = std::min(forager.alarms + 1, mostAlarms);
        forager.plansAgainAt = world.now() + startled;
        world.feel(self.id, "alarm", 1, "too close");
    } else if (self.route.empty() && senses.food && world.now() >= forager.plansAgainAt) {
        const double width = 1 + widening * forager.alarms;
        DetourPlanner planner(world, self, {settings.sight, settings.wariness * width, settings.berth * width});
        self.route = planner.plan(senses.food->at);
        forager.work += planner.work();
    }
    while (!self.route.empty() && glm::distance(self.at, self.route.front()) < passed)
        self.route.erase(self.route.begin());
}

} // namespace

ForageSettings forageSettingsOf(const Condition& condition) {
    const auto of = [&](const char* name) { return condition.parameter(name); };
    return {.drain = of("drain"),
            .meal = of("meal"),
            .sated = of("sated"),
            .hungry = of("hungry"),
            .caution = of("caution"),
            .berth = of("berth"),
            .wariness = of("wariness"),
            .sight = of("sight"),
            .alarm = of("alarm"),
            .chase = of("chase"),
            .digestion = of("digestion")};
}

double gainOnFood(double hunger, const ForageSettings& settings) {
    return std::clamp((hunger - settings.sated) / (settings.hungry - settings.sated), -1.0, 1.0);
}

void Forager::steer(World& world, Thing& self, const ForagerKind& kind, const ForageSettings& settings) {
    constexpr double roaming = 0.3;
    const ForagerSenses senses = senseAround(world, self, settings);
    work += std::ssize(world.things()) - 1;
    double gain = 1;
    if (!kind.appetite.empty()) {
        gain = gainOnFood(world.level(self.id, kind.appetite).value_or(1), settings);
        ++work;
    }
    const bool wantsFood = senses.food && gain > 0;
    self.urge = senses.repulsion + wander(world, self) * roaming;
    if (senses.food)
        self.urge +=
            wantsFood ? moveTo(self, senses.food->at, 0) * gain : avoid(self, *senses.food, settings.sight) * -gain;
    self.seeks = wantsFood ? senses.food->id : noThing;
    self.avoids = senses.threat;
    self.doing = senses.threat != noThing ? "dodging" : wantsFood ? "seeking food" : gain > 0 ? "searching" : "sated";

    if (!kind.plans || gain <= 0) {
        self.route.clear();
        return;
    }
    deliberate(*this, world, self, senses, settings);
    if (!self.route.empty()) {
        self.urge = moveTo(self, self.route.front(), 0);
        self.seeks = goal;
        self.doing = "on a detour";
    } else if (world.now() < plansAgainAt) {
        self.doing = "alarmed";
    }
}

} // namespace durative
