#include "core/engine/text/appraisal.h"
#include "core/engine/text/train/learning.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"

#include <QFileInfo>

namespace durative::test {

class TextTrainingTest : public QObject {
    Q_OBJECT

private slots:
    /// The comments are from GoEmotions, Demszky et al. 2020, and were labelled by its raters.
    void theBuiltInWeightsReachTheirScore() {
        const QString path = sourcePath("../shared/data/text/dev.tsv");
        if (!QFileInfo::exists(path))
            QSKIP("needs ../shared/data/text");
        const std::vector<LabelledLine> lines = readCorpus(contentsOf(path));
        QCOMPARE(lines.size(), 5426);
        TextScore score;
        score.add(lines, builtInTextWeights());
        QVERIFY2(score.macroF1() >= 0.57, score.table().c_str());
    }

    void theWeightsAreSmall() {
        const qint64 size = QFileInfo(sourcePath("resources/text/weights.bin")).size();
        QVERIFY(size > 0 && size < 2'000'000);
    }

    void anAnswerIsRightIfItIsAmongTheLabels() {
        const std::vector<LabelledLine> lines = readCorpus("a\t0,5\tid\r\nb\t0\nc\t4\n");
        TextScore score;
        score.add(classOf(TextEmotion::Anger), lines[0].labels);
        score.add(neutralClass, lines[1].labels);
        score.add(neutralClass, lines[2].labels);
        QCOMPARE(score.f1(classOf(TextEmotion::Anger)), 2.0 / 3);
        QCOMPARE(score.f1(classOf(TextEmotion::Sadness)), 0.0);
        QCOMPARE(score.f1(neutralClass), 2.0 / 3);
        QCOMPARE(score.macroF1(), 4.0 / 3 / 7);
    }

    void packingRoundsAndClampsTheWeights() {
        const std::string packed = packWeights({{1, {0.01}}, {7, {1.02, -100}}, {0xFFFFFFFF, {0, 0, 0, 0, 0, -0.5}}});
        const TextWeights weights(packed);
        QCOMPARE(packed.size(), 20);
        QCOMPARE(weights.of(7), (LogOdds{1, -127.0 / 16}));
        QCOMPARE(weights.of(0xFFFFFFFF)[5], -0.5);
        QCOMPARE(weights.of(8), LogOdds{});
    }

    void trainingLearnsItsCorpusAndItsSeedsAndRepeats() {
        std::string rows;
        for (int i = 0; i < 100; ++i)
            rows += "a zorp\t3\na blick\t5\na thing\t4\na fump\t2\nit\t0\nis\t1\nso\t6\n";
        const std::vector<LabelledLine> corpus = readCorpus(rows);
        const Seeds seeds = readSeeds("# a comment\nfear words: fump wug\n");
        const std::string packed = trainWeights(corpus, seeds);
        QCOMPARE(trainWeights(corpus, seeds), packed);
        const auto emotionOf = [&packed](const char* line) {
            return appraise(line, {}, {}, TextWeights(packed)).emotion;
        };
        QCOMPARE(emotionOf("zorp"), TextEmotion::Joy);
        QCOMPARE(emotionOf("blick"), TextEmotion::Sadness);
        QCOMPARE(emotionOf("wug"), TextEmotion::Fear);
        QVERIFY(!emotionOf("a thing"));
        QCOMPARE(crossValidate(corpus, seeds).macroF1(), 1.0);
    }

    void badRowsAreRefused() {
        for (const char* row : {"no labels", "a\t7", "a\t,", "a\tjoy"})
            QVERIFY_THROWS_EXCEPTION(std::runtime_error, readCorpus(row));
        for (const char* row : {"joy words", "glee words: a", "joy things: a", ": a", "joy words: well-done"})
            QVERIFY_THROWS_EXCEPTION(std::runtime_error, readSeeds(row));
        QVERIFY(!readSeeds(contentsOf(sourcePath("resources/text/seeds.txt"))).families.empty());
    }
};

DURATIVE_SUITE(TextTrainingTest, "text_training");

} // namespace durative::test

#include "text_training_test.moc"
