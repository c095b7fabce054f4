#pragma once

#include <QWidget>

class QLabel;
class QProgressBar;

namespace durative {

/// At the pace so far. Empty where it is too early to tell.
QString timeLeftText(qint64 millisecondsSpent, double shareDone);

/// Shows the progress of any background job that takes long, with a button that cancels it.
class BusyIndicator : public QWidget {
    Q_OBJECT
public:
    BusyIndicator();

private:
    void poll();

    QLabel* _activity;
    QProgressBar* _progress;
};

} // namespace durative
