#include "core/live/transport/status.h"
#include "tests/live/loopback.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"

#include <QElapsedTimer>
#include <QFile>
#include <QRegularExpression>
#include <QScopeGuard>

#include <csignal>

#include <sys/socket.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

namespace durative::test {

class ServeTest : public QObject {
    Q_OBJECT

    Scratch _scratch;

    static void oscsend(std::uint16_t port, const QString& words) {
        if (runProgram("oscsend", QStringList{"127.0.0.1", QString::number(port)} + words.split(' ')).status != 0)
            throw std::runtime_error("oscsend, of liblo-tools, failed");
    }

    static MessageCounts countsOf(Serving& serving) {
        const auto match = QRegularExpression(R"((\d+) received, (\d+) obeyed, (\d+) ignored, (\d+) dropped, (\d+))")
                               .match(serving.waitForRemark("lost by the system"));
        const auto number = [&match](int place) { return match.captured(place).toULongLong(); };
        return {number(1), number(2), number(3), number(4), number(5)};
    }

    /// Sets a level until it comes back, since a packet may be lost. Returns how many that took; 0 where it never did.
    static unsigned triesToAnswer(Loopback& desk, std::uint16_t port) {
        const auto isAnswer = [](const OscMessage& message) {
            return message.address == "/durative/level/tension" && std::get<double>(message.arguments.at(0)) < -0.8;
        };
        for (unsigned tries = 1; tries <= 60; ++tries) {
            desk.send(port, oscPacket({"/durative/set/tension", {-0.9}}));
            if (desk.waitFor(isAnswer, 1000))
                return tries;
        }
        return 0;
    }

private slots:
    void anImpulseComesBackAsASmile_data() {
        QTest::addColumn<QStringList>("flags");
        QTest::addColumn<QString>("smile");
        QTest::newRow("VRM 0 by default") << QStringList() << "Joy";
        QTest::newRow("ARKit on request") << QStringList{"--vmc-names", "arkit"} << "MouthSmileLeft";
    }

    /// Over UDP `oscdump` listens on every interface, whatever its URL. So it gets a local socket, and each packet
    /// that comes to a port on loopback is handed on as it is.
    void anImpulseComesBackAsASmile() {
        QFETCH(QStringList, flags);
        QFETCH(QString, smile);
        const QString path = _scratch.filePath(smile);
        QProcess oscdump;
        oscdump.start("oscdump", {"-L", "osc.unix://" + path});
        const int relay = ::socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);
        const auto ending = qScopeGuard([&] {
            ::close(relay);
            oscdump.kill();
            oscdump.waitForFinished();
        });
        QVERIFY2(oscdump.waitForStarted(), "oscdump, of liblo-tools, does not run");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(path), livePatienceMillis);
        sockaddr_un local{.sun_family = AF_UNIX};
        path.toStdString().copy(local.sun_path, sizeof local.sun_path - 1);
        QCOMPARE(::connect(relay, reinterpret_cast<const sockaddr*>(&local), sizeof local), 0);

        Loopback receiver;
        Serving serving(QStringList{"--listen", "0", "--vmc", receiver.text()} + flags);
        const QRegularExpression shape("/VMC/Ext/Blend/Val sf \"" + smile + "\" (\\S+)\n.*/VMC/Ext/Blend/Apply",
                                       QRegularExpression::DotMatchesEverythingOption);
        const auto nextSmile = [&] {
            QString dumped;
            while (!dumped.contains(shape)) {
                const std::string packet = receiver.receive();
                if (::send(relay, packet.data(), packet.size(), 0) < 0)
                    throw std::runtime_error("oscdump has gone");
                for (auto lines = readOsc(packet).size(); lines > 0; --lines) {
                    while (!oscdump.canReadLine())
                        if (!oscdump.waitForReadyRead(livePatienceMillis))
                            throw std::runtime_error("oscdump could not read a packet");
                    dumped += oscdump.readLine();
                }
            }
            return shape.match(dumped).captured(1).toDouble();
        };
        const double atRest = nextSmile();
        QVERIFY(atRest < 0.25);
        oscsend(serving.port(), "/durative/impulse sf happy 1");
        int frames = 0;
        while (frames < 1200 && nextSmile() < atRest + 0.4)
            ++frames;
        QVERIFY(frames < 1200);
        QCOMPARE(serving.finish(SIGINT), 0);
        QVERIFY((countsOf(serving) == MessageCounts{.received = 1, .obeyed = 1}));
    }

    void junkAndAFloodLeaveItAnswering() {
        Loopback desk;
        Serving serving({"--listen", "0", "--send", desk.text(), "--rate", "200"});
        const std::uint16_t port = serving.port();
        const std::string flood = oscPacket({"/durative/impulse", {"happy", 0.1}});
        std::mt19937 random(11);
        constexpr qint64 perMillisecond = 10;
        constexpr qint64 total = 20'000;
        QElapsedTimer clock;
        clock.start();
        // Only its frames let the flood go on.
        for (qint64 sent = 0; sent < total; desk.receive())
            for (const qint64 due = std::min(total, clock.elapsed() * perMillisecond); sent < due; ++sent)
                desk.send(port, sent % 4 == 0 ? junkPacket(random) : flood);
        const unsigned tries = triesToAnswer(desk, port);
        QVERIFY(tries > 0);
        QCOMPARE(serving.finish(SIGTERM), 0);

        const MessageCounts counts = countsOf(serving);
        const auto seconds = static_cast<std::uint64_t>(clock.elapsed() / 1000 + 1);
        QVERIFY(counts.received + counts.lost > total - 100); // junk may be an empty bundle, or two broken messages
        QVERIFY(counts.ignored + counts.lost > total / 4 - 100);
        QVERIFY(counts.obeyed >= 30 && counts.obeyed <= 30 + 30 * seconds + tries);
        QVERIFY(counts.dropped + counts.lost + counts.obeyed > total / 4 * 3);
        QVERIFY(static_cast<std::uint64_t>(serving.waitForRemark("ignored").count('\n')) <= 3 * seconds + 6);
    }

    void countsWhatTheSystemThrewAway() {
        Loopback desk;
        Serving serving({"--listen", "0", "--send", desk.text()});
        const std::uint16_t port = serving.port();
        const auto process = static_cast<pid_t>(serving.processId());
        QVERIFY(process > 0 && ::kill(process, SIGSTOP) == 0);
        siginfo_t change{};
        QCOMPARE(::waitid(P_PID, process, &change, WSTOPPED | WNOWAIT | __WALL), 0);
        constexpr unsigned sent = 100;
        for (unsigned i = 0; i < sent; ++i)
            desk.send(port, std::string(60'000, 'x'));
        ::kill(process, SIGCONT);
        const unsigned tries = triesToAnswer(desk, port);
        QCOMPARE(serving.finish(SIGINT), 0);
        const MessageCounts counts = countsOf(serving);
        QVERIFY(counts.lost > 0);
        QVERIFY(counts.received + counts.lost > sent && counts.received + counts.lost <= sent + tries);
    }

    void aSignalLeavesARecordingThatReplays() {
        const QString recording = _scratch.filePath("take.xml");
        Loopback desk;
        Serving serving({"--listen", "0", "--send", desk.text(), "--record", recording});
        oscsend(serving.port(), "/durative/impulse s hapy");
        oscsend(serving.port(), "/durative/impulse/sad f 1");
        QVERIFY(desk.waitFor([](const OscMessage& sent) { return sent.address == "/durative/activation/frown"; }));
        VERIFY_CONTAINS(serving.waitForRemark("did you mean 'happy'?"),
                        "ignored /durative/impulse hapy from 127.0.0.1");
        QCOMPARE(serving.finish(SIGTERM), 0);
        const auto rows = runCli({"run", actorPath(), "--script", recording, "--activations"}).rows();
        QCOMPARE(rows.size(), 2);
        QCOMPARE(rows[1][1], "frown");
    }

    void sendsLiveLinkForItsDuration() {
        Loopback receiver;
        Serving serving({"--live-link", receiver.text(), "--subject", "Ada", "--duration", "0.1"});
        const std::string packet = receiver.receive();
        QCOMPARE(packet.size(), 1U + 4 + 36 + 4 + 3 + 16 + 1 + 61 * 4);
        QCOMPARE(packet.substr(41, 7), std::string("\0\0\0\3Ada", 7));
        QCOMPARE(serving.finish(), 0);
    }

    void runsWithItsStandardInputClosed() {
        const QString command = R"(exec "$0" serve "$1" --listen 0 --duration 0 <&-)";
        QCOMPARE(QProcess::execute("sh", {"-c", command, programPath("durative"), actorPath()}), 0);
    }

    void aBusyPortIsAnErrorThatCostsNothing() {
        const Loopback holder;
        const QString earlier = _scratch.write("earlier.xml", "<script/>");
        const Finished finished = runCli({"serve", actorPath(), "--listen", holder.text(), "--record", earlier});
        QCOMPARE(finished.status, 2);
        VERIFY_CONTAINS(finished.err, "cannot listen on " + holder.text() + ": another program has that port");
        QCOMPARE(contentsOf(earlier), "<script/>");
    }

    void saysWhatToAskFor() {
        const Loopback own;
        const QString character = _scratch.write("actor.xml", contentsOf(actorPath()));
        const std::vector<std::pair<QStringList, QString>> cases{
            {{}, "--page PORT or --stdio"},
            {{"--listen", "all"}, "--listen: 'all' does not end in a port"},
            {{"--listen", "tablet:0"}, "addresses in digits"},
            {{"--vmc", "0"}, "--vmc: cannot send to port 0"},
            {{"--vmc", own.text(), "--vmc-names", "arkid"}, "did you mean 'arkit'?"},
            {{"--live-link", own.text(), "--subject", QString(201, 'a')}, "1 to 200 bytes"},
            {{"--listen", "0", "--clock", "manual"}, "needs --stdio"},
            {{"--stdio", "--record", character}, "would replace this input"}};
        for (const auto& [flags, message] : cases) {
            const Finished finished = runCli(QStringList{"serve", character, "--duration", "0"} + flags);
            QCOMPARE(finished.status, 2);
            VERIFY_CONTAINS(finished.err, message);
        }
    }
};

DURATIVE_SUITE(ServeTest, "serve");

} // namespace durative::test

#include "serve_test.moc"
