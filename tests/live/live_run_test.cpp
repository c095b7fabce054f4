#include "core/analysis/contract/ledger.h"
#include "core/base/files.h"
#include "core/document/xml/character_xml.h"
#include "core/live/run/idle_routine.h"
#include "core/live/run/recorder.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"
#include <random>

namespace durative::test {

class LiveRunTest : public QObject {
    Q_OBJECT

    std::shared_ptr<const Character> _actor = std::make_shared<const Character>(actor());

    [[nodiscard]] std::size_t placeOfDimension(const std::string& name) const {
        return findNamed(_actor->dimensions, name) - _actor->dimensions.data();
    }

    [[nodiscard]] Script scriptIn(const QString& path) const {
        Diagnostics diagnostics;
        const std::optional<XmlNode> document = parseXml(contentsOf(path), diagnostics);
        Script script = document ? readScript(*document, *_actor, diagnostics) : Script();
        if (const std::string report = diagnostics.report("recording"); !report.empty())
            throw std::runtime_error(report);
        return script;
    }

    static Order calm() { return CalmOrder(); }
    static Order cue(const std::string& script) { return CueOrder{.name = script}; }

private slots:
    void aSetWithOverGlidesThereAndThenDecays_data() {
        QTest::addColumn<QString>("shape");
        QTest::addColumn<double>("oneSecondOn");
        QTest::newRow("exponential") << "exponential" << 0.8 * std::exp2(-0.25);
        QTest::newRow("linear") << "linear" << 0.7;
        QTest::newRow("gaussian") << "gaussian" << 0.8 * std::exp2(-0.0625);
        QTest::newRow("steady") << "steady" << 0.675;
    }

    void aSetWithOverGlidesThereAndThenDecays() {
        QFETCH(QString, shape);
        QFETCH(double, oneSecondOn);
        const Character character =
            characterFrom(characterXml("<dimension name='d' decay='4' shape='" + shape.toStdString() +
                                       "'><effect impulse='a'/></dimension><script name='s'>"
                                       "<set at='1' dimension='d' level='0.2'/><set at='1' dimension='d' level='0.8' "
                                       "over='2' cause='c'/></script>"));
        const Script& script = character.scripts[0];
        const Trace trace = traceOf(character, script);
        for (const auto& [time, level] : {std::pair{1.0, 0.2}, {2.0, 0.5}, {3.0, 0.8}, {4.0, oneSecondOn}})
            COMPARE_NEAR(trace.playerAt(toMicros(time)).state.level(0), level, 1e-12);
        Ledger ledger(trace.playerAt(-1), script, 0);
        ledger.playTo(toMicros(1));
        COMPARE_NEAR(ledger.integrateTo(toMicros(3)).back(), 1.0, 1e-12);
        ledger.playTo(toMicros(4));
        COMPARE_NEAR(ledger.worthByCause().back(), oneSecondOn, 1e-12);

        State restored = State::restore(compile(character), trace.playerAt(toMicros(1.5)).state.save());
        restored.advanceTo(toMicros(2));
        COMPARE_NEAR(restored.level(0), 0.5, 1e-12);
    }

    void aStateOfVersionTwoStillRestores() {
        const Character character =
            characterFrom(characterXml("<dimension name='d' decay='4'><effect impulse='a'/></dimension>"));
        State state =
            State::restore(compile(character), contentsOf(sourcePath("tests/fixtures/versions/gliding.v2.state")));
        state.advanceTo(toMicros(1));
        COMPARE_NEAR(state.level(0), 0.5, 1e-12);
    }

    void ordersAreCheckedAgainstTheCharacter() {
        const auto objection = [&](const Order& order) { return QString::fromStdString(objectionTo(order, *_actor)); };
        QCOMPARE(objection(Event{.name = "happy", .value = 0}), "");
        VERIFY_CONTAINS(objection(Event{.name = "hapy"}), "'happy'");
        VERIFY_CONTAINS(objection(Event{.name = "happy", .value = std::nan("")}), "outside 0 to 1");
        VERIFY_CONTAINS(objection(Event{.kind = EventKind::Set, .name = "energy", .value = -2}), "from -1 to 1");
        VERIFY_CONTAINS(objection(CalmOrder{.over = -1}), "the time");
        VERIFY_CONTAINS(objection(cue("nothing")), "unknown script");
        VERIFY_CONTAINS(objection(Event{.kind = EventKind::Hear, .name = std::string(1001, 'x')}), "limit of 1000");
    }

    void aCuePlaysOnTopOfWhatIsHappening() {
        LiveRun live({_actor});
        live.obey(Event{.name = "sad"});
        live.advanceTo(toMicros(3));
        live.obey(cue("tour"));
        live.advanceTo(toMicros(26));
        Script expected = *findNamed(_actor->scripts, "tour");
        for (Event& event : expected.events)
            event.at += toMicros(3);
        QVERIFY(live.state().levels() != traceOf(*_actor, expected).playerAt(toMicros(26)).state.levels());
        expected.events.push_back({.name = "sad"});
        QCOMPARE(live.state().levels(), traceOf(*_actor, expected).playerAt(toMicros(26)).state.levels());
        QVERIFY(live.state().levels()[placeOfDimension("happiness")] > 0.3);
    }

    void aCuesLineFollowsTheStateWhenItIsDue() {
        const Character character =
            characterFrom(characterXml(R"(<dimension name="d" decay="99"><effect impulse="a"/></dimension>
            <state name="up"><when dimension="d" above="0.5"/></state>
            <script name="s"><say at="2" state="up">Aaah aaah aaah.</say></script>)"));
        for (const bool isPressed : {false, true}) {
            LiveRun live({borrowed(character)});
            live.obey(cue("s"));
            live.advanceTo(toMicros(1));
            if (isPressed)
                live.obey(Event{.name = "a"});
            live.advanceTo(toMicros(2.2));
            QCOMPARE(std::ranges::max(live.pose({.idleMotion = false}).visemes) > 0.1, isPressed);
        }
    }

    void aCalmIsSmoothAndStopsTheCues() {
        const Preset* home = findNamed(_actor->presets, "positive");
        LiveRun live({_actor, nullptr, home->name});
        live.obey(cue("conversation"));
        live.advanceTo(toMicros(18));
        QVERIFY(live.state().levels()[placeOfDimension("anger")] > 0.2);
        UnitWeights before = live.pose({.idleMotion = false}).units;
        const std::vector<double> levelsBefore = live.state().levels();
        live.obey(calm());
        for (std::size_t d = 0; d < levelsBefore.size(); ++d)
            COMPARE_NEAR(live.state().levels()[d], levelsBefore[d], 1e-12);
        for (int frame = 1; frame <= 120; ++frame) {
            live.advanceTo(toMicros(18 + frame / 60.0));
            const UnitWeights units = live.pose({.idleMotion = false}).units;
            for (std::size_t unit = 0; unit < units.size(); ++unit)
                COMPARE_NEAR(units[unit], before[unit], 0.08);
            before = units;
        }
        COMPARE_NEAR(live.state().levels()[placeOfDimension("anger")], 0.0, 1e-12);
        COMPARE_NEAR(live.state().levels()[placeOfDimension("tension")], findNamed(home->sets, "tension")->value,
                     1e-12);
        std::vector<Activation> fired;
        live.advanceTo(toMicros(60), &fired);
        QVERIFY(fired.empty());
    }

    void aPresetReplacesTheMoodAndLeavesTheEmotions() {
        LiveRun live({_actor, nullptr, "negative"});
        live.obey(Event{.name = "angry"});
        live.advanceTo(toMicros(2));
        const double anger = live.state().levels()[placeOfDimension("anger")];
        live.obey(PresetOrder{.name = "neutral"});
        QCOMPARE(live.state().levels()[placeOfDimension("tension")], 0);
        QCOMPARE(live.state().levels()[placeOfDimension("anger")], anger);
    }

    /// It forgets its past several times on the way.
    void aLongRunIsWhatItsRecordingReplays() {
        const Scratch scratch;
        const QString path = scratch.filePath("live.xml");
        LiveRun live({_actor, nullptr, "negative"});
        Recorder recorder(path.toStdString(), live.setting().findPreset());
        std::mt19937 random(7);
        std::vector<std::tuple<Micros, std::vector<double>, Pose>> seen;
        std::vector<Activation> fired;
        for (int step = 1; step <= 2500; ++step) {
            live.advanceTo(live.now() + static_cast<Micros>(random() % 900'000), &fired);
            if (step % 97 == 0)
                live.obey(step % 2 == 0 ? cue("conversation") : calm(), &fired);
            else
                live.obey(Event{.name = _actor->impulses[random() % 6].name,
                                .value = static_cast<double>(random() % 101) / 100},
                          &fired);
            if (step % 10 != 0)
                continue;
            recorder.catchUp(live);
            live.forgetPast(recorder.written());
            seen.emplace_back(live.now(), live.state().levels(), live.pose());
        }
        QVERIFY(scriptIn(path).events.size() > 2400 && live.take().size() < 100);
        QVERIFY(live.recent(0).triggers.size() < 1000);

        const auto script = std::make_shared<const Script>(scriptIn(path));
        const Trace trace = traceOf(*_actor, *script);
        const Animator animator(*_actor, script);
        QVERIFY(std::ranges::equal(fired, trace.activations()));
        for (const auto& [time, levels, pose] : seen) {
            QCOMPARE(trace.playerAt(time).state.levels(), levels);
            const Pose replayed = animator.poseAt(trace, time, ActingOptions());
            for (std::size_t unit = 0; unit < pose.units.size(); ++unit)
                COMPARE_NEAR(replayed.units[unit], pose.units[unit], 1e-6);
        }
    }

    void itLivesItsMindAsAScriptedRunDoes() {
        const auto monkey = std::make_shared<const Character>(
            characterFrom(contentsOf(sourcePath("resources/examples/monkey.der.xml"))));
        LiveRun live({monkey});
        for (int second = 0; second <= 4000; second += 5) {
            live.advanceTo(toMicros(second));
            QCOMPARE(live.state().levels().size(), monkey->dimensions.size());
        }
        const Run whole = play(live.past(0, toMicros(4000)));
        QVERIFY(whole.triggers.size() > 500);
        QCOMPARE(live.state().levels(), whole.makeTrace().playerAt(toMicros(4000)).state.levels());
    }

    void anotherCharacterActsFromNowOn() {
        const auto withHalfLife = [](const std::string& decay) {
            return std::make_shared<const Character>(
                characterFrom(characterXml("<dimension name='d' threshold='0.1' expression='happy' decay='" + decay +
                                           "'><effect impulse='a'/></dimension>")));
        };
        LiveRun live({withHalfLife("1")});
        live.obey(Event{.name = "a"});
        live.advanceTo(toMicros(1));
        const Pose before = live.pose();
        const Scratch scratch;
        Recorder recorder(scratch.filePath("take.xml").toStdString(), nullptr);
        recorder.catchUp(live);
        live.changeTo({withHalfLife("10")});
        recorder.catchUp(live);
        QCOMPARE(live.pose().units, before.units);
        live.advanceTo(toMicros(11));
        live.obey(Event{.name = "a", .value = 0.5});
        COMPARE_NEAR(live.state().levels()[0], 0.75, 1e-12);

        recorder.catchUp(live);
        Diagnostics diagnostics;
        const Script second = readScript(parseXml(contentsOf(scratch.filePath("take-2.xml")), diagnostics).value(),
                                         live.character(), diagnostics);
        COMPARE_NEAR(traceOf(live.character(), second).playerAt(live.now()).state.level(0), 0.75, 1e-9);

        const auto levelAgainAt = [&live](double seconds) {
            return play(live.past(toMicros(seconds), toMicros(30)))
                .makeTrace()
                .playerAt(toMicros(seconds))
                .state.level(0);
        };
        COMPARE_NEAR(levelAgainAt(0.5), std::sqrt(0.5), 1e-12);
        COMPARE_NEAR(levelAgainAt(11), 0.75, 1e-12);
        const Run later = play(live.past(toMicros(11), toMicros(30)));
        Ledger ledger(later.player(), *later.lived, 0);
        ledger.playTo(toMicros(11));
        COMPARE_NEAR(ledger.worthByCause().at(0), 0.25, 1e-12);
    }

    void aTakeGoesOnInTheNextFileBeforeItIsFull() {
        const Scratch scratch;
        LiveRun live({_actor});
        Recorder recorder(scratch.filePath("take.xml").toStdString(), nullptr, 10);
        for (int second = 1; second <= 15; ++second) {
            live.advanceTo(toMicros(second));
            live.obey(Event{.kind = EventKind::Set, .name = second <= 10 ? "anger" : "fear", .value = second / 20.0});
            recorder.catchUp(live);
        }
        QCOMPARE(scriptIn(scratch.filePath("take.xml")).events.size(), 10);
        const State replayed = traceOf(*_actor, scriptIn(scratch.filePath("take-2.xml"))).playerAt(live.now()).state;
        for (std::size_t i = 0; i < _actor->dimensions.size(); ++i)
            COMPARE_NEAR(replayed.level(i), live.state().levels()[i], 1e-9);
    }

    void aRecordedLineKeepsItsWordsAndSignals() {
        const Character character = characterFrom(
            characterXml("<script name='s'><say at='1' rate='1.5' lang='de'><greeting/>A &lt;b&gt; &amp; <question "
                         "intensity='0.5'>is "
                         "<emphasis>this</emphasis> it?</question> <refusal>No.</refusal><agreement/></say></script>"));
        const Scratch scratch;
        LiveRun live({borrowed(character)});
        live.obey(cue("s"));
        live.advanceTo(toMicros(2));
        Recorder(scratch.filePath("line.xml").toStdString(), nullptr).catchUp(live);
        const Line line = scriptIn(scratch.filePath("line.xml")).lines.at(0);
        const Line& written = character.scripts[0].lines[0];
        QVERIFY(line.text == written.text && line.language == "de" && line.end() == written.end());
        QVERIFY(std::ranges::equal(line.spans, written.spans, [](const SignalSpan& one, const SignalSpan& other) {
            return one.function == other.function && one.start == other.start && one.stop == other.stop &&
                   one.intensity == other.intensity;
        }));
    }

    void aRecordingThatCannotBeWrittenSaysSo() {
        LiveRun live({_actor});
        Recorder recorder("/dev/full", nullptr);
        recorder.catchUp(live);
        VERIFY_CONTAINS(recorder.problem().c_str(), "No space left");
        live.obey(Event{.name = "happy"});
        live.advanceTo(toMicros(2));
        QVERIFY(live.state().levels()[placeOfDimension("happiness")] > 0.3);
    }

    void theIdleRoutineCalmsAndAttractsUntilSomeoneComes() {
        IdleRoutine idleRoutine(toMicros(45), "employer");
        Take take;
        QStringList done;
        const auto run = [&](int from, int to) {
            for (int second = from; second < to; ++second) {
                if (const std::optional<Order> order = idleRoutine.due(toMicros(second), take)) {
                    take.obey(*order, *_actor, nullptr, toMicros(second));
                    done << QString("%1 %2").arg(std::holds_alternative<CueOrder>(*order) ? "cue" : "calm").arg(second);
                }
            }
        };
        QVERIFY(!idleRoutine.visit(0));
        run(0, 30);
        QVERIFY(!idleRoutine.visit(toMicros(30)));
        run(30, 120);
        const int lastEvent =
            static_cast<int>(std::ceil(toSeconds(findNamed(_actor->scripts, "employer")->events.back().at)));
        QCOMPARE(done, QStringList({"calm 75", "cue 80", QString("calm %1").arg(88 + lastEvent),
                                    QString("cue %1").arg(93 + lastEvent)}));
        QVERIFY(std::holds_alternative<CalmOrder>(idleRoutine.visit(toMicros(120)).value_or(Order())));
    }
};

DURATIVE_SUITE(LiveRunTest, "live_run");

} // namespace durative::test

#include "live_run_test.moc"
