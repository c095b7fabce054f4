#include "core/face/acting/acted_run.h"
#include "core/face/pose/phonemes.h"
#include "core/face/speech/piper.h"
#include "core/model/line_times.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"

#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>

namespace durative::test {

class RecordingTest : public QObject {
    Q_OBJECT

    Scratch _scratch;
    Voice _voice;

    [[nodiscard]] Character saying(const std::string& text, const std::string& attributes = {}) const {
        return characterFrom(
            characterXml("<script duration='6'><say at='1' " + attributes + ">" + text + "</say></script>"),
            _scratch.filePath("c.der.xml"));
    }

    [[nodiscard]] Line lineOf(const std::string& text, const std::string& attributes = {}) const {
        return saying(text, attributes).scripts[0].lines[0];
    }

    /// A recording whose true times are known, with half a second of silence before it.
    Synthesis record(const Line& line, const char* name) const {
        Synthesis spoken = synthesise(programPath("durative-voice").toStdString(), line, {.look = Look::Man});
        spoken.samples.insert(spoken.samples.begin(), sampleRate / 2, 0);
        _scratch.write(name, wavBytes(spoken.samples));
        return spoken;
    }

    [[nodiscard]] std::filesystem::path pathOf(const char* name) const { return _scratch.filePath(name).toStdString(); }

    QString refusalOf(const char* name) const {
        try {
            std::ignore = _voice.align(lineOf("Hello"), pathOf(name));
        } catch (const std::runtime_error& error) {
            return error.what();
        }
        return {};
    }

private slots:
    void wordsAndShutLipsAreFoundWithinSixtyMilliseconds() {
        const Line line = lineOf("My brother promised, maybe, to buy 25 well-made maps.");
        const Synthesis truth = record(line, "a.wav");
        const Alignment found = _voice.align(line, pathOf("a.wav"));
        QVERIFY(found.foundWords && found.words.size() == line.words.size());
        for (const Synthesis::WordStart& word : truth.words)
            COMPARE_NEAR(toSeconds(found.words[word.word].start - word.at), 0.5, 0.06);
        int closures = 0;
        for (const Synthesis::Phoneme& phoneme : truth.phonemes)
            if (visemesOfPhoneme(phoneme.ipa) == std::vector{Viseme::Pp}) {
                double shut = 0;
                for (Micros off = -60'000; off <= 60'000; off += 5000)
                    shut = std::max(shut, visemesAt(found.lips, 500'000 + (phoneme.start + phoneme.stop) / 2 + off)[1]);
                QVERIFY(shut > 0.99);
                ++closures;
            }
        QCOMPARE(closures, 10);
    }

    void aRecordingOfOtherWordsIsNoticed() {
        record(lineOf("The captain wants to speak with you at once"), "other.wav");
        for (const char* text : {"Please buy a ticket at the desk", "The captain wants"})
            QVERIFY2(!_voice.align(lineOf(text), pathOf("other.wav")).foundWords, text);
    }

    void withoutWordsOrAModelLipsFollowTheSound() {
        const Synthesis truth = record(lineOf("Ah, far away"), "b.wav");
        for (const Line& line : {lineOf(""), lineOf("Ach so, weit weg", "lang='de'")}) {
            const Alignment found = _voice.align(line, pathOf("b.wav"));
            QVERIFY(!found.foundWords && found.words.size() == std::max<std::size_t>(line.words.size(), 1));
            COMPARE_NEAR(toSeconds(found.words[0].start - truth.phonemes[0].start), 0.5, 0.08);
            QCOMPARE(std::ranges::max(visemesAt(found.lips, 200'000)), 0);
            QVERIFY(std::ranges::count(found.lips, Viseme::Aa, &TimedViseme::viseme) > 0);
        }
    }

    void storedTimesPlaceImpulsesLipsAndSound() {
        const Sound sound = record(lineOf("Oh my"), "c.wav").samples;
        const Character character =
            saying("Oh <impulse name='a'/>my",
                   "audio='c.wav' times='0.5 0.9, 1 1.3' lips='oh 0.5 sil 0.9 PP 1 aa 1.1 sil 1.3'");
        QCOMPARE(character.scripts[0].events.at(0).at, toMicros(2));
        const ActedRun run = act({borrowed(character), borrowed(character.scripts[0])});
        QCOMPARE(run.poseAt(toMicros(2.05), {}).visemes[1], 1);
        QVERIFY(std::equal(sound.begin(), sound.begin() + sampleRate, run.sound({}).begin() + sampleRate));
        const Line& line = character.scripts[0].lines[0];
        QCOMPARE(formatWordTimes(line.words), "0.5 0.9, 1 1.3");
        QCOMPARE(formatLips(line.lips), "oh 0.5 sil 0.9 PP 1 aa 1.1 sil 1.3");
    }

    void timesThatDoNotFitAreToldOrSpread() {
        for (const char* bad : {"times='1'", "times='2 1'", "times='0 x'", "times='0 301'", "times='0 1' lips='zz 0'"})
            QVERIFY_THROWS_EXCEPTION(std::runtime_error, std::ignore = saying("Hi", bad));
        const Line spread = lineOf("One two three", "times='1 2, 2 4'");
        QVERIFY(spread.words.size() == 3 && spread.words[0].start == toMicros(1) && spread.length() == toMicros(4));
        QVERIFY(lineOf("Hi", "audio='for-the-game'").recording.empty());
    }

    void anEdgeStopsAtItsNeighbours() {
        const auto moved = [](std::size_t edge, double to, bool alone) {
            return formatWordTimes(withEdgeAt(parseWordTimes("1 2, 2 3, 4 5").value(), edge, toMicros(to), alone));
        };
        QCOMPARE(moved(1, 2.5, false), "1 2.5, 2.5 3, 4 5");
        QCOMPARE(moved(2, 0, false), "1 1.02, 1.02 3, 4 5");
        QCOMPARE(moved(2, 2.5, true), "1 2, 2.5 3, 4 5");
        QCOMPARE(moved(3, 9, false), "1 2, 2 4, 4 5");
    }

    void aBadFileNamesItsFault() {
        _scratch.write("text.wav", "not sound");
        _scratch.write("silent.wav", wavBytes(Sound(sampleRate)));
        _scratch.write("long.wav", wavBytes(Sound(301L * sampleRate)));
        for (const auto& [name, cause] : {std::pair{"absent.wav", "is missing"},
                                          {"text.wav", "cannot read it"},
                                          {"silent.wav", "is silent"},
                                          {"long.wav", "limit of 300 s"}})
            VERIFY_CONTAINS(refusalOf(name), cause);
        VERIFY_CONTAINS(_voice.problemWith(lineOf("Hi", "audio='absent.wav' times='0 1'")).c_str(), "absent.wav");
    }

    void everyTagForChineseHasAChineseVoice() {
        const auto soundIn = [this](const std::string& tag) {
            return *_voice.soundOf(lineOf("你好", "lang='" + tag + "'"), {});
        };
        for (const char* tag : {"zh-Hans", "zh-TW", "zh_Hant_TW"})
            QVERIFY2(soundIn(tag) == soundIn("zh"), tag);
        QVERIFY(!soundIn("yue").empty() && soundIn("zh-HK") == soundIn("yue"));
    }

    void piperSpeaksOnlyWhereItIsInstalledAndWanted() {
        const Line line = lineOf("Good morning");
        record(line, "piped.wav");
        QFile::setPermissions(_scratch.write("piper", "#!/bin/sh\ncp \"$DURATIVE_VOICES/piped.wav\" \"$4\"\n"),
                              QFile::ReadOwner | QFile::ExeOwner);
        for (const char* name : {"en_US-mock.onnx", "de_DE-mock.onnx"})
            _scratch.write(name, "");
        const auto restore = qScopeGuard([path = qgetenv("PATH")] {
            qputenv("PATH", path);
            qunsetenv("DURATIVE_VOICES");
        });
        qputenv("DURATIVE_VOICES", _scratch.path().toUtf8());
        qputenv("PATH", _scratch.path().toUtf8() + ':' + qgetenv("PATH"));
        QCOMPARE(piperVoiceFor(line, "") + piperVoiceFor(line, "en_GB-absent") + piperVoiceFor(line, "de_DE-mock"), "");
        QCOMPARE(piperVoiceFor(lineOf("Hallo", "lang='de-AT'"), ""), "de_DE-mock");
        QVERIFY(absentVoiceWarning("en_US-mock").empty() && !absentVoiceWarning("en_US-muck").empty());
        const auto piped = _voice.soundOf(line, {.voice = "en_US-mock"});
        QVERIFY(std::ssize(*piped) == samplesIn(line.length()) && *piped != *_voice.soundOf(line, {}));
        QVERIFY(*piped != *_voice.soundOf(line, {.pitch = 75, .voice = "en_US-mock"}));
    }

    void linesAreBakedAndTakenBack() {
        const QString file = _scratch.write("host.der.xml", R"(<character format="1"><impulse name="a"/>
            <script name="s"><say at="0">Please come in</say><say at="3">Mind the step</say></script></character>)");
        const QString folder = _scratch.filePath("baked");
        VERIFY_CONTAINS(runCli({"voice", file, "--bake", folder}).out, "Baked 2 of 2");
        VERIFY_CONTAINS(runCli({"voice", file, "--bake", folder}).err, "is there already");
        QVERIFY(QDir(folder).rename("s-1.wav", "S-1.WAV") && QDir(folder).rename("s-2.wav", "stray.wav"));
        const QString moved = _scratch.filePath("baked/host.der.xml");
        const Finished used = runCli({"voice", file, "--recordings", folder, "-o", moved});
        VERIFY_CONTAINS(used.out, "Aligned 1 of 2");
        VERIFY_CONTAINS(used.err, "stray.wav: no line has this name");
        const Line line = characterFrom(contentsOf(moved), moved).scripts[0].lines[0];
        QVERIFY(line.audio == "S-1.WAV" && line.lips.front().viseme == Viseme::Pp && _voice.problemWith(line).empty());
        const auto rewrite = [&](const char* from, const char* to) {
            _scratch.write(
                "baked/host.der.xml",
                QString::fromStdString(contentsOf(moved)).replace(QRegularExpression(from), to).toStdString());
        };
        const auto firstWordAfterUsing = [&] {
            runCli({"voice", moved, "--recordings", folder, "-o", moved});
            return characterFrom(contentsOf(moved), moved).scripts[0].lines[0].words[0].start;
        };
        rewrite(R"(times="[0-9.]+)", R"(times="0.01)"); // as if dragged
        QCOMPARE(firstWordAfterUsing(), 10'000);
        rewrite("Please", "Pleas");
        VERIFY_CONTAINS(runCli({"check", moved}).err, "align them again");
        QVERIFY(firstWordAfterUsing() > 100'000);
        VERIFY_CONTAINS(runCli({"check", _scratch.write("lost.der.xml", contentsOf(moved))}).err, "is missing");
        QVERIFY(runCli({"animate", moved, "--format", "wav", "-o", folder + "/S-1.WAV"}).status != 0);
        const QString child = _scratch.write("child.der.xml", R"(<character extends="baked/host.der.xml"/>)");
        QCOMPARE(runCli({"animate", child, "--format", "wav", "-o", _scratch.filePath("all.wav")}).status, 0);
    }
};

DURATIVE_SUITE(RecordingTest, "recording");

} // namespace durative::test

#include "recording_test.moc"
