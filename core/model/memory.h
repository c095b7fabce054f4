#pragma once

#include "core/base/diagnostic.h"

#include <cstddef>
#include <string>
#include <vector>

namespace durative {

/// A dimension whose rises are remembered.
struct Concern {
    std::string dimension;
    /// That brings the feeling back; without one, nothing does.
    std::string impulse;
    double gain = 1;
    /// Taken while the level is at `above` or higher; empty for none.
    std::string stance;
    double above = 0.3;
    Origin origin;
};

/// A character's `<memory>` section.
struct Memory {
    /// The least rise that is remembered, as a share of the dimension's range.
    double change = 0.2;
    /// How far one experience moves what is remembered towards itself.
    double learning = 0.5;
    /// The least share of their objects that two situations have in common, for one to recall the other.
    double likeness = 0.6;
    /// How many cases are kept, and how many preferences.
    std::size_t capacity = 200;
    /// Where several take a stance towards one object, the first wins.
    std::vector<Concern> concerns;
    Origin origin;
};

/// The names in a list such as "Ann, kitchen": trimmed, sorted, and each once.
std::vector<std::string> objectsIn(std::string_view list);

} // namespace durative
