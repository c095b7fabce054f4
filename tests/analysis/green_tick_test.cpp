#include "core/analysis/contract/contract.h"
#include "core/analysis/library/run_library.h"
#include "core/analysis/tune/tune.h"
#include "core/arena/behaviour/bound_watch.h"
#include "core/document/xml/character_xml.h"
#include "core/engine/crowd/crowd.h"
#include "core/engine/mind/mind_log.h"
#include "tests/support/random_character.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <set>

namespace durative::test {

/// Where a contract is said to hold, it does.
class GreenTickTest : public QObject {
    Q_OBJECT

    static QString fault(const QString& name) { return sourcePath("tests/fixtures/faults/" + name); }

    static Verdict verdictOn(const Character& character) {
        return checkContract(contractRuns(character)).at(0).verdict;
    }

    static double groupAt(const std::string& elements, double seconds) {
        const Character character = characterFrom(elements);
        const Run run = play({borrowed(character), borrowed(character.scripts.all().at(0)), "", {}, toMicros(seconds)});
        return run.mind->playerAt(toMicros(seconds)).mind.groupLevel(0);
    }

    /// The first group is anger at Bob. Nothing fades.
    static std::string quarrel(const std::string& events) {
        return characterXml("<impulse name='soothe'/><dimension name='anger' decay='1e9'><effect impulse='a'/>"
                            "<effect impulse='soothe' gain='-1'/></dimension>"
                            "<group name='at Bob' target='Bob'><input dimension='anger'/></group><script>" +
                            events + "</script>");
    }

private slots:
    void aDipDoesNotRenewTheGrace() {
        const Finished checked = runCli({"check", fault("nagged.der.xml"), "--json"});
        QCOMPARE(checked.status, 1);
        const double start = QJsonDocument::fromJson(checked.out.toUtf8())["violations"][0]["start"].toDouble();
        COMPARE_NEAR(start, 21.35, 0.05);
        VERIFY_CONTAINS(runCli({"check", fault("nagged.der.xml")}).out, "of its grace just before");
    }

    void aScriptThatEndsBeforeItsBoundBreaksIsNamed() {
        const Scratch scratch;
        const auto warningsWith = [&scratch](const std::string& decay) {
            return runCli(
                       {"check",
                        scratch.write("late.xml",
                                      characterXml("<dimension name='d' decay='" + decay +
                                                   "'><effect impulse='a'/></dimension><bound dimension='d' max='0.5' "
                                                   "grace='40'/><script><impulse at='20' name='a'/></script>"))})
                .err;
        };
        VERIFY_CONTAINS(warningsWith("120"), "ends at 50 s, before the bound on 'd' breaks at 60.0 s");
        QCOMPARE(warningsWith("35"), "");
    }

    void everyWatcherKeepsTheSameDebt() {
        constexpr int seconds = 200;
        constexpr int grace = 4;
        for (unsigned seed = 0; seed < 20; ++seed) {
            Dice dice(seed);
            Character character = characterFrom(characterXml(
                "<dimension name='d' decay='1e9'/><bound dimension='d' max='0.5' grace='4'/><script duration='200'/>"));
            const auto network = compile(character);
            Crowd crowd(network);
            crowd.watch(character.bounds);
            const Slot slot = crowd.spawn();
            State state(network);
            BoundWatch watch(*network, character.bounds);
            std::set<Micros> brokenEnds;
            int debt = 0;
            bool wasOutside = false;
            for (int second = 0; second < seconds; ++second) {
                const bool outside = second + 1 < seconds && dice.chance(0.6);
                if (wasOutside && !outside && debt > grace)
                    brokenEnds.insert(toMicros(second));
                const Event set{
                    .kind = EventKind::Set, .at = toMicros(second), .name = "d", .value = outside ? 1.0 : 0};
                character.scripts.edit()[0].events.push_back(set);
                state.apply(toTrigger(*network, set));
                watch.observe(state);
                crowd.apply(slot, toTrigger(*network, set));
                crowd.restore(slot, crowd.save(slot));

                debt = outside ? debt + 1 : std::max(std::min(debt, grace) - 1, 0);
                wasOutside = outside;
                state.advanceTo(toMicros(second + 1));
                watch.observe(state);
                crowd.advance(microsPerSecond);
                QCOMPARE(watch.isViolated(0), outside && debt > grace);
                QCOMPARE(crowd.isBroken(slot, 0), outside && debt > grace);
            }
            std::set<Micros> judgedEnds;
            for (const Violation& violation : verdictOn(character).violations)
                judgedEnds.insert(violation.end);
            QVERIFY(!brokenEnds.empty() && judgedEnds == brokenEnds);
        }
    }

    void tuningCannotHideBehindDips() {
        const Character nagged = characterFrom(contentsOf(fault("nagged.der.xml")));
        const Tuning tuning = tune(nagged);
        QVERIFY(!tuning.conflict && !tuning.adjustments.empty());
        const Character tuned = adjusted(nagged, tuning.adjustments);
        const Trace trace = traceOf(tuned, tuned.scripts[0]);
        int outside = 0;
        for (int tenth = 0; tenth < 300; ++tenth)
            outside += trace.playerAt(toMicros(tenth / 10.0)).state.level(0) > 0.8 ? 1 : 0;
        QVERIFY2(outside <= 251, qPrintable(QString::number(outside))); // 25 s outside and 5 s inside leave 20 s
    }

    void provokeBreaksABoundWithAGrace() {
        const Scratch scratch;
        const auto provoked = [&](const char* impulses) {
            return runCli({"provoke", fault("nagged.der.xml"), "--dimension", "anger", "--impulses", impulses,
                           "--duration", "60", "-o", scratch.filePath("worst.xml")})
                .out;
        };
        VERIFY_CONTAINS(provoked("20"), "more than its grace, which breaks the contract");
        QCOMPARE(runCli({"check", fault("nagged.der.xml"), "--script", scratch.filePath("worst.xml")}).status, 1);
        VERIFY_CONTAINS(provoked("2"), "no script was found that uses up the grace");
    }

    void aGroupSeesPastItsDimensionsFloor() {
        COMPARE_NEAR(groupAt(contentsOf(fault("betrayed.der.xml")), 22), -0.7, 1e-4);
        // Sue's apology empties the dimension, and Bob's still counts for him.
        COMPARE_NEAR(groupAt(quarrel("<impulse at='1' name='a' target='Sue'/>"
                                     "<impulse at='2' name='a' target='Bob' intensity='0.6'/>"
                                     "<impulse at='3' name='soothe' target='Sue'/>"
                                     "<impulse at='4' name='soothe' target='Bob' intensity='0.4'/>"),
                             5),
                     0.2, 1e-6);
    }

    void whatCalmsADimensionCalmsEachTargetInProportion() {
        const std::string both = "<impulse at='1' name='a' target='Sue' intensity='0.2'/>"
                                 "<impulse at='2' name='a' target='Bob' intensity='0.6'/>";
        const std::string half = "<impulse at='3' name='soothe' intensity='0.4'/>";
        COMPARE_NEAR(groupAt(quarrel(both + half), 9), 0.3, 1e-6);
        COMPARE_NEAR(groupAt(quarrel(both + half + "<impulse at='4' name='a' target='Sue'/>"), 9), 0.3, 1e-6);
        COMPARE_NEAR(groupAt(quarrel(both + "<impulse at='3' name='soothe'/>"
                                            "<impulse at='4' name='a' target='Bob' intensity='0.5'/>"),
                             9),
                     0.5, 1e-6);
        COMPARE_NEAR(groupAt(quarrel(both + "<impulse at='3' name='soothe' target='Sue' intensity='0.2'/>"), 9), 0.6,
                     1e-6);
        COMPARE_NEAR(groupAt(contentsOf(sourcePath("resources/examples/mother.der.xml")), 12), 0.011, 0.001);
    }

    void aKeptRunKeepsTheMemoriesThatItBeganWith() {
        Diagnostics diagnostics;
        const LoadedDocument pet =
            parseDocument(contentsOf(sourcePath("resources/examples/pet.der.xml")), diagnostics, {});
        Memories memories =
            play({borrowed(pet.character), borrowed(pet.character.scripts.all().at(0))}).memoriesAt(never);
        memories.cases.at(0).cause = "<R&D> \"?>\"";
        QCOMPARE(specOf(storedRun(pet.tree, nullptr, "", 0, memories)).memories, memories);

        const Scratch scratch;
        const QStringList run{"run",      sourcePath("resources/examples/pet.der.xml"),
                              "--rate",   "1",
                              "--memory", scratch.filePath("memories.db")};
        const QString first = runCli(run).out;
        const QString second = runCli(run + QStringList{"--record", scratch.filePath("runs.db")}).out;
        QVERIFY(second != first);
        const Run again = play(specOf(RunLibrary(scratch.filePath("runs.db").toStdString()).source(1)));
        const QList<QStringList> rows = Finished{.out = second}.rows();
        QVERIFY(!again.memories.cases.empty());
        const Trace trace = again.makeTrace();
        for (const QStringList& row : rows.mid(1))
            COMPARE_NEAR(trace.playerAt(toMicros(row[0].toDouble())).state.level(3), row[4].toDouble(), 1e-9);
    }

    void runAndCheckShowTheSameWarnings() {
        const Scratch scratch;
        scratch.write(
            "base.xml",
            characterXml("<dimension name='rage' decay='9'><effect impulse='a'/></dimension>"
                         "<dimension name='gloom' kind='mood' decay='1e6'><effect impulse='a'/></dimension>"));
        const QString child =
            scratch.write("child.xml", "<character extends='base.xml'>\n"
                                       "<dimension name='anger' decay='45'><effect impulse='a' gain='2'/></dimension>\n"
                                       "<dimension name='rage'><effect valence='1' removed='true'/></dimension>\n"
                                       "<impulse name='unheard'/>\n"
                                       "<bound dimension='rage' max='1' grce='1'/>\n"
                                       "<script><hear at='1' text='I love you, thank you!'/></script></character>");
        const Finished checked = runCli({"check", child, "--json"});
        QCOMPARE(runCli({"run", child}).err, checked.err);
        const QStringList expected{":1: warning: steady input pins",
                                   ":2: warning: the base has no dimension 'anger'",
                                   ":3: warning: this <effect> removes nothing",
                                   ":4: warning: nothing hears",
                                   ":5: warning: unknown attribute 'grce'",
                                   ":5: warning: the bound on 'rage' cannot break",
                                   ":6: warning: the line 'I love you, thank you!' has no effect: it reads as joy"};
        for (const QString& warning : expected)
            VERIFY_CONTAINS(checked.err, warning);
        QCOMPARE(checked.err.count('\n'), expected.size());
        QCOMPARE(QJsonDocument::fromJson(checked.out.toUtf8())["warnings"].toArray().size(), expected.size());

        const QString script = scratch.write("script.xml", "<script><hear at='1' text='It is noon.'/></script>");
        VERIFY_CONTAINS(runCli({"run", child, "--script", script}).err,
                        "script.xml:1: warning: the line 'It is noon.'");
        const Finished mistyped = runCli({"run", actorPath(), "--script", fault("typo.script.xml")});
        QCOMPARE(mistyped.status, 2);
        VERIFY_CONTAINS(mistyped.err, "typo.script.xml:2: unknown element 'haer'; did you mean 'hear'?");
    }
};

DURATIVE_SUITE(GreenTickTest, "green_tick");

} // namespace durative::test

#include "green_tick_test.moc"
