#pragma once

#include "core/base/workers.h"
#include "core/engine/crowd/crowd.h"
#include "core/engine/sim/state.h"
#include "tests/support/random_character.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"

namespace durative::test {

inline Character conformanceCase(const QString& name) {
    return characterFrom(contentsOf(sourcePath("tests/fixtures/conformance/" + name + ".der.xml")));
}

inline Trigger impulseTrigger(const Network& network, std::size_t impulse, double intensity) {
    return {
        .value = intensity, .valence = network.impulses[impulse].valence, .index = static_cast<std::uint32_t>(impulse)};
}

inline Trigger setTrigger(std::size_t dimension, double level, double over = 0) {
    return {.value = level, .kind = EventKind::Set, .index = static_cast<std::uint32_t>(dimension), .over = over};
}

/// An impulse, or now and then a set or a glide.
inline Trigger anyTrigger(const Network& network, Dice& dice) {
    if (!dice.chance(0.03))
        return impulseTrigger(network, dice.below(network.impulses.size()), dice.between(0, 1));
    const std::size_t dimension = dice.below(network.dimensions.size());
    const Network::Node& node = network.dimensions[dimension];
    return setTrigger(dimension, dice.between(node.min, node.max), dice.chance(0.5) ? dice.between(0, 3) : 0);
}

inline Crowd crowdOf(const Character& character, std::size_t count) {
    Crowd crowd(compile(character));
    while (crowd.size() < count)
        crowd.spawn();
    return crowd;
}

/// Plays 20 ticks a second, with about a trigger a second for each instance. Returns every level after each tick, and
/// the strengths of the activations.
inline std::vector<double> playCrowd(Crowd& crowd, unsigned seed, int ticks, std::span<const Slot> players) {
    Dice dice(seed);
    std::vector<double> seen;
    for (int tick = 0; tick < ticks; ++tick) {
        for (const Slot slot : players)
            if (dice.chance(0.05))
                for (const CrowdActivation& fired : crowd.apply(slot, anyTrigger(crowd.network(), dice)))
                    seen.push_back(fired.strength);
        crowd.advance(50'000);
        for (const Slot slot : players)
            for (std::size_t d = 0; d < crowd.network().dimensions.size(); ++d)
                seen.insert(seen.end(), {crowd.level(slot, d), crowd.levels(d)[slot]});
    }
    return seen;
}

inline std::vector<double> playCrowd(Crowd& crowd, unsigned seed, int ticks) {
    std::vector<Slot> players;
    for (Slot slot = 0; slot < crowd.slotCount(); ++slot)
        if (crowd.isAlive(slot))
            players.push_back(slot);
    return playCrowd(crowd, seed, ticks, players);
}

/// The greatest gap between an instance's levels and the exact engine's, which it brings to the crowd's time.
inline double gapToExact(const Crowd& crowd, Slot slot, State& exact) {
    exact.advanceTo(crowd.now());
    double gap = 0;
    for (std::size_t d = 0; d < crowd.network().dimensions.size(); ++d) {
        for (const double level : {crowd.level(slot, d), crowd.levels(d)[slot]})
            gap = std::max(gap, std::isnan(level) ? HUGE_VAL : std::abs(level - exact.level(d)));
    }
    return gap;
}

/// Applies the trigger to both, and says whether the same fired, as strongly.
inline bool firesAlike(Crowd& crowd, Slot slot, State& exact, Trigger trigger) {
    std::vector<Activation> expected;
    trigger.at = crowd.now();
    exact.apply(trigger, &expected);
    return std::ranges::equal(crowd.apply(slot, trigger), expected, [](const CrowdActivation& a, const Activation& b) {
        return a.at == b.at && a.dimension == b.dimension && std::abs(a.strength - b.strength) < 1e-7;
    });
}

} // namespace durative::test
