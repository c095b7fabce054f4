#include "core/face/speech/fitting.h"
#include "core/face/speech/soundtrack.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"

#include <QtEndian>

#include <future>
#include <numbers>

namespace durative::test {

class VoiceTest : public QObject {
    Q_OBJECT

    Voice _voice;

    static Line lineOf(const std::string& text, const std::string& attributes = {}) {
        return characterFrom(characterXml("<script><say at='0' " + attributes + ">" + text + "</say></script>"))
            .scripts[0]
            .lines[0];
    }

    static QString shapesOf(const Lips& lips) {
        QStringList names;
        for (const TimedViseme& shape : lips)
            names << visemeNames[static_cast<std::size_t>(shape.viseme)].data();
        return names.join(' ');
    }

    /// The root mean square.
    static double loudness(const Sound& sound, Micros from, Micros to) {
        double sum = 0;
        for (std::int64_t i = samplesIn(from); i < samplesIn(to); ++i)
            sum += std::pow(sound.at(i), 2);
        return std::sqrt(sum / static_cast<double>(samplesIn(to) - samplesIn(from)));
    }

    /// In hertz, from the delay at which a twentieth of a second is most like itself.
    static double pitchAt(const Sound& sound, Micros time) {
        std::pair<double, int> best;
        for (int delay = sampleRate / 300; delay < sampleRate / 60; ++delay) {
            double likeness = 0;
            for (std::int64_t i = samplesIn(time); i < samplesIn(time + 50'000) - delay; ++i)
                likeness += sound.at(i) * sound.at(i + delay);
            best = std::max(best, {likeness, delay});
        }
        return static_cast<double>(sampleRate) / best.second;
    }

    Sound spoken(const std::string& events, const Progress& progress = {}) {
        const Character character =
            characterFrom("<character extends='actor.der.xml'><script name='s'>" + events + "</script></character>",
                          actorPath() + ".child");
        const Script& script = character.scripts.all().back();
        return soundtrack(_voice, character, script, traceOf(character, script), 0, toMicros(4), progress);
    }

private slots:
    void lipsFollowPhonemesAndNotLetters() {
        QCOMPARE(_voice.problemWith(lineOf("Phone the knight")), "");
        QCOMPARE(shapesOf(*_voice.lipsOf(lineOf("Phone the knight"))), "FF oh ou nn TH E nn aa ih DD");
        QCOMPARE(shapesOf(*_voice.lipsOf(lineOf("Wie", "lang='DE'"))), "FF ih");
        QCOMPARE(shapesOf(*_voice.lipsOf(lineOf("妈"))), "PP aa");
    }

    void soundAndLipsKeepToTheWordTimes_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("attributes");
        QTest::newRow("English") << "Well, thank you. It costs 125 pounds, madam!"
                                 << "";
        QTest::newRow("fast") << "Well, thank you. Goodbye"
                              << "rate='2'";
        QTest::newRow("slow") << "Well, thank you. Goodbye"
                              << "rate='0.5'";
        QTest::newRow("French") << "Bonjour, ça va ? Très bien 😀"
                                << "lang='fr'";
        QTest::newRow("Russian") << "Привет, мама. Как дела?"
                                 << "";
        QTest::newRow("Chinese") << "你好，世界。"
                                 << "";
        QTest::newRow("Arabic") << "مرحبا، بالعالم"
                                << "";
    }

    void soundAndLipsKeepToTheWordTimes() {
        QFETCH(QString, text);
        QFETCH(QString, attributes);
        const Line line = lineOf(text.toStdString(), attributes.toStdString());
        const auto sound = _voice.soundOf(line, {});
        const auto lips = _voice.lipsOf(line);
        QCOMPARE(_voice.problemWith(line), "");
        QCOMPARE(std::ssize(*sound), samplesIn(line.length()));
        QVERIFY(std::ranges::is_sorted(*lips, {}, &TimedViseme::stop) && lips->back().stop <= line.length());
        for (std::size_t i = 0; i < line.words.size(); ++i) {
            const Word& word = line.words[i];
            QVERIFY(loudness(*sound, word.start, word.stop) > 800);
            if (const Micros next = i + 1 < line.words.size() ? line.words[i + 1].start : 0;
                next > word.stop + 150'000) {
                QVERIFY(loudness(*sound, word.stop + 50'000, next - 50'000) < 150);
                QCOMPARE(std::ranges::max(visemesAt(*lips, (word.stop + next) / 2)), 0);
            }
        }
    }

    void englishNeedsLittleStretching() {
        const Character character = actor();
        for (const Line& line : character.scripts.all().at(2).lines) {
            const Synthesis synthesis = synthesise(programPath("durative-voice").toStdString(), line, {});
            const Warp warp = warpOnto(line, synthesis);
            COMPARE_NEAR(toSeconds(line.length()) / toSeconds(warp.back().source - warp.front().source), 1.0, 0.25);
        }
    }

    void stretchingKeepsPitchAndLoudness() {
        Sound hum(sampleRate);
        for (std::size_t i = 0; i < hum.size(); ++i)
            hum[i] = static_cast<std::int16_t>(
                10'000 * std::sin(2 * std::numbers::pi * 110 * static_cast<double>(i) / sampleRate));
        const Sound warped = stretched(hum, {{0, 0}, {500'000, 300'000}, {1'000'000, 1'200'000}});
        for (Micros time = 20'000; time < 1'000'000; time += 100'000) {
            COMPARE_NEAR(pitchAt(warped, time), 110.0, 2);
            COMPARE_NEAR(loudness(warped, time, time + 100'000), 7071.0, 100);
        }
    }

    void theStateColoursTheVoice() {
        const auto feeling = [this](const std::string& dimension) {
            return spoken("<set at='0' dimension='" + dimension + "' level='1'/><say at='0'>Lawn</say>");
        };
        const Sound plain = feeling("energy");
        QVERIFY(pitchAt(feeling("happiness"), 120'000) > 1.15 * pitchAt(plain, 120'000));
        QVERIFY(pitchAt(feeling("sadness"), 120'000) < 0.9 * pitchAt(plain, 120'000));
        QVERIFY(loudness(feeling("anger"), 0, 380'000) > 2 * loudness(feeling("sadness"), 0, 380'000));
    }

    void aWomansVoiceIsHigher() {
        QVERIFY(pitchAt(*_voice.soundOf(lineOf("Lawn"), {.look = Look::Woman}), 120'000) >
                1.5 * pitchAt(*_voice.soundOf(lineOf("Lawn"), {.look = Look::Man}), 120'000));
    }

    void aSoundtrackPlacesStressesAndCutsOffItsLines() {
        const Sound sound = spoken("<say at='1'>Good morning to you all, my friends</say><say at='2'>Lawn</say>");
        QCOMPARE(std::ssize(sound), 4 * sampleRate);
        QVERIFY(loudness(sound, 0, toMicros(1)) == 0 && loudness(sound, toMicros(1), toMicros(2)) > 800);
        QCOMPARE(loudness(sound, toMicros(2.38), toMicros(4)), 0);
        QVERIFY(loudness(spoken("<say at='2'><emphasis>Lawn</emphasis></say>"), toMicros(2), toMicros(3)) >
                1.25 * loudness(sound, toMicros(2), toMicros(3)));
    }

    void piecesOfASoundtrackJoin() {
        const Character character = actor();
        const Script& script = character.scripts.all().at(2);
        const Trace trace = traceOf(character, script);
        Sound joined;
        for (Micros from = 0; from < 7'777'770; from += 777'777)
            std::ranges::copy(soundtrack(_voice, character, script, trace, from, from + 777'777),
                              std::back_inserter(joined));
        QVERIFY(joined == soundtrack(_voice, character, script, trace, 0, 7'777'770));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, soundtrack(_voice, character, script, trace, 0, toMicros(1e9)));
    }

    void aSoundtrackCanBeCancelled() {
        QVERIFY_THROWS_EXCEPTION(Cancelled, spoken("<say at='1'>Hi</say>", [](double) { throw Cancelled(); }));
    }

    void withoutAVoiceLipsFollowTheSpelling() {
        const Scratch scratch;
        const QString crashing = scratch.write("crashing", "#!/bin/sh\nkill -KILL $$\n");
        const QString babbling = scratch.write("babbling", "#!/bin/sh\nprintf 'word 5 99\\nsamples 22050'\n");
        for (const QString& path : {crashing, babbling})
            QVERIFY(QFile::setPermissions(path, QFile::ReadOwner | QFile::ExeOwner));
        const Line line = lineOf("Both moons");
        for (const auto& [path, reason] : {std::pair{scratch.filePath("absent"), "no such file"},
                                           {crashing, "crashed"},
                                           {babbling, "gave no speech"}}) {
            Voice voice(path.toStdString());
            QCOMPARE(shapesOf(*voice.lipsOf(line)), "PP oh TH PP ou nn SS");
            QVERIFY(voice.soundOf(line, {})->empty());
            VERIFY_CONTAINS(QString::fromStdString(voice.problemWith(line)), reason);
        }
        QCOMPARE(_voice.problemWith(lineOf("Hi", "lang='zz'")), "espeak-ng has no voice for the language 'zz'");
    }

    void textIsNeverMarkup() {
        QCOMPARE(shapesOf(*_voice.lipsOf(lineOf("&lt;speak> [[moo]] 😀"))),
                 shapesOf(*_voice.lipsOf(lineOf("speak moo"))));
    }

    void threadsShareOneAnswer() {
        const Line line = lineOf("All together now");
        auto other = std::async(std::launch::async, [&] { return _voice.soundOf(line, {}); });
        const auto own = _voice.soundOf(line, {});
        QVERIFY(!own->empty() && own == other.get());
    }

    void aWavFileDescribesItsSamples() {
        const std::string bytes = wavBytes(Sound{1, -2, 300});
        QVERIFY(bytes.size() == 50 && bytes.starts_with("RIFF") && bytes.substr(8, 8) == "WAVEfmt " &&
                bytes.substr(36, 4) == "data");
        const auto number = [&bytes](int at) { return qFromLittleEndian<qint32>(bytes.data() + at); };
        QVERIFY(number(4) == 42 && number(24) == sampleRate && number(40) == 6);
        QCOMPARE(qFromLittleEndian<qint16>(bytes.data() + 46), -2);
    }
};

DURATIVE_SUITE(VoiceTest, "voice");

} // namespace durative::test

#include "voice_test.moc"
