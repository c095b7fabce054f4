#pragma once

#include "core/model/plan.h"

#include <optional>
#include <span>

namespace durative {

/// A plan's links, by the places of its facts and steps.
struct PlanGraph {
    using Places = std::vector<std::size_t>;

    explicit PlanGraph(const Plan& plan);

    /// By step.
    std::vector<Places> needs;
    std::vector<Places> gives;
    std::vector<Places> undoes;
    /// By fact.
    std::vector<Places> givers;
    std::vector<Places> undoers;
};

enum class StepStatus {
    Planned,
    /// Out of the plan until it is needed, and in it as a repair.
    Spare,
    Repair,
    Succeeded,
    Failed,
};

/// What a character believes of its plan's world at one moment.
struct Beliefs {
    struct OfFact {
        bool holds = false;
    };
    struct OfStep {
        StepStatus status = StepStatus::Planned;
        double probability = 1;
    };
    std::vector<OfFact> facts;
    std::vector<OfStep> steps;
};

/// How likely each fact is to hold in the end, and each step to succeed. The graph and the beliefs must outlive it.
class PlanOdds {
public:
    PlanOdds(const PlanGraph& graph, const Beliefs& beliefs);

    /// Takes one probability as given. Call these before asking anything.
    void supposeFact(std::size_t fact, double probability) { _supposed = {fact, probability}; }
    void supposeStep(std::size_t step, double probability) { _steps[step] = probability; }

    double ofFact(std::size_t fact);
    /// 0 for a step that is over, or out of the plan.
    double ofStep(std::size_t step);
    /// That some step undoes it.
    double threatTo(std::size_t fact);

private:
    /// That at least one of those with this status succeeds.
    double ofAny(std::span<const std::size_t> steps, StepStatus status);

    const PlanGraph& _graph;
    const Beliefs& _beliefs;
    std::vector<std::optional<double>> _steps;
    std::optional<std::pair<std::size_t, double>> _supposed;
};

} // namespace durative
