#pragma once

#include "core/engine/run.h"
#include "core/formats/tables/ratings.h"
#include "editors/research/study_form.h"
#include "viewers/figures/fit_figure.h"

namespace durative {

/// Throws `std::runtime_error` where the file is no table.
std::shared_ptr<const Table> readTableFile(const QString& path, Diagnostics& diagnostics, const Progress& progress);
/// The setting `missing`: the codes that stand for no answer.
std::optional<std::vector<double>> missingCodes(StudyForm& form, const QString& placeholder);

/// The keys that say how a table is read.
inline constexpr std::array readingKeys{"y", "x", "time-unit", "rate", "group", "missing"};

struct OpenedData {
    QString path;
    std::shared_ptr<const Table> table;
    /// Null where the settings must say more first, and `report` then says what.
    std::shared_ptr<const DataSet> dataSet;
    QString report;
    /// The series, the participants' column and the scale of the last reading that succeeded.
    StudySettings found;
};

/// Reads it again as the settings say, and first its file where it has no table yet. Throws `std::runtime_error` where
/// that is no table.
OpenedData readData(OpenedData data, const StudySettings& settings, const Progress& progress);

struct FitChoices {
    std::shared_ptr<const DataSet> dataSet;
    /// Nothing where the values are levels already.
    std::optional<RatingScale> scale;
    RunSpec playing;
    /// A level of that run, to be drawn too.
    std::optional<std::string> beside;
    /// Without one, the best decay.
    std::optional<FitModel> model;
    bool plotsResiduals = true;
    /// Without one, all of the figure.
    std::optional<std::pair<double, double>> span;
};

/// `playing` may have no character.
FitChoices fitChoices(StudyForm& form, const OpenedData& data, const RunSpec& playing);

// These need a data set.
std::vector<GroupFits> fitsFor(const FitChoices& chosen, const Progress& progress);
Figure dataFigure(const FitChoices& chosen, std::span<const GroupFits> fits, const Progress& progress);

} // namespace durative
