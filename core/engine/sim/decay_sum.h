#pragma once

#include "core/engine/sim/decay_series.h"

#include <vector>

namespace durative {

/// The sum of any number of decaying stimuli of one shape, to about 1e-13 of their sizes. Those whose half-lives are
/// within a factor of two share a series, so the cost of a stimulus and of a question does not follow their number.
class DecaySum {
public:
    struct Term {
        Micros born = 0;
        /// The seconds from its birth until it decays.
        double delay = 0;
        double halfLife = 1;
        double peak = 0;
        /// When it leaves the sum.
        Micros end = never;
    };

    explicit DecaySum(Shape shape = Shape::Linear) : _shape(shape) {}

    /// Times must never go back.
    void settle(Micros now);
    /// It must have begun to decay. It leaves when it has faded, if not before.
    void add(Micros now, Term term);
    /// By a factor from 0 to 1.
    void scale(double factor);

    /// At the time to which it is settled, or a later one before the next corner.
    [[nodiscard]] double valueAt(Micros time) const;
    [[nodiscard]] Micros nextCorner() const;
    [[nodiscard]] std::size_t size() const;

    template <class Archive>
    void serialize(Archive& archive) {
        archive(_scale);
        archive.list(_bands, [&archive](Band& band) {
            archive(band.window.start, band.window.length);
            for (double& coefficient : band.series)
                archive(coefficient);
            archive.list(band.terms, [&archive](Term& term) {
                archive(term.born, term.delay, term.halfLife, term.peak, term.end);
            });
        });
    }
    /// Whether values that were read can be used at `now`.
    [[nodiscard]] bool isConsistent(Micros now) const;

private:
    /// Never empty.
    struct Band {
        SeriesWindow window;
        std::array<double, 14> series{};
        /// A heap, with the first to leave on top.
        std::vector<Term> terms;
    };

    [[nodiscard]] Micros windowLengthFor(double halfLife) const;
    void count(Band& band, const Term& term, double sign) const;
    void recount(Band& band) const;

    Shape _shape;
    /// Of all peaks and series, so that cancelling touches none of them.
    double _scale = 1;
    /// By the length of their windows.
    std::vector<Band> _bands;
};

} // namespace durative
