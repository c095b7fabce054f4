#pragma once

#include "editors/contract/tuner.h"

#include <QWidget>

class QPushButton;
class QScrollArea;

namespace durative {

/// What the tuner is doing or has found: the changes to accept, or the demands that conflict.
class ProposalView : public QWidget {
    Q_OBJECT
public:
    explicit ProposalView(Tuner& tuner);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();
    QWidget* rowOf(std::size_t number);

    Tuner& _tuner;
    QScrollArea* _scroll;
    QPushButton* _accept;
    QPushButton* _discard;
};

} // namespace durative
