#pragma once

#include "app/studio/guardian.h"
#include "core/live/run/idle_routine.h"
#include "editors/stage/screen_awake.h"
#include "editors/stage/show_player.h"
#include "editors/stage/take_recording.h"
#include "viewers/face/face_model.h"
#include "viewers/playback/speaker.h"
#include <QWidget>

namespace durative {

class Pad;

inline constexpr const char* kioskExample = ":/examples/host.der.xml";

struct KioskOptions {
    /// No take is stored without it.
    std::optional<QString> recordingFolder;
    bool keepsWords = false;
    /// Of the page's link; empty for a new one.
    std::string secret;
    /// The arguments that start it again after a crash; with none, nothing does.
    QStringList restart;
};

/// A character for visitors, with nobody in charge. It has no menu, dialog or editor; problems go to standard error.
class Kiosk : public QWidget {
    Q_OBJECT
public:
    /// Throws `std::runtime_error` where the character, the show or an option is wrong.
    Kiosk(Show show, const KioskOptions& options);
    ~Kiosk() override;

    Playback& playback() { return _playback; }
    RemoteControl& remote() { return _remote; }
    /// Throws `LinkError`.
    void connectAlso(const Connections& connections);
    /// Shows it so.
    void fill(QScreen& screen);
    /// Writes all that it keeps, and is no longer started again.
    void leave();

signals:
    void ending();

protected:
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void load(const Show& show);
    void layOut(const KioskSetUp& setUp, bool hasButtons);
    void visit();
    void attend();

    Playback _playback;
    FaceModel _face;
    SoundFeed _feed{_playback};
    Speaker _speaker{_feed};
    RemoteControl _remote{_playback};
    ShowPlayer _player{_playback, _remote};
    std::optional<Guardian> _guardian;
    ScreenAwake _awake;
    std::optional<TakeRecording> _recording;
    IdleRoutine _idleRoutine{0, {}};
    bool _mayClose = false;
    QWidget* _view = nullptr;
    QWidget* _side = nullptr;
    Pad* _pad = nullptr;
};

} // namespace durative
