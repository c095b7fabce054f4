#include "core/engine/mind/gauge.h"

#include "core/engine/sim/crossings.h"

namespace durative {
namespace {

/// A gauge's curve while none of its dimensions turns a corner.
struct GaugeCurve {
    const Gauge& gauge;
    const State& state;

    [[nodiscard]] double levelAt(Micros time) const {
        double sum = 0;
        for (const Gauge::Term& term : gauge.terms)
            sum += term.gain * state.legOf(term.dimension, time, time).levelAt(time);
        return sum;
    }

    [[nodiscard]] Interval enclosure(Micros first, Micros last) const {
        Interval sum;
        for (const Gauge::Term& term : gauge.terms) {
            const Interval levels = state.legOf(term.dimension, first, last).enclosure(first, last);
            sum.low += term.gain * (term.gain > 0 ? levels.low : levels.high);
            sum.high += term.gain * (term.gain > 0 ? levels.high : levels.low);
        }
        return sum;
    }
};

std::optional<Micros> firstTripOf(const GaugeCurve& curve, const Tripwire& wire, Micros first, Micros last) {
    const auto trips = [&wire](double level) { return (level >= wire.level - tolerance) == wire.whenReached; };
    if (trips(curve.levelAt(first)))
        return first;
    std::optional<Micros> found;
    findCrossings(curve, first, last, trips, [&found](Micros time) {
        found = time;
        return false;
    });
    return found;
}

} // namespace

double Gauge::read(const State& state) const {
    double sum = 0;
    for (const Term& term : terms)
        sum += term.gain * state.level(term.dimension);
    return sum;
}

std::optional<Micros> firstTrip(const State& state, std::span<const Tripwire> tripwires, Micros first, Micros last) {
    std::optional<Micros> found;
    for (const Tripwire& wire : tripwires)
        if (const auto trip = firstTripOf({*wire.gauge, state}, wire, first, found.value_or(last)))
            found = trip;
    return found;
}

bool advanceUntilTripped(State& state, std::span<const Tripwire> tripwires, Micros until) {
    std::optional<Micros> trip;
    while (!trip && state.now() < until) {
        state.advanceTo(state.now() + 1);
        Micros last = until;
        for (const Tripwire& wire : tripwires)
            for (const Gauge::Term& term : wire.gauge->terms)
                last = std::min(last, state.legOf(term.dimension).to);
        trip = firstTrip(state, tripwires, state.now(), last);
        state.advanceTo(trip.value_or(last));
    }
    return trip.has_value();
}

} // namespace durative
