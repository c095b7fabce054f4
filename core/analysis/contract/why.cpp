#include "core/analysis/contract/why.h"

#include <map>
#include <numeric>
#include <set>

namespace durative {
namespace {

/// A way and its wire, by the trigger at which its filters have yet to be followed.
using UnfinishedWays = std::multimap<const Trigger*, std::pair<Way*, std::size_t>>;

std::vector<Cause> causesIn(Ledger& ledger, const Script& script, UnfinishedWays& unfinished) {
    constexpr std::size_t mostWays = 8;
    constexpr double faded = 1e-12;
    const std::vector<double> worths = ledger.worthByCause();
    std::vector<std::vector<const Ledger::Entry*>> entries(worths.size());
    for (const Ledger::Entry& entry : ledger.entries())
        if (entry.trigger && (std::abs(ledger.worthOf(entry)) > faded || entry.born == ledger.state().now()))
            entries[entry.cause].push_back(&entry);
    std::vector<std::size_t> order(worths.size());
    std::iota(order.begin(), order.end(), 0);
    std::erase_if(order, [&](std::size_t cause) { return entries[cause].empty() && std::abs(worths[cause]) <= faded; });
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t cause) { return std::abs(worths[cause]); });

    std::vector<Cause> causes(order.size());
    for (std::size_t i = 0; i < order.size(); ++i) {
        Cause& cause = causes[i];
        cause = {
            .name = std::string(ledger.causes()[order[i]]), .worth = worths[order[i]], .unlisted = worths[order[i]]};
        auto& listed = entries[order[i]];
        std::ranges::stable_sort(listed, std::greater(),
                                 [&](const Ledger::Entry* entry) { return std::abs(ledger.worthOf(*entry)); });
        listed.resize(std::min(listed.size(), mostWays));
        std::ranges::sort(listed);
        cause.ways.reserve(listed.size()); // `unfinished` points at them
        for (const Ledger::Entry* entry : listed) {
            Way& way = cause.ways.emplace_back(Way{.trigger = *entry->trigger,
                                                   .wantedPeak = entry->peak,
                                                   .peak = entry->peak,
                                                   .envelope = entry->envelope,
                                                   .cancelled = 1 - entry->kept,
                                                   .left = ledger.worthOf(*entry),
                                                   .intensity = entry->trigger->value});
            cause.unlisted -= way.left;
            if (way.trigger.event != Trigger::notScripted && !script.derivations.empty())
                way.reason = script.derivations[way.trigger.event].reason;
            if (way.trigger.kind == EventKind::Impulse) {
                way.impulse = script.events[way.trigger.event].name;
                unfinished.emplace(entry->trigger, std::pair(&way, entry->wire));
            }
        }
        if (std::abs(cause.unlisted) <= faded || ledger.entries().empty())
            cause.unlisted = 0;
    }
    return causes;
}

/// What a trigger did in one level, and whom its filters read the levels towards.
std::pair<Reception, Target> receptionOf(const Trigger& trigger, const State& before, LevelId level) {
    std::vector<Reception> received;
    State(before).apply(trigger, nullptr, &received);
    const auto own = std::ranges::find(received, level, &Reception::level);
    const Target target = before.network().targetOf(level);
    return {own == received.end() ? Reception() : *own,
            target == nobody ? before.targetOf(trigger.targetKey()) : target};
}

void followFilters(Way& way, std::size_t wireNumber, const State& before, LevelId level, const LevelNames& names) {
    const Network& network = before.network();
    const Network::Wire& wire = network.wires[wireNumber];
    const auto [reception, reached] = receptionOf(way.trigger, before, level);
    const auto levelOf = [&before, towards = reached](std::size_t dimension) {
        return before.levelTowards(dimension, towards);
    };
    way.effect = wire.node;
    way.gain = wire.gain;
    way.intensity = reception.intensity;
    way.wantedPeak = arrivalOn(network, wireNumber, way.intensity, levelOf).peak;
    for (std::size_t target = 0; target < wire.filters.size(); ++target) {
        const auto& filter = wire.filters[target];
        if (!filter)
            continue;
        FilterStep step{static_cast<FilterTarget>(target), filter->sigmoid, filter->shifted(levelOf)};
        for (const Network::Shift& shift : filter->shifts)
            step.influences.push_back({names.nameOf(network.levelOf(shift.from, reached)), levelOf(shift.from),
                                       shift.on, shift.gain * levelOf(shift.from)});
        way.filters.push_back(std::move(step));
    }
}

/// None where the trigger did not reach the level.
std::optional<Attempt> attemptOf(const Trigger& trigger, const State& before, const Script& script, LevelId level,
                                 const LevelNames& names) {
    const Network& network = before.network();
    const std::pair<Reception, Target> found = receptionOf(trigger, before, level);
    const Reception& reception = found.first;
    if (reception.arrivals.empty())
        return std::nullopt;
    Attempt attempt{trigger.at, std::string(causeOf(trigger, script)), reception.firing, reception.reach,
                    network.nodeOf(level).threshold.value_or(0)};

    std::set<std::size_t> influences;
    for (const Arrival& arrival : reception.arrivals)
        if (const auto& filter = network.wires[arrival.wire].filters[static_cast<std::size_t>(FilterTarget::Peak)])
            for (const Network::Shift& shift : filter->shifts)
                influences.insert(shift.from);
    for (const std::size_t absent : influences) {
        double push = 0;
        for (const Arrival& arrival : reception.arrivals)
            push += arrivalOn(network, arrival.wire, reception.intensity, [&](std::size_t from) {
                        return from == absent ? 0 : before.levelTowards(from, found.second);
                    }).peak;
        if (std::abs(push - reception.push) > tolerance)
            attempt.alternatives.push_back(
                {names.nameOf(network.levelOf(absent, found.second)), reception.reach - reception.push + push});
    }
    std::ranges::stable_sort(attempt.alternatives, std::greater(),
                             [&](const Attempt::Alternative& other) { return std::abs(other.reach - attempt.reach); });
    return attempt;
}

/// The columns' edges, and where the triggers are few, both sides of each, so that a jump is drawn upright.
std::vector<Micros> timesToStack(std::span<const Trigger> triggers, std::span<const Window> windows) {
    std::vector<Micros> times;
    for (const Window& window : windows) {
        for (int column = 0; column <= window.columns; ++column)
            times.push_back(window.from +
                            std::llround(static_cast<double>(window.to - window.from) * column / window.columns));
        if (const auto inView = between(triggers, window.from + 1, window.to); std::ssize(inView) <= window.columns)
            for (const Trigger& trigger : inView)
                times.insert(times.end(), {trigger.at - 1, trigger.at});
    }
    std::ranges::sort(times);
    times.erase(std::unique(times.begin(), times.end()), times.end());
    return times;
}

} // namespace

Explanation explain(const Player& start, const Script& script, LevelId level, Micros at, const Progress& progress) {
    const Network& network = start.state.network();
    const LevelNames names = start.names();
    Ledger ledger(start, script, level, partOf(progress, 0, 0.7));
    ledger.playTo(at);
    Explanation explanation{
        .dimension = names.nameOf(level), .at = at, .level = ledger.state().level(level), .rest = ledger.rest()};
    UnfinishedWays unfinished;
    explanation.causes = causesIn(ledger, script, unfinished);
    double sum = ledger.rest();
    for (const Cause& cause : explanation.causes)
        sum += cause.worth;
    if (std::abs(explanation.level - sum) > tolerance)
        explanation.clipped = explanation.level - sum;

    // The ledger does not keep what the filters read, so a second replay finds that for the few that are shown.
    const Progress replayProgress = partOf(progress, 0.7, 1);
    const Trigger* latest = nullptr;
    if (network.nodeOf(level).threshold) {
        std::vector<Reception> received;
        for (Player player = start; player.nextTriggerTime() <= at; received.clear()) {
            reportProgress(partOf(progress, 0.7, 0.7), player, start.coming.size());
            const Trigger* trigger = &player.coming.front();
            player.applyNextTrigger(nullptr, &received);
            latest = std::ranges::count(received, level, &Reception::level) > 0 ? trigger : latest;
        }
    }
    for (Player player = start; player.nextTriggerTime() <= at; player.applyNextTrigger()) {
        reportProgress(replayProgress, player, start.coming.size());
        const Trigger& trigger = player.coming.front();
        player.state.advanceTo(trigger.at);
        for (auto [way, last] = unfinished.equal_range(&trigger); way != last; ++way)
            followFilters(*way->second.first, way->second.second, player.state, level, names);
        if (&trigger == latest)
            explanation.attempt = attemptOf(trigger, player.state, script, level, names);
    }
    return explanation;
}

CauseStack stackCauses(const Player& start, const Script& script, LevelId level, std::span<const Window> windows,
                       std::size_t most, const Progress& progress) {
    Ledger ledger(start, script, level, progress);
    CauseStack stack{.times = timesToStack(start.coming, windows), .rest = ledger.rest()};
    std::vector<std::vector<std::pair<std::size_t, double>>> columns;
    std::vector<double> greatest;
    for (const Micros time : stack.times) {
        ledger.playTo(time);
        stack.levels.push_back(ledger.state().level(level));
        const std::vector<double> worths = ledger.worthByCause();
        greatest.resize(worths.size());
        auto& column = columns.emplace_back();
        for (std::size_t cause = 0; cause < worths.size(); ++cause) {
            greatest[cause] = std::max(greatest[cause], std::abs(worths[cause]));
            if (worths[cause] != 0)
                column.emplace_back(cause, worths[cause]);
        }
    }

    std::vector<std::size_t> named(greatest.size());
    std::iota(named.begin(), named.end(), 0);
    std::erase_if(named, [&](std::size_t cause) { return greatest[cause] < tolerance; });
    std::ranges::stable_sort(named, std::greater(), [&](std::size_t cause) { return greatest[cause]; });
    const bool hasOthers = named.size() > most;
    named.resize(std::min(named.size(), most));
    std::ranges::sort(named);
    for (const std::size_t cause : named)
        stack.causes.emplace_back(ledger.causes()[cause]);
    if (hasOthers)
        stack.causes.emplace_back();
    stack.worths.assign(stack.causes.size(), std::vector<double>(stack.times.size()));
    for (std::size_t column = 0; column < columns.size(); ++column)
        for (const auto& [cause, worth] : columns[column])
            if (const std::size_t layer = std::ranges::find(named, cause) - named.begin(); layer < stack.worths.size())
                stack.worths[layer][column] += worth;
    return stack;
}

} // namespace durative
