#pragma once

#include "core/base/csv.h"
#include "core/base/progress.h"
#include "core/engine/sim/window.h"
#include <QColor>
#include <QString>
#include <QStringList>
#include <memory>

namespace durative {

struct FigurePoint {
    double x = 0;
    double y = 0;
};

/// Shared, since a data set may have a million.
using FigurePoints = std::shared_ptr<const std::vector<FigurePoint>>;

FigurePoints sharedPoints(std::vector<FigurePoint> points);
/// With x in seconds.
FigurePoints pointsOf(const Curve& curve);
Curve curveOf(const FigurePoints& points);
/// One point for each x, of points in the order of x.
std::vector<FigurePoint> meanAtEachX(const std::vector<FigurePoint>& points);

struct FigureCurve {
    /// All but a trail go from left to right.
    enum class Style { Line, Dashed, Faint, Dots, Crosses, Stems, Trail };

    QString name;
    FigurePoints points;
    /// Of either theme. Without one it is drawn in the ink of the text.
    QColor color;
    Style style = Style::Line;
    /// From 0 to 1: its place in a family, which then gives the colour.
    std::optional<double> shade;
    /// Where a level settles. Only curves that have one are measured.
    std::optional<double> rest;
    bool inLegend = true;
    /// Chooses the shape of its dots, so that curves can be told apart in grey.
    std::size_t mark = 0;
    /// Then points at one x are of several people, and not a jump.
    bool areSamples = false;
    /// Chooses the pattern of its line in print; 0 is unbroken.
    std::size_t dash = 0;
};

struct FigurePanel {
    QString title;
    QString yLabel;
    std::vector<FigureCurve> curves;
    /// Of the figure's height.
    double weight = 1;
    /// Differences and residuals stay linear.
    bool mayBeLogarithmic = true;
    /// The axis reaches at least this far.
    std::vector<double> reach;
};

/// What the shades of a family, or the cells of a map, stand for.
struct ColorKey {
    QString label;
    double from = 0;
    double to = 1;
    bool logarithmic = false;
};

struct HeatMap {
    std::vector<double> columns;
    /// A single one has no label, and is drawn as a line.
    std::vector<double> rows;
    QString yLabel;
    /// Row by row; NaN for none.
    std::vector<double> cells;
    /// Where it has these two names, cells are 0 or 1.
    QStringList states;
    /// Of the columns.
    bool logarithmic = false;

    [[nodiscard]] bool isLine() const { return yLabel.isEmpty(); }
    /// On the axes, which count cells unless it is a line.
    [[nodiscard]] FigurePoint placeOf(std::size_t cell) const;
};

struct FigureBar {
    /// In the data, and on the axis.
    QString name;
    QString title;
    double length = 0;
};

/// A row of a forest plot.
struct FigureEstimate {
    QString name;
    /// NaN for none.
    double value = 0;
    std::optional<std::pair<double, double>> interval;
    /// Someone else's figure, to compare with.
    std::optional<double> reference;
    /// It is drawn hollow.
    bool isDoubted = false;
    /// It sums the others up, and a line marks it in their rows.
    bool isSummary = false;
};

struct Forest {
    std::vector<FigureEstimate> rows;
    bool logarithmic = false;
    /// For the legend, where a row has such a mark.
    QString valueName;
    QString doubtedName;
    QString referenceName;
};

/// A plot as plain values, for the screen, for print and as data. It has panels over one x axis, or a map, bars or a
/// forest.
struct Figure {
    QString xLabel;
    std::vector<FigurePanel> panels;
    std::optional<HeatMap> map;
    std::vector<FigureBar> bars;
    std::optional<Forest> forest;
    std::optional<ColorKey> key;
    /// How much of x the axis of its panels calls 1.
    double xUnit = 1;
    /// Then it has cursors and measures.
    bool overTime = false;
    /// What "time above" is measured against at first.
    double middleLevel = 0.5;
    /// In place of a plot that is empty: what to do next.
    QString note;

    [[nodiscard]] bool isEmpty() const { return panels.empty() && !map && bars.empty() && !forest; }
};

/// The least and the greatest x of its curves.
std::pair<double, double> extentOf(const Figure& figure);

/// Those of its axes, its panels and its legend, to be reworded.
std::vector<QString*> labelsOf(Figure& figure);

/// `panel,curve,x,y` for panels, `x,y,value` for a map, `name,value` for bars and `name,value,low,high` for a forest.
void writeFigureCsv(const Figure& figure, const TextSink& sink, const Progress& progress = {});

/// To four significant digits, and without an exponent where that is short.
QString figureNumber(double value);

} // namespace durative
