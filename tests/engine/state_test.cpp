#include "tests/support/random_character.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"

namespace durative::test {

class StateTest : public QObject {
    Q_OBJECT

    static QString refusal(const Character& character, const std::string& bytes) {
        try {
            State::restore(compile(character), bytes);
        } catch (const std::runtime_error& error) {
            return error.what();
        }
        return {};
    }

    static Character edges() {
        return characterFrom(contentsOf(sourcePath("tests/fixtures/conformance/edges.der.xml")));
    }

private slots:
    void stateOfVersionOneStillRestores() {
        const Character character = edges();
        const Trace trace = traceOf(character, character.scripts[0], "p");
        Player player = trace.playerAt(toMicros(1.6));
        player.state = State::restore(compile(character),
                                      contentsOf(sourcePath("tests/fixtures/versions/edges-at-1.6s.v1.state")));
        QCOMPARE(player.state.now(), toMicros(1.6));
        for (const double time : {1.65, 5.0, 39.0}) {
            player.playTo(toMicros(time));
            for (std::size_t d = 0; d < character.dimensions.size(); ++d)
                COMPARE_NEAR(player.state.level(d), trace.playerAt(toMicros(time)).state.level(d), 1e-9);
        }
    }

    void damagedBytesAreRefused() {
        const Character character = edges();
        const std::string bytes = traceOf(character, character.scripts[0]).playerAt(toMicros(1.6)).state.save();
        QCOMPARE(refusal(character, bytes), "");
        for (std::size_t i = 0; i < bytes.size(); ++i) {
            std::string flipped = bytes;
            flipped[i] ^= 0x10;
            QVERIFY(!refusal(character, flipped).isEmpty());
            QVERIFY(!refusal(character, bytes.substr(0, i)).isEmpty());
        }
        std::string newer = bytes;
        newer[8] = 5;
        VERIFY_CONTAINS(refusal(character, newer), "version 5, newer");
    }

    void memoryFollowsWhatIsAlive() {
        for (const unsigned seed : {1U, 2U, 3U, 4U}) {
            const Character character = randomCharacter(seed);
            const Trace trace = traceOf(character, randomPresses(character, 6000, 2));
            QVERIFY(trace.playerAt(toMicros(12'000)).state.stimulusCount() <
                    2 * trace.playerAt(toMicros(2000)).state.stimulusCount() + 10);
        }
        const Trace trace = traceOf(actor(), randomPresses(actor(), 20'000, 0.6));
        QVERIFY(trace.playerAt(toMicros(12'000)).state.stimulusCount() < 100);
    }

    void extremeValuesStayFinite() {
        const QString dimension =
            "<dimension name='d' min='-1e9' max='1e9' shape='%1' decay='%2' onset='%2' sustain='%2'>"
            "<effect impulse='a' gain='1e9'/><effect impulse='a' gain='-%2'><filter on='decay' high='0'/>"
            "<filter on='onset' slope='-1e9'><influence from='d' on='high' gain='1e9'/></filter></effect></dimension>";
        for (const char* shape : {"exponential", "linear", "gaussian", "steady"}) {
            for (const char* size : {"5e-324", "1e-9", "1e9"}) {
                const Character character = characterFrom(characterXml(dimension.arg(shape, size).toStdString()));
                const Trace trace = traceOf(character, randomPresses(character, 20, 1e-6));
                for (const double time : {0.0, 1e-5, 1.0, 1e9})
                    QVERIFY(std::isfinite(trace.playerAt(toMicros(time)).state.level(0)));
            }
        }
    }
};

DURATIVE_SUITE(StateTest, "state");

} // namespace durative::test

#include "state_test.moc"
