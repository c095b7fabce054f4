#include "viewers/figures/sweep_figures.h"
#include "core/analysis/sweep/ranking.h"
#include "core/model/parameter_names.h"
#include "viewers/figures/run_figures.h"
#include "viewers/plots/lane_plan.h"
#include "viewers/theme/text.h"

namespace durative {

namespace {

std::vector<double> stepsAlong(const SweepAxis& axis) {
    std::vector<double> values(axis.steps);
    for (std::int64_t step = 0; step < axis.steps; ++step)
        values[step] = axis.valueAt(static_cast<double>(step) / std::max(1.0, static_cast<double>(axis.steps - 1)));
    return values;
}

QString axisTitle(const SweepAxis& axis) {
    return parameterTitle(axis.parameter) + (isInSeconds(axis.parameter) ? " (s)" : "");
}

QString measuredTitle(const SweepPlan& plan, SweepOutcome outcome) {
    return outcome == SweepOutcome::Holds ? outcomeTitle(outcome) : toQt(plan.dimension) + ": " + outcomeTitle(outcome);
}

} // namespace

QString parameterTitle(const std::string& name) {
    QStringList words = toQt(name).replace('/', " → ").split('.');
    std::replace(words.begin() + 1, words.end(), QString("decay"), QObject::tr("half-life"));
    return words.join(' ');
}

QString outcomeTitle(SweepOutcome outcome) {
    return QStringList{QObject::tr("peak"), QObject::tr("time to peak (s)"), QObject::tr("half-life (s)"),
                       QObject::tr("area"), QObject::tr("time above (s)"),   QObject::tr("the contract")}
        .at(static_cast<int>(outcome));
}

Figure fanFigure(const RunSpec& spec, const SweepPlan& plan, const Progress& progress) {
    constexpr std::int64_t mostCurves = 60;
    const std::int64_t count = variantCount(plan);
    const std::int64_t shown = std::min(count, mostCurves);
    const SweepAxis& first = plan.axes.front();
    FigurePanel panel{.yLabel = toQt(plan.dimension)};
    for (std::int64_t i = 0; i < shown; ++i) {
        progress(static_cast<double>(i) / static_cast<double>(shown));
        const std::int64_t variant = i * (count - 1) / std::max<std::int64_t>(1, shown - 1);
        RunSpec varied = spec;
        varied.variant = compile(adjusted(*spec.character, adjustmentsOf(plan, variant, *spec.character)));
        const LevelCurve level = curveNamed(play(varied).makeTrace(), spec.duration, plan.dimension, {});
        const std::vector<double> values = valuesOf(plan, variant);
        QStringList name;
        std::ranges::transform(values, std::back_inserter(name), figureNumber);
        const double position = positionsOf(plan, variant).front();
        panel.curves.push_back({.name = plan.samples > 0 ? QObject::tr("variant %1").arg(variant) : name.join(", "),
                                .points = pointsOf(simplified(level.curve, 1e-5 * (level.max - level.min))),
                                .style = shown > 15 ? FigureCurve::Style::Faint : FigureCurve::Style::Line,
                                .shade = first.from <= first.to ? position : 1 - position,
                                .rest = level.rest});
    }
    return {.xLabel = QObject::tr("time (s)"),
            .panels = {panel},
            .key = ColorKey{axisTitle(first), std::min(first.from, first.to), std::max(first.from, first.to),
                            first.logarithmic},
            .overTime = true};
}

Figure mapFigure(const SweepPlan& plan, std::span<const VariantResult> results, SweepOutcome outcome) {
    if (plan.samples > 0 || plan.axes.size() > 2)
        return {.note = QObject::tr("A map needs a grid over one or two parameters. For more, see the ranking.")};
    const bool isFlat = plan.axes.size() == 1;
    HeatMap map{stepsAlong(plan.axes[0]), isFlat ? std::vector{0.0} : stepsAlong(plan.axes[1]),
                isFlat ? QString() : axisTitle(plan.axes[1]), std::vector<double>(variantCount(plan), NAN)};
    map.logarithmic = plan.axes[0].logarithmic && plan.axes[0].from > 0;
    ColorKey key{measuredTitle(plan, outcome), HUGE_VAL, -HUGE_VAL};
    for (const VariantResult& result : results) {
        if (const std::optional<double> value = outcomeOf(result, outcome)) {
            map.cells.at(result.variant) = *value;
            key.from = std::min(key.from, *value);
            key.to = std::max(key.to, *value);
        }
    }
    if (key.from > key.to)
        return {.note = QObject::tr(
                    "No variant has a half-life: the level never leaves its rest, or does not come half way back.")};
    const auto blank = std::ranges::count_if(map.cells, [](double cell) { return std::isnan(cell); });
    if (key.from == key.to && outcome != SweepOutcome::Holds && blank == 0)
        return {.note = QObject::tr("Every variant gives %1 for %2. Try another measure, or watch another dimension.")
                            .arg(figureNumber(key.from), key.label)};
    QString across = axisTitle(plan.axes[0]);
    if (blank > 0) // first, since a long label loses its end
        across.prepend(QObject::tr("(%1 of %2 have no half-life) ").arg(blank).arg(map.cells.size()));
    if (outcome == SweepOutcome::Holds) {
        map.states = {QObject::tr("broken"), QObject::tr("holds")};
        key = {key.label};
    }
    return {.xLabel = across, .map = std::move(map), .key = key};
}

Figure rankingFigure(const SweepPlan& plan, std::span<const VariantResult> results, SweepOutcome outcome) {
    constexpr std::size_t mostBars = 15;
    SweepRanking ranking(plan, outcome);
    ranking.add(results);
    const std::vector<ParameterRank> ranks = ranking.ranks();
    Figure figure{.xLabel = QObject::tr("share of the variance of %1").arg(measuredTitle(plan, outcome))};
    if (const std::string leftOut = ranking.leftOut(); !leftOut.empty())
        figure.xLabel += "; " + toQt(leftOut);
    for (const ParameterRank& rank : std::span(ranks).first(std::min(ranks.size(), mostBars))) {
        constexpr qsizetype longestTitle = 31;
        QString title = parameterTitle(rank.parameter);
        if (plan.samples > 0)
            title = QObject::tr("%1, share %2–%3")
                        .arg(title.size() > longestTitle ? title.left(longestTitle - 1) + u'…' : title,
                             QString::number(rank.low, 'f', 2), QString::number(rank.high, 'f', 2));
        figure.bars.push_back({toQt(rank.parameter), title, rank.share});
    }
    return figure;
}

} // namespace durative
