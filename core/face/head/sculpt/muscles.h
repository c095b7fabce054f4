#pragma once

#include "core/face/head/sculpt/site.h"

#include <span>

namespace durative::sculpt {

/// What an action unit at full strength does to a site of the left half.
struct Pull {
    Vec move{};
    /// How dark a crease gets, up to about 1.
    double crease = 0;
};

struct Action {
    int unit;
    Pull (*pull)(const Site&);
    /// Whether it has a target for each side.
    bool sided = false;
    /// How far one side alone drags the mouth towards itself, and tips it. The two sides' drags cancel.
    double drag = 0;
    double tip = 0;
};

/// In the order of the targets.
std::span<const Action> actions();

/// These shape a face for good, and are no action units.
Pull ageing(const Site& site);
Pull fattening(const Site& site);

/// What an action unit does at a point of the neck's left half.
Pull neckPull(int unit, Vec p);

/// How a point that is fixed to the jaw moves as the mouth opens fully.
Vec jawDrop(Vec p);

} // namespace durative::sculpt
