#pragma once

#include "core/analysis/library/stored_run.h"
#include "core/arena/arena_log.h"
#include "core/arena/design.h"

#include <span>

// An agent's life in an arena as an ordinary run.

namespace durative {

/// This agent's events among the percepts, up to `duration`.
Script scriptOfLife(std::span<const Percept> percepts, ThingId agent, std::string name, Micros duration);

/// For the run library. The document is the character's, with any base merged in.
StoredRun storedRunOfAgent(const XmlNode& document, const Script& life);
/// The same from the character's file, which may be built in. Throws `std::runtime_error` where that cannot be read.
StoredRun storedRunOfAgent(const std::filesystem::path& characterFile, const Script& life);

struct AgentLife {
    int role = -1;
    /// It has the agent's name, and lasts until the agent dies or goes, or to the end.
    Script script;
};

/// Runs a condition once. The lives are by rising id.
std::vector<AgentLife> livesOfRun(const std::shared_ptr<const ArenaDesign>& design, std::size_t condition,
                                  std::uint64_t seed, const Progress& progress = {});

} // namespace durative
