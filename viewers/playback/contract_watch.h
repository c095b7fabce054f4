#pragma once

#include "core/analysis/contract/contract.h"
#include "viewers/playback/playback.h"

namespace durative {

/// How a character stands to its contract over all of its scripts and presets. Immutable; it points into itself.
struct Standing {
    std::shared_ptr<const Character> character;
    std::vector<RunVerdict> verdicts;
    std::vector<Clause> clauses;
    /// By dimension.
    std::vector<Interval> reached;
    std::vector<Diagnostic> warnings;

    [[nodiscard]] std::size_t brokenCount() const { return std::ranges::count_if(clauses, &Clause::isBroken); }
};

/// Checks the contract in the background after every edit. Takes are not part of it.
class ContractWatch : public QObject {
    Q_OBJECT
public:
    explicit ContractWatch(Playback& playback);

    /// Null until the first check ends, and after one was cancelled. Just after an edit, still the one from before.
    [[nodiscard]] const std::shared_ptr<const Standing>& standing() const { return _standing; }
    void check();

    /// Pauses at the breach, and asks why.
    void goTo(const Clause& clause, const Clause::Breach& breach);
    /// Goes round all breaches.
    void goToNextBreach();
    /// The same for the bounds that the playing run breaks.
    void goToNextViolation();

signals:
    void changed();

private:
    void adopt(std::shared_ptr<const Standing> standing);

    Playback& _playback;
    std::shared_ptr<const Standing> _standing;
    /// Those that the last check began with.
    Memories _memories;
    std::size_t _nextBreach = 0;
    LatestJob _job{tr("Checking the contract")};
};

/// The violations of the chosen run that are under way at the moment.
std::vector<Violation> violationsAt(const Moment& moment);

} // namespace durative
