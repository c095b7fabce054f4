#include "tests/support/samples.h"
#include "tests/support/suites.h"

namespace durative::test {

class ActorTest : public QObject {
    Q_OBJECT

    const Character _actor = actor();

    static QString firings(const Trace& trace) {
        QStringList all;
        for (const Activation& activation : trace.activations())
            all << QString::fromStdString(trace.network().dimensions[activation.dimension].name) +
                       QString::number(toSeconds(activation.at));
        return all.join(' ');
    }

private slots:
    void employerGivesFigureOne() {
        const Script& script = _actor.scripts[0];
        QCOMPARE(script.name, "employer");
        const Trace negative = traceOf(_actor, script, "negative");
        const Trace neutral = traceOf(_actor, script, "neutral");
        const Trace positive = traceOf(_actor, script, "positive");
        QCOMPARE(firings(negative), "smile2 scowl11 scowl14 scowl17");
        QCOMPARE(firings(neutral), "smile2 smile5 scowl11 scowl17");
        QCOMPARE(firings(positive), "smile2 smile5 smile8");
        QVERIFY(negative.activations()[0].strength + 0.1 < neutral.activations()[0].strength);
        QVERIFY(neutral.activations()[0].strength + 0.03 < positive.activations()[0].strength);
        QVERIFY(neutral.activations()[2].strength > neutral.activations()[3].strength + 0.2);
    }

    void tourShowsAllSix() {
        QCOMPARE(firings(traceOf(_actor, _actor.scripts[1], "neutral")),
                 "startle2 grimace8 flinch15 smile22 scowl33 frown43");
    }

    void halfLivesDifferAsInPeople() {
        const auto halfLife = [this](const char* name) { return findNamed(_actor.dimensions, name)->envelope.decay; };
        QVERIFY(halfLife("sadness") > std::max(halfLife("anger"), halfLife("happiness")));
        QVERIFY(std::min(halfLife("anger"), halfLife("happiness")) >
                2 * std::max({halfLife("surprise"), halfLife("fear"), halfLife("disgust")}));
    }

    void staysLivelyUnderAVisitor_data() {
        QTest::addColumn<QString>("button");
        QTest::newRow("any") << "";
        for (const Impulse& impulse : _actor.impulses)
            QTest::newRow(impulse.name.c_str()) << QString::fromStdString(impulse.name);
    }

    void staysLivelyUnderAVisitor() {
        QFETCH(QString, button);
        Script visit = randomPresses(_actor, 600, 3);
        for (Event& press : visit.events) {
            press.value = 1;
            press.name = button.isEmpty() ? press.name : button.toStdString();
        }
        const Trace trace = traceOf(_actor, visit, "neutral");
        QVERIFY(trace.activations().size() >= 590);
        for (int second = 0; second <= 1800; second += 10)
            for (const char* mood : {"energy", "tension"})
                QVERIFY(
                    std::abs(trace.playerAt(toMicros(second)).state.level(trace.network().dimensionByName.at(mood))) <
                    0.7);

        // Afterwards, every button still gets an answer within three presses.
        for (const Impulse& impulse : _actor.impulses) {
            State state = trace.playerAt(toMicros(1800)).state;
            std::vector<Activation> fired;
            for (const int second : {1800, 1803, 1806})
                state.apply(toTrigger(trace.network(), {.at = toMicros(second), .name = impulse.name, .value = 0.8}),
                            &fired);
            QVERIFY2(!fired.empty(), impulse.name.c_str());
        }
    }
};

DURATIVE_SUITE(ActorTest, "actor");

} // namespace durative::test

#include "actor_test.moc"
