#include "core/analysis/contract/verdict.h"
#include "core/live/run/live_run.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"
#include "viewers/playback/latest_job.h"

#include <QSignalSpy>

#include <future>

namespace durative::test {

/// The studio's one way to leave the window's thread, without a window, so that ThreadSanitizer can run it.
class JobsTest : public QObject {
    Q_OBJECT

    static bool ends(const LatestJob& job) {
        return QTest::qWaitFor([&job] { return !job.isRunning(); }, 120'000);
    }

private slots:
    void onlyTheLatestRequestWaits() {
        LatestJob job;
        std::vector<int> delivered;
        for (int request = 0; request < 100; ++request)
            job.start([request](const Progress&) { return request; },
                      [&delivered](int result) { delivered.push_back(result); });
        QVERIFY(ends(job));
        QCOMPARE(delivered, (std::vector{0, 99}));
    }

    void whatIsCancelledStopsAndIsNotDelivered() {
        LatestJob job;
        const auto began = std::make_shared<std::promise<void>>();
        bool isDelivered = false;
        job.start(
            [began](const Progress& progress) -> int {
                progress(0.5);
                began->set_value();
                for (;;)
                    progress(0.5);
            },
            [&isDelivered](int) { isDelivered = true; });
        QSignalSpy failures(&job, &LatestJob::failed);
        began->get_future().wait();
        QCOMPARE(job.progress(), 0.5);
        job.cancel();
        QVERIFY(ends(job));
        QVERIFY(!isDelivered && failures.isEmpty());
    }

    void aFailureIsToldOnThisThread() {
        LatestJob job;
        QSignalSpy failures(&job, &LatestJob::failed);
        job.start([](const Progress&) -> int { throw std::runtime_error("the disk is full"); }, [](int) {});
        QVERIFY(ends(job));
        QCOMPARE(failures.at(0).at(0).toString(), "the disk is full");
    }

    void aLiveRunGoesOnWhileJobsReadItsPast() {
        const auto character = std::make_shared<const Character>(characterFrom(contentsOf(galleryPath("companion"))));
        LiveRun live({.character = character});
        std::array<LatestJob, 2> jobs;
        int agreements = 0;
        int deliveries = 0;
        for (int order = 0; order < 1500; ++order) {
            live.advanceTo(order * microsPerSecond / 2);
            live.obey(Event{
                .name = character->impulses[order % 5].name, .value = 0.5, .target = order % 3 == 0 ? "Bren" : "Ilya"});
            if (order % 25 != 0)
                continue;
            const auto recent = std::make_shared<const ActedRun>(live.recent(live.now()));
            for (LatestJob& job : jobs) {
                job.start(
                    [recent](const Progress& progress) {
                        std::ignore = judge(*recent, progress);
                        std::ignore = recent->poseAt(recent->duration, {});
                        return recent->trace.playerAt(recent->duration).state.levels();
                    },
                    [&, expected = live.state().levels()](const std::vector<double>& levels) {
                        ++deliveries;
                        agreements += levels == expected ? 1 : 0;
                    });
            }
            QCoreApplication::processEvents();
        }
        QVERIFY(std::ranges::all_of(jobs, ends));
        QVERIFY(deliveries >= 4);
        QCOMPARE(agreements, deliveries);
    }
};

DURATIVE_SUITE(JobsTest, "jobs");

} // namespace durative::test

#include "jobs_test.moc"
