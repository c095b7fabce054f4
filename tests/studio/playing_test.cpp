#include "tests/support/samples.h"
#include "tests/support/studio_driver.h"
#include "tests/support/suites.h"
#include "viewers/face/face_view.h"
#include "viewers/plots/curve_lane.h"
#include "viewers/plots/legend.h"
#include "viewers/plots/plot_panel.h"
#include "viewers/plots/ruler.h"
#include "viewers/theme/theme.h"

#include <QDockWidget>
#include <QSlider>

namespace durative::test {

class PlayingTest : public QObject {
    Q_OBJECT

    /// How many pixels differ plainly.
    static int differing(const QImage& one, const QImage& other) {
        int count = 0;
        for (int y = 0; y < one.height(); ++y)
            for (int x = 0; x < one.width(); ++x)
                count += std::abs(qGray(one.pixel(x, y)) - qGray(other.pixel(x, y))) > 40 ? 1 : 0;
        return count;
    }

    static Legend* legendOf(Studio& studio, const QString& dimension) {
        for (Legend* legend : studio.findChildren<Legend*>())
            if (!legend->placeOf(dimension).isEmpty())
                return legend;
        throw std::runtime_error("no legend has " + dimension.toStdString());
    }

private slots:
    void opensPlaying() {
        Studio studio;
        studio.files().open({actorPath()});
        QTRY_VERIFY(studio.playback().playhead().isPlaying());
        QTRY_VERIFY(studio.playback().moment().time > 0);
        QCOMPARE(studio.playback().scriptName(), "employer");
        QCOMPARE(studio.playback().lineup().preset, "");
    }

    void aButtonChangesTheFaceAndTheCurves() {
        Studio studio;
        auto* face = studio.find<FaceView>();
        auto* lane = studio.find<CurveLane>("Plot: Emotions");
        QCOMPARE(face->problem(), "");
        studio.pauseAt(1.2);
        const QImage calmFace = face->grab().toImage();
        const QImage calmLane = lane->grab().toImage();

        studio.pauseAt(0.5);
        studio.click("surprised");
        QVERIFY(studio.playback().playhead().isPlaying());
        studio.pauseAt(1.2);
        QVERIFY(differing(face->grab().toImage(), calmFace) > face->height() * face->height() / 200);
        QVERIFY(differing(lane->grab().toImage(), calmLane) > 30);
        QVERIFY(studio.level("surprise") > 0.5);

        answer("Discard");
        studio.click("Clear");
        settle();
        QCOMPARE(face->grab().toImage(), calmFace); // the same time gives the same picture
        studio.click("Restore take");
        QVERIFY(studio.level("surprise") > 0.5);
    }

    void keysSendImpulsesAtTheChosenIntensity() {
        Studio studio;
        auto* intensity = studio.find<QSlider>("Intensity");
        QTest::mouseClick(intensity, Qt::LeftButton, {}, intensity->rect().center());
        studio.pauseAt(20);
        studio.key(Qt::Key_3);
        studio.key(Qt::Key_9); // there are only six
        const std::vector<Event> take =
            studio.playback().takes().stored(studio.playback().scriptName(), studio.playback().character()).events;
        QCOMPARE(take.size(), 1U);
        QCOMPARE(take[0].name, "sad");
        QCOMPARE(take[0].at, toMicros(20));
        COMPARE_NEAR(take[0].value, 0.5, 0.02);
    }

    void aTakeOutlastsScrubbingAndLooping() {
        Studio studio;
        studio.pauseAt(25);
        studio.click("afraid");
        studio.pauseAt(34);
        studio.playback().playhead().advance(3);
        QCOMPARE(studio.playback().playhead().time(), toMicros(2)); // the press lengthened the script to 35 s
        QCOMPARE(studio.level("fear"), 0);
        studio.pauseAt(26);
        QVERIFY(studio.level("fear") > 0.4);
    }

    void worksWithoutAScript() {
        Studio studio;
        studio.pick("Script", "None (live)");
        studio.pauseAt(500);
        studio.click("happy");
        studio.pauseAt(501);
        QVERIFY(studio.level("happiness") > 0.3);
        const TimeView& view = studio.find<PlotPanel>()->timeView();
        QVERIFY(view.from() < 500 && view.to() > 501 && view.span() == 30);
        studio.key(Qt::Key_F);
        QVERIFY(view.from() == 0 && view.to() > 501);
    }

    void aMoodSliderSetsAndFollowsItsLevel() {
        Studio studio;
        auto* tension = studio.find<QSlider>("tension");
        studio.pick("Preset", "positive");
        COMPARE_NEAR(studio.level("tension"), -0.8, 1e-9);
        QCOMPARE(tension->value(), 20);
        drag(tension, tension->rect().center(), QPoint(tension->width(), 8));
        QCOMPARE(studio.level("tension"), 1);
        QCOMPARE(studio.playback().take().size(), 1U);
    }

    void aKeptTakeReplaysFromTheShell() {
        const Scratch scratch;
        const QString path = scratch.write("actor.der.xml", contentsOf(actorPath()));
        Studio studio(path);
        studio.pauseAt(6.123456);
        studio.click("disgusted");
        studio.pauseAt(7);
        const double onScreen = studio.level("disgust");
        whenShown([](QWidget* dialog) {
            QTest::keyClicks(dialog->focusWidget(), "<b>mine");
            QTest::keyClick(dialog->focusWidget(), Qt::Key_Return);
        });
        studio.click("Keep…");
        QCOMPARE(studio.playback().scriptName(), "<b>mine");
        QVERIFY(studio.playback().take().empty() && studio.isWindowModified());
        studio.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!studio.isWindowModified());
        const auto rows = runCli({"run", path, "--script", "<b>mine", "--rate", "1"}).rows();
        COMPARE_NEAR(rows[8][rows[0].indexOf("disgust")].toDouble(), onScreen, 1e-9);
        QVERIFY(onScreen > 0.3 && rows[8][rows[0].indexOf("happiness")].toDouble() > 0.3);
    }

    void theTransportPlaysScrubsAndStops() {
        Studio studio;
        Playhead& playhead = studio.playback().playhead();
        studio.key(Qt::Key_Space);
        QVERIFY(playhead.isPlaying());
        studio.click("Play");
        QVERIFY(!playhead.isPlaying());

        auto* ruler = studio.find<Ruler>();
        drag(ruler, {100, 10}, {studio.find<PlotPanel>()->timeView().xOf(12, ruler->width()), 10});
        COMPARE_NEAR(toSeconds(playhead.time()), 12.0, 0.05);
        studio.key(Qt::Key_Home);
        studio.pick("Speed", "4×");
        playhead.advance(2);
        QCOMPARE(playhead.time(), toMicros(8));
        studio.click("Loop");
        playhead.setPlaying(true);
        playhead.advance(100);
        QVERIFY(!playhead.isPlaying() && playhead.time() == toMicros(30));
    }

    void theLegendReadsOutAndHidesCurves() {
        Studio studio;
        auto* lane = studio.find<CurveLane>("Plot: Emotions");
        studio.pauseAt(4);
        const QString atFour = QString::number(studio.level("happiness"), 'f', 2);
        QCOMPARE(legendOf(studio, "happiness")->levelOf("happiness"), atFour);
        studio.pauseAt(0);
        QTest::mouseMove(studio.windowHandle(), lane->mapTo(&studio, QPoint(qRound(lane->xOf(4)), 20)));
        QTRY_COMPARE(legendOf(studio, "happiness")->levelOf("happiness"), atFour);

        const int curves = lane->graphCount();
        Legend* legend = legendOf(studio, "anger");
        QTest::mouseClick(legend, Qt::LeftButton, {}, legend->placeOf("anger").center());
        settle();
        QCOMPARE(lane->graphCount(), curves - 1);
    }

    void plotsZoomAndFit() {
        Studio studio;
        auto* lane = studio.find<CurveLane>();
        const TimeView& view = studio.find<PlotPanel>()->timeView();
        drag(lane, {lane->xOf(10), 20}, {lane->xOf(15), 20});
        COMPARE_NEAR(view.from(), 10.0, 0.05);
        COMPARE_NEAR(view.to(), 15.0, 0.05);
        drag(lane, {lane->xOf(14), 20}, {lane->xOf(12), 20}, Qt::AltModifier);
        COMPARE_NEAR(view.from(), 12.0, 0.05);
        studio.key(Qt::Key_F);
        QCOMPARE(view.span(), 30);
    }

    void aReplotBeforeTheNextPaintLeavesNoStaleCurves() {
        Studio studio;
        studio.pauseAt(20);
        auto* lane = studio.find<CurveLane>("Plot: Emotions");
        studio.find<PlotPanel>()->timeView().show(0, 15);
        lane->replot(); // as QCustomPlot does by itself, soon after it is made
        const QImage first = lane->grab().toImage();
        emit ThemeWatcher::instance()->changed();
        QCOMPARE(differing(first, lane->grab().toImage()), 0);
    }

    void oneClickGivesFigureOne() {
        Studio studio;
        studio.click("All stacked");
        settle();
        for (const QString preset : {"negative", "neutral", "positive"})
            QCOMPARE(studio.find<CurveLane>("Plot: " + preset)->graphCount(), 4);
        studio.click("All overlaid");
        settle();
        QCOMPARE(studio.find<CurveLane>("Plot: Emotions")->graphCount(), 6);
    }

    void aSmallWindowKeepsEveryControlInView() {
        Studio studio;
        studio.resize(900, 600);
        studio.click("happy");
        studio.click("All stacked");
        studio.pauseAt(0);
        QCOMPARE(studio.size(), QSize(900, 600));
        for (const char* name : {"surprised", "Clear", "Perform"})
            QCOMPARE(studio.find<QAbstractButton>(name)->visibleRegion().boundingRect().size(),
                     studio.find<QAbstractButton>(name)->size());
        QVERIFY(!studio.find<QSlider>("tension")->visibleRegion().isEmpty());
    }

    void eachWorkspaceRemembersItsLayout() {
        Studio studio;
        auto* face = studio.findChild<QDockWidget*>("face");
        face->toggleViewAction()->trigger();
        studio.click("Perform");
        studio.pauseAt(0);
        QVERIFY(face->isVisible() && face->width() > 600);
        QVERIFY(studio.find<QAbstractButton>("happy")->height() > 70);
        studio.click("Author");
        QVERIFY(!face->isVisible());
        studio.trigger("resetLayout");
        QVERIFY(face->isVisible());
    }
};

DURATIVE_SUITE(PlayingTest, "playing");

} // namespace durative::test

#include "playing_test.moc"
