#include "viewers/theme/controls.h"
#include "core/base/csv.h"
#include "core/base/files.h"
#include "core/base/paths.h"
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

/// Says why not, or asks about replacing a file. `kind` is empty for an export.
bool mayWriteTo(QWidget* parent, const QString& title, const QString& path, std::string_view kind,
                const std::function<void(const QString&)>& check) {
    QMessageBox box(QMessageBox::NoIcon, title, {}, QMessageBox::NoButton, parent);
    box.setTextFormat(Qt::PlainText);
    try {
        checkOutput(pathFromUtf8(path.toStdString()), kind, kind.empty() ? Purpose::Export : Purpose::Save);
        if (check)
            check(path);
    } catch (const FileError& error) {
        box.setText(QString::fromUtf8(error.what()));
        box.addButton(QObject::tr("Choose Another Name"), QMessageBox::AcceptRole);
        box.exec();
        return false;
    }
    if (!QFileInfo::exists(path))
        return true;
    box.setText(QObject::tr("%1 exists already. Replace it?").arg(QFileInfo(path).fileName()));
    const QPushButton* replace = box.addButton(QObject::tr("&Replace"), QMessageBox::DestructiveRole);
    box.setDefaultButton(box.addButton(QMessageBox::Cancel));
    box.exec();
    return box.clickedButton() == replace;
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

QStringList localFiles(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    return paths;
}

QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion, std::string_view root,
                    const std::function<void(const QString&)>& check) {
    const QFileInfo suggested(suggestion);
    const std::string_view kind = kindOfDocument('<' + std::string(root));
    // Documents are known by their whole endings.
    const QString ending = root == "character"                                                    ? "der.xml"
                           : QStringList{"arena", "scene", "figure", "show"}.contains(toQt(root)) ? toQt(root) + ".xml"
                                                                                                  : suggested.suffix();
    QFileDialog dialog(parent, title, suggested.path(), "*." + (root == "character" ? "xml" : ending));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.setDefaultSuffix(ending);
    dialog.selectFile(suggested.fileName());
    while (dialog.exec() == QDialog::Accepted)
        if (QString path = dialog.selectedFiles().value(0); mayWriteTo(parent, title, path, kind, check))
            return path;
    return {};
}

} // namespace durative
