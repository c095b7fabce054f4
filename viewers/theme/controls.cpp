#include "viewers/theme/controls.h"
#include "core/base/csv.h"
#include "viewers/theme/text.h"
#include <QtWidgets>

namespace durative {
namespace {

/// A figure loses its unit of seconds; any other text is kept from being taken for a formula.
QString rowText(const QTreeWidgetItem& item, int columns) {
    static const QRegularExpression figure(R"(^([−+-]?[\d.]+(?:e[−+-]?\d+)?(?: to [−-]?[\d.]+)?)(?: s)?$)");
    QStringList cells;
    for (int column = 0; column < columns; ++column) {
        const QString cell = item.text(column).simplified();
        const QRegularExpressionMatch match = figure.match(cell);
        cells << (column > 0 && match.hasMatch() ? match.captured(1).replace(u'−', '-')
                                                 : toQt(csvText(cell.toStdString())));
    }
    return cells.join('\t') + '\n';
}

} // namespace

QToolButton* textButton(const QString& text, const char* role) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setAccessibleName(text);
    button->setProperty("role", role);
    return button;
}

QComboBox* choiceBox(const QString& name) {
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    box->setItemDelegate(new QStyledItemDelegate(box));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return box;
}

QScrollArea* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return area;
}

void resizeList(QListWidget& list, int count) {
    while (list.count() > count)
        delete list.item(list.count() - 1);
    while (list.count() < count)
        list.addItem(QString());
}

QTreeWidget* plainTable(const QString& name, int columns) {
    auto* table = new QTreeWidget;
    table->setAccessibleName(name);
    table->setProperty("role", "dense");
    table->setColumnCount(columns);
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    table->setMinimumHeight(64);
    table->header()->setStretchLastSection(false);
    table->header()->setTextElideMode(Qt::ElideRight);
    table->header()->setMaximumSectionSize(420);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    return table;
}

void fillTable(QTreeWidget& table, const QList<QStringList>& rows) {
    const int scrolled = table.verticalScrollBar()->value();
    table.clear();
    table.setHeaderLabels(rows.value(0));
    for (const QStringList& row : rows.mid(1))
        (new QTreeWidgetItem(&table, row))->setToolTip(0, plainToolTip(row.value(0)));
    table.doItemsLayout();
    table.verticalScrollBar()->setValue(scrolled);
}

QString tableText(const QTreeWidget& table) {
    QString text = rowText(*table.headerItem(), table.columnCount());
    for (int row = 0; row < table.topLevelItemCount(); ++row) {
        const QTreeWidgetItem& item = *table.topLevelItem(row);
        text += rowText(item, table.columnCount());
        for (int child = 0; child < item.childCount(); ++child)
            text += rowText(*item.child(child), table.columnCount());
    }
    return text;
}

QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion) {
    const QFileInfo suggested(suggestion);
    // The studio knows a scene by its whole ending.
    const QString ending = suggestion.endsWith(".arena.xml") ? "arena.xml" : suggested.suffix();
    QFileDialog dialog(parent, title, suggested.path(), "*." + ending);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(ending);
    dialog.selectFile(suggested.fileName());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace durative
