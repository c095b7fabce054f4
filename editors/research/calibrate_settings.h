#pragma once

#include "core/analysis/calibrate/calibration.h"
#include "core/formats/exchange/study_table.h"
#include "editors/research/study_form.h"
#include "viewers/figures/figure.h"

namespace durative {

struct NamedTable {
    QString path;
    /// Null for none.
    std::shared_ptr<const Table> table;
    /// Its warnings.
    QString report;
};

/// An empty path gives none. Throws `std::runtime_error` where the file is no table.
NamedTable readNamedTable(const QString& path, const Progress& progress);

/// All that a calibration follows from.
struct CalibrationChoices {
    std::shared_ptr<const Character> character;
    NamedTable data;
    NamedTable events;
    StudyColumns columns;
    /// One of the character's, for everybody; empty for none.
    std::string script;
    CalibrationPlan plan;
};

/// The keys that only choose what is shown of a calibration.
inline constexpr std::array calibrationViewKeys{"show", "person", "parameter", "axes", "span"};

/// What is shown of `found`, which may be null. Its rows come first.
std::function<Figure(const Progress&)> calibrationView(StudyForm& form,
                                                       const std::shared_ptr<const Calibration>& found);
/// The place of the person that `calibrationView` shows.
std::size_t shownPerson(const StudySettings& settings, const Calibration& found);

/// The character must be valid, and have a dimension.
CalibrationChoices calibrationChoices(StudyForm& form, const RunSpec& playing, NamedTable data, NamedTable events);

/// It needs data. What the reader said of the tables is among the warnings. Throws `std::runtime_error`.
Calibration calibrationFor(const CalibrationChoices& chosen, const Progress& progress);

} // namespace durative
