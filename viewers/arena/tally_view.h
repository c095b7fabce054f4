#pragma once

#include "core/arena/snapshot.h"
#include <QWidget>

namespace durative {

/// A run's tallies, in as many columns as there is room for.
class TallyView : public QWidget {
    Q_OBJECT
public:
    TallyView();

    void present(const std::vector<Tally>& tallies);
    /// Tallies past these are left out.
    void setMostRows(int rows);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] int columnCount() const;
    void takeHeight();

    /// Each name with its value.
    QList<std::pair<QString, QString>> _cells;
    int _mostRows = 1;
};

} // namespace durative
