#include "tests/support/samples.h"
#include "tests/support/suites.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace durative::test {

class SceneCliTest : public QObject {
    Q_OBJECT

    const QString _everything = sourcePath("tests/fixtures/versions/everything.v1.scene.xml");
    const QString _quarrel = sourcePath("resources/scenes/quarrel.scene.xml");
    const QStringList _worst{"--choose", "be cruel", "--choose", "Press on"};

    static QJsonDocument jsonOf(const QStringList& arguments) {
        return QJsonDocument::fromJson(runCli(arguments + QStringList{"--json"}).out.toUtf8());
    }

private slots:
    void formatOneOpensWhole() {
        QCOMPARE(runCli({"format", _everything}).out.toStdString(), contentsOf(_everything));
        const Finished lines = runCli({"run", _everything, "--lines"});
        QCOMPARE(lines.err.count('\n'), 1); // of the stand-in's reply
        VERIFY_CONTAINS(lines.out, "\n1,Ada,L1,ada_001.wav,\"Well, here we are.\"\n");
        VERIFY_CONTAINS(lines.out, "\"For you, \"\"friend\"\".\"\n");
        QVERIFY(lines.out.endsWith(",Cy,,,Thank you.\n"));
        QVERIFY(runCli({"run", _everything, "--choose", "Again", "--lines"}).out.endsWith(",Cy,,,Hm.\n"));
        VERIFY_CONTAINS(runCli({"run", _everything, "--actor", "Cy", "--states"}).out, ",,frightened\n");
        const QJsonValue choices = jsonOf({"check", _everything})["breaking_choices"];
        QCOMPARE(choices.toArray().size(), 1);
        QVERIFY(choices[0]["actor"] == "Ben" && choices[0]["choices"][0]["option"] == "Rude"); // Cy scowls back at once
    }

    void theCastsColumnsAreEachActorsOwn() {
        const auto all = runCli(QStringList{"run", _quarrel, "--rate", "2"} + _worst).rows();
        const auto own = runCli(QStringList{"run", _quarrel, "--rate", "2", "--actor", "Ilya"} + _worst).rows();
        const qsizetype inAll = all[0].indexOf("Ilya: anger[Mara]");
        const qsizetype inOwn = own[0].indexOf("anger[Mara]");
        QVERIFY(all.size() == own.size() && inAll > inOwn && inOwn > 0 && own.back()[inOwn].toDouble() > 0.3);
        for (qsizetype row = 1; row < all.size(); ++row)
            QCOMPARE(all[row][inAll], own[row][inOwn]);
    }

    void whyGoesOnIntoTheOtherActor() {
        const QJsonDocument why = jsonOf(
            QStringList{"why", _quarrel, "--actor", "Ilya", "--dimension", "anger[Mara]", "--at", "14"} + _worst);
        QCOMPARE(why["causes"][0]["cause"], "Mara's scowl");
        QCOMPARE(why["goes_back_to"][0]["actor"], "Mara");
        QCOMPARE(why["goes_back_to"][0]["causes"][0]["cause"], "Your men deserved a better captain.");
    }

    void aMovedSceneIsTunedUntilItHolds() {
        const Scratch scratch;
        const QString scene = scratch.filePath("q.scene.xml");
        QCOMPARE(runCli({"format", _quarrel, "-o", scene}).status, 0);
        const Finished broken = runCli({"check", scene, "--junit", scratch.filePath("report.xml")});
        QCOMPARE(broken.status, 1);
        VERIFY_CONTAINS(contentsOf(scratch.filePath("report.xml")).c_str(), "Mara: anger stays under 0.9");

        VERIFY_CONTAINS(runCli({"tune", scene, "--actor", "Mara", "-o", scene}).err, "would replace this input");
        VERIFY_CONTAINS(runCli({"tune", scene, "--actor", "Mara", "-o", scratch.filePath("calm.der.xml")}).out,
                        "the trait temper");
        const QString tuned =
            QString::fromStdString(contentsOf(scene)).replace(QRegularExpression("\"[^\"]*/mara[.]der"), "\"calm.der");
        VERIFY_CONTAINS(runCli({"check", scratch.write("q.scene.xml", tuned.toStdString())}).out,
                        "3 of 3 hold, over 4 paths");
        VERIFY_CONTAINS(runCli({"check", scene, "--paths", "3"}).out, "over a search of 3 paths among 4, with seed 1");
    }

    void anActorsRunIsKept() {
        const Scratch scratch;
        const QString library = scratch.filePath("runs.db");
        const QStringList run = QStringList{"run", _quarrel, "--actor", "Mara", "--rate", "1"} + _worst;
        QCOMPARE(runCli(run + QStringList{"--record", library, "--name", "worst"}).out, runCli(run).out);
        VERIFY_CONTAINS(runCli({"runs", library}).out, "worst");
    }

    void mistakesAreNamed() {
        const Scratch scratch;
        const QString loop = scratch.write("loop.scene.xml", R"(<scene><actor name="Ann"/><actor name="Bob"/>
            <contagion activation="scowl" impulse="insult"/><impulse actor="Ann" name="insult"/></scene>)");
        const std::vector<std::pair<QStringList, const char*>> cases{
            {{"run", loop}, "loop.scene.xml:2: a loop of contagion does not die down"},
            {{"check", loop}, "loop.scene.xml:2: a loop"},
            {{"tune", loop, "--actor", "Ann", "-o", scratch.filePath("a.xml")}, "a stand-in cannot be tuned"},
            {{"run", _quarrel, "--states"}, "with --actor: Mara or Ilya"},
            {{"run", _quarrel, "--actor", "Maria"}, "did you mean 'Mara'?"},
            {{"run", _quarrel, "--choose", "Be crule"}, "did you mean 'Be cruel'?"},
            {{"run", _quarrel, "--preset", "x"}, "leave out --preset"},
            {{"run", actorPath(), "--actor", "Mara"}, "leave out --actor"},
            {{"run", actorPath(), "--choose", "Yes"}, "there are no choices"},
            {{"provoke", _quarrel, "--dimension", "anger", "--impulses", "3", "--duration", "10", "-o",
              scratch.filePath("p.xml")},
             "a scene"}};
        for (const auto& [arguments, words] : cases) {
            const Finished finished = runCli(arguments);
            VERIFY_CONTAINS(finished.err, words);
            QCOMPARE(finished.status, 2);
        }
    }

    void aScriptsPathIsChosen() {
        const Scratch scratch;
        const QString script = scratch.write("toll.xml", R"(<script name="toll" duration="9"><choice>
            <option name="Pay"><impulse at="1" name="gift" target="player"/></option>
            <option name="Cheat"><impulse at="1" name="betrayal" target="player"/></option></choice>
            <say at="5" state="furious">Out!</say><expect at="3" dimension="anger" max="0.5"/></script>)");
        const QStringList run{"run", galleryPath("companion"), "--script", script, "--lines"};
        QVERIFY(!runCli(run).out.contains("Out!"));
        VERIFY_CONTAINS(runCli(run + QStringList{"--choose", "cheat"}).out, "5,Companion,,,Out!");
        VERIFY_CONTAINS(runCli({"check", galleryPath("companion"), "--script", script}).out,
                        "toll: on every path with 'Cheat' (1 of the 2 checked)");
    }
};

DURATIVE_SUITE(SceneCliTest, "scene_cli");

} // namespace durative::test

#include "scene_cli_test.moc"
