#pragma once

#include "editors/document/document.h"
#include "viewers/face/face_model.h"
#include <QVariantAnimation>
#include <QWidget>

class QGridLayout;

namespace durative {

/// The framing, the posture, the gestures and the voice.
class BodyEditor : public QWidget {
    Q_OBJECT
public:
    BodyEditor(Document& document, FaceModel& face);

private:
    QWidget* makeVoiceBox();
    void addGestureRow(QGridLayout& grid, std::size_t gesture);
    void tryGesture(std::size_t gesture);

    Document& _document;
    FaceModel& _face;
    /// Its value is the time since the trial of a gesture began, in seconds.
    QVariantAnimation _trial;
    std::size_t _tried = 0;
};

} // namespace durative
