#pragma once

#include "editors/research/bench.h"
#include <QWidget>

namespace durative {

/// The span between a figure's cursors, to read or to type, and the measures of each curve over it.
class MeasureTable : public QWidget {
    Q_OBJECT
public:
    explicit MeasureTable(Bench& bench);

private:
    void refresh();
    void takeSpan();
    [[nodiscard]] double numberIn(const QLineEdit* field, double fallback) const;

    const Document& _document;
    FigureView& _view;
    QLineEdit* _from;
    QLineEdit* _to;
    QLineEdit* _level;
    QTreeWidget* _table;
    /// Of the last figure. A typed level holds until one on another scale comes.
    double _middleLevel = 0;
    LatestJob _job;
};

} // namespace durative
