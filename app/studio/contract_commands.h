#pragma once

#include "editors/contract/tuner.h"

class QMenu;

namespace durative {

/// The Contract menu.
class ContractCommands : public QObject {
    Q_OBJECT
public:
    ContractCommands(Document& document, Playback& playback, ContractWatch& watch, Tuner& tuner, QMenu* menu);

signals:
    /// What follows is shown in the Author workspace, and with `personality` in that panel.
    void authorWanted(bool personality);

private:
    /// False, with a notice, where the character has errors or no dimension.
    bool isReady();
    /// Shows the contract, and goes to its next failure.
    void review();
    /// The name of the level that is asked about, or else of one of the dimension in mind.
    [[nodiscard]] std::string levelInMind() const;
    void offerExpectation();
    void lock();

    Document& _document;
    Playback& _playback;
    ContractWatch& _watch;
    QMenu* _menu;
};

} // namespace durative
