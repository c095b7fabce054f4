#include "core/analysis/contract/claims.h"

#include "core/analysis/contract/wording.h"
#include "core/engine/mind/mind_log.h"

#include <fmt/format.h>

namespace durative {
namespace {

template <class Named>
std::size_t numberOf(const std::vector<Named>& items, std::string_view name) {
    return findNamed(items, name) - items.data();
}

ClaimFinding ofLevel(const Claim& claim, double value) {
    const Interval range{claim.min.value_or(-HUGE_VAL), claim.max.value_or(HUGE_VAL)};
    return {.holds = isWithin(value, range),
            .value = value,
            .words = fmt::format("{} is {}", subjectOf(claim), missWords(value, range))};
}

ClaimFinding ofStep(const Claim& claim, const Mind& mind) {
    const PlanState::OfStep step = mind.plan().steps[numberOf(mind.faculties().plan.steps, claim.name)];
    const std::string state = step.status == StepStatus::Spare    ? "is spare, and no repair has called for it"
                              : step.status == StepStatus::Failed ? "has failed"
                              : step.status == StepStatus::Succeeded
                                  ? "has succeeded"
                                  : "has a probability of " + figure(step.probability);
    return {.holds = step.isInPlan() == claim.holds,
            .words = fmt::format("the step {} {}", inQuotes(claim.name), state)};
}

ClaimFinding ofStance(const Claim& claim, const Mind& mind) {
    bool isTaken = false;
    std::vector<std::string> taken;
    for (const Stance& stance : mind.stances()) {
        isTaken = isTaken || (stance.name == claim.name && (claim.target.empty() || stance.object == claim.target));
        taken.push_back(inQuotes(stance.name) + (stance.object.empty() ? "" : " towards " + inQuotes(stance.object)));
    }
    return {.holds = isTaken == claim.holds,
            .words =
                taken.empty() ? "it takes no stance" : fmt::format("its stance is {}", fmt::join(taken, ", and "))};
}

ClaimFinding findingOn(const Claim& claim, const Mind& mind) {
    switch (claim.kind) {
    case ClaimKind::Group:
        return ofLevel(claim, mind.groupLevel(numberOf(mind.faculties().groups, claim.name), claim.target));
    case ClaimKind::Goal:
        return ofLevel(claim, mind.likelihood(numberOf(mind.faculties().goals.goals, claim.name)));
    case ClaimKind::Focus: {
        const std::string_view mode = focusModeNames.at(static_cast<std::size_t>(mind.focus()));
        return {.holds = (mode == claim.name) == claim.holds,
                .words = fmt::format("the focus is {}, at an outwardness of {}", mode, figure(mind.outwardness()))};
    }
    case ClaimKind::Pursuit: {
        const Drive* drive = mind.pursued();
        return {.holds = (drive && drive->name == claim.name) == claim.holds,
                .words = "it pursues " + (drive ? inQuotes(drive->name) : "nothing")};
    }
    case ClaimKind::Step:
        return ofStep(claim, mind);
    case ClaimKind::Stance:
        break;
    }
    return ofStance(claim, mind);
}

} // namespace

std::vector<ClaimFinding> judgeClaims(const Run& run, const Progress& progress) {
    const std::vector<Claim>& claims = run.script->claims;
    std::vector<std::size_t> order;
    for (std::size_t i = 0; i < claims.size(); ++i)
        if (claims[i].preset.empty() || claims[i].preset == run.preset)
            order.push_back(i);
    std::ranges::stable_sort(order, {}, [&claims](std::size_t i) { return claims[i].at; });

    std::vector<ClaimFinding> findings;
    for (const std::size_t i : order) {
        if (progress)
            progress(static_cast<double>(findings.size()) / static_cast<double>(order.size()));
        // A mind goes on by itself, but nothing is run after the end.
        const MindPlayer player = run.mind->playerAt(std::min(claims[i].at, run.duration));
        ClaimFinding& finding = findings.emplace_back(findingOn(claims[i], player.mind));
        finding.claim = i;
        finding.at = claims[i].at;
    }
    return findings;
}

} // namespace durative
