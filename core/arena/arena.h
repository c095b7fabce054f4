#pragma once

#include "core/arena/rules.h"

namespace durative {

/// One run of an arena. The same arena, condition and seed give the same run. A copy is a checkpoint.
class Arena {
public:
    /// Throws `std::runtime_error`, with the cause, where a role's character lacks what the rules need.
    Arena(std::shared_ptr<const ArenaDesign> design, std::size_t condition, std::uint64_t seed);

    [[nodiscard]] Micros now() const;
    /// Whether it has reached the arena's duration.
    [[nodiscard]] bool isOver() const;
    /// The log may be null.
    void step(ArenaLog* log);
    /// Takes effect at once, whatever its time. The arena's own are applied by `step`.
    void intervene(const Intervention& intervention, ArenaLog* log);
    [[nodiscard]] Snapshot snapshot() const;

    /// A copy in which to try a future: it has other luck, none of the interventions that are to come, and its rules
    /// do not `reflect`. It may be stepped past the arena's duration.
    [[nodiscard]] Arena imagine(std::uint64_t luck) const;

    [[nodiscard]] const World& world() const { return _world; }
    [[nodiscard]] World& world() { return _world; }
    [[nodiscard]] const Rules& rules() const { return *_rules.owned; }
    [[nodiscard]] Rules& rules() { return *_rules.owned; }

private:
    struct CopiedRules {
        std::unique_ptr<Rules> owned;

        explicit CopiedRules(std::unique_ptr<Rules> rules) : owned(std::move(rules)) {}
        CopiedRules(const CopiedRules& other) : owned(other.owned->copy()) {}
        CopiedRules(CopiedRules&&) = default;
        CopiedRules& operator=(const CopiedRules& other) { return *this = CopiedRules(other); }
        CopiedRules& operator=(CopiedRules&&) = default;
    };

    void place(const Intervention& intervention);
    void remove(ThingId thing);
    void welcomeNewcomers();
    void leadPlayer();

    World _world;
    CopiedRules _rules;
    /// The place of the first of the arena's interventions that is still to come.
    std::size_t _nextIntervention = 0;
    /// The walk or deed that the player is on.
    std::optional<Intervention> _errand;
    /// The first thing that the rules have not been told of.
    ThingId _unwelcomed = 0;
    bool _isImagined = false;
};

} // namespace durative
