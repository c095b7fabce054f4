#include "editors/cast/value_table.h"

#include "editors/document/keys.h"
#include "viewers/theme/icons.h"
#include "viewers/theme/text.h"

#include <QtWidgets>

namespace durative {
namespace {

QRect arrowIn(const QRect& cell) {
    return {cell.right() - 19, cell.top(), 20, cell.height()};
}

bool isOverridden(const ValueModel& values, const QModelIndex& index) {
    const CastValue* value = values.valueAt(index);
    return value && value->source == CastValue::Source::Overridden;
}

class ValueDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        if (isOverridden(*static_cast<const ValueModel*>(index.model()), index))
            themedIcon("revert", &Theme::accent)
                .paint(painter, QRect(arrowIn(option.rect).center() - QPoint(5, 5), QSize(11, 11)));
    }

    /// Only once, since the cast is read again while a value is being typed.
    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        if (!editor->property("isFilled").toBool())
            QStyledItemDelegate::setEditorData(editor, index);
        editor->setProperty("isFilled", true);
    }
};

} // namespace

ValueTable::ValueTable(Document& document, Shelf& shelf, const CastWatch& cast)
    : GridView(document, new ValueModel(document, cast),
               tr("No parameters to show. Without All, the table has the traits and what the characters change.")),
      _shelf(shelf), _cast(cast) {
    setAccessibleName(tr("Parameters of the cast"));
    setProperty("role", "gentle");
    setItemDelegate(new ValueDelegate(this));
    setTakesOnlyNumbers();
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->setDefaultSectionSize(24);
    verticalHeader()->setMinimumWidth(90);
    connect(verticalHeader(), &QHeaderView::sectionClicked, this, &ValueTable::openRow);
    connect(model(), &QAbstractItemModel::modelReset, this, [this] {
        _followed = -1;
        sizeColumns();
        followOpen();
    });
    connect(model(), &QAbstractItemModel::dataChanged, this, &ValueTable::followOpen);
}

QRect ValueTable::arrowOf(const QModelIndex& index) const {
    return isOverridden(values(), index) ? arrowIn(visualRect(index)) : QRect();
}

bool ValueTable::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && isDeleteKey(*static_cast<QKeyEvent*>(event)))
        event->accept();
    return GridView::event(event);
}

void ValueTable::mouseReleaseEvent(QMouseEvent* event) {
    GridView::mouseReleaseEvent(event);
    const QPersistentModelIndex index = currentIndex();
    const bool isOnArrow = arrowOf(index).contains(event->pos());
    if (event->button() == Qt::LeftButton && index.isValid() && openRow(index.row()) && isOnArrow)
        values().useInherited({index});
}

void ValueTable::keyPressEvent(QKeyEvent* event) {
    const QModelIndex before = currentIndex();
    if (isDeleteKey(*event))
        return values().useInherited({before});
    if (state() != EditingState && isReturnKey(*event) && before.flags().testFlag(Qt::ItemIsEditable))
        return edit(before);
    GridView::keyPressEvent(event);
    if (currentIndex().isValid() && currentIndex().row() != before.row())
        openRow(currentIndex().row());
}

void ValueTable::contextMenuEvent(QContextMenuEvent* event) {
    const QPersistentModelIndex index = currentIndex();
    if (!isOverridden(values(), index))
        return;
    QMenu menu(this);
    const QAction* inherit = menu.addAction(tr("Use the Inherited Value"));
    if (menu.exec(event->globalPos()) == inherit && index.isValid() && openRow(index.row()))
        values().useInherited({index});
}

bool ValueTable::openRow(int row) {
    const bool isOpen = _shelf.switchTo(QString(_cast.characters()[row].path));
    if (!isOpen) {
        _followed = -1;
        followOpen();
    }
    return isOpen;
}

void ValueTable::followOpen() {
    if (const int place = _cast.openPlace();
        std::exchange(_followed, place) != place && place >= 0 && currentIndex().row() != place)
        selectionModel()->setCurrentIndex(model()->index(place, std::max(0, currentIndex().column())),
                                          QItemSelectionModel::Clear);
}

void ValueTable::sizeColumns() {
    const QFontMetrics metrics(sizedFont(11));
    for (int column = 0; column < model()->columnCount(); ++column)
        setColumnWidth(
            column,
            std::clamp(metrics.size(0, model()->headerData(column, Qt::Horizontal).toString()).width() + 18, 88, 230));
}

} // namespace durative
