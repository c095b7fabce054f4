#pragma once

#include "core/model/character.h"

#include <algorithm>
#include <cstddef>
#include <limits>
#include <span>
#include <vector>

namespace durative {

/// Exponential stimuli that share one envelope and have not begun to decay. They pass each phase in order of birth,
/// so running sums answer every question in constant time, however many are waiting.
///
/// The sums change only at births and at the ends of phases, never because of the time that is asked for: results
/// are the same to the bit at every sample rate.
class RampQueue {
public:
    struct Entry {
        Micros born = 0;
        double peak = 0;
    };

    explicit RampQueue(const Envelope& envelope);

    /// Moves stimuli on to their phase at `now`, and hands each that decays to `retire(time, worthThen)`.
    template <class Retire>
    void settle(Micros now, Retire&& retire) {
        for (Micros corner = nextCorner(); corner <= now; corner = nextCorner()) {
            if (corner == nextOnsetEnd())
                endOldestOnset();
            else
                retire(corner, popOldest().peak * _shareAtDecayAge);
        }
    }

    // The rest need the queue to be settled at `now`.

    void add(Micros now, double peak);
    [[nodiscard]] double valueAt(Micros now) const;
    [[nodiscard]] double peaks() const { return _risingPeaks + _heldPeaks; }
    /// Their worth one onset after `now`.
    double valueAfterOnset(Micros now);
    /// The next time at which a phase ends, or `never`.
    [[nodiscard]] Micros nextCorner() const {
        return _oldest < _entries.size() ? std::min(nextOnsetEnd(), _entries[_oldest].born + _decayAge) : never;
    }
    [[nodiscard]] std::size_t size() const { return _entries.size() - _oldest; }
    [[nodiscard]] std::span<const Entry> entries() const { return std::span(_entries).subspan(_oldest); }
    void clear();

    /// Passes every stored value to `archive`, to be written or read.
    template <class Archive>
    void serialize(Archive& archive) {
        archive.list(_entries, [&](Entry& entry) { archive(entry.born, entry.peak); });
        archive(_oldest, _firstRising, _firstUnfaded, _summedAt, _risingPeaks, _risingValue, _heldPeaks, _fadingPeaks,
                _fadingValue);
    }
    /// Whether values that were read can be used at `now`.
    [[nodiscard]] bool isConsistent(Micros now) const;

private:
    [[nodiscard]] Micros nextOnsetEnd() const {
        return _firstRising < _entries.size() ? _entries[_firstRising].born + _onsetAge : never;
    }
    void endOldestOnset();
    Entry popOldest();
    void moveSumsTo(Micros now);
    void compact();
    [[nodiscard]] double fadedWorth(const Entry& entry) const;

    Envelope _envelope;
    Micros _onsetAge;
    Micros _sustainAge;
    Micros _decayAge;
    double _shareAtDecayAge;

    /// Those before `_oldest` are gone. From it to `_firstRising` they are held at their peak, and the rest rise.
    /// From it to `_firstUnfaded` they are fading: one onset after `_summedAt` they will be decaying.
    std::vector<Entry> _entries;
    std::size_t _oldest = 0;
    std::size_t _firstRising = 0;
    std::size_t _firstUnfaded = 0;

    Micros _summedAt = 0;
    double _risingPeaks = 0;
    double _risingValue = 0;
    double _heldPeaks = 0;
    double _fadingPeaks = 0;
    double _fadingValue = 0;
};

} // namespace durative
