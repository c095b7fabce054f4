#include "app/studio/busy_indicator.h"

#include "viewers/playback/latest_job.h"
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

BusyIndicator::BusyIndicator(QWidget* parent)
    : QWidget(parent), _activity(plainLabel({}, "dim")), _progress(new QProgressBar) {
    _progress->setTextVisible(false);
    _progress->setFixedWidth(140);
    auto* cancel = new QToolButton;
    cancel->setText(tr("Cancel"));
    cancel->setProperty("role", "bare");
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
    _activity->setText(job->activity());
    _progress->setValue(qRound(100 * job->progress()));
}

} // namespace durative
