#include "viewers/arena/findings_view.h"

#include "viewers/figures/figure.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

#include <QtWidgets>

namespace durative {
namespace {

constexpr int intervalColumn = 4;

/// Draws an interval whose ends are given as shares of the cell's width.
class IntervalDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const QPointF shares = index.data(Qt::UserRole).toPointF();
        const QRectF cell = QRectF(option.rect).adjusted(10, 0, -10, 0);
        const QLineF interval(cell.left() + shares.x() * cell.width(), cell.center().y(),
                              cell.left() + shares.y() * cell.width(), cell.center().y());
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(theme().grid);
        painter->drawLine(QLineF(cell.left(), cell.center().y(), cell.right(), cell.center().y()));
        painter->setPen(QPen(theme().accent, 2));
        painter->setBrush(theme().accent);
        painter->drawLine(interval);
        painter->drawEllipse(interval.center(), 2.5, 2.5);
        painter->restore();
    }
};

} // namespace

FindingsView::FindingsView()
    : _caption(wrappedLabel({}, "dim")), _table(plainTable(tr("Results"), intervalColumn + 1)) {
    _table->setItemDelegateForColumn(intervalColumn, new IntervalDelegate(_table));
    _table->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    _table->header()->setSectionResizeMode(intervalColumn, QHeaderView::Stretch);
    QToolButton* copy = textButton(tr("Copy"));
    copy->setToolTip(tr("Copy the results, to paste into a spreadsheet"));
    connect(copy, &QToolButton::clicked, this, [this] { QApplication::clipboard()->setText(tableText(*_table)); });
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(10, 6, 6, 4);
    layout->addWidget(_caption, 0, 0);
    layout->addWidget(copy, 0, 1, Qt::AlignTop);
    layout->addWidget(_table, 1, 0, 1, 2);
    layout->setColumnStretch(0, 1);
}

void FindingsView::present(const Findings& findings, std::uint64_t seed) {
    _caption->setText(tr("%1%2: the mean of %3 runs from seed %4, with your changes to the scene and the character.")
                          .arg(toQt(findings.measure), findings.unit.empty() ? "" : " (" + toQt(findings.unit) + ')',
                               QString::number(findings.runs), QString::number(seed)));
    QList<QStringList> rows{{tr("condition"), tr("mean"), tr("95% interval"), tr("paper"), {}}};
    double least = HUGE_VAL;
    double most = -HUGE_VAL;
    for (const Average& finding : findings.conditions) {
        rows.append({toQt(finding.name),
                     figureNumber(finding.mean),
                     tr("%1 to %2").arg(figureNumber(finding.low), figureNumber(finding.high)),
                     finding.paper ? figureNumber(*finding.paper) : QString(),
                     {}});
        least = std::min(least, finding.low);
        most = std::max(most, finding.high);
    }
    fillTable(*_table, rows);
    _table->setColumnHidden(
        3, std::ranges::none_of(findings.conditions, [](const Average& finding) { return finding.paper.has_value(); }));
    const double span = std::max(most - least, tolerance);
    for (int row = 0; row < _table->topLevelItemCount(); ++row) {
        const Average& finding = findings.conditions[row];
        QTreeWidgetItem* item = _table->topLevelItem(row);
        item->setToolTip(0, plainToolTip(toQt(finding.title)));
        item->setData(intervalColumn, Qt::UserRole, QPointF(finding.low - least, finding.high - least) / span);
    }
}

void FindingsView::note(const QString& words) {
    _caption->setText(words);
    _table->clear();
}

} // namespace durative
