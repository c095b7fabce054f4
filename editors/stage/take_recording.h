#pragma once

#include "core/live/run/recorder.h"
#include "viewers/playback/playback.h"

namespace durative {

/// Writes the take of each live run on stage to a script file as it goes, so that no crash or closed window loses it.
class TakeRecording : public QObject {
    Q_OBJECT
public:
    /// `nextPath` names the file of a performance, once that has its first event.
    TakeRecording(Playback& playback, std::function<QString()> nextPath);
    ~TakeRecording() override;

    /// Where the studio keeps them.
    static QString folder();
    /// A free name in a folder, for a character's file and the present time.
    static QString pathFor(const QString& characterFile, const QString& in = folder());

    /// Whether the live take is in its file, but for the last second or so.
    [[nodiscard]] bool isRecording() const { return _timer.isActive() && !_failing; }
    /// The file that the live take is in now; empty before there is one.
    [[nodiscard]] std::filesystem::path path() const {
        return _recorder && _recorder->hasMadeFile() ? _recorder->path() : "";
    }
    /// For a run that nobody will replay: the take then forgets what is written.
    void forgetWhatIsWritten() { _mostKept = 0; }
    /// Writes all that has happened.
    void flush();

signals:
    /// Once for each spell of failures. Writing is tried again every second.
    void failed(const QString& reason);
    /// The file has caught up after one.
    void resumed();
    /// Whether it `isRecording`.
    void changed();

private:
    void beginIfDue();
    void end();

    Playback& _playback;
    std::function<QString()> _nextPath;

    /// Past this the desk gives up its replays, so that the take never fills up and refuses an order.
    std::size_t _mostKept = limits::events / 10 * 9;
    bool _failing = false;
    std::optional<Recorder> _recorder;
    QTimer _timer;
};

} // namespace durative
