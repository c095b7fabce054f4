#include "core/base/limits.h"
#include "core/live/transport/inbox.h"
#include "core/live/transport/printable.h"
#include "tests/live/loopback.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"

namespace durative::test {

class OscTest : public QObject {
    Q_OBJECT

    using Verb = Order::Verb;
    using Orders = std::vector<Order>;

    const std::shared_ptr<const Character> _actor = std::make_shared<const Character>(actor());

    /// As Debian's `oscsend` encodes it.
    static std::string encoded(const QString& words) {
        QProcess oscsend;
        oscsend.start("oscsend", QStringList{"-"} + QProcess::splitCommand(words));
        if (!oscsend.waitForFinished(livePatienceMillis))
            throw std::runtime_error("oscsend, of liblo-tools, does not run");
        return oscsend.readAllStandardOutput().toStdString();
    }

    static std::string bundleOf(const std::vector<std::string>& elements) {
        std::string bytes = "#bundle";
        bytes.resize(16);
        for (const std::string& element : elements)
            bytes.append({0, 0, char(element.size() >> 8), char(element.size())}).append(element);
        return bytes;
    }

    static bool addsUp(const MessageCounts& counts) {
        return counts.received == counts.obeyed + counts.ignored + counts.dropped;
    }

private slots:
    void understandsWhatSendersSend() {
        const std::vector<std::pair<QString, Order>> cases{
            {"/durative/impulse s happy", {Verb::Impulse, "happy"}},
            {"/durative/impulse sf happy 0.8", {Verb::Impulse, "happy", 0.8}},
            {"/durative/impulse Sd happy 0.25", {Verb::Impulse, "happy", 0.25}},
            {"/durative/impulse ss happy 0.5", {Verb::Impulse, "happy", 0.5}},
            {"/durative/impulse/happy f 0.8", {Verb::Impulse, "happy", 0.8}},
            {"/durative/impulse/h%61ppy T", {Verb::Impulse, "happy"}},
            {"/durative/impulse/happy I", {Verb::Impulse, "happy"}},
            {"/durative/impulse/happy", {Verb::Impulse, "happy"}},
            {"/durative/set si energy -1", {Verb::Set, "energy", -1}},
            {"/durative/set sdh energy 0.5 3", {Verb::Set, "energy", 0.5, 3}},
            {"/durative/set/energy f 0", {Verb::Set, "energy", 0}},
            {"/durative/preset s positive", {Verb::Preset, "positive"}},
            {"/durative/preset/positive i 127", {Verb::Preset, "positive"}},
            {"/durative/cue s tour", {Verb::Cue, "tour"}},
            {"/durative/calm", {Verb::Calm, "", 1, Order::usualCalm}},
            {"/durative/calm f 5", {Verb::Calm, "", 1, 5}},
            {"/durative/text s \"Well\ndone\"", {Verb::Text, "Well done"}},
            {"/durative/text ssis You won 3 times", {Verb::Text, "You won 3 times"}}};
        for (const auto& [words, order] : cases) {
            Inbox inbox(_actor);
            inbox.receive(encoded(words), "desk", 0);
            QVERIFY2(inbox.take(0) == Orders{order}, qPrintable(words));
        }
        QVERIFY(askedBy(readOsc({"/durative/calm\0\0", 16}).at(0)).order); // without type tags
    }

    void aButtonsReleaseAsksForNothing() {
        Inbox inbox(_actor);
        for (const char* words : {"/durative/impulse/happy f 0", "/durative/preset/positive F", "/durative/calm i 0"})
            inbox.receive(encoded(words), "desk", 0);
        QVERIFY(inbox.take(0).empty());
        QVERIFY((inbox.counts() == MessageCounts{.received = 3, .obeyed = 3}));
    }

    void saysWhyItIgnoresAMessage() {
        const std::vector<std::pair<QString, QString>> cases{
            {"/1/fader1 f 1", "does not start with /durative/"},
            {"/durative/impuls s happy", "did you mean 'impulse'?"},
            {"/durative/impulse s hapy", "did you mean 'happy'?"},
            {"/durative/impulse", "write /durative/impulse NAME [INTENSITY]"},
            {"/durative/impulse ss happy very", "write /durative/impulse NAME"},
            {"/durative/impulse sf happy 80", "80 is outside 0 to 1"},
            {"/durative/impulse sf happy nan", "outside"},
            {"/durative/set s energy", "write /durative/set DIMENSION LEVEL"},
            {"/durative/calm/now", "write /durative/calm"},
            {"/durative/calm f -1", "outside"},
            {"/durative/impulse m 00903c7f", "numbers or text"}};
        Inbox inbox(_actor);
        for (const auto& [words, reason] : cases) {
            inbox.receive(encoded(words), "desk", 0);
            QVERIFY(inbox.log().back().fate == LoggedMessage::Fate::Ignored);
            VERIFY_CONTAINS(inbox.log().back().reason.c_str(), reason);
        }
        QCOMPARE(inbox.log()[2].text, "/durative/impulse hapy");
        QCOMPARE(inbox.log()[2].sender, "desk");
        QVERIFY(inbox.take(0).empty());
    }

    void opensBundlesInOrder() {
        const std::string happy = encoded("/durative/impulse/happy");
        const std::string sad = encoded("/durative/impulse/sad");
        Inbox inbox(_actor);
        inbox.receive(bundleOf({bundleOf({happy, "junk"}), sad}) + "cut", "desk", 0);
        QVERIFY((inbox.take(0) == Orders{{Verb::Impulse, "happy"}, {Verb::Impulse, "sad"}}));
        QCOMPARE(inbox.counts().ignored, 2U);

        std::string nested = happy;
        for (int i = 0; i < 1000; ++i)
            nested = bundleOf({nested});
        VERIFY_CONTAINS(readOsc(nested).at(0).problem.c_str(), "nested");
    }

    void junkIsLoggedAsPlainText() {
        Inbox inbox(_actor);
        std::mt19937 random(7);
        for (int i = 1; i <= 10'000; ++i) {
            inbox.receive(junkPacket(random), "desk", 0);
            for (const LoggedMessage& entry : i % 100 == 0 ? inbox.log() : std::vector<LoggedMessage>()) {
                const std::string bytes = entry.text + entry.reason;
                const QString text = QString::fromStdString(bytes);
                QCOMPARE(text.toStdString(), bytes);
                QVERIFY(std::ranges::none_of(text, [](QChar c) { return c.category() == QChar::Other_Control; }));
            }
        }
        QVERIFY(inbox.take(0).empty());
        QVERIFY(inbox.counts().ignored > 9900 && addsUp(inbox.counts()));
        QCOMPARE(inbox.log().size(), Inbox::logLength);
        QCOMPARE(printable("é\x1B[2J\xC0\x80😀 and more", 8), "é [2J\uFFFD\uFFFD😀...");
    }

    void aFloodOfOneControlLeavesTheOthersAnswering() {
        Inbox inbox(_actor);
        const std::string flood = oscPacket({"/durative/impulse/happy"});
        std::size_t taken = 0;
        for (Micros now = 0; now < microsPerSecond; now += 100) {
            inbox.receive(flood, "game", now);
            taken += now % 10'000 == 0 ? inbox.take(now).size() : 0;
        }
        inbox.receive(oscPacket({"/durative/impulse/sad"}), "desk", microsPerSecond);
        QCOMPARE(inbox.take(microsPerSecond).back().name, "sad");
        COMPARE_NEAR(double(taken), RateLimit::controlBurst + RateLimit::controlRate, 2);
        QVERIFY(inbox.counts().dropped > 9900 && addsUp(inbox.counts()));
        QVERIFY(inbox.log().size() < 70); // repeats share an entry
    }

    void aSliderEndsWhereItWasLeftAndNeverUndoesACalm() {
        Inbox inbox(_actor);
        const auto slide = [&inbox](Micros now) {
            for (int i = 1; i <= 1000; ++i)
                inbox.receive(oscPacket({"/durative/set/energy", {i / 1000.0}}), "desk", now);
        };
        slide(0);
        QCOMPARE(inbox.take(0).size(), 30U);
        QVERIFY((inbox.take(40'000) == Orders{{Verb::Set, "energy", 1}}));

        slide(40'000);
        inbox.receive(oscPacket({"/durative/calm"}), "desk", 40'000);
        QVERIFY(inbox.take(40'000).back().verb == Verb::Calm);
        QVERIFY(inbox.take(microsPerSecond).empty());
        QVERIFY(addsUp(inbox.counts()));
    }

    void ordersThatNobodyTakesAreBounded() {
        Inbox inbox(_actor);
        for (int second = 0; second < 1000; ++second)
            inbox.receive(oscPacket({"/durative/impulse/happy"}), "desk", second * microsPerSecond);
        inbox.receive(oscPacket({"/durative/set/energy", {0.5}}), "desk", 1000 * microsPerSecond);
        const Orders orders = inbox.take(1000 * microsPerSecond);
        QCOMPARE(orders.size(), Inbox::capacity + 1);
        QCOMPARE(orders.back().name, "energy");
    }

    void aDayOfFloodFitsARecording() {
        RateLimit limit;
        std::size_t events = 0;
        bool othersAreAnswered = true;
        const Order calm{Verb::Calm};
        for (Micros now = 0; now < microsPerSecond * 24 * 3600; now += 250'000) {
            events += limit.allows(calm, *_actor, now) ? _actor->dimensions.size() : 0;
            if (now % (60 * microsPerSecond) == 0)
                othersAreAnswered &= limit.allows({Verb::Impulse, "sad"}, *_actor, now);
        }
        QVERIFY2(events > 800'000 && events < limits::events - 1440, std::to_string(events).c_str());
        QVERIFY(othersAreAnswered);
    }

    void anEditTakesBackOrdersThatNoLongerFit() {
        Inbox inbox(_actor);
        inbox.receive(oscPacket({"/durative/impulse/happy"}), "desk", 0);
        inbox.setCharacter(std::make_shared<const Character>(characterFrom(characterXml(""))));
        inbox.receive(oscPacket({"/durative/impulse/a"}), "desk", 0);
        QVERIFY((inbox.take(0) == Orders{{Verb::Impulse, "a"}}));
        QCOMPARE(inbox.counts().ignored, 1U);
    }
};

DURATIVE_SUITE(OscTest, "osc");

} // namespace durative::test

#include "osc_test.moc"
