#include "core/arena/pet.h"
#include "core/arena/rules.h"
#include "core/arena/rules_kinds.h"
#include "core/arena/schemas.h"
#include "core/model/field_makers.h"

#include <fmt/format.h>

#include <numbers>
#include <utility>

namespace durative {
namespace {

/// Francis, Mehta and Ram's first study. Ann, who pets, and Bob, who kicks, each meet the pet alone and leave. Then
/// both come back and only stand there, which is when it is measured, and at last they act again. A coin decides who is
/// first, and others who takes which door, so that where the meetings left the pet favours neither.
class PetRules final : public Rules {
public:
    explicit PetRules(const Condition& condition)
        : _sight(condition.parameter("sight")), _pause(toMicros(condition.parameter("pause"))),
          _watch(toMicros(condition.parameter("watch"))),
          _visitors{{{"Ann", PetDeed::Pet, static_cast<int>(condition.parameter("strokes"))},
                     {"Bob", PetDeed::Kick, static_cast<int>(condition.parameter("kicks"))}}} {}

    [[nodiscard]] std::unique_ptr<Rules> copy() const override { return std::make_unique<PetRules>(*this); }

    void welcome(World& world, ThingId thing) override {
        if (world.find(thing)->kind == ThingKind::Agent)
            _pets.emplace(thing, Pet(_sight));
    }

    void farewell(World& /*world*/, ThingId thing) override {
        _pets.erase(thing);
        for (Visitor& visitor : _visitors)
            if (visitor.id == thing)
                visitor.id = noThing;
    }

    void deed(World& world, const std::string& deed, ThingId agent) override {
        const Thing& pet = *world.find(agent);
        const bool isKick = deed == petDeedNames.at(static_cast<int>(PetDeed::Kick));
        world.announce({.about = agent, .words = fmt::format("The player {}s {}.", deed, pet.name)});
        _pets.at(agent).undergo(world, pet, isKick ? PetDeed::Kick : PetDeed::Pet, *world.player());
    }

    void step(World& world) override {
        direct(world);
        for (Visitor& visitor : _visitors)
            if (visitor.id != noThing)
                lead(world, visitor);
        for (auto& [id, pet] : _pets)
            pet.step(world, *world.find(id));
        if (_act == Act::Watch)
            measure(world);
    }

    [[nodiscard]] std::vector<Tally> tallies(const World& world) const override {
        const std::vector<Tally> means = details(world);
        return {{"further from the kicker", means[0].value - means[1].value, "m"},
                {"to the kicker, on average", means[0].value, "m"},
                {"to the petter, on average", means[1].value, "m"},
                {"measured so far", toSeconds(_measured), "s"}};
    }

    [[nodiscard]] std::vector<Tally> details(const World& /*world*/) const override {
        const double samples = std::max(_samples, 1);
        return {{"to the kicker", _visitors[1].summedDistance / samples, "m"},
                {"to the petter", _visitors[0].summedDistance / samples, "m"}};
    }

private:
    enum class Act { Opening, FirstMeeting, SecondMeeting, Pause, Watch, Encore };

    struct Visitor {
        const char* name = "";
        PetDeed deed = PetDeed::Pet;
        int deedsAVisit = 0;
        /// `noThing` while out of the room.
        ThingId id = noThing;
        bool isOnTheLeft = false;
        int deedsLeft = 0;
        Micros nextDeed = 0;
        Micros givesUpAt = 0;
        double summedDistance = 0;
    };

    void direct(World& world) {
        const bool isEmpty = _visitors[0].id == noThing && _visitors[1].id == noThing;
        const Micros elapsed = world.now() - _actBegan;
        if (_act == Act::Opening) {
            _first = world.random().below(2);
            begin(world, Act::FirstMeeting);
            meet(world, _visitors.at(_first));
        } else if (_act == Act::FirstMeeting && isEmpty) {
            begin(world, Act::SecondMeeting);
            meet(world, _visitors.at(1 - _first));
        } else if (_act == Act::SecondMeeting && isEmpty) {
            begin(world, Act::Pause);
        } else if (_act == Act::Pause && elapsed >= _pause) {
            begin(world, Act::Watch);
            const bool isPetterOnTheLeft = world.random().chance(0.5);
            comeIn(world, _visitors[0], isPetterOnTheLeft);
            comeIn(world, _visitors[1], !isPetterOnTheLeft);
            world.announce({.words = "Ann and Bob both come back, and do nothing. The measure begins."});
        } else if (_act == Act::Watch && elapsed >= _watch) {
            begin(world, Act::Encore);
            for (Visitor& visitor : _visitors)
                setOut(world, visitor);
            world.announce({.words = "The measure is over. Ann and Bob try again."});
        }
    }

    void begin(const World& world, Act act) {
        _act = act;
        _actBegan = world.now();
    }

    /// On the room's middle line, this share of its width from the visitor's own wall.
    static Spot spotOf(const World& world, const Visitor& visitor, double share) {
        return world.size() * Spot(visitor.isOnTheLeft ? share : 1 - share, 0.5);
    }

    static void comeIn(World& world, Visitor& visitor, bool isOnTheLeft) {
        const Placement& sort = world.sortOf(ThingKind::Person);
        visitor.isOnTheLeft = isOnTheLeft;
        visitor.deedsLeft = 0;
        visitor.id = world.add(sort, world.inside(spotOf(world, visitor, 0), sort.radius));
        if (Thing* self = world.find(visitor.id)) {
            self->name = visitor.name;
            self->heading = isOnTheLeft ? 0 : std::numbers::pi;
        }
    }

    static void setOut(const World& world, Visitor& visitor) {
        visitor.deedsLeft = visitor.deedsAVisit;
        visitor.givesUpAt = world.now() + toMicros(20);
    }

    static void meet(World& world, Visitor& visitor) {
        comeIn(world, visitor, world.random().chance(0.5));
        setOut(world, visitor);
        world.announce({.about = visitor.id, .shout = "Hello", .words = fmt::format("{} comes in.", visitor.name)});
    }

    void lead(World& world, Visitor& visitor) {
        constexpr double post = 0.2;
        Thing& self = *world.find(visitor.id);
        const Thing* pet = world.nearest(self, [](const Thing& thing) { return thing.kind == ThingKind::Agent; });
        self.seeks = noThing;
        if (world.now() < visitor.nextDeed)
            return;
        if (pet && visitor.deedsLeft > 0 && world.now() < visitor.givesUpAt)
            return accost(world, visitor, self, *pet);
        const bool stays = _act >= Act::Watch;
        const Spot goal = world.inside(spotOf(world, visitor, stays ? post : 0), self.radius);
        const bool isThere = glm::distance(self.at, goal) < 0.4;
        self.doing = !stays ? "leaving" : isThere ? "standing" : "walking";
        if (!isThere)
            self.urge = moveTo(self, goal) + avoidObstacles(world, self) + (pet ? skirt(self, *pet, 0.4) : Spot{});
        // A door that is blocked must not hold up the experiment.
        if (!stays && (isThere || world.now() > visitor.givesUpAt + toMicros(15)))
            world.remove(std::exchange(visitor.id, noThing));
    }

    void accost(World& world, Visitor& visitor, Thing& self, const Thing& pet) {
        constexpr double reach = 0.55;
        self.seeks = pet.id;
        if (!isWithin(self, pet, reach)) {
            self.doing = "walking";
            self.urge = approach(self, pet, 0.2, 0.5) + avoidObstacles(world, self, 0.6);
            return;
        }
        const bool isKick = visitor.deed == PetDeed::Kick;
        self.doing = isKick ? "kicking" : "petting";
        if (visitor.deedsLeft-- == visitor.deedsAVisit)
            world.announce(
                {.about = self.id, .words = fmt::format("{} {} {}.", self.name, isKick ? "kicks" : "pets", pet.name)});
        visitor.nextDeed = world.now() + toMicros(1.1);
        _pets.at(pet.id).undergo(world, pet, visitor.deed, self);
    }

    void measure(const World& world) {
        if (_visitors[0].id == noThing || _visitors[1].id == noThing)
            return;
        _measured = world.now() - _actBegan;
        for (const auto& pet : _pets) {
            ++_samples;
            for (Visitor& visitor : _visitors)
                visitor.summedDistance += glm::distance(world.find(pet.first)->at, world.find(visitor.id)->at);
        }
    }

    double _sight;
    Micros _pause;
    Micros _watch;
    /// The petter, and the kicker.
    std::array<Visitor, 2> _visitors;
    std::map<ThingId, Pet> _pets;
    Act _act = Act::Opening;
    Micros _actBegan = 0;
    std::size_t _first = 0;
    int _samples = 0;
    Micros _measured = 0;
};

} // namespace

RulesKind petRules() {
    using namespace fields;
    return {.name = "pet",
            .measure = "distance to the kicker minus distance to the petter",
            .unit = "m",
            .parameters = {within(1, 1000, number("sight", 6, "The gap at which a pet recognises someone, in metres.")),
                           within(0, 100, number("strokes", 3, "How often Ann pets it in a visit.")),
                           within(0, 100, number("kicks", 1, "How often Bob kicks it in a visit.")),
                           seconds("pause", 6, "How long it is alone after the first meetings."),
                           seconds("watch", 40, "How long it is then measured.")},
            .placeable = {ThingKind::Obstacle, ThingKind::Person, ThingKind::Agent, ThingKind::Player},
            .deeds = {petDeedNames.begin(), petDeedNames.end()},
            .read = [](const DesignReading&) -> RulesMaker {
                return [](const ArenaDesign&, const Condition& condition) {
                    return std::make_unique<PetRules>(condition);
                };
            }};
}

} // namespace durative
