#include "tests/support/samples.h"
#include "tests/support/suites.h"

namespace durative::test {

class ConformanceTest : public QObject {
    Q_OBJECT
private slots:
    void matches_data() {
        QTest::addColumn<QString>("path");
        const auto files =
            QDir(sourcePath("tests/fixtures/conformance")).entryInfoList({"*.levels.csv", "*.activations.csv"});
        QCOMPARE(files.size(), 16);
        for (const QFileInfo& file : files)
            QTest::newRow(qPrintable(file.fileName())) << file.filePath();
        const auto ofFormat2 = QDir(sourcePath("tests/fixtures/conformance/format2")).entryInfoList({"*.csv"});
        QCOMPARE(ofFormat2.size(), 15);
        for (const QFileInfo& file : ofFormat2)
            QTest::newRow(qPrintable("format2/" + file.fileName())) << file.filePath();
    }

    void matches() {
        QFETCH(QString, path);
        const QStringList parts = QFileInfo(path).fileName().split('.');
        QStringList arguments{"run",      QFileInfo(path).path() + '/' + parts[0] + ".der.xml",
                              "--preset", parts[1],
                              "--rate",   parts[0] == "edges" ? "30" : "4"};
        if (parts[2] != "levels")
            arguments << "--" + parts[2];
        const Finished run = runCli(arguments);
        QCOMPARE(run.status, 0);
        QCOMPARE(run.err.count(": warning: "), run.err.count('\n')); // random characters have parts that do nothing

        const auto actual = run.rows();
        const auto expected = Finished{.out = QString::fromStdString(contentsOf(path))}.rows();
        QCOMPARE(actual.size(), expected.size());
        for (qsizetype row = 0; row < expected.size(); ++row) {
            QCOMPARE(actual[row].size(), expected[row].size());
            for (qsizetype column = 0; column < expected[row].size(); ++column) {
                bool isNumber = false;
                const double value = expected[row][column].toDouble(&isNumber);
                if (isNumber && parts[2] == "states")
                    COMPARE_NEAR(actual[row][column].toDouble(), value, 0.002);
                else if (isNumber && column > 0)
                    COMPARE_NEAR(actual[row][column].toDouble(), value, 1e-6);
                else
                    QCOMPARE(actual[row][column], expected[row][column]);
            }
        }
    }
};

DURATIVE_SUITE(ConformanceTest, "conformance");

} // namespace durative::test

#include "conformance_test.moc"
