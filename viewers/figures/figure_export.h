#pragma once

#include "viewers/figures/figure_layout.h"
#include <QMap>
#include <QPicture>
#include <QSizeF>

namespace durative {

inline constexpr double millimetresAnInch = 25.4;
inline constexpr QSizeF usualFigureMillimetres{160, 100};
inline constexpr QSizeF usualComposedMillimetres{170, 75};
inline constexpr double leastFigureMillimetres = 50;
inline constexpr double mostFigureMillimetres = 600;

struct FigurePart {
    Figure figure;
    FigureScales scales;
    QString title;
    /// By the label that each replaces.
    QMap<QString, QString> wording;
};

struct PrintStyle {
    static constexpr int leastPoints = 5;
    static constexpr int mostPoints = 24;

    QSizeF millimetres = usualFigureMillimetres;
    /// Of parts side by side.
    int columns = 2;
    /// Empty for the studio's own.
    QString font;
    /// Of numbers and legends. Labels are an eighth larger.
    double points = 8;
    /// Whether each line has a pattern of its own, so that it can be told without colour.
    bool dashes = true;
    bool grey = false;

    bool operator==(const PrintStyle&) const = default;
};

/// What is printed: one figure, or several that are lettered (a), (b) and so on.
struct Composition {
    static constexpr std::size_t mostParts = 12;

    std::vector<FigurePart> parts;
    PrintStyle style;
};

/// Dark on white. Call it on the application's thread.
QPicture printedFigure(const Composition& composition);

/// Paints that at a number of the painter's pixels to the inch.
void paintPrinted(QPainter& painter, const QPicture& printed, double pixelsAnInch);

/// Lays the figure out, on the application's thread. What it returns writes the file, on any. The name's suffix chooses
/// PDF, SVG, PNG at 300 dots an inch, or for one part its data as CSV. Both throw `std::runtime_error`.
std::function<void(const Progress&)> figureWriter(const Composition& composition, const QString& path);

} // namespace durative
