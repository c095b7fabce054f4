#include "core/analysis/contract/mind_expectations.h"

#include "core/analysis/contract/wording.h"
#include "core/engine/mind/mind_log.h"

#include <fmt/format.h>

namespace durative {
namespace {

template <class Named>
std::size_t numberOf(const std::vector<Named>& items, std::string_view name) {
    return findNamed(items, name) - items.data();
}

MindExpectationResult ofLevel(const MindExpectation& mindExpectation, double value) {
    const Interval range = expectedRange(mindExpectation);
    return {.holds = isWithin(value, range),
            .value = value,
            .words = fmt::format("{} is {}", subjectOf(mindExpectation), missWords(value, range))};
}

MindExpectationResult ofStep(const MindExpectation& mindExpectation, const Mind& mind) {
    const PlanState::OfStep step = mind.plan().steps[numberOf(mind.faculties().plan.steps, mindExpectation.name)];
    const std::string state = step.status == StepStatus::Spare    ? "is spare, and no repair has called for it"
                              : step.status == StepStatus::Failed ? "has failed"
                              : step.status == StepStatus::Succeeded
                                  ? "has succeeded"
                                  : "has a probability of " + figure(step.probability);
    return {.holds = step.isInPlan() == mindExpectation.holds,
            .words = fmt::format("the step {} {}", inQuotes(mindExpectation.name), state)};
}

MindExpectationResult ofStance(const MindExpectation& mindExpectation, const Mind& mind) {
    bool isTaken = false;
    std::vector<std::string> taken;
    for (const Stance& stance : mind.stances()) {
        isTaken = isTaken || (stance.name == mindExpectation.name &&
                              (mindExpectation.target.empty() || stance.object == mindExpectation.target));
        taken.push_back(inQuotes(stance.name) + (stance.object.empty() ? "" : " towards " + inQuotes(stance.object)));
    }
    return {.holds = isTaken == mindExpectation.holds,
            .words =
                taken.empty() ? "it takes no stance" : fmt::format("its stance is {}", fmt::join(taken, ", and "))};
}

MindExpectationResult findingOn(const MindExpectation& mindExpectation, const Mind& mind) {
    switch (mindExpectation.kind) {
    case MindExpectationKind::Group:
        return ofLevel(mindExpectation, mind.groupLevel(numberOf(mind.faculties().groups, mindExpectation.name),
                                                        mindExpectation.target));
    case MindExpectationKind::Goal:
        return ofLevel(mindExpectation, mind.likelihood(numberOf(mind.faculties().goals.goals, mindExpectation.name)));
    case MindExpectationKind::Focus: {
        const std::string_view mode = focusModeNames.at(static_cast<std::size_t>(mind.focus()));
        return {.holds = (mode == mindExpectation.name) == mindExpectation.holds,
                .words = fmt::format("the focus is {}, at an outwardness of {}", mode, figure(mind.outwardness()))};
    }
    case MindExpectationKind::Pursuit: {
        const Drive* drive = mind.pursued();
        return {.holds = (drive && drive->name == mindExpectation.name) == mindExpectation.holds,
                .words = "it pursues " + (drive ? inQuotes(drive->name) : "nothing")};
    }
    case MindExpectationKind::Step:
        return ofStep(mindExpectation, mind);
    case MindExpectationKind::Stance:
        break;
    }
    return ofStance(mindExpectation, mind);
}

} // namespace

std::vector<MindExpectationResult> judgeMindExpectations(const Run& run, const Progress& progress) {
    const std::vector<MindExpectation>& mindExpectations = run.script->mindExpectations;
    std::vector<std::size_t> order;
    for (std::size_t i = 0; i < mindExpectations.size(); ++i)
        if (mindExpectations[i].preset.empty() || mindExpectations[i].preset == run.preset)
            order.push_back(i);
    std::ranges::stable_sort(order, {}, [&mindExpectations](std::size_t i) { return mindExpectations[i].at; });

    std::vector<MindExpectationResult> findings;
    for (const std::size_t i : order) {
        if (progress)
            progress(static_cast<double>(findings.size()) / static_cast<double>(order.size()));
        // A mind goes on by itself, but nothing is run after the end.
        const MindPlayer player = run.mind->playerAt(std::min(mindExpectations[i].at, run.duration));
        MindExpectationResult& finding = findings.emplace_back(findingOn(mindExpectations[i], player.mind));
        finding.mindExpectation = i;
        finding.at = mindExpectations[i].at;
    }
    return findings;
}

} // namespace durative
