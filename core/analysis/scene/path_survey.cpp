#include "core/analysis/scene/path_survey.h"

#include "core/analysis/contract/wording.h"

#include <fmt/format.h>

namespace durative {
namespace {

/// `verdicts` go by path, as the survey's outcomes do.
void addRequirement(PathSurvey& survey, std::size_t actor, const Requirement& requirement,
                    std::span<const RunVerdict> verdicts, bool isInThisFile) {
    ++survey.requirements;
    if (!requirement.isBroken())
        return;
    const std::string& name = survey.actors[actor];
    PathFinding finding{.words = (name.empty() ? "" : name + ": ") + demandOf(requirement),
                        .element = isInThisFile ? requirement.origin().node : 0};
    for (const Requirement::Failure& failure : requirement.failures) {
        const std::size_t path =
            std::ranges::find(verdicts, failure.run, [](const RunVerdict& one) { return &one.run; }) - verdicts.begin();
        if (std::vector<std::string>& broken = survey.outcomes[path].broken;
            std::ranges::count(broken, finding.words) == 0)
            broken.push_back(finding.words);
        if (!finding.failure)
            finding.failure = {path, actor, failure.moment(), levelBehind(requirement, failure)};
    }
    std::vector<std::string> causes;
    for (const Culprit& culprit : culpritsOf(requirement, verdicts))
        causes.push_back(describe(culprit));
    finding.cause = causes.empty()
                        ? describe(requirement.failures.front(), *requirement.failures.front().run->character)
                        : fmt::format("{}", fmt::join(causes, ", and "));
    survey.findings.push_back(std::move(finding));
}

void addUnreached(PathSurvey& survey, const Diagnostics& unreached) {
    for (const Diagnostic& warning : unreached.inLineOrder())
        survey.findings.push_back({.words = warning.message, .element = warning.origin.node});
}

} // namespace

std::size_t PathSurvey::brokenPaths() const {
    return std::ranges::count_if(outcomes, [](const PathOutcome& one) { return !one.broken.empty(); });
}

PathSurvey surveyScene(const std::shared_ptr<const Scene>& scene, const Progress& progress) {
    const SceneCheck check = checkScene(scene, {}, progress);
    PathSurvey survey{.coversAll = check.coversAll,
                      .runsOn = [stage = std::make_shared<const Stage>(scene)](
                                    const Path& path, const Progress& pulse) { return (*stage)(path, pulse).runs; }};
    for (const Actor& actor : scene->actors)
        survey.actors.push_back(actor.name);
    for (const Path& path : check.paths)
        survey.outcomes.push_back({path});
    for (std::size_t actor = 0; actor < check.actors.size(); ++actor)
        for (const Requirement& requirement : check.actors[actor].requirements)
            addRequirement(survey, actor, requirement, check.actors[actor].verdicts,
                           check.isOfScene(actor, requirement));
    Diagnostics idle;
    findIdle(check, idle);
    addUnreached(survey, idle);
    return survey;
}

PathSurvey surveyScript(const RunSpec& run, const Progress& progress) {
    const Character& character = *run.character;
    std::vector<RunSpec> runs =
        contractRuns(character, {run.script.get(), 1}, run.memories, {}, partOf(progress, 0, 0.3));
    Diagnostics unreached;
    findUnreached(character, runs, unreached, unreached, partOf(progress, 0.3, 0.6));
    std::erase_if(runs, [&run](const RunSpec& one) { return one.preset != run.preset; });
    const std::vector<RunVerdict> verdicts = checkContract(runs, partOf(progress, 0.6, 1));
    PathSurvey survey{.actors = {""},
                      .coversAll = PathSearch().coversAll(run.script->choices()),
                      .runsOn = [run](const Path& path, const Progress&) {
                          const auto taken = run.script->branches
                                                 ? std::make_shared<const Script>(scriptOn(*run.script, path))
                                                 : run.script;
                          return std::vector<RunSpec>{{run.character, taken, run.preset, run.memories}};
                      }};
    for (const RunSpec& one : runs)
        survey.outcomes.push_back({one.script->path});
    for (const Requirement& requirement : requirementsOf(character, verdicts))
        addRequirement(survey, 0, requirement, verdicts, true);
    addUnreached(survey, unreached);
    return survey;
}

} // namespace durative
