#include "viewers/figures/fit_figure.h"
#include "viewers/theme/colors.h"
#include "viewers/theme/text.h"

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

FigurePoints fittedPoints(const GroupFits& group) {
    constexpr int steps = 600;
    std::vector<double> xs(steps + 1);
    for (int step = 0; step <= steps; ++step)
        xs[step] = std::lerp(group.samples.x.front(), group.samples.x.back(), static_cast<double>(step) / steps);
    return zipped(xs, group.fits.front().curve.at(xs));
}

} // namespace

std::vector<GroupFits> fitGroups(const Recording& recording, const Series& series, std::pair<double, double> span,
                                 std::optional<FitModel> model, const Progress& progress) {
    std::vector<GroupFits> all;
    const double share = 1.0 / static_cast<double>(recording.groups.size());
    for (const Group& group : recording.groups) {
        const double before = share * static_cast<double>(all.size());
        GroupFits& fitted = all.emplace_back(GroupFits{
            toQt(group.name), samplesIn(group.of(recording.times), group.of(series.values), span.first, span.second)});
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

Figure recordingFigure(const Recording& recording, const Series& series, std::span<const GroupFits> fitted) {
    FigurePanel levels{.yLabel = toQt(series.name), .weight = 3};
    FigurePanel residuals{.yLabel = QObject::tr("residual"), .weight = 0.99, .mayBeLogarithmic = false, .reach = {0}};
    const bool alone = recording.groups.size() == 1;
    for (std::size_t i = 0; i < std::min(recording.groups.size(), mostPlottedGroups); ++i) {
        const Group& group = recording.groups[i];
        const QString name = toQt(alone ? series.name : group.name);
        const QColor color = hue(alone ? 2 : i);
        const Fit* fit = i < fitted.size() && !fitted[i].fits.empty() ? &fitted[i].fits.front() : nullptr;

        levels.curves.push_back({.name = name,
                                 .points = zipped(group.of(recording.times), group.of(series.values)),
                                 .color = color,
                                 .style = sampleStyle(group.count),
                                 .rest = 0});
        if (!fit)
            continue;
        levels.curves.push_back({.name = alone ? QObject::tr("%1 fit").arg(toQt(nameOf(fit->curve.model)))
                                               : QObject::tr("fit of %1").arg(name),
                                 .points = fittedPoints(fitted[i]),
                                 .color = alone ? hue(1) : color,
                                 .inLegend = alone});
        residuals.curves.push_back({.name = name,
                                    .points = zipped(fitted[i].samples.x, fit->residuals),
                                    .color = color,
                                    .style = sampleStyle(group.count),
                                    .inLegend = false});
    }
    Figure figure{.xLabel = recording.kind == RecordingKind::Plain && !recording.timeName.empty()
                                ? toQt(recording.timeName)
                                : QObject::tr("time (s)"),
                  .panels = {levels},
                  .overTime = true};
    if (!residuals.curves.empty())
        figure.panels.push_back(residuals);
    return figure;
}

} // namespace durative
