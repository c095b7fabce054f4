#include "core/engine/text/appraisal.h"
#include "core/formats/exchange/names.h"
#include "tests/support/suites.h"

#include <random>

namespace durative::test {

class AppraisalTest : public QObject {
    Q_OBJECT

    std::vector<Impulse> _impulses{{"happy"}, {"angry"}, {"sad"}, {"afraid"}, {"disgusted"}, {"surprised"}, {"hungry"}};
    Lexicon _lexicon{.phrases = {{"cake", "hungry", 0.5},
                                 {"cake is a lie", "angry", 0.6},
                                 {"Crème brûlée!", "hungry", 0.9},
                                 {"спасибо", "happy"},
                                 {"蜘蛛", "afraid"},
                                 {"good dog", "surprised"},
                                 {"🍰", "hungry"},
                                 {"not again", "sad"},
                                 {"stupid", ""},
                                 {" ", "sad"}}};

    [[nodiscard]] Appraisal plain(std::string_view line) const { return appraise(line, {}, _impulses); }
    [[nodiscard]] Appraisal authored(std::string_view line) const { return appraise(line, _lexicon, _impulses); }

    static std::string strongestWords(std::string_view line, const Appraisal& appraisal) {
        const auto most = std::ranges::max_element(appraisal.words, {}, &CountedWords::weight);
        return most == appraisal.words.end() ? "" : std::string(line.substr(most->begin, most->end - most->begin));
    }

private slots:
    void answersWhatVisitorsType_data() {
        QTest::addColumn<QString>("impulse");
        QTest::addColumn<QStringList>("lines");
        const auto row = [](const char* impulse, const QStringList& lines) {
            QTest::addRow("'%s'", impulse) << impulse << lines;
        };
        row("happy", {"I love you", "thank you", "I loooove it", ":)", "<3", "😊", "👍🏽", "I can't wait",
                      "I was sad but now I am happy", "no, I love it"});
        row("angry", {"you are stupid", "I hate you", "shut up", "😡", ">:("});
        row("sad", {"my dog died", "I am not happy", "I don’t love you anymore", ":(", "💔"});
        row("afraid", {"there's a spider behind you", "I am scared", "look out!", "😱"});
        row("disgusted", {"yuck", "ewwww", "that is gross", "🤮"});
        row("surprised", {"boo!", "wow", "I can't believe it", ":O"});
        row("", {"", "  ", "!!!", "hello", "what time is it", "it is Tuesday", "asdfgh", "http://example.org/ at 9:30",
                 "I'm not sad", "don't be afraid", "I don't hate you", "I am not surprised"});
    }
    void answersWhatVisitorsType() {
        QFETCH(QString, impulse);
        QFETCH(QStringList, lines);
        for (const QString& line : lines) {
            const Appraisal appraisal = plain(line.toStdString());
            QCOMPARE(line + " > " + appraisal.impulse.c_str(), line + " > " + impulse);
            QCOMPARE(appraisal.emotion.has_value(), !impulse.isEmpty());
            QCOMPARE(appraisal.intensity > 0, !impulse.isEmpty());
        }
    }

    void readsPlainSpeech() {
        const auto impulsesOf = [this](const QStringList& lines) {
            QStringList all;
            for (const QString& line : lines)
                all << plain(line.toStdString()).impulse.c_str();
            all.removeDuplicates();
            return all.join(',');
        };
        QCOMPARE(impulsesOf({"I can't thank you enough", "I cannot recommend it enough", "I could not be happier",
                             "couldn't have been better", "no complaints", "can't complain", "💙", "🧡", "💗", "🫶"}),
                 "happy");
        QCOMPARE(
            impulsesOf({"nobody loves me", "no one likes my drawing", "things couldn't be worse",
                        "I couldn't be more disappointed", "I have never been happy", "I can never be good enough"}),
            "sad");
        QCOMPARE(impulsesOf({"I've never been more scared", "I have never felt so frightened"}), "afraid");
        QVERIFY(plain("I've never been more scared").intensity > plain("I am scared").intensity);
    }

    void aPhraseMatchesHoweverItIsInflectedOrPunctuated() {
        const auto matches = [this](const char* phrase, const char* line) {
            return appraise(line, {.phrases = {{phrase, "hungry"}}}, _impulses).byPhrase;
        };
        for (const auto& [one, other] : {std::pair{"steal a cake", "stole a cake"},
                                         {"hugging puppies", "hugs puppy"},
                                         {"hated boxes", "hates box"},
                                         {"Mr. Smith", "mr smith"},
                                         {"good-bye", "goodbye"},
                                         {"what is it", "What's it?"},
                                         {"thank you", "thank... u"},
                                         {"tried", "trying"}})
            QVERIFY2(matches(one, other) && matches(other, one), one);
        for (const auto& [one, other] : {std::pair{"hi", "his"},
                                         {"hat", "hated"},
                                         {"new", "news"},
                                         {"the", "thing"},
                                         {"general", "generous"},
                                         {"good dog", "good old dog"}})
            QVERIFY2(!matches(one, other) && !matches(other, one), one);
    }

    void notBadIsMildAndAQuestionIsFaint() {
        QCOMPARE(plain("not bad").impulse, "happy");
        QVERIFY(plain("not bad").intensity < plain("good").intensity);
        QVERIFY(plain("where is the station?").intensity < 0.15);
        QVERIFY(plain("not very happy").intensity < plain("not happy").intensity);
        QVERIFY(plain("not happy at all").intensity > plain("not happy").intensity);
    }

    void emphasisRaisesTheIntensityAndNegationEndsIt() {
        for (const QString word : {"happy", "angry", "sad", "scared", "disgusted", "surprised", "cake"}) {
            const std::string impulse = authored("I am " + word.toStdString()).impulse;
            QVERIFY(!impulse.empty());
            const std::vector<QStringList> ladders{
                {"I am a bit " + word, "I am " + word, "I am very " + word, "I am extremely " + word},
                {"I am " + word, "I am " + word + "!", "I am " + word + "!!!", "I am " + word.toUpper() + "!!!"},
                {"I am " + word + " a little", "I am " + word + ".", "I am so " + word, "I am SO " + word}};
            for (const QStringList& ladder : ladders) {
                double before = 0;
                for (const QString& line : ladder) {
                    const Appraisal appraisal = authored(line.toStdString());
                    QVERIFY2(appraisal.impulse == impulse && appraisal.intensity > before, qPrintable(line));
                    before = appraisal.intensity;
                }
            }
            for (const QString denial : {"I am not ", "I'm never ", "I wasn’t very "})
                QVERIFY2(authored((denial + word).toStdString()).impulse != impulse, qPrintable(denial + word));
        }
    }

    void emphasisChoosesBetweenTwoEmotions() {
        QCOMPARE(plain("a bit sad, extremely angry").impulse, "angry");
        QCOMPARE(plain("extremely sad, a bit angry").impulse, "sad");
    }

    void pointsAtTheWordsThatCounted() {
        const std::string line = "Zoë, you are STUPID";
        QCOMPARE(strongestWords(line, plain(line)), "STUPID");
        QVERIFY(!plain(line).byPhrase);
        QVERIFY(std::ranges::any_of(plain("I love this awful film, thanks").words,
                                    [](const CountedWords& words) { return words.weight < 0; }));
    }

    void phrasesOverrideTheModel() {
        const std::string line = "I hate this CAKE";
        const Appraisal appraisal = authored(line);
        QVERIFY(appraisal.byPhrase && !appraisal.emotion);
        QCOMPARE(appraisal.impulse, "hungry");
        QCOMPARE(strongestWords(line, appraisal), "CAKE");
        QCOMPARE(authored("cake").intensity, 0.5);
        QCOMPARE(authored("good dog").emotion, TextEmotion::Surprise);
    }

    void phrasesMatchWholeWordsInAnyCaseLongestFirst() {
        QCOMPARE(authored("the cake is a lie").impulse, "angry");
        QCOMPARE(authored("the cake is a lie").words.size(), 1);
        for (const char* line : {"CRÈME BRÛLÉE", "cre\u0300me, brûlée?", "СПАСИБО", "有蜘蛛啊", "a🍰", "caaaake",
                                 "oh, not again", "good, good dog"})
            QVERIFY2(authored(line).byPhrase, line);
        for (const char* line : {"pancakes", "no cake", "I don't want cake", ""})
            QVERIFY2(!authored(line).byPhrase, line);
        QVERIFY(authored("no, cake").byPhrase);
    }

    void thePhrasesThatAddUpToMostWin() {
        QCOMPARE(authored("good dog, cake").impulse, "surprised");
        const Appraisal appraisal = authored("cake, good dog, cake");
        QCOMPARE(appraisal.impulse, "hungry");
        QCOMPARE(appraisal.words[1], (CountedWords{6, 14, -0.7}));
    }

    void aPhraseWithoutAnImpulseCountsForNothing() {
        QCOMPARE(authored("you are stupid"), Appraisal{});
        QCOMPARE(authored("I love you, stupid").impulse, "happy");
    }

    void reactionsRedirectScaleAndMute() {
        const Lexicon lexicon{.reactions = {{TextEmotion::Joy, "hungry", 0.5},
                                            {TextEmotion::Sadness, "sad", 100},
                                            {TextEmotion::Anger, ""}}};
        const Appraisal joy = appraise("I love you", lexicon, _impulses);
        QCOMPARE(joy.impulse, "hungry");
        QCOMPARE(joy.intensity, plain("I love you").intensity / 2);
        QCOMPARE(appraise("my dog died", lexicon, _impulses).intensity, 1.0);
        QCOMPARE(appraise("I hate you", lexicon, _impulses), Appraisal{});
    }

    void anEmotionGoesToTheImpulseThatImportsChoose() {
        for (const std::string name :
             {"Joy", "happy", "happiness", "ANGER", "angry", "sad", "sadness", "sorrow", "fear", "afraid", "fearful",
              "scared", "disgust", "disgusted", "surprise", "surprised"}) {
            const std::vector<Impulse> impulses{{"other"}, {name}};
            for (std::size_t i = 0; i < textEmotionNames.size(); ++i)
                QCOMPARE(impulseFor(static_cast<TextEmotion>(i), {}, impulses),
                         impulseForEmotion(textEmotionNames[i], {"other", name}));
        }
        const Appraisal unfelt = appraise("yuck", {}, {});
        QVERIFY(unfelt.emotion == TextEmotion::Disgust && unfelt.impulse.empty());
    }

    void onlyTheStartOfALongLineCounts() {
        QCOMPARE(plain(QByteArray("yuck").rightJustified(appraisedBytes).toStdString()).impulse, "disgusted");
        QCOMPARE(plain(QByteArray("yuck").rightJustified(appraisedBytes + 4).toStdString()), Appraisal{});
    }

    void anyBytesGiveAWellFormedAnswer() {
        const std::vector<std::string> pieces{"not ", "very ",    "a bit ", "but ", "cake",   " is a lie", "love ",
                                              "SAD ", "!",        "?",      ",",    ":",      ")",         "'",
                                              "😱",    "\xF0\x9F", " ",      "ﷺ",    "\u0301", "蜘蛛"};
        std::mt19937 random(1);
        for (int round = 0; round < 3000; ++round) {
            std::string line;
            for (std::size_t left = random() % (round % 100 == 0 ? 600 : 16); left > 0; --left)
                line +=
                    random() % 4 == 0 ? std::string(1, static_cast<char>(random())) : pieces[random() % pieces.size()];
            const Appraisal appraisal = round % 2 == 0 ? plain(line) : authored(line);
            QVERIFY(appraisal.intensity >= 0 && appraisal.intensity <= 1);
            QCOMPARE(appraisal.intensity > 0, !appraisal.impulse.empty());
            std::size_t end = 0;
            for (const CountedWords& words : appraisal.words) {
                QVERIFY(end <= words.begin && words.begin < words.end && std::isfinite(words.weight));
                end = words.end;
            }
            QVERIFY(end <= std::min(line.size(), appraisedBytes));
        }
    }
};

DURATIVE_SUITE(AppraisalTest, "appraisal");

} // namespace durative::test

#include "appraisal_test.moc"
