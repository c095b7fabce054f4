#include "editors/stage/tape.h"
#include "core/base/files.h"
#include "editors/document/opened_file.h"
#include <QDateTime>
#include <QDir>

namespace durative {

namespace {

/// A slider may still change a set for this long.
constexpr Micros unsettledTime = 300'000;

} // namespace

Tape::Tape(Performance& performance, std::function<QString()> nextPath)
    : _performance(performance), _nextPath(std::move(nextPath)) {
    _timer.setInterval(1000);
    connect(&_timer, &QTimer::timeout, this, &Tape::catchUp);
    connect(&performance, &Performance::takeChanged, this, &Tape::beginIfDue);
    connect(&performance, &Performance::choiceChanged, this, &Tape::beginIfDue);
    connect(&performance, &Performance::liveTakeGrew, this, [this](Micros at) {
        if (_recorder &&
            std::max<Micros>(0, at - unsettledTime) < _recorder->writtenUntil()) // in a pause, or off stage
            _recorder.reset();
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

void Tape::beginIfDue() {
    if (_timer.isActive() || !_performance.isLiveOnStage() || _performance.liveTake().empty())
        return;
    _timer.start();
    catchUp();
    emit changed();
}

/// A long file that is written anew catches up in slices.
void Tape::catchUp() {
    constexpr Micros slice = 1800 * microsPerSecond;
    const bool goesOn = _performance.playhead().isPlaying() && _performance.isAtPresentOnStage();
    writeUntil(std::min(_performance.present() + (goesOn ? -unsettledTime : 1),
                        (_recorder ? _recorder->writtenUntil() : 0) + slice));
}

void Tape::writeUntil(Micros time) {
    QString failure;
    try {
        if (_path.isEmpty())
            _path = _nextPath();
        const bool isGone = !QFileInfo::exists(_path);
        if (isGone)
            QFileInfo(_path).dir().mkpath(".");
        if (!_recorder || isGone || _preset != _performance.presetName()) {
            _preset = _performance.presetName();
            _recorder.emplace(nativePath(_path), findNamed(_performance.character().presets, _preset));
        }
        _recorder->setKeepsWords(_performance.keepsWords());
        _recorder->writeUntil(_performance.liveTake(), _performance.character(), time);
    } catch (const FileError& error) {
        failure = QString::fromUtf8(error.what());
    }
    if (std::exchange(_failing, !failure.isEmpty()) == !failure.isEmpty())
        return;
    emit changed();
    if (_failing)
        emit failed(failure);
    else
        emit resumed();
}

void Tape::end() {
    flush();
    _timer.stop();
    _recorder.reset();
    _path.clear();
    _failing = false;
}

} // namespace durative
