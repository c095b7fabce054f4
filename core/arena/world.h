#pragma once

#include "core/arena/arena_log.h"
#include "core/arena/thing.h"
#include "core/engine/mind/mind.h"

#include <span>

namespace durative {

/// Discs in a walled rectangle, and the minds of those that are agents. It knows of no experiment: see `Rules`.
class World {
public:
    /// With the condition's things: first those that have a spot, in file order, and then the rest, by kind.
    World(std::shared_ptr<const ArenaDesign> design, std::size_t condition, std::uint64_t seed);

    [[nodiscard]] const ArenaDesign& design() const { return *_design; }
    [[nodiscard]] const Condition& condition() const { return *_condition; }
    [[nodiscard]] Spot size() const { return _condition->size; }
    /// While the rules take a step, the time at its end.
    [[nodiscard]] Micros now() const { return _now; }
    [[nodiscard]] double stepSeconds() const { return toSeconds(_design->step); }
    /// For the rules. Each thing has its own as well.
    [[nodiscard]] Random& random() { return _random; }

    /// By rising id. Adding or removing one invalidates references to all, so keep ids from step to step.
    [[nodiscard]] std::span<Thing> things() { return _things; }
    [[nodiscard]] std::span<const Thing> things() const { return _things; }
    /// Null where it is not there. The user may remove anything at any time.
    [[nodiscard]] Thing* find(ThingId id);
    [[nodiscard]] const Thing* find(ThingId id) const;
    [[nodiscard]] const Thing* player() const { return find(_player); }
    /// The other thing with the least gap to `from` of those that `isWanted` accepts, or null.
    template <class Wanted>
    [[nodiscard]] const Thing* nearest(const Thing& from, Wanted&& isWanted) const {
        const Thing* best = nullptr;
        double least = 0;
        for (const Thing& other : _things) {
            if (other.id == from.id || !isWanted(other))
                continue;
            if (const double gap = gapBetween(from, other); !best || gap < least) {
                best = &other;
                least = gap;
            }
        }
        return best;
    }

    /// The first of the condition's or the arena's placements of this kind and role, else the kind's default.
    [[nodiscard]] const Placement& sortOf(ThingKind kind, int role = -1) const;
    /// `sort` must last as long as the arena. An agent needs a role, which is that of `sort` unless one is given.
    /// Gives `noThing` where the world holds its limit of things.
    ThingId add(const Placement& sort, Spot at, int role = -1);
    void remove(ThingId id);
    /// A spot for a disc, apart from every thing where that can be found.
    [[nodiscard]] Spot clearSpot(double radius, Random& random) const;
    /// The nearest spot at which such a disc is inside the walls.
    [[nodiscard]] Spot inside(Spot at, double radius) const;
    /// Takes up to this share of a full resource.
    static void consume(Thing& resource, double wanted);

    /// Of an agent that is there, at `now`.
    [[nodiscard]] const Mind& mind(ThingId agent) const;
    /// What its mind has done in this step so far, such as the impulses that a drive sent.
    [[nodiscard]] const Happenings& happenings(ThingId agent) const;
    /// Nothing where the character has no such dimension.
    [[nodiscard]] std::optional<double> level(ThingId agent, const std::string& dimension) const;
    /// The only way into a mind, so that its percepts are its life. The event happens now, with its value held to its
    /// range and rounded to six decimals. False, and nothing happens, where the thing is no agent or its character
    /// lacks what the event names.
    bool perceive(ThingId agent, Event event);
    /// The same for an impulse. `cause` is what Why and blame call it, and `target` is who brought it about.
    bool feel(ThingId agent, std::string impulse, double intensity, std::string cause = {}, std::string target = {});

    /// It is given the time.
    void announce(ArenaNewsItem arenaNewsItem);

private:
    friend class Arena;

    struct AgentMind {
        ThingId agent = noThing;
        Mind mind;
        Happenings happenings;
    };

    struct Seedling {
        const Placement* sort = nullptr;
        Micros due = 0;
    };

    [[nodiscard]] std::string nameFor(const Placement& sort, int role) const;
    /// Moves the clock and the minds to the end of the step.
    void beginStep();
    /// Moves the bodies by their urges, and lets resources grow.
    void endStep();
    void regrow();
    void reseed(std::uint64_t luck);
    void handOver(ArenaLog* log);

    std::shared_ptr<const ArenaDesign> _design;
    const Condition* _condition;
    Micros _now = 0;
    Random _random;
    /// For each kind, what places things of it and gives them their luck: the same whatever else the condition holds.
    std::array<Random, thingKindNames.size()> _sowing;
    std::vector<Thing> _things;
    /// By rising id.
    std::vector<AgentMind> _minds;
    std::vector<Seedling> _seedlings;
    ThingId _nextId = 0;
    ThingId _player = noThing;
    ArenaLog _log;
};

} // namespace durative
