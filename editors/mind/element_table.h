#pragma once

#include "core/document/edit/outline.h"
#include "editors/document/grid_view.h"

namespace durative {

class ElementModel;

/// One column of a table of elements.
struct ElementColumn {
    QString title;
    QString help;
    /// For a role of Qt's. The edit role may be left to the display role.
    std::function<QVariant(const XmlNode& element, int role)> data;
    /// Makes the edit for what was typed, or returns why not. Null where it cannot be edited.
    std::function<QString(NodeId element, const QString& typed)> enter;
    /// What it can be, where that is a list. An empty entry stands for none.
    QStringList choices;
    bool isFlag = false;
    /// It takes the room that the others leave. Without one, the last does.
    bool stretches = false;
    /// In pixels; 0 for as wide as what it holds.
    int width = 0;
};

/// Asked again after each change.
using ElementColumns = std::function<std::vector<ElementColumn>()>;

ElementColumn fieldColumn(Document& document, ElementType type, std::string_view name);

/// A column for each field that is worth one, and one for what the elements hold.
ElementColumns usualColumns(Document& document, ElementType type);

/// What a table of elements is of, and its words.
struct ElementList {
    ElementType type;
    QString title;
    QString adds;
    QString emptyNote;
    /// Its share of the width, beside others.
    int stretch = 1;
};

/// The elements of one type in a section, a row each, under a title and buttons that add and remove rows.
class ElementTable : public QWidget {
    Q_OBJECT

public:
    ElementTable(Document& document, ElementType section, const ElementList& list, ElementColumns columns);

    [[nodiscard]] GridView* view() const { return _view; }
    /// A new row is then ready for typing in this column.
    void setFirstTyped(int column) { _firstTyped = column; }

private:
    void sizeColumns();

    ElementModel* _model;
    GridView* _view;
    std::optional<int> _firstTyped;
};

} // namespace durative
