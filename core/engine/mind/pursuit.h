#pragma once

#include "core/engine/mind/gauge.h"
#include "core/engine/mind/happenings.h"

namespace durative {

/// The latches of a character's drives, and the one that it pursues.
class Pursuit {
public:
    /// The drives must outlive it.
    Pursuit(std::span<const Drive> drives, const Network& network);

    /// Null while none is active.
    [[nodiscard]] const Drive* pursued() const { return _pursued == none ? nullptr : &_drives[_pursued]; }
    /// When the pursued drive next sends its impulse, or `never`.
    [[nodiscard]] Micros nextImpulseTime() const { return _nextImpulse; }

    /// Sets the latches by the levels, and chooses. At time 0 no latch has anything to hold on to.
    void update(const State& state, std::vector<Note>& notes);
    /// The pursued drive must get to work again, if its latch still holds.
    void interrupt(const State& state, std::vector<Note>& notes);
    /// Takes the impulse that is due now.
    LivedEvent takeImpulse();
    void addTripwires(std::vector<Tripwire>& tripwires) const;

    /// Takes over latches and work in hand, by name.
    void continueFrom(const Pursuit& earlier, const FormerNames& names, Micros now);

    template <class Archive>
    void serialize(Archive& archive) {
        archive(_pursued, _nextImpulse);
        for (Need& need : _needs)
            archive(need.isActive);
    }
    [[nodiscard]] bool isConsistent(Micros now) const;

private:
    static constexpr int none = -1;

    /// A drive's level, turned so that more is more pressing, and its opposite.
    struct Need {
        Gauge urge;
        Gauge satiety;
        double start = 0;
        double stop = 0;
        bool isActive = false;
    };

    void setToWork(Micros now);

    std::span<const Drive> _drives;
    std::vector<Need> _needs;
    int _pursued = none;
    Micros _nextImpulse = never;
};

} // namespace durative
