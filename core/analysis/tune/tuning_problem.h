#pragma once

#include "core/analysis/contract/verdict.h"
#include "core/analysis/tune/knobs.h"

#include <memory>
#include <set>
#include <vector>

namespace durative {

/// A run that tuning plays over and over, with what it must come to and what it was like before.
struct TuningRun {
    std::shared_ptr<const std::vector<Trigger>> triggers;
    Micros end = 0;
    /// `Limit::bound` and `Expected::expectation` number the problem's requirements here.
    Terms terms;
    /// For each demand, how far inside its range the result should be, as a share of the dimension's range.
    std::vector<double> margins;

    std::vector<Micros> probes;
    std::vector<LevelId> probed;
    /// By probe, then as `probed`; kept within the limits, since what lies outside them is meant to change.
    std::vector<double> levelsBefore;
    std::vector<Activation> firedBefore;
};

struct TuningProblem {
    /// Without its scripts.
    Character character;
    std::vector<TuningRun> tuningRuns;
    /// Nearest to what is broken first.
    std::vector<Knob> knobs;

    /// Without the other requirements, and without the tuning runs that are then left with none.
    [[nodiscard]] TuningProblem restrictedTo(const std::set<std::size_t>& requirements) const;
};

/// Records the behaviour that a repair should keep, in the tuning run's last four members.
void recordBehaviour(TuningRun& tuningRun, const std::shared_ptr<const Network>& network, const Progress& pulse);

/// Tightens the terms a little, so that a repair does not rest on a knife's edge. `verdict` is the one on them now.
void addMargins(TuningRun& tuningRun, const Verdict& verdict, const Network& network);

/// Lists the knobs that can act on the dimensions of any term through a wire that some trigger takes.
/// `broken` are the levels to start from.
void chooseKnobs(TuningProblem& problem, const std::vector<LevelId>& broken, bool heedsLocks);

/// Tries repairs on a copy of the character, so each thread needs its own.
class Tryout {
public:
    Tryout(const TuningProblem& problem, const Progress& pulse);
    Tryout(const Tryout&) = delete;
    Tryout& operator=(const Tryout&) = delete;

    struct Broken {
        std::set<std::size_t> requirements;
        std::vector<LevelId> levels;
    };

    /// Zero where all terms hold with their margins, and else greater the further they are from it.
    double loss(const Remedy& repair, Broken* broken = nullptr);
    /// How much the repair changes: the curves, what fires, and the parameters themselves.
    double cost(const Remedy& repair);

private:
    std::shared_ptr<const Network> networkWith(const Remedy& repair);

    const TuningProblem& _problem;
    const Progress& _pulse;
    Character _character;
    std::vector<Parameter> _parameters;
};

} // namespace durative
