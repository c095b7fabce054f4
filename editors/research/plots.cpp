#include "editors/research/plots.h"
#include "editors/research/arena_study.h"
#include "editors/research/calibrate_settings.h"
#include "editors/research/fit_settings.h"
#include "editors/research/sweep_settings.h"
#include "viewers/figures/arena_figure.h"
#include "viewers/theme/text.h"
#include <QObject>

namespace durative {

namespace {

Figure sweptFigure(const StudySettings& settings, const StudyInput& input, const QString& library,
                   const Progress& progress) {
    StudyForm form(settings, input.playing.character->day);
    SweepChoices chosen = sweepChoices(form, input.playing);
    form.check();
    const FinishedSweep sweep =
        chosen.stored ? storedSweep(library, *chosen.stored, progress)
                      : finishSweep(input.playing, chosen.plan,
                                    chosen.keeps ? std::optional(input.source) : std::nullopt, library, progress);
    return sweepFigure(sweep, form.isGiven("show") ? chosen.view : usualView(sweep.plan), chosen.outcome, progress);
}

Figure fittedFigure(const StudySettings& settings, const StudyInput& input, const Progress& progress) {
    if (!settings.contains("recording"))
        throw std::runtime_error("a fit needs data; name a table with --set recording=FILE");
    const OpenedData data = readData({settings["recording"]}, settings, progress);
    StudyForm form(settings, input.playing.character->day);
    const FitChoices chosen = fitChoices(form, data, input.playing);
    form.check();
    if (!data.dataSet)
        throw std::runtime_error(data.report.trimmed().toStdString());
    if (!data.report.isEmpty())
        input.warn(data.report);
    return dataFigure(chosen, fitsFor(chosen, progress), progress);
}

Figure calibratedFigure(const StudySettings& settings, const StudyInput& input, const Progress& progress) {
    if (!settings.contains("data"))
        throw std::runtime_error("a calibration needs data; name a table with --set data=FILE");
    StudyForm form(settings, input.playing.character->day);
    const CalibrationChoices chosen = calibrationChoices(form, input.playing, readNamedTable(settings["data"], {}),
                                                         readNamedTable(settings.value("events"), {}));
    form.checkTyped();
    const auto found = std::make_shared<const Calibration>(calibrationFor(chosen, progress));
    const FigureWork view = calibrationView(form, found);
    form.check();
    for (const std::string& warning : found->warnings)
        input.warn(toQt(warning));
    return view(partOf(progress, 1, 1));
}

Figure experimentFigure(const StudySettings& settings, const Progress& progress) {
    StudyForm form(settings);
    const ArenaChoices chosen = arenaChoices(form);
    form.text("measure");
    form.check();
    const Findings findings = findingsFor(chosen, progress);
    const std::string measure = measureChoice(form, &findings);
    form.check();
    return findingsFigure(findings, measure);
}

} // namespace

const std::vector<StudyPlot>& allPlots() {
    using enum StudyKind;
    static const std::vector<StudyPlot> plots{
        {"runs", Runs, "runs", QObject::tr("&Runs")},
        {"response", Response, "response", QObject::tr("Impulse r&esponse")},
        {"plane", Plane, "plane", QObject::tr("&Plane")},
        {"sweep", Sweep, "sweep", QObject::tr("&Sweep")},
        {"fit", Fit, "fitting", QObject::tr("&Fit")},
        {"calibrate", Calibrate, "calibrate", QObject::tr("&Calibrate")},
        {"arena", Arenas, "arenaStudy", QObject::tr("&Arena results")},
        {"figure1", Runs, "figure1", QObject::tr("&One Script in Each Mood"), {{"show", "presets"}, {"runs", "now"}}},
        {"figure3", Response, "figure3", QObject::tr("&Stimuli Add Up"), {{"show", "sum"}}},
        {"figure4", Response, "figure4", QObject::tr("A &Filter Shifts"), {{"show", "filter"}}}};
    return plots;
}

Figure studyFigure(StudyKind study, const StudySettings& settings, const StudyInput& input, const Progress& progress) {
    if (study == StudyKind::Fit)
        return fittedFigure(settings, input, progress);
    if (study == StudyKind::Arenas)
        return experimentFigure(settings, progress);
    if (input.playing.character->dimensions.empty())
        throw std::runtime_error("the character has no dimension to plot");
    if (study == StudyKind::Calibrate)
        return calibratedFigure(settings, input, progress);
    const QString library = settings.value("library", usualLibraryPath());
    if (study == StudyKind::Sweep)
        return sweptFigure(settings, input, library, progress);
    StudyForm form(settings, input.playing.character->day);
    const FigureWork work = study == StudyKind::Runs       ? runsWork(form, input.playing, library)
                            : study == StudyKind::Response ? responseWork(form, input.playing)
                                                           : planeChoices(form, input.playing).work;
    form.check();
    return work(progress);
}

} // namespace durative
