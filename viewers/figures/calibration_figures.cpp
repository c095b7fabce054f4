#include "viewers/figures/calibration_figures.h"

#include "core/arena/trials.h"
#include "viewers/figures/run_figures.h"
#include "viewers/theme/colors.h"
#include "viewers/theme/text.h"

namespace durative {

QString parameterTitle(const Calibration& calibration, std::size_t parameter) {
    Character character{.dimensions = calibration.setting.character->dimensions,
                        .traits = calibration.setting.character->traits};
    const FreeParameter& free = calibration.free[parameter];
    return toQt(parametersOf(character)[free.number].title() +
                (free.isTime ? " (" + calibration.study->unit.name + ')' : ""));
}

Figure personFigure(const Calibration& calibration, std::size_t person, const Progress& progress) {
    const RatingStudy& study = *calibration.study;
    const RunSpec spec = calibration.runOf(person);
    const Trace trace = play(spec).makeTrace(progress);
    Figure figure{.xLabel = study.unit.name == "trials" ? QObject::tr("trial")
                                                        : QObject::tr("time (%1)").arg(toQt(study.unit.name)),
                  .xUnit = study.unit.seconds};
    for (std::size_t level = 0; level < study.rated.size(); ++level) {
        const RatedLevel& rated = study.rated[level];
        const Ratings& ratings = study.people[person].ratings[level];
        std::array<std::vector<FigurePoint>, 2> points;
        for (std::size_t i = 0; i < ratings.times.size(); ++i)
            points[i < calibration.people[person].seen[level] ? 0 : 1].push_back(
                {toSeconds(ratings.times[i]), ratings.values[i]});
        LevelCurve model = curveNamed(trace, spec.duration, rated.level, progress);
        for (CurvePoint& point : model.curve)
            point.level =
                std::lerp(rated.scale.from, rated.scale.to, (point.level - model.min) / (model.max - model.min));
        FigurePanel panel{.yLabel = toQt(rated.column), .weight = 2};
        panel.curves.push_back({.name = QObject::tr("character"),
                                .points = pointsOf(model.curve),
                                .color = hue(2),
                                .style = FigureCurve::Style::Faint});
        panel.curves.push_back(
            {.name = QObject::tr("ratings"), .points = sharedPoints(points[0]), .style = FigureCurve::Style::Dots});
        if (!points[1].empty())
            panel.curves.push_back({.name = QObject::tr("held out"),
                                    .points = sharedPoints(points[1]),
                                    .color = hue(1),
                                    .style = FigureCurve::Style::Dots,
                                    .mark = 1});
        figure.panels.push_back(std::move(panel));
    }
    return figure;
}

Figure forestFigure(const Calibration& calibration, std::size_t parameter) {
    const auto rowOf = [&](const CalibratedPerson& person) {
        const Calibrated& estimate = person.estimates[parameter];
        FigureEstimate row{toQt(person.name), estimate.interval ? calibration.shown(parameter, estimate.value) : NAN};
        if (estimate.interval)
            row.interval = {calibration.shown(parameter, estimate.interval->first),
                            calibration.shown(parameter, estimate.interval->second)};
        row.isDoubted = !estimate.doubt.empty();
        return row;
    };
    Forest forest{.logarithmic = calibration.free[parameter].isTime,
                  .valueName = QObject::tr("a person, with 95% interval"),
                  .doubtedName = QObject::tr("in doubt")};
    std::ranges::transform(calibration.people, std::back_inserter(forest.rows), rowOf);
    std::erase_if(forest.rows, [](const FigureEstimate& row) { return !row.interval; });
    if (forest.rows.empty())
        return {.note = QObject::tr("%1: %2.").arg(parameterTitle(calibration, parameter),
                                                   toQt(calibration.group.estimates[parameter].doubt))};
    std::ranges::stable_sort(forest.rows, std::greater(), &FigureEstimate::value);
    if (calibration.people.size() > 1) {
        FigureEstimate& group = *forest.rows.insert(forest.rows.begin(), rowOf(calibration.group));
        group.name = QObject::tr("group");
        group.isSummary = true;
    }
    return {.xLabel = parameterTitle(calibration, parameter), .forest = std::move(forest)};
}

Figure scoresFigure(const Calibration& calibration) {
    if (calibration.group.heldOut.ratings == 0)
        return {.note =
                    QObject::tr("Hold some ratings out, such as 30%, to score the character against the baselines.")};
    Forest forest{.valueName = QObject::tr("mean over people, with 95% interval")};
    for (const auto& [name, error] : {std::pair{QObject::tr("character"), &HeldOutErrors::character},
                                      {QObject::tr("AR(1)"), &HeldOutErrors::ar1},
                                      {QObject::tr("own mean"), &HeldOutErrors::mean}}) {
        std::vector<double> errors;
        for (const CalibratedPerson& person : calibration.people)
            if (person.heldOut.ratings > 0)
                errors.push_back(person.heldOut.*error);
        const Average average = averageOf(errors);
        forest.rows.push_back({name, average.mean, std::pair(average.low, average.high)});
    }
    return {.xLabel = QObject::tr("root mean squared error on held-out ratings"), .forest = std::move(forest)};
}

} // namespace durative
