#include "viewers/figures/figure_layout.h"
#include "viewers/figures/figure_legend.h"
#include "viewers/figures/figure_texts.h"
#include "viewers/theme/colors.h"
#include "viewers/theme/text.h"
#include <qcustomplot.h>

namespace durative {

namespace {

constexpr std::size_t mostInLegend = 14;
constexpr int longestLabel = 30;
/// Of one that is broken into lines.
constexpr int longestText = 200;
/// Points in a curve.
constexpr qsizetype mostForWidePen = 5000;

QString shortLabel(const QString& text, int most = longestLabel) {
    const QString line = text.simplified();
    return line.size() > most ? line.left(most - 1) + u'…' : line;
}

/// Viridis, which reads in grey and to the colour-blind; for curves, without the end that is near the background.
QCPColorGradient rampOf(const Theme& colors, bool forCurves) {
    constexpr std::array<QRgb, 9> stops{0x440154, 0x472d7b, 0x3b528b, 0x2c728e, 0x21918c,
                                        0x28ae80, 0x5ec962, 0xaddc30, 0xfde725};
    const std::span<const QRgb> used =
        forCurves ? std::span(stops).subspan(colors.dark ? 2 : 0, 7) : std::span<const QRgb>(stops);
    QCPColorGradient ramp;
    for (std::size_t i = 0; i < used.size(); ++i)
        ramp.setColorStopAt(static_cast<double>(i) / static_cast<double>(used.size() - 1), used[i]);
    ramp.setNanHandling(QCPColorGradient::nhTransparent);
    return ramp;
}

void styleAxis(QCPAxis* axis, const QString& label, const Theme& colors, bool logarithmic = false) {
    axis->setLabel(shortLabel(label, longestText));
    axis->setLabelFont(sizedFont(12));
    axis->setTickLabelFont(sizedFont(11));
    axis->setLabelColor(colors.text);
    axis->setTickLabelColor(colors.text);
    axis->setBasePen(QPen(colors.dimText, 0.8));
    axis->setTickPen(axis->basePen());
    axis->setSubTickPen(axis->basePen());
    axis->setTickLength(0, 4);
    axis->setSubTickLength(0, 2);
    axis->setSubTicks(logarithmic);
    axis->setNumberFormat("g");
    axis->grid()->setPen(QPen(colors.grid, 0.8));
    axis->grid()->setZeroLinePen(QPen(colors.border, 0.8));
    if (logarithmic)
        axis->setScaleType(QCPAxis::stLogarithmic);
    tickNumbers(*axis);
}

/// Grows to hold values. On a logarithmic axis it holds the positive ones, down to a thousandth of the greatest.
class Extent {
public:
    explicit Extent(bool logarithmic) : _logarithmic(logarithmic) {}

    void add(double value) {
        if (!std::isfinite(value) || (_logarithmic && value <= 0))
            return;
        _low = std::min(_low, value);
        _high = std::max(_high, value);
    }

    [[nodiscard]] QCPRange range(double margin) const {
        if (_low > _high)
            return {_logarithmic ? 0.001 : 0, 1};
        if (_logarithmic)
            return {std::min(std::max(_low, _high / 1000), _high / 2) / (1 + 2 * margin), _high * (1 + 5 * margin)};
        const double room = _high > _low ? (_high - _low) * margin : 0.5;
        return {_low - room, _high + room};
    }

private:
    bool _logarithmic;
    double _low = HUGE_VAL;
    double _high = -HUGE_VAL;
};

QCPScatterStyle dotStyle(std::size_t mark, const QColor& color) {
    using Shape = QCPScatterStyle;
    constexpr std::array shapes{Shape::ssCircle, Shape::ssSquare, Shape::ssTriangle, Shape::ssDiamond,
                                Shape::ssTriangleInverted};
    constexpr std::array sizes{3.6, 3.4, 4.4, 4.8, 4.4}; // so that they look equally large
    const std::size_t shape = mark % shapes.size();
    const bool isFilled = (shape + mark / shapes.size()) % 2 == 0;
    return {shapes.at(shape), QPen(color, 0.8), isFilled ? QBrush(color) : QBrush(), sizes.at(shape)};
}

template <class Plottable>
void styleMarks(Plottable* plottable, const FigureCurve& curve, const QColor& color) {
    using enum FigureCurve::Style;

    const double width = curve.style == Faint ? 0.8 : 1.5;
    QPen pen(color, std::ssize(*curve.points) > mostForWidePen ? 0 : width, // wide pens are 25 times slower
             curve.style == Dashed ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    static const std::array<QList<qreal>, 6> patterns{
        {{4, 2}, {1, 1.5}, {5, 1.5, 1, 1.5}, {8, 2}, {4, 1.2, 1, 1.2, 1, 1.2}, {2, 3}}};
    if (curve.dash > 0)
        pen.setDashPattern(patterns.at((curve.dash - 1) % patterns.size()));
    plottable->setPen(pen);
    plottable->setAntialiased(std::ssize(*curve.points) <= 20 * mostForWidePen);
    if (curve.style == Crosses)
        plottable->setScatterStyle({QCPScatterStyle::ssPlus, QPen(color, 1.5), Qt::NoBrush, 9});
    else if (curve.style == Dots)
        plottable->setScatterStyle(dotStyle(curve.mark, color));
    else if (curve.style == Stems)
        plottable->setScatterStyle({QCPScatterStyle::ssDisc, color, 6});
}

QCPAbstractPlottable* addFigureCurve(QCPAxis* x, QCPAxis* y, const FigureCurve& curve, const Theme& colors) {
    using enum FigureCurve::Style;
    const QColor color = curve.shade             ? QColor(rampOf(colors, true).color(*curve.shade, {0, 1}))
                         : curve.color.isValid() ? inTheme(curve.color, colors)
                                                 : colors.text;
    const auto placed = [y](const QCPAxis* axis, double value) {
        const bool isBelow = axis == y ? value < y->range().lower : value <= 0;
        return axis->scaleType() == QCPAxis::stLogarithmic && isBelow ? NAN : value;
    };
    if (curve.style == Trail) {
        auto* trail = new QCPCurve(x, y);
        for (const FigurePoint& point : *curve.points)
            trail->addData(placed(x, point.x), placed(y, point.y));
        styleMarks(trail, curve, color);
        return trail;
    }
    QVector<QCPGraphData> data;
    data.reserve(static_cast<qsizetype>(curve.points->size()));
    for (const FigurePoint& point : *curve.points)
        if (!std::isnan(placed(x, point.x)))
            data.append({point.x, placed(y, point.y)});
    auto* graph = new QCPGraph(x, y);
    graph->data()->set(data, true);
    graph->setAdaptiveSampling(data.size() > mostForWidePen); // it makes smooth curves ragged
    graph->setLineStyle(curve.style == Stems                            ? QCPGraph::lsImpulse
                        : curve.style == Dots || curve.style == Crosses ? QCPGraph::lsNone
                                                                        : QCPGraph::lsLine);
    styleMarks(graph, curve, color);
    return graph;
}

QCPAxis* addColorKey(QCustomPlot& plot, const ColorKey& key, const QCPColorGradient& ramp, const Theme& colors) {
    QCPAxis* axis = addColorBar(plot.plotLayout(), ramp, colors);
    styleAxis(axis, key.label, colors, key.logarithmic && key.from > 0);
    axis->setRange(key.from, key.to == key.from ? key.from + 1 : key.to);
    return axis;
}

struct FrameAxes {
    QCPAxis* x;
    QCPAxis* y;
};

FrameAxes addFrame(QCustomPlot& plot, int row, const QString& xLabel, const QString& yLabel, const Theme& colors,
                   const FigureScales& scales = {}) {
    auto* frame = new QCPAxisRect(&plot);
    plot.plotLayout()->addElement(row, 0, frame);
    frame->setMinimumSize(30, 16);
    frame->setMinimumMargins({8, 8, 12, 6});
    for (QCPAxis* axis : frame->axes()) {
        axis->setLayer("axes");
        axis->grid()->setLayer("grid");
    }
    const FrameAxes axes{frame->axis(QCPAxis::atBottom), frame->axis(QCPAxis::atLeft)};
    styleAxis(axes.x, xLabel, colors, scales.logX);
    styleAxis(axes.y, yLabel, colors, scales.logY);
    return axes;
}

void addTitle(QCPAxisRect* frame, const QString& title, const Theme& colors) {
    auto* text = new QCPItemText(frame->parentPlot());
    text->setClipToAxisRect(false);
    text->position->setAxisRect(frame);
    text->position->setType(QCPItemPosition::ptAxisRectRatio);
    text->position->setCoords(0, 0);
    text->setPositionAlignment(Qt::AlignLeft | Qt::AlignBottom);
    text->setPadding({0, 0, 0, 2});
    text->setText(shortLabel(title, longestText));
    text->setFont(sizedFont(12, QFont::DemiBold));
    text->setColor(colors.text);
    frame->setMinimumMargins({8, 19, 12, 4});
}

bool hasDots(const FigurePanel& panel) {
    return std::ranges::count(panel.curves, FigureCurve::Style::Dots, &FigureCurve::style) > 0;
}

void layOutPanels(QCustomPlot& plot, const Figure& figure, const FigureScales& scales, const Theme& colors,
                  std::optional<int> legendWidth) {
    auto* aligned = new QCPMarginGroup(&plot);
    Extent across(scales.logX);
    QSet<QString> listed;
    LegendEntries entries;
    for (int row = 0; row < std::ssize(figure.panels); ++row) {
        const FigurePanel& panel = figure.panels[row];
        const bool isLast = row + 1 == std::ssize(figure.panels);
        const auto [x, y] = addFrame(plot, row, isLast ? figure.xLabel : QString(), panel.yLabel, colors,
                                     {scales.logX, scales.logY && panel.mayBeLogarithmic});
        QCPAxisRect* frame = x->axisRect();
        frame->setMarginGroup(QCP::msLeft | QCP::msRight, aligned);
        if (isLast) // its share of the height has the axis in it too
            frame->setMinimumSize(30, figure.panels.size() == 2 ? 44 : 30);
        plot.plotLayout()->setRowStretchFactor(row, panel.weight);
        x->setTickLabels(isLast);
        const bool isTall = panel.weight > 1 || figure.panels.size() == 1;
        tickNumbers(*x, 5, figure.xUnit);
        tickNumbers(*y, isTall ? 5 : 2);
        if (!panel.title.isEmpty())
            addTitle(frame, panel.title, colors);
        Extent upwards(y->scaleType() == QCPAxis::stLogarithmic);
        for (const double value : panel.reach)
            upwards.add(value);
        for (const FigureCurve& curve : panel.curves) {
            for (const FigurePoint& point : *curve.points) {
                across.add(point.x);
                upwards.add(point.y);
            }
        }
        y->setRange(upwards.range(!isTall && hasDots(panel) ? 0.14 : figure.panels.size() > 2 ? 0.08 : 0.05));
        for (const FigureCurve& curve : panel.curves) {
            QCPAbstractPlottable* drawn = addFigureCurve(x, y, curve, colors);
            drawn->setName(shortLabel(curve.name, legendWidth ? longestText : longestLabel));
            if (!curve.inLegend || figure.key || listed.contains(curve.name) || entries.size() == mostInLegend)
                continue;
            listed.insert(curve.name);
            entries.push_back(drawn);
        }
        if (!legendWidth && !entries.empty())
            addLegendBeside(plot.plotLayout(), row, std::exchange(entries, {}), colors);
    }
    if (legendWidth)
        addLegendAbove(plot.plotLayout(), *legendWidth, entries, colors);
    const double margin = !figure.overTime ? 0.03 : std::ranges::any_of(figure.panels, hasDots) ? 0.02 : 0;
    for (QCPAxisRect* frame : plot.axisRects())
        frame->axis(QCPAxis::atBottom)
            ->setRange(scales.xRange ? QCPRange(scales.xRange->first, scales.xRange->second) : across.range(margin));
    if (figure.key)
        addColorKey(plot, *figure.key, rampOf(colors, true), colors);
}

/// For one that counts rows or cells, and so has no grid.
void nameAxis(QCPAxis* axis, const QMap<double, QString>& names, const QCPRange& range) {
    tickNames(*axis, names);
    axis->setRange(range);
    axis->grid()->setVisible(false);
}

/// The axis counts cells, so that a logarithmic sweep has even ones too.
void labelCells(QCPAxis* axis, const std::vector<double>& values) {
    constexpr std::size_t mostLabels = 5;
    QMap<double, QString> names;
    for (std::size_t i = 0; i < values.size(); i += std::max<std::size_t>(1, values.size() / mostLabels))
        names[static_cast<double>(i)] = figureNumber(QString::number(values[i], 'g', 3).toDouble());
    nameAxis(axis, names, {-0.5, static_cast<double>(values.size()) - 0.5});
}

void layOutLine(QCustomPlot& plot, const Figure& figure, const HeatMap& map, const Theme& colors) {
    std::vector<FigurePoint> points(map.cells.size());
    for (std::size_t cell = 0; cell < points.size(); ++cell)
        points[cell] = map.placeOf(cell);
    std::ranges::sort(points, {}, &FigurePoint::x);
    const FigureCurve line{.points = sharedPoints(std::move(points)), .color = hue(2), .inLegend = false};
    FigurePanel panel{.yLabel = figure.key.value_or(ColorKey()).label, .curves = {line, line}};
    panel.curves.back().style = FigureCurve::Style::Dots;
    if (!map.states.isEmpty())
        panel.reach = {-0.2, 1.2};
    layOutPanels(plot, {.xLabel = figure.xLabel, .panels = {panel}}, {.logX = map.logarithmic}, colors, {});
    if (!map.states.isEmpty())
        tickNames(*plot.axisRect()->axis(QCPAxis::atLeft), {{0, map.states[0]}, {1, map.states[1]}});
}

void layOutMap(QCustomPlot& plot, const Figure& figure, const HeatMap& map, const Theme& colors) {
    const auto [x, y] = addFrame(plot, 0, figure.xLabel, map.yLabel, colors);
    labelCells(x, map.columns);
    labelCells(y, map.rows);
    const int columns = static_cast<int>(map.columns.size());
    const int rows = static_cast<int>(map.rows.size());
    const auto span = [](int count) { return count > 1 ? QCPRange(0, count - 1) : QCPRange(-0.5, 0.5); };
    auto* cells = new QCPColorMap(x, y);
    cells->setInterpolate(false);
    cells->data()->setSize(columns, rows);
    cells->data()->setRange(span(columns), span(rows));
    for (int cell = 0; cell < columns * rows; ++cell)
        cells->data()->setCell(cell % columns, cell / columns, map.cells[cell]);
    QCPColorGradient ramp = rampOf(colors, false);
    const QColor no = inTheme(hue(1), colors);
    const QColor yes = inTheme(hue(5), colors);
    if (!map.states.isEmpty())
        ramp.setColorStops({{0, no}, {0.499, no}, {0.5, yes}, {1, yes}});
    QCPAxis* scale = addColorKey(plot, figure.key.value_or(ColorKey()), ramp, colors);
    cells->setGradient(ramp);
    cells->setDataScaleType(scale->scaleType());
    cells->setDataRange(scale->range());
    if (!map.states.isEmpty())
        tickNames(*scale, {{0.25, map.states[0]}, {0.75, map.states[1]}});
}

/// On a narrow page, in lines that leave half of it to the plot.
QString rowLabel(const QString& name, std::optional<int> pageWidth) {
    return pageWidth ? wrapped(shortLabel(name, longestText), sizedFont(11), *pageWidth / 2) : shortLabel(name, 48);
}

void layOutForest(QCustomPlot& plot, const Figure& figure, const Forest& forest, const Theme& colors,
                  std::optional<int> pageWidth) {
    const FrameAxes axes = addFrame(plot, 0, figure.xLabel, {}, colors, {.logX = forest.logarithmic});
    const auto count = static_cast<double>(forest.rows.size());
    const double size = count > 30 ? 3.2 : 6;
    const QColor color = inTheme(hue(2), colors);
    const auto addMarks = [&](const QString& name, const QCPScatterStyle& style, const QPen& line = Qt::NoPen) {
        auto* marks = new QCPCurve(axes.x, axes.y);
        marks->setName(name);
        marks->setPen(line);
        marks->setLineStyle(line.style() == Qt::NoPen ? QCPCurve::lsNone : QCPCurve::lsLine);
        marks->setScatterStyle(style);
        return marks;
    };
    QCPCurve* guide = addMarks({}, {}, QPen(colors.dimText, 0.8, Qt::DashLine));
    QCPCurve* intervals = addMarks({}, {}, QPen(color, count > 30 ? 0.8 : 1.5, Qt::SolidLine, Qt::FlatCap));
    QCPCurve* summaryInterval = addMarks({}, {}, QPen(colors.text, 2, Qt::SolidLine, Qt::FlatCap));
    QCPCurve* sure = addMarks(forest.valueName, {QCPScatterStyle::ssDisc, color, size});
    QCPCurve* doubted = addMarks(forest.doubtedName, {QCPScatterStyle::ssCircle, QPen(color, 0.8), colors.panel, size});
    QCPCurve* references =
        addMarks(forest.referenceName, {QCPScatterStyle::ssCross, QPen(colors.text, 1.2), Qt::NoBrush, 6});
    QCPCurve* summary = addMarks({}, {QCPScatterStyle::ssDiamond, QPen(colors.text), colors.text, 7});
    QMap<double, QString> labels;
    Extent extent(forest.logarithmic);
    for (std::size_t i = 0; i < forest.rows.size(); ++i) {
        const FigureEstimate& row = forest.rows[i];
        const double place = -static_cast<double>(i);
        labels[place] = rowLabel(row.name, pageWidth);
        if (row.interval) {
            for (const double end : {row.interval->first, row.interval->second, double{NAN}}) {
                (row.isSummary ? summaryInterval : intervals)
                    ->addData(std::isnan(end) ? row.value : end, std::isnan(end) ? end : place);
                extent.add(end);
            }
        }
        if (!std::isnan(row.value))
            (row.isSummary ? summary : row.isDoubted ? doubted : sure)->addData(row.value, place);
        if (row.isSummary && !std::isnan(row.value))
            guide->addData({row.value, row.value}, {place, 0.5 - count});
        if (row.reference)
            references->addData(*row.reference, place);
        extent.add(row.value);
        extent.add(row.reference.value_or(NAN));
    }
    const double margin = std::max(0.6, count / 40);
    nameAxis(axes.y, labels, {1 - count - margin, margin});
    axes.x->setRange(extent.range(0.04));
    LegendEntries entries{sure, doubted, references};
    std::erase_if(entries, [](QCPAbstractPlottable* marks) {
        return marks->name().isEmpty() || marks->interface1D()->dataCount() == 0;
    });
    addLegendAbove(plot.plotLayout(), pageWidth.value_or(QWIDGETSIZE_MAX), entries, colors);
}

void layOutBars(QCustomPlot& plot, const Figure& figure, const Theme& colors, std::optional<int> pageWidth) {
    const auto [lengths, names] = addFrame(plot, 0, figure.xLabel, {}, colors);
    auto* bars = new QCPBars(names, lengths);
    QMap<double, QString> labels;
    Extent extent(false);
    for (int i = 0; i < std::ssize(figure.bars); ++i) {
        bars->addData(-i, figure.bars[i].length);
        labels[-i] = rowLabel(figure.bars[i].title, pageWidth);
        extent.add(figure.bars[i].length);
    }
    bars->setWidth(0.7);
    bars->setPen(Qt::NoPen);
    bars->setBrush(inTheme(hue(2), colors));
    nameAxis(names, labels, {0.4 - std::max<double>(8, static_cast<double>(figure.bars.size())), 0.6});
    lengths->setRange(0, std::max(0.05, extent.range(0.05).upper));
}

} // namespace

void layOutFigure(QCustomPlot& plot, const Figure& figure, const FigureScales& scales, const Theme& colors,
                  std::optional<int> legendWidth) {
    plot.clearItems();
    plot.clearPlottables();
    plot.plotLayout()->clear();
    qDeleteAll(plot.findChildren<QCPMarginGroup*>());
    plot.setAutoAddPlottableToLegend(false);
    plot.setBackground(colors.panel);
    plot.setLocale(QLocale::c());
    plot.plotLayout()->setRowSpacing(0);
    plot.plotLayout()->setColumnSpacing(0);
    if (figure.map && figure.map->isLine())
        layOutLine(plot, figure, *figure.map, colors);
    else if (figure.map)
        layOutMap(plot, figure, *figure.map, colors);
    else if (!figure.bars.empty())
        layOutBars(plot, figure, colors, legendWidth);
    else if (figure.forest)
        layOutForest(plot, figure, *figure.forest, colors, legendWidth);
    else
        layOutPanels(plot, figure, scales, colors, legendWidth);
}

} // namespace durative
