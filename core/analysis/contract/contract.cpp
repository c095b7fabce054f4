#include "core/analysis/contract/contract.h"

#include "core/analysis/contract/ledger.h"
#include "core/analysis/contract/paths.h"
#include "core/base/parallel.h"

#include <map>
#include <mutex>

namespace durative {
namespace {

std::vector<Blame> sharesOf(const std::vector<double>& integrals, const Ledger& ledger, Direction direction) {
    std::vector<Blame> blame;
    double total = 0;
    for (std::size_t cause = 0; cause < integrals.size(); ++cause) {
        if (const double amount = signOf(direction) * integrals[cause]; amount > 0) {
            blame.push_back({std::string(ledger.causes()[cause]), amount});
            total += amount;
        }
    }
    for (Blame& part : blame)
        part.share /= total;
    std::erase_if(blame, [](const Blame& part) { return part.share < tolerance; });
    std::ranges::stable_sort(blame, std::greater(), &Blame::share);
    return blame.empty() ? std::vector<Blame>{{"rest", 1}} : blame;
}

/// One replay for each limit that is violated.
void assignBlame(std::vector<Violation>& violations, const Player& start, const Script& script, const Progress& pulse) {
    std::optional<Ledger> ledger;
    const Terms::Limit* followed = nullptr;
    for (Violation& violation : violations) {
        const Terms::Limit& limit = violation.limit;
        if (!followed || followed->subject != limit.subject || followed->bound != limit.bound ||
            followed->direction != limit.direction)
            ledger.emplace(start, script, limit.subject, pulse);
        followed = &limit;
        ledger->playTo(violation.start);
        violation.blame = sharesOf(ledger->integrateTo(violation.end), *ledger, limit.direction);
    }
}

} // namespace

std::vector<RunSpec> contractRuns(const Character& character, std::span<const Script> scripts, const Memories& memories,
                                  const PathSearch& search, const Progress& progress) {
    std::vector<RunSpec> runs;
    const auto add = [&](std::shared_ptr<const Script> script) {
        const RunSpec atRest{borrowed(character), std::move(script), "", memories};
        runs.push_back(atRest);
        for (const Preset& preset : character.presets)
            runs.emplace_back(atRest).preset = preset.name;
    };
    for (const Script& script : scripts) {
        if (!script.branches) {
            add(borrowed(script));
            continue;
        }
        const auto strains = [&](std::size_t, const Path& path, const Progress& pulse) {
            const Script played = scriptOn(script, path);
            return strainsOf(play({borrowed(character), borrowed(played), "", memories}, pulse), pulse);
        };
        for (Path& path : search.coversAll(script.choices())
                              ? allPaths(script.choices())
                              : explorePaths(script.choices(), search, strains, progress))
            add(std::make_shared<const Script>(scriptOn(script, std::move(path))));
    }
    return runs;
}

bool hasContract(const RunSpec& run) {
    return !run.character->bounds.empty() || !run.script->expectations.empty() || !run.script->mindExpectations.empty();
}

Verdict blamedVerdict(const Run& run, const Progress& progress) {
    Verdict verdict = judge(run, progress);
    assignBlame(verdict.violations, run.player(), *run.lived, progress);
    return verdict;
}

std::vector<RunVerdict> checkContract(std::span<const RunSpec> runs, const Progress& progress) {
    std::vector<RunVerdict> verdicts(runs.size());
    const auto check = [&](std::size_t i, const Progress& pulse) {
        verdicts[i].run = runs[i];
        if (hasContract(runs[i]))
            verdicts[i].verdict = blamedVerdict(play(runs[i], pulse), pulse);
    };
    inParallel(runs.size(), check, progress);
    return verdicts;
}

std::vector<Requirement> requirementsOf(const Character& character, std::span<const RunVerdict> verdicts) {
    std::vector<Requirement> requirements;
    for (const Bound& bound : character.bounds)
        requirements.push_back({.bound = &bound});
    const Script* latest = nullptr;
    std::size_t scripts = 0;
    std::map<std::tuple<std::size_t, bool, std::size_t>, Requirement> expected;
    for (const auto& [run, verdict] : verdicts) {
        for (const Violation& violation : verdict.violations)
            requirements[violation.limit.bound].failures.push_back({&run, &violation});
        const Script& script = *run.script;
        const bool isPath = !script.path.picks.empty();
        if (latest != &script && !(latest && isPath && latest->name == script.name))
            ++scripts;
        latest = &script;
        // The paths of one script hold an expectation at different places.
        const auto entryOf = [&](bool isOfMind, std::size_t place, Origin origin) -> Requirement& {
            return expected
                .try_emplace({scripts, isOfMind, isPath ? origin.node : place}, Requirement{.script = &script})
                .first->second;
        };
        for (const ExpectationResult& finding : verdict.findings) {
            const Expectation& expectation = script.expectations[finding.demand.expectation];
            Requirement& requirement = entryOf(false, finding.demand.expectation, expectation.origin);
            if (!requirement.expectation)
                requirement.expectation = &expectation;
            if (!finding.holds)
                requirement.failures.push_back({&run, nullptr, &finding});
        }
        for (const MindExpectationResult& finding : verdict.mindExpectations) {
            const MindExpectation& expectation = script.mindExpectations[finding.mindExpectation];
            Requirement& requirement = entryOf(true, finding.mindExpectation, expectation.origin);
            if (!requirement.mindExpectation)
                requirement.mindExpectation = &expectation;
            if (!finding.holds)
                requirement.failures.push_back({.run = &run, .mindExpectation = &finding});
        }
    }
    for (auto& entry : expected)
        requirements.push_back(std::move(entry.second));
    return requirements;
}

std::vector<Interval> levelsReached(const Character& character, std::span<const RunSpec> runs,
                                    const Progress& progress) {
    const std::shared_ptr<const Network> network = compile(character);
    std::vector<Interval> levels(network->nodeCount(), {HUGE_VAL, -HUGE_VAL});
    std::mutex lock;
    const auto survey = [&](std::size_t place, const Progress& pulse) {
        const Run run = play(runs[place], pulse);
        const std::vector<LevelId> columns = run.names().columns();
        const std::vector<Reach> reaches = reachOf(run.player(), run.duration, columns, pulse);
        const std::scoped_lock guard(lock);
        for (std::size_t i = 0; i < columns.size(); ++i) {
            Interval& reached = levels[network->numberOf(columns[i])];
            reached = {std::min(reached.low, reaches[i].lowest.level),
                       std::max(reached.high, reaches[i].highest.level)};
        }
    };
    inParallel(runs.size(), survey, progress);
    for (std::size_t number = 0; number < levels.size(); ++number)
        if (levels[number].low > levels[number].high)
            levels[number] = {network->nodeOf(number).rest, network->nodeOf(number).rest};
    return levels;
}

} // namespace durative
