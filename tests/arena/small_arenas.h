#pragma once

#include "core/arena/arena.h"

#include <QString>

namespace durative::test {

/// A foraging arena of 20 by 20 metres and 60 s, with the roles `R`, `A` and `D`. These elements are on its second
/// line, and the condition `only` follows them.
std::string smallArenaXml(const std::string& elements);
std::shared_ptr<ArenaDesign> smallArena(const std::string& elements);

QString everythingArenaPath();

void stepFor(Arena& arena, double seconds, ArenaLog* log = nullptr);

/// All that a snapshot shows, to the last digit.
std::string textOf(const Snapshot& snapshot);

} // namespace durative::test
