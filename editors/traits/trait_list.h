#pragma once

#include "editors/document/document.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QScrollArea;

namespace durative {

/// A slider for each trait, in as many columns as fit. A trait's name opens it in the inspector.
class TraitList : public QWidget {
    Q_OBJECT

public:
    explicit TraitList(Document& document);

    /// It scrolls once its sliders need more than this.
    void setMostHeight(int pixels);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void rebuild();
    QWidget* makeRow(NodeId trait);
    void arrange();

    Document& _document;
    QLabel* _note;
    QScrollArea* _scroll;
    QGridLayout* _grid;
    std::vector<NodeId> _traits;
    std::vector<QWidget*> _rows;
    int _mostHeight = 0;
};

} // namespace durative
