#include "viewers/playback/speaker.h"

#ifdef DURATIVE_SILENT

class QAudioSink {};

namespace durative {

class Speaker::Queue {};

Speaker::Speaker(SoundFeed& feed) {
    connect(&feed, &SoundFeed::sounded, this, &Speaker::play);
}

Speaker::~Speaker() = default;

void Speaker::play(const Sound&) {
    if (!std::exchange(_toldOfLack, true))
        emit lacksDevice();
}

} // namespace durative

#else

#include <QAudioSink>
#include <QMediaDevices>
#include <mutex>

namespace durative {

/// Gives silence when it runs dry, so that the device never stalls.
class Speaker::Queue : public QIODevice {
public:
    Queue() { open(ReadOnly | Unbuffered); }

    void append(const Sound& sound) {
        const std::scoped_lock lock(_mutex);
        _bytes.append(reinterpret_cast<const char*>(sound.data()), std::ssize(std::as_bytes(std::span(sound))));
    }

    [[nodiscard]] bool isSequential() const override { return true; }
    [[nodiscard]] qint64 bytesAvailable() const override { return sampleRate; }

protected:
    qint64 readData(char* out, qint64 wanted) override {
        const std::scoped_lock lock(_mutex);
        wanted -= wanted % 2;
        const qint64 given = std::min(wanted, _bytes.size());
        std::fill(std::copy_n(_bytes.constData(), given, out), out + wanted, 0);
        _bytes.remove(0, given);
        return wanted;
    }

    qint64 writeData(const char*, qint64) override { return -1; }

private:
    std::mutex _mutex;
    QByteArray _bytes;
};

Speaker::Speaker(SoundFeed& feed) {
    connect(&feed, &SoundFeed::sounded, this, &Speaker::play);
    connect(&feed, &SoundFeed::interrupted, this, [this] {
        if (_sink)
            _sink->reset();
        _sink.reset();
        _queue.reset();
        _triedDevice = false;
    });
}

Speaker::~Speaker() = default;

void Speaker::play(const Sound& sound) {
    if (std::exchange(_triedDevice, true)) {
        if (_queue)
            _queue->append(sound);
        return;
    }
    constexpr qint64 bufferMicros = 80'000;
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull()) {
        if (!std::exchange(_toldOfLack, true))
            emit lacksDevice();
        return;
    }
    QAudioFormat format;
    format.setSampleRate(sampleRate);
    format.setChannelConfig(QAudioFormat::ChannelConfigMono);
    format.setSampleFormat(QAudioFormat::Int16);
    _queue = std::make_unique<Queue>();
    _queue->append(sound);
    _sink = std::make_unique<QAudioSink>(device, format);
    _sink->setBufferSize(format.bytesForDuration(bufferMicros));
    _sink->start(_queue.get());
}

} // namespace durative

#endif
