#pragma once

#include "editors/research/study.h"
#include "editors/research/sweep_settings.h"

namespace durative {

/// Varies parameters of the playing run, and shows a fan of curves, a map or a ranking.
class SweepStudy : public Study {
    Q_OBJECT
public:
    explicit SweepStudy(Bench& shared);

    /// Runs the sweep, unless one has been loaded.
    void complete() override;

protected:
    void follow(const StudySettings& changes) override;
    void refresh(StudyForm& form) override;

private:
    void run();
    void adopt(FinishedSweep sweep);
    [[nodiscard]] bool isInUse(std::size_t variant) const;
    void useVariant(std::size_t variant);

    QLabel* _hint;
    bool _variesWatched = true;
    std::shared_ptr<const FinishedSweep> _sweep;
    std::optional<std::size_t> _usedVariant;
    LatestJob _runner{tr("Sweeping")};
};

} // namespace durative
