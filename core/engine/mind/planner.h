#pragma once

#include "core/engine/mind/happenings.h"
#include "core/engine/mind/plan_odds.h"

namespace durative {

/// A plan as it stands, in the order of the character's facts and steps. An importance is how much the goals gain
/// from the fact or step being certain rather than impossible, each weighed by the mean of its desirability and
/// undesirability; it is negative for a threat.
struct PlanState {
    struct OfFact {
        bool holds = false;
        /// That it holds in the end, and that some step undoes it.
        double probability = 0;
        double threat = 0;
        double importance = 0;
    };
    struct OfStep {
        StepStatus status = StepStatus::Planned;
        /// That it succeeds, its needs included.
        double probability = 0;
        /// 0 for one that is over, or out of the plan.
        double importance = 0;

        [[nodiscard]] bool isThreat() const { return probability > 0 && importance < 0; }
        /// Whether it is still to come or has succeeded, and is not ruled out.
        [[nodiscard]] bool isInPlan() const { return probability > 0; }
    };
    std::vector<OfFact> facts;
    std::vector<OfStep> steps;
};

/// Émile's plan: what is believed of it, how likely that makes the goals, and its repair.
class Planner {
public:
    /// The faculties must outlive it.
    explicit Planner(const Faculties& faculties);

    /// Of a goal that names a fact.
    [[nodiscard]] double likelihoodOf(const Goal& goal) const;
    [[nodiscard]] PlanState state() const;

    /// Takes in news of a step or a fact, which must be one of the plan's, and returns who is responsible.
    std::string learn(const Event& event, std::vector<Note>& notes);
    /// Chooses anew which spare steps the plan needs: those that make up for a threatened or unsupported fact.
    void repair(std::vector<Note>& notes);

    /// Takes over, by name, what news has changed. Repairs are left to `repair`.
    void continueFrom(const Planner& earlier, const FormerNames& names);

    template <class Archive>
    void serialize(Archive& archive) {
        for (Beliefs::OfFact& fact : _beliefs.facts)
            archive(fact.holds);
        for (Beliefs::OfStep& step : _beliefs.steps) {
            int status = static_cast<int>(step.status);
            archive(status, step.probability);
            step.status = static_cast<StepStatus>(status);
        }
    }
    [[nodiscard]] bool isConsistent() const;

private:
    [[nodiscard]] std::size_t placeOfFact(std::string_view name) const;
    /// The goals' weighed likelihoods, summed.
    [[nodiscard]] double worthOf(PlanOdds odds) const;
    /// With the one spare step that gains most, and those that it needs; nothing where none gains.
    [[nodiscard]] std::optional<Beliefs> bestRepairOf(const Beliefs& beliefs) const;
    void addWithSupport(std::size_t step, Beliefs& beliefs, PlanOdds& present, PlanOdds& hopeful) const;
    void succeed(std::size_t step);

    const Faculties* _faculties;
    std::shared_ptr<const PlanGraph> _graph;
    Beliefs _beliefs;
};

} // namespace durative
