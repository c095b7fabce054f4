#pragma once

#include "core/base/progress.h"

#include <QElapsedTimer>
#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <vector>

namespace durative {

/// Runs work on a thread of its own, where only the latest request matters. A new request replaces one that waits,
/// and cancels one that has run for long; a quick one finishes first, so that a drag gives a stream of results.
class LatestJob : public QObject {
    Q_OBJECT
public:
    /// `activity` is what the status bar calls the work when it takes long; empty for work that is never shown.
    explicit LatestJob(QString activity = {});
    ~LatestJob() override;

    /// `work(progress)` runs on the job's thread and must own what it uses. `done(result)` runs on this one.
    template <class Work, class Done>
    void start(Work work, Done done) {
        enqueue([work = std::move(work), done = std::move(done)](const Progress& progress) -> Delivery {
            auto result = std::make_shared<decltype(work(progress))>(work(progress));
            return [done, result] { done(std::move(*result)); };
        });
    }

    /// Nothing that was started so far will be delivered.
    void cancel();
    /// Cancels on the user's behalf.
    void abandon();
    /// Cancels, then runs `last` on the job's thread and waits for it.
    void finishWith(const std::function<void()>& last);

    [[nodiscard]] bool isRunning() const { return _running != nullptr; }
    [[nodiscard]] const QString& activity() const { return _activity; }
    [[nodiscard]] double progress() const { return _running ? _running->done.load() : 1; }
    [[nodiscard]] qint64 millisecondsRunning() const { return _running ? _started.elapsed() : 0; }

    /// Every job of the application.
    static const std::vector<LatestJob*>& all();
    static bool allIdle();

signals:
    void failed(const QString& message);
    void abandoned();
    /// On the job's thread.
    void ended(QPrivateSignal);

private:
    using Delivery = std::function<void()>;
    using Task = std::function<Delivery(const Progress&)>;

    struct Shared {
        std::atomic<bool> cancelled = false;
        std::atomic<double> done = 0;
    };

    void enqueue(Task task);
    void runWaiting();
    /// On the job's thread.
    void runHanded();
    void deliver();

    QString _activity;
    Task _waiting;
    std::shared_ptr<Shared> _running;
    QElapsedTimer _started;
    /// All that passes between the threads does so under this lock, which ThreadSanitizer sees, unlike Qt's own.
    std::mutex _handover;
    Task _handed;
    Delivery _delivery;
    QThreadPool _thread;
};

} // namespace durative
