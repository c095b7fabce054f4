#include "viewers/figures/figure_legend.h"
#include "viewers/theme/text.h"
#include <qcustomplot.h>

namespace durative {

namespace {

constexpr int legendIconWidth = 16;
constexpr int legendGap = 5;

/// It fills `cell` but for a spacer, which is below it or to its right.
QCPLegend* addLegend(QCPLayoutGrid* cell, bool spacerBelow, const Theme& colors) {
    auto* legend = new QCPLegend;
    cell->addElement(0, 0, legend);
    cell->addElement(spacerBelow ? 1 : 0, spacerBelow ? 0 : 1, new QCPLayoutElement(cell->parentPlot()));
    cell->setRowStretchFactor(0, 0.001);
    cell->setColumnStretchFactor(0, 0.001);
    cell->setRowSpacing(0);
    cell->setColumnSpacing(0);
    legend->setLayer("legend");
    legend->setFont(sizedFont(11));
    legend->setTextColor(colors.text);
    legend->setBorderPen(Qt::NoPen);
    legend->setBrush(Qt::NoBrush);
    legend->setIconSize(legendIconWidth, 12);
    legend->setIconTextPadding(legendGap);
    legend->setRowSpacing(0);
    legend->setColumnSpacing(2 * legendGap);
    return legend;
}

} // namespace

void addLegendBeside(QCPLayoutGrid* grid, int row, const LegendEntries& entries, const Theme& colors) {
    auto* cell = new QCPLayoutGrid;
    grid->addElement(row, 1, cell);
    grid->setColumnStretchFactor(1, 0.001);
    QCPLegend* legend = addLegend(cell, true, colors);
    legend->setMargins({2, 4, 6, 0});
    for (QCPAbstractPlottable* entry : entries)
        entry->addToLegend(legend);
}

void addLegendAbove(QCPLayoutGrid* grid, int width, const LegendEntries& entries, const Theme& colors) {
    constexpr int indent = 12;
    const QFontMetrics metrics(sizedFont(11));
    QCPLegend* line = nullptr;
    int lines = 0;
    int used = 0;
    for (QCPAbstractPlottable* entry : entries) {
        const int needed = legendIconWidth + 3 * legendGap + metrics.horizontalAdvance(entry->name());
        if (!line || used + needed > width) {
            auto* cell = new QCPLayoutGrid;
            grid->insertRow(lines);
            grid->addElement(lines, 0, cell);
            grid->setRowStretchFactor(lines, 0.001);
            line = addLegend(cell, false, colors);
            line->setFillOrder(QCPLayoutGrid::foColumnsFirst);
            line->setMargins({indent, lines++ == 0 ? 3 : 0, 0, 0});
            used = indent;
        }
        entry->addToLegend(line);
        used += needed;
    }
}

} // namespace durative
