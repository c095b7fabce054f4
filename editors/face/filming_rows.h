#pragma once

#include "viewers/film/camera_work.h"

class QCheckBox;
class QComboBox;
class QFormLayout;

namespace durative {

/// The rows of a form that ask how pictures are taken. The form's widget owns them.
struct FilmingRows {
    explicit FilmingRows(bool withSubtitles);

    void addTo(QFormLayout* form) const;
    [[nodiscard]] Filming filming() const;

    QComboBox* size;
    QComboBox* rate;
    QComboBox* background;
    QCheckBox* subtitles;
    QCheckBox* voice;
    QCheckBox* idle;
    QCheckBox* smile;
};

} // namespace durative
