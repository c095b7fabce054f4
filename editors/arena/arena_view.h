#pragma once

#include "editors/arena/arena_session.h"
#include "editors/document/gesture.h"
#include "viewers/arena/world_painter.h"

#include <QWidget>

#include <set>

class QMenu;

namespace durative {

/// The world from above. Things are selected and dragged here, and the player is steered.
class ArenaView : public QWidget {
    Q_OBJECT
public:
    ArenaView(Document& document, ArenaSession& session);

    /// An arena must be open.
    [[nodiscard]] WorldFrame frame() const;
    /// Selects the next thing, agents first, or with -1 the one before.
    void selectNext(int direction);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* press) override;
    void contextMenuEvent(QContextMenuEvent* request) override;
    void keyPressEvent(QKeyEvent* press) override;
    void keyReleaseEvent(QKeyEvent* release) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    [[nodiscard]] Snapshot shownView() const;
    void walkTo(Spot spot);
    void steerByKeys();

    ArenaSession& _session;
    Gesture _gesture;
    /// Where the selected thing is being held.
    std::optional<Spot> _held;
    std::set<int> _arrowsDown;
};

/// Adds an entry for each thing that the arena lets the user place. Without a spot, they go where there is room.
void offerThings(QMenu& menu, ArenaSession& session, std::optional<Spot> spot = {});

} // namespace durative
