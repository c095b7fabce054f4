#include "viewers/figures/figure.h"

#include <array>
#include <cmath>

namespace durative {

namespace {

void writeMapCsv(const HeatMap& map, const TextSink& sink) {
    sink("x,y,value\n");
    for (std::size_t cell = 0; cell < map.cells.size(); ++cell)
        sink(csvRow(map.columns[cell % map.columns.size()],
                    map.isLine() ? CsvNumber() : csvNumber(map.rows[cell / map.columns.size()]),
                    std::isnan(map.cells[cell]) ? CsvNumber() : csvNumber(map.cells[cell])));
}

void writeForestCsv(const Forest& forest, const TextSink& sink) {
    sink("name,value,low,high\n");
    for (const FigureEstimate& row : forest.rows)
        sink(csvRow(row.name.toStdString(), std::isnan(row.value) ? CsvNumber() : csvNumber(row.value),
                    row.interval ? csvNumber(row.interval->first) : CsvNumber(),
                    row.interval ? csvNumber(row.interval->second) : CsvNumber()));
}

} // namespace

FigurePoints sharedPoints(std::vector<FigurePoint> points) {
    return std::make_shared<const std::vector<FigurePoint>>(std::move(points));
}

FigurePoints pointsOf(const Curve& curve) {
    std::vector<FigurePoint> points(curve.size());
    std::ranges::transform(curve, points.begin(), [](const CurvePoint& point) {
        return FigurePoint{toSeconds(point.at), point.level};
    });
    return sharedPoints(std::move(points));
}

Curve curveOf(const FigurePoints& points) {
    constexpr double latest = 1e12;
    Curve curve;
    for (const FigurePoint& point : *points)
        if (std::abs(point.x) < latest && std::isfinite(point.y))
            curve.push_back({toMicros(point.x), point.y});
    return curve;
}

std::vector<FigurePoint> meanAtEachX(const std::vector<FigurePoint>& points) {
    std::vector<FigurePoint> means;
    double count = 0;
    for (const FigurePoint& point : points) {
        if (means.empty() || means.back().x != point.x) {
            means.push_back(point);
            count = 1;
        } else {
            means.back().y += (point.y - means.back().y) / ++count;
        }
    }
    return means;
}

FigurePoint HeatMap::placeOf(std::size_t cell) const {
    const std::size_t row = cell / columns.size();
    return isLine() ? FigurePoint{columns.at(cell), cells.at(cell)}
                    : FigurePoint{static_cast<double>(cell % columns.size()), static_cast<double>(row)};
}

std::pair<double, double> extentOf(const Figure& figure) {
    std::pair extent{HUGE_VAL, -HUGE_VAL};
    for (const FigurePanel& panel : figure.panels)
        for (const FigureCurve& curve : panel.curves)
            if (!curve.points->empty())
                extent = {std::min(extent.first, curve.points->front().x),
                          std::max(extent.second, curve.points->back().x)};
    return extent.first <= extent.second ? extent : std::pair(0.0, 1.0);
}

std::vector<QString*> labelsOf(Figure& figure) {
    std::vector<QString*> labels{&figure.xLabel};
    for (FigurePanel& panel : figure.panels)
        labels.push_back(&panel.yLabel);
    if (figure.map && !figure.map->isLine())
        labels.push_back(&figure.map->yLabel);
    if (figure.key)
        labels.push_back(&figure.key->label);
    for (FigurePanel& panel : figure.panels) {
        labels.push_back(&panel.title);
        for (FigureCurve& curve : panel.curves)
            if (curve.inLegend && !figure.key)
                labels.push_back(&curve.name);
    }
    if (Forest* forest = figure.forest ? &*figure.forest : nullptr) {
        constexpr std::size_t mostReworded = 12;
        labels.insert(labels.end(), {&forest->valueName, &forest->doubtedName, &forest->referenceName});
        for (FigureEstimate& row : forest->rows)
            if (row.isSummary || forest->rows.size() <= mostReworded)
                labels.push_back(&row.name);
    }
    std::erase_if(labels, [](const QString* label) { return label->isEmpty(); });
    return labels;
}

void writeFigureCsv(const Figure& figure, const TextSink& sink, const Progress& progress) {
    if (figure.map)
        return writeMapCsv(*figure.map, sink);
    if (figure.forest)
        return writeForestCsv(*figure.forest, sink);
    sink(figure.bars.empty() ? "panel,curve,x,y\n" : "name,value\n");
    for (const FigureBar& bar : figure.bars)
        sink(csvRow(bar.name.toStdString(), bar.length));
    for (const FigurePanel& panel : figure.panels) {
        for (std::size_t i = 0; i < panel.curves.size(); ++i) {
            const FigureCurve& curve = panel.curves[i];
            if (progress)
                progress(static_cast<double>(i) / static_cast<double>(panel.curves.size()));
            const std::array names{(panel.title.isEmpty() ? panel.yLabel : panel.title).toStdString(),
                                   curve.name.toStdString()};
            for (const FigurePoint& point : *curve.points)
                sink(csvRow(names, point.x / figure.xUnit, point.y));
        }
    }
}

QString figureNumber(double value) {
    const bool isWhole = std::abs(value) >= 1e4 && std::abs(value) < 1e8;
    return QString::number(value == 0 ? 0 : value, isWhole ? 'f' : 'g', isWhole ? 0 : 4).replace('-', u'−');
}

} // namespace durative
