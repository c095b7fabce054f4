#pragma once

#include "core/engine/sim/network.h"
#include "core/engine/sim/single.h"

namespace durative {

/// What one character has grown weary of, and the impulses that it holds.
class Habits {
public:
    [[nodiscard]] bool isUnused() const { return _wearinesses.empty() && _lastHold == 0; }
    [[nodiscard]] std::size_t size() const { return _wearinesses.size() + _holds.size(); }
    [[nodiscard]] std::size_t bytes() const {
        return _wearinesses.capacity() * sizeof(Weariness) + _holds.capacity() * sizeof(Hold);
    }

    /// That of the trigger's impulse and target, or 0.
    [[nodiscard]] HoldId holdOf(const Trigger& trigger, const Network& network) const;
    /// Whether it would hold what is held already, and so does nothing at all.
    [[nodiscard]] bool repeats(const Trigger& trigger, const Network& network) const {
        return trigger.held && holdOf(trigger, network) != 0;
    }

    struct Taken {
        /// Less the weariness.
        double intensity = 0;
        HoldId hold = 0;
        /// A hold that had to make room, whose stimuli the caller releases.
        HoldId ended = 0;
    };
    /// Takes an impulse in.
    Taken take(const Trigger& impulse, const Network& network, Micros now);
    /// Gives the hold that a release ends, or 0.
    HoldId release(const Trigger& trigger, const Network& network);

    /// Follows renames into another network, and gives the holds of impulses that it lacks, which are over.
    std::vector<HoldId> moveTo(const Network& network);
    /// For another clock.
    void shift(Micros later);

    template <class Archive>
    void serialize(Archive& archive) {
        archive(_lastHold);
        archive.list(_wearinesses, [&archive](Weariness& one) {
            archive(one.impulse, one.target, one.cause, one.share, one.at, one.recovery);
        });
        archive.list(_holds, [&archive](Hold& one) { archive(one.impulse, one.target, one.id); });
    }
    [[nodiscard]] bool isConsistent(Micros now) const;

private:
    struct Weariness {
        NameKey impulse = 0;
        NameKey target = 0;
        NameKey cause = 0;
        /// From 0 to 1, as it was at that time.
        double share = 0;
        Micros at = 0;
        double recovery = endless;

        [[nodiscard]] double shareAt(Micros now) const { return share * halved(toSeconds(now - at), recovery); }
    };

    struct Hold {
        NameKey impulse = 0;
        NameKey target = 0;
        HoldId id = 0;
    };

    Weariness& wearinessOf(const Weariness& fresh);

    std::vector<Weariness> _wearinesses;
    /// Oldest first.
    std::vector<Hold> _holds;
    HoldId _lastHold = 0;
};

} // namespace durative
