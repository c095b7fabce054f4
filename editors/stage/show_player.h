#pragma once

#include "core/live/show/show.h"
#include "core/live/transport/memory_keeper.h"
#include "editors/stage/remote_control.h"
#include "viewers/face/face_view.h"

namespace durative {

/// Such as: Play “tour”.
QString cueWords(const ShowCue& cue);

/// What the desk and the kiosk both do for a show: its cues, its blackout, its manners and its memory.
class ShowPlayer : public QObject {
    Q_OBJECT
public:
    ShowPlayer(Playback& playback, RemoteControl& remote);
    ~ShowPlayer() override;

    [[nodiscard]] const std::optional<Show>& show() const { return _show; }
    /// Its connections and its memory are left to the caller. The place among the cues stays where it can.
    void play(std::optional<Show> show, bool keepsWords = false);
    /// Keeps memories in the show's file from now on, if it has one. With `recalls`, the run first gets those that are
    /// there. Throws `std::runtime_error`.
    void beginRemembering(bool recalls);
    void endRemembering();

    /// Past the last, once that has been fired.
    [[nodiscard]] std::size_t nextCue() const { return _nextCue; }
    void setNextCue(std::size_t place);
    void go();
    [[nodiscard]] bool isBlackedOut() const { return _isBlackedOut; }
    void setBlackedOut(bool isOut);
    [[nodiscard]] AudienceLook look() const;

signals:
    void changed();
    void failed(const QString& reason);

private:
    void announce();
    void recall();
    void remember(bool waits);

    Playback& _playback;
    RemoteControl& _remote;
    std::optional<Show> _show;
    std::size_t _nextCue = 0;
    bool _isBlackedOut = false;
    std::optional<MemoryKeeper> _keeper;
    /// The live run has ended since it last recalled, so the next must not be kept as it is.
    bool _mayHaveForgotten = false;
    QTimer _keeping;
};

} // namespace durative
