#include "tests/support/samples.h"
#include "tests/support/suites.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace durative::test {

class FitReportsTest : public QObject {
    Q_OBJECT

    static QString reportOf(const QString& file, const QStringList& flags) {
        return runCli(QStringList{"fit", sourcePath("tests/fixtures/faults/tables/") + file} + flags).out;
    }

    static QJsonValue jsonOf(const QString& file, const QStringList& flags) {
        return QJsonDocument::fromJson(reportOf(file, flags + QStringList{"--json"}).toUtf8()).object();
    }

private slots:
    void slowNoiseIsNoSecondTimescale() {
        const QJsonValue json = jsonOf("slow-noise.csv", {"--model", "best"});
        QCOMPARE(json["model"].toString(), "exponential");
        COMPARE_NEAR(json["parameters"]["half_life"].toDouble(), 2.0, 0.5);
        QVERIFY(json["intervals"]["half_life"][0].toDouble(9) < 2 && 2 < json["intervals"]["half_life"][1].toDouble());
        QCOMPARE_LT(json["ranking"][0]["bic"].toDouble(), json["ranking"][1]["bic"].toDouble());
    }

    void oneHighRatingGivesNoHalfLife() {
        for (const char* model : {"best", "exponential", "linear", "gaussian"}) {
            VERIFY_CONTAINS(reportOf("one-high-rating.csv", {"--model", model}), "half_life      not determined: ");
            const QJsonValue json = jsonOf("one-high-rating.csv", {"--model", model});
            VERIFY_CONTAINS(json["undetermined"]["half_life"].toString(), "between two samples");
            QVERIFY(json["parameters"]["half_life"].isNull() && json["intervals"]["half_life"].isUndefined());
        }
    }

    void aRunOfOurOwnGivesItsHalfLifeBack() {
        for (const QStringList& flags : {QStringList(), QStringList{"--model", "best"}}) {
            const QJsonValue json = jsonOf("rises-first.csv", flags);
            QCOMPARE(json["model"].toString(), "envelope");
            COMPARE_NEAR(json["parameters"]["half_life"].toDouble(), 12.0, 1e-3);
            QVERIFY(json["undetermined"]["onset"].isString()); // the rise lies between two samples
        }
        VERIFY_CONTAINS(reportOf("rises-first.csv", {"--model", "exponential"}), "the series rises first");
    }
};

DURATIVE_SUITE(FitReportsTest, "fit_reports");

} // namespace durative::test

#include "fit_reports_test.moc"
