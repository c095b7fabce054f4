#pragma once

#include "core/document/edit/expression_edits.h"
#include "editors/document/document.h"
#include <QWidget>

class QCheckBox;
class QLabel;

namespace durative {

class WeightBar;

/// A left and a right slider for every action unit, in as many columns as fit.
class UnitSliders : public QWidget {
    Q_OBJECT
public:
    /// Gives the element that holds the units, making it where it is built in. It is made before a change begins.
    using Owner = std::function<NodeId(TreeEdit&)>;

    UnitSliders(Document& document, std::function<Owner()> makeOwner);

    void present(std::vector<ExpressionUnit> units, Layer layer = Layer::Full);
    /// While it is checked, a slider moves both sides. The caller gives it a place.
    [[nodiscard]] QCheckBox* mirrorBox() const { return _mirror; }

signals:
    /// The user is about to change a weight.
    void touched();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Row {
        QLabel* label = nullptr;
        WeightBar* left = nullptr;
        WeightBar* right = nullptr;
    };

    WeightBar* makeBar(int actionUnit, Side side);
    void arrange(int columns);

    Document& _document;
    std::function<Owner()> _makeOwner;
    std::vector<ExpressionUnit> _units;
    Layer _layer = Layer::Full;
    QCheckBox* _mirror;
    std::vector<Row> _rows;
    std::vector<QLabel*> _headers;
    int _columns = 0;
};

} // namespace durative
