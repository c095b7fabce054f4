#include "editors/research/plots.h"
#include "editors/research/fit_settings.h"
#include "editors/research/sweep_settings.h"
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

} // namespace

const std::vector<StudyPlot>& allPlots() {
    using enum StudyKind;
    static const std::vector<StudyPlot> plots{
        {"runs", Runs, "runs", QObject::tr("&Runs")},
        {"response", Response, "response", QObject::tr("Impulse r&esponse")},
        {"plane", Plane, "plane", QObject::tr("&Plane")},
        {"sweep", Sweep, "sweep", QObject::tr("&Sweep")},
        {"fit", Fit, "fitting", QObject::tr("&Fit")},
        {"figure1",
         Runs,
         "figure1",
         QObject::tr("Figure &1: One Script in Each Mood"),
         {{"show", "presets"}, {"runs", "now"}}},
        {"figure3", Response, "figure3", QObject::tr("Figure &3: Stimuli Add Up"), {{"show", "sum"}}},
        {"figure4", Response, "figure4", QObject::tr("Figure &4: A Filter Shifts"), {{"show", "filter"}}}};
    return plots;
}

Figure studyFigure(StudyKind study, const StudySettings& settings, const StudyInput& input, const Progress& progress) {
    if (study == StudyKind::Fit)
        return fittedFigure(settings, input, progress);
    if (input.playing.character->dimensions.empty())
        throw std::runtime_error("the character has no dimension to plot");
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
