#include "editors/stage/show_player.h"

#include "core/base/paths.h"
#include "viewers/playback/live_source.h"
#include "viewers/theme/text.h"

namespace durative {

QString cueWords(const ShowCue& cue) {
    const std::array forms{QObject::tr("Play “%1”"), QObject::tr("Say “%1”"), QObject::tr("Mood “%1”"),
                           QObject::tr("Send “%1”")};
    return forms.at(static_cast<std::size_t>(cue.kind)).arg(toQt(cue.subject));
}

ShowPlayer::ShowPlayer(Playback& playback, RemoteControl& remote) : _playback(playback), _remote(remote) {
    _keeping.setInterval(2000);
    connect(&_keeping, &QTimer::timeout, this, [this] { remember(false); });
    connect(&playback, &Playback::liveRunEnding, this, [this] {
        remember(true);
        _mayHaveForgotten = true;
    });
    connect(
        &playback.takes(), &Takes::changed, this,
        [this] {
            if (_keeper && _playback.isLive() && std::exchange(_mayHaveForgotten, false) && _playback.take().empty())
                recall();
        },
        Qt::QueuedConnection);
    connect(&remote, &RemoteControl::showOrdered, this, [this](ShowOrder order) {
        if (order == ShowOrder::Go)
            go();
        else if (order == ShowOrder::Back)
            setNextCue(std::max<std::size_t>(_nextCue, 1) - 1);
        else
            setBlackedOut(order == ShowOrder::Blackout);
    });
}

ShowPlayer::~ShowPlayer() {
    blockSignals(true);
    endRemembering();
}

void ShowPlayer::play(std::optional<Show> show, bool keepsWords) {
    _show = std::move(show);
    _playback.setManners(_show ? Manners{_show->care, !_show->memory.empty() && !keepsWords} : Manners());
    setNextCue(_nextCue);
}

void ShowPlayer::beginRemembering(bool recalls) {
    endRemembering();
    if (!_show || _show->memory.empty())
        return;
    _keeper.emplace(_show->memory, _playback.character(), utf8Of(_show->character.filename()));
    _mayHaveForgotten = false;
    if (recalls)
        recall();
    _keeping.start();
}

void ShowPlayer::endRemembering() {
    remember(true);
    _keeper.reset();
    _keeping.stop();
}

void ShowPlayer::setNextCue(std::size_t place) {
    _nextCue = std::min(place, _show ? _show->cues.size() : 0);
    announce();
}

void ShowPlayer::go() {
    if (!_show || _nextCue == _show->cues.size())
        return;
    const Order order = _show->cues[_nextCue].order(_playback.from());
    if (const std::string objection = objectionTo(order, _playback.character()); !objection.empty())
        emit failed(tr("Cue %1 was passed over: %2").arg(_nextCue + 1).arg(toQt(objection)));
    else
        _playback.obey(order);
    setNextCue(_nextCue + 1);
}

void ShowPlayer::setBlackedOut(bool isOut) {
    _isBlackedOut = isOut;
    announce();
}

AudienceLook ShowPlayer::look() const {
    const Backdrop backdrop = _show && !_show->kiosk ? _show->backdrop : Backdrop::Stage;
    return {backdrop == Backdrop::Stage
                ? std::nullopt
                : std::optional<QColor>(backdrop == Backdrop::Green ? Qt::green : Qt::transparent),
            _show && _show->showsTypedWords, _isBlackedOut};
}

void ShowPlayer::announce() {
    const bool hasNext = _show && _nextCue < _show->cues.size();
    _remote.setPageControls({.buttons = _show ? _show->buttons : std::nullopt,
                             .hasShow = _show.has_value(),
                             .nextCue = hasNext ? cueWords(_show->cues[_nextCue]).toStdString() : "",
                             .isBlackedOut = _isBlackedOut});
    emit changed();
}

void ShowPlayer::recall() {
    if (!_keeper)
        return;
    const std::vector<Event> sets = _keeper->firstSets(_playback.character());
    _playback.changeLineup([memories = _keeper->memories()](Lineup& lineup) { lineup.memories = memories; });
    for (const Event& set : sets)
        _playback.obey(set, Playback::Hand::Stream);
}

void ShowPlayer::remember(bool waits) {
    const LiveSource* live = _playback.live();
    if (const std::string problem = _keeper && live && !_mayHaveForgotten ? _keeper->keep(live->run(), waits) : "";
        !problem.empty())
        emit failed(tr("The memories are not being kept: %1").arg(toQt(problem)));
}

} // namespace durative
