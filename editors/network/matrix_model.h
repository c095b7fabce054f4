#pragma once

#include "editors/document/grid_view.h"
#include "viewers/playback/playback.h"

#include <map>

namespace durative {

/// The network as a grid of gains. A column is a dimension; a row is an impulse or a valence that has effects on it,
/// or a dimension that influences those effects. Typing in an empty cell makes the wire, and clearing one removes it.
/// A positive number always makes something stronger.
class MatrixModel : public GridModel {
    Q_OBJECT
public:
    MatrixModel(Document& document, const Playback& playback);

    [[nodiscard]] int rowCount(const QModelIndex& = {}) const override { return static_cast<int>(_rows.size()); }
    [[nodiscard]] int columnCount(const QModelIndex& = {}) const override {
        return static_cast<int>(_character->dimensions.size());
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    struct Row {
        /// For a row of effects.
        std::optional<Effect> source;
        std::string name;
        NodeId id = 0;
    };

    /// The first wire of a cell is the one that is shown and edited.
    struct Cell {
        NodeId id = 0;
        double gain = 0;
        bool muted = false;
        /// Of an influence: what more of its level does to the effect, in a word.
        QString word;
        /// -1 where a positive gain in the file weakens the effect, and the cell so shows its opposite.
        int sense = 1;
        int count = 0;
    };

    void rebuild();
    [[nodiscard]] QString describe(const QModelIndex& index, const Cell& cell) const;
    QString setWire(const QModelIndex& index, const QString& typed);

    Document& _document;
    const Playback& _playback;
    std::shared_ptr<const Character> _character;
    std::vector<Row> _rows;
    std::map<std::pair<int, int>, Cell> _cells;
};

} // namespace durative
