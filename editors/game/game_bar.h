#pragma once

#include "editors/game/game_session.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QLineEdit;
class QToolButton;

namespace durative {

/// Above the panels while the studio is attached to a game: where that is, whom it follows, and what edits do.
class GameBar : public QFrame {
    Q_OBJECT
public:
    explicit GameBar(GameSession& session);

    /// To the address that was used last.
    void attach();

signals:
    /// Of the followed instance's character.
    void copyWanted();

private:
    void refresh();
    void listInstances();
    [[nodiscard]] QString stateText() const;

    GameSession& _session;
    QLineEdit* _address;
    QComboBox* _instances;
    QLabel* _state;
    QToolButton* _copy;
    std::vector<ListedInstance> _listed;
};

} // namespace durative
