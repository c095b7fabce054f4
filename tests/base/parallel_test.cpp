#include "core/base/parallel.h"
#include "tests/support/suites.h"

#include <atomic>
#include <thread>

namespace durative::test {

class ParallelTest : public QObject {
    Q_OBJECT

    [[noreturn]] static void workUntilStopped(const Progress& pulse) {
        for (;; std::this_thread::yield())
            pulse(0);
    }

private slots:
    void eachTaskRunsOnceWhileThisThreadReports() {
        for (const std::size_t count : {0, 1, 1000}) {
            std::vector<std::atomic<int>> calls(count);
            const std::thread::id own = std::this_thread::get_id();
            bool reportsWell = true;
            inParallel(
                count, [&](std::size_t i, const Progress&) { ++calls[i]; },
                [&](double done) { reportsWell &= std::this_thread::get_id() == own && done >= 0 && done <= 1; });
            QVERIFY(reportsWell && std::ranges::all_of(calls, [](const auto& times) { return times == 1; }));
        }
    }

    void theFirstFailureStopsTheRestAndIsThrown() {
        const auto task = [](std::size_t i, const Progress& pulse) {
            if (i == 0)
                throw std::length_error("first");
            workUntilStopped(pulse);
        };
        QVERIFY_THROWS_EXCEPTION(std::length_error, inParallel(100, task));
    }

    void progressCancelsTasksThatHaveBegun() {
        std::atomic<bool> hasBegun = false;
        const auto task = [&](std::size_t, const Progress& pulse) {
            hasBegun = true;
            workUntilStopped(pulse);
        };
        const Progress cancel = [&](double) {
            if (hasBegun)
                throw Cancelled();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, inParallel(100, task, cancel));
    }
};

DURATIVE_SUITE(ParallelTest, "parallel");

} // namespace durative::test

#include "parallel_test.moc"
