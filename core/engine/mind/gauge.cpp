#include "core/engine/mind/gauge.h"

#include "core/engine/sim/crossings.h"

namespace durative {
namespace {

/// A gauge's curve while none of its dimensions turns a corner.
struct GaugeCurve {
    const Gauge& gauge;
    std::span<const std::size_t> dimensions;
    /// One for each of `dimensions`.
    std::span<const Leg> legs;

    [[nodiscard]] const Leg& legOf(const Gauge::Term& term) const {
        return legs[std::ranges::lower_bound(dimensions, term.dimension) - dimensions.begin()];
    }

    [[nodiscard]] double levelAt(Micros time) const {
        double sum = 0;
        for (const Gauge::Term& term : gauge.terms)
            sum += term.gain * legOf(term).levelAt(time);
        return sum;
    }

    [[nodiscard]] Interval enclosure(Micros first, Micros last) const {
        Interval sum;
        for (const Gauge::Term& term : gauge.terms) {
            const Interval levels = legOf(term).enclosure(first, last);
            sum.low += term.gain * (term.gain > 0 ? levels.low : levels.high);
            sum.high += term.gain * (term.gain > 0 ? levels.high : levels.low);
        }
        return sum;
    }
};

std::optional<Micros> firstTrip(const GaugeCurve& curve, const Tripwire& wire, Micros first, Micros last) {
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

void advanceUntilTripped(State& state, std::span<const Tripwire> tripwires, Micros until) {
    std::vector<std::size_t> dimensions;
    for (const Tripwire& wire : tripwires)
        for (const Gauge::Term& term : wire.gauge->terms)
            dimensions.push_back(term.dimension);
    std::ranges::sort(dimensions);
    dimensions.erase(std::unique(dimensions.begin(), dimensions.end()), dimensions.end());

    std::vector<Leg> legs;
    for (bool tripped = false; !tripped && state.now() < until;) {
        // A leg refers to the state's own stimuli, so after one microsecond these give all the curves from there on.
        legs.clear();
        state.advanceTo(state.now() + 1, dimensions, [&legs](std::size_t, const Leg& leg) { legs.push_back(leg); });
        Micros last = until;
        for (const Leg& leg : legs)
            last = std::min(last, leg.stimuli.nextCorner(state.now()) - 1);
        for (const Tripwire& wire : tripwires) {
            if (const auto trip = firstTrip({*wire.gauge, dimensions, legs}, wire, state.now(), last)) {
                last = *trip;
                tripped = true;
            }
        }
        state.advanceTo(last);
    }
}

} // namespace durative
