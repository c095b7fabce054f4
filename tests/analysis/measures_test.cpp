#include "core/analysis/sweep/differences.h"
#include "core/analysis/sweep/measures.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"

#include <numbers>

namespace durative::test {

class MeasuresTest : public QObject {
    Q_OBJECT

    /// Of a dimension that is struck once, at 1 s.
    static Measures struckOnce(const std::string& attributes, const std::string& effects, const MeasuredSpan& span) {
        const Character character =
            characterFrom(characterXml("<dimension name='d' " + attributes + ">" + effects +
                                       "</dimension><script duration='9000'><impulse at='1' name='a'/></script>"));
        return measureRun(traceOf(character, character.scripts[0]).playerAt(0), 0, span);
    }

private slots:
    void aLoneStimulusMatchesItsFormula_data() {
        QTest::addColumn<QString>("shape");
        QTest::addColumn<double>("areaInHalfLives");
        QTest::addColumn<double>("halfLivesToAQuarter");
        QTest::newRow("exponential") << "exponential" << 1 / std::numbers::ln2 << 2.0;
        QTest::newRow("linear") << "linear" << 1.0 << 1.5;
        QTest::newRow("gaussian") << "gaussian" << std::sqrt(std::numbers::pi / std::numbers::ln2) / 2
                                  << std::sqrt(2.0);
    }

    void aLoneStimulusMatchesItsFormula() {
        QFETCH(QString, shape);
        QFETCH(double, areaInHalfLives);
        QFETCH(double, halfLivesToAQuarter);
        const Measures found =
            struckOnce("rest='0.1' onset='0.5' sustain='2' decay='3' shape='" + shape.toStdString() + "'",
                       "<effect impulse='a' gain='0.8'/>", {0, toMicros(100), 0.3});
        COMPARE_NEAR(found.peak, 0.9, 1e-12);
        QCOMPARE(found.timeToPeak, 1.5);
        COMPARE_NEAR(found.halfLife.value(), 3.0, 2e-5);
        COMPARE_NEAR(found.area, 0.8 * (0.25 + 2 + 3 * areaInHalfLives), 1e-4);
        COMPARE_NEAR(found.timeAbove, 0.375 + 2 + 3 * halfLivesToAQuarter, 5e-5);
    }

    void aSpikeInHoursIsNotMissed() {
        const Measures found = struckOnce("onset='0.001' decay='0.002'", "<effect impulse='a'/>", {0, toMicros(9000)});
        QCOMPARE(found.peak, 1.0);
        QCOMPARE(found.timeToPeak, 1.001);
        COMPARE_NEAR(found.halfLife.value(), 0.002, 1e-6);
    }

    void aHumpBetweenCornersIsNotMissed() {
        // 0.5 (2^-t/2 - 2^-t) starts and ends at 0, and is 0.125 at t = 2.
        const Measures found = struckOnce("decay='1'",
                                          "<effect impulse='a' gain='-0.5'/><effect impulse='a' gain='0.5'>"
                                          "<filter on='decay' low='2' high='2'/></effect>",
                                          {0, toMicros(9000)});
        COMPARE_NEAR(found.peak, 0.125, 1e-6);
        COMPARE_NEAR(found.timeToPeak, 3.0, 0.01);
    }

    void aSpanMayCutTheCurveOrLookDown() {
        const std::string effect = "<effect impulse='a' gain='-0.8'/>";
        const Measures late =
            struckOnce("kind='mood' decay='2'", effect, {toMicros(3), toMicros(9), 0, Direction::Down});
        COMPARE_NEAR(late.peak, -0.4, 1e-12);
        QCOMPARE(late.timeToPeak, 0.0);
        COMPARE_NEAR(late.halfLife.value(), 2.0, 2e-5);
        COMPARE_NEAR(late.area, -0.35 * 2 / std::numbers::ln2, 1e-5);
        QCOMPARE(late.timeAbove, 0.0);
        QVERIFY(!struckOnce("kind='mood' decay='2'", effect, {0, toMicros(2.9), 0, Direction::Down}).halfLife);
        QVERIFY(!struckOnce("decay='2'", "", {0, toMicros(9)}).halfLife);
        QCOMPARE(struckOnce("kind='mood' decay='2'", effect, {toMicros(1), toMicros(1)}).peak, -0.8);
    }

    void aBusyRunAgreesWithItsDenseSamples() {
        const Character character = actor();
        const Trace trace = traceOf(character, randomPresses(character, 30, 0.7), "negative");
        const MeasuredSpan span{toMicros(2.5), toMicros(45), 0.2};
        for (std::size_t dimension = 0; dimension < character.dimensions.size(); ++dimension) {
            Player player = trace.playerAt(0);
            Curve samples;
            for (Micros time = 0; time <= toMicros(46); time += 2000) {
                player.playTo(time);
                samples.push_back({time, player.state.level(dimension)});
            }
            const Measures exact = measureRun(trace.playerAt(0), dimension, span);
            const Measures sampled = measureCurve(samples, 0, span).value();
            COMPARE_NEAR(exact.peak, sampled.peak, 1e-5);
            COMPARE_NEAR(exact.area, sampled.area, 1e-3);
            COMPARE_NEAR(exact.timeAbove, sampled.timeAbove, 1e-3);
            COMPARE_NEAR(exact.halfLife.value_or(-1), sampled.halfLife.value_or(-1), 5e-3);
        }
    }

    void samplesAreJoinedByLines() {
        const Curve curve{{0, 0}, {toMicros(2), 1}, {toMicros(6), 0}};
        QVERIFY((measureCurve(curve, 0, {0, toMicros(9)}) == Measures{1, 2, 2, 3, 3}));
        QVERIFY((measureCurve(curve, 0, {toMicros(3), toMicros(4)}) == Measures{0.75, 0, {}, 0.625, 1}));
        QVERIFY(!measureCurve(curve, 0, {toMicros(7), toMicros(9)}) && !measureCurve({}, 0, {}));
    }

    void aDifferenceKeepsJumpsAndTheSharedTime() {
        const Curve ramp{{0, 0}, {8, 1}};
        const Curve step{{2, 0}, {4, 0}, {4, 1}, {12, 1}};
        QVERIFY((differenceOf(ramp, step) == Curve{{2, -0.25}, {4, -0.5}, {4, 0.5}, {8, 0}}));
        QVERIFY(differenceOf(ramp, {{9, 0}, {10, 0}}).empty());
    }
};

DURATIVE_SUITE(MeasuresTest, "measures");

} // namespace durative::test

#include "measures_test.moc"
