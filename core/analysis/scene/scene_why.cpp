#include "core/analysis/scene/scene_why.h"

namespace durative {
namespace {

const Lead* leadOf(const StagedScene& staged, std::size_t actor, const Run& run, const Way& way) {
    std::int32_t written = way.trigger.event;
    if (run.mind && written != Trigger::notScripted)
        written = run.lived->derivations.at(written).source;
    const auto found = staged.leads[actor].find(static_cast<std::size_t>(written));
    return found == staged.leads[actor].end() ? nullptr : &found->second;
}

} // namespace

std::vector<std::optional<Lead>> leadsOf(const StagedScene& staged, std::size_t actor, const Run& run,
                                         const Explanation& explanation) {
    std::vector<std::optional<Lead>> leads;
    for (const Cause& cause : explanation.causes) {
        std::optional<Lead>& lead = leads.emplace_back();
        double greatest = -1;
        for (const Way& way : cause.ways) {
            if (const Lead* its = leadOf(staged, actor, run, way); its && std::abs(way.left) > greatest) {
                lead = *its;
                greatest = std::abs(way.left);
            }
        }
    }
    return leads;
}

std::vector<ActorExplanation> followCauses(const StagedScene& staged, Lead start, const Progress& progress) {
    constexpr std::size_t mostSteps = 12;
    const Progress pulse = partOf(progress, 0, 0);
    std::vector<ActorExplanation> chain;
    for (Lead asked = std::move(start); chain.size() < mostSteps;) {
        const Run run = play(staged.runs[asked.actor], pulse);
        ActorExplanation& step = chain.emplace_back(ActorExplanation{
            asked.actor, explain(run.player(), *run.lived, run.names().require(asked.level), asked.at, pulse)});
        step.leads = leadsOf(staged, asked.actor, run, step.explanation);
        const std::vector<Cause>& causes = step.explanation.causes;
        std::optional<Lead> next;
        // Only back in time, and not into a cause that hardly counts.
        for (std::size_t i = 0; i < causes.size() && !next; ++i)
            if (const std::optional<Lead>& lead = step.leads[i];
                lead && lead->at < asked.at && std::abs(causes[i].worth) >= std::abs(causes.front().worth) / 4)
                next = lead;
        if (!next)
            break;
        asked = *next;
    }
    return chain;
}

} // namespace durative
