#pragma once

#include "viewers/playback/playback.h"

#include <QWidget>

class QComboBox;

namespace durative {

/// Chooses whom the pad's orders are from: nobody, someone known by the playhead, or a typed name.
class PersonPicker : public QWidget {
    Q_OBJECT
public:
    explicit PersonPicker(Playback& playback);

private:
    void refresh();
    /// The person that the box names.
    [[nodiscard]] std::string typed() const;

    Playback& _playback;
    QComboBox* _box;
    std::vector<std::string> _listed;
};

} // namespace durative
