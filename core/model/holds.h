#pragma once

#include "core/model/character.h"

#include <span>

namespace durative {

/// The events of one hold, by their places in a list.
struct HoldEvents {
    /// The one that begins it, and then those that only say it again.
    std::vector<std::size_t> impulses;
    /// Absent where it lasts to the end.
    std::optional<std::size_t> release;
};

/// By their starts. The events may be in any order of time. A release that ends nothing is in none.
std::vector<HoldEvents> holdsAmong(std::span<const Event> events);

} // namespace durative
