#pragma once

#include "viewers/playback/playback.h"
#include <set>

namespace durative {

/// The voice of a performance, piece by piece and a little ahead of the playhead, while it plays at its own speed.
class SoundFeed : public QObject {
    Q_OBJECT
public:
    explicit SoundFeed(Playback& playback);

    void setMuted(bool muted);

signals:
    /// Each piece follows the last without a gap, from that time on.
    void sounded(const durative::Sound& sound, durative::Micros from);
    /// What has not been heard yet is out of date. The next piece starts at the playhead.
    void interrupted();
    /// Why a line of the playing script has no sound. Each reason is given once.
    void cannotSpeak(const QString& reason);

private:
    void follow();
    void interrupt();
    void rehearse();

    Playback& _playback;
    bool _muted = false;
    /// Where the last piece ended.
    std::optional<Micros> _fedUntil;
    /// What that piece was made from.
    std::shared_ptr<const Script> _fedScript;
    Micros _lastTime = 0;
    std::set<std::string> _reasons;
    LatestJob _job;
    LatestJob _rehearsal;
};

} // namespace durative
