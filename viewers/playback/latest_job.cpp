#include "viewers/playback/latest_job.h"

#include "core/base/sqlite/lock_wait.h"

#include <QSemaphore>

#include <algorithm>
#include <utility>

namespace durative {
namespace {

std::vector<LatestJob*>& jobRegistry() {
    static std::vector<LatestJob*> jobs;
    return jobs;
}

} // namespace

LatestJob::LatestJob(QString activity) : _activity(std::move(activity)) {
    _thread.setMaxThreadCount(1);
    _thread.setExpiryTimeout(-1); // always the same thread, which OpenGL needs
    connect(this, &LatestJob::ended, this, &LatestJob::deliver, Qt::QueuedConnection);
    jobRegistry().push_back(this);
}

LatestJob::~LatestJob() {
    cancel();
    _thread.waitForDone();
    const std::scoped_lock lock(_handover);
    std::erase(jobRegistry(), this);
}

void LatestJob::cancel() {
    _waiting = nullptr;
    if (_running)
        _running->cancelled = true;
}

void LatestJob::abandon() {
    cancel();
    emit abandoned();
}

void LatestJob::finishWith(const std::function<void()>& last) {
    cancel();
    QSemaphore finished;
    _thread.start([&] {
        last();
        finished.release();
    });
    finished.acquire();
}

const std::vector<LatestJob*>& LatestJob::all() {
    return jobRegistry();
}

bool LatestJob::allIdle() {
    return std::ranges::none_of(all(), &LatestJob::isRunning);
}

void LatestJob::enqueue(Task task) {
    constexpr qint64 quickMilliseconds = 150;
    if (millisecondsRunning() > quickMilliseconds && !_activity.isEmpty())
        cancel();
    _waiting = std::move(task);
    runWaiting();
}

void LatestJob::runWaiting() {
    if (_running || !_waiting)
        return;
    const std::scoped_lock lock(_handover);
    _running = std::make_shared<Shared>();
    _handed = std::exchange(_waiting, nullptr);
    _started.start();
    _thread.start([this] { runHanded(); });
}

void LatestJob::runHanded() {
    std::unique_lock lock(_handover);
    Task task = std::exchange(_handed, nullptr);
    Shared& shared = *_running; // which stays until the delivery
    lock.unlock();

    Delivery delivery;
    const std::function<bool()> isCancelled = [&shared] { return shared.cancelled.load(); };
    cancelsLockWait = &isCancelled;
    try {
        delivery = task([&shared](double done) {
            if (shared.cancelled)
                throw Cancelled();
            shared.done = done;
        });
    } catch (const std::exception& error) {
        delivery = [this, message = QString::fromUtf8(error.what())] { emit failed(message); };
    }
    cancelsLockWait = nullptr;
    task = nullptr;

    lock.lock();
    _delivery = std::move(delivery);
    emit ended(QPrivateSignal());
}

void LatestJob::deliver() {
    std::unique_lock lock(_handover);
    const Delivery delivery = std::exchange(_delivery, nullptr);
    const bool isWanted = !std::exchange(_running, nullptr)->cancelled;
    lock.unlock();
    runWaiting();
    if (isWanted)
        delivery();
}

} // namespace durative
