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

    void timesCountInTheirOwnUnit() {
        const QString epoch = sourcePath("tests/fixtures/faults/tables/epoch-ms-events.csv");
        VERIFY_CONTAINS(runCli({"import", epoch, "--start-at-first"}).out, "at=\"5\" name=\"sad\"");
        VERIFY_CONTAINS(runCli({"import", epoch}).out, "at=\"5\" name=\"sad\"");
        const QString open = _scratch.write("open.csv", "onset,emotion\n0,happy\n5000,sad\n");
        const Finished asked = runCli({"import", open});
        QCOMPARE(asked.status, 2);
        VERIFY_CONTAINS(asked.err, "--time-scale");
        VERIFY_CONTAINS(runCli({"import", open, "--time-scale", "ms"}).out, "at=\"5\" name=\"sad\"");
        VERIFY_CONTAINS(runCli({"import", open, "--time-scale", "1"}).out, "at=\"5000\" name=\"sad\"");
        const QString stated = _scratch.write("stated.csv", "onset (ms),emotion\n0,happy\n5000,sad\n");
        VERIFY_CONTAINS(runCli({"import", stated, "--time-scale", "ms"}).out, "at=\"5\" name=\"sad\"");
    }

    void wordsMayBeJoinedInAnyWay() {
        const QString script =
            runCli({"import", sourcePath("tests/fixtures/faults/tables/joined-words.csv"), "--character", actorPath()})
                .out;
        for (const char* event : {"at=\"1\" name=\"happy\"", "at=\"4\" name=\"sad\"", "at=\"7\" name=\"happy\""})
            VERIFY_CONTAINS(script, event);
    }

    void aFileOfAnotherKindIsToldSo_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("kind");
        const auto add = [this](const char* name, const QByteArray& start, const char* kind) {
            QTest::newRow(name) << _scratch.write(name, (start + QByteArray(600, '\0')).toStdString()) << kind;
        };
        const auto bytes = QByteArray::fromHex;
        const auto zipOf = [&](const QByteArray& name) {
            return "PK" + bytes("0304 1400 0000 0000 00000000 00000000 40000000 40000000") + char(name.size()) +
                   bytes("00 0000") + name + QByteArray(64, ' ');
        };
        add("wav", "RIFF" + bytes("7c020000") + "WAVEfmt " + bytes("10000000 0100 0100 44ac0000 88580100 0200 1000"),
            "a sound file");
        add("mp3", bytes("fffb9064"), "a sound file");
        add("png", bytes("89504e470d0a1a0a 0000000d 49484452 00000001 00000001 0802"), "a picture");
        add("pdf", "%PDF-1.4\n", "a PDF document");
        add("zip", zipOf("a.csv"), "an archive");
        add("xlsx",
            zipOf("[Content_Types].xml") + zipOf("_rels/.rels") + zipOf("xl/workbook.xml") + zipOf("xl/styles.xml"),
            "a workbook");
        add("sqlite", "SQLite format 3" + bytes("00 1000 0101"), "an SQLite database");
        QTest::newRow("vtt") << _scratch.write("vtt", "WEBVTT\r\n\r\n00:01.000 --> 00:04.000\r\nNo.\r\n")
                             << "a file of subtitles";
        for (const auto& [name, kind] :
             {std::pair{"srt", "a file of subtitles"}, {"ink", "an Ink story"}, {"yarn", "a Yarn dialogue"}})
            QTest::newRow(name) << sourcePath(QString("tests/fixtures/faults/dialogue/camp.") + name) << kind;
    }

    void aFileOfAnotherKindIsToldSo() {
        QFETCH(QString, path);
        QFETCH(QString, kind);
        VERIFY_CONTAINS(runCli({"fit", path}).err, "this is " + kind + ", not a table; give");
        if (!QStringList{"vtt", "srt", "ink", "yarn"}.contains(QTest::currentDataTag())) // dialogue makes a scene
            VERIFY_CONTAINS(runCli({"import", path}).err, "this is " + kind + ", not a script; give");
        VERIFY_CONTAINS(play(path).err, "this is " + kind + ", not a script; give");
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
