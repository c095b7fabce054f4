#pragma once

#include "editors/stage/screen_awake.h"
#include "viewers/face/face_view.h"

namespace durative {

/// The face and its subtitles, and nothing else. It fills another screen where there is one.
class AudienceWindow : public QWidget {
    Q_OBJECT
public:
    AudienceWindow(Performance& performance, FaceModel& face, const QWidget& desk);

protected:
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void takeAnotherScreen();
    void setFillsScreen(bool fills);

    const QWidget& _desk;
    ScreenAwake _awake;
};

} // namespace durative
