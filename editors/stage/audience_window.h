#pragma once

#include "editors/document/document.h"
#include "editors/stage/screen_awake.h"
#include "editors/stage/show_player.h"

namespace durative {

/// The face and its subtitles, and nothing else. It fills another screen where there is one, and leaves the keys to the
/// desk.
class AudienceWindow : public QWidget {
    Q_OBJECT
public:
    AudienceWindow(const Document& document, Playback& playback, FaceModel& face, const ShowPlayer& player,
                   const QWidget& desk);

protected:
    bool event(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void takeAnotherScreen();
    void setFillsScreen(bool fills);

    const Document& _document;
    const QWidget& _desk;
    ScreenAwake _awake;
};

} // namespace durative
