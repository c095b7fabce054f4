#include "core/arena/behaviour/repairer.h"

#include "core/analysis/contract/wording.h"
#include "core/arena/behaviour/unified_diff.h"

#include <fmt/format.h>

namespace durative {
namespace {

/// How often each revision is rehearsed, and for how long.
constexpr int rehearsals = 3;
constexpr Micros rehearsalLength = 300 * microsPerSecond;
/// How long feelings get to calm down after a change, in a rehearsal and in earnest, before they are judged.
constexpr Micros settling = 30 * microsPerSecond;
/// How much of the trace before the level left its bound is searched too.
constexpr Micros hindsight = 30 * microsPerSecond;
/// Between two trials, which spreads their cost.
constexpr Micros pace = 2 * microsPerSecond;
constexpr std::size_t mostRevisions = 12;

} // namespace

Repairer::Repairer(std::shared_ptr<const Character> character, const Network& network, std::string file)
    : _character(std::move(character)), _file(std::move(file)), _watch(network, _character->bounds), _pause(settling) {}

void Repairer::review(const State& state, Interpreter& interpreter, const Rehearse& rehearse,
                      std::vector<RepairNote>& notes) {
    _watch.observe(state);
    if (state.now() < _nextAt)
        return;
    if (_revisions.empty())
        diagnose(state, interpreter, notes);
    else if (_tried < _revisions.size())
        tryNext(state, rehearse, notes);
    else
        conclude(state.now(), interpreter, notes);
}

void Repairer::diagnose(const State& state, const Interpreter& interpreter, std::vector<RepairNote>& notes) {
    const std::optional<std::size_t> violated = _watch.violated();
    if (!violated)
        return;
    _limit = *violated;
    const Micros now = state.now();
    _nextAt = now + pace;
    const std::optional<Violation> violation = violationAt(now);
    if (!violation)
        return;
    const Micros since = violation->start;
    const Terms::Limit& limit = _watch.limits()[_limit];
    notes.push_back(
        {RepairNote::Type::Violation,
         fmt::format("The contract is broken: {}, but it has been outside for {:.0f} s and is at {}.", wordsFor(_limit),
                     toSeconds(now - since), figure(state.level(limit.subject), limit.level))});

    const BehaviourLibrary& library = *interpreter.library();
    const std::vector<Blame>& blame = violation->blame;
    const auto culprit = std::ranges::find_if(
        blame, [&](const Blame& part) { return findNamed(library.behaviours, part.cause) != nullptr; });
    if (culprit == blame.end())
        return abandon(now, "no behaviour is to blame", notes);
    notes.push_back({RepairNote::Type::Blame, fmt::format("{} is to blame. Shares over that time: {}.",
                                                          inQuotes(culprit->cause), describe(blame))});

    const std::size_t blamed = findNamed(library.behaviours, culprit->cause) - library.behaviours.data();
    const std::vector<FailurePattern> patterns =
        matchPatterns(library, interpreter.trace(), blamed, std::max<Micros>(since - hindsight, 0), now);
    if (patterns.empty())
        return abandon(now, "the trace shows no pattern of failure", notes);
    for (const FailurePattern& pattern : patterns)
        notes.push_back({RepairNote::Type::Pattern, fmt::format("Pattern: {}.", pattern.words)});

    _revisions = reviseFor(library, patterns, mostRevisions);
    if (_revisions.empty())
        abandon(now, "no operator applies", notes);
}

/// As `durative check` would give it for the life so far. That sees a level dip between two steps, which the watch
/// does not.
std::optional<Violation> Repairer::violationAt(Micros now) {
    _lived.statedDuration = now;
    // What its mind added is among the events already.
    Character mindless = *_character;
    mindless.mind = {.groups = _character->mind.groups};
    const std::vector<RunVerdict> verdicts = checkContract(std::array{RunSpec{borrowed(mindless), borrowed(_lived)}});
    const Terms::Limit& limit = _watch.limits()[_limit];
    for (const Violation& violation : verdicts.front().verdict.violations)
        if (violation.limit.bound == limit.bound && violation.limit.direction == limit.direction &&
            violation.end >= now)
            return violation;
    return std::nullopt;
}

void Repairer::tryNext(const State& state, const Rehearse& rehearse, std::vector<RepairNote>& notes) {
    const Revision& revision = _revisions[_tried];
    const Trial trial = rehearsed(revision, state, rehearse);
    const Terms::Limit& limit = _watch.limits()[_limit];
    const std::string outcome =
        fmt::format("{}. In rehearsal {} averages {}", revision.words, limit.name, figure(trial.mean));
    if (trial.broken.empty()) {
        notes.push_back({RepairNote::Type::Passed, fmt::format("Would do: {}.", outcome)});
        if (!_best || signOf(limit.direction) * (trial.mean - _bestMean) < 0) {
            _best = _tried;
            _bestMean = trial.mean;
        }
    } else {
        std::vector<std::string> requirements;
        for (const std::size_t broken : trial.broken)
            requirements.push_back(fmt::format("\"{}\"", wordsFor(broken)));
        notes.push_back({RepairNote::Type::Rejected,
                         fmt::format("Rejected: {}, and it breaks {}.", outcome, fmt::join(requirements, " and "))});
    }
    ++_tried;
    _nextAt = state.now() + pace;
}

/// Stops after the first rehearsal that breaks a limit.
Repairer::Trial Repairer::rehearsed(const Revision& revision, const State& state, const Rehearse& rehearse) const {
    const Micros judgedFrom = state.now() + settling;
    const Micros end = judgedFrom + rehearsalLength;
    const std::size_t dimension = _watch.limits()[_limit].subject;
    Trial trial;
    int samples = 0;
    for (int take = 0; take < rehearsals && trial.broken.empty(); ++take) {
        BoundWatch watch(state.network(), _character->bounds);
        rehearse(revision.library, take, [&](const State& imagined) {
            if (imagined.now() < judgedFrom)
                return true;
            watch.observe(imagined);
            trial.mean += (imagined.level(dimension) - trial.mean) / ++samples;
            for (std::size_t limit = 0; limit < watch.limits().size(); ++limit)
                if (watch.isViolated(limit) && std::ranges::count(trial.broken, limit) == 0)
                    trial.broken.push_back(limit);
            return imagined.now() < end;
        });
    }
    return trial;
}

void Repairer::conclude(Micros now, Interpreter& interpreter, std::vector<RepairNote>& notes) {
    if (!_best)
        return abandon(now, "no change keeps the whole contract", notes);
    const Revision& revision = _revisions[*_best];
    notes.push_back(
        {RepairNote::Type::Reloaded, fmt::format("Reloaded: {}.", revision.words),
         unifiedDiff(_file, writeXml(interpreter.library()->document), writeXml(revision.library->document))});
    interpreter.reload(revision.library);
    rest(now);
}

void Repairer::abandon(Micros now, std::string_view why, std::vector<RepairNote>& notes) {
    notes.push_back({RepairNote::Type::Abandoned, fmt::format("Nothing is changed for now, as {}.", why)});
    rest(now);
}

void Repairer::rest(Micros now) {
    _revisions.clear();
    _tried = 0;
    _best.reset();
    _nextAt = now + _pause;
    _pause *= 2;
}

std::string Repairer::wordsFor(std::size_t limit) const {
    return describe(_character->bounds[_watch.limits()[limit].bound]);
}

} // namespace durative
