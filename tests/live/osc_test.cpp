#include "core/document/xml/character_xml.h"
#include "core/live/transport/inbox.h"
#include "core/live/transport/printable.h"
#include "tests/live/loopback.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"

namespace durative::test {

class OscTest : public QObject {
    Q_OBJECT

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

    /// Each with the values of its attributes.
    static QString textOf(const Orders& orders) {
        QStringList texts;
        for (const Order& order : orders) {
            if (const auto* event = std::get_if<Event>(&order)) {
                const XmlNode element = toXml(*event);
                texts << element.text.c_str();
                for (const XmlAttribute& attribute : std::span(element.attributes).subspan(1))
                    texts.back() += ' ' + QString::fromStdString(attribute.value);
            } else if (const auto* preset = std::get_if<PresetOrder>(&order)) {
                texts << QString("preset %1 %2").arg(preset->name.c_str()).arg(preset->over);
            } else if (const auto* cue = std::get_if<CueOrder>(&order)) {
                texts << QString("cue %1").arg(cue->name.c_str());
            } else {
                texts << QString("calm %1").arg(std::get<CalmOrder>(order).over);
            }
        }
        return texts.join("; ");
    }

    static bool addsUp(const MessageCounts& counts) {
        return counts.received == counts.obeyed + counts.ignored + counts.dropped;
    }

private slots:
    void understandsWhatSendersSend() {
        const std::vector<std::pair<QString, QString>> cases{
            {"/durative/impulse s happy", "impulse happy 1"},
            {"/durative/impulse sf happy 0.8", "impulse happy 0.8"},
            {"/durative/impulse Sd happy 0.25", "impulse happy 0.25"},
            {"/durative/impulse ss happy 0.5", "impulse happy 0.5"},
            {"/durative/impulse/happy f 0.8", "impulse happy 0.8"},
            {"/durative/impulse/h%61ppy T", "impulse happy 1"},
            {"/durative/impulse/happy I", "impulse happy 1"},
            {"/durative/impulse/happy", "impulse happy 1"},
            {"/durative/set si energy -1", "set energy -1"},
            {"/durative/set sdh energy 0.5 3", "set energy 0.5 3"},
            {"/durative/set/energy f 0", "set energy 0"},
            {"/durative/preset s positive", "preset positive 0"},
            {"/durative/preset/positive i 127", "preset positive 0"},
            {"/durative/cue s tour", "cue tour"},
            {"/durative/calm", "calm 2"},
            {"/durative/calm f 5", "calm 5"},
            {"/durative/text s \"Well\ndone\"", "hear Well done"},
            {"/durative/impulse sfss happy 0.8 target Bob", "impulse happy 0.8 Bob"},
            {"/durative/preset ssf positive over 3", "preset positive 3"},
            {"/durative/hear sss Hello by Bob", "hear Hello Bob"},
            {"/durative/text sss Hello by Bob", "hear Hello by Bob"},
            {"/durative/text sf Hello 1", "hear Hello"},
            {"/durative/text si \"Well done\" 127", "hear Well done"},
            {"/durative/text si Room 101", "hear Room 101"},
            {"/durative/text ssis You won 3 times", "hear You won 3 times"}};
        for (const auto& [words, order] : cases) {
            Inbox inbox(_actor);
            inbox.receive(encoded(words), "desk", 0);
            QCOMPARE(textOf(inbox.take(0)), order);
        }
        QVERIFY(askedBy(readOsc({"/durative/calm\0\0", 16}).at(0)).order); // without type tags
    }

    void aButtonsReleaseAsksForNothing() {
        Inbox inbox(_actor);
        for (const char* words : {"/durative/impulse/happy f 0", "/durative/preset/positive F", "/durative/calm i 0",
                                  "/durative/text sf Hello 0", "/durative/text/Hello f 0"})
            inbox.receive(encoded(words), "desk", 0);
        QVERIFY(inbox.take(0).empty());
        QVERIFY((inbox.counts() == MessageCounts{.received = 5, .obeyed = 5}));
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
        QCOMPARE(textOf(inbox.take(0)), "impulse happy 1; impulse sad 1");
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
        QCOMPARE(textOf({inbox.take(microsPerSecond).back()}), "impulse sad 1");
        COMPARE_NEAR(double(taken), 2 * RateLimit::controlRate, 2);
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
        QCOMPARE(textOf(inbox.take(0)), "set energy 1");

        slide(0);
        inbox.receive(oscPacket({"/durative/calm"}), "desk", 0);
        QCOMPARE(textOf(inbox.take(0)), "set energy 1; calm 2");
        QVERIFY(inbox.take(microsPerSecond).empty());
        QVERIFY(addsUp(inbox.counts()));
    }

    void aJumpAndAGlideFromThereAreBothObeyed() {
        Inbox inbox(_actor);
        inbox.receive(oscPacket({"/durative/set/energy", {-1.0}}), "game", 0);
        inbox.receive(oscPacket({"/durative/set/energy", {1.0, 5.0}}), "game", 0);
        QCOMPARE(textOf(inbox.take(0)), "set energy -1; set energy 1 5");
    }

    void ordersThatNobodyTakesAreBounded() {
        Inbox inbox(_actor);
        for (int second = 0; second < 1000; ++second)
            inbox.receive(oscPacket({"/durative/impulse/happy"}), "desk", second * microsPerSecond);
        for (const char* address : {"/durative/impulse/sad", "/durative/calm"})
            inbox.receive(oscPacket({address}), "desk", 1000 * microsPerSecond);
        const Orders orders = inbox.take(1000 * microsPerSecond);
        QCOMPARE(orders.size(), RateLimit::mostWaiting + 2);
        QCOMPARE(textOf({orders.end() - 2, orders.end()}), "impulse sad 1; calm 2");
    }

    void evenAFloodOfCalmsCalmsWhatCameBetween() {
        RateLimit limit;
        for (int i = 0; i < 1000; ++i)
            limit.admit(CalmOrder(), 0);
        QCOMPARE(limit.take(0).size(), 30U);
        QVERIFY(limit.admit(Event{.name = "sad"}, 0) && limit.admit(CalmOrder(), 0));
        QCOMPARE(textOf(limit.take(0)), "impulse sad 1; calm 2");
    }

    void fadersShareABudgetAndPressesActOnTheirTrueLevels() {
        constexpr int seconds = 60;
        for (const int faders : {1, 8, 14}) {
            RateLimit limit;
            std::map<std::string, double> levels;
            std::map<std::string, int> sets;
            int presses = 0;
            const int lastTick = seconds * 120;
            for (int tick = 0; tick < lastTick + 60; ++tick) {
                const Micros now = tick * microsPerSecond / 120;
                for (int i = 0; i < faders && tick <= lastTick; ++i)
                    limit.admit(Event{.kind = EventKind::Set, .name = std::to_string(i), .value = 1.0 * tick}, now);
                if (tick % 240 == 7)
                    QVERIFY(limit.admit(Event{.name = "sad"}, now));
                for (const Order& order : tick % 2 == 1 ? limit.take(now) : Orders()) {
                    const auto& event = std::get<Event>(order);
                    if (slides(order)) {
                        levels[event.name] = event.value;
                        ++sets[event.name];
                        continue;
                    }
                    ++presses;
                    for (const auto& [name, level] : levels)
                        QCOMPARE(level, std::min(tick, lastTick));
                }
            }
            QCOMPARE(presses, seconds / 2 + 1);
            QCOMPARE(std::ssize(sets), faders);
            const double share = std::min(RateLimit::controlRate, RateLimit::fadersRate / faders);
            for (const auto& [name, count] : sets) {
                // Each press adds a value, and may cut a round of turns short. A second's worth is saved at the start.
                QVERIFY2(count >= share * seconds - presses && count <= share * (seconds + 1) + 2 * presses,
                         std::to_string(count).c_str());
                QCOMPARE(levels[name], lastTick);
            }
        }
    }

    void anEditTakesBackOrdersThatNoLongerFit() {
        Inbox inbox(_actor);
        inbox.receive(oscPacket({"/durative/impulse/happy"}), "desk", 0);
        inbox.setCharacter(std::make_shared<const Character>(characterFrom(characterXml(""))));
        inbox.receive(oscPacket({"/durative/impulse/a"}), "desk", 0);
        QCOMPARE(textOf(inbox.take(0)), "impulse a 1");
        QCOMPARE(inbox.counts().ignored, 1U);
    }
};

DURATIVE_SUITE(OscTest, "osc");

} // namespace durative::test

#include "osc_test.moc"
