#include "tests/support/samples.h"
#include "tests/support/suites.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace durative::test {

class FitCliTest : public QObject {
    Q_OBJECT

    Scratch _scratch;
    const std::string _halving = "time,level\n10,0.9\n12,0.5\n14,0.3\n16,0.2\n18,0.15\n20,0.125\n";

    static QJsonValue fitted(const QStringList& arguments) {
        return QJsonDocument::fromJson(runCli(QStringList{"fit", "--json"} + arguments).out.toUtf8()).object();
    }

    static QString fault(const QString& name) { return sourcePath("tests/fixtures/faults/tables/" + name); }

private slots:
    void aUnitIsFoundAnywhereInItsNameOrElseAskedFor() {
        const auto halfLifeWith = [this](const std::string& name, const std::vector<std::string>& times) {
            std::string table = name + ",level\n";
            for (std::size_t i = 0; i < times.size(); ++i)
                table += times[i] + ',' + std::to_string(std::exp2(-static_cast<double>(i))) + '\n';
            return fitted({_scratch.write("unit.csv", table)})["parameters"]["half_life"].toDouble();
        };
        const std::vector<std::string> counts{"0", "1", "2", "3", "4", "5"};
        for (const auto& [name, seconds] : {std::pair{"minutes since onset", 60.0},
                                            {"Zeit (Min.)", 60.0},
                                            {"days_since", 86400.0},
                                            {"month", 2629800.0}})
            COMPARE_NEAR(halfLifeWith(name, counts) / seconds, 1.0, 1e-4);
        COMPARE_NEAR(halfLifeWith("time (hh:mm)", {"09:00", "09:10", "09:20", "09:30", "09:40", "09:50"}), 600.0, 0.1);
        COMPARE_NEAR(halfLifeWith("time", {"23:57:00", "23:58:00", "23:59:00", "00:00:00", "00:01:00", "00:02:00"}),
                     60.0, 0.01);
        for (const char* table :
             {"time,level\n45352.5,1\n45352.6,0.5\n45352.7,0.2\n", "Zeit (Std.),level\n0,1\n1,0.5\n2,0.2\n"})
            VERIFY_CONTAINS(runCli({"fit", _scratch.write("unit.csv", table)}).err, "--time-unit");
    }

    void aPersonsConditionsAreFittedApart() {
        std::string table = "participant,condition,time,anger\n";
        for (const char* person : {"P1", "P2"})
            for (const auto& [condition, halfLife] : {std::pair{"a", 5.0}, {"b", 15.0}})
                for (int time = 0; time < 40; time += 2)
                    table += QString("%1,%2,%3,%4\n")
                                 .arg(person, condition)
                                 .arg(time)
                                 .arg(std::exp2(-time / halfLife))
                                 .toStdString();
        const QJsonValue groups = fitted({_scratch.write("conditions.csv", table)})["groups"];
        COMPARE_NEAR(groups[0]["parameters"]["half_life"].toDouble(), 5.0, 1e-3);
        COMPARE_NEAR(groups[3]["parameters"]["half_life"].toDouble(), 15.0, 1e-3);
        VERIFY_CONTAINS(
            runCli({"import", _scratch.write("people.csv", "participant,time,impulse\nA,1,a\nA,2,a\nB,1,a\nB,3,a\n")})
                .err,
            "--keep participant=A");
    }

    void jsonHasTheModelItsParametersAndTheirIntervals() {
        const QJsonValue json = fitted({_scratch.write("a.csv", _halving)});
        QCOMPARE(json["model"].toString(), "exponential");
        COMPARE_NEAR(json["parameters"]["rest"].toDouble(), 0.1, 1e-8);
        COMPARE_NEAR(json["parameters"]["peak"].toDouble(), 0.8, 1e-8);
        COMPARE_NEAR(json["parameters"]["half_life"].toDouble(), 2.0, 1e-8);
        COMPARE_NEAR(json["intervals"]["half_life"][1].toDouble(), 2.0, 1e-5);
        QVERIFY(json["rss"].toDouble(1) < 1e-15);
        QCOMPARE(json["undetermined"], QJsonValue(QJsonObject()));
    }

    void anUntidyFileGivesTheSameFit() {
        const QString path = _scratch.write("b.csv", "Ratings\r\n\r\nTIME;Level\r\n0:10;90%\r\n0:12;50%\r\n;\r\n0:14;"
                                                     "30%\r\n0:16;20%\r\n0:18;15%\r\n0:20;12,5%\r\n");
        const QJsonValue json = fitted({path, "--y", "level", "--from", "0:12", "--to", "20"});
        COMPARE_NEAR(json["parameters"]["peak"].toDouble(), 0.4, 1e-8);
        QCOMPARE(json["samples"].toInt(), 5);
        QCOMPARE(json["warnings"][0]["line"].toInt(), 1);
    }

    void textRanksTheDecaysAndSaysWhatIsUndetermined() {
        const Finished ranked = runCli({"fit", _scratch.write("a.csv", _halving), "--model", "best"});
        VERIFY_CONTAINS(ranked.out, "exponential fit of 'level' against 'time', 6 samples from 10 to 20");
        VERIFY_CONTAINS(ranked.out, "95% interval 2 to 2");
        VERIFY_CONTAINS(ranked.out, "power-law");
        VERIFY_CONTAINS(runCli({"fit", _scratch.write("c.csv", "t,v\n0,1\n1,1\n2,1\n3,1\n4,1\n")}).out,
                        "not determined");
    }

    void groupsAreFittedApartAndStayText() {
        std::string rows = "who,t,v\nfew,0,1\n";
        for (int t = 0; t < 8; ++t)
            rows += QString("=1+1,%1,%2\n007,%1,%3\n").arg(t).arg(std::exp2(-t)).arg(std::exp2(-t / 3.0)).toStdString();
        const QString residuals = _scratch.filePath("residuals.csv");
        const QJsonValue groups =
            fitted({_scratch.write("d.csv", rows), "--group", "who", "--residuals", residuals})["groups"];
        VERIFY_CONTAINS(groups[0]["error"].toString(), "needs 4 samples");
        COMPARE_NEAR(groups[1]["parameters"]["half_life"].toDouble(), 1.0, 1e-3);
        QCOMPARE(groups[2]["group"].toString(), "007");
        COMPARE_NEAR(groups[2]["parameters"]["half_life"].toDouble(), 3.0, 1e-3);
        const auto written = Finished{.out = QString::fromStdString(contentsOf(residuals))}.rows();
        QCOMPARE(written.size(), 17);
        QCOMPARE(written[0].join(','), "group,x,y,fitted,residual");
        QCOMPARE(written[2].mid(0, 3).join(','), "'=1+1,1,0.5");
        COMPARE_NEAR(written[2][3].toDouble(), 0.5, 1e-5);
    }

    void tablesAsOtherProgramsWriteThem_data() {
        QTest::addColumn<QStringList>("flags");
        QTest::addColumn<QString>("y");
        QTest::addColumn<double>("halfLife");
        const auto add = [](const char* file, const QStringList& flags, const char* y, double halfLife) {
            QTest::addRow("%s %s", file, qPrintable(flags.join(' ')))
                << QStringList(fault(file)) + flags << y << halfLife;
        };
        add("milliseconds.txt", {"--y", "Joy Evidence"}, "Joy Evidence", 2);
        add("epoch-ms.csv", {}, "anger", 4);
        add("rating-export.csv", {"--y", "Rating"}, "Rating", 2);
        add("second-column.csv", {}, "Rating", 2);
        add("second-column.csv", {"--time-unit", "min"}, "Rating", 120);
        add("diary.csv", {}, "Q1", 7200);
        add("diary.csv", {"--x", "Response", "--y", "Q1"}, "Q1", 7200);
        add("repeated-start.csv", {}, "column 2", 1);
        add("row-names.csv", {}, "y", 1.89);
        add("missing-code.csv", {"--missing", "-99,9999"}, "anger", 4);
    }

    void tablesAsOtherProgramsWriteThem() {
        QFETCH(QStringList, flags);
        QFETCH(QString, y);
        QFETCH(double, halfLife);
        const QJsonValue json = fitted(flags << "--replicates"
                                             << "0");
        QCOMPARE(json["y"].toString(), y);
        COMPARE_NEAR(json["parameters"]["half_life"].toDouble(), halfLife, 0.01 * halfLife);
    }

    void aRatingExportHasItsRestAndPeak() {
        const QJsonValue parameters = fitted({fault("rating-export.csv"), "--replicates", "0"})["parameters"];
        COMPARE_NEAR(parameters["rest"].toDouble(), 10.0, 0.01);
        COMPARE_NEAR(parameters["peak"].toDouble(), 80.0, 0.01);
    }

    void participantsAreFoundAndFittedApart() {
        const auto groups = [](const QStringList& flags) {
            return fitted(flags + QStringList{"--replicates", "0"})["groups"];
        };
        const QJsonValue faces = groups({fault("two-faces.csv")});
        COMPARE_NEAR(faces[0]["parameters"]["half_life"].toDouble(), 1.0, 0.01);
        COMPARE_NEAR(faces[1]["parameters"]["half_life"].toDouble(), 4.0, 0.04);
        const QString ratings = sourcePath("resources/examples/ratings.csv");
        const QJsonValue named = groups({ratings, "--y", "anger", "--group", "participant"});
        QCOMPARE(named.toArray().size(), 3);
        QCOMPARE(groups({ratings}), named);
        QCOMPARE(groups({fault("total-row.csv"), "--y", "anger"}), named);
        QCOMPARE(groups({fault("units-row.csv")}), named);
        QCOMPARE(fitted({fault("total-row.csv"), "--group", "-", "--replicates", "0"})["samples"].toInt(), 93);
    }

    void aCodeForNoAnswerIsNamedWithItsFlag() {
        const Finished run = runCli({"fit", fault("missing-code.csv")});
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.err, ":7: 9999 in 'anger' looks like a code for no answer; set --missing to 9999");
    }

    void badInputNamesItsCause() {
        const QString path = _scratch.write("a.csv", _halving);
        const QList<std::pair<QStringList, QString>> cases{
            {{"--y", "levle"}, "a.csv:1: there is no column 'levle'; did you mean 'level'?"},
            {{"--model", "cubic"}, "choose one of exponential"},
            {{"--time-unit", "ages"}, "give ms, s"},
            {{"--missing", "9,x"}, "--missing cannot be 'x'"},
            {{"--from", "soon"}, "give a time such as"},
            {{"--from", "5", "--to", "2"}, "earlier than --to"},
            {{"--from", "30"}, "the rows run from 10 to 20"},
            {{"--residuals", path}, "would replace this input"}};
        for (const auto& [flags, message] : cases) {
            const Finished run = runCli(QStringList{"fit", path} + flags);
            QCOMPARE(run.status, 2);
            QCOMPARE(run.out, "");
            VERIFY_CONTAINS(run.err, message);
        }
    }

    /// NIST's Statistical Reference Datasets. Their models for Misra1a and Rat42 lack our constant.
    void certifiedFitsAreReached() {
        const QString folder = sourcePath("../shared/data/nist/");
        if (!QFileInfo::exists(folder))
            QSKIP("the public data are not in ../shared/data");
        const auto rss = [&folder](const char* file, const char* model) {
            return fitted({QDir(folder).filePath(file), "--model", model, "--replicates", "0"})["rss"].toDouble(1e9);
        };
        COMPARE_NEAR(rss("MGH17.dat", "two-timescale"), 5.4648946975e-5, 1e-13);
        QVERIFY(rss("Misra1a.dat", "exponential") <= 1.2455138894e-1);
        QVERIFY(rss("Rat42.dat", "sigmoid") <= 8.0565229338);
    }

    /// The data set is from NumesSanguis' FACSvatar.
    void aRecordedSmileIsFitted() {
        const QString path = sourcePath("../shared/data/traces/openface1.csv");
        if (!QFileInfo::exists(path))
            QSKIP("the public data are not in ../shared/data");
        const QJsonValue json = fitted({path, "--from", "4", "--to", "12", "--model", "envelope", "--replicates", "0"});
        QCOMPARE(json["y"].toString(), "AU12_r");
        COMPARE_NEAR(json["parameters"]["delay"].toDouble(), 1.0, 0.3);
        COMPARE_NEAR(json["parameters"]["rest"].toDouble() + json["parameters"]["peak"].toDouble(), 3.15, 0.2);
        QVERIFY(json["residual_sd"].toDouble(1) < 0.35);
    }
};

DURATIVE_SUITE(FitCliTest, "fit_cli");

} // namespace durative::test

#include "fit_cli_test.moc"
