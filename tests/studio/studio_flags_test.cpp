#include "tests/support/samples.h"
#include "tests/support/suites.h"

#include <QImage>
#include <QNetworkDatagram>
#include <QUdpSocket>

namespace durative::test {

class StudioFlagsTest : public QObject {
    Q_OBJECT

    Scratch _scratch;
    QImage _picture;

    Finished shoot(const QStringList& flags,
                   const QProcessEnvironment& environment = QProcessEnvironment::systemEnvironment()) {
        const QString path = _scratch.filePath("shot.png");
        QFile::remove(path);
        Finished run =
            runProgram(programPath("durative-studio"), flags + QStringList{"--screenshot", path}, environment);
        _picture = QImage(path);
        return run;
    }

    /// Whether the middle of Perform's face panel has the colour of skin.
    [[nodiscard]] bool showsAFace() const {
        const QColor cheek = _picture.pixelColor(_picture.width() * 21 / 100, _picture.height() * 62 / 100);
        return cheek.red() > cheek.blue() + 50;
    }

private slots:
    void aScreenshotFollowsTheFlags() {
        const Finished run = shoot({actorPath(), "--workspace", "perform", "--theme", "dark", "--script", "tour",
                                    "--preset", "positive", "--at", "23"});
        QCOMPARE(run.err, "");
        QCOMPARE(run.status, 0);
        QCOMPARE(_picture.size(), QSize(1366, 768));
        QVERIFY(showsAFace() && qGray(_picture.pixel(700, 2)) < 60);
        const QImage dark = _picture;
        shoot({actorPath(), "--workspace", "perform", "--theme", "dark", "--script", "tour", "--preset", "negative",
               "--at", "23"});
        QVERIFY(_picture != dark);
        shoot({"--theme", "light", "--size", "1000x600"});
        QVERIFY(_picture.size() == QSize(1000, 600) && qGray(_picture.pixel(700, 2)) > 200);
    }

    void theKioskHasItsOwnFlags() {
        QCOMPARE(shoot({"--kiosk", actorPath(), "--size", "1000x600", "--attract", "none"}).status, 0);
        QCOMPARE(_picture.size(), QSize(1000, 600));
        VERIFY_CONTAINS(shoot({"--kiosk", actorPath(), "--attract", "tuor"}).err, "'tour'");
        VERIFY_CONTAINS(shoot({"--kiosk", "--keep-words"}).err, "needs --record");
        VERIFY_CONTAINS(shoot({"--idle", "5"}).err, "needs --kiosk");
        QCOMPARE(shoot({"--kiosk", "missing.der.xml"}).status, 2);
    }

    /// Its levels are sent with the time, which moves only while it plays.
    void aScriptFileOpensPlaying() {
        QUdpSocket receiver;
        QVERIFY(receiver.bind(QHostAddress::LocalHost));
        QProcess studio;
        studio.start(programPath("durative-studio"),
                     {"--script",
                      _scratch.write("s.xml", "<script duration='900'><impulse at='1' name='happy'/></script>"),
                      "--send", QString("127.0.0.1:%1").arg(receiver.localPort())});
        QSet<QByteArray> packets;
        for (int count = 0; count < 50 && packets.size() < 10 && receiver.waitForReadyRead(120'000); ++count)
            packets << receiver.receiveDatagram().data();
        studio.kill();
        studio.waitForFinished();
        QCOMPARE(packets.size(), 10);
    }

    void runsWithoutOpenGl() {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_XCB_GL_INTEGRATION", "none");
        QCOMPARE(shoot({"--workspace", "perform", "--at", "3"}, environment).status, 0);
        QVERIFY(!_picture.isNull() && !showsAFace());
    }

    void saysWhatToDoWithoutADisplay() {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(variable);
        const Finished run = runProgram(programPath("durative-studio"), {}, environment);
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.err, "there is no display");
        QCOMPARE(shoot({}, environment).status, 0);
    }

    void badFlagsAndFilesExitWithTwo() {
        const QList<std::pair<QStringList, QString>> cases{
            {{"--theme", "drak"}, "did you mean 'dark'?"},
            {{"--at", "-1"}, "--at cannot be"},
            {{"--preset", "negativ"}, "did you mean 'negative'?"},
            {{"--script", "tuor"}, "did you mean 'tour'?"},
            {{_scratch.write("bad.xml", characterXml("\n<bound/>"))}, "bad.xml:2: "}};
        for (const auto& [flags, message] : cases) {
            const Finished run = shoot(flags);
            QCOMPARE(run.status, 2);
            VERIFY_CONTAINS(run.err, message);
        }
    }
};

DURATIVE_SUITE(StudioFlagsTest, "studio_flags");

} // namespace durative::test

#include "studio_flags_test.moc"
