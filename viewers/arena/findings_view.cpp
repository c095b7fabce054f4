#include "viewers/arena/findings_view.h"

#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

#include <QtWidgets>

namespace durative {
namespace {

constexpr int paperColumn = 3;
constexpr int scaleColumn = 4;
constexpr int titleColumn = 5;
/// Shares of the scale: a `QPointF` of the interval's ends, and numbers for the paper's figure and the mean.
constexpr int intervalRole = Qt::UserRole;
constexpr int paperRole = Qt::UserRole + 1;
constexpr int meanRole = Qt::UserRole + 2;

class IntervalDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        if (!index.data(intervalRole).isValid())
            return;
        const QRectF cell = QRectF(option.rect).adjusted(10, 0, -10, 0);
        const auto pointAt = [&](double share) {
            return QPointF(cell.left() + share * cell.width(), cell.center().y());
        };
        const QPointF shares = index.data(intervalRole).toPointF();
        const QLineF interval(pointAt(shares.x()), pointAt(shares.y()));
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(theme().grid);
        painter->drawLine(pointAt(0), pointAt(1));
        painter->setPen(QPen(theme().dimText, 1.2));
        if (const QVariant paper = index.data(paperRole); paper.isValid())
            painter->drawEllipse(pointAt(paper.toDouble()), 3.5, 3.5);
        painter->setPen(QPen(theme().accent, 2));
        painter->setBrush(theme().accent);
        painter->drawLine(interval);
        painter->drawEllipse(pointAt(index.data(meanRole).toDouble()), 2.5, 2.5);
        painter->restore();
    }
};

QString withUnit(const std::string& name, const std::string& unit) {
    return toQt(unit.empty() ? name : name + " (" + unit + ')');
}

QStringList cellsOf(const QString& name, const Average& average) {
    const auto figure = [&](double value) {
        return QString::number(value, 'f', decimalsOf(average)).replace('-', u'−');
    };
    return {name,
            figure(average.mean),
            average.runs > 1 ? FindingsView::tr("%1 to %2").arg(figure(average.low), figure(average.high)) : QString(),
            average.paper ? QString::number(*average.paper) : QString(),
            {},
            average.title == average.name ? QString() : toQt(average.title)};
}

void placeOnScale(QTreeWidget& table, const std::vector<Average>& conditions) {
    double least = HUGE_VAL;
    double most = -HUGE_VAL;
    for (const Average& average : conditions) {
        least = std::min({least, average.low, average.paper.value_or(least)});
        most = std::max({most, average.high, average.paper.value_or(most)});
    }
    const double span = std::max(most - least, tolerance);
    for (int row = 0; row < table.topLevelItemCount(); ++row) {
        const Average& average = conditions[row];
        QTreeWidgetItem* item = table.topLevelItem(row);
        item->setData(scaleColumn, intervalRole, QPointF(average.low - least, average.high - least) / span);
        item->setData(scaleColumn, meanRole, (average.mean - least) / span);
        if (average.paper)
            item->setData(scaleColumn, paperRole, (*average.paper - least) / span);
    }
}

} // namespace

FindingsView::FindingsView()
    : _caption(wrappedLabel({}, "dim")), _buttons(new QWidget), _table(plainTable(tr("Results"), titleColumn + 1)) {
    _table->setRootIsDecorated(true);
    _table->setIndentation(14);
    _table->setItemDelegateForColumn(scaleColumn, new IntervalDelegate(_table));
    _table->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    _table->header()->setSectionResizeMode(scaleColumn, QHeaderView::Stretch);
    _caption->setAccessibleName(tr("What was measured"));
    _caption->setAlignment(Qt::AlignTop);
    auto* row = new QHBoxLayout(_buttons);
    row->setContentsMargins({});
    const auto add = [&](const QString& text, const QString& tip, auto run) {
        QToolButton* button = textButton(text);
        button->setToolTip(tip);
        connect(button, &QToolButton::clicked, this, run);
        row->addWidget(button);
    };
    add(tr("Figure…"), tr("Export the means and their intervals as a figure"), &FindingsView::figureWanted);
    add(tr("Rows…"), tr("Save a row for each run, as CSV"), &FindingsView::rowsWanted);
    add(tr("Copy"), tr("Copy the results, to paste into a spreadsheet"),
        [this] { QApplication::clipboard()->setText(tableText(*_table)); });
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(10, 6, 6, 4);
    layout->addWidget(_caption, 0, 0);
    layout->addWidget(_buttons, 0, 1, Qt::AlignTop);
    layout->addWidget(_table, 1, 0, 1, 2);
    layout->setColumnStretch(0, 1);
    layout->setRowStretch(1, 1);
}

void FindingsView::present(const Findings& findings, std::uint64_t seed, const QString& remark) {
    _findings = findings;
    _caption->setText(tr("%1, over %2 runs of each condition from seed %3. %4")
                          .arg(capitalised(withUnit(findings.measure, findings.unit)), QString::number(findings.runs),
                               QString::number(seed), remark));
    const bool hasPaper = std::ranges::any_of(findings.conditions, hasPaperFigure);
    QList<QStringList> rows{
        {tr("condition"), tr("mean"), tr("95% interval"), tr("paper"), hasPaper ? tr("● ours  ○ paper") : "", {}}};
    for (const Average& average : findings.conditions)
        rows << cellsOf(toQt(average.name), average);
    fillTable(*_table, rows);
    for (int row = 0; row < _table->topLevelItemCount(); ++row) {
        const Average& average = findings.conditions[row];
        QTreeWidgetItem* item = _table->topLevelItem(row);
        item->setToolTip(0, plainToolTip(toQt(average.title)));
        for (const Average& detail : average.details) {
            const std::string partial = partialRuns(detail, findings.runs);
            const QString name = withUnit(detail.name, detail.unit) + toQt(partial.empty() ? "" : ", " + partial);
            item->addChild(new QTreeWidgetItem(cellsOf(name, detail)));
        }
        item->setExpanded(!average.paper && hasPaperFigure(average));
    }
    placeOnScale(*_table, findings.conditions);
    _table->setColumnHidden(paperColumn, !hasPaper);
    _table->show();
    _buttons->show();
}

void FindingsView::note(const QString& words) {
    _caption->setText(words);
    _table->hide();
    _buttons->hide();
}

void FindingsView::resizeEvent(QResizeEvent*) {
    constexpr int widthForTitles = 720;
    _table->setColumnHidden(titleColumn, width() < widthForTitles);
}

} // namespace durative
