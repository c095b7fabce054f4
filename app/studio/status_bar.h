#pragma once

#include "editors/document/document.h"
#include "editors/stage/take_recording.h"
#include "viewers/playback/playback.h"

#include <QStatusBar>

class QToolButton;

namespace durative {

/// Notices, background work, the take, the contract, and the count of problems.
class StatusBar : public QStatusBar {
    Q_OBJECT
public:
    StatusBar(Document& document, Playback& playback, const TakeRecording& takeRecording, QAction* keepTake,
              QAction* clearTake, QAction* showProblems, QWidget* contract);

    void showProblemCount(int errors, int warnings);

private:
    QToolButton* _problems;
};

} // namespace durative
