#include "core/base/random.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTimeZone>

namespace durative::test {

class CalibrateCliTest : public QObject {
    Q_OBJECT

    Scratch _scratch;
    const QString _participant = sourcePath("resources/examples/participant.der.xml");
    const QStringList _happiness{"--dimension", "happiness", "--y", "happiness"};
    const QStringList _spreads{
        "--spread", "happiness.rest=0.1,happiness.decay=1.5,win/happiness.gain=0.04,loss/happiness.gain=0.04"};

    QString simulated(const QString& character, const QStringList& flags) const {
        return runCli(QStringList{"simulate", character, "--dimension", "happiness"} + flags).out;
    }

    Finished calibrated(const QString& table, const QStringList& flags = {}, const QString& character = {}) const {
        return runCli(QStringList{"calibrate", character.isEmpty() ? _participant : character,
                                  _scratch.write("data.csv", table.toStdString())} +
                      _happiness + flags);
    }

    QJsonValue report(const QString& table, const QStringList& flags = {}, const QString& character = {}) const {
        const Finished finished = calibrated(table, flags + QStringList{"--json"}, character);
        if (finished.status != 0)
            throw std::runtime_error(finished.err.toStdString());
        return QJsonDocument::fromJson(finished.out.toUtf8()).object();
    }

    static double usual(const QJsonValue& json, const char* name) {
        return json["population"]["parameters"][name].toDouble();
    }

    static bool covers(const QJsonValue& interval, double value) {
        return interval.isArray() && interval[0].toDouble() <= value && value <= interval[1].toDouble();
    }

    QString participantWith(const char* old, const char* fresh) const {
        return _scratch.write("changed.der.xml",
                              QString::fromStdString(contentsOf(_participant)).replace(old, fresh).toStdString());
    }

    /// With each row of a simulated table rewritten from its cells.
    static QString rewritten(const QString& table, const QString& header,
                             const std::function<QString(const QStringList&)>& row) {
        QString text = header + '\n';
        for (const QStringList& cells : Finished{.out = table}.rows().mid(1))
            text += row(cells) + '\n';
        return text;
    }

private slots:
    void ratingsWithoutNoiseGiveTheParametersBack() {
        const QString other = participantWith(R"(rest="0.5" decay="3")", R"(rest="0.4" decay="1.25")");
        for (const char* people : {"1", "5"}) {
            const QJsonValue json = report(simulated(other, {"--people", people, "--noise", "0"}));
            COMPARE_NEAR(usual(json, "happiness.rest"), 0.4, 1e-3);
            COMPARE_NEAR(usual(json, "happiness.decay"), 1.25, 0.01);
            COMPARE_NEAR(usual(json, "loss/happiness.gain"), -0.15, 1e-3);
        }
    }

    void peoplesIntervalsCover_data() {
        QTest::addColumn<QString>("rest");
        QTest::addColumn<QString>("lingering");
        QTest::newRow("plain") << "0.5"
                               << "0";
        QTest::newRow("a ceiling") << "0.8"
                                   << "0";
        QTest::newRow("autocorrelated") << "0.5"
                                        << "0.7";
    }

    void peoplesIntervalsCover() {
        QFETCH(QString, rest);
        QFETCH(QString, lingering);
        const QString character = participantWith("rest=\"0.5\"", qPrintable("rest=\"" + rest + '"'));
        const QList<QStringList> rows =
            Finished{.out = simulated(character, _spreads + QStringList{"--lingering", lingering, "--studies", "4"})}
                .rows();
        QCOMPARE(rows.size(), 5);
        double coverage = 0;
        for (const QStringList& row : rows.mid(1))
            coverage += row[rows[0].indexOf("people_coverage")].toDouble() / 4;
        COMPARE_NEAR(coverage, 0.95, 0.03);
    }

    void anInfluenceIsFoundOnlyWhereItIs() {
        const auto withInfluence = [this](const QString& gain) {
            return _scratch.write("mood" + gain + ".der.xml",
                                  QString::fromStdString(contentsOf(sourcePath("tests/fixtures/studies/moody.der.xml")))
                                      .replace("gain=\"-0.6\"", "gain=\"" + gain + '"')
                                      .toStdString());
        };
        const char* influence = "win/happiness.peak.midpoint.mood";
        const QStringList free{"--free", QString("happiness.rest,happiness.decay,win/happiness.gain,") + influence};
        const auto intervalFor = [&](const QString& gain) {
            return report(simulated(withInfluence(gain), {"--spread", "happiness.rest=0.05"}), free,
                          withInfluence("-0.2"))["population"]["intervals"][influence];
        };
        const QJsonValue there = intervalFor("-0.6");
        QVERIFY(covers(there, -0.6) && !covers(there, 0));
        const QJsonValue absent = intervalFor("0");
        QVERIFY(covers(absent, 0) && !covers(absent, -0.2));
    }

    void heldOutRatingsDoNotReachTheFit() {
        const QString table = simulated(_participant, _spreads + QStringList{"--people", "8", "--ratings", "100"});
        const QString spoilt = rewritten(table, table.section('\n', 0, 0), [](QStringList cells) {
            if (cells[1].toInt() > 70)
                cells[4] = "0.9";
            return cells.join(',');
        });
        const QJsonValue json = report(table, {"--hold-out", "0.3"});
        const QJsonValue other = report(spoilt, {"--hold-out", "0.3"});
        QCOMPARE(other["population"], json["population"]);
        QCOMPARE(json["held_out"]["ratings"].toInt(), 8 * 30);
        COMPARE_NEAR(json["held_out"]["character"].toDouble(), 0.1, 0.01);
        QVERIFY(json["held_out"]["ar1"].toDouble() > 0.12 && json["held_out"]["mean"].toDouble() > 0.15);
        QVERIFY(other["held_out"]["character"].toDouble() > 0.3);
    }

    void poolingBringsWeakDataNearerTheTruth() {
        const QString truth = _scratch.filePath("truth.csv");
        const QString table = simulated(_participant, _spreads + QStringList{"--ratings", "12", "--truth", truth});
        const QList<QStringList> truths = Finished{.out = QString::fromStdString(contentsOf(truth))}.rows();
        const auto errorWith = [&](const QStringList& flags) {
            const QJsonValue people = report(table, flags)["groups"];
            double sum = 0;
            for (int person = 0; person < 40; ++person)
                sum += std::pow(people[person]["parameters"]["win/happiness.gain"].toDouble() -
                                    truths[person + 1][3].toDouble(),
                                2);
            return sum;
        };
        QVERIFY(2 * errorWith({}) < errorWith({"--apart"}));
    }

    void scalesUnitsAndDatesChangeNoResult() {
        const QString table = simulated(_participant, _spreads + QStringList{"--people", "6"});
        const QJsonValue clean = report(table);
        const QDateTime start({2024, 3, 1}, {8, 0}, QTimeZone::utc());
        const QString dated = rewritten(table, "ID;Date;Event;Intensity;Happiness", [&](const QStringList& cells) {
            return QStringList{cells[0], start.addSecs(3600LL * cells[1].toInt()).toString("yyyy-MM-dd hh:mm"),
                               cells[2].toUpper(), cells[3],
                               cells[4].isEmpty() ? "NA" : QString::number(1 + 6 * cells[4].toDouble(), 'f', 6)}
                .join(';');
        });
        const QJsonValue json = report(dated, {"--scale", "1:7", "--time-unit", "h"});
        QCOMPARE(json["time_unit"].toString(), "h");
        COMPARE_NEAR(usual(json, "happiness.decay"), usual(clean, "happiness.decay"), 0.03);
        COMPARE_NEAR(usual(json, "win/happiness.gain"), usual(clean, "win/happiness.gain"), 0.002);

        for (const char* spelling : {"\\3.\\2.\\1", "\\1/\\2/\\3"})
            QCOMPARE(report(QString(dated).replace(QRegularExpression(R"((\d{4})-(\d\d)-(\d\d))"), spelling),
                            {"--scale", "1:7"})["groups"],
                     json["groups"]);

        const QString ratings = rewritten(table, "participant,time,happiness", [](const QStringList& cells) {
            return cells[4].isEmpty() ? "" : cells[0] + ',' + cells[1] + ',' + cells[4];
        });
        const QString events = rewritten(table, "participant,time,impulse,intensity",
                                         [](const QStringList& cells) { return cells.first(4).join(','); });
        QCOMPARE(report(ratings, {"--events", _scratch.write("events.csv", events.toStdString())})["groups"],
                 clean["groups"]);
    }

    void severalDimensionsAreFittedAtOnce() {
        const QString moody = sourcePath("tests/fixtures/studies/moody.der.xml");
        const QString data = _scratch.filePath("both.csv");
        runCli({"simulate", moody, "--dimension", "happiness,mood", "--people", "10", "--noise", "0.03", "-o", data});
        const QJsonValue json = QJsonDocument::fromJson(runCli({"calibrate", moody, data, "--dimension",
                                                                "happiness,mood", "--y", "happiness,mood", "--json"})
                                                            .out.toUtf8())
                                    .object();
        COMPARE_NEAR(usual(json, "happiness.decay"), 2.0, 0.2);
        COMPARE_NEAR(usual(json, "mood.decay"), 15.0, 2);
    }

    void aDiaryWithoutEventsGetsItsInertia() {
        Random dice(3);
        QString table = "participant,time (h),happiness\n";
        for (int person = 0; person < 30; ++person) {
            double level = dice.normal();
            double time = 0;
            for (int beep = 0; beep < 70; ++beep) {
                const double gap = beep % 7 == 0 ? 12 : dice.between(1, 3);
                const double kept = std::exp2(-gap / 4);
                level = kept * level + std::sqrt(1 - kept * kept) * dice.normal();
                table += QString("P%1,%2,%3\n").arg(person).arg(time += gap).arg(0.6 + 0.08 * level);
            }
        }
        const QJsonValue json = report(table);
        QVERIFY(covers(json["population"]["intervals"]["happiness.decay"], 4));
        COMPARE_NEAR(usual(json, "happiness.decay"), 4.0, 0.6);
        COMPARE_NEAR(usual(json, "happiness.rest"), 0.6, 0.01);
        VERIFY_CONTAINS(runCli({"fit", _scratch.filePath("data.csv")}).err, "use 'durative calibrate'");
    }

    void whatNothingDeterminesSaysSo() {
        const QString table = simulated(_participant, {"--people", "4"}).replace("loss", "win");
        const QStringList free{"--free", "happiness.rest,loss/happiness.gain"};
        const QJsonValue person = report(table, free)["groups"][0];
        QVERIFY(person["intervals"]["loss/happiness.gain"].isNull());
        VERIFY_CONTAINS(person["doubts"]["loss/happiness.gain"].toString(), "do not determine");
        const QList<QStringList> rows = calibrated(table, free).rows();
        QCOMPARE(rows.size(), 1 + 4);
        QCOMPARE(rows[1][rows[0].indexOf("loss/happiness.gain")], "");
    }

    void aRestThatAnEventInEveryTrialHidesIsWarnedOf() {
        const QString table = simulated(_participant, {"--people", "6"});
        QCOMPARE(report(table)["warnings"].toArray(), QJsonArray());
        VERIFY_CONTAINS(calibrated(table, {"--intensity", "-"}).err, "almost any change in happiness.rest");
    }

    void peopleBecomeChildrenThatPlayTheirEvents() {
        const QString table = simulated(_participant, _spreads + QStringList{"--people", "3"});
        const QStringList flags{"--children", _scratch.filePath("people")};
        const QJsonValue person = report(table, flags)["groups"][1];
        const QString path = _scratch.filePath("people/" + person["child"].toString());
        const Character child = characterFrom(contentsOf(path), path);
        QCOMPARE(child.name, "P2");
        COMPARE_NEAR(child.dimensions[0].envelope.decay, person["parameters"]["happiness.decay"].toDouble(), 1e-4);
        QCOMPARE(findNamed(child.scripts, "the study")->events.size(), 100U);
        VERIFY_CONTAINS(calibrated(table, flags).err, "it is there already");
    }

    void aMistakeNamesItsCause() {
        const QString table = simulated(_participant, {"--people", "3", "--scale", "1:7", "--step", "1"});
        VERIFY_CONTAINS(calibrated(table, {"--free", "happiness.decy"}).err, "happiness.decay");
        VERIFY_CONTAINS(calibrated(table, {"--scale", "1:5"}).err, "outside the scale");
        VERIFY_CONTAINS(calibrated(table, {"--group", "-"}).err, "--group");
        VERIFY_CONTAINS(calibrated(table + "P3,200,,,-99\n").err, "--missing");
        VERIFY_CONTAINS(calibrated(table + "P3,200,win,-99,\n").err, "--missing");
        VERIFY_CONTAINS(calibrated(QString(table).replace("loss", "defeat")).err, "unknown impulse 'defeat'");
        QCOMPARE(calibrated(QString(table).replace("loss", "defeat"), {"--map", "defeat=loss"}).out,
                 calibrated(table).out);
    }
};

DURATIVE_SUITE(CalibrateCliTest, "calibrate_cli");

} // namespace durative::test

#include "calibrate_cli_test.moc"
