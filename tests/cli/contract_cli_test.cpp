#include "tests/support/samples.h"
#include "tests/support/suites.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace durative::test {

class ContractCliTest : public QObject {
    Q_OBJECT

    const QString _employee = sourcePath("tests/fixtures/conformance/employee.der.xml");

    static QJsonDocument jsonOf(const Finished& run) { return QJsonDocument::fromJson(run.out.toUtf8()); }

private slots:
    void violationsMatchTheConformanceCases_data() {
        QTest::addColumn<QString>("path");
        const auto files = QDir(sourcePath("tests/fixtures/conformance")).entryInfoList({"*.violations.csv"});
        QCOMPARE(files.size(), 8);
        for (const QFileInfo& file : files)
            QTest::newRow(qPrintable(file.fileName())) << file.filePath();
    }

    void violationsMatchTheConformanceCases() {
        QFETCH(QString, path);
        const QStringList parts = QFileInfo(path).fileName().split('.');
        const Finished run =
            runCli({"check", QFileInfo(path).path() + '/' + parts[0] + ".der.xml", "--preset", parts[1], "--json"});
        const QJsonArray found = jsonOf(run)["violations"].toArray();
        const auto expected = Finished{.out = QString::fromStdString(contentsOf(path))}.rows().mid(1);
        QCOMPARE(run.status, expected.isEmpty() ? 0 : 1);
        QCOMPARE(found.size(), expected.size());
        for (qsizetype i = 0; i < found.size(); ++i) {
            const QJsonValue violation = found[i];
            QCOMPARE(violation["preset"].toString(), parts[1]);
            QCOMPARE(violation["dimension"].toString(), expected[i][0]);
            COMPARE_NEAR(violation["start"].toDouble(), expected[i][1].toDouble(), 0.002);
            COMPARE_NEAR(violation["end"].toDouble(), expected[i][2].toDouble(), 0.002);
            COMPARE_NEAR(violation["extreme"].toDouble(), expected[i][3].toDouble(), 0.01);
            QCOMPARE(violation["blame"][0]["cause"].toString(), expected[i][4]);
            COMPARE_NEAR(violation["blame"][0]["share"].toDouble(), expected[i][5].toDouble(), 0.01);
        }
    }

    void checkReportsForPeople() {
        const Finished broken = runCli({"check", actorPath(), _employee});
        QCOMPARE(broken.status, 1);
        VERIFY_CONTAINS(broken.out, "actor.der.xml: the contract holds: 19 of 19 hold, over");
        VERIFY_CONTAINS(broken.out,
                        "employee.der.xml:59: broken: anger stays under 0.7 (grace 1 s)\n  employer, negative:");
        VERIFY_CONTAINS(broken.err, "employee.der.xml:47: warning: steady input pins the mood 'energy'");
        QCOMPARE(runCli({"check", _employee, "--preset", "neutral"}).status, 0);
    }

    void aScriptFileBringsItsOwnExpectations() {
        const Scratch scratch;
        const QString script =
            scratch.write("s.xml", "<script name='s'>\n<expect at='1' activation='smile' fires='true'/></script>");
        const Finished run = runCli({"check", actorPath(), "--script", script, "--json"});
        QCOMPARE(run.status, 1);
        const QJsonArray failed = jsonOf(run)["failed_expectations"].toArray();
        QCOMPARE(failed.size(), 4);
        QCOMPARE(failed[0].toObject(), QJsonObject({{"script", "s"},
                                                    {"preset", QJsonValue()},
                                                    {"at", 1},
                                                    {"line", 2},
                                                    {"message", "smile did not fire: no impulse reaches it then"},
                                                    {"file", script}}));
    }

    void junitCoversEveryFileEvenABadOne() {
        const Scratch scratch;
        const QString odd = scratch.write(
            "<a&b>.xml",
            characterXml(
                "<dimension name='&lt;d&gt;' decay='1' rest='1'/><bound dimension='&lt;d&gt;' max='0'/><script/>"));
        const QString report = scratch.filePath("report.xml");
        QCOMPARE(runCli({"check", scratch.write("bad.xml", "<character"), _employee, odd, "--junit", report}).status,
                 2);
        const auto query = [&](const char* path) {
            return runProgram("xmllint", {"--xpath", path, report}).out.trimmed();
        };
        QCOMPARE(query("concat(count(//testcase), ' ', count(//failure), ' ', count(//error))"), "21 2 1");
        QCOMPARE(query("string(//testsuite[3]/testcase/@name)"), "<d> stays under 0");
        QCOMPARE(runCli({"check", odd, "--junit", odd}).status, 2);
    }

    void whySplitsALevel() {
        QStringList arguments{"why", _employee, "--dimension", "anger", "--at", "18", "--preset", "negative"};
        VERIFY_CONTAINS(runCli(arguments).out, "+0.370  'Business is bad'\n");
        const QJsonDocument json = jsonOf(runCli(arguments << "--json"));
        double sum = json["rest"].toDouble() + json["clipped"].toDouble();
        for (const auto& cause : json["causes"].toArray())
            sum += cause.toObject().value("value").toDouble();
        COMPARE_NEAR(json["level"].toDouble(), 0.969, 0.001);
        COMPARE_NEAR(sum, json["level"].toDouble(), 1e-9);
        VERIFY_CONTAINS(runCli({"why", _employee, "--dimension", "angr", "--at", "1"}).err, "did you mean 'anger'?");
    }

    void aProvocationIsAScriptToPlay() {
        const Scratch scratch;
        const QString character = sourcePath("tests/fixtures/cases/indirect.der.xml");
        const QString script = scratch.filePath("worst.xml");
        QStringList arguments{"provoke",   character, "--dimension", "anger", "--duration", "30",
                              "--min-gap", "1",       "-o",          script,  "--impulses"};
        VERIFY_CONTAINS(runCli(arguments + QStringList{"2.5"}).err, "give a whole number from 1 to 1000");
        VERIFY_CONTAINS(runCli(arguments << "6").out, "a search and no proof");
        double highest = 0;
        for (const QStringList& row : runCli({"run", character, "--script", script}).rows())
            highest = std::max(highest, row[2].toDouble());
        QVERIFY(highest >= 0.85);
    }

    void tuneWritesOnlyTheChangeAndKeepsTheBase() {
        const Scratch scratch;
        scratch.write("base.xml", contentsOf(_employee));
        const QString child = scratch.write("child.xml", "<character extends='base.xml'><!-- mine --></character>");
        QVERIFY(QDir(scratch.path()).mkdir("out"));
        const QString tuned = scratch.filePath("out/tuned.xml");
        QCOMPARE(runCli({"tune", child, "-o", scratch.filePath("base.xml")}).status, 2);
        QCOMPARE(runCli({"tune", child, "-o", tuned}).status, 0);
        QCOMPARE(runCli({"check", tuned}).status, 0);
        const QString text = QString::fromStdString(contentsOf(tuned));
        QVERIFY2(text.contains("extends=\"../base.xml\"") && text.contains("mine") && text.count("<dimension") == 1,
                 qPrintable(text));
    }

    void aConflictWritesNothing() {
        const Scratch scratch;
        const QString path =
            scratch.write("c.xml", characterXml("<dimension name='d' decay='1' threshold='0.5'><effect "
                                                "impulse='a'/></dimension><script><impulse at='1' name='a'/>\n"
                                                "<expect at='1' activation='d' fires='true'/>\n<expect at='1' "
                                                "activation='d' fires='false'/></script>"));
        const Finished run = runCli({"tune", path, "-o", scratch.filePath("out.xml")});
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.out, "c.xml:2: d fires at 1 s");
        VERIFY_CONTAINS(run.out, "c.xml:3: d does not fire at 1 s");
        QVERIFY(!QFile::exists(scratch.filePath("out.xml")));
    }
};

DURATIVE_SUITE(ContractCliTest, "contract_cli");

} // namespace durative::test

#include "contract_cli_test.moc"
