#pragma once

#include "core/live/run/recorder.h"
#include "viewers/playback/performance.h"

namespace durative {

/// Writes each live performance on stage to a script file as it goes, so that no crash or closed window loses it.
class Tape : public QObject {
    Q_OBJECT
public:
    /// `nextPath` names the file of a performance, once that has its first event.
    Tape(Performance& performance, std::function<QString()> nextPath);
    ~Tape() override;

    /// Where the studio keeps them.
    static QString folder();
    /// A free name in a folder, for a character's file and the present time.
    static QString pathFor(const QString& characterFile, const QString& in = folder());

    /// Whether the live take is in its file, but for the last second or so.
    [[nodiscard]] bool isRecording() const { return _timer.isActive() && !_failing; }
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
    void catchUp();
    void writeUntil(Micros time);
    void end();

    Performance& _performance;
    std::function<QString()> _nextPath;

    bool _failing = false;
    QString _path;
    std::string _preset;
    std::optional<Recorder> _recorder;
    QTimer _timer;
};

} // namespace durative
