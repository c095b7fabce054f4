#pragma once

#include "editors/research/study.h"

namespace durative {

/// A sweep and all that it gave. Immutable.
struct FinishedSweep {
    RunSpec spec;
    SweepPlan plan;
    std::vector<VariantResult> results;
};

/// Varies parameters of the playing run, and shows a fan of curves, a map or a ranking.
class SweepStudy : public Study {
    Q_OBJECT
public:
    explicit SweepStudy(Bench& shared);

    /// Runs the sweep, unless one has been loaded.
    void complete() override;
    [[nodiscard]] bool actsOnResults(const QString& name) const override { return name == "show"; }
    /// From the library, running any variants that it still lacks.
    void load(EntryId sweep);

protected:
    void refresh() override;

private:
    struct AxisForm {
        /// Its first entry is no dimension.
        QComboBox* owner = nullptr;
        /// Each entry's data is its name.
        QComboBox* parameter = nullptr;
        QLineEdit* from = nullptr;
        QLineEdit* to = nullptr;
        QLineEdit* steps = nullptr;
        QCheckBox* logarithmic = nullptr;
    };

    AxisForm addAxis(const QString& label, const std::array<const char*, 5>& names);
    void offerParameters(const Character& character);
    static void offerParametersOf(const Dimension& owner, const std::vector<NamedParameter>& parameters,
                                  const AxisForm& form);
    /// By its name, or the start of that, as `--set` gives it.
    void chooseParameter(const AxisForm& form, const QString& name);
    /// These throw `std::runtime_error` for what was mistyped.
    [[nodiscard]] static std::optional<SweepAxis> axisIn(const AxisForm& form, Character& character);
    [[nodiscard]] SweepPlan plan(const Outcome& outcome) const;
    void run();
    void adopt(FinishedSweep sweep);
    void draw();
    [[nodiscard]] bool isInUse(std::size_t variant) const;
    void useVariant(std::size_t variant);

    QComboBox* _dimension;
    std::array<AxisForm, 2> _axes;
    QLineEdit* _samples;
    QLineEdit* _level;
    QCheckBox* _keep;
    QComboBox* _show = nullptr;
    QComboBox* _measure = nullptr;
    QLabel* _hint = nullptr;
    /// Until a parameter of another dimension is chosen.
    bool _variesWatched = true;
    std::shared_ptr<const FinishedSweep> _sweep;
    std::optional<std::size_t> _usedVariant;
    LatestJob _runner{tr("Sweeping")};
};

} // namespace durative
