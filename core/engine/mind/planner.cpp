#include "core/engine/mind/planner.h"

#include <fmt/format.h>

namespace durative {
namespace {

void changeStatus(Beliefs& beliefs, StepStatus from, StepStatus to) {
    for (Beliefs::OfStep& step : beliefs.steps)
        if (step.status == from)
            step.status = to;
}

} // namespace

Planner::Planner(const Faculties& faculties)
    : _faculties(&faculties), _graph(std::make_shared<const PlanGraph>(faculties.plan)) {
    for (const Fact& fact : faculties.plan.facts)
        _beliefs.facts.push_back({fact.holds});
    for (const Step& step : faculties.plan.steps)
        _beliefs.steps.push_back({step.spare ? StepStatus::Spare : StepStatus::Planned, step.probability});
}

double Planner::likelihoodOf(const Goal& goal) const {
    return PlanOdds(*_graph, _beliefs).ofFact(placeOfFact(goal.fact));
}

PlanState Planner::state() const {
    const auto importance = [this](auto suppose, std::size_t place) {
        PlanOdds certain(*_graph, _beliefs);
        PlanOdds impossible(*_graph, _beliefs);
        (certain.*suppose)(place, 1);
        (impossible.*suppose)(place, 0);
        return worthOf(std::move(certain)) - worthOf(std::move(impossible));
    };
    PlanOdds odds(*_graph, _beliefs);
    PlanState state;
    for (std::size_t i = 0; i < _beliefs.steps.size(); ++i) {
        const StepStatus status = _beliefs.steps[i].status;
        state.steps.push_back(
            {status, status == StepStatus::Succeeded ? 1 : odds.ofStep(i), importance(&PlanOdds::supposeStep, i)});
    }
    for (std::size_t i = 0; i < _beliefs.facts.size(); ++i)
        state.facts.push_back(
            {_beliefs.facts[i].holds, odds.ofFact(i), odds.threatTo(i), importance(&PlanOdds::supposeFact, i)});
    return state;
}

std::string Planner::learn(const Event& event, std::vector<Note>& notes) {
    std::string by = event.target;
    std::string news;
    if (event.kind == EventKind::Fact) {
        _beliefs.facts[placeOfFact(event.name)].holds = event.value > 0;
        news = event.value > 0 ? "holds" : "does not hold";
    } else {
        const Step& step = *findNamed(_faculties->plan.steps, event.name);
        const std::size_t place = &step - _faculties->plan.steps.data();
        Beliefs::OfStep& belief = _beliefs.steps[place];
        if (by.empty())
            by = step.by;
        if (event.kind == EventKind::StepProbability) {
            if (belief.status != StepStatus::Repair)
                belief.status = step.spare ? StepStatus::Spare : StepStatus::Planned;
            belief.probability = event.value;
            news = fmt::format("now has a probability of {:.3g}", event.value);
        } else if (event.value > 0) {
            succeed(place);
            news = "succeeded";
        } else {
            belief.status = StepStatus::Failed;
            news = "failed";
        }
    }
    notes.push_back({NoteKind::Plan, event.name, by, event.value, fmt::format("{} {}", inQuotes(event.name), news)});
    return by;
}

void Planner::continueFrom(const Planner& earlier, const FormerNames& names) {
    const Plan& plan = _faculties->plan;
    const Plan& old = earlier._faculties->plan;
    for (std::size_t i = 0; i < old.facts.size(); ++i) {
        const Fact* fact = findNamed(plan.facts, names.present("fact", old.facts[i].name));
        if (fact && earlier._beliefs.facts[i].holds != old.facts[i].holds)
            _beliefs.facts[fact - plan.facts.data()] = earlier._beliefs.facts[i];
    }
    for (std::size_t i = 0; i < old.steps.size(); ++i) {
        const Step* step = findNamed(plan.steps, names.present("step", old.steps[i].name));
        if (!step)
            continue;
        const Beliefs::OfStep& was = earlier._beliefs.steps[i];
        Beliefs::OfStep& is = _beliefs.steps[step - plan.steps.data()];
        if (was.probability != old.steps[i].probability)
            is.probability = was.probability;
        if (was.status == StepStatus::Succeeded || was.status == StepStatus::Failed)
            is.status = was.status;
    }
}

void Planner::repair(std::vector<Note>& notes) {
    constexpr int mostRepairs = 8;
    Beliefs repaired = _beliefs;
    changeStatus(repaired, StepStatus::Repair, StepStatus::Spare);
    for (int round = 0; round < mostRepairs; ++round) {
        std::optional<Beliefs> better = bestRepairOf(repaired);
        if (!better)
            break;
        repaired = std::move(*better);
    }
    for (std::size_t i = 0; i < repaired.steps.size(); ++i) {
        if (repaired.steps[i].status == _beliefs.steps[i].status)
            continue;
        const bool joins = repaired.steps[i].status == StepStatus::Repair;
        const std::string& name = _faculties->plan.steps[i].name;
        notes.push_back({NoteKind::Repair,
                         name,
                         {},
                         joins ? 1.0 : 0.0,
                         fmt::format("the plan {} {}", joins ? "gains" : "no longer needs", inQuotes(name))});
    }
    _beliefs = std::move(repaired);
}

bool Planner::isConsistent() const {
    return std::ranges::all_of(_beliefs.steps, [](const Beliefs::OfStep& step) {
        return step.status >= StepStatus::Planned && step.status <= StepStatus::Failed && step.probability >= 0 &&
               step.probability <= 1;
    });
}

std::size_t Planner::placeOfFact(std::string_view name) const {
    return findNamed(_faculties->plan.facts, name) - _faculties->plan.facts.data();
}

double Planner::worthOf(PlanOdds odds) const {
    double worth = 0;
    for (const Goal& goal : _faculties->goals.goals)
        if (!goal.fact.empty())
            worth += (goal.desirability + goal.undesirability) / 2 * odds.ofFact(placeOfFact(goal.fact));
    return worth;
}

std::optional<Beliefs> Planner::bestRepairOf(const Beliefs& beliefs) const {
    constexpr double leastGain = 0.001;
    Beliefs withAll = beliefs;
    changeStatus(withAll, StepStatus::Spare, StepStatus::Repair);
    PlanOdds present(*_graph, beliefs);
    PlanOdds hopeful(*_graph, withAll);
    const auto isInDanger = [&present](std::size_t fact) {
        return present.threatTo(fact) > tolerance || present.ofFact(fact) < tolerance;
    };
    std::optional<Beliefs> best;
    double toBeat = worthOf(present) + leastGain;
    for (std::size_t step = 0; step < beliefs.steps.size(); ++step) {
        if (beliefs.steps[step].status != StepStatus::Spare || std::ranges::none_of(_graph->gives[step], isInDanger))
            continue;
        Beliefs tried = beliefs;
        addWithSupport(step, tried, present, hopeful);
        if (const double worth = worthOf({*_graph, tried}); worth > toBeat) {
            toBeat = worth;
            best = std::move(tried);
        }
    }
    return best;
}

/// Chains backwards: each need that nothing meets gets the spare step that is likeliest with all of them at hand.
void Planner::addWithSupport(std::size_t step, Beliefs& beliefs, PlanOdds& present, PlanOdds& hopeful) const {
    beliefs.steps[step].status = StepStatus::Repair;
    for (const std::size_t fact : _graph->needs[step]) {
        const PlanGraph::Places& givers = _graph->givers[fact];
        if (givers.empty() || present.ofFact(fact) > tolerance)
            continue;
        const std::size_t giver =
            *std::ranges::max_element(givers, {}, [&hopeful](std::size_t one) { return hopeful.ofStep(one); });
        if (beliefs.steps[giver].status == StepStatus::Spare)
            addWithSupport(giver, beliefs, present, hopeful);
    }
}

/// A repair that succeeds also stops the steps that threatened what it gives, but not those that use it up.
void Planner::succeed(std::size_t step) {
    for (const std::size_t fact : _graph->undoes[step])
        _beliefs.facts[fact].holds = false;
    for (const std::size_t fact : _graph->gives[step]) {
        _beliefs.facts[fact].holds = true;
        for (const std::size_t threat : _graph->undoers[fact])
            if (_beliefs.steps[step].status == StepStatus::Repair &&
                _beliefs.steps[threat].status == StepStatus::Planned &&
                std::ranges::count(_graph->needs[threat], fact) == 0)
                _beliefs.steps[threat].status = StepStatus::Failed;
    }
    _beliefs.steps[step].status = StepStatus::Succeeded;
}

} // namespace durative
