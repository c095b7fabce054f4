#include "core/formats/tables/group_mean.h"
#include "core/formats/tables/recorded_face.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"

#include <QFileInfo>

namespace durative::test {

class SeriesTest : public QObject {
    Q_OBJECT

    using Values = std::vector<double>;

    struct Opened {
        std::optional<DataSet> dataSet;
        QString report;
    };

    static Opened open(const std::string& bytes, const DataSetOptions& options = {}) {
        Diagnostics diagnostics;
        const auto table = readTable(bytes, diagnostics);
        auto dataSet = table ? readDataSet(*table, options, diagnostics) : std::nullopt;
        return {std::move(dataSet), QString::fromStdString(diagnostics.report("f"))};
    }

    static QString refusal(const std::string& bytes, const DataSetOptions& options = {}) {
        const Opened opened = open(bytes, options);
        return opened.dataSet ? QString() : opened.report;
    }

    /// The names of the groups, or the error.
    static QString groupsIn(const std::string& bytes, const DataSetOptions& options = {}) {
        const auto [dataSet, report] = open(bytes, options);
        QStringList names;
        for (const Group& group : dataSet ? dataSet->groups : std::vector<Group>())
            names << group.name.c_str();
        return dataSet ? names.join(' ') : report;
    }

private slots:
    void timeIsFoundByNameOrByRising() {
        const Opened named = open("subject,level,Time (ms),note\n7,0.5,0,a\n7,0.25,500,b\n");
        QCOMPARE(named.dataSet->times, (Values{0, 0.5}));
        QCOMPARE(named.dataSet->series[0].name, "level");
        QCOMPARE(named.report, "");
        QCOMPARE(open("dose,effect\n2,9\n4,7\n8,8\n").dataSet->timeName, "dose");
        QCOMPARE(open("when,v\n2024-02-28 23:00,1\n2024-02-29 01:00,2\n").dataSet->times, (Values{0, 7200}));
    }

    void withoutTimesRowsAreCountedAtAGivenRate() {
        const std::string levels = "joy,fear\n0,1\n0,2\n1,3\n";
        VERIFY_CONTAINS(refusal(levels), "set --x to one, or --rate");
        QCOMPARE(open(levels, {.series = "joy", .rateHz = 4}).dataSet->times, (Values{0, 0.25, 0.5}));
        VERIFY_CONTAINS(refusal("frame,joy\n2,1\n4,2\n"), "counts frames; set --rate");
        QCOMPARE(open("frame,joy\n2,1\n4,2\n", {.rateHz = 4}).dataSet->times, (Values{0.5, 1}));
        VERIFY_CONTAINS(refusal("trial,joy\n1,4\n2,3\n3,5\n"), "no column is known to be time");
    }

    void theUnitOfTimeIsStatedOrShown_data() {
        QTest::addColumn<double>("step");
        const auto add = [](const char* table, double step) { QTest::newRow(table) << step; };
        add("timeMs,v\n0,5\n500,4", 0.5);
        add("time.ms,v\n0,5\n500,4", 0.5);
        add("v,Recording timestamp [ms]\n5,0\n4,500", 0.5);
        add("Minutes,v\n0,5\n2,4", 120);
        add("v,Day\n5,1\n4,2", 86'400);
        add("time (s),v\n0,5\n3600,4", 3600);
        add("time,v\n1700000000,5\n1700000002,4", 2);
        add("time,v\n1700000000000000,5\n1700000000250000,4", 0.25);
        add("date,time,v\n2024-03-01,23:30,5\n2024-03-02,00:30,4", 3600);
        add("when,v\n2024-03-01 12:00:00 UTC,5\n2024-03-01 14:00:00 +0100,4", 3600);
    }

    void theUnitOfTimeIsStatedOrShown() {
        QFETCH(double, step);
        const auto [dataSet, report] = open(QTest::currentDataTag());
        QVERIFY2(dataSet, qPrintable(report));
        QCOMPARE(dataSet->times[1] - dataSet->times[0], step);
        QCOMPARE(dataSet->series[0].name, "v");
    }

    void anUnknownUnitOrSeriesIsAskedFor() {
        const std::string ticks = "Timestamp,v\n0,5\n500,4\n1000,3\n";
        VERIFY_CONTAINS(refusal(ticks), "set --time-unit");
        QCOMPARE(open(ticks, {.timeUnit = 1e-3}).dataSet->times, (Values{0, 0.5, 1}));
        QCOMPARE(open("time (ms),v\n0,5\n500,4\n", {.timeUnit = 1e-3}).dataSet->times, (Values{0, 0.5}));
        VERIFY_CONTAINS(refusal("date,v\n45352.5,5\n45353.5,4\n"), "set --time-unit");
        VERIFY_CONTAINS(refusal("t,Q1,Q2\n0,5,1\n1,4,2\n"), "set --y to one of 'Q1', 'Q2'");
        QCOMPARE(open("id,age,t,v\n1,20,0,5\n1,20,1,4\n2,30,0,3\n2,30,1,2\n").dataSet->series[0].name, "v");
    }

    void peopleAreNeverPooledInSilence() {
        const std::string inTurn = ",t,v\n1,0,5\n2,0,6\n1,1,4\n2,1,5\n1,2,3\n2,2,4\n";
        const std::string inBlocks = ",t,v\nA,0,5\nA,1,4\nA,2,3\nB,0.1,6\nB,1.1,5\nB,1.9,4\n";
        for (const char* name : {"Subject_Nr", "face_id", "ID", "rater"})
            QCOMPARE(groupsIn(name + inTurn), "1 2");
        QCOMPARE(groupsIn("Vp" + inBlocks), "A B");
        VERIFY_CONTAINS(groupsIn("Vp" + inTurn), "f:3: times repeat from here");
        VERIFY_CONTAINS(groupsIn("t,v\n0,5\n1,4\n2,3\n0.1,6\n1.1,5\n1.9,4\n"), "set --group");
        QCOMPARE(groupsIn("Vp" + inTurn, {.group = "Vp"}), "1 2");
        QCOMPARE(groupsIn("ID" + inTurn, {.group = noColumn}), "");
        QCOMPARE(groupsIn("t,v\n4,1\n3,2\n2,3\n1,4\n0,5\n"), "");
        QCOMPARE(groupsIn("t,P01,P02,mean\n0,5,7,6\n1,4,6,5\n"), "P01 P02");
        QCOMPARE(groupsIn("t,Al,Bo\n0,5,7\n1,4,6\n", {.series = everyColumn}), "Al Bo");
    }

    void aCodeForNoAnswerIsNeverData() {
        const auto rated = [](const char* odd) { return std::string("t,v\n0,7\n1,") + odd + "\n2,3\n3,2\n"; };
        for (const char* code : {"99", "-99", "-9", "-1", "999", "9999"})
            VERIFY_CONTAINS(refusal(rated(code)), QString("set --missing to %1 ").arg(code));
        QVERIFY(std::isnan(open(rated("99"), {.missing = Values{99}}).dataSet->series[0].values[1]));
        QCOMPARE(open(rated("99"), {.missing = Values()}).dataSet->series[0].values[1], 99.0);
        VERIFY_CONTAINS(refusal(rated("99"), {.missing = Values{-9}}), "f:3: 99 in 'v'");
        QCOMPARE(refusal("t,v\n0,99\n1,77\n2,50\n3,20\n"), "");
        QCOMPARE(refusal("t,v\n0,3\n1,1\n2,0\n3,-1\n"), "");
        QCOMPARE(missingCodesIn("-99, 9999", "f"), (Values{-99, 9999}));
    }

    void aMeanCountsEachPersonAlike() {
        const auto meanOf = [](const std::string& bytes) {
            const DataSet all = open(bytes).dataSet.value();
            return meanOfGroups(all, all.series[0]);
        };
        const DataSet late = meanOf(contentsOf(sourcePath("tests/fixtures/faults/tables/one-late-rater.csv")));
        QCOMPARE(late.times[6], 30.0);
        COMPARE_NEAR(late.series[0].values[6], 0.19, 0.01);
        const DataSet uneven =
            meanOf("id,t,v\nA,0,6\nA,0,6\nA,1,6\nA,2,6\nA,3,6\nA,4,6\nB,0,0\nB,2,0\nB,4,0\nC,0,0\nC,2,NA\nC,4,6\n");
        QCOMPARE(uneven.times, (Values{0, 2, 4}));
        QCOMPARE(uneven.series[0].values, (Values{2, 3, 4}));
    }

    void whatIsLeftOutIsNamed() {
        const auto [dataSet, report] = open("t,v\n0,1\n1,NA\n3,lost\n2,4\n4,5\nMean,3\n");
        QCOMPARE(dataSet->times, (Values{0, 1, 2, 3, 4}));
        QCOMPARE(dataSet->series[0].values[2], 4.0);
        QVERIFY(std::isnan(dataSet->series[0].values[3]));
        VERIFY_CONTAINS(report, "f:3: warning: 'v' has no value");
        VERIFY_CONTAINS(report, "f:4: warning: 'lost' in column 'v' is not a number");
        VERIFY_CONTAINS(report, "f:5: warning: time goes back");
        VERIFY_CONTAINS(report, "f:7: warning: this row sums up others");
    }

    void mistakesAreErrors() {
        VERIFY_CONTAINS(refusal("t,level\n0,1\n", {.series = "levle"}), "did you mean 'level'");
        VERIFY_CONTAINS(refusal("t,v\n0,1\n1,0.5.1\n2,3\n", {.series = "v"}), "f:3: '0.5.1' in column 'v'");
        VERIFY_CONTAINS(refusal("t,v\n0,1\n1:75,2\n2,3\n"), "f:3: '1:75' in column 't' is not a time");
        VERIFY_CONTAINS(refusal("t,v\n"), "no rows");
        VERIFY_CONTAINS(refusal("t,who\n0,Al\n"), "no column holds numbers");
    }

    void groupsKeepTheirOwnRows() {
        const auto [dataSet, report] = open("who,t,v\nb,0,1\na,0,2\nb,1,3\n,1,9\na,1,4\n", {.group = "WHO"});
        QCOMPARE(dataSet->groups.size(), 2U);
        QCOMPARE(dataSet->groups[1].name, "a");
        QVERIFY(std::ranges::equal(dataSet->groups[1].of(dataSet->series[0].values), Values{2, 4}));
        QCOMPARE(report, "f:5: warning: this row names no group, and is left out\n");
    }

    void openFacePlaysAtEitherScale() {
        const std::string header = "frame, timestamp, success, pose_Rx, AU12_r, AU45_r\n";
        for (const char* rows : {"1, 0, 1, 0, 0, 0\n2, 1, 1, 0.2, 4, 5\n3, 2, 0, 0, 0, 0\n",
                                 "1, 0, 1, 0, 0, 0\n2, 1, 1, 0.2, 0.8, 1\n3, 2, 0, 0, 0, 0\n"}) {
            const auto [dataSet, report] = open(header + rows, {.wholeFace = true});
            QCOMPARE(dataSet->kind, DataSetKind::OpenFace);
            QCOMPARE(dataSet->series[0].name, "AU12_r");
            VERIFY_CONTAINS(report, "f:4: warning: OpenFace found no face");
            const RecordedFace face(*dataSet);
            QCOMPARE(face.poseAt(-1), Pose());
            QCOMPARE(face.poseAt(0.5).units[channelOf(12, Side::Right)], 0.4);
            QCOMPARE(face.poseAt(0.5).pitch, 0.1);
            QCOMPARE(face.poseAt(9).units[channelOf(43, Side::Left)], 1.0);
        }
        const Opened plain = open("t,v\n0,1\n");
        QVERIFY(RecordedFace(*plain.dataSet).empty());
    }

    void liveLinkFaceKeepsItsSidesAndPassesMidnight() {
        const std::string take =
            "Timecode,BlendShapeCount,MouthSmileLeft,MouthSmileRight,JawOpen\n"
            "23:59:59:15.000,61,1.05,0.2,0.5\n23:59:59:29.000,61,0,0,0\n00:00:00:00.000,61,0,0,0\n";
        const auto [dataSet, report] = open(take, {.wholeFace = true});
        QCOMPARE(dataSet->kind, DataSetKind::LiveLinkFace);
        QCOMPARE(dataSet->times.back(), 0.5);
        VERIFY_CONTAINS(report, "30 a second");
        QCOMPARE(open(take, {.rateHz = 60}).dataSet->times.back(), 0.75);
        const Pose pose = RecordedFace(*dataSet).poseAt(0);
        QCOMPARE(pose.units[channelOf(12, Side::Left)], 1.0);
        QCOMPARE(pose.units[channelOf(12, Side::Right)], 0.2);
        QCOMPARE(pose.units[channelOf(26, Side::Right)], 1.0);
    }

    void publicTracesOpen_data() {
        QTest::addColumn<int>("samples");
        QTest::addColumn<double>("end");
        QTest::addColumn<bool>("isFace");
        QTest::newRow("forrest_levels") << 7085 << 7084.0 << false;
        QTest::newRow("live_link_face") << 600 << 19.964 << true;
        QTest::newRow("openface1") << 490 << 19.56 << true;
        QTest::newRow("openface_rescaled") << 475 << 18.96 << true;
    }

    void publicTracesOpen() {
        QFETCH(int, samples);
        QFETCH(double, end);
        QFETCH(bool, isFace);
        const QString path = sourcePath(QString("../shared/data/traces/%1.csv").arg(QTest::currentDataTag()));
        if (!QFileInfo::exists(path))
            QSKIP("the public data are not in ../shared/data");
        const auto [dataSet, report] = open(contentsOf(path), isFace ? DataSetOptions{.wholeFace = true}
                                                                     : DataSetOptions{.series = "fear", .rateHz = 1});
        QVERIFY2(dataSet, qPrintable(report));
        QCOMPARE(std::ssize(dataSet->times), samples);
        COMPARE_NEAR(dataSet->times.back(), end, 0.001);
        QCOMPARE(RecordedFace(*dataSet).poseAt(6) != Pose(), isFace);
    }
};

DURATIVE_SUITE(SeriesTest, "series");

} // namespace durative::test

#include "series_test.moc"
