#include "core/arena/rules.h"
#include "core/arena/rules_kinds.h"
#include "core/arena/schemas.h"
#include "core/model/field_makers.h"

#include <fmt/format.h>

namespace durative {
namespace {

/// A drive that the world can satisfy. With any other, a monkey explores.
struct MonkeyNeed {
    std::string_view drive;
    ThingKind source;
    const char* impulse;
    const char* seeking;
    const char* consuming;
    /// The label of an interruption.
    const char* loss;
    /// The dimension that holds what is missing from its reserve.
    const char* lack;
    /// Whether an empty reserve kills. The other needs are the low priorities.
    bool isVital;
};

constexpr std::array<MonkeyNeed, 3> monkeyNeeds{{
    {"eat", ThingKind::Food, "bite", "seeking food", "eating", "The fruit runs out", "hunger", true},
    {"drink", ThingKind::Water, "sip", "seeking water", "drinking", "The puddle dries up", "thirst", true},
    {"groom", ThingKind::Person, "stroke", "seeking company", "grooming", "The partner walks off", "loneliness", false},
}};

const MonkeyNeed* needBehind(const Drive* drive) {
    if (!drive)
        return nullptr;
    const auto* found = std::ranges::find(monkeyNeeds, drive->name, &MonkeyNeed::drive);
    return found == monkeyNeeds.end() ? nullptr : found;
}

/// Null where the character has no such need.
const Network::Node* lackIn(const Mind& mind, const MonkeyNeed& need) {
    return findNamed(mind.state().network().dimensions, need.lack);
}

/// Rohlfshagen and Bryson's monkeys. Each mind's drives say what to pursue, and the world answers with mouthfuls and
/// interruptions. Nothing here knows which latch a drive has.
class LatchingRules final : public Rules {
public:
    explicit LatchingRules(const Condition& condition)
        : _startingReserve(condition.parameter("reserve")), _mouthful(toMicros(condition.parameter("mouthful"))),
          _boredom(toMicros(condition.parameter("boredom"))),
          _chanceToGiveOut(condition.parameter("interruptions") * condition.parameter("mouthful") /
                           condition.parameter("meal")) {}

    [[nodiscard]] std::unique_ptr<Rules> copy() const override { return std::make_unique<LatchingRules>(*this); }

    void welcome(World& world, ThingId thing) override {
        if (world.find(thing)->kind != ThingKind::Agent)
            return;
        _monkeys[thing] = {};
        for (const MonkeyNeed& need : monkeyNeeds)
            if (const Network::Node* lack = lackIn(world.mind(thing), need))
                world.perceive(thing, {.kind = EventKind::Set,
                                       .name = need.lack,
                                       .value = std::lerp(lack->max, lack->min, _startingReserve),
                                       .cause = "starting reserve"});
        world.find(thing)->amount = _startingReserve;
    }

    void farewell(World& /*world*/, ThingId thing) override { _monkeys.erase(thing); }

    void step(World& world) override {
        for (Thing& thing : world.things()) {
            if (thing.kind == ThingKind::Agent)
                live(world, thing, _monkeys.at(thing.id));
            else if (thing.kind == ThingKind::Person)
                amble(world, thing);
        }
    }

    [[nodiscard]] std::vector<Tally> tallies(const World& world) const override {
        std::vector<Tally> all{{"time for low priorities", percentOfLife(_groomingSteps + _exploringSteps), "%"}};
        std::ranges::copy(details(world), std::back_inserter(all));
        return all;
    }

    [[nodiscard]] std::vector<Tally> details(const World& /*world*/) const override {
        return {{"exploring", percentOfLife(_exploringSteps), "%"},
                {"trips", static_cast<double>(_trips), ""},
                {"interruptions", static_cast<double>(_interruptions), ""},
                {"deaths", static_cast<double>(_deaths), ""}};
    }

private:
    struct Monkey {
        const MonkeyNeed* need = nullptr;
        /// What it is consuming, and for how long it has been at this mouthful.
        ThingId source = noThing;
        Micros chewed = 0;
        /// Where exploring leads it.
        std::optional<Spot> sight;
    };

    /// Gaps, in metres, at which consuming begins and breaks off.
    static constexpr double reach = 0.35;
    static constexpr double outOfReach = 1;

    [[nodiscard]] double percentOfLife(std::int64_t steps) const {
        return _steps == 0 ? 0 : 100 * static_cast<double>(steps) / static_cast<double>(_steps);
    }

    [[nodiscard]] bool isBored(const World& world, ThingId partner) const {
        const auto found = _boredUntil.find(partner);
        return found != _boredUntil.end() && world.now() < found->second;
    }

    [[nodiscard]] bool satisfies(const World& world, const Thing& thing, const MonkeyNeed& need) const {
        if (thing.kind == ThingKind::Player)
            return need.source == ThingKind::Person;
        return thing.kind == need.source && (thing.isResource() ? thing.amount > 0 : !isBored(world, thing.id));
    }

    void live(World& world, Thing& self, Monkey& monkey) {
        ++_steps;
        if (!self.isAlive || !survives(world, self))
            return;
        follow(world, self, monkey);
        if (monkey.source != noThing) {
            const Thing* source = world.find(monkey.source);
            if (!source || !satisfies(world, *source, *monkey.need) || !isWithin(self, *source, outOfReach))
                interrupt(world, self, monkey);
        }
        self.seeks = noThing;
        self.route.clear();
        if (!monkey.need) {
            ++_exploringSteps;
            return explore(world, self, monkey);
        }
        _groomingSteps += monkey.need->isVital ? 0 : 1;
        if (monkey.source == noThing)
            seek(world, self, monkey);
        else
            consume(world, self, monkey);
    }

    bool survives(World& world, Thing& self) {
        self.amount = 1;
        for (const MonkeyNeed& need : monkeyNeeds) {
            if (!need.isVital)
                continue;
            const Network::Node& lack = *lackIn(world.mind(self.id), need);
            const double level = world.level(self.id, lack.name).value_or(lack.max);
            self.amount = std::min(self.amount, (lack.max - level) / (lack.max - lack.min));
            if (self.amount > tolerance)
                continue;
            ++_deaths;
            self.isAlive = false;
            self.doing = "dead";
            self.seeks = noThing;
            self.route.clear();
            world.announce({.about = self.id, .words = fmt::format("{} dies of {}.", self.name, need.lack)});
            break;
        }
        return self.isAlive;
    }

    /// A change of mind costs the mouthful that was under way.
    static void follow(const World& world, const Thing& self, Monkey& monkey) {
        const MonkeyNeed* need = needBehind(world.mind(self.id).pursued());
        if (need == monkey.need)
            return;
        monkey.need = need;
        monkey.source = noThing;
    }

    void interrupt(World& world, const Thing& self, Monkey& monkey) {
        const MonkeyNeed& need = *monkey.need;
        ++_interruptions;
        monkey.source = noThing;
        world.perceive(self.id, {.kind = EventKind::Interrupt, .label = need.loss});
        world.perceive(self.id, {.name = "letdown", .label = need.loss});
        follow(world, self, monkey);
        const bool persists = monkey.need == &need;
        std::string words =
            fmt::format("{}, and {} {}.", need.loss, self.name, persists ? "goes looking for more" : "has had enough");
        world.announce({.about = self.id, .shout = persists ? "More!" : "That'll do", .words = std::move(words)});
    }

    static Spot roundThings(const World& world, const Thing& self) {
        Spot push = 1.5 * avoidObstacles(world, self);
        for (const Thing& other : world.things())
            if (other.moves() && other.id != self.id && other.id != self.seeks)
                push += skirt(self, other, 0.8);
        return push;
    }

    static void explore(World& world, Thing& self, Monkey& monkey) {
        if (!world.mind(self.id).pursued()) {
            self.doing = "resting";
            return;
        }
        if (monkey.sight && glm::distance(self.at, *monkey.sight) < 2) {
            world.feel(self.id, "discovery", 1, "exploring");
            monkey.sight.reset();
        }
        if (!monkey.sight)
            monkey.sight = world.clearSpot(1, self.random);
        self.doing = "exploring";
        self.urge = 0.5 * (moveTo(self, *monkey.sight) + 0.5 * wander(world, self) + roundThings(world, self));
    }

    void seek(World& world, Thing& self, Monkey& monkey) {
        const MonkeyNeed& need = *monkey.need;
        const Thing* source = world.nearest(self, [&](const Thing& thing) { return satisfies(world, thing, need); });
        self.doing = need.seeking;
        if (!source) {
            self.urge = 0.5 * (wander(world, self) + avoidWalls(world, self) + roundThings(world, self));
            return;
        }
        self.seeks = source->id;
        self.urge =
            approach(self, *source, 0, 0.6) + std::min(gapBetween(self, *source), 1.0) * roundThings(world, self);
        if (isWithin(self, *source, reach)) {
            ++_trips;
            monkey.source = source->id;
            monkey.chewed = 0;
        }
    }

    void consume(World& world, Thing& self, Monkey& monkey) {
        Thing& source = *world.find(monkey.source);
        self.doing = monkey.need->consuming;
        self.seeks = source.id;
        monkey.chewed += world.design().step;
        if (monkey.chewed < _mouthful)
            return;
        monkey.chewed -= _mouthful;
        world.feel(self.id, monkey.need->impulse, 1, monkey.need->consuming, source.name);
        if (_chanceToGiveOut > 0 && source.kind != ThingKind::Player)
            deplete(world, source);
    }

    /// Every mouthful is as likely as any other to be the last, so interruptions favour no point of a meal.
    void deplete(const World& world, Thing& source) {
        constexpr int mostMouthfuls = 1000;
        const auto [stock, isNew] = _mouthfulsLeft.try_emplace(source.id, 1);
        int& left = stock->second;
        while (isNew && left < mostMouthfuls && !source.random.chance(_chanceToGiveOut))
            ++left;
        if (source.isResource())
            World::consume(source, source.amount / left);
        if (--left > 0)
            return;
        _mouthfulsLeft.erase(stock);
        if (!source.isResource())
            _boredUntil[source.id] = world.now() + _boredom;
    }

    /// A partner sits still for a monkey that comes to groom it, until it is bored.
    void amble(const World& world, Thing& self) const {
        const Thing* monkey = world.nearest(self, [](const Thing& thing) { return thing.kind == ThingKind::Agent; });
        const Spot stroll = wander(world, self) + 2.0 * avoidWalls(world, self, 2) + roundThings(world, self);
        if (isBored(world, self.id)) {
            self.doing = "bored";
            self.urge = stroll + (monkey ? 2.0 * avoid(self, *monkey, 4) : Spot{});
        } else if (std::ranges::any_of(world.things(), [&self](const Thing& other) {
                       return other.seeks == self.id && isWithin(self, other, 2);
                   })) {
            self.doing = "sitting";
        } else {
            self.doing.clear();
            self.urge = 0.35 * stroll;
        }
    }

    double _startingReserve;
    Micros _mouthful;
    Micros _boredom;
    double _chanceToGiveOut;
    std::map<ThingId, Monkey> _monkeys;
    /// Of the sources that have been begun.
    std::map<ThingId, int> _mouthfulsLeft;
    std::map<ThingId, Micros> _boredUntil;
    /// Summed over the monkeys. The dead go on counting towards `_steps`.
    std::int64_t _steps = 0;
    std::int64_t _groomingSteps = 0;
    std::int64_t _exploringSteps = 0;
    int _trips = 0;
    int _interruptions = 0;
    int _deaths = 0;
};

} // namespace

RulesKind latchingRules() {
    using namespace fields;
    return {
        .name = "latching",
        .measure = "time for low priorities",
        .unit = "%",
        .parameters = {within(0, 100, number("interruptions", 3, "How often sources give out in a meal, on average.")),
                       within(0.1, 1000, seconds("meal", 10, "The time of consuming that counts as a meal.")),
                       within(0.01, 1000,
                              seconds("mouthful", 1, "The time of consuming for each impulse; a step at the least.")),
                       within(0, 1000, seconds("boredom", 8, "How long a partner that walks off stays away.")),
                       fraction("reserve", 0.5, "How full each reserve is at the start.")},
        .placeable = {ThingKind::Food, ThingKind::Water, ThingKind::Obstacle, ThingKind::Person, ThingKind::Agent,
                      ThingKind::Player},
        .read = [](const DesignReading&) -> RulesMaker {
            return [](const ArenaDesign& design, const Condition& condition) {
                for (const Role& role : design.roles)
                    for (const MonkeyNeed& need : monkeyNeeds)
                        if (need.isVital)
                            requireDimension(role, need.lack, "to tell when it dies");
                return std::make_unique<LatchingRules>(condition);
            };
        }};
}

} // namespace durative
