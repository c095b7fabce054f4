#pragma once

#include "core/analysis/fit/settings.h"
#include "core/formats/tables/ratings.h"
#include "editors/research/bench.h"
#include "viewers/figures/fit_figure.h"
#include <QWidget>

namespace durative {

/// Fits as a table of parameters and intervals, to copy or save, and to give to a dimension or a filter.
class FitResults : public QWidget {
    Q_OBJECT
public:
    /// Gives the data's scale, if it has one. It may throw `std::runtime_error`.
    using ScaleSource = std::function<std::optional<RatingScale>()>;

    FitResults(Bench& bench, ScaleSource scale);

    /// Null for none.
    void present(std::shared_ptr<const std::vector<GroupFits>> groups, DataUnit unit = {});

signals:
    void saveWanted();
    void applied();

private:
    void addFit(const QString& title, const Fit& fit, std::span<const Fit> ranked);
    [[nodiscard]] const Fit* chosen() const;
    void offerTargets(QMenu& menu);
    void apply(NodeId target, const QString& name, const FitSettings& settings);

    Bench& _bench;
    ScaleSource _scale;
    DataUnit _unit;
    std::shared_ptr<const std::vector<GroupFits>> _groups;
    /// By row; null for a participant without one.
    std::vector<const Fit*> _fits;
    QTreeWidget* _table;
    QToolButton* _apply;
    QCheckBox* _withRest;
    QWidget* _buttons;
};

} // namespace durative
