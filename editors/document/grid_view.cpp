#include "editors/document/grid_view.h"

#include "editors/document/editing.h"
#include "viewers/theme/drawing.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QScopedValueRollback>

namespace durative {
namespace {

class EmptyNote : public QObject {
public:
    EmptyNote(QAbstractItemView& view, QString note) : QObject(&view), _view(view), _note(std::move(note)) {}

protected:
    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() == QEvent::Paint && !_view.model()->hasIndex(0, 0)) {
            QPainter painter(_view.viewport());
            paintEmptyNote(painter, _view.viewport()->rect(), _note);
        }
        return false;
    }

private:
    QAbstractItemView& _view;
    QString _note;
};

} // namespace

void GridModel::replaceContents(bool sameShape, const std::function<void()>& take) {
    if (!sameShape)
        beginResetModel();
    take();
    if (!sameShape)
        endResetModel();
    else if (hasIndex(0, 0))
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

void noteWhileEmpty(QAbstractItemView& view, const QString& note) {
    view.viewport()->installEventFilter(new EmptyNote(view, note));
}

GridView::GridView(Document& document, QAbstractTableModel* model, const QString& emptyNote) : _document(document) {
    model->setParent(this);
    setModel(model);
    noteWhileEmpty(*this, emptyNote);
    setFrameShape(QFrame::NoFrame);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setCornerButtonEnabled(false);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    verticalHeader()->setMinimumSectionSize(20);
    verticalHeader()->setDefaultSectionSize(21);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()})
        header->setTextElideMode(Qt::ElideRight);
    connect(&document, &Document::selectionChanged, this, &GridView::followSelection);
    connect(model, &QAbstractItemModel::modelReset, this, &GridView::followSelection);
    connect(model, &QAbstractItemModel::dataChanged, this, &GridView::followSelection);
}

bool GridView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) { // typing starts an edit here, and runs no command
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool types = !key->text().trimmed().isEmpty() && key->text().front().isPrint() &&
                           (_takesWords || !key->text().front().isLetter()) &&
                           !(key->modifiers() & (Qt::ControlModifier | Qt::AltModifier));
        if (currentIndex().isValid() && (types || key->key() == Qt::Key_F2))
            event->accept();
    }
    if (event->type() == QEvent::Show)
        followSelection();
    return QTableView::event(event);
}

bool GridView::edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) {
    const bool wasOpen = indexWidget(index) != nullptr;
    const bool handled = QTableView::edit(index, trigger, event);
    if (auto* field = qobject_cast<QLineEdit*>(indexWidget(index)); field && !wasOpen)
        followTyping(_document, field, [this, cell = QPersistentModelIndex(index)](const QString& text) {
            if (cell.isValid())
                model()->setData(cell, text);
        });
    return handled;
}

void GridView::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTableView::selectionChanged(selected, deselected);
    if (!_following) {
        const QScopedValueRollback guard(_following, true);
        _document.select(selectedNodes());
    }
}

NodeIds GridView::selectedNodes() const {
    NodeIds ids;
    for (const QModelIndex& index : selectedIndexes())
        ids.insert(index.data(nodeRole).toUInt());
    ids.erase(0);
    return ids;
}

void GridView::followSelection() {
    if (_following || !isVisible() || selectedNodes() == _document.selection())
        return;
    const QScopedValueRollback guard(_following, true);
    const bool byRows = selectionBehavior() == SelectRows;
    QItemSelection cells;
    for (int row = 0; row < model()->rowCount() && !_document.selection().empty(); ++row)
        for (int column = 0; column < (byRows ? 1 : model()->columnCount()); ++column)
            if (const QModelIndex index = model()->index(row, column);
                _document.selection().contains(index.data(nodeRole).toUInt()))
                cells.select(index, byRows ? index.siblingAtColumn(model()->columnCount() - 1) : index);
    selectionModel()->select(cells, QItemSelectionModel::ClearAndSelect);
    if (!cells.isEmpty())
        selectionModel()->setCurrentIndex(
            model()->index(cells.front().top(), byRows ? std::max(0, currentIndex().column()) : cells.front().left()),
            QItemSelectionModel::NoUpdate);
}

} // namespace durative
