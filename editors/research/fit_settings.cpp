#include "editors/research/fit_settings.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "editors/document/opened_file.h"
#include "viewers/figures/run_figures.h"
#include "viewers/theme/text.h"
#include <QFileInfo>
#include <numeric>

namespace durative {

namespace {

constexpr const char* pooledEntry = "one only, or all pooled";

DataSetOptions readingOptions(StudyForm& form, const OpenedData& data) {
    const DataSet* dataSet = data.dataSet.get();
    const bool asks = data.table && !dataSet;
    SettingChoices columns;
    SettingChoices series;
    if (data.table) {
        columns = choicesOf({data.table->columns().begin(), data.table->columns().end()});
        for (const std::size_t column : numberColumns(*data.table))
            series << columns[static_cast<int>(column)];
    }
    series.append({everyColumn});
    const SettingChoices itself{{"found by itself", QObject::tr("found by itself")}};
    // Nothing for a choice before `first`.
    const auto choose = [&](const char* key, const QString& label, const SettingChoices& choices, int first) {
        const auto found = std::ranges::find(choices, data.found.value(key), &SettingChoice::value);
        const bool wasFound = data.found.contains(key) && found != choices.end();
        const int place =
            form.choice(key, label, choices, wasFound ? static_cast<int>(found - choices.begin()) : first - 1);
        return place >= first ? std::optional(choices[place].value.toStdString()) : std::nullopt;
    };

    DataSetOptions options{.wholeFace = true,
                           .controls = {"Time", "Series", "Participant", pooledEntry, "Time unit", "Rate", "No answer",
                                        "Research > Calibrate"}};
    form.applyIf(data.table != nullptr);
    options.series = choose("y", QObject::tr("Series"), series, 0);
    options.time = choose("x", QObject::tr("Time"), itself + columns, 1);
    form.applyIf(asks || (dataSet && dataSet->unit.form == TimeUnit::Form::Numbers));
    options.timeUnit =
        secondsIn(choose("time-unit", QObject::tr("Time unit"), itself + choicesOf({"ms", "s", "min", "h", "d"}), 1)
                      .value_or(""));
    form.applyIf(asks || (dataSet && !dataSet->unit.seconds) || !form.text("rate").isEmpty());
    options.rateHz = form.number("rate", QObject::tr("Rate"), 1 / limits::magnitude, limits::sampleRateHz,
                                 QObject::tr("frames or rows a second"));
    form.applyIf(asks || (dataSet && !dataSet->stacked));
    options.group = choose("group", QObject::tr("Participant"), itself + SettingChoices{{pooledEntry}} + columns, 1);
    if (options.group == pooledEntry)
        options.group = noColumn;
    form.applyIf(data.table != nullptr);
    options.missing = missingCodes(form, QObject::tr("codes such as -99, 9999"));
    return options;
}

/// `diagnostics` has what was said of the table.
void readSeriesOf(OpenedData& data, const StudySettings& settings, Diagnostics diagnostics, const Progress& progress) {
    StudyForm form(settings);
    const DataSetOptions options = readingOptions(form, data);
    data.dataSet = nullptr;
    try {
        form.checkTyped();
    } catch (const std::runtime_error& error) {
        data.report = QString::fromUtf8(error.what());
        return;
    }
    std::optional<DataSet> read = readDataSet(*data.table, options, diagnostics, progress);
    data.report = toQt(diagnostics.report(QFileInfo(data.path).fileName().toStdString()));
    if (!read)
        return;
    data.found["y"] = toQt(read->stacked ? everyColumn : read->series[0].name);
    if (!read->groupName.empty())
        data.found["group"] = toQt(read->groupName);
    const std::optional<RatingScale> scale = guessScale(read->series[0]);
    data.found["scale"] = scale ? QString("%1:%2").arg(scale->from).arg(scale->to) : QString(":");
    data.dataSet = std::make_shared<const DataSet>(std::move(*read));
}

/// A level of the run, on the data's scale.
FigureCurve besideCurve(const RunSpec& spec, const std::string& name, const std::optional<RatingScale>& scale,
                        const Progress& progress) {
    LevelCurve dimension = curveNamed(play(spec).makeTrace(progress), spec.duration, name, progress);
    const RatingScale ends = scale.value_or(RatingScale{dimension.min, dimension.max});
    const auto onScale = [&](double level) {
        return ends.zero(dimension.min, dimension.max) + level * ends.unit(dimension.min, dimension.max);
    };
    for (CurvePoint& point : dimension.curve)
        point.level = onScale(point.level);
    return {.name = scale ? QObject::tr("%1, on this scale").arg(toQt(name)) : toQt(name),
            .points = pointsOf(dimension.curve),
            .style = FigureCurve::Style::Dashed,
            .rest = onScale(dimension.rest)};
}

} // namespace

std::shared_ptr<const Table> readTableFile(const QString& path, Diagnostics& diagnostics, const Progress& progress) {
    std::optional<Table> table = readTable(readFile(nativePath(path)), diagnostics, progress);
    if (!table)
        throw std::runtime_error(diagnostics.report(QFileInfo(path).fileName().toStdString()));
    return std::make_shared<const Table>(std::move(*table));
}

std::optional<std::vector<double>> missingCodes(StudyForm& form, const QString& placeholder) {
    try {
        if (const QString codes = form.text("missing", QObject::tr("No answer"), placeholder);
            !codes.trimmed().isEmpty())
            return missingCodesIn(codes.toStdString(), "No answer");
    } catch (const std::runtime_error& error) {
        form.refuse(QString::fromUtf8(error.what()));
    }
    return std::nullopt;
}

OpenedData readData(OpenedData data, const StudySettings& settings, const Progress& progress) {
    Diagnostics diagnostics;
    if (!data.table) {
        data.table = readTableFile(data.path, diagnostics, partOf(progress, 0, 0.6));
        readSeriesOf(data, {}, diagnostics, partOf(progress, 0.6, 0.8)); // finds what the settings leave unsaid
        if (std::ranges::none_of(readingKeys, [&](const char* key) { return settings.contains(key); }))
            return data;
    }
    readSeriesOf(data, settings, diagnostics, partOf(progress, 0.8, 1));
    return data;
}

FitChoices fitChoices(StudyForm& form, const OpenedData& data, const RunSpec& playing) {
    FitChoices chosen{.dataSet = data.dataSet, .playing = playing, .span = form.span};
    form.text("recording");
    readingOptions(form, data);
    form.applyIf(data.dataSet != nullptr);
    if (const auto ends =
            form.range("scale", QObject::tr("Scale"), data.found.value("scale", ":"), QObject::tr("as it is")))
        chosen.scale = RatingScale{ends->first, ends->second};
    SettingChoices beside{{"nothing", QObject::tr("nothing")}};
    if (playing.character)
        beside += choicesOf(namesOf(namedLevelsOf(playing)));
    if (const int place = form.choice("over", QObject::tr("Beside"), beside))
        chosen.beside = beside[place].value.toStdString();
    if (const int place =
            form.choice("model", QObject::tr("Model"),
                        SettingChoices{{"best", QObject::tr("best decay by BIC")}} + choicesOf(fitModelNames())))
        chosen.model = static_cast<FitModel>(place - 1);
    chosen.plotsResiduals = form.tick("residuals", QObject::tr("Plot the residuals"), true);
    return chosen;
}

std::vector<GroupFits> fitsFor(const FitChoices& chosen, const Progress& progress) {
    const auto [least, most] = extentOf(dataFigure(chosen, {}, partOf(progress, 0, 0)));
    const auto [from, to] = chosen.span.value_or(std::pair(least, most));
    return fitGroups(*chosen.dataSet, chosen.dataSet->series[0],
                     {std::clamp(from, least, most), std::clamp(to, least, most)}, chosen.model, progress);
}

Figure dataFigure(const FitChoices& chosen, std::span<const GroupFits> fits, const Progress& progress) {
    const DataSet& dataSet = *chosen.dataSet;
    const std::optional<RatingScale>& scale = chosen.scale;
    Figure figure =
        dataSetFigure(dataSet, dataSet.series[0], scale ? std::clamp(0.0, scale->from, scale->to) : 0, fits);
    const DataUnit unit = unitOfSeconds(dataSet.unit.seconds.value_or(1));
    figure.xUnit = unit.seconds;
    if (dataSet.unit.seconds != 1.0)
        figure.xLabel = QObject::tr("time (%1)").arg(toQt(unit.name));
    if (scale)
        figure.middleLevel = std::midpoint(scale->from, scale->to);
    if (!chosen.plotsResiduals)
        figure.panels.resize(1);
    if (chosen.beside)
        figure.panels.front().curves.push_back(besideCurve(chosen.playing, *chosen.beside, scale, progress));
    return figure;
}

} // namespace durative
