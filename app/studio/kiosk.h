#pragma once

#include "core/live/run/idle_routine.h"
#include "editors/stage/remote_control.h"
#include "editors/stage/screen_awake.h"
#include "editors/stage/take_recording.h"
#include "viewers/face/face_model.h"
#include "viewers/playback/speaker.h"
#include <QWidget>

namespace durative {

class Pad;

struct KioskOptions {
    /// The script that plays while nobody is there: by default the one called "attract", or else the first. Empty for
    /// none.
    std::optional<std::string> attract;
    std::optional<std::string> preset;
    Micros patience = 45 * microsPerSecond;
    /// Nothing is stored without it.
    std::optional<QString> recordingFolder;
    bool keepsWords = false;
};

/// A character for visitors, with nobody in charge. It has no menu, dialog or editor; problems go to standard error.
class Kiosk : public QWidget {
    Q_OBJECT
public:
    /// Throws `std::runtime_error` where the file or an option is wrong.
    Kiosk(const QString& path, const KioskOptions& options);
    ~Kiosk() override;

    Playback& playback() { return _playback; }
    RemoteControl& remote() { return _remote; }
    void flushRecording();

protected:
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void load(const QString& path, const KioskOptions& options);
    void layOut();
    void visit();
    void attend();

    Playback _playback;
    FaceModel _face;
    SoundFeed _feed{_playback};
    Speaker _speaker{_feed};
    RemoteControl _remote{_playback};
    ScreenAwake _awake;
    std::optional<TakeRecording> _recording;
    IdleRoutine _idleRoutine{0, {}};
    bool _mayClose = false;
    QWidget* _view = nullptr;
    QWidget* _side = nullptr;
    Pad* _pad = nullptr;
};

} // namespace durative
