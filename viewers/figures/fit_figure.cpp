#include "viewers/figures/fit_figure.h"
#include "core/formats/tables/group_mean.h"
#include "viewers/theme/colors.h"
#include "viewers/theme/text.h"
#include <fmt/format.h>

namespace durative {

namespace {

constexpr std::size_t mostPlottedGroups = 12;

FigurePoints zipped(std::span<const double> xs, std::span<const double> ys) {
    std::vector<FigurePoint> points;
    points.reserve(xs.size());
    for (std::size_t i = 0; i < xs.size(); ++i)
        if (!std::isnan(ys[i]))
            points.push_back({xs[i], ys[i]});
    return sharedPoints(std::move(points));
}

FigureCurve::Style sampleStyle(std::size_t count) {
    constexpr std::size_t mostDots = 1500;
    return count <= mostDots ? FigureCurve::Style::Dots : FigureCurve::Style::Faint;
}

/// Of the best fit. With any doubt its course between the samples is unknown, so it is drawn through their times alone.
FigurePoints fittedPoints(const GroupFits& group) {
    constexpr int steps = 600;
    const Fit& fit = group.fits.front();
    std::vector<double> xs = group.samples.x;
    if (xs.size() > steps ||
        std::ranges::all_of(fit.parameters, [](const Estimate& estimate) { return estimate.doubt.empty(); })) {
        xs.resize(steps + 1);
        for (int step = 0; step <= steps; ++step)
            xs[step] = std::lerp(group.samples.x.front(), group.samples.x.back(), static_cast<double>(step) / steps);
    }
    return zipped(xs, fit.curve.at(xs));
}

/// Dashed, and named so, where the data do not determine it.
FigureCurve fittedLine(const GroupFits& group, FigureCurve line) {
    line.points = fittedPoints(group);
    if (!group.fits.front().hasDeterminedPace()) {
        line.name = QObject::tr("not determined: %1").arg(line.name);
        line.style = FigureCurve::Style::Dashed;
    }
    return line;
}

} // namespace

std::vector<GroupFits> fitGroups(const DataSet& dataSet, const Series& series, std::pair<double, double> span,
                                 std::optional<FitModel> model, const Progress& progress) {
    std::vector<GroupFits> all;
    all.reserve(dataSet.groups.size() + 1);
    for (const Group& group : dataSet.groups)
        all.push_back(
            {toQt(group.name), samplesIn(group.of(dataSet.times), group.of(series.values), span.first, span.second)});
    if (all.size() > 1) {
        const DataSet mean = meanOfGroups(dataSet, series);
        all.insert(all.begin(),
                   {QObject::tr("Mean of all"), samplesIn(mean.times, mean.series[0].values, span.first, span.second)});
    }
    const double share = 1.0 / static_cast<double>(all.size());
    for (GroupFits& fitted : all) {
        const double before = share * static_cast<double>(&fitted - all.data());
        try {
            const Progress part = partOf(progress, before, before + share);
            fitted.fits = model ? std::vector{fitCurve(fitted.samples, {.model = *model}, part)}
                                : rankDecays(fitted.samples, {}, part);
        } catch (const FitError& error) {
            fitted.failure = QString::fromUtf8(error.what());
        }
    }
    if (std::ranges::all_of(all, [](const GroupFits& group) { return group.fits.empty(); }))
        throw FitError(all.front().failure.toStdString());
    return all;
}

Figure dataSetFigure(const DataSet& dataSet, const Series& series, double rest, std::span<const GroupFits> fitted) {
    FigurePanel levels{.yLabel = toQt(series.name), .weight = 3};
    FigurePanel residuals{.yLabel = QObject::tr("residual"), .weight = 0.99, .mayBeLogarithmic = false};
    double farthest = 0;
    const bool alone = dataSet.groups.size() == 1;
    for (std::size_t i = 0; i < std::min(dataSet.groups.size(), mostPlottedGroups); ++i) {
        const Group& group = dataSet.groups[i];
        FigureCurve samples{.name = toQt(alone ? series.name : group.name),
                            .points = zipped(group.of(dataSet.times), group.of(series.values)),
                            .color = hue(alone ? 2 : i),
                            .style = sampleStyle(group.count),
                            .rest = rest,
                            .mark = i,
                            .areSamples = true};
        levels.curves.push_back(samples);
        const GroupFits* own = fitted.empty() ? nullptr : &fitted[alone ? 0 : i + 1];
        if (!own || own->fits.empty())
            continue;
        if (!alone)
            levels.curves.push_back(fittedLine(*own, {.name = QObject::tr("fit of %1").arg(samples.name),
                                                      .color = samples.color,
                                                      .style = FigureCurve::Style::Faint,
                                                      .inLegend = !own->fits.front().hasDeterminedPace()}));
        samples.points = zipped(own->samples.x, own->fits.front().residuals);
        samples.rest.reset();
        for (const FigurePoint& residual : *samples.points)
            farthest = std::max(farthest, std::abs(residual.y));
        residuals.curves.push_back(samples);
    }
    if (!alone && !residuals.curves.empty()) // stands for them all in the legend
        levels.curves.push_back({QObject::tr("fit of each"), sharedPoints({}), {}, FigureCurve::Style::Faint});
    if (!fitted.empty() && !fitted.front().fits.empty())
        levels.curves.push_back(fittedLine(
            fitted.front(), {.name = alone ? QObject::tr("%1 fit").arg(toQt(fitted.front().fits.front().title()))
                                           : QObject::tr("fit of the mean"),
                             .color = alone ? hue(1) : QColor()}));
    Figure figure{.xLabel = dataSet.kind == DataSetKind::Plain && !dataSet.timeName.empty() ? toQt(dataSet.timeName)
                                                                                            : QObject::tr("time (s)"),
                  .panels = {levels},
                  .overTime = true};
    residuals.reach = {-farthest, farthest};
    if (!residuals.curves.empty())
        figure.panels.push_back(residuals);
    return figure;
}

std::string fitsTable(std::span<const GroupFits> fitted, char separator) {
    std::string text;
    const auto addRow = [&](std::initializer_list<std::string> cells) {
        for (const std::string& cell : cells)
            text += cell + separator;
        text.back() = '\n';
    };
    const auto number = [](double value) { return fmt::format("{:.6g}", value); };
    addRow(
        {"participant", "model", "parameter", "value", "low_95", "high_95", "aic", "samples", "doubt", "bic", "best"});
    for (const GroupFits& group : fitted) {
        const std::string name = csvText(group.name.simplified().toStdString());
        const std::string samples = std::to_string(group.samples.x.size());
        if (group.fits.empty())
            addRow({name, "", "", "", "", "", "", samples, csvText(group.failure.toStdString()), "", ""});
        for (const Fit& fit : group.fits)
            for (const Estimate& estimate : fit.parameters)
                addRow({name, fit.title(), std::string(estimate.name),
                        estimate.doubt.empty() ? number(estimate.value) : "",
                        estimate.interval ? number(estimate.interval->low) : "",
                        estimate.interval ? number(estimate.interval->high) : "", number(fit.aic), samples,
                        csvText(estimate.doubt), number(fit.bic), &fit == group.fits.data() ? "1" : "0"});
    }
    return text;
}

} // namespace durative
