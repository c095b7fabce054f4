#include "viewers/playback/contract_watch.h"

#include "core/analysis/contract/paths.h"
#include "core/analysis/contract/warnings.h"
#include "core/analysis/contract/wording.h"

#include <thread>

namespace durative {
namespace {

std::shared_ptr<const ContractState> contractStateOf(const std::shared_ptr<const Character>& character,
                                                     const Memories& memories, const Progress& progress) {
    const std::vector<RunSpec> runs =
        contractRuns(*character, character->scripts, memories, {}, partOf(progress, 0, 0));
    auto contractState =
        std::make_shared<ContractState>(ContractState{character, checkContract(runs, partOf(progress, 0, 0.4))});
    contractState->requirements = requirementsOf(*character, contractState->verdicts);
    for (const Requirement& requirement : contractState->requirements)
        for (const Culprit& culprit : culpritsOf(requirement, contractState->verdicts))
            contractState->breakingChoices.emplace_back("Broken: " + describe(requirement) + ", in " +
                                                            inQuotes(culprit.script) + ' ' + describe(culprit),
                                                        culprit.picks);
    contractState->reached = levelsReached(*character, runs, partOf(progress, 0.4, 0.9));
    Diagnostics warnings;
    findWarnings(*character, warnings, partOf(progress, 0.9, 1));
    findUnreached(*character, runs, warnings, warnings, partOf(progress, 1, 1));
    contractState->warnings = warnings.inLineOrder();
    return contractState;
}

} // namespace

ContractWatch::ContractWatch(Playback& playback) : _playback(playback) {
    connect(&playback, &Playback::characterChanged, this, &ContractWatch::check);
    connect(&playback, &Playback::runSetChanged, this, [this] {
        if (_memories != _playback.lineup().memories)
            check();
    });
    connect(&_job, &LatestJob::abandoned, this, [this] { adopt({}); });
    connect(&_job, &LatestJob::failed, this, [this] { adopt({}); });
}

void ContractWatch::check() {
    _memories = _playback.lineup().memories;
    _job.start(
        [character = _playback.lineup().character, memories = _memories,
         rest = _givesWay ? _rest : Clock::duration()](const Progress& progress) {
            for (const auto end = Clock::now() + rest; Clock::now() < end; progress(0))
                std::this_thread::sleep_for(std::chrono::milliseconds(5));
            const auto start = Clock::now();
            auto contractState = contractStateOf(character, memories, progress);
            return std::pair(std::move(contractState), Clock::now() - start);
        },
        [this](auto checked) {
            _rest = std::min(5 * checked.second, longestRest);
            adopt(std::move(checked.first));
        });
}

void ContractWatch::goTo(const Requirement& requirement, const Requirement::Failure& failure) {
    if (_contractState->character != _playback.lineup().character)
        return; // its names may be out of date
    _playback.goTo(failure.run->script->name, failure.run->preset, failure.moment());
    if (const Script& script = *failure.run->script; script.branches)
        _playback.changeScriptPath([&script](ChosenPath& path) { path.take(script, script.path); });
    const std::string level = levelBehind(requirement, failure);
    _playback.setProbe(level.empty() ? std::nullopt : std::optional(Probe{level, failure.moment()}));
}

void ContractWatch::goToNextFailure() {
    std::vector<std::pair<const Requirement*, const Requirement::Failure*>> all;
    for (std::size_t i = 0; _contractState && i < _contractState->requirements.size(); ++i)
        for (const Requirement::Failure& failure : _contractState->requirements[i].failures)
            all.emplace_back(&_contractState->requirements[i], &failure);
    if (all.empty())
        return;
    const auto [requirement, failure] = all[_nextFailure++ % all.size()];
    goTo(*requirement, *failure);
}

void ContractWatch::goToNextViolation() {
    const std::shared_ptr<const RunSet> runSet = _playback.runSet();
    if (!runSet || runSet->runs[runSet->chosen].verdict.violations.empty())
        return;
    const Micros now = _playback.playhead().time();
    const Violation& next = *std::ranges::min_element(
        runSet->runs[runSet->chosen].verdict.violations, {},
        [now](const Violation& violation) { return std::pair(violation.extreme.at <= now, violation.extreme.at); });
    _playback.playhead().setPlaying(false);
    _playback.playhead().seek(next.extreme.at);
    _playback.setProbe(Probe{next.limit.name, next.extreme.at});
}

void ContractWatch::adopt(std::shared_ptr<const ContractState> contractState) {
    _contractState = std::move(contractState);
    _nextFailure = 0;
    emit changed();
}

std::vector<Violation> violationsAt(const Moment& moment) {
    std::vector<Violation> current;
    if (moment.runSet)
        for (const Violation& violation : moment.runSet->runs[moment.runSet->chosen].verdict.violations)
            if (violation.start <= moment.time && moment.time <= violation.end)
                current.push_back(violation);
    return current;
}

} // namespace durative
