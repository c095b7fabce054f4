#pragma once

#include "editors/document/document.h"

#include <QTableView>

namespace durative {

/// The role in which a table model gives the element behind a cell, or 0.
inline constexpr int nodeRole = Qt::UserRole;

/// A table whose contents are worked out again after each change.
class GridModel : public QAbstractTableModel {
    Q_OBJECT
protected:
    /// Calls `take`, which puts the new contents in, and tells the views. In the same shape, they keep their place.
    void replaceContents(bool sameShape, const std::function<void()>& take);
};

/// Shows the note in the middle of a list or a table for as long as that has nothing.
void noteWhileEmpty(QAbstractItemView& view, const QString& note);

/// A table of the document's elements, whose selection is the document's. Typing in a cell edits it.
class GridView : public QTableView {
    Q_OBJECT
public:
    /// Takes the model over. The note shows while it is empty.
    GridView(Document& document, QAbstractTableModel* model, const QString& emptyNote);

    using QTableView::edit;

    [[nodiscard]] NodeIds selectedNodes() const;

    /// Letters then stay the keys of commands.
    void setTakesOnlyNumbers() { _takesWords = false; }

protected:
    bool event(QEvent* event) override;
    bool edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    void followSelection();

    Document& _document;
    bool _following = false;
    bool _takesWords = true;
};

} // namespace durative
