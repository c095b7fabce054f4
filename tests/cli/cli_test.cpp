#include "tests/support/samples.h"
#include "tests/support/suites.h"

namespace durative::test {

class CliTest : public QObject {
    Q_OBJECT

    Scratch _scratch;

private slots:
    void printsTheFirstScriptAtSixtyHertz() {
        const auto rows = runCli({"run", actorPath()}).rows();
        QCOMPARE(rows.size(), 30 * 60 + 2);
        QCOMPARE(rows[0].join(','), "time,smile,scowl,frown,flinch,grimace,startle,happiness,anger,sadness,fear,"
                                    "disgust,surprise,energy,tension");
        QCOMPARE(rows[2][0], "0.016667");
        QCOMPARE(rows.back()[0], "30");
        QVERIFY(rows.back()[8].size() > 10);
    }

    void theDurationCutsOrLengthensTheRun() {
        QCOMPARE(runCli({"run", actorPath(), "--duration", "5", "--activations"}).rows().size(), 3);
        QCOMPARE(runCli({"run", actorPath(), "--duration", "3600", "--rate", "0.5"}).rows().size(), 1802);
        QCOMPARE(runCli({"run", actorPath(), "--duration", "0"}).rows().size(), 2);
    }

    void takesAScriptByNameOrFromAFile() {
        QCOMPARE(runCli({"run", actorPath(), "--script", "tour", "--activations"}).rows()[1][1], "startle");
        const QString script = _scratch.write("s.xml", "<script><impulse at='1.5' name='sad'/></script>");
        QCOMPARE(runCli({"run", actorPath(), "--script", script, "--activations"}).rows()[1].first(2),
                 (QStringList{"1.5", "frown"}));
        const Finished bad = runCli({"run", actorPath(), "--script",
                                     _scratch.write("bad.xml", "<script>\n<impulse at='1' name='hapy'/></script>")});
        QCOMPARE(bad.status, 2);
        QCOMPARE(bad.err, _scratch.filePath("bad.xml") + ":2: unknown impulse 'hapy'; did you mean 'happy'?\n");
    }

    void writesAFileButNeverOverItsInput() {
        const QString output = _scratch.filePath("out.csv");
        QCOMPARE(runCli({"run", actorPath(), "-o", output}).out, "");
        QCOMPARE(QString::fromStdString(contentsOf(output)), runCli({"run", actorPath()}).out);
        const QString input = _scratch.write("c.xml", characterXml(""));
        QCOMPARE(runCli({"run", input, "-o", input}).status, 2);
        QCOMPARE(contentsOf(input), characterXml(""));
    }

    void refusesBadUsage_data() {
        QTest::addColumn<QStringList>("flags");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* flags, const char* message) {
            QTest::newRow(flags) << QString(flags).split(' ') << message;
        };
        row("--rate 0", "--rate cannot be '0'");
        row("--rate nan", "--rate cannot be 'nan'");
        row("--rate 1e12", "--rate cannot be '1e12'");
        row("--duration -1", "--duration cannot be '-1'");
        row("--duration 1e9", "more than the limit of 100000000 rows");
        row("--preset positiv", "unknown preset 'positiv'; did you mean 'positive'?");
        row("--script nothing",
            "unknown script 'nothing', and no file has that name; use 'employer', 'tour' or 'conversation'");
        row("--colour", "--colour");
        row("-o /dev/full", "No space left on device");
    }

    void refusesBadUsage() {
        QFETCH(QStringList, flags);
        QFETCH(QString, message);
        const Finished run = runCli(QStringList{"run", actorPath()} + flags);
        QCOMPARE(run.status, 2);
        QCOMPARE(run.out, "");
        VERIFY_CONTAINS(run.err, message);
    }

    void namesAMissingFile() {
        QCOMPARE(runCli({"run", "absent.xml"}).err, "absent.xml: cannot read it: No such file or directory\n");
        QCOMPARE(runCli({"run", _scratch.path()}).status, 2);
        QCOMPARE(runCli({}).status, 2);
    }

    void formatPrintsTheCanonicalForm() {
        const QString path = _scratch.write(
            "untidy.xml",
            "<character  name='x' mine='1'><!-- note -->\n\t<dimension\nname='d'></dimension></character>");
        const QString tidy = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<character name=\"x\" mine=\"1\"> <!-- note "
                             "-->\n  <dimension name=\"d\"/>\n</character>\n";
        QCOMPARE(runCli({"format", path}).out, tidy);
        QCOMPARE(runCli({"format", path, "-o", path}).status, 0);
        QCOMPARE(QString::fromStdString(contentsOf(path)), tidy);
        QCOMPARE(runCli({"format", _scratch.write("broken.xml", "<character>")}).status, 2);
    }

    void namesStayText() {
        const QString path = _scratch.write(
            "名前.xml",
            characterXml("<dimension name='=1+1' decay='1'/><dimension name='a,\"b\"' decay='1'/>"
                         "<dimension name='x;@y' decay='1'/><dimension name='怒り' decay='1' rest='0.5'/>"));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* locale : {"C", "de_DE.UTF-8"}) {
            environment.insert("LC_ALL", locale);
            QCOMPARE(runProgram(programPath("durative"), {"run", path, "--duration", "0"}, environment).out,
                     "time,'=1+1,\"a,\"\"b\"\"\",\"x;@y\",怒り\n0,0,0,0,0.5\n");
        }
    }
};

DURATIVE_SUITE(CliTest, "cli");

} // namespace durative::test

#include "cli_test.moc"
