#include "tests/support/reference_model.h"

namespace durative::test {

ReferenceModel::ReferenceModel(Character character)
    : _character(std::move(character)), _stimuli(_character.dimensions.size()) {}

double ReferenceModel::level(std::size_t dimension, Micros time) {
    drainSteady(time);
    return std::clamp(total(dimension, time, 0, false), _character.dimensions[dimension].min,
                      _character.dimensions[dimension].max);
}

void ReferenceModel::apply(const Event& event) {
    std::vector<double> reading;
    for (std::size_t d = 0; d < _stimuli.size(); ++d)
        reading.push_back(level(d, event.at));
    for (std::size_t d = 0; d < _stimuli.size(); ++d) {
        const Dimension& dimension = _character.dimensions[d];
        if (event.kind == EventKind::Set) {
            if (dimension.name == event.name)
                _stimuli[d] = {{event.at, event.value - dimension.rest, event.over, 0, dimension.envelope.decay,
                                reading[d] - dimension.rest}};
            continue;
        }
        std::vector<Stimulus> arrivals;
        for (const Effect& effect : dimension.effects)
            if (effect.impulse == event.name || effect.valence == findNamed(_character.impulses, event.name)->valence)
                arrivals.push_back(filtered(dimension, effect, event, reading));
        if (!arrivals.empty() && event.value > 0)
            receive(d, event.at, arrivals);
    }
}

void ReferenceModel::drainSteady(Micros time) {
    for (std::size_t d = 0; d < _stimuli.size(); ++d) {
        const Dimension& dimension = _character.dimensions[d];
        if (dimension.envelope.shape != Shape::Steady)
            continue;
        const auto drain = [&](Micros from, Micros to) {
            double sum = 0;
            const auto drains = [&](const Stimulus& stimulus) {
                return stimulus.born + toMicros(stimulus.onset) <= from;
            };
            for (const Stimulus& stimulus : _stimuli[d])
                sum += drains(stimulus) ? stimulus.peak : 0;
            const double left =
                std::abs(sum) - (dimension.max - dimension.min) / (2 * dimension.envelope.decay) * toSeconds(to - from);
            for (Stimulus& stimulus : _stimuli[d])
                if (drains(stimulus))
                    stimulus.peak *= left > 0 ? left / std::abs(sum) : 0;
        };
        const Micros glideEnd = _stimuli[d].empty() ? 0 : _stimuli[d][0].born + toMicros(_stimuli[d][0].onset);
        drain(_drainedAt, std::clamp(glideEnd, _drainedAt, time));
        drain(std::clamp(glideEnd, _drainedAt, time), time);
    }
    _drainedAt = time;
}

double ReferenceModel::worth(std::size_t dimension, const Stimulus& stimulus, double age, bool due) const {
    const Shape shape = _character.dimensions[dimension].envelope.shape;
    if (age < stimulus.onset - 1e-9 && !due)
        return std::lerp(stimulus.from, stimulus.peak, age / stimulus.onset);
    const double u = (age - stimulus.onset - stimulus.sustain) / stimulus.decay;
    if (u <= 0 || shape == Shape::Steady)
        return stimulus.peak;
    return stimulus.peak *
           (shape == Shape::Linear ? std::max(0.0, 1 - u / 2) : std::pow(2, shape == Shape::Gaussian ? -u * u : -u));
}

double ReferenceModel::total(std::size_t dimension, Micros time, double later, bool due) const {
    double sum = _character.dimensions[dimension].rest;
    for (const Stimulus& stimulus : _stimuli[dimension])
        sum += worth(dimension, stimulus, toSeconds(time - stimulus.born) + later, due);
    return sum;
}

ReferenceModel::Stimulus ReferenceModel::filtered(const Dimension& dimension, const Effect& effect, const Event& event,
                                                  const std::vector<double>& reading) const {
    const double x = event.value;
    const bool steady = dimension.envelope.shape == Shape::Steady;
    Stimulus stimulus{event.at, effect.gain * x, steady ? 0 : dimension.envelope.onset,
                      steady ? 0 : dimension.envelope.sustain, dimension.envelope.decay};
    for (const Filter& filter : effect.filters) {
        std::array part{filter.sigmoid.low, filter.sigmoid.high, filter.sigmoid.midpoint, filter.sigmoid.slope};
        for (const Influence& influence : filter.influences)
            part.at(static_cast<std::size_t>(influence.on)) +=
                influence.gain *
                reading[findNamed(_character.dimensions, influence.from) - _character.dimensions.data()];
        const double f = part[0] + (part[1] - part[0]) / (1 + std::exp(-part[3] * (x - part[2])));
        if (filter.on == FilterTarget::Peak)
            stimulus.peak = effect.gain * std::max(f, 0.0) * std::min(1.0, x / 0.05);
        else
            (filter.on == FilterTarget::Onset     ? stimulus.onset
             : filter.on == FilterTarget::Sustain ? stimulus.sustain
                                                  : stimulus.decay) *= std::max(f, 0.01);
    }
    return stimulus;
}

void ReferenceModel::cancel(std::size_t dimension, Micros time, double push) {
    const auto decaying = [&](const Stimulus& stimulus) {
        return toSeconds(time - stimulus.born) >= stimulus.onset + stimulus.sustain - 1e-9;
    };
    double positive = 0;
    double negative = 0;
    for (const Stimulus& stimulus : _stimuli[dimension])
        if (decaying(stimulus))
            (stimulus.peak > 0 ? positive : negative) +=
                std::abs(worth(dimension, stimulus, toSeconds(time - stimulus.born), false));
    const double cancelled = std::min({positive, negative, std::abs(push)});
    for (Stimulus& stimulus : _stimuli[dimension])
        if (cancelled > 0 && decaying(stimulus))
            stimulus.peak *= 1 - cancelled / (stimulus.peak > 0 ? positive : negative);
}

void ReferenceModel::receive(std::size_t dimension, Micros time, std::vector<Stimulus> arrivals) {
    const Dimension& own = _character.dimensions[dimension];
    double push = 0;
    for (const Stimulus& arrival : arrivals)
        push += arrival.peak;
    cancel(dimension, time, push);

    const double reach = std::clamp(total(dimension, time, 0, true), own.min, own.max) + push;
    const bool resting = std::ranges::any_of(activations, [&](const Activation& earlier) {
        return earlier.dimension == dimension && toSeconds(time - earlier.at) < own.refractory - 1e-9;
    });
    if (own.threshold && push > 0 && reach >= *own.threshold - 1e-9 && !resting)
        activations.push_back({time, dimension, std::min(reach, own.max)});

    const double later = total(dimension, time, own.envelope.shape == Shape::Steady ? 0 : own.envelope.onset, true);
    const double scale = push == 0 ? 1 : std::clamp(((push > 0 ? own.max : own.min) - later) / push, 0.0, 1.0);
    for (Stimulus& arrival : arrivals) {
        arrival.peak *= scale;
        _stimuli[dimension].push_back(arrival);
    }
}

} // namespace durative::test
