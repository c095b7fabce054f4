#include "core/arena/forager.h"
#include "core/arena/rules.h"
#include "core/arena/rules_kinds.h"
#include "core/arena/schemas.h"
#include "core/document/xml/element_reader.h"
#include "core/model/field_makers.h"

#include <fmt/format.h>

namespace durative {
namespace {

enum class Fate { Alive, Starved, Caught, Collided };

/// Agents live on food, and die of hunger or of touching a predator or each other. The measure is how long they last.
class ForageRules final : public Rules {
public:
    ForageRules(std::shared_ptr<const std::vector<ForagerKind>> kinds, const ForageSettings& settings)
        : _kinds(std::move(kinds)), _settings(settings) {}

    [[nodiscard]] std::unique_ptr<Rules> copy() const override { return std::make_unique<ForageRules>(*this); }

    void welcome(World& world, ThingId id) override {
        Thing& thing = *world.find(id);
        if (thing.kind != ThingKind::Agent)
            return;
        thing.amount = 1;
        _lives.push_back({.agent = id, .role = thing.role});
        if (const std::string& appetite = (*_kinds)[thing.role].appetite; !appetite.empty())
            world.perceive(id, {.kind = EventKind::Set, .name = appetite, .value = 0, .cause = "starts fed"});
    }

    void farewell(World& /*world*/, ThingId id) override {
        std::erase_if(_lives, [id](const ForagerLife& life) { return life.agent == id; });
    }

    void deed(World& world, const std::string& deed, ThingId agent) override {
        if (deed == "feed")
            return feed(world, *world.find(agent), world.player()->name);
        world.feel(agent, "danger", 1, "a scare", world.player()->name);
        world.announce({.about = agent, .shout = "Eek!"});
    }

    void step(World& world) override {
        // Fates are settled before any takes effect, so that both die where two collide.
        for (ForagerLife& life : _lives)
            if (life.fate == Fate::Alive)
                live(world, life);
        for (const ForagerLife& life : _lives)
            if (Thing* self = life.fate == Fate::Alive ? nullptr : world.find(life.agent); self && self->isAlive)
                die(world, *self, life.fate);
        for (Thing& thing : world.things())
            if (thing.kind == ThingKind::Predator)
                prowl(world, thing);
    }

    [[nodiscard]] std::vector<Tally> tallies(const World& /*world*/) const override {
        return {{"mean survival", meanSteps(-1).value_or(0), "steps"},
                {"alive", countOf(Fate::Alive)},
                {"starved", countOf(Fate::Starved)},
                {"caught", countOf(Fate::Caught)},
                {"collided", countOf(Fate::Collided)}};
    }

    [[nodiscard]] std::vector<Tally> details(const World& world) const override {
        std::vector<Tally> all;
        const std::vector<Role>& roles = world.design().roles;
        for (int role = 0; role < std::ssize(roles); ++role)
            if (const auto steps = meanSteps(role);
                steps && std::ranges::count(_lives, role, &ForagerLife::role) < std::ssize(_lives))
                all.push_back({roles[role].name, *steps, "steps"});
        if (!all.empty() || meanSteps(-1).value_or(0) == 0)
            return all;
        double work = 0;
        for (const ForagerLife& life : _lives)
            work += static_cast<double>(life.forager.work);
        return {
            {"starved", countOf(Fate::Starved), "agents"},
            {"caught", countOf(Fate::Caught), "agents"},
            {"collided", countOf(Fate::Collided), "agents"},
            {"computing cost", work / meanSteps(-1).value_or(1) / static_cast<double>(_lives.size()), "tests a step"}};
    }

private:
    struct ForagerLife {
        ThingId agent = noThing;
        int role = -1;
        Forager forager;
        Fate fate = Fate::Alive;
        int steps = 0;
        Micros nextFright = 0;
    };

    void live(World& world, ForagerLife& life) {
        Thing& self = *world.find(life.agent);
        ++life.steps;
        self.amount = std::max(0.0, self.amount - _settings.drain * world.stepSeconds());
        for (Thing& other : world.things()) {
            if (!touches(self, other) || other.id == self.id)
                continue;
            if (other.kind == ThingKind::Food && other.amount >= 1) {
                World::consume(other, 1);
                feed(world, self, {});
            } else if (other.kind == ThingKind::Predator) {
                life.fate = Fate::Caught;
                _digestsUntil[other.id] = world.now() + toMicros(_settings.digestion);
            } else if (other.kind == ThingKind::Agent && other.isAlive) {
                life.fate = Fate::Collided;
            }
        }
        if (self.amount <= 0)
            life.fate = Fate::Starved;
        life.forager.steer(world, self, (*_kinds)[life.role], _settings);
        if (const Thing* threat = world.find(self.avoids); threat && world.now() >= life.nextFright) {
            constexpr double atTheEdge = 0.5;
            life.nextFright = world.now() + microsPerSecond;
            const double nearness = 1 - gapBetween(self, *threat) / _settings.wariness;
            world.feel(self.id, "danger", atTheEdge + (1 - atTheEdge) * nearness, "a predator", threat->name);
        }
    }

    void feed(World& world, Thing& self, std::string giver) const {
        self.amount = std::min(1.0, self.amount + _settings.meal);
        world.feel(self.id, "meal", _settings.meal, "a meal", std::move(giver));
        world.announce({.about = self.id, .shout = "Yum"});
    }

    static void die(World& world, Thing& self, Fate fate) {
        struct Words {
            const char* shout;
            const char* doing;
            const char* sentence;
        };
        constexpr std::array<Words, 3> byFate{{{"Starved", "starved", "starves"},
                                               {"Caught!", "caught", "is caught by a predator"},
                                               {"Crash!", "collided", "dies in a collision"}}};
        const Words& words = byFate.at(static_cast<std::size_t>(fate) - 1);
        self.isAlive = false;
        self.doing = words.doing;
        self.seeks = self.avoids = noThing;
        self.route.clear();
        world.announce(
            {.about = self.id, .shout = words.shout, .words = fmt::format("{} {}.", self.name, words.sentence)});
    }

    void prowl(World& world, Thing& self) {
        self.seeks = noThing;
        if (const auto rest = _digestsUntil.find(self.id); rest != _digestsUntil.end() && world.now() < rest->second) {
            self.doing = "digesting";
            return;
        }
        const Thing* prey = world.nearest(self, [&](const Thing& other) {
            return other.kind == ThingKind::Agent && other.isAlive && isWithin(self, other, _settings.chase);
        });
        self.urge = (prey ? moveTo(self, prey->at, 0) : wander(world, self)) + avoidObstacles(world, self) +
                    avoidWalls(world, self);
        self.seeks = prey ? prey->id : noThing;
        self.doing = prey ? "hunting" : "prowling";
    }

    /// Of the agents of one role, or with -1 of all.
    [[nodiscard]] std::optional<double> meanSteps(int role) const {
        double steps = 0;
        int count = 0;
        for (const ForagerLife& life : _lives) {
            if (role < 0 || life.role == role) {
                steps += life.steps;
                ++count;
            }
        }
        return count > 0 ? std::optional(steps / count) : std::nullopt;
    }

    [[nodiscard]] double countOf(Fate fate) const {
        return static_cast<double>(std::ranges::count(_lives, fate, &ForagerLife::fate));
    }

    std::shared_ptr<const std::vector<ForagerKind>> _kinds;
    ForageSettings _settings;
    std::vector<ForagerLife> _lives;
    std::map<ThingId, Micros> _digestsUntil;
};

RulesMaker readForage(const DesignReading& reading) {
    using namespace fields;
    const std::vector<Role>& roles = reading.design.roles;
    const auto kinds = std::make_shared<std::vector<ForagerKind>>(roles.size());
    reading.refuseInConditions("forager");
    for (const XmlNode* element : reading.root.childrenTagged("forager")) {
        const ElementReader in(*element,
                               {required(choice("role", namesOf(roles), "It names a <role>.")),
                                plain("appetite", FieldType::Name, "The dimension that sets its gain on food."),
                                plain("plans", FieldType::Flag, "Whether it plans detours.")},
                               reading.diagnostics);
        if (in.hasValid("role"))
            kinds->at(static_cast<std::size_t>(in.number("role"))) = {in.text("appetite"), in.number("plans") > 0};
    }
    const std::vector<const XmlNode*> conditions = reading.root.childrenTagged("condition");
    for (std::size_t i = 0; i < conditions.size(); ++i)
        if (const ForageSettings settings = forageSettingsOf(reading.design.conditions[i]);
            settings.hungry <= settings.sated)
            reading.diagnostics.error(conditions[i]->origin, "hungry is not above sated in this condition; raise it");
    return [kinds](const ArenaDesign& design, const Condition& condition) -> std::unique_ptr<Rules> {
        auto all = std::make_shared<std::vector<ForagerKind>>(*kinds);
        all->resize(design.roles.size());
        for (std::size_t role = 0; role < all->size(); ++role)
            if (const std::string& appetite = (*all)[role].appetite; !appetite.empty())
                requireDimension(design.roles[role], appetite, "to set the gain on food");
        return std::make_unique<ForageRules>(std::move(all), forageSettingsOf(condition));
    };
}

} // namespace

RulesKind forageRules() {
    using namespace fields;
    const auto metres = [](Text name, double fallback, Text help) {
        return positive(within(0, limits::worldMetres, number(name, fallback, help)));
    };
    constexpr double mostCaution = 100;
    return {
        .name = "forage",
        .measure = "mean survival",
        .unit = "steps",
        .parameters = {fraction("drain", 0.025, "The share of its energy that an agent uses in a second."),
                       fraction("meal", 0.4, "The share that one piece of food gives back."),
                       fraction("sated", 0.3, "The hunger below which food repels."),
                       fraction("hungry", 0.5, "The hunger from which food draws with the full gain of 1."),
                       within(0, mostCaution, number("caution", 1.5, "The gain on keeping clear of solid things.")),
                       metres("berth", 1,
                              "From how far obstacles and other agents repel, and how wide a detour passes them."),
                       metres("wariness", 2, "The same for predators."),
                       metres("sight", 5, "How far a planner sees, and from how far food repels the sated."),
                       fraction("alarm", 0.5, "The share of those two ranges at which a plan is broken off."),
                       within(0, limits::worldMetres, number("chase", 0, "From how far a predator gives chase.")),
                       seconds("digestion", 10, "How long a predator rests after a catch.")},
        .elements = {"forager"},
        .placeable = {ThingKind::Obstacle, ThingKind::Food, ThingKind::Predator, ThingKind::Agent, ThingKind::Player},
        .deeds = {"feed", "scare"},
        .read = readForage};
}

} // namespace durative
