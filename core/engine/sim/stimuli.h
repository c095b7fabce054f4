#pragma once

#include "core/engine/sim/network.h"
#include "core/engine/sim/ramp_queue.h"
#include "core/engine/sim/throng.h"

#include <vector>

namespace durative {

struct Interval {
    double low = 0;
    double high = 0;
};

/// The living stimuli of one dimension. Those that can merge do: exponential ones with the dimension's half-life
/// become one sum of each sign, as do all of a steady dimension's. The first few others are kept one by one until they
/// fade, and any more join a throng.
class Stimuli {
public:
    explicit Stimuli(const Network::Node& dimension);

    /// Times must never go back. Everything else needs the stimuli to be settled at its `now`.
    void settle(Micros now) {
        if (!_throng.empty())
            settleThrong(now);
        settleQueue(now);
        if (_envelope.shape == Shape::Steady && !_singles.empty())
            endGlide(now);
    }

    [[nodiscard]] double sum(Micros now) const;
    /// Holds every sum between two times, both before the next corner.
    [[nodiscard]] Interval enclosure(Micros first, Micros last) const;
    /// The sum with those still in onset at their peak.
    [[nodiscard]] double due(Micros now) const;
    /// What will be due one onset of the dimension later.
    double dueAfterOnset(Micros now);
    /// The first time after `now` at which a phase ends, or `never`.
    [[nodiscard]] Micros nextCorner(Micros now) const;
    /// How many are stored apart.
    [[nodiscard]] std::size_t size() const {
        return _queue.size() + _singles.size() + (_throng.empty() ? 0 : _throng[0].size());
    }

    /// Cancels decaying stimuli of opposite sign, by `most` on each side at the most.
    void cancel(Micros now, double most);
    void add(Micros now, double peak, const Envelope& envelope, HoldId hold = 0);
    void release(HoldId hold, Micros now);
    /// Those that are rising, sustained or held.
    [[nodiscard]] std::vector<Single> undecayed(Micros now) const;
    /// Stores it as it is.
    void insert(const Single& single) { _singles.push_back(single); }
    /// Ends them all for one that is worth `from` now, and `peak` after `seconds`.
    void replace(Micros now, double from, double peak, double seconds);

    /// Passes every stored value to `archive`, to be written or read.
    template <class Archive>
    void serialize(Archive& archive) {
        archive(_mergedAt, _merged.positive, _merged.negative);
        _queue.serialize(archive);
        archive.list(_singles, [&](Single& single) {
            single.envelope.shape = _envelope.shape;
            archive(single.born, single.peak, single.envelope.onset, single.envelope.sustain, single.envelope.decay);
            if (archive.version() >= 2)
                archive(single.from);
            if (archive.version() >= 3)
                archive(single.hold, single.ownSustain);
        });
        if (archive.version() < 4)
            return;
        bool hasThrong = !_throng.empty();
        archive(hasThrong);
        _throng.resize(hasThrong ? 1 : 0, Throng(_envelope));
        for (Throng& throng : _throng)
            throng.serialize(archive);
    }
    /// Whether values that were read can be used at `now`.
    [[nodiscard]] bool isConsistent(Micros now) const;

private:
    /// Both are sizes, so never below zero.
    struct Sums {
        double positive = 0;
        double negative = 0;

        void add(double worth) { (worth > 0 ? positive : negative) += std::abs(worth); }
        [[nodiscard]] double net() const { return positive - negative; }
    };

    [[nodiscard]] Sums mergedAt(Micros now) const;
    [[nodiscard]] double singlesDue(Micros now, double secondsLater) const;
    void merge(Micros time, double worth);
    void settleQueue(Micros now) {
        _queue.settle(now, [this](Micros time, double worth) { merge(time, worth); });
    }
    void settleThrong(Micros now);
    void endGlide(Micros now);

    Envelope _envelope;
    double _range;
    /// What one onset leaves of the merged sums.
    double _keptOverOnset;
    Sums _merged;
    Micros _mergedAt = 0;
    RampQueue _queue;
    std::vector<Single> _singles;
    /// One or none: most dimensions never need it, and checkpoints copy what is here.
    std::vector<Throng> _throng;
};

} // namespace durative
