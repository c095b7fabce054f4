#pragma once

#include "core/arena/behaviour/behaviour.h"
#include "core/arena/behaviour/execution_trace.h"

#include <span>

namespace durative {

/// A way in which a trace explains why a behaviour is at work so much.
struct FailurePattern {
    enum class Type {
        /// Round after round of the blamed behaviour, `behaviour` fails at the step `part`.
        FailingStep,
        /// Round after round, the guard `part` stops `behaviour`, or keeps it from starting.
        UnmetGuard,
        /// One run of the blamed behaviour fills most of the time.
        NoEnd,
    };

    Type type = Type::FailingStep;
    std::size_t behaviour = 0;
    std::size_t part = 0;
    /// As a requirement: "'Leave' failed at 'open door' in 5 of 6 rounds of 'Knock'".
    std::string words;
};

/// Those in the trace between two times, in the order in which they came up. A round lasts from one start of `blamed`
/// to the next.
std::vector<FailurePattern> matchPatterns(const BehaviourLibrary& library, std::span<const TraceEntry> trace,
                                          std::size_t blamed, Micros from, Micros to);

/// "'distance' is above 4"
std::string describe(const Guard& guard, const Repertoire& repertoire);

} // namespace durative
