#include "core/base/files.h"
#include "core/document/xml/character_xml.h"
#include "core/live/run/recorder.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"

#include <QDir>
#include <fmt/format.h>

#include <csignal>

#include <sys/resource.h>

using namespace durative;
using namespace durative::test;

/// No output destroys an input, and no take is lost.
class OutputsTest : public QObject {
    Q_OBJECT

    /// While it lives, no file can grow past a size.
    class FullDisk {
    public:
        explicit FullDisk(rlim_t bytes) : _handler(std::signal(SIGXFSZ, SIG_IGN)) {
            getrlimit(RLIMIT_FSIZE, &_before);
            const rlimit small{bytes, _before.rlim_max};
            setrlimit(RLIMIT_FSIZE, &small);
        }
        FullDisk(const FullDisk&) = delete;
        FullDisk& operator=(const FullDisk&) = delete;
        ~FullDisk() {
            setrlimit(RLIMIT_FSIZE, &_before);
            std::signal(SIGXFSZ, _handler);
        }

    private:
        void (*_handler)(int);
        rlimit _before{};
    };

    Script scriptOf(const std::string& bytes, Diagnostics& diagnostics) const {
        const std::optional<XmlNode> document = parseXml(bytes, diagnostics);
        return document ? readScript(*document, _actor, diagnostics) : Script();
    }

    const Character _actor = actor();

private slots:
    void nothingIsDestroyed_data() {
        QTest::addColumn<QString>("command");
        for (const char* command : {"check --junit base.xml child.xml",
                                    "check child.xml --junit other.xml",
                                    "run child.xml -o base.xml",
                                    "run child.xml -o link.xml",
                                    "run child.xml -o other.xml",
                                    "run child.xml -o take.xml",
                                    "run child.xml --script events.csv -o events.csv",
                                    "run child.xml -o runs.db",
                                    "sweep child.xml --parameters -o base.xml",
                                    "format child.xml -o base.xml",
                                    "format take.xml -o other.xml",
                                    "animate child.xml --format au -o base.xml",
                                    "tune child.xml -o base.xml",
                                    "tune child.xml -o take.xml",
                                    "import events.csv -o other.xml",
                                    "import events.csv --character child.xml -o base.xml",
                                    "import events.csv --save-mapping events.csv",
                                    "provoke child.xml --dimension d --impulses 1 --duration 1 -o base.xml",
                                    "provoke child.xml --dimension d --impulses 1 --duration 1 -o take.xml",
                                    "serve child.xml --stdio --record other.xml",
                                    "serve child.xml --stdio --record base.xml"})
            QTest::newRow(command) << command;
    }

    void nothingIsDestroyed() {
        QFETCH(QString, command);
        const Scratch scratch;
        const std::map<QString, std::string> files{
            {"base.xml", characterXml("<dimension name='d' decay='1'><effect impulse='a'/></dimension><script/>")},
            {"child.xml", "<character extends='base.xml'/>"},
            {"other.xml", "\xEF\xBB\xBF<?xml version='1.0'?>\n<!-- a <draft> -->\n<character name='broken"},
            {"take.xml", "<script format=\"1\">\n  <impulse at=\"1\" name=\"a\"/>\n</script>\n"},
            {"runs.db", "SQLite format 3"},
            {"events.csv", "time,impulse\n1,a\n"}};
        for (const auto& [name, bytes] : files)
            scratch.write(name, bytes);
        QVERIFY(QFile::link("base.xml", scratch.filePath("link.xml")));
        QStringList arguments = command.split(' ');
        for (QString& argument : arguments)
            argument = argument.contains('.') ? scratch.filePath(argument) : argument;
        const Finished finished = runCli(arguments);
        QCOMPARE(finished.status, 2);
        VERIFY_CONTAINS(finished.err, "the output would replace");
        for (const auto& [name, bytes] : files)
            QCOMPARE(contentsOf(scratch.filePath(name)), bytes);
        QCOMPARE(QDir(scratch.path()).entryList(QDir::Files | QDir::Hidden).size(), std::ssize(files) + 1);
    }

    void anEarlierOutputAndTheFileThatIsFormattedOrTunedAreReplaced() {
        const Scratch scratch;
        const QString file = scratch.write("a.xml", characterXml("<dimension name='d' decay='1'/>"));
        const QString table = scratch.write("levels.csv", "old");
        QCOMPARE(runCli({"format", file, "-o", file}).status, 0);
        QVERIFY(contentsOf(file).starts_with("<?xml"));
        QVERIFY(QDir(scratch.path()).mkdir("out"));
        runCli({"format", scratch.write("child.xml", "<character extends='a.xml'/>"), "-o",
                scratch.filePath("out/child.xml")});
        QCOMPARE(runCli({"run", scratch.filePath("out/child.xml")}).status, 0);
        QCOMPARE(runCli({"tune", file, "-o", file}).status, 0);
        QCOMPARE(runCli({"run", file, "-o", table}).status, 0);
        QVERIFY(contentsOf(table).starts_with("time,d"));
    }

    void servingAgainKeepsTheEarlierTakes() {
        const Scratch scratch;
        const std::string earlier = contentsOf(sourcePath("tests/fixtures/faults/cut-short.take.xml"));
        const QString take = scratch.write("show.xml", earlier);
        for (const char* next : {"show-2.xml", "show-3.xml"}) {
            const Finished served =
                runCli({"serve", actorPath(), "--listen", "0", "--duration", "0", "--record", take});
            QCOMPARE(served.status, 0);
            VERIFY_CONTAINS(served.err, "this take goes to " + scratch.filePath(next));
            QCOMPARE(kindOfFile(scratch.filePath(next).toStdString()), takeKind);
        }
        QCOMPARE(contentsOf(take), earlier);
    }

    void aTakeCutAnywherePlaysWhatWasWritten() {
        const std::string head = fmt::format("{}\n", takeHead);
        const std::string first = "<impulse at='1' name='happy' label='Zoë &amp; Jo'/>";
        const std::string whole = head + first + "<say at='2'>So <emphasis>good</emphasis></say></script>";
        for (std::size_t length = head.size(); length < whole.size(); ++length) {
            for (const std::size_t zeros : {0, 9}) {
                Diagnostics diagnostics;
                const Script script = scriptOf(whole.substr(0, length) + std::string(zeros, '\0'), diagnostics);
                QVERIFY2(!diagnostics.hasErrors(), (whole.substr(0, length) + diagnostics.report("f")).c_str());
                VERIFY_CONTAINS(diagnostics.report("f").c_str(), "warning: the take was cut short");
                QCOMPARE(script.events.size(), length >= head.size() + first.size() ? 1 : 0);
                QCOMPARE(script.lines.size(), length >= whole.rfind('<') ? 1 : 0);
            }
        }
        const Finished run =
            runCli({"run", actorPath(), "--script", sourcePath("tests/fixtures/faults/cut-short.take.xml")});
        QCOMPARE(run.status, 0);
        QCOMPARE(run.rows()[1][run.rows()[0].indexOf("fear")], "0.83");
    }

    void aBrokenScriptIsNotTakenForATakeCutShort() {
        for (const char* broken : {"<script name='s'><impulse at='1' name='happy'/>",
                                   "<script format=\"1\"><!-- <impulse at='1' name='happy'/></script>",
                                   "<script format=\"1\"><impulse at=1 name='happy'/>"}) {
            Diagnostics diagnostics;
            QVERIFY2(!parseXml(broken, diagnostics), broken);
        }
    }

    void recordingResumesWhenThereIsRoom() {
        const Scratch scratch;
        const QString path = scratch.filePath("take.xml");
        const auto take = std::make_shared<Take>();
        for (int second = 0; second < 100; ++second)
            take->add({.at = toMicros(second), .name = "happy"});
        LiveRun run({borrowed(_actor)}, take);
        Recorder recorder(path.toStdString(), nullptr);
        run.advanceTo(toMicros(10));
        recorder.catchUp(run);
        const std::string before = contentsOf(path);
        take->mark(toMicros(3));
        {
            const FullDisk full(before.size() + 100);
            run.advanceTo(toMicros(50));
            recorder.catchUp(run);
        }
        VERIFY_CONTAINS(recorder.problem().c_str(), "cannot write the recording: File too large");
        QCOMPARE(contentsOf(path), before);

        run.advanceTo(toMicros(100));
        recorder.catchUp(run);
        Diagnostics diagnostics;
        const Script script = scriptOf(contentsOf(path), diagnostics);
        QCOMPARE(diagnostics.report("f"), "");
        QCOMPARE(script.events.size(), 100);
        QCOMPARE(script.marks.size(), 1);
        QCOMPARE(script.marks[0].at, toMicros(3));
    }
};

DURATIVE_SUITE(OutputsTest, "outputs");
#include "outputs_test.moc"
