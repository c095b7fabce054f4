#pragma once

#include "editors/cast/cast_watch.h"

#include <QAbstractTableModel>

namespace durative {

/// The cast's characters by their parameters. The open character's row is edited through the document.
class ValueModel : public QAbstractTableModel {
    Q_OBJECT
public:
    ValueModel(Document& document, const CastWatch& cast);

    /// Without `all`, only the traits and what some character overrides. `search` is part of a parameter's title.
    void choose(bool all, const QString& search);

    /// Null where the character lacks that parameter.
    [[nodiscard]] const CastValue* valueAt(const QModelIndex& index) const;
    /// Of the open character: lets it inherit these again, as one step.
    void useInherited(const QModelIndexList& cells);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    struct Column {
        std::string name;
        QString title;

        bool operator==(const Column&) const = default;
    };

    /// The open character's are the document's, which the cast follows only a moment later.
    [[nodiscard]] const std::vector<CastValue>& valuesOfRow(int row) const;
    [[nodiscard]] std::vector<Column> wantedColumns();
    void follow(bool reshaped);
    static QString toolTipOf(const CastValue& value);

    Document& _document;
    const CastWatch& _cast;
    bool _showsAll = false;
    QString _search;
    std::vector<Column> _columns;
    /// All that have differed since the choice was made, so that a column does not go under the user's hands.
    std::set<std::string> _differing;
    /// What the columns were worked out from.
    std::vector<std::shared_ptr<const std::vector<CastValue>>> _surveyed;
    mutable std::shared_ptr<const Character> _openCharacter;
    mutable std::vector<CastValue> _openValues;
};

} // namespace durative
