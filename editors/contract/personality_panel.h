#pragma once

#include "editors/contract/tuner.h"

#include <QSplitter>

namespace durative {

class TraitList;

/// The sliders of the traits above the bounds editor, beside the state of the contract or the tuner's proposal.
class PersonalityPanel : public QSplitter {
    Q_OBJECT
public:
    PersonalityPanel(Document& document, Playback& playback, ContractWatch& watch, Tuner& tuner);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    TraitList* _traits;
};

/// "19 of 19 hold" or "2 of 19 broken"; empty where there is no requirement, or nothing was checked.
QString tallyOf(const ContractState* contractState);

} // namespace durative
