#include "app/studio/message_bar.h"
#include "core/face/avatar/mesh_glb.h"
#include "core/face/head/built_in_figure.h"
#include "core/model/facs.h"
#include "editors/face/waveform.h"
#include "editors/face/weight_bar.h"
#include "editors/inspector/line_text.h"
#include "editors/problems/problem_list.h"
#include "tests/support/dropping.h"
#include "tests/support/samples.h"
#include "tests/support/studio_driver.h"
#include "tests/support/suites.h"
#include "viewers/face/face_view.h"
#include "viewers/playback/sound_feed.h"
#include "viewers/plots/block_lane.h"
#include "viewers/plots/lane_plan.h"
#include "viewers/plots/track_lane.h"
#include <QSignalSpy>
#include <QtWidgets>

namespace durative::test {

class FacesTest : public QObject {
    Q_OBJECT

    Scratch _scratch;

    static const Character& character(Studio& studio) { return *studio.document().character(); }

    static QImage picture(Studio& studio) {
        settle();
        return studio.find<FaceView>()->pictures().at(0);
    }

    static void press(Studio& studio, const char* bar, double share) {
        settle();
        auto* slider = studio.find<WeightBar>(bar);
        QTest::mouseClick(slider, Qt::LeftButton, {}, QPoint(qRound(share * (slider->width() - 1)), 5));
        settle();
    }

    static void chooseRow(QAbstractItemView* list, const QString& start, int x = 60) {
        const QModelIndex row = list->model()->match(list->model()->index(0, 0), Qt::DisplayRole, start).at(0);
        list->scrollTo(row);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, QPoint(x, list->visualRect(row).center().y()));
        settle();
    }

    /// The built-in head with one shape, under a name that means nothing.
    QString strangeAvatar() const {
        Mesh mesh = builtInFigure({Look::Man});
        mesh.targets = {*findNamed(mesh.targets, "AU26")};
        mesh.targets[0].name = "zork";
        return _scratch.write("strange.glb", writeGlb(mesh));
    }

private slots:
    void aSliderPosesTheFaceAndChangesTheExpression() {
        Studio studio;
        studio.trigger("expressions");
        settle();
        chooseRow(studio.find<QListWidget>("Expressions"), "happy");
        const QImage smile = picture(studio);
        press(studio, "AU4 left", 1);
        QVERIFY(picture(studio) != smile);
        studio.click("Move both sides");
        press(studio, "AU4 right", 0);
        const ExpressionUnit& added = findExpression(character(studio), "happy")->units.back();
        QVERIFY(added.actionUnit == 4 && added.side == Side::Left && added.weight == 1);
        QCOMPARE(studio.document().history().count(), 2);
        studio.click("Reset");
        QCOMPARE(picture(studio), smile);
        studio.pauseAt(1);
        QVERIFY(!studio.face().preview());
    }

    void aCharacterWithErrorsCanStillBePosed() {
        Studio studio(_scratch.write(
            "odd.der.xml", characterXml(R"(<expression name="odd"><unit au="3"/><unit au="4"/></expression>)")));
        QVERIFY(!studio.document().isValid());
        studio.trigger("expressions");
        settle();
        chooseRow(studio.find<QListWidget>("Expressions"), "odd");
        QCOMPARE(studio.face().preview().value().pose.units[channelOf(4, Side::Left)], 1.0);
    }

    void theLaneOfActionUnitsFollowsTheRun() {
        Studio studio;
        studio.trigger("units");
        settle();
        const auto& tracks = studio.find<TrackLane>()->tracks();
        const auto smile = std::ranges::find(tracks, QString("AU12"), &Track::name);
        QVERIFY(smile != tracks.end());
        QVERIFY(levelOn(smile->curve, toMicros(1)) == 0 && levelOn(smile->curve, toMicros(3)) > 0.5);
    }

    void aLineIsTypedMarkedAndMoved() {
        Studio studio;
        studio.trigger("faceWorkspace");
        settle();
        auto* lane = studio.find<BlockLane>();
        QTest::mouseDClick(lane, Qt::LeftButton, {}, QPoint(qRound(lane->xOf(12)), 10));
        settle();
        Studio::typeLine("Tom & I are <emphasis>not</emphasis> amused");
        settle();
        const auto line = [&] { return studio.playback().script()->lines.at(0); };
        QCOMPARE(line().text, "Tom & I are not amused");
        VERIFY_CONTAINS(studio.find<QLabel>("Signals of the line")->text(), "for anger");

        auto* text = studio.find<LineText>();
        text->setFocus();
        text->moveCursor(QTextCursor::Start);
        Studio::typeLine("<emfasis>");
        QVERIFY(line().spans.size() == 1 && text->toPlainText().startsWith("<emfasis>"));
        studio.key(Qt::Key_Escape);
        text->moveCursor(QTextCursor::Start);
        text->mark(SignalFunction::Greeting);
        settle();
        QVERIFY(line().spans.size() == 2 && line().spans[0].function == SignalFunction::Greeting);

        drag(lane, {lane->xOf(12.5), 10}, {lane->xOf(5.5), 10});
        settle();
        COMPARE_NEAR(toSeconds(line().at), 5.0, 0.2);
        VERIFY_CONTAINS(studio.find<QLabel>("Signals of the line")->text(), "for happiness");
    }

    void aBuiltInSignalIsWrittenInWhenItChanges() {
        Studio studio;
        studio.trigger("signals");
        settle();
        chooseRow(studio.find<QListWidget>("States"), "anger");
        press(studio, "AU9 left", 1);
        press(studio, "shake", 1);
        const auto& rows = character(studio).signalRows;
        const auto row = std::ranges::find(rows, "anger", &SignalRow::dimension);
        QCOMPARE(rows.size(), 7);
        QVERIFY(row->units.back().actionUnit == 9 && row->head.shake == 1);
        studio.click("Reset");
        QVERIFY(character(studio).signalRows.empty());
    }

    void facesStandSideBySideAndOrbit() {
        Studio studio;
        studio.pauseAt(14.7);
        studio.click("Side by side");
        const QImage front = picture(studio);
        auto* view = studio.find<FaceView>();
        QCOMPARE(view->pictures().size(), 3);
        QVERIFY(view->pictures()[0] != view->pictures()[2]);
        drag(view, {100, 100}, {160, 100});
        QVERIFY(picture(studio) != front);
        studio.trigger("front");
        QCOMPARE(picture(studio), front);
        QTest::mouseClick(view, Qt::LeftButton, {}, QPoint(view->width() - 20, view->height() / 2));
        QCOMPARE(studio.playback().lineup().preset, "positive");
    }

    void anAvatarIsMappedSavedAndFoundAgain() {
        Studio studio;
        studio.openAndWait(strangeAvatar());
        studio.trigger("look");
        settle();
        QCOMPARE(studio.find<QCheckBox>("Unmatched only")->text(), "1 unmatched");
        chooseRow(studio.find<QTreeWidget>("Controls"), "AU12");
        const QImage unmapped = picture(studio);
        chooseRow(studio.find<QListWidget>("Shapes"), "zork", 12);
        QVERIFY(picture(studio) != unmapped);
        QCOMPARE(studio.find<QCheckBox>("Unmatched only")->text(), "0 unmatched");

        QVERIFY(QDir(_scratch.path()).mkpath("cast/deeper"));
        studio.document().saveAs(_scratch.filePath("cast/first.der.xml"));
        studio.document().saveAs(_scratch.filePath("cast/deeper/second.der.xml"));
        VERIFY_CONTAINS(QString::fromStdString(contentsOf(_scratch.filePath("cast/first.der.xml"))),
                        R"(avatar="../strange.glb")");
        Studio again(_scratch.filePath("cast/deeper/second.der.xml"));
        QCOMPARE(again.face().shownPath(), _scratch.filePath("strange.glb"));
        QCOMPARE(again.face().rig()->bindings().at(0).control, "AU12");
    }

    void aMappingDoesNotOutliveItsAvatar() {
        strangeAvatar();
        Studio studio(_scratch.write(
            "mapped.der.xml", characterXml(R"(<face avatar="strange.glb"><map control="AU12" shape="zork"/></face>)")));
        studio.openAndWait(_scratch.write("whole.glb", writeGlb(builtInFigure({Look::Man}))));
        QVERIFY(character(studio).appearance.bindings.empty() &&
                unshownEmotions(*studio.face().rig()->avatar(), studio.face().rig()->bindings()).empty());
        QCOMPARE(character(studio).appearance.avatar, "whole.glb");
    }

    void emotionsThatAnAvatarCannotShowAreAProblem() {
        Studio studio;
        studio.openAndWait(sourcePath("tests/fixtures/faults/avatars/vowels-only.vrm"));
        settle();
        VERIFY_CONTAINS(studio.findChild<ProblemList*>()->item(0)->text(), "angry, sad");
    }

    void theLikenessAndTheGesturesAreEdited() {
        Studio studio;
        studio.trigger("look");
        const QImage own = picture(studio);
        studio.pick("Hair colour", "blond");
        press(studio, "Build", 0);
        QCOMPARE(character(studio).appearance.likeness, (Likeness{.hairColor = "#d2a85e", .build = -1}));
        QVERIFY(picture(studio) != own);
        studio.document().history().setIndex(0);
        QCOMPARE(picture(studio), own);

        studio.trigger("body");
        settle();
        studio.pick("When to open", "when happy");
        press(studio, "size of hug", 0);
        studio.pick("Framing", "body");
        VERIFY_CONTAINS(QString::fromStdString(studio.document().text()), R"(<gesture name="open" when="happy"/>)");
        QCOMPARE(character(studio).appearance.gestures.at(1).size, 0);
        QVERIFY(picture(studio) != own && studio.face().rig()->avatar()->framing.scale > 2);
    }

    void aRecordingIsDroppedOnALineAndItsWordsAreDragged() {
        const QString file =
            _scratch.write("spoken.der.xml",
                           characterXml(R"(<script duration="5"><say at="1" id="x">Put the map by me</say></script>)"));
        QCOMPARE(runCli({"voice", file, "--bake", _scratch.filePath("takes")}).status, 0);
        Studio studio(file);
        studio.trigger("expressions");
        const auto line = [&] { return character(studio).scripts.all().at(0).lines.at(0); };
        settle();
        auto* lane = studio.find<BlockLane>();
        drop(*lane, _scratch.filePath("takes/x.wav"), {qRound(lane->xOf(1.3)), 10});
        settle();
        QCOMPARE(line().audio, "takes/x.wav");
        const Line aligned = line();
        auto* waveform = studio.find<Waveform>();
        const Micros edge = aligned.words.at(2).start;
        drag(waveform, {waveform->pixelOf(edge), 30}, {waveform->pixelOf(edge + 100'000), 30});
        COMPARE_NEAR(toSeconds(line().words.at(2).start - edge), 0.1, 0.02);
        QVERIFY(visemesAt(line().lips, line().words.at(2).start + 30'000)[1] > 0.9); // the m has gone with its word
        studio.document().history().undo();
        QCOMPARE(line().words.at(2).start, edge);

        QVERIFY(QDir(_scratch.path()).mkpath("moved"));
        studio.document().saveAs(_scratch.filePath("moved/spoken.der.xml"));
        VERIFY_CONTAINS(QString::fromStdString(contentsOf(_scratch.filePath("moved/spoken.der.xml"))),
                        R"(audio="../takes/x.wav")");
        studio.document().select({});
        studio.openAndWait(_scratch.filePath("takes/x.wav"));
        settle();
        QCOMPARE(std::ranges::count(character(studio).scripts.all().at(0).lines, "takes/x.wav", &Line::audio), 2);
    }

    void aDamagedAvatarLeavesTheFaceAsItWas() {
        Studio studio;
        const QImage before = picture(studio);
        studio.openAndWait(_scratch.write("cut.glb", contentsOf(strangeAvatar()).substr(0, 5000)));
        VERIFY_CONTAINS(studio.message(), "cut.glb");
        studio.messages().hide();
        QCOMPARE(picture(studio), before);
        QVERIFY(!studio.document().isModified());
    }

    void theVoiceIsFedInStepWithThePlayhead() {
        Studio studio;
        studio.trigger("voice"); // so that only this feed runs
        Playback& playback = studio.playback();
        playback.chooseScript("conversation");
        studio.pauseAt(1.2);
        SoundFeed feed(playback);
        QSignalSpy sounded(&feed, &SoundFeed::sounded);
        const QSignalSpy interrupted(&feed, &SoundFeed::interrupted);
        playback.playhead().setPlaying(true);
        QVERIFY(sounded.wait(60'000));
        feed.setMuted(true);
        const auto sound = sounded.front()[0].value<Sound>();
        const Sound whole = playback.runSet()->runs[0].sound({});
        QVERIFY(std::equal(sound.begin(), sound.end(), whole.begin() + samplesIn(sounded.front()[1].value<Micros>())));
        QCOMPARE(interrupted.size(), 1);
    }

    void aStillIsExported() {
        Studio studio;
        const QString path = _scratch.filePath("still.png");
        acceptThenSaveAs(path);
        studio.trigger("exportFace");
        settle();
        const QImage still(path);
        QCOMPARE(still.size(), QSize(640, 480));
        QVERIFY(still.pixelColor(320, 260).red() > still.pixelColor(320, 260).blue() + 20); // skin
    }

    void aSetOfClipsNeedsAnEmptyFolderAndCanBeCancelled() {
        Studio studio;
        const QDir folder(QFileInfo(_scratch.write("taken.txt", "")).dir().filePath("set"));
        QString objection;
        whenShown([&](QWidget*) {
            studio.find<QComboBox>("Format")->setCurrentText("PNG frames");
            studio.find<QLineEdit>("Folder")->setText(_scratch.path());
            studio.click("Export");
            objection = studio.find<QLabel>("Summary")->text();
            studio.find<QLineEdit>("Folder")->setText(folder.path());
            studio.click("Export");
        });
        studio.trigger("exportClips");
        VERIFY_CONTAINS(objection, "not empty");
        QTRY_VERIFY_WITH_TIMEOUT(folder.exists("employer_negative_youth_100/000000.png"), 120'000);
        for (LatestJob* job : LatestJob::all())
            job->abandon();
        settle();
        QVERIFY(!folder.exists("employer_neutral_youth_100") && studio.message().isEmpty());
    }
};

DURATIVE_SUITE(FacesTest, "faces");

} // namespace durative::test

#include "faces_test.moc"
