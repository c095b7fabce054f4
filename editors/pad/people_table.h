#pragma once

#include "viewers/playback/playback.h"

#include <QTableView>

namespace durative {

class PeopleModel;

/// People by feelings at the playhead: a row for each who is known, with their state and each directed level. Choosing
/// a row picks that person on the pad.
class PeopleTable : public QTableView {
    Q_OBJECT
public:
    static constexpr int rowHeight = 20;

    explicit PeopleTable(Playback& playback);

    /// That shows all its columns for this character, or 0 for one without directed levels.
    static int widthFor(const Character& character);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void pick(const QModelIndex& index);

    Playback& _playback;
    PeopleModel* _model;
};

} // namespace durative
