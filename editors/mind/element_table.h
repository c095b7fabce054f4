#pragma once

#include "core/document/edit/outline.h"
#include "editors/document/grid_view.h"

namespace durative {

/// The elements of one type in a section, a row each, with a column for each field and one for what they hold.
class ElementModel : public QAbstractTableModel {
    Q_OBJECT
public:
    ElementModel(Document& document, ElementType section, ElementType type);

    [[nodiscard]] int rowCount(const QModelIndex& = {}) const override { return static_cast<int>(_ids.size()); }
    [[nodiscard]] int columnCount(const QModelIndex& = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    /// What the cell can be, where that is a list. An empty entry stands for none.
    [[nodiscard]] QStringList choicesAt(const QModelIndex& index) const;

private:
    void rebuild();
    /// Null for the column of what it holds.
    [[nodiscard]] const Field* fieldAt(int column) const;

    Document& _document;
    ElementType _section;
    ElementType _type;
    std::vector<const Field*> _fields;
    std::vector<NodeId> _ids;
};

/// Such a model in a table, in which lists drop down.
GridView* elementTable(Document& document, ElementType section, ElementType type, const QString& emptyNote);

} // namespace durative
