#pragma once

#include "core/arena/trials.h"

#include <QWidget>

class QLabel;
class QToolButton;
class QTreeWidget;

namespace durative {

/// An experiment's result: each condition's mean and interval, as numbers and on a common scale.
class FindingsView : public QWidget {
    Q_OBJECT
public:
    FindingsView();

    /// `remark` follows the caption.
    void present(const Findings& findings, std::uint64_t seed, const QString& remark);
    /// In place of a result.
    void note(const QString& words);

    /// Those that are shown.
    [[nodiscard]] const Findings& findings() const { return _findings; }

signals:
    void figureWanted();
    void rowsWanted();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLabel* _caption;
    Findings _findings;
    QWidget* _buttons;
    QTreeWidget* _table;
};

} // namespace durative
