#include "tests/live/loopback.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <csignal>

namespace durative::test {

class JsonLinesTest : public QObject {
    Q_OBJECT

    Scratch _scratch;

    static QJsonDocument next(Serving& serving) { return QJsonDocument::fromJson(serving.nextLine()); }

    static QJsonDocument ask(Serving& serving, const QByteArray& line) {
        serving.write(line + '\n');
        return next(serving);
    }

    static QByteArray restoring(const QByteArray& saved) { return "{\"restore\": \"" + saved + "\"}"; }

private slots:
    void aCompanionIsToldWhoDidItAndItsTakeReplays() {
        const QString recording = _scratch.filePath("companion.xml");
        Serving serving({"--stdio", "--clock", "manual", "--record", recording}, galleryPath("companion"));
        QCOMPARE(next(serving)["people"][1].toString(), "Bren");
        for (int frame = 0; frame < 3; ++frame)
            ask(serving, R"({"impulse": "combat", "held": true, "advance": 1})");
        ask(serving, R"({"set": "trust[player]", "level": 0.5})");
        const QJsonDocument fight = ask(serving, R"({"impulse": "betrayal", "target": "Ilya", "advance": "0.5 d"})");
        QCOMPARE(fight["time"].toDouble(), 723);
        COMPARE_NEAR(fight["levels"]["fear"].toDouble(), 0.7, 1e-9);
        COMPARE_NEAR(fight["levels"]["trust[Ilya]"].toDouble(), -0.7, 1e-9);
        QCOMPARE(fight["state"].toString(), "frightened");
        VERIFY_CONTAINS(ask(serving, R"({"impulse": "gift", "target": "Bern"})")["message"].toString(),
                        "did you mean 'Bren'?");

        const QJsonDocument after = ask(serving, R"({"release": "combat", "advance": 20})");
        QCOMPARE(after["states"]["player"].toString() + after["states"]["Ilya"].toString(), "warmcold");

        // A calm leads each person back to their own rest, and ends the hold, so that the next fight counts.
        ask(serving, R"({"impulse": "combat", "held": true})");
        const QJsonDocument calm = ask(serving, R"({"calm": true, "advance": 3})");
        COMPARE_NEAR(calm["levels"]["trust[Bren]"].toDouble(), 0.6, 1e-9);
        COMPARE_NEAR(calm["levels"]["trust[Ilya]"].toDouble(), 0.0, 1e-9);
        COMPARE_NEAR(ask(serving, R"({"impulse": "combat", "held": true, "advance": 4})")["levels"]["fear"].toDouble(),
                     0.7, 1e-9);
        serving.closeWriteChannel();
        QCOMPARE(serving.finish(), 0);

        QCOMPARE(QString::fromStdString(contentsOf(recording)).count("held="), 3);
        const Finished replay =
            runCli({"run", galleryPath("companion"), "--script", recording, "--rate", "1", "--duration", "750"});
        COMPARE_NEAR(replay.rows().back().at(replay.rows().front().indexOf("fear")).toDouble(), 0.7, 1e-9);
    }

    void aCompanionRepliesExplainsHerselfAndGoesOnFromASave() {
        const QStringList flags{"--stdio", "--clock", "manual"};
        Serving first(flags, galleryPath("companion"));
        next(first);
        ask(first, R"({"impulse": "combat", "held": true})");
        const QJsonDocument hurt =
            ask(first, R"({"impulse": "betrayal", "target": "Ilya", "cause": "the sold route",)"
                       R"( "advance": 2, "why": "trust[Ilya]", "describe": "Ilya", "save": true})");
        QCOMPARE(hurt["said"][0]["text"].toString(), "I trusted you.");
        QCOMPARE(hurt["said"][0]["time"].toDouble(), 0.6);
        QCOMPARE(hurt["why"]["causes"][0]["cause"].toString(), "the sold route");
        COMPARE_NEAR(hurt["why"]["causes"][0]["value"].toDouble(), -0.7, 1e-9);
        VERIFY_CONTAINS(
            hurt["description"].toString(),
            R"(State: furious towards "Ilya". Feelings: very strong anger towards "Ilya", mostly over "the sold route";)");
        VERIFY_CONTAINS(ask(first, R"({"why": "angr"})")["message"].toString(), "did you mean 'anger'?");

        Serving second(flags, galleryPath("companion"));
        next(second);
        const QByteArray saved = hurt["saved"].toString().toUtf8();
        VERIFY_CONTAINS(ask(second, R"({"restore": "xyz"})")["message"].toString(), "an answer's 'saved'");
        VERIFY_CONTAINS(ask(second, restoring(saved.chopped(2)))["message"].toString(), "damaged");
        QCOMPARE(ask(second, restoring(saved))["time"].toDouble(), 2);
        for (const char* line :
             {R"({"impulse": "gift", "target": "Ilya", "advance": 9, "describe": true, "why": "grudge"})",
              R"({"calm": true, "advance": 30})"})
            QCOMPARE(ask(second, line), ask(first, line));
    }

    void aStoredSaveOpens() {
        Serving serving({"--stdio", "--clock", "manual"}, sourcePath("tests/fixtures/versions/companion.v2.der.xml"));
        next(serving);
        const std::string bytes = contentsOf(sourcePath("tests/fixtures/versions/companion-served.v1.state"));
        ask(serving, restoring(QByteArray::fromStdString(bytes).toHex()));
        const QJsonDocument answer = ask(serving, R"({"describe": true})");
        VERIFY_CONTAINS(answer["description"].toString(), R"(mostly over "the sold route")");
    }

    void aManualClockGivesTheLevelsThatItsRecordingReplays() {
        const QString recording = _scratch.filePath("take.xml");
        Serving serving({"--stdio", "--clock", "manual", "--preset", "positive", "--record", recording});
        const QJsonDocument ready = next(serving);
        QCOMPARE(ready["type"].toString(), "ready");
        QCOMPARE(ready["impulses"][0].toString(), "happy");

        const QJsonDocument first =
            ask(serving, R"({"id": "a", "impulse": "happy", "intensity": 0.8, "advance": 0.5})");
        QCOMPARE(first["id"].toString(), "a");
        QCOMPARE(first["time"].toDouble(), 0.5);
        QCOMPARE(first["activations"][0]["dimension"].toString(), "smile");
        QCOMPARE(first["activations"][0]["time"].toDouble(-1), 0);
        const QJsonDocument second = ask(serving, R"({"face": "arkit"})");
        QVERIFY(second["activations"].toArray().isEmpty());
        QVERIFY(second["face"]["mouthSmileLeft"].toDouble() > 0.3);
        QVERIFY(first["face"].isUndefined());

        for (const char* line :
             {R"({"set": "energy", "level": -0.5, "over": 2, "advance": 1})", R"({"cue": "tour", "advance": 6})",
              R"({"calm": true, "advance": 0.5})", R"({"preset": "negative", "over": 1})", R"({"impulse": "angry"})"})
            QCOMPARE(ask(serving, line)["type"].toString(), "reply");
        const QJsonDocument last = ask(serving, R"({"advance": 2})");
        serving.closeWriteChannel();
        QCOMPARE(serving.finish(), 0);

        const auto rows = runCli({"run", actorPath(), "--script", recording, "--rate", "1", "--duration", "10"}).rows();
        QCOMPARE(rows.size(), 12);
        QVERIFY(last["levels"]["anger"].toDouble() > 0.1);
        for (int column = 1; column < rows[0].size(); ++column)
            COMPARE_NEAR(last["levels"][rows[0][column]].toDouble(-9), rows.back()[column].toDouble(), 1e-8);
    }

    void eachAdvanceSendsAFrame() {
        Loopback receiver;
        Serving serving({"--stdio", "--clock", "manual", "--send", receiver.text()});
        next(serving);
        ask(serving, R"({"impulse": "sad"})");
        ask(serving, R"({"advance": 3600})");
        const std::vector<OscMessage> frame = readOsc(receiver.receive());
        QVERIFY((frame.at(0) == OscMessage{"/durative/time", {3600.0}}));
        QCOMPARE(frame.at(1).address, "/durative/activation/frown");
    }

    void aBrokenLineGetsAnErrorAndChangesNothing() {
        Serving serving({"--stdio", "--clock", "manual"});
        next(serving);
        const std::vector<std::pair<QByteArray, QString>> cases{
            {"happy", "one JSON object"},
            {"{\"text\": \"\xFF\"}", "UTF-8"},
            {QByteArray(30'000, '[') + QByteArray(30'000, ']'), "one JSON object"},
            {"{\"id\":" + QByteArray(30'000, '[') + QByteArray(30'000, ']') + '}', "'id' must be"},
            {QByteArray(17'000'000, 'x'), "limit of 16777216 bytes"},
            {R"({"impulse": "hapy", "advance": 1})", "did you mean 'happy'?"},
            {R"({"impulse": "happy", "intensty": 1})", "did you mean 'intensity'?"},
            {R"({"impulse": "happy", "intensity": "high"})", "'intensity' must be a number"},
            {R"({"impulse": "happy", "calm": 1})", "one order"},
            {R"({"impulse": "happy", "watch": true})", "real clock"},
            {R"({"set": "energy"})", "'level' needs a value"},
            {R"({"advance": -1})", "'advance' must be from 0"},
            {R"({"face": "vrm"})", "'face' cannot be"}};
        int number = 0;
        for (const auto& [line, message] : cases) {
            const QJsonDocument reply = ask(serving, line);
            QCOMPARE(reply["type"].toString(), "error");
            QCOMPARE(reply["line"].toInt(), ++number);
            VERIFY_CONTAINS(reply["message"].toString(), message);
        }
        serving.write("\r\n\xEF\xBB\xBF{}\r\n{\"id\": 2}"); // a blank line, Windows' habits, and no last line feed
        serving.closeWriteChannel();
        const QJsonDocument reply = next(serving);
        QCOMPARE(reply["time"].toDouble(-1), 0);
        QCOMPARE(reply["levels"]["smile"].toDouble(-1), 0);
        QVERIFY(reply["activations"].toArray().isEmpty());
        QCOMPARE(next(serving)["id"].toInt(), 2);
        QCOMPARE(serving.finish(), 0);
        serving.waitForRemark("15 received, 2 obeyed, 13 ignored");
    }

    void theRealClockCanBeWatched() {
        Serving serving({"--stdio", "--listen", "0"});
        QCOMPARE(next(serving)["port"].toInt(), serving.port());
        VERIFY_CONTAINS(ask(serving, R"({"advance": 1})")["message"].toString(), "--clock manual");
        const double began = ask(serving, R"({"watch": true, "face": "vrm0"})")["time"].toDouble();
        const QJsonDocument frame = next(serving);
        QCOMPARE(frame["type"].toString(), "frame");
        QVERIFY(frame["time"].toDouble() > began && frame["face"]["Joy"].isDouble());
        QCOMPARE(serving.finish(SIGINT), 0);
    }

    void aReaderThatStopsReadingNeverStallsTheFace() {
        constexpr int requests = 1500; // their replies fill the pipe and the backlog
        Loopback receiver;
        Serving serving({"--stdio", "--send", receiver.text()});
        next(serving);
        serving.write(QByteArray("{\"face\":\"arkit\"}\n").repeated(requests));
        QVERIFY(serving.waitForBytesWritten());
        serving.closeWriteChannel();
        const auto timeIn = [](const std::string& packet) {
            return std::get<double>(readOsc(packet).at(0).arguments.at(0));
        };
        for (const double began = timeIn(receiver.receive()); timeIn(receiver.receive()) < began + 1;)
            continue;

        for (int i = 0; i < requests; ++i)
            QCOMPARE(next(serving)["type"].toString(), "reply");
        QCOMPARE(serving.finish(), 0);
    }

    void itEndsWhenItsReaderHasGone() {
        const QString recording = _scratch.filePath("unread.xml");
        QProcess serving;
        QProcess reader;
        serving.setStandardOutputProcess(&reader);
        serving.start(programPath("durative"), {"serve", actorPath(), "--stdio", "--record", recording});
        reader.start("head", {"-n", "3"});
        serving.write("{\"impulse\": \"happy\", \"watch\": true}\n");
        QVERIFY(serving.waitForFinished(livePatienceMillis) && reader.waitForFinished(livePatienceMillis));
        QVERIFY(serving.exitStatus() == QProcess::NormalExit && serving.exitCode() == 0);
        VERIFY_CONTAINS(contentsOf(recording).c_str(), "happy");
    }
};

DURATIVE_SUITE(JsonLinesTest, "json_lines");

} // namespace durative::test

#include "json_lines_test.moc"
