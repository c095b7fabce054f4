#include "core/analysis/contract/contract.h"

#include "core/analysis/contract/ledger.h"
#include "core/base/parallel.h"

#include <map>
#include <numeric>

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
        if (!followed || followed->bound != limit.bound || followed->direction != limit.direction)
            ledger.emplace(start, script, limit.dimension, pulse);
        followed = &limit;
        ledger->playTo(violation.start);
        violation.blame = sharesOf(ledger->integrateTo(violation.end), *ledger, limit.direction);
    }
}

} // namespace

std::vector<Scene> scenesOf(std::span<const Script> scripts, std::span<const Preset> presets) {
    std::vector<Scene> scenes;
    for (const Script& script : scripts) {
        scenes.push_back({&script});
        for (const Preset& preset : presets)
            scenes.push_back({&script, &preset});
    }
    return scenes;
}

std::vector<SceneVerdict> checkContract(const Character& character, std::span<const Scene> scenes,
                                        const Progress& progress, const Memories& memories) {
    const auto network = compile(character);
    std::vector<SceneVerdict> verdicts(scenes.size());
    const auto check = [&](std::size_t i, const Progress& pulse) {
        const Scene& scene = scenes[i];
        verdicts[i].scene = scene;
        const Terms terms = termsOf(*network, character.bounds, *scene.script, scene.presetName());
        if (terms.isEmpty() && scene.script->claims.empty())
            return;
        const Life life = scene.life(character, network, memories, pulse);
        const Player start{State(network), life.cues};
        verdicts[i].verdict = judge(start, terms, scene.script->duration(), pulse);
        assignBlame(verdicts[i].verdict.violations, start, *life.script, pulse);
        verdicts[i].verdict.claims = judgeClaims(life, scene.presetName(), pulse);
    };
    inParallel(scenes.size(), check, progress);
    return verdicts;
}

std::vector<Clause> clausesOf(const Character& character, std::span<const SceneVerdict> verdicts) {
    std::vector<Clause> clauses;
    for (const Bound& bound : character.bounds)
        clauses.push_back({.bound = &bound});
    std::vector<const Script*> scripts;
    std::map<std::pair<std::ptrdiff_t, std::size_t>, Clause> expected;
    for (const auto& [scene, verdict] : verdicts) {
        for (const Violation& violation : verdict.violations)
            clauses[violation.limit.bound].breaches.push_back({scene, &violation});
        if (scripts.empty() || scripts.back() != scene.script)
            scripts.push_back(scene.script);
        for (const Finding& finding : verdict.findings) {
            Clause& clause = expected[{std::ssize(scripts), finding.demand.expectation}];
            clause.script = scene.script;
            clause.expectation = &scene.script->expectations[finding.demand.expectation];
            if (!finding.holds)
                clause.breaches.push_back({scene, nullptr, &finding});
        }
        for (const ClaimFinding& finding : verdict.claims) {
            Clause& clause = expected[{std::ssize(scripts), scene.script->expectations.size() + finding.claim}];
            clause.script = scene.script;
            clause.claim = &scene.script->claims[finding.claim];
            if (!finding.holds)
                clause.breaches.push_back({.scene = scene, .claim = &finding});
        }
    }
    for (auto& entry : expected)
        clauses.push_back(std::move(entry.second));
    return clauses;
}

std::vector<Interval> levelsReached(const Character& character, std::span<const Scene> scenes, const Progress& progress,
                                    const Memories& memories) {
    const auto network = compile(character);
    std::vector<std::size_t> all(character.dimensions.size());
    std::iota(all.begin(), all.end(), 0);
    std::vector<std::vector<Reach>> reaches(scenes.size());
    const auto survey = [&](std::size_t i, const Progress& pulse) {
        const std::vector<Cue> cues = scenes[i].life(character, network, memories, pulse).cues;
        reaches[i] = reachOf({State(network), cues}, scenes[i].script->duration(), all, pulse);
    };
    inParallel(scenes.size(), survey, progress);

    std::vector<Interval> levels;
    for (const std::size_t dimension : all) {
        const double rest = character.dimensions[dimension].rest;
        Interval reached = scenes.empty() ? Interval{rest, rest} : Interval{HUGE_VAL, -HUGE_VAL};
        for (const std::vector<Reach>& ofScene : reaches)
            reached = {std::min(reached.low, ofScene[dimension].lowest.level),
                       std::max(reached.high, ofScene[dimension].highest.level)};
        levels.push_back(reached);
    }
    return levels;
}

} // namespace durative
