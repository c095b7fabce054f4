#include "viewers/playback/contract_watch.h"

#include "core/analysis/contract/warnings.h"

namespace durative {
namespace {

std::shared_ptr<const Standing> standingOf(const std::shared_ptr<const Character>& character, const Memories& memories,
                                           const Progress& progress) {
    const std::vector<RunSpec> runs = contractRuns(*character, character->scripts, memories);
    auto standing = std::make_shared<Standing>(Standing{character, checkContract(runs, partOf(progress, 0, 0.4))});
    standing->clauses = clausesOf(*character, standing->verdicts);
    standing->reached = levelsReached(*character, runs, partOf(progress, 0.4, 0.9));
    Diagnostics warnings;
    findWarnings(*character, warnings, partOf(progress, 0.9, 1));
    standing->warnings = warnings.inLineOrder();
    return standing;
}

} // namespace

ContractWatch::ContractWatch(Playback& playback) : _playback(playback) {
    connect(&playback, &Playback::characterChanged, this, &ContractWatch::check);
    connect(&playback, &Playback::outcomeChanged, this, [this] {
        if (_memories != _playback.lineup().memories)
            check();
    });
    connect(&_job, &LatestJob::abandoned, this, [this] { adopt({}); });
    connect(&_job, &LatestJob::failed, this, [this] { adopt({}); });
}

void ContractWatch::check() {
    _memories = _playback.lineup().memories;
    _job.start([character = _playback.lineup().character,
                memories = _memories](const Progress& progress) { return standingOf(character, memories, progress); },
               [this](std::shared_ptr<const Standing> standing) { adopt(std::move(standing)); });
}

void ContractWatch::goTo(const Clause& clause, const Clause::Breach& breach) {
    if (_standing->character != _playback.lineup().character)
        return; // its names may be out of date
    _playback.goTo(breach.run->script->name, breach.run->preset, breach.moment());
    _playback.setProbe(clause.claim ? std::nullopt : std::optional(Probe{clause.dimension(), breach.moment()}));
}

void ContractWatch::goToNextBreach() {
    std::vector<std::pair<const Clause*, const Clause::Breach*>> all;
    for (std::size_t i = 0; _standing && i < _standing->clauses.size(); ++i)
        for (const Clause::Breach& breach : _standing->clauses[i].breaches)
            all.emplace_back(&_standing->clauses[i], &breach);
    if (all.empty())
        return;
    const auto [clause, breach] = all[_nextBreach++ % all.size()];
    goTo(*clause, *breach);
}

void ContractWatch::goToNextViolation() {
    const std::shared_ptr<const Outcome> outcome = _playback.outcome();
    if (!outcome || outcome->runs[outcome->chosen].verdict.violations.empty())
        return;
    const Micros now = _playback.playhead().time();
    const Violation& next = *std::ranges::min_element(
        outcome->runs[outcome->chosen].verdict.violations, {},
        [now](const Violation& violation) { return std::pair(violation.extreme.at <= now, violation.extreme.at); });
    _playback.playhead().setPlaying(false);
    _playback.playhead().seek(next.extreme.at);
    _playback.setProbe(Probe{outcome->character->dimensions[next.limit.dimension].name, next.extreme.at});
}

void ContractWatch::adopt(std::shared_ptr<const Standing> standing) {
    _standing = std::move(standing);
    _nextBreach = 0;
    emit changed();
}

std::vector<Violation> violationsAt(const Moment& moment) {
    std::vector<Violation> current;
    if (moment.outcome)
        for (const Violation& violation : moment.outcome->runs[moment.outcome->chosen].verdict.violations)
            if (violation.start <= moment.time && moment.time <= violation.end)
                current.push_back(violation);
    return current;
}

} // namespace durative
