#include "core/analysis/contract/why.h"

#include <map>
#include <numeric>
#include <set>

namespace durative {
namespace {

/// A way and its wire, by the trigger at which its filters have yet to be followed.
using UnfinishedWays = std::multimap<const Trigger*, std::pair<Way*, std::size_t>>;

std::vector<Cause> causesIn(const Ledger& ledger, const Script& script, UnfinishedWays& unfinished) {
    constexpr std::size_t mostWays = 8;
    constexpr double faded = 1e-12;
    std::vector<std::vector<const Ledger::Entry*>> entries(ledger.causes().size());
    for (const Ledger::Entry& entry : ledger.entries())
        if (entry.trigger && (std::abs(ledger.worthOf(entry)) > faded || entry.born == ledger.state().now()))
            entries[entry.cause].push_back(&entry);
    const std::vector<double> worths = ledger.worthByCause();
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
                                                   .left = ledger.worthOf(*entry)});
            cause.unlisted -= way.left;
            if (way.trigger.event != Trigger::notScripted && !script.derivations.empty())
                way.reason = script.derivations[way.trigger.event].reason;
            if (way.trigger.kind == EventKind::Impulse) {
                way.impulse = script.events[way.trigger.event].name;
                unfinished.emplace(entry->trigger, std::pair(&way, entry->wire));
            }
        }
        if (std::abs(cause.unlisted) <= faded)
            cause.unlisted = 0;
    }
    return causes;
}

void followFilters(Way& way, std::size_t wireNumber, const State& before) {
    const Network& network = before.network();
    const Network::Wire& wire = network.wires[wireNumber];
    const auto levelOf = [&before](std::size_t dimension) { return before.level(dimension); };
    way.effect = wire.node;
    way.gain = wire.gain;
    way.wantedPeak = arrivalOn(network, wireNumber, way.trigger.value, levelOf).peak;
    for (std::size_t target = 0; target < wire.filters.size(); ++target) {
        const auto& filter = wire.filters[target];
        if (!filter)
            continue;
        FilterStep step{static_cast<FilterTarget>(target), filter->sigmoid, filter->shifted(levelOf)};
        for (const Network::Shift& shift : filter->shifts)
            step.influences.push_back(
                {network.dimensions[shift.from].name, levelOf(shift.from), shift.on, shift.gain * levelOf(shift.from)});
        way.filters.push_back(std::move(step));
    }
}

Attempt attemptOf(const Trigger& trigger, const State& before, const Script& script, std::size_t dimension) {
    const Network& network = before.network();
    std::vector<Reception> received;
    State(before).apply(trigger, nullptr, &received);
    const Reception& reception = *std::ranges::find(received, dimension, &Reception::dimension);
    Attempt attempt{trigger.at, std::string(causeOf(trigger, script)), reception.firing, reception.reach,
                    *network.dimensions[dimension].threshold};

    std::set<std::size_t> influences;
    for (const Arrival& arrival : reception.arrivals)
        if (const auto& filter = network.wires[arrival.wire].filters[static_cast<std::size_t>(FilterTarget::Peak)])
            for (const Network::Shift& shift : filter->shifts)
                influences.insert(shift.from);
    for (const std::size_t absent : influences) {
        double push = 0;
        for (const Arrival& arrival : reception.arrivals)
            push += arrivalOn(network, arrival.wire, trigger.value, [&](std::size_t from) {
                        return from == absent ? 0 : before.level(from);
                    }).peak;
        if (std::abs(push - reception.push) > tolerance)
            attempt.alternatives.push_back({network.dimensions[absent].name, reception.reach - reception.push + push});
    }
    std::ranges::stable_sort(attempt.alternatives, std::greater(),
                             [&](const Attempt::Alternative& other) { return std::abs(other.reach - attempt.reach); });
    return attempt;
}

/// The columns' edges, and where the triggers are few, both sides of each, so that a jump is drawn upright.
std::vector<Micros> timesToStack(std::span<const Trigger> triggers, const Window& window) {
    std::vector<Micros> times;
    for (int column = 0; column <= window.columns; ++column)
        times.push_back(window.from +
                        std::llround(static_cast<double>(window.to - window.from) * column / window.columns));
    if (const auto inView = between(triggers, window.from + 1, window.to); std::ssize(inView) <= window.columns)
        for (const Trigger& trigger : inView)
            times.insert(times.end(), {trigger.at - 1, trigger.at});
    std::ranges::sort(times);
    times.erase(std::unique(times.begin(), times.end()), times.end());
    return times;
}

} // namespace

Explanation explain(const Player& start, const Script& script, std::size_t dimension, Micros at,
                    const Progress& progress) {
    const Network& network = start.state.network();
    const Network::Node& node = network.dimensions[dimension];
    Ledger ledger(start, script, dimension, partOf(progress, 0, 0.7));
    ledger.playTo(at);
    Explanation explanation{
        .dimension = node.name, .at = at, .level = ledger.state().level(dimension), .rest = node.rest};
    UnfinishedWays unfinished;
    explanation.causes = causesIn(ledger, script, unfinished);
    double sum = node.rest;
    for (const Cause& cause : explanation.causes)
        sum += cause.worth;
    if (std::abs(explanation.level - sum) > tolerance)
        explanation.clipped = explanation.level - sum;

    // The ledger does not keep what the filters read, so a second replay finds that for the few that are shown.
    const Trigger* latest = nullptr;
    for (const Trigger& trigger : between(start.coming, 0, at))
        latest = node.threshold && network.reaches(dimension, trigger) ? &trigger : latest;
    const Progress replayProgress = partOf(progress, 0.7, 1);
    for (Player player = start; player.nextTriggerTime() <= at; player.applyNextTrigger()) {
        reportProgress(replayProgress, player, start.coming.size());
        const Trigger& trigger = player.coming.front();
        player.state.advanceTo(trigger.at);
        for (auto [way, last] = unfinished.equal_range(&trigger); way != last; ++way)
            followFilters(*way->second.first, way->second.second, player.state);
        if (&trigger == latest)
            explanation.attempt = attemptOf(trigger, player.state, script, dimension);
    }
    return explanation;
}

CauseStack stackCauses(const Player& start, const Script& script, std::size_t dimension, const Window& window,
                       std::size_t most, const Progress& progress) {
    const Network& network = start.state.network();
    CauseStack stack{.times = timesToStack(start.coming, window), .rest = network.dimensions[dimension].rest};
    Ledger ledger(start, script, dimension, progress);
    std::vector<std::vector<std::pair<std::size_t, double>>> columns;
    std::vector<double> greatest;
    for (const Micros time : stack.times) {
        ledger.playTo(time);
        stack.levels.push_back(ledger.state().level(dimension));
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
    stack.hasOthers = named.size() > most;
    named.resize(std::min(named.size(), most));
    std::ranges::sort(named);
    for (const std::size_t cause : named)
        stack.causes.emplace_back(ledger.causes()[cause]);
    if (stack.hasOthers)
        stack.causes.emplace_back();
    stack.worths.assign(stack.causes.size(), std::vector<double>(stack.times.size()));
    for (std::size_t column = 0; column < columns.size(); ++column)
        for (const auto& [cause, worth] : columns[column])
            if (const std::size_t layer = std::ranges::find(named, cause) - named.begin(); layer < stack.worths.size())
                stack.worths[layer][column] += worth;
    return stack;
}

} // namespace durative
