#pragma once

#include "core/engine/crowd/crowd.h"
#include "core/engine/crowd/ring.h"

namespace durative {

/// A stimulus with its dimension's own envelope that has not begun to decay.
struct Ramp {
    enum Phase : std::uint32_t { Rising, Held, Gone };

    double peak = 0;
    /// Its slot, times four, plus its phase.
    std::uint32_t owner = Gone;
    /// The number of the same slot's ramp before it.
    std::uint32_t previous = 0;

    [[nodiscard]] Slot slot() const { return owner / 4; }
    [[nodiscard]] Phase phase() const { return static_cast<Phase>(owner % 4); }
    void assign(Slot slot, Phase phase) { owner = slot * 4 + phase; }
};

/// Ramps that came one after another, and were born at one time.
struct Litter {
    Micros born = 0;
    std::uint64_t firstRamp = 0;
};

/// The ramps of one dimension in all slots. They leave in the order in which they came, a litter at a time.
struct Ramps {
    [[nodiscard]] std::size_t bytes() const { return ramps.bytes() + litters.bytes(); }
    /// The number of the ramp after its last.
    [[nodiscard]] std::uint64_t endOf(std::uint64_t litter) const {
        return litter + 1 < litters.end() ? litters[litter + 1].firstRamp : ramps.end();
    }
    /// The low 32 bits of the ramp's number are enough.
    [[nodiscard]] Micros birthOf(std::uint64_t ramp) const {
        const std::uint64_t number = ramps.first() + static_cast<std::uint32_t>(ramp - ramps.first());
        std::uint64_t litter = litters.first();
        for (std::uint64_t left = litters.end() - litter; left > 1; left -= left / 2)
            litter += litters[litter + left / 2].firstRamp <= number ? left / 2 : 0;
        return litters[litter].born;
    }

    [[gnu::always_inline]] Ramp& append(Micros born) {
        if (born != _latestBirth || litters.first() == litters.end()) {
            ramps.makeRoom();
            litters.append() = {born, ramps.end()};
            _latestBirth = born;
        }
        return ramps.append();
    }
    void dropBefore(std::uint64_t litter) {
        ramps.dropBefore(litter < litters.end() ? litters[litter].firstRamp : ramps.end());
        litters.dropBefore(litter);
    }

    Ring<Ramp> ramps;
    Ring<Litter> litters;

private:
    Micros _latestBirth = 0;
};

} // namespace durative
