#pragma once

#include "core/fit/settings.h"
#include "editors/research/bench.h"
#include "viewers/figures/fit_figure.h"
#include <QWidget>

namespace durative {

/// Fits as a table of parameters and intervals, and a button that gives the chosen one to a dimension or a filter.
class FitResults : public QWidget {
    Q_OBJECT
public:
    explicit FitResults(Bench& bench);

    /// Null for none. `fullScale` is the recorded value that stands for a level of 1.
    void present(std::shared_ptr<const std::vector<GroupFits>> groups, double fullScale = 1);

private:
    void addFit(const QString& title, const Fit& fit, bool expanded);
    [[nodiscard]] const Fit* chosen() const;
    void offerTargets(QMenu& menu);
    void apply(NodeId target, const QString& name, const FitSettings& settings);

    Bench& _bench;
    std::shared_ptr<const std::vector<GroupFits>> _groups;
    /// By row; null for a participant without one.
    std::vector<const Fit*> _fits;
    double _fullScale = 1;
    QTreeWidget* _table;
    QToolButton* _apply;
    QCheckBox* _withRest;
};

} // namespace durative
