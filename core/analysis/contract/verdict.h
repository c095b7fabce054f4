#pragma once

#include "core/analysis/contract/extremes.h"
#include "core/analysis/contract/mind_expectations.h"

#include <optional>
#include <vector>

namespace durative {

/// What a contract asks of one run, with its names resolved.
struct Terms {
    /// One side of a bound.
    struct Limit {
        LevelId subject = 0;
        /// In which the level must not pass it.
        Direction direction = Direction::Up;
        double level = 0;
        double grace = 0;
        /// Its place in the character's `bounds`.
        std::size_t bound = 0;
        /// The subject's.
        std::string name;

        /// How far a level is past it; negative inside.
        [[nodiscard]] double excess(double reached) const { return signOf(direction) * (reached - level); }
    };

    struct Expected {
        /// Of an activation without a target it is the dimension, and any target will do. Of a state it means nothing.
        LevelId subject = 0;
        Micros at = 0;
        /// Absent where it is about the level.
        std::optional<bool> fires;
        Interval range{-HUGE_VAL, HUGE_VAL};
        /// Its place in the script's `expectations`.
        std::size_t expectation = 0;
        /// Not the author's: tuning added it to keep the character from going numb.
        bool guards = false;
        /// The subject's, or the state's and its target's.
        std::string name;

        struct OfState {
            /// Its place in the character's `states`.
            std::size_t state = 0;
            Target target = nobody;
            bool holds = true;
        };
        std::optional<OfState> ofState;

        /// The levels that it depends on.
        [[nodiscard]] std::vector<LevelId> subjects(const Network& network) const;
    };

    std::vector<Limit> limits;
    /// In time order.
    std::vector<Expected> demands;

    [[nodiscard]] bool isEmpty() const { return limits.empty() && demands.empty(); }
    /// The subjects of the limits, each once.
    [[nodiscard]] std::vector<LevelId> limitedLevels() const;
};

/// Of an expectation or a mind expectation. A side that it does not state is infinite.
template <class Expected>
Interval expectedRange(const Expected& expected) {
    return {expected.min.value_or(-HUGE_VAL), expected.max.value_or(HUGE_VAL)};
}

constexpr bool isWithin(double value, Interval range) {
    return value >= range.low - tolerance && value <= range.high + tolerance;
}

/// One for each side of each bound. That of a directed level is towards whoever was last dealt with.
std::vector<Terms::Limit> limitsOf(const Network& network, std::span<const Bound> bounds);

/// For the run that has these levels. `preset` is empty for none.
Terms termsOf(LevelNames names, std::span<const Bound> bounds, const Script& script, std::string_view preset);

struct Blame {
    std::string cause;
    double share = 0;
};

/// A stretch outside a limit in which the debt passes its grace: see `Debt`.
struct Violation {
    Terms::Limit limit;
    Micros start = 0;
    Micros end = 0;
    Extreme extreme;
    /// By how many seconds.
    double pastGrace = 0;
    /// Greatest first. `judge` leaves it empty, and `checkContract` fills it.
    std::vector<Blame> blame;
};

/// How a run met a demand.
struct ExpectationResult {
    Terms::Expected demand;
    bool holds = false;
    /// The level, or for an activation what it reached, which may pass the dimension's maximum. For a state, how far a
    /// level would have to move to turn the result: negative where it fails.
    double value = 0;
    /// Of an activation; absent where no impulse reached the dimension at that time.
    std::optional<Firing> firing;
    /// Of a state: the one that it was in, or empty.
    std::string state;
};

struct Verdict {
    /// By limit, then in time order.
    std::vector<Violation> violations;
    /// One for each demand.
    std::vector<ExpectationResult> findings;
    /// Only a whole run has them judged.
    std::vector<MindExpectationResult> mindExpectations;
    /// The most seconds by which any debt passed its grace; negative by as many as it stayed short.
    double pastGrace = -HUGE_VAL;

    [[nodiscard]] bool holds() const {
        return violations.empty() && std::ranges::all_of(findings, &ExpectationResult::holds) &&
               std::ranges::all_of(mindExpectations, &MindExpectationResult::holds);
    }
};

/// Plays a run that lasts until `end`. Stretches are found on the curves themselves, and not on samples of them.
Verdict judge(Player player, const Terms& terms, Micros end, const Progress& progress = {});
/// The same for all that its character and its script ask of a run, mind expectations included.
Verdict judge(const Run& run, const Progress& progress = {});

} // namespace durative
