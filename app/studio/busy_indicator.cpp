#include "app/studio/busy_indicator.h"

#include "viewers/playback/latest_job.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QTimer>
#include <QToolButton>

namespace durative {
namespace {

constexpr int longMilliseconds = 200;

LatestJob* longJob() {
    for (LatestJob* job : LatestJob::all())
        if (!job->activity().isEmpty() && job->millisecondsRunning() > longMilliseconds)
            return job;
    return nullptr;
}

} // namespace

QString timeLeftText(qint64 millisecondsSpent, double shareDone) {
    constexpr double leastSecondsSpent = 5;
    constexpr double leastShare = 0.02;
    const double spent = static_cast<double>(millisecondsSpent) / 1000;
    if (spent < leastSecondsSpent || shareDone < leastShare)
        return {};
    const double minutes = spent * (1 - shareDone) / shareDone / 60;
    return minutes < 1 ? QObject::tr("under a minute left") : QObject::tr("about %1 min left").arg(qRound(minutes));
}

BusyIndicator::BusyIndicator() : _activity(plainLabel({}, "dim")), _progress(new QProgressBar) {
    _progress->setTextVisible(false);
    _progress->setFixedWidth(140);
    QToolButton* cancel = textButton(tr("Cancel"), "bare");
    connect(cancel, &QToolButton::clicked, this, [] {
        if (LatestJob* job = longJob())
            job->abandon();
    });
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(_activity);
    layout->addWidget(_progress);
    layout->addWidget(cancel);
    hide();

    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &BusyIndicator::poll);
    timer->start(longMilliseconds);
}

void BusyIndicator::poll() {
    const LatestJob* job = longJob();
    setVisible(job != nullptr);
    if (!job)
        return;
    const QString left = timeLeftText(job->millisecondsRunning(), job->progress());
    _activity->setText(left.isEmpty() ? job->activity() : job->activity() + ": " + left);
    _progress->setValue(qRound(100 * job->progress()));
}

} // namespace durative
