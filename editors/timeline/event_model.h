#pragma once

#include "editors/document/document.h"
#include "viewers/playback/playback.h"

#include <QAbstractTableModel>

namespace durative {

/// The playing script's events in time order: when, what, how strong, and the label.
class EventModel : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column { Time, Name, Value, Label, ColumnCount };

    EventModel(Document& document, const Playback& playback);

    [[nodiscard]] int rowCount(const QModelIndex& = {}) const override { return static_cast<int>(_events.size()); }
    [[nodiscard]] int columnCount(const QModelIndex& = {}) const override { return ColumnCount; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    void rebuild();

    Document& _document;
    const Playback& _playback;
    std::shared_ptr<const Character> _character;
    /// Into `_character`.
    std::vector<const Event*> _events;
};

} // namespace durative
