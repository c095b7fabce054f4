#include "editors/stage/tape.h"
#include "core/io/files.h"
#include "editors/document/opened_file.h"
#include <QDateTime>
#include <QDir>

namespace durative {

Tape::Tape(Performance& performance, std::function<QString()> nextPath)
    : _performance(performance), _nextPath(std::move(nextPath)) {
    _timer.setInterval(1000);
    connect(&_timer, &QTimer::timeout, this, [this] {
        // A slider may still change its last set. A file that is written anew catches up in slices.
        constexpr Micros unsettled = 300'000;
        constexpr Micros slice = 1800 * microsPerSecond;
        const bool goesOn =
            _performance.playhead().isPlaying() && _performance.isLiveOnStage() && !_performance.isReplaying();
        writeUntil(std::min(_performance.present() + (goesOn ? -unsettled : 1),
                            (_recorder ? _recorder->writtenUntil() : 0) + slice));
    });
    connect(&performance, &Performance::takeChanged, this, [this] {
        if (_performance.isLiveOnStage() && !_performance.liveTake().empty() && !_timer.isActive())
            _timer.start();
    });
    connect(&performance, &Performance::liveTakeEnding, this, &Tape::end);
}

Tape::~Tape() {
    blockSignals(true);
    flush();
}

QString Tape::folder() {
    return dataFolder() + "/performances";
}

QString Tape::pathFor(const QString& characterFile, const QString& in) {
    QDir().mkpath(in);
    const QString stem =
        in + '/' + characterFile.section('.', 0, 0) + QDateTime::currentDateTime().toString(" yyyy-MM-dd HH-mm-ss");
    QString path = stem + ".xml";
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = stem + QString(" (%1).xml").arg(number);
    return path;
}

void Tape::flush() {
    if (_timer.isActive())
        writeUntil(_performance.present() + 1);
}

void Tape::writeUntil(Micros time) {
    const Take& take = _performance.liveTake();
    if (_broken)
        return;
    try {
        if (_path.isEmpty())
            _path = _nextPath();
        // Off stage the past can change.
        if (!_recorder || _preset != _performance.presetName() || !_recorder->agreesWith(take)) {
            _preset = _performance.presetName();
            _recorder.emplace(nativePath(_path), findNamed(_performance.character().presets, _preset));
        }
        _recorder->setKeepsWords(_performance.keepsWords());
        _recorder->writeUntil(take, _performance.character(), time);
    } catch (const FileError& error) {
        _broken = true;
        emit failed(QString::fromUtf8(error.what()));
    }
}

void Tape::end() {
    flush();
    _timer.stop();
    _recorder.reset();
    _path.clear();
    _broken = false;
}

} // namespace durative
