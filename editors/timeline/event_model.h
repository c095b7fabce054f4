#pragma once

#include "editors/document/grid_view.h"
#include "viewers/playback/playback.h"
#include "viewers/plots/time_words.h"

namespace durative {

/// The playing script's events in time order: when, what, how strong, who did it, whether it is held, and the label.
class EventModel : public GridModel {
    Q_OBJECT
public:
    enum Column { Time, Name, Value, Who, Held, Label, ColumnCount };

    EventModel(Document& document, const Playback& playback);

    [[nodiscard]] int rowCount(const QModelIndex& = {}) const override { return static_cast<int>(_events.size()); }
    [[nodiscard]] int columnCount(const QModelIndex& = {}) const override { return ColumnCount; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    void rebuild();
    /// Why that text cannot go into the cell; empty where it can.
    [[nodiscard]] QString objectionToText(const QModelIndex& index, const QString& text) const;

    Document& _document;
    const Playback& _playback;
    std::shared_ptr<const Character> _character;
    TimeWords _times;
    /// Into `_character`.
    std::vector<const Event*> _events;
};

} // namespace durative
