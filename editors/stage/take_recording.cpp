#include "editors/stage/take_recording.h"
#include "core/base/files.h"
#include "editors/document/opened_file.h"
#include "viewers/playback/live_source.h"
#include "viewers/theme/text.h"
#include <QDateTime>
#include <QDir>

namespace durative {

TakeRecording::TakeRecording(Playback& playback, std::function<QString()> nextPath)
    : _playback(playback), _nextPath(std::move(nextPath)) {
    _timer.setInterval(1000);
    connect(&_timer, &QTimer::timeout, this, &TakeRecording::flush);
    connect(&playback.takes(), &Takes::changed, this, &TakeRecording::beginIfDue);
    connect(&playback, &Playback::choiceChanged, this, &TakeRecording::flush); // another character begins another file
    connect(&playback, &Playback::choiceChanged, this, &TakeRecording::beginIfDue);
    connect(&playback, &Playback::liveRunEnding, this, &TakeRecording::end);
}

TakeRecording::~TakeRecording() {
    blockSignals(true);
    flush();
}

QString TakeRecording::folder() {
    return dataFolder() + "/performances";
}

QString TakeRecording::pathFor(const QString& characterFile, const QString& in) {
    QDir().mkpath(in);
    const QString stem =
        in + '/' + characterFile.section('.', 0, 0) + QDateTime::currentDateTime().toString(" yyyy-MM-dd HH-mm-ss");
    QString path = stem + ".xml";
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = stem + QString(" (%1).xml").arg(number);
    return path;
}

void TakeRecording::flush() {
    LiveSource* live = _playback.live();
    if (!_timer.isActive() || !live)
        return;
    // Somebody may have moved the file away.
    const bool isGone = _recorder && _recorder->hasMadeFile() && !std::filesystem::exists(_recorder->path()) &&
                        live->run().take().first().count() == 0;
    if (!_recorder || isGone)
        _recorder.emplace(nativePath(_nextPath()), live->firstPreset());
    std::error_code ignored;
    std::filesystem::create_directories(_recorder->path().parent_path(), ignored);
    _recorder->setKeepsWords(_playback.takes().keepsWords());
    _recorder->catchUp(live->run());
    if (const std::size_t size = live->run().take().size(); size > limits::events / 100 * 98)
        live->forgetPast();
    else if (size > _mostKept && _recorder->problem().empty())
        live->forgetPast(_recorder->written());
    if (std::exchange(_failing, !_recorder->problem().empty()) == !_recorder->problem().empty())
        return;
    emit changed();
    if (_failing)
        emit failed(toQt(_recorder->problem()));
    else
        emit resumed();
}

void TakeRecording::beginIfDue() {
    if (_timer.isActive() || !_playback.isLive() || _playback.take().empty())
        return;
    _timer.start();
    flush();
    emit changed();
}

void TakeRecording::end() {
    flush();
    _timer.stop();
    _recorder.reset();
    _failing = false;
}

} // namespace durative
