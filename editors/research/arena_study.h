#pragma once

#include "core/arena/trials.h"
#include "editors/research/study.h"

namespace durative {

struct ArenaChoices {
    /// A built-in arena's name, or a file.
    std::string arena;
    std::optional<int> runs;
    std::uint64_t seed = 1;

    bool operator==(const ArenaChoices&) const = default;
};

ArenaChoices arenaChoices(StudyForm& form);
/// Throws `std::runtime_error`.
Findings findingsFor(const ArenaChoices& chosen, const Progress& progress);
/// The further measure to show, or empty for the arena's own. `findings` may be null.
std::string measureChoice(StudyForm& form, const Findings* findings);

/// An arena's experiment as a figure, which can be a part of a composed one.
class ArenaStudy : public Study {
    Q_OBJECT
public:
    explicit ArenaStudy(Bench& shared);

protected:
    void refresh(StudyForm& form) override;

private:
    ArenaChoices _asked;
    std::optional<Findings> _findings;
    QString _failure;
    LatestJob _runner{tr("Running the experiment")};
};

} // namespace durative
