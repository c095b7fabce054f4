#pragma once

#include "core/analysis/contract/why.h"
#include "core/engine/scene/staging.h"

namespace durative {

/// By cause: the lead of its greatest stimulus that has one, which is the feeling of another actor that brought it
/// about. `run` is the actor's, as it was played.
std::vector<std::optional<Lead>> leadsOf(const StagedScene& staged, std::size_t actor, const Run& run,
                                         const Explanation& explanation);

/// Why one actor's level is as it is.
struct ActorExplanation {
    std::size_t actor = 0;
    Explanation explanation;
    /// See `leadsOf`.
    std::vector<std::optional<Lead>> leads;
};

/// Explains a level, then the feeling of another actor that is behind its greatest cause with a lead, and so on for at
/// most a dozen steps. Throws `std::runtime_error` where the actor has no such level.
std::vector<ActorExplanation> followCauses(const StagedScene& staged, Lead start, const Progress& progress = {});

} // namespace durative
