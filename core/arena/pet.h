#pragma once

#include "core/arena/world.h"

#include <optional>
#include <set>

namespace durative {

/// In the order of `petDeedNames`.
enum class PetDeed { Pet, Kick };
inline constexpr std::array<std::string_view, 2> petDeedNames{"pet", "kick"};

/// The body of Francis, Mehta and Ram's PEPE: its reflex, reactive and deliberative layers. The emotional layer and the
/// memory are its character's mind, whose stances and drives set the goal.
class Pet {
public:
    /// `sight` is the gap, in metres, at which it recognises someone.
    explicit Pet(double sight) : _sight(sight) {}

    void undergo(World& world, const Thing& self, PetDeed deed, const Thing& doer);
    void step(World& world, Thing& self);

private:
    enum class Aim { Wander, Greet, Play, Flee };

    struct Plan {
        Aim aim = Aim::Wander;
        /// Whom it is about.
        ThingId other = noThing;
        Spot goal{};
        /// Until when it holds against second thoughts, and when it is given up as out of reach.
        Micros firmUntil = 0;
        Micros staleAt = 0;
    };

    /// A move that overrides every layer above it.
    struct Reflex {
        const char* doing = "";
        /// In metres a second.
        Spot velocity{};
        Micros until = 0;
    };

    /// Those in sight, by its stance towards them.
    struct Company {
        std::vector<const Thing*> feared;
        /// The nearest of each that it can go to without coming near the feared.
        const Thing* friendly = nullptr;
        const Thing* anyone = nullptr;
    };

    void look(World& world, const Thing& self);
    void report(World& world, const Thing& self);
    [[nodiscard]] Company judge(const World& world, const Thing& self) const;
    void deliberate(const World& world, Thing& self, const Company& company);
    void react(const World& world, Thing& self, const Company& company) const;
    void flinch(World& world, Thing& self);

    double _sight;
    std::vector<ThingId> _seen;
    Micros _nextCompany = 0;
    Plan _plan;
    Reflex _reflex;
    /// What the log has said of it, so that nothing is said twice.
    std::set<std::string> _told;
};

} // namespace durative
