#include "core/analysis/library/run_library.h"
#include "tests/support/samples.h"
#include "tests/support/studio_driver.h"
#include "tests/support/suites.h"
#include "viewers/plots/lane_plan.h"
#include "viewers/plots/legend.h"
#include "viewers/plots/name_tags.h"
#include "viewers/plots/time_view.h"
#include "viewers/theme/text.h"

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

    void anAxisRoundsBeforeItChoosesItsUnit() {
        QCOMPARE(axisText(999.4), "999");
        QCOMPARE(axisText(999.7), "1k");
        QCOMPARE(axisText(-999'700), "−1M");
    }

    void aClickInACrowdedLegendHidesOneCurve() {
        std::vector<Legend::Entry> entries(10);
        for (int number = 0; Legend::Entry & entry : entries)
            entry.name = QString("goal %1").arg(number++);
        Legend legend;
        legend.resize(400, Legend::lineHeight);
        legend.present("Goals", entries);
        connect(&legend, &Legend::showRequested, [&](const QString& name, bool shown) {
            std::ranges::find(entries, name, &Legend::Entry::name)->shown = shown;
            legend.present("Goals", entries);
        });
        QTest::mouseClick(&legend, Qt::LeftButton, {}, legend.placeOf("goal 0").center());
        QCOMPARE(std::ranges::count(entries, false, &Legend::Entry::shown), 1);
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

    void onlyALongAndMostlyQuietRunIsFolded() {
        QVERIFY(quietStretches({10, 400}, 590).empty());
        QVERIFY(quietStretches({}, 86'400).empty());
        std::vector<double> moments(100);
        for (int i = 0; i < 100; ++i)
            moments[i] = 20.0 * i;
        QVERIFY(quietStretches(moments, 2400).empty());
        QCOMPARE(quietStretches({50'000, 10, 20}, 86'400), (std::vector<Fold>{{50, 49'995}, {50'030, 86'395}}));
        for (double& moment : moments)
            moment = std::pow(moment / 20, 4);
        QCOMPARE(quietStretches(moments, 1e8).size(), 24U);
    }

    void aFoldedViewGivesTheBusyMinutesTheRoom() {
        constexpr int width = 1052;
        const double week = 7 * usualDay;
        TimeView view;
        view.setExtent(week, false, quietStretches({usualDay, usualDay + 60, 4 * usualDay}, week));
        QVERIFY(view.xOf(usualDay + 60, width) - view.xOf(usualDay, width) > 200);
        for (int x = laneMarginLeft; x < width - laneMarginRight; x += 7)
            COMPARE_NEAR(view.xOf(view.timeOf(x, width), width), 1.0 * x, 1e-6);
        const std::vector<double> ticks = view.ticks(width);
        QVERIFY(std::ranges::is_sorted(ticks) && std::ranges::count(ticks, 4 * usualDay) == 1);
        const std::vector<Window> windows = view.windows(1000);
        QCOMPARE(windows.size(), 7U);
        QVERIFY(windows.front().from == 0 && windows.back().to == toMicros(week));

        view.show(usualDay, usualDay + 60);
        view.setExtent(week, false);
        COMPARE_NEAR(view.from(), usualDay, 1e-6);
        COMPARE_NEAR(view.to(), usualDay + 60, 1e-6);
        view.fit();
        QCOMPARE(view.ticks(width)[3], 3 * usualDay);
    }

    void playingPassesAFoldQuickly() {
        Playhead playhead;
        playhead.setEnd(toMicros(usualDay));
        playhead.setFolds({{10, 50'000}});
        playhead.advance(10 + 1.5 + 2);
        QCOMPARE(playhead.time(), toMicros(50'002));
    }

    void timesAreWrittenAndReadInTheCharactersDays() {
        const TimeWords words(1440, 7 * 1440);
        QCOMPARE(words.inUnits(2 * 1440 + 61.5), "2 d 1 min 1.5 s");
        QCOMPARE(words.inUnits(1439.999), "1 d");
        QCOMPARE(words.onClock(toMicros(1440 + 62.5)), "1 d 1:02.5");
        QCOMPARE(words.reworded("'wait 900 s' at 2880 s"), "'wait 900 s' at 2 d");
        QCOMPARE(TimeWords(usualDay, 7200).inUnits(3660), "1 h 1 min");
        QCOMPARE(TimeWords(240, 240).reworded("at 200 s"), "at 200 s");
        QCOMPARE(sumOfUnits("2 d 1 min 1,5 s", 1440), 2 * 1440 + 61.5);
        QVERIFY(!sumOfUnits("2 d", 1440) && !sumOfUnits("1 h 30", 1440) && !sumOfUnits("1e3", 1440));
    }

    void namesOfNearCurvesDoNotCoverEachOther() {
        std::vector<ScreenCurve> curves;
        curves.reserve(9);
        for (int i = 0; i < 8; ++i)
            curves.push_back({std::vector<double>(200, 10 + 3 * i), 50, {40, 11}});
        curves.push_back({std::vector<double>(200, 50), 50, {40, 11}});
        const std::vector<NameTag> tags = placeNameTags(curves, {0, 0, 600, 60});
        QCOMPARE(tags.size(), 8U);
        for (const NameTag& tag : tags) {
            QCOMPARE(tag.box.center().y(), curves[tag.curve].ys.front());
            QCOMPARE(std::ranges::count_if(tags, [&](const NameTag& any) { return any.box.intersects(tag.box); }), 1);
        }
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
