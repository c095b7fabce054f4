#pragma once

#include "viewers/playback/playback.h"

class QAction;
class QMenu;

namespace durative {

class Pad;

/// The Play menu: the transport, the impulse keys and the take.
class PlayCommands : public QObject {
    Q_OBJECT
public:
    struct Actions {
        QAction* rewind = nullptr;
        QAction* play = nullptr;
        QAction* loop = nullptr;
        QAction* clearTake = nullptr;
    };

    static constexpr std::array speeds{0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 10.0, 60.0};

    PlayCommands(Playback& playback, Pad& pad, QMenu* menu);

    [[nodiscard]] const Actions& actions() const { return _actions; }

private:
    void addTransport(QMenu* menu);
    void changeSpeed(int steps);
    void refresh();

    Playback& _playback;
    Actions _actions;
    QMenu* _impulses = nullptr;
};

} // namespace durative
