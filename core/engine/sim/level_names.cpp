#include "core/engine/sim/level_names.h"

#include <fmt/format.h>

#include <stdexcept>

namespace durative {

LevelNames::LevelNames(const State& state, std::span<const Trigger> coming) : network(state.sharedNetwork()) {
    if (network->directed.empty())
        return;
    Company company = state.company();
    for (const Trigger& trigger : coming)
        company.meet(trigger, *network);
    std::ranges::transform(company.members(), std::back_inserter(targets), &Company::Member::name);
}

std::string_view LevelNames::targetOf(LevelId level) const {
    const Target target = network->targetOf(level);
    return target == nobody || target >= std::ssize(targets) ? std::string_view() : targets[target];
}

std::vector<LevelId> LevelNames::columns() const {
    std::vector<LevelId> all;
    for (std::size_t number = 0; number < network->nodeCount(); ++number)
        std::ranges::copy(levelsOf(number), std::back_inserter(all));
    return all;
}

std::optional<LevelId> LevelNames::find(std::string_view name) const {
    if (const std::optional<std::size_t> number = network->findNode(name))
        return *number;
    for (LevelId level = network->nodeCount(); level < size(); ++level)
        if (nameOf(level) == name)
            return level;
    return std::nullopt;
}

LevelId LevelNames::require(std::string_view name) const {
    const std::optional<LevelId> found = find(name);
    const bool lacksTarget = found && network->nodeOf(*found).isDirected && network->targetOf(*found) == nobody;
    if (found && !lacksTarget)
        return *found;
    if (lacksTarget)
        throw std::runtime_error(fmt::format("{} has a level towards each person; say whom, as in {}", inQuotes(name),
                                             inQuotes(levelName(name, targets.empty() ? "NAME" : targets.front()))));
    std::vector<std::string> known;
    for (const LevelId level : columns())
        known.push_back(nameOf(level));
    throw std::runtime_error(
        fmt::format("unknown dimension {}{}", inQuotes(name),
                    advice(name, {known.begin(), known.end()}, "give one that the character declares")));
}

Target LevelNames::targetNamed(std::string_view name) {
    if (name.empty())
        return nobody;
    const auto found = std::ranges::find(targets, name);
    const auto target = static_cast<Target>(found - targets.begin());
    if (found == targets.end())
        targets.emplace_back(name);
    return target;
}

std::vector<Event> setsOf(const State& state, bool evenAtRest) {
    std::vector<Event> sets;
    for (std::size_t dimension = 0; dimension < state.network().dimensions.size(); ++dimension) {
        const Network::Node& node = state.network().dimensions[dimension];
        for (const LevelId level : state.levelsOf(dimension))
            if (evenAtRest || std::abs(state.level(level) - state.rest(level)) >= (node.max - node.min) / 1000)
                sets.push_back({.kind = EventKind::Set,
                                .at = state.now(),
                                .name = node.name,
                                .value = state.level(level),
                                .target = std::string(state.targetName(level))});
    }
    return sets;
}

} // namespace durative
