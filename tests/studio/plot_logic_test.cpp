#include "core/analysis/library/run_library.h"
#include "tests/support/samples.h"
#include "tests/support/studio_driver.h"
#include "tests/support/suites.h"
#include "viewers/plots/lane_plan.h"
#include "viewers/plots/time_view.h"

#include <QSemaphore>

namespace durative::test {

class PlotLogicTest : public QObject {
    Q_OBJECT
private slots:
    void simplifyingStaysWithinItsSlack() {
        const Character character = actor();
        const Curve curve = sampleWindow(traceOf(character, character.scripts[0]), {0, toMicros(30), 900},
                                         std::array<std::size_t, 1>{6})[0];
        const Curve fewer = simplified(curve, 0.001);
        QVERIFY(fewer.size() * 10 < curve.size());
        for (const CurvePoint& point : curve)
            COMPARE_NEAR(levelOn(fewer, point.at), point.level, 0.001 + 1e-12);
        QCOMPARE(simplified({{0, 0}, {5, 0}, {5, 1}, {9, 1}}, 0.1).size(), 4U);
    }

    void theViewTurnsThePageUnlessPanned() {
        TimeView view;
        view.setExtent(100, false);
        view.show(0, 10);
        view.follow(11);
        QCOMPARE(view.from(), 10);
        view.pan(50);
        view.follow(12);
        QCOMPARE(view.from(), 60);
        view.zoom(1000, 65);
        QVERIFY(view.from() == 0 && view.to() == 100);
    }

    void aJobDeliversOnlyWhatWasNotReplacedOrCancelled() {
        QSemaphore gate;
        QList<int> delivered;
        LatestJob job;
        const auto start = [&](int number) {
            job.start(
                [&gate, number](const Progress&) {
                    gate.acquire();
                    return number;
                },
                [&delivered](int result) { delivered << result; });
        };
        start(1);
        start(2);
        start(3);
        gate.release(2);
        settle();
        start(4);
        job.cancel();
        gate.release();
        settle();
        QCOMPARE(delivered, (QList{1, 3}));
    }

    void cancellingAJobEndsItsWaitForALibrary() {
        const Scratch scratch;
        const std::string path = scratch.filePath("busy.db").toStdString();
        bool wasCancelled = false;
        RunLibrary(path).transaction([&] {
            LatestJob job;
            job.start(
                [&](const Progress&) {
                    try {
                        RunLibrary(path).remove({});
                    } catch (const Cancelled&) {
                        wasCancelled = true;
                    }
                    return true;
                },
                [](bool) {});
        });
        QVERIFY(wasCancelled);
    }
};

DURATIVE_SUITE(PlotLogicTest, "plot_logic");

} // namespace durative::test

#include "plot_logic_test.moc"
