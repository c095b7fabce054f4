#pragma once

#include "core/model/character.h"

#include <random>

namespace durative::test {

/// The same numbers on every platform, unlike the standard distributions.
class Dice {
public:
    explicit Dice(unsigned seed) : _engine(seed) {}

    std::size_t below(std::size_t count) { return _engine() % count; }
    bool chance(double probability) { return between(0, 1) < probability; }
    /// To three decimals, so that times and phases often coincide exactly.
    double between(double from, double to) {
        return std::round((from + (to - from) * static_cast<double>(_engine()) / 0x1p32) * 1000) / 1000;
    }

    template <class Items>
    auto& pick(Items& items) {
        return items[below(items.size())];
    }

private:
    std::mt19937 _engine;
};

/// A valid character that uses every shape, filter and kind, with one script of `events` events in 20 seconds.
Character randomCharacter(unsigned seed, int events = 80);

/// The same with people, directed dimensions, habituation, holds, states and a trait.
Character randomCompanion(unsigned seed, int events = 80);

} // namespace durative::test
