#include "viewers/arena/tally_view.h"
#include "viewers/theme/drawing.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"
#include <QPainter>

namespace durative {
namespace {

constexpr int tallyHeight = 19;

QString tallyText(const Tally& tally) {
    const double size = std::abs(tally.value);
    const int decimals = size >= 100 || tally.value == std::round(tally.value) ? 0 : size >= 10 ? 1 : 2;
    return (QString::number(tally.value, 'f', decimals).replace('-', u'−') + ' ' + toQt(tally.unit)).trimmed();
}

} // namespace

TallyView::TallyView() {
    setAccessibleName(tr("Tallies"));
    takeHeight();
}

void TallyView::present(const std::vector<Tally>& tallies) {
    QList<std::pair<QString, QString>> cells;
    QStringList spoken;
    for (const Tally& tally : tallies) {
        cells.emplaceBack(toQt(tally.name), tallyText(tally));
        spoken << cells.back().first + ": " + cells.back().second;
    }
    if (std::exchange(_cells, cells) == cells)
        return;
    setAccessibleDescription(spoken.join(", "));
    takeHeight();
    update();
}

void TallyView::setMostRows(int rows) {
    _mostRows = rows;
    takeHeight();
}

void TallyView::paintEvent(QPaintEvent*) {
    constexpr int valueWidth = 52;
    QPainter painter(this);
    const int columns = columnCount();
    for (int i = 0; i < _cells.size() && i < _mostRows * columns; ++i) {
        QRect cell = QRect(i % columns * width() / columns, i / columns * tallyHeight, width() / columns, tallyHeight)
                         .adjusted(8, 0, 0, 0);
        painter.setFont(sizedFont(12, QFont::DemiBold));
        painter.setPen(theme().text);
        const int taken = std::max(valueWidth, painter.fontMetrics().horizontalAdvance(_cells[i].second));
        painter.drawText(QRect(cell.topLeft(), QSize(taken, tallyHeight)), Qt::AlignRight | Qt::AlignVCenter,
                         _cells[i].second);
        cell.setLeft(cell.left() + taken + 6);
        painter.setFont(sizedFont(12));
        painter.setPen(i == 0 ? theme().text : theme().dimText);
        paintElided(painter, cell, _cells[i].first);
    }
}

void TallyView::resizeEvent(QResizeEvent*) {
    takeHeight();
}

int TallyView::columnCount() const {
    constexpr int leastColumn = 220;
    return std::clamp(width() / leastColumn, 1, 3);
}

void TallyView::takeHeight() {
    const int rows = (static_cast<int>(_cells.size()) + columnCount() - 1) / columnCount();
    setFixedHeight(std::min(rows, _mostRows) * tallyHeight + 6);
}

} // namespace durative
