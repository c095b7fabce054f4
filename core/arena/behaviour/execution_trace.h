#pragma once

#include "core/base/time.h"

#include <cstddef>

namespace durative {

/// One thing that happened to a behaviour as it ran.
struct TraceEntry {
    enum class Type {
        Started,
        Succeeded,
        /// `part` is the step that failed.
        StepFailed,
        /// `part` is the `while` that stopped holding.
        Broken,
        /// `part` is the precondition that kept it from starting.
        Refused,
        /// What it served has ended.
        Dropped,
    };

    Micros at = 0;
    Type type = Type::Started;
    std::size_t behaviour = 0;
    /// A place among its steps, or among its guards.
    std::size_t part = 0;

    bool operator==(const TraceEntry&) const = default;
};

} // namespace durative
