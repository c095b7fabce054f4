#pragma once

#include "viewers/playback/sound_feed.h"

class QAudioSink;

namespace durative {

/// Plays a feed on the default sound device, which it opens only while there is something to say.
class Speaker : public QObject {
    Q_OBJECT
public:
    explicit Speaker(SoundFeed& feed);
    ~Speaker() override;

signals:
    /// Once, the first time that there is a voice and nothing to play it on.
    void lacksDevice();

private:
    class Queue;

    void play(const Sound& sound);

    std::unique_ptr<Queue> _queue;
    std::unique_ptr<QAudioSink> _sink;
    /// Since the feed was last interrupted.
    bool _triedDevice = false;
    bool _toldOfLack = false;
};

} // namespace durative
