#pragma once

#include "core/base/hashes.h"

#include <string>

namespace durative {

/// Stands for a name where names are only compared. 0 is no name.
using NameKey = std::uint64_t;

constexpr NameKey nameKey(std::string_view name) {
    return name.empty() ? 0 : hashOfBytes(name);
}

/// Who and what is behind a trigger.
struct Source {
    std::string target;
    NameKey targetKey = 0;
    /// Of the event's own `cause` attribute.
    NameKey causeKey = 0;
    /// For groups: what is blamed, the goal that it is about, and `Derivation::isProspect`.
    std::string cause;
    std::string goal;
    bool isProspect = false;
};

} // namespace durative
