#pragma once

#include "editors/contract/tuner.h"

#include <QSplitter>

namespace durative {

/// The bounds editor, beside the state of the contract or the tuner's proposal.
class PersonalityPanel : public QSplitter {
    Q_OBJECT
public:
    PersonalityPanel(Document& document, Playback& playback, ContractWatch& watch, Tuner& tuner);
};

/// "19 of 19 hold" or "2 of 19 broken"; empty where there is no requirement, or nothing was checked.
QString tallyOf(const ContractState* contractState);

} // namespace durative
