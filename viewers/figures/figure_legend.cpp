#include "viewers/figures/figure_legend.h"
#include "viewers/figures/figure_texts.h"
#include "viewers/theme/text.h"
#include <qcustomplot.h>

namespace durative {

namespace {

constexpr int legendIconWidth = 22;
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

void addEntry(QCPLegend& legend, QCPAbstractPlottable& entry) {
    entry.addToLegend(&legend);
    legend.itemWithPlottable(&entry)->setMargins(
        {0, 0, 2, 1}); // it is clipped, and some fonts reach past their metrics
}

/// QCPColorScale draws a small bitmap, which is ragged in print.
class ColorBar : public QCPAxisRect {
public:
    ColorBar(QCustomPlot* plot, const QCPColorGradient& ramp, QPen outline)
        : QCPAxisRect(plot, false), _stops(ramp.colorStops()), _outline(std::move(outline)) {}

protected:
    void draw(QCPPainter* painter) override {
        const QRectF bar(left() - 1, top() - 1, width() + 1, height());
        QLinearGradient fill(bar.bottomLeft(), bar.topLeft());
        for (const double place : _stops.keys())
            fill.setColorAt(place, _stops[place]);
        painter->setPen(_outline);
        painter->setBrush(fill);
        painter->drawRect(bar);
    }

private:
    QMap<double, QColor> _stops;
    QPen _outline;
};

} // namespace

void addLegendBeside(QCPLayoutGrid* grid, int row, const LegendEntries& entries, const Theme& colors) {
    auto* cell = new QCPLayoutGrid;
    grid->addElement(row, 1, cell);
    grid->setColumnStretchFactor(1, 0.001);
    QCPLegend* legend = addLegend(cell, true, colors);
    legend->setMargins({2, 4, 6, 0});
    for (QCPAbstractPlottable* entry : entries)
        addEntry(*legend, *entry);
}

void addLegendAbove(QCPLayoutGrid* grid, int width, const LegendEntries& entries, const Theme& colors) {
    constexpr int indent = 12;
    const QFontMetrics metrics(sizedFont(11));
    QCPLegend* line = nullptr;
    int lines = 0;
    int used = 0;
    for (QCPAbstractPlottable* entry : entries) {
        constexpr int beside = legendIconWidth + 3 * legendGap + 2;
        entry->setName(wrapped(entry->name(), sizedFont(11), width - indent - beside));
        const int needed = beside + metrics.size(0, entry->name()).width();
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
        addEntry(*line, *entry);
        used += needed;
    }
}

QCPAxis* addColorBar(QCPLayoutGrid* grid, const QCPColorGradient& ramp, const Theme& colors) {
    constexpr int barWidth = 11;
    auto* bar = new ColorBar(grid->parentPlot(), ramp, QPen(colors.dimText, 0.8));
    grid->addElement(0, 1, bar);
    bar->setMinimumSize(barWidth, 16);
    bar->setMaximumSize(barWidth, QWIDGETSIZE_MAX);
    bar->setMinimumMargins({2, 0, 4, 0});
    auto* level = new QCPMarginGroup(grid->parentPlot());
    for (const int column : {0, 1})
        grid->element(0, column)->setMarginGroup(QCP::msTop | QCP::msBottom, level);
    QCPAxis* axis = bar->addAxis(QCPAxis::atRight);
    axis->setLayer("axes");
    axis->grid()->setVisible(false);
    return axis;
}

} // namespace durative
