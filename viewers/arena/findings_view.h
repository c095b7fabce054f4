#pragma once

#include "core/arena/trials.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace durative {

/// An experiment's result: each condition's mean and interval, as numbers and on a common scale.
class FindingsView : public QWidget {
    Q_OBJECT
public:
    FindingsView();

    void present(const Findings& findings, std::uint64_t seed);
    /// In place of a result.
    void note(const QString& words);

private:
    QLabel* _caption;
    QTreeWidget* _table;
};

} // namespace durative
