#include "core/analysis/tune/contract_edits.h"
#include "core/analysis/tune/provoke.h"
#include "core/model/parameters.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"
#include "tests/support/workbench.h"

namespace durative::test {

class TuningTest : public QObject {
    Q_OBJECT

    const std::string _employee = contentsOf(sourcePath("tests/fixtures/conformance/employee.der.xml"));

    static bool holds(const Character& character) {
        return std::ranges::all_of(checkContract(contractRuns(character)),
                                   [](const RunVerdict& scene) { return scene.verdict.holds(); });
    }

    static Character sample(const QString& name) {
        return characterFrom(contentsOf(sourcePath("tests/fixtures/cases/" + name)));
    }

    static QString demandsOf(const Tuning& tuning) {
        QStringList words;
        for (const Conflict::Expected& demand : tuning.conflict.value().demands)
            words << QString::fromStdString(demand.words);
        return words.join("; ");
    }

private slots:
    void mendsTheEmployeeWithOneParameter() {
        Workbench bench(_employee);
        const Tuning tuning = tune(bench.character());
        QCOMPARE(tuning.adjustments.size(), 1U);
        TreeEdit edit = bench.edit();
        applyAdjustments(edit, tuning.adjustments);
        const Character mended = characterFrom(bench.text());
        QVERIFY(holds(mended) && mended.scripts[0].expectations.size() == 18);
        const std::vector<RunSpec> negative{{borrowed(mended), borrowed(mended.scripts[0]), mended.presets[0].name}};
        QVERIFY(levelsReached(mended, negative)[3].high >= 0.5);
        QVERIFY(tune(mended).adjustments.empty() && !tune(mended).conflict);
    }

    void restoresAScrambledContract_data() {
        QTest::addColumn<QString>("name");
        const QStringList names = QDir(sourcePath("tests/fixtures/cases")).entryList({"scramble*"});
        QCOMPARE(names.size(), 10);
        for (const QString& name : names)
            QTest::newRow(qPrintable(name)) << name;
    }

    void restoresAScrambledContract() {
        QFETCH(QString, name);
        const Character scrambled = sample(name);
        QVERIFY(!holds(scrambled));
        const Tuning tuning = tune(scrambled);
        QVERIFY(holds(adjusted(scrambled, tuning.adjustments)));
        QVERIFY(tuning.adjustments.size() <= 6);
        for (const Adjustment& adjustment : tuning.adjustments)
            QVERIFY(adjustment.field != "gain" || adjustment.before * adjustment.after > 0);
    }

    void aSeedGivesTheSameRepair() {
        const auto repair = [] {
            std::string text;
            for (const Adjustment& adjustment : tune(sample("scramble03.der.xml"), 7).adjustments)
                text += describe(adjustment);
            return text;
        };
        const std::string first = repair();
        QVERIFY(!first.empty() && first == repair());
    }

    void leavesWhatIsLocked() {
        Workbench bench(_employee);
        const Adjustment first = tune(bench.character()).adjustments.at(0);
        TreeEdit edit = bench.edit();
        setLocked(edit, first.origin.node, first.field, true);
        const Tuning second = tune(bench.character());
        QVERIFY(holds(adjusted(bench.character(), second.adjustments)));
        QCOMPARE(std::ranges::count(second.adjustments, first.parameter, &Adjustment::parameter), 0);

        NodeIds all;
        for (const Dimension& dimension : bench.character().dimensions)
            all.insert(dimension.origin.node);
        toggleLocked(edit, all);
        const Tuning stuck = tune(characterFrom(bench.text()));
        QCOMPARE(demandsOf(stuck), "anger stays under 0.7 (grace 1 s)");
        QCOMPARE(stuck.conflict->lockedCure, std::vector{first.title});

        toggleLocked(edit, all);
        setLocked(edit, first.origin.node, first.field, false);
        QCOMPARE(bench.text(), Workbench(_employee).text());
    }

    void namesOnlyTheDemandsThatConflict() {
        Character character = characterFrom(_employee);
        character.bounds[0].grace = 0;
        character.scripts.edit()[0].expectations.push_back(
            {.at = toMicros(15), .preset = "negative", .dimension = "anger", .min = 0.8});
        QCOMPARE(demandsOf(tune(character)),
                 "anger stays under 0.7; anger is at least 0.8 at 15 s (employer, negative)");
    }

    void refusesToMakeTheCharacterNumb() {
        Character character = characterFrom(_employee);
        character.bounds[0] = {.dimension = "anger", .max = 0.02};
        QCOMPARE(demandsOf(tune(character)), "anger stays under 0.02; anger does not go numb");
    }

    void movesARestOnlyWhereItIsAtFault() {
        const Character character = characterFrom(
            characterXml("<dimension name='d' decay='1' rest='0.6'/><bound dimension='d' max='0.5'/><script/>"));
        const Tuning tuning = tune(character);
        QCOMPARE(describe(tuning.adjustments.at(0)), "d: rest from 0.6 to 0.49");
    }

    void aCurveFollowsAPulledPoint() {
        const Character character = actor();
        const Script& script = character.scripts[0];
        const std::vector<Trigger> triggers = play({borrowed(character), borrowed(script)}).triggers;
        for (const double level : {0.15, 0.4, 0.55}) {
            const Pulled pulled = pull(character, triggers, script.duration(), {"anger", toMicros(28), level});
            QVERIFY(pulled.arrives && pulled.adjustments.size() == 1);
            COMPARE_NEAR(traceOf(adjusted(character, pulled.adjustments), script).playerAt(toMicros(28)).state.level(7),
                         level, 0.0021);
        }
        const Pulled hopeless = pull(character, triggers, script.duration(), {"anger", toMicros(28), 2});
        QVERIFY(!hopeless.arrives && hopeless.adjustments.size() == 1);
    }

    void pullingAResponseNeverLiftsTheRestingLevel() {
        const Character character = sample("../conformance/employee.der.xml");
        const Script& script = character.scripts.front();
        const std::vector<Trigger> triggers = play({borrowed(character), borrowed(script)}).triggers;
        const auto restAfterPull = [&](double seconds, double level) {
            const Pulled pulled = pull(character, triggers, script.duration(), {"anger", toMicros(seconds), level});
            return findNamed(adjusted(character, pulled.adjustments).dimensions, "anger")->rest;
        };
        QCOMPARE(restAfterPull(35, 1), 0);
        COMPARE_NEAR(restAfterPull(1, 0.2), 0.2, 0.003);
    }

    void provokeFindsTheIndirectRoute() {
        const Character character = sample("indirect.der.xml");
        for (const std::uint32_t seed : {1, 2}) {
            const Provoked provoked =
                provoke(character, {.dimension = "anger", .leastGap = microsPerSecond, .seed = seed});
            QVERIFY(provoked.extreme.level >= 0.85);
            COMPARE_NEAR(provoked.byRepetition, 0.17, 0.005);
            const std::vector<Event>& events = provoked.script.events;
            QVERIFY(events.size() <= 6 && events.front().at >= 0 && events.back().at <= toMicros(30));
            for (std::size_t i = 1; i < events.size(); ++i)
                QVERIFY(events[i].at - events[i - 1].at >= microsPerSecond);
            COMPARE_NEAR(traceOf(character, provoked.script).playerAt(provoked.extreme.at).state.level(1),
                         provoked.extreme.level, 1e-9);
        }
    }

    void provokeKeepsToItsBudgetAndDirection() {
        const Character character = sample("indirect.der.xml");
        Provocation provocation{"tension", Direction::Down, 9, toMicros(20), toMicros(8)};
        const Provoked lowest = provoke(character, provocation);
        QCOMPARE(lowest.script.events.size(), 3U);
        QVERIFY(lowest.script.events[2].name == "praise" && lowest.extreme.level < -0.69);
        provocation.dimension = "anger";
        QVERIFY(provoke(character, provocation).script.events.empty());
    }

    void searchesCanBeCancelled() {
        const Progress cancelLater = [](double done) {
            if (done > 0.1)
                throw Cancelled();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, tune(sample("scramble01.der.xml"), 1, cancelLater));
        QVERIFY_THROWS_EXCEPTION(Cancelled, provoke(sample("indirect.der.xml"), {.dimension = "anger"}, cancelLater));
    }
};

DURATIVE_SUITE(TuningTest, "tuning");

} // namespace durative::test

#include "tuning_test.moc"
