#include "core/data/recorded_face.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"

#include <QFileInfo>

namespace durative::test {

class SeriesTest : public QObject {
    Q_OBJECT

    using Values = std::vector<double>;

    struct Opened {
        std::optional<Recording> recording;
        QString report;
    };

    static Opened open(const std::string& bytes, const RecordingOptions& options = {}) {
        Diagnostics diagnostics;
        const auto table = readTable(bytes, diagnostics);
        auto recording = table ? readRecording(*table, options, diagnostics) : std::nullopt;
        return {std::move(recording), QString::fromStdString(diagnostics.report("f"))};
    }

private slots:
    void timeIsFoundByNameOrByRising() {
        const Opened named = open("subject,level,Time (ms),note\n7,0.5,0,a\n7,0.25,500,b\n");
        QCOMPARE(named.recording->times, (Values{0, 0.5}));
        QCOMPARE(named.recording->series[named.recording->usual].name, "level");
        VERIFY_CONTAINS(named.report, "left out: 'note'");
        QCOMPARE(open("dose,effect\n2,9\n4,7\n8,8\n").recording->timeName, "dose");
        QCOMPARE(open("when,v\n2024-02-28 23:00,1\n2024-02-29 01:00,2\n").recording->times, (Values{0, 7200}));
    }

    void withoutTimesRowsAreCounted() {
        const std::string levels = "joy,fear\n0,1\n0,2\n1,3\n";
        const Opened assumed = open(levels);
        QCOMPARE(assumed.recording->times, (Values{0, 1, 2}));
        QCOMPARE(assumed.recording->series.size(), 2U);
        VERIFY_CONTAINS(assumed.report, "1 s apart");
        QCOMPARE(open(levels, {.rateHz = 4}).recording->times, (Values{0, 0.25, 0.5}));
        QCOMPARE(open("frame,joy\n2,1\n4,2\n", {.rateHz = 4}).recording->times, (Values{0.5, 1}));
    }

    void whatIsLeftOutIsNamed() {
        const auto [recording, report] = open("t,v\n0,1\n1,NA\n3,lost\n2,4\n4,5\nMean,3\n");
        QCOMPARE(recording->times, (Values{0, 1, 2, 3, 4}));
        QCOMPARE(recording->series[0].values[2], 4.0);
        QVERIFY(std::isnan(recording->series[0].values[3]));
        VERIFY_CONTAINS(report, "f:3: warning: 'v' has no value");
        VERIFY_CONTAINS(report, "f:4: warning: 'lost' in column 'v' is not a number");
        VERIFY_CONTAINS(report, "f:5: warning: time goes back");
        VERIFY_CONTAINS(report, "f:7: warning: this row has no time");
    }

    void mistakesAreErrors() {
        const auto refusal = [](const std::string& bytes, const RecordingOptions& options = {}) {
            const Opened opened = open(bytes, options);
            return opened.recording ? QString() : opened.report;
        };
        VERIFY_CONTAINS(refusal("t,level\n0,1\n", {.only = "levle"}), "did you mean 'level'");
        VERIFY_CONTAINS(refusal("t,v\n0,1\n1,0.5.1\n2,3\n", {.only = "v"}), "f:3: '0.5.1' in column 'v'");
        VERIFY_CONTAINS(refusal("t,v\n0,1\n1:75,2\n2,3\n"), "f:3: '1:75' in column 't' is not a time");
        VERIFY_CONTAINS(refusal("t,v\n"), "no rows");
        VERIFY_CONTAINS(refusal("t,who\n0,Al\n"), "no column holds numbers");
    }

    void groupsKeepTheirOwnRows() {
        const auto [recording, report] = open("who,t,v\nb,0,1\na,0,2\nb,1,3\n,1,9\na,1,4\n", {.group = "WHO"});
        QCOMPARE(recording->groups.size(), 2U);
        QCOMPARE(recording->groups[1].name, "a");
        QVERIFY(std::ranges::equal(recording->groups[1].of(recording->series[0].values), Values{2, 4}));
        QCOMPARE(report, "f:5: warning: this row names no group, and is left out\n");
    }

    void openFacePlaysAtEitherScale() {
        const std::string header = "frame, timestamp, success, pose_Rx, AU12_r, AU45_r\n";
        for (const char* rows : {"1, 0, 1, 0, 0, 0\n2, 1, 1, 0.2, 4, 5\n3, 2, 0, 0, 0, 0\n",
                                 "1, 0, 1, 0, 0, 0\n2, 1, 1, 0.2, 0.8, 1\n3, 2, 0, 0, 0, 0\n"}) {
            const auto [recording, report] = open(header + rows);
            QCOMPARE(recording->kind, RecordingKind::OpenFace);
            QCOMPARE(recording->series[recording->usual].name, "AU12_r");
            VERIFY_CONTAINS(report, "f:4: warning: OpenFace found no face");
            const RecordedFace face(*recording);
            QCOMPARE(face.poseAt(-1), Pose());
            QCOMPARE(face.poseAt(0.5).units[channelOf(12, Side::Right)], 0.4);
            QCOMPARE(face.poseAt(0.5).pitch, 0.1);
            QCOMPARE(face.poseAt(9).units[channelOf(43, Side::Left)], 1.0);
        }
        const Opened plain = open("t,v\n0,1\n");
        QVERIFY(RecordedFace(*plain.recording).empty());
    }

    void liveLinkFaceKeepsItsSidesAndPassesMidnight() {
        const std::string take =
            "Timecode,BlendShapeCount,MouthSmileLeft,MouthSmileRight,JawOpen\n"
            "23:59:59:15.000,61,1.05,0.2,0.5\n23:59:59:29.000,61,0,0,0\n00:00:00:00.000,61,0,0,0\n";
        const auto [recording, report] = open(take);
        QCOMPARE(recording->kind, RecordingKind::LiveLinkFace);
        QCOMPARE(recording->times.back(), 0.5);
        VERIFY_CONTAINS(report, "30 a second");
        QCOMPARE(open(take, {.rateHz = 60}).recording->times.back(), 0.75);
        const Pose pose = RecordedFace(*recording).poseAt(0);
        QCOMPARE(pose.units[channelOf(12, Side::Left)], 1.0);
        QCOMPARE(pose.units[channelOf(12, Side::Right)], 0.2);
        QCOMPARE(pose.units[channelOf(26, Side::Right)], 1.0);
    }

    void publicTracesOpen_data() {
        QTest::addColumn<int>("samples");
        QTest::addColumn<double>("end");
        QTest::addColumn<bool>("isFace");
        QTest::newRow("forrest_episodes") << 676 << 7025.0 << false;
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
        const auto [recording, report] = open(contentsOf(path));
        QVERIFY2(recording, qPrintable(report));
        QCOMPARE(std::ssize(recording->times), samples);
        COMPARE_NEAR(recording->times.back(), end, 0.001);
        QCOMPARE(RecordedFace(*recording).poseAt(6) != Pose(), isFace);
    }
};

DURATIVE_SUITE(SeriesTest, "series");

} // namespace durative::test

#include "series_test.moc"
