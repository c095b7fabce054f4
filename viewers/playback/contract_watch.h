#pragma once

#include "core/analysis/contract/contract.h"
#include "viewers/playback/playback.h"

#include <chrono>

namespace durative {

/// How a character stands to its contract over all of its scripts and presets. Immutable; it points into itself.
struct ContractState {
    std::shared_ptr<const Character> character;
    std::vector<RunVerdict> verdicts;
    std::vector<Requirement> requirements;
    /// By dimension.
    std::vector<Interval> reached;
    std::vector<Diagnostic> warnings;
    /// For what is broken in scripts with choices: a sentence on it, and the options that lead there.
    std::vector<std::pair<std::string, std::vector<Pick>>> breakingChoices;

    [[nodiscard]] std::size_t brokenCount() const {
        return std::ranges::count_if(requirements, &Requirement::isBroken);
    }
};

/// Checks the contract in the background after every edit. Takes are not part of it.
class ContractWatch : public QObject {
    Q_OBJECT
public:
    explicit ContractWatch(Playback& playback);

    /// Null until the first check ends, and after one was cancelled. Just after an edit, still the one from before.
    [[nodiscard]] const std::shared_ptr<const ContractState>& contractState() const { return _contractState; }
    void check();
    /// During a drag, each check first rests for longer than the last one took, which leaves the cores to the plots.
    void setGivesWay(bool givesWay) { _givesWay = givesWay; }

    /// Pauses at the failure, and asks why.
    void goTo(const Requirement& requirement, const Requirement::Failure& failure);
    /// Goes round all failures.
    void goToNextFailure();
    /// The same for the bounds that the playing run breaks.
    void goToNextViolation();

signals:
    void changed();

private:
    using Clock = std::chrono::steady_clock;
    static constexpr Clock::duration longestRest = std::chrono::milliseconds(250);

    void adopt(std::shared_ptr<const ContractState> contractState);

    Playback& _playback;
    std::shared_ptr<const ContractState> _contractState;
    /// Those that the last check began with.
    Memories _memories;
    std::size_t _nextFailure = 0;
    bool _givesWay = false;
    Clock::duration _rest = longestRest;
    LatestJob _job{tr("Checking the contract")};
};

/// The violations of the chosen run that are under way at the moment.
std::vector<Violation> violationsAt(const Moment& moment);

} // namespace durative
