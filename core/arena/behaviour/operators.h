#pragma once

#include "core/arena/behaviour/failure_patterns.h"

#include <memory>

namespace durative {

/// A library with one behaviour changed.
struct Revision {
    /// As an order: "in 'Leave', do 'unlock' before 'open door'".
    std::string words;
    std::shared_ptr<const BehaviourLibrary> library;
};

/// What the operators that go with these patterns make of the library, in the patterns' order: each change once, and
/// `most` at the most. They go by the form of a behaviour alone, and never touch an annotation.
std::vector<Revision> reviseFor(const BehaviourLibrary& library, std::span<const FailurePattern> patterns,
                                std::size_t most);

} // namespace durative
