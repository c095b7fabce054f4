#include "core/engine/mind/plan_odds.h"

#include "core/model/character.h"

namespace durative {

PlanGraph::PlanGraph(const Plan& plan) : givers(plan.facts.size()), undoers(plan.facts.size()) {
    const auto placesOf = [&plan](const std::vector<FactLink>& links) {
        Places places;
        for (const FactLink& link : links)
            places.push_back(findNamed(plan.facts, link.fact) - plan.facts.data());
        return places;
    };
    for (std::size_t step = 0; step < plan.steps.size(); ++step) {
        needs.push_back(placesOf(plan.steps[step].needs));
        for (const std::size_t fact : gives.emplace_back(placesOf(plan.steps[step].gives)))
            givers[fact].push_back(step);
        for (const std::size_t fact : undoes.emplace_back(placesOf(plan.steps[step].undoes)))
            undoers[fact].push_back(step);
    }
}

PlanOdds::PlanOdds(const PlanGraph& graph, const Beliefs& beliefs)
    : _graph(graph), _beliefs(beliefs), _steps(beliefs.steps.size()) {}

/// It must come about and then survive its threats, or else be repaired.
double PlanOdds::ofFact(std::size_t fact) {
    if (_supposed && _supposed->first == fact)
        return _supposed->second;
    const double supported = _beliefs.facts[fact].holds ? 1 : ofAny(_graph.givers[fact], StepStatus::Planned);
    const double kept = supported * (1 - threatTo(fact));
    return kept + (1 - kept) * ofAny(_graph.givers[fact], StepStatus::Repair);
}

double PlanOdds::ofStep(std::size_t step) {
    if (!_steps[step]) {
        _steps[step] = 0; // while its needs are weighed, so that no step supports or threatens itself
        const Beliefs::OfStep& belief = _beliefs.steps[step];
        double odds =
            belief.status == StepStatus::Planned || belief.status == StepStatus::Repair ? belief.probability : 0;
        for (const std::size_t fact : _graph.needs[step])
            odds = odds > 0 ? odds * ofFact(fact) : 0;
        _steps[step] = odds;
    }
    return *_steps[step];
}

double PlanOdds::threatTo(std::size_t fact) {
    const double planned = ofAny(_graph.undoers[fact], StepStatus::Planned);
    return planned + (1 - planned) * ofAny(_graph.undoers[fact], StepStatus::Repair);
}

double PlanOdds::ofAny(std::span<const std::size_t> steps, StepStatus status) {
    double none = 1;
    for (const std::size_t step : steps)
        if (_beliefs.steps[step].status == status)
            none *= 1 - ofStep(step);
    return 1 - none;
}

} // namespace durative
