#pragma once

#include "editors/contract/tuner.h"

#include <QSplitter>

class QBoxLayout;

namespace durative {

/// The bounds editor, beside the state of the contract or the tuner's proposal.
class PersonalityPanel : public QSplitter {
    Q_OBJECT
public:
    PersonalityPanel(Document& document, Performance& performance, ContractWatch& watch, Tuner& tuner);

    /// Beside the contract's heading.
    void addTool(QWidget* tool);

private:
    QBoxLayout* _head;
};

/// "19 of 19 hold" or "2 of 19 broken"; empty where there is no clause, or nothing was checked.
QString tallyOf(const Standing* standing);

} // namespace durative
