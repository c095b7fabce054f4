#include "tests/support/samples.h"
#include "tests/support/suites.h"

#include <QProcess>
#include <QStringEncoder>

namespace durative::test {

class AppraiseCliTest : public QObject {
    Q_OBJECT

    static constexpr int deadline = 60'000;
    Scratch _scratch;

    static Finished appraised(const QByteArray& input, const QStringList& arguments = {}) {
        QProcess process;
        process.start(programPath("durative"), QStringList("appraise") + arguments);
        process.write(input);
        process.closeWriteChannel();
        const bool exited = process.waitForFinished(deadline) && process.exitStatus() == QProcess::NormalExit;
        return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
    }

private slots:
    void printsARowForEachLine() {
        const auto rows = appraised("I love you\n\nhello\nyuck").rows();
        QCOMPARE(rows.size(), 5);
        QCOMPARE(rows[0].join(','), "text,impulse,intensity");
        QCOMPARE(rows[1].first(2), QStringList({"I love you", "happy"}));
        QVERIFY(rows[1][2].toDouble() > 0.5);
        QCOMPARE(rows[2].join(','), ",,0.000");
        QCOMPARE(rows[3].join(','), "hello,,0.000");
        QCOMPARE(rows[4][1], "disgusted");
        QCOMPARE(appraised("").out, "text,impulse,intensity\n");
    }

    void textStaysText() {
        VERIFY_CONTAINS(appraised("well, \"yuck\"\n").out, "\n\"well, \"\"yuck\"\"\",disgusted,");
        VERIFY_CONTAINS(appraised("=)\n", {"--words"}).out, QRegularExpression(R"(\n'=\),happy,[.\d]+,'=\) \(\+)"));
    }

    void usesTheCharactersOwnImpulses() {
        const QString path = _scratch.write("c.der.xml", characterXml("<impulse name='Joy'/>"));
        const auto rows = appraised("I love you\nyuck\n", {path, "--words"}).rows();
        QCOMPARE(rows[0].join(','), "text,impulse,intensity,words");
        QCOMPARE(rows[1][1], "Joy");
        VERIFY_CONTAINS(rows[1][3], "love (+");
        QCOMPARE(rows[2].join(','), "yuck,,0.000,");
        const Finished missing = appraised("", {_scratch.filePath("none.xml")});
        QVERIFY(missing.status == 2 && missing.out.isEmpty());
    }

    void usesTheCharactersTextSection() {
        const QByteArray lines = "Break a leg\nYou stupid idiot\n";
        const auto own = appraised(lines, {sourcePath("resources/examples/listener.der.xml")}).rows();
        const auto plain = appraised(lines).rows();
        QCOMPARE(own[1].join(','), "Break a leg,happy,0.800");
        QVERIFY(plain[1] != own[1]);
        COMPARE_NEAR(own[2][2].toDouble(), std::min(1.3 * plain[2][2].toDouble(), 1.0), 0.002);
    }

    void readsLinesHoweverTheyWereSaved() {
        const QString text = "I don’t love you\n\ncafé\n";
        const QString expected = appraised(text.toUtf8()).out;
        VERIFY_CONTAINS(expected, "café,");
        for (const char* end : {"\n", "\r\n", "\r"})
            for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
                QStringEncoder encode(encoding, QStringEncoder::Flag::WriteBom);
                QCOMPARE(appraised(encode(QString(text).replace('\n', end))).out, expected);
            }
        QCOMPARE(appraised("I don\x92t love you\r\n\r\ncaf\xE9\r\n").out, expected);
    }

    void namesTheLineThatIsNotTextOrTooLong() {
        const Finished binary = appraised("yuck\n\x81\x8D\n");
        QCOMPARE(binary.status, 2);
        VERIFY_CONTAINS(binary.out, "yuck,disgusted");
        VERIFY_CONTAINS(binary.err, "standard input:2: these bytes are not");
        const Finished longLine = appraised("\n" + QByteArray(1001, 'a'));
        QVERIFY(longLine.status == 0 && longLine.rows().size() == 3);
        VERIFY_CONTAINS(longLine.err, "standard input:2: warning: only the first 1000 bytes");
    }

    void answersEachLineBeforeTheNextComes() {
        QProcess process;
        process.start(programPath("durative"), {"appraise"});
        const auto answerTo = [&process](const char* line) {
            process.write(line);
            while (!process.canReadLine() && process.waitForReadyRead(deadline)) {
            }
            return process.readLine();
        };
        QCOMPARE(answerTo(""), "text,impulse,intensity\n");
        QCOMPARE(answerTo("\n"), ",,0.000\n");
        VERIFY_CONTAINS(answerTo("yuck\r\n"), "yuck,disgusted");
        VERIFY_CONTAINS(answerTo("wow\n"), "wow,surprised");
        process.closeWriteChannel();
        QVERIFY(process.waitForFinished(deadline) && process.exitCode() == 0);
    }
};

DURATIVE_SUITE(AppraiseCliTest, "appraise_cli");

} // namespace durative::test

#include "appraise_cli_test.moc"
