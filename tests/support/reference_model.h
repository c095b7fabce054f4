#pragma once

#include "core/engine/sim/state.h"

namespace durative::test {

/// docs/reference/model.md word for word: every stimulus is kept, and every question sums them all. Shares no
/// arithmetic with the engine.
class ReferenceModel {
public:
    explicit ReferenceModel(Character character);

    /// Times must not go back.
    void apply(const Event& event);
    double level(std::size_t dimension, Micros time);

    std::vector<Activation> activations;

private:
    struct Stimulus {
        Micros born;
        double peak, onset, sustain, decay;
        double from = 0;
    };

    void drainSteady(Micros time);
    [[nodiscard]] double worth(std::size_t dimension, const Stimulus& stimulus, double age, bool due) const;
    [[nodiscard]] double total(std::size_t dimension, Micros time, double later, bool due) const;
    [[nodiscard]] Stimulus filtered(const Dimension& dimension, const Effect& effect, const Event& event,
                                    const std::vector<double>& reading) const;
    void cancel(std::size_t dimension, Micros time, double push);
    void receive(std::size_t dimension, Micros time, std::vector<Stimulus> arrivals);

    Character _character;
    std::vector<std::vector<Stimulus>> _stimuli;
    Micros _drainedAt = 0;
};

} // namespace durative::test
