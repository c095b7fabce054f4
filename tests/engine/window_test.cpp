#include "core/engine/sim/window.h"
#include "tests/support/random_character.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"

namespace durative::test {

class WindowTest : public QObject {
    Q_OBJECT
private slots:
    void keepsASpikeFarNarrowerThanAColumn() {
        const Character character = characterFrom(
            characterXml("<dimension name='d' onset='0.01' decay='0.01'><effect impulse='a' gain='0.7'/></dimension>"
                         "<script duration='86400'><impulse at='40000.123' name='a'/></script>"));
        const Curve curve = sampleWindow(traceOf(character, character.scripts[0]), {0, toMicros(86'400), 500},
                                         std::array<std::size_t, 1>{0})[0];
        const CurvePoint top = std::ranges::max(curve, {}, &CurvePoint::level);
        QCOMPARE(top.level, 0.7);
        QCOMPARE(top.at, toMicros(40'000.133));
    }

    void pointsAreExactOrderedAndFew() {
        const std::array<std::size_t, 3> dimensions{5, 0, 2};
        for (unsigned seed = 0; seed < 30; ++seed) {
            const Character character = randomCharacter(seed, 300);
            const Trace trace = traceOf(character, character.scripts[0]);
            const Window window{toMicros(7.3), toMicros(23), 20};
            const std::vector<Curve> curves = sampleWindow(trace, window, dimensions);
            for (std::size_t i = 0; i < dimensions.size(); ++i) {
                QVERIFY(curves[i].size() <= 80);
                QCOMPARE(curves[i].front().at, window.from);
                QCOMPARE(curves[i].back().at, window.to);
                QVERIFY(std::ranges::is_sorted(curves[i], {}, &CurvePoint::at));
                for (const CurvePoint& point : curves[i]) {
                    Player before = trace.playerAt(point.at - 1);
                    before.state.advanceTo(point.at);
                    QVERIFY(point.level == before.state.level(dimensions[i]) ||
                            point.level == trace.playerAt(point.at).state.level(dimensions[i]));
                }
            }
        }
    }

    void longWorkCanBeCancelled() {
        const auto network = compile(actor());
        const auto triggers = schedule(*network, randomPresses(actor(), 1000, 1), nullptr, toMicros(1000));
        const Progress giveUp = [](double done) {
            if (done > 0.5)
                throw Cancelled();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, Trace(network, triggers, giveUp));
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 sampleWindow(Trace(network, triggers), {0, toMicros(1000), 100}, {}, giveUp));
    }
};

DURATIVE_SUITE(WindowTest, "window");

} // namespace durative::test

#include "window_test.moc"
