#pragma once

#include "core/engine/sim/decay_sum.h"
#include "core/engine/sim/single.h"

#include <optional>

namespace durative {

/// Stimuli of one dimension that have envelopes of their own, where there are too many to work out one by one. It
/// answers what `Stimuli` is asked from running sums, which change only at corners: results are the same to the bit at
/// every sample rate.
class Throng {
public:
    /// `envelope` is the dimension's, which is not steady.
    explicit Throng(const Envelope& envelope);

    /// It takes none that is held, glides, never decays or decays in an instant.
    static bool takes(const Single& single);

    /// When a stimulus must next be passed on, or `never`.
    [[nodiscard]] Micros nextPass() const { return _waiting.empty() ? never : _waiting.front().until; }
    /// Passes it on. One that now decays with the dimension's own exponential leaves, and this gives its worth.
    std::optional<double> pass();
    /// After all passes up to `now`. The rest need it to be settled at `now`.
    void settle(Micros now);

    /// It must be born now. Passes may follow at once.
    void add(const Single& single);
    /// Multiplies the decaying ones of each sign.
    void scale(double positive, double negative);

    /// What those that do not decay yet, and the decaying ones of each sign, are worth. Until the next corner each part
    /// moves one way.
    [[nodiscard]] std::array<double, 3> partsAt(Micros time) const;
    /// With those in onset at their peak.
    [[nodiscard]] double due(Micros now) const;
    [[nodiscard]] double dueAfterOnset(Micros now) const;
    [[nodiscard]] Micros nextCorner() const;
    [[nodiscard]] std::size_t size() const;
    void appendUndecayed(std::vector<Single>& all) const;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(_peaks, _earlyPeaks);
        archive.list(_waiting, [&](Waiting& waiting) {
            Envelope& envelope = waiting.single.envelope;
            envelope.shape = _envelope.shape;
            archive(waiting.until, waiting.isEarly, waiting.single.born, waiting.single.peak, envelope.onset,
                    envelope.sustain, envelope.decay);
        });
        for (DecaySum* sum : sumsOf(*this))
            sum->serialize(archive);
    }
    /// Whether values that were read can be used at `now`.
    [[nodiscard]] bool isConsistent(Micros now) const;

private:
    struct Waiting {
        Micros until = 0;
        /// One onset of the dimension from now, it will be decaying.
        bool isEarly = false;
        Single single;
    };

    template <class Self>
    static std::array<decltype(&std::declval<Self&>()._early), 6> sumsOf(Self& self) {
        return {&self._shortfall, &self._decaying[0], &self._decaying[1],
                &self._early,     &self._ahead[0],    &self._ahead[1]};
    }
    void wait(const Single& single, double seconds, bool isEarly);

    Envelope _envelope;
    /// Those that do not decay yet, as a heap with the next to be passed on top.
    std::vector<Waiting> _waiting;
    /// Of all those, and of the early ones.
    double _peaks = 0;
    double _earlyPeaks = 0;
    /// What those in onset lack of their peaks, which falls in a line.
    DecaySum _shortfall;
    /// The positive ones, and the negative.
    std::array<DecaySum, 2> _decaying;
    /// What the early ones, and the decaying ones, will be worth one onset later.
    DecaySum _early;
    std::array<DecaySum, 2> _ahead;
};

} // namespace durative
