#include "tests/support/samples.h"
#include "tests/support/suites.h"

#include <QFileInfo>

namespace durative::test {

class ImportCliTest : public QObject {
    Q_OBJECT

    Scratch _scratch;
    const QString _film =
        _scratch.write("film.csv", "start,who,emotion,arousal\n1,Anna,PRIDE,HIGH\n2,Bo,FEAR,LOW\n9,Anna,smug,LOW\n");

    static Finished play(const QString& script, const QStringList& flags = {}) {
        return runCli(QStringList{"run", actorPath(), "--rate", "2", "--script", script} + flags);
    }

private slots:
    void everySubcommandPlaysACsvScript() {
        const QString csv = _scratch.write("plain.txt", "time,impulse,intensity,label\n1.5,sad,0.9,Rain\n");
        const Finished run = play(csv);
        QCOMPARE(run.err, "");
        QCOMPARE(run.out,
                 play(_scratch.write("s.xml", "<script><impulse at='1.5' name='sad' intensity='0.9'/></script>")).out);
        QCOMPARE(runCli({"check", actorPath(), "--script", csv}).status, 0);
        VERIFY_CONTAINS(runCli({"why", actorPath(), "--script", csv, "--dimension", "sadness", "--at", "4"}).out,
                        "Rain");
    }

    void aSavedMappingGivesTheSameScript() {
        const QString mapping = _scratch.filePath("mapping.xml");
        const Finished first = runCli({"import", _film, "--keep", "who=Anna", "--map", "smug=", "--intensity",
                                       "arousal", "--word", "high=0.8", "--save-mapping", mapping});
        VERIFY_CONTAINS(first.out,
                        "<script name=\"film\">\n  <impulse at=\"1\" name=\"happy\" intensity=\"0.8\"/>\n</script>");
        VERIFY_CONTAINS(first.err, "column 'start' is taken as the time");
        const Finished again = runCli({"import", "--mapping", mapping, _film});
        QCOMPARE(again.out, first.out);
        QCOMPARE(again.err, _film + ": 3 rows: 1 used, 1 filtered out, 1 skipped\n");
        VERIFY_CONTAINS(runCli({"import", _film, "--keep", "who=Bo", "--mapping", mapping, "--map", "fear=sad",
                                "--intensity", "-", "--intensity-scale", "0.5", "--name", "Bo"})
                            .out,
                        "<script name=\"Bo\">\n  <impulse at=\"2\" name=\"sad\" intensity=\"0.5\"/>\n</script>");
    }

    void aRefusedImportWritesNothing_data() {
        QTest::addColumn<QStringList>("flags");
        const auto row = [](const QStringList& flags, const char* message) { QTest::newRow(message) << flags; };
        row({"--character", actorPath()}, "film.csv:4: unknown impulse 'smug'");
        row({"--keep", "who=Cy"}, "3 rows: 0 used, 3 filtered out");
        row({"--keep", "Anna"}, "write it as COLUMN=VALUE");
        row({"--time", "end"}, "no column 'end' for the time");
        row({"--mapping", actorPath()}, "where a <mapping> is needed");
        row({"--save-mapping", _film}, "would replace this input");
    }

    void aRefusedImportWritesNothing() {
        QFETCH(QStringList, flags);
        const QString output = _scratch.filePath("refused.xml");
        const Finished run = runCli(QStringList{"import", _film, "-o", output} + flags);
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.err, QTest::currentDataTag());
        QVERIFY(!QFileInfo::exists(output));
    }

    void aRunComesBackThroughEmotionMl() {
        const QString exported = _scratch.filePath("run.emotionml");
        const QString script = _scratch.filePath("run.xml");
        QCOMPARE(play("tour", {"--preset", "positive", "--format", "emotionml", "-o", exported}).status, 0);
        QCOMPARE(runCli({"import", exported, "-o", script}).status, 0);
        const QString levels = play("tour", {"--preset", "positive", "--format", "csv"}).out;
        QVERIFY(levels.startsWith("time,"));
        QCOMPARE(play(script).out, levels);
        QCOMPARE(play(exported).out, levels);
        VERIFY_CONTAINS(runCli({"import", exported, "--keep", "a=b"}).err, "this is no table");
        VERIFY_CONTAINS(play("tour", {"--format", "json"}).err, "--format cannot be 'json'");
    }

    /// The episodes are from Labs et al. 2015, studyforrest.
    void forrestsOwnRowsPlayThroughTheActor() {
        const QString episodes = sourcePath("../shared/data/traces/forrest_episodes.csv");
        if (!QFileInfo::exists(episodes))
            QSKIP("needs ../shared/data/traces");
        const QString script = _scratch.filePath("forrest.xml");
        VERIFY_CONTAINS(
            runCli({"import", episodes, "--character", actorPath(), "--keep", "character=FORREST", "-o", script}).err,
            "676 rows: 152 used, 461 filtered out, 63 skipped");
        const Finished run = play(script, {"--activations"});
        QCOMPARE(run.rows().at(1).first(2), (QStringList{"517", "frown"}));
        for (const char* activation : {"smile", "scowl", "flinch", "grimace"})
            VERIFY_CONTAINS(run.out, activation);
    }
};

DURATIVE_SUITE(ImportCliTest, "import_cli");

} // namespace durative::test

#include "import_cli_test.moc"
