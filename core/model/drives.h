#pragma once

#include "core/base/diagnostic.h"

#include <string>
#include <vector>

namespace durative {

enum class Latch { Flexible, Strict, None };

/// Something to pursue while a level asks for it.
struct Drive {
    std::string name;
    /// Without one it is always active.
    std::string dimension;
    /// The levels at which the latch closes and opens. With `start` below `stop`, it is a low level that asks.
    double start = 0.7;
    double stop = 0.1;
    Latch latch = Latch::Flexible;
    /// The highest that is active is pursued, and of equal ones the first.
    int priority = 0;
    /// What pursuing it sends, `delay` seconds after it is taken up and then `every` so many. Without an impulse, it
    /// is for the script or the world to satisfy it.
    std::string impulse;
    double delay = 0;
    double every = 1;
    Origin origin;
};

/// A character's `<drives>` section.
struct Drives {
    std::vector<Drive> drives;
    Origin origin;
};

} // namespace durative
