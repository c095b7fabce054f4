#include "tests/support/samples.h"
#include "tests/support/suites.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace durative::test {

/// A directed level and a group are levels like any other, in every command.
class CompanionCliTest : public QObject {
    Q_OBJECT

    Scratch _scratch;

    QString relative(const std::string& elements) {
        return _scratch.write("child.der.xml", R"(<character extends=")" + galleryPath("companion").toStdString() +
                                                   R"(">)" + elements + "</character>");
    }

    /// Two slights from Bob, and then a word from Sue.
    QString grudger(const std::string& elements) {
        return _scratch.write("grudger.der.xml", R"(<character><impulse name="slight"/><impulse name="chat"/>
            <dimension name="anger" sustain="10" decay="2"><effect impulse="slight" gain="0.5"/></dimension>
            <group name="resentment" directed="true" expression="angry"><input dimension="anger"/></group>
            <state name="glaring"><when dimension="resentment" above="0.55"/></state>
            <script name="s" duration="20"><impulse at="1" name="slight" target="Bob" cause="a shove"/>
              <impulse at="2" name="slight" target="Bob" cause="a sneer"/><impulse at="6" name="chat" target="Sue"/></script>)" +
                                                     elements + "</character>");
    }

    static QJsonDocument jsonOf(const QStringList& arguments) {
        return QJsonDocument::fromJson(runCli(arguments).out.toUtf8());
    }

    static double valueAt(const Finished& run, const QString& column, qsizetype row) {
        return run.rows().at(row + 1).at(run.rows().at(0).indexOf(column)).toDouble();
    }

private slots:
    void repliesAreNotTakenForAMindInACrowd() {
        QCOMPARE(runCli({"bench", galleryPath("companion"), "--characters", "1"}).err, "");
    }

    void theGalleryKeepsItsContracts() {
        for (const char* name : {"companion", "shopkeeper", "guard", "assistant", "occ", "plutchik", "alma"}) {
            const Character character = characterFrom(contentsOf(galleryPath(name)));
            QVERIFY(!character.traits.empty() && !character.states.empty() && !character.bounds.empty() &&
                    !character.description.empty());
            const Finished check = runCli({"check", galleryPath(name)});
            QCOMPARE(check.err, "");
            VERIFY_CONTAINS(check.out, "the contract holds");
            QCOMPARE(runProgram("xmllint",
                                {"--noout", "--schema", sourcePath("resources/schema/durative.xsd"), galleryPath(name)})
                         .status,
                     0);
        }
    }

    void flagsTakeTheCharactersDays() {
        const Finished run = runCli({"run", galleryPath("companion"), "--duration", "2 days", "--rate", "0.01"});
        QCOMPARE(run.rows().back().front(), "2800");
        VERIFY_CONTAINS(runCli({"run", galleryPath("companion"), "--duration", "never"}).err, "cannot be 'never'");
    }

    void aBoundBreaksTowardsOnePersonAndSaysWhy() {
        const QJsonDocument report = jsonOf(
            {"check",
             relative(R"(<bound dimension="trust" min="-0.5"/><bound dimension="trust" target="Bren" min="0.5"/>)"),
             "--script", "on the road", "--json"});
        QCOMPARE(report["violations"].toArray().size(), 1);
        QCOMPARE(report["violations"][0]["dimension"].toString(), "trust[Ilya]");
        QCOMPARE(report["violations"][0]["blame"][0]["cause"].toString(), "Ilya sold the route");
    }

    void aStateIsExpected() {
        const Finished check = runCli(
            {"check",
             relative(
                 R"(<script name="t"><expect at="1" state="warm" target="Bren"/><expect at="1" state="warm"/></script>)"),
             "--script", "t"});
        QCOMPARE(check.status, 1);
        VERIFY_CONTAINS(check.out, "broken: the state is 'warm' at 1 s (t)\n  t, no preset: the state is 'calm'");
        VERIFY_CONTAINS(check.out, "2 of 3 hold");
    }

    void whyKnowsPeopleWearinessAndHolds() {
        const auto why = [](const char* level, const char* at) {
            return runCli({"why", galleryPath("companion"), "--dimension", level, "--at", at});
        };
        const QString trust = why("trust[player]", "12").out;
        VERIFY_CONTAINS(trust, "trust[player] is 0.300");
        VERIFY_CONTAINS(trust, "it has worn thin, and acts with an intensity of 0.50");
        VERIFY_CONTAINS(why("anger[Bren]", "22").out, "trust[Bren] at 0.60 raises the midpoint by 0.30");
        VERIFY_CONTAINS(why("fear", "47").out, "still held, it is worth 0.70");
        VERIFY_CONTAINS(why("fear", "51").out, "after fading for 3 s, 0.35 is left");
        VERIFY_CONTAINS(why("trust", "1").err, "say whom, as in 'trust[player]'");
        VERIFY_CONTAINS(why("trust[Ilia]", "1").err, "did you mean 'trust[Ilya]'?");
    }

    void aGroupHasABoundAStateAWhyAndAFace() {
        const QString path = grudger(R"(<bound dimension="resentment" max="0.55" grace="2"/>)");
        const QJsonValue violation = jsonOf({"check", path, "--json"})["violations"][0];
        QCOMPARE(violation["dimension"].toString(), "resentment[Bob]");
        COMPARE_NEAR(violation["start"].toDouble(), 2.0, 0.002);
        COMPARE_NEAR(violation["extreme"].toDouble(), std::log2(63) / 10, 1e-6);
        QCOMPARE(violation["blame"].toArray().size(), 2);

        const QList<QStringList> states = runCli({"run", path, "--states"}).rows();
        QCOMPARE(states.at(4), (QStringList{"2", "Bob", "glaring"}));
        QVERIFY(states.at(5).at(0).toDouble() > violation["end"].toDouble());

        const QJsonDocument why = jsonOf({"why", path, "--dimension", "resentment[Bob]", "--at", "5", "--json"});
        COMPARE_NEAR(why["causes"][0]["value"].toDouble(), std::log2(63) / 20, 1e-9);

        // She glares at Bob and not at Sue, and eases from one to the other.
        const Finished face = runCli({"animate", path, "--format", "au", "--rate", "4", "--no-idle"});
        QCOMPARE(face.status, 0);
        const QString brow = face.rows().at(0).filter("AU4").at(0);
        QVERIFY(valueAt(face, brow, 20) > 0.1);
        QVERIFY(valueAt(face, brow, 25) > 0.01 && valueAt(face, brow, 25) < valueAt(face, brow, 20));
        QCOMPARE(valueAt(face, brow, 28), 0.0);
    }

    void tuneTurnsATraitWhereThatIsEnough() {
        const QString tuned = _scratch.filePath("tuned.der.xml");
        const Finished byTrait = runCli({"tune", relative(R"(<bound dimension="fear" max="0.6"/>)"), "-o", tuned});
        VERIFY_CONTAINS(byTrait.out, "after 1 change:\n  the trait courage from 0 to 0.");
        QCOMPARE(runCli({"check", tuned}).status, 0);

        const Finished ofState =
            runCli({"tune", relative(R"(<script name="t" duration="9"><impulse at="1" name="insult" target="player"/>
            <expect at="2" state="furious" target="player"/></script>)"),
                    "-o", tuned});
        VERIFY_CONTAINS(ofState.out,
                        "insult → anger: gain from 0.6 to 0.7"); // with more temper she would scowl at Bren
        QCOMPARE(runCli({"check", tuned}).status, 0);

        VERIFY_CONTAINS(runCli({"tune", grudger(R"(<bound dimension="resentment" max="0.55"/>)"), "-o", tuned}).out,
                        "slight → anger: gain from 0.5 to 0.4");
    }

    void provokeActsAsOnePersonWithEverNewGifts() {
        const QString script = _scratch.filePath("worst.xml");
        const Finished found = runCli({"provoke", galleryPath("companion"), "--dimension", "trust[Ilya]", "--impulses",
                                       "3", "--duration", "10s", "-o", script});
        VERIFY_CONTAINS(found.out, "trust[Ilya] reaches 0.60");
        COMPARE_NEAR(
            valueAt(runCli({"run", galleryPath("companion"), "--script", script, "--rate", "1"}), "trust[Ilya]", 10),
            0.6, 1e-6);
    }

    void provokeHoldsWhatTheScriptsHold() {
        const QString path = relative(R"(<bound dimension="fear" max="0.6" grace="20"/>)");
        const QString script = _scratch.filePath("fight.xml");
        VERIFY_CONTAINS(
            runCli({"provoke", path, "--dimension", "fear", "--impulses", "1", "--duration", "30", "-o", script}).out,
            "breaks the contract");
        QCOMPARE(runCli({"check", path, "--script", script}).status, 1);
    }

    void aTraitIsSwept() {
        const Finished sweep =
            runCli({"sweep", galleryPath("companion"), "--vary", "courage.value=-1:1:3", "--this-run-only"});
        QCOMPARE(sweep.err, "");
        COMPARE_NEAR(valueAt(sweep, "peak", 1), 0.7, 1e-9);
        COMPARE_NEAR(valueAt(sweep, "peak", 2), 0.42, 1e-9);
        const Finished days = runCli({"sweep", galleryPath("companion"), "--script", "a week", "--vary",
                                      "grudge.decay=1d:3d:2", "--dimension", "grudge[Ilya]"});
        QCOMPARE(valueAt(days, "grudge.decay", 1), 3 * 1440.0);
    }

    void aRunComesBackFromEmotionMlAndFromTheLibrary() {
        const QStringList run{"run", galleryPath("companion"), "--rate", "1"};
        const QString levels = runCli(run).out;
        const QString exported = _scratch.filePath("run.emotionml");
        QCOMPARE(runCli(run + QStringList{"--format", "emotionml", "-o", exported}).status, 0);
        const Finished again = runCli(run + QStringList{"--script", exported});
        QCOMPARE(again.err, "");
        QCOMPARE(again.out, levels);

        const QString library = _scratch.filePath("runs.sqlite");
        QCOMPARE(runCli(run + QStringList{"--record", library}).status, 0);
        QCOMPARE(runCli({"runs", library, "levels", "1"}).out, levels);
    }

    void repliesGoByStateAndDoNotRepeat() {
        QStringList said;
        for (const QStringList& row : runCli({"run", galleryPath("companion"), "--log"}).rows())
            if (row.at(1) == "reply")
                said << row.at(0) + ' ' + row.at(5);
        QCOMPARE(said.first(5),
                 (QStringList{"2.6 For me? Thank you.", "8.6 That is kind.", "14.6 You always know what I like.",
                              "21.6 Very funny.", "27.6 Watch your tongue."}));
        VERIFY_CONTAINS(runCli({"run", galleryPath("assistant"), "--log"}).out, "1.6,reply,,,0,Hello. How can I help?");
    }
};

DURATIVE_SUITE(CompanionCliTest, "companion_cli");

} // namespace durative::test

#include "companion_cli_test.moc"
