#pragma once

#include "core/engine/sim/state.h"

namespace durative {

/// The levels of one run, which depend on the targets that it comes to know, and what they are called.
struct LevelNames {
    /// Those that the state knows, and then those that these triggers bring.
    explicit LevelNames(const State& state, std::span<const Trigger> coming = {});

    std::shared_ptr<const Network> network;
    /// By `Target`.
    std::vector<std::string> targets;

    [[nodiscard]] std::size_t size() const { return network->levelCount(targets.size()); }
    /// As in "trust[Bren]".
    [[nodiscard]] std::string nameOf(LevelId level) const {
        return levelName(network->nodeOf(level).name, targetOf(level));
    }
    [[nodiscard]] std::string nameOf(const Activation& fired) const {
        return nameOf(network->levelOf(fired.dimension, fired.target));
    }
    /// Empty for a level that is not towards anyone.
    [[nodiscard]] std::string_view targetOf(LevelId level) const;
    /// Of a dimension or a group: its one level, or that towards each target.
    [[nodiscard]] std::vector<LevelId> levelsOf(std::size_t number) const {
        return network->levelsOf(number, targets.size());
    }
    /// Those of every dimension, and then of every group.
    [[nodiscard]] std::vector<LevelId> columns() const;

    /// By its name. That of a directed one without a target is its level towards whoever was last dealt with.
    [[nodiscard]] std::optional<LevelId> find(std::string_view name) const;
    /// One of the columns. Throws `std::runtime_error`, with the names that would do, for any other name.
    [[nodiscard]] LevelId require(std::string_view name) const;
    /// `nobody` for an empty name. Someone whom the run never meets is added, and stays a stranger.
    Target targetNamed(std::string_view name);
};

/// A set for each level of each dimension, to where it is now. Without `evenAtRest`, only for those that are away from
/// it.
std::vector<Event> setsOf(const State& state, bool evenAtRest);

} // namespace durative
