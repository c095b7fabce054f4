#include "core/arena/behaviour/failure_patterns.h"

#include "core/engine/sim/trace.h"

#include <fmt/format.h>

#include <algorithm>

namespace durative {
namespace {

using Happened = TraceEntry::Type;

/// Fewer make no habit.
constexpr int leastRounds = 3;

/// One way of failing, and the rounds in which it came up.
struct Setback {
    TraceEntry entry;
    int rounds = 0;
    int latestRound = 0;
};

/// A refusal is no setback while another behaviour serves the goal, which then starts straight after.
bool isSetback(const BehaviourLibrary& library, std::span<const TraceEntry> rest) {
    const TraceEntry& entry = rest.front();
    if (entry.type != Happened::Refused)
        return entry.type == Happened::StepFailed || entry.type == Happened::Broken;
    const auto next = std::ranges::find_if(rest, [](const TraceEntry& one) { return one.type != Happened::Refused; });
    return next == rest.end() || next->type != Happened::Started || next->at != entry.at ||
           library.behaviours[next->behaviour].goal != library.behaviours[entry.behaviour].goal;
}

FailurePattern patternOf(const BehaviourLibrary& library, const Setback& setback, std::size_t blamed, int rounds) {
    const TraceEntry& entry = setback.entry;
    const Behaviour& behaviour = library.behaviours[entry.behaviour];
    const bool isStep = entry.type == Happened::StepFailed;
    const std::string what =
        isStep ? "failed at " + inQuotes(behaviour.steps[entry.part].name)
               : fmt::format("{} its condition that {}", entry.type == Happened::Broken ? "lost" : "lacked",
                             describe(behaviour.guards[entry.part], library.repertoire));
    return {isStep ? FailurePattern::Type::FailingStep : FailurePattern::Type::UnmetGuard, entry.behaviour, entry.part,
            fmt::format("{} {} in {} of {} rounds of {}", inQuotes(behaviour.name), what, setback.rounds, rounds,
                        inQuotes(library.behaviours[blamed].name))};
}

std::vector<FailurePattern> repeatedSetbacks(const BehaviourLibrary& library, std::span<const TraceEntry> trace,
                                             std::size_t blamed) {
    std::vector<Setback> setbacks;
    int round = 0;
    for (std::size_t i = 0; i < trace.size(); ++i) {
        const TraceEntry& entry = trace[i];
        round += entry.type == Happened::Started && entry.behaviour == blamed ? 1 : 0;
        if (round == 0 || !isSetback(library, trace.subspan(i)))
            continue;
        const TraceEntry timeless{0, entry.type, entry.behaviour, entry.part};
        auto setback = std::ranges::find(setbacks, timeless, &Setback::entry);
        if (setback == setbacks.end())
            setback = setbacks.insert(setback, {timeless});
        setback->rounds += setback->latestRound < round ? 1 : 0;
        setback->latestRound = round;
    }
    std::vector<FailurePattern> patterns;
    for (const Setback& setback : setbacks)
        if (setback.rounds >= leastRounds && 2 * setback.rounds >= round)
            patterns.push_back(patternOf(library, setback, blamed, round));
    return patterns;
}

/// Whether one run of the behaviour covers over half of the time.
bool runsOn(std::span<const TraceEntry> trace, std::size_t behaviour, Micros from, Micros to) {
    const auto isLong = [&](Micros start, Micros end) { return 2 * (end - std::max(start, from)) > to - from; };
    Micros start = 0;
    bool isRunning = false;
    for (const TraceEntry& entry : trace) {
        if (entry.behaviour != behaviour || entry.type == Happened::Refused || entry.at > to)
            continue;
        if (isRunning && isLong(start, entry.at))
            return true;
        isRunning = entry.type == Happened::Started;
        start = entry.at;
    }
    return isRunning && isLong(start, to);
}

} // namespace

std::vector<FailurePattern> matchPatterns(const BehaviourLibrary& library, std::span<const TraceEntry> trace,
                                          std::size_t blamed, Micros from, Micros to) {
    std::vector<FailurePattern> patterns = repeatedSetbacks(library, between(trace, from, to), blamed);
    if (runsOn(trace, blamed, from, to))
        patterns.push_back({FailurePattern::Type::NoEnd, blamed, 0,
                            fmt::format("{} ran on without an end", inQuotes(library.behaviours[blamed].name))});
    return patterns;
}

std::string describe(const Guard& guard, const Repertoire& repertoire) {
    const std::string subject = inQuotes((guard.isLevel ? repertoire.dimensions : repertoire.senses)[guard.subject]);
    if (guard.above && guard.below)
        return fmt::format("{} is between {} and {}", subject, *guard.above, *guard.below);
    if (guard.above)
        return fmt::format("{} is above {}", subject, *guard.above);
    if (guard.below)
        return fmt::format("{} is below {}", subject, *guard.below);
    return fmt::format("{} is {}", subject, guard.is);
}

} // namespace durative
