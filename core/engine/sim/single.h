#pragma once

#include "core/base/limits.h"
#include "core/engine/sim/envelope.h"

#include <utility>

namespace durative {

/// Tells one hold of an impulse from the others. 0 is none.
using HoldId = std::uint64_t;

/// A stimulus with an envelope of its own.
struct Single {
    Micros born = 0;
    double peak = 0;
    Envelope envelope;
    /// Its worth at birth, where it has an onset.
    double from = 0;
    /// While it is held its envelope's sustain is endless, and the one that it came with waits here.
    HoldId hold = 0;
    double ownSustain = 0;

    /// `hold` may be 0. A steady dimension holds nothing.
    static Single arriving(Micros now, double peak, const Envelope& envelope, HoldId hold) {
        Single single{now, peak, envelope};
        if (hold != 0 && envelope.shape != Shape::Steady) {
            single.hold = hold;
            single.ownSustain = std::exchange(single.envelope.sustain, endless);
        }
        return single;
    }

    [[nodiscard]] double worthAt(Micros now) const { return worthAtAge(envelope, from, peak, toSeconds(now - born)); }
    [[nodiscard]] bool decaysAt(Micros now) const { return isDecaying(envelope, toSeconds(now - born)); }

    /// The first time after `now` at which a phase ends, or `never`.
    [[nodiscard]] Micros nextCorner(Micros now) const {
        const double phase = envelope.onset + (isRising(envelope, toSeconds(now - born)) ? 0 : envelope.sustain);
        return decaysAt(now) || phase > limits::magnitude ? never : std::max(born + phaseEnd(phase), now + 1);
    }

    /// Does nothing to one of another hold.
    void release(HoldId ended, Micros now) {
        if (hold == ended && std::exchange(hold, 0) != 0)
            envelope.sustain = std::max(ownSustain, toSeconds(now - born) - envelope.onset);
    }
};

} // namespace durative
