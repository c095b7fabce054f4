#pragma once

#include "editors/document/grid_view.h"
#include "viewers/playback/contract_watch.h"

#include <QColor>

namespace durative {

/// A row for each dimension and group, activations last: its first bound, its resting level and its hard limits. Each
/// person that a level is bounded towards has a row under it.
class RangeModel : public GridModel {
    Q_OBJECT
public:
    enum Column { Range, AtLeast, AtMost, Grace, Rest, HardMin, HardMax, ColumnCount };

    struct Row {
        /// For a group, only its name, its limits and its origin. It has no effects.
        Dimension dimension;
        bool isGroup = false;
        std::string target;
        /// Null for none.
        const Bound* bound = nullptr;
        QColor color;
        /// By the scripts under all presets, where that is known.
        std::optional<Interval> reached;
        bool broken = false;

        /// Whether the resting level and the hard limits are this row's to change.
        [[nodiscard]] bool ownsLimits() const { return !isGroup && target.empty(); }
    };

    RangeModel(Document& document, const ContractWatch& watch);

    [[nodiscard]] const Row& row(int number) const { return _rows[number]; }

    [[nodiscard]] int rowCount(const QModelIndex& = {}) const override { return static_cast<int>(_rows.size()); }
    [[nodiscard]] int columnCount(const QModelIndex& = {}) const override { return ColumnCount; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    void rebuild();
    QString setBoundField(const Row& row, std::string_view field, const QString& typed);

    Document& _document;
    const ContractWatch& _watch;
    std::shared_ptr<const Character> _character;
    std::vector<Row> _rows;
};

} // namespace durative
