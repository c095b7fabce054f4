#include "app/studio/kiosk.h"
#include "core/base/files.h"
#include "editors/pad/pad_button.h"
#include "editors/stage/audience_window.h"
#include "editors/stage/cue_list.h"
#include "tests/support/samples.h"
#include "tests/support/studio_driver.h"
#include "tests/support/suites.h"
#include "viewers/playback/live_source.h"

#include <QtWidgets>

namespace durative::test {

class ShowsTest : public QObject {
    Q_OBJECT

    Scratch _scratch;

    /// Lets the performance go on by so many seconds, and leaves it paused.
    static void goOn(Playback& playback, double seconds) {
        playback.playhead().setPlaying(true);
        playback.playhead().advance(seconds);
        QApplication::sendPostedEvents(); // a kiosk then gives its orders
        playback.playhead().setPlaying(false);
        settle();
    }

    static Show kioskShow(const QString& character, const KioskSetUp& setUp = {.attract = ""}) {
        return {.character = nativePath(character), .kiosk = setUp};
    }

    static bool showUp(Kiosk& kiosk) {
        kiosk.resize(1280, 720);
        kiosk.show();
        kiosk.activateWindow();
        return QTest::qWaitForWindowActive(&kiosk);
    }

    template <class Window>
    static Window* topLevel() {
        for (QWidget* window : QApplication::topLevelWidgets())
            if (auto* found = qobject_cast<Window*>(window))
                return found;
        return nullptr;
    }

    static QAbstractButton* buttonIn(const QWidget& window, const QString& name) {
        for (QAbstractButton* button : window.findChildren<QAbstractButton*>())
            if (button->isVisible() && button->accessibleName() == name)
                return button;
        return nullptr;
    }

    static std::vector<Event> impulsesIn(const Playback& playback) {
        std::vector<Event> events(playback.take().events().begin(), playback.take().events().end());
        std::erase_if(events, [](const Event& event) { return event.kind == EventKind::Set; });
        return events;
    }

    /// Whether the dark box of a subtitle is at the bottom of the face.
    static bool hasSubtitle(FaceView& view) {
        const QImage picture = view.grab().toImage();
        int white = 0;
        for (int y = picture.height() * 9 / 10; y < picture.height(); ++y)
            for (int x = 0; x < picture.width(); ++x)
                white += picture.pixelColor(x, y) == Qt::white ? 1 : 0;
        return white > 30;
    }

    QString deskShow(const std::string& inside) const {
        _scratch.write("actor.der.xml", contentsOf(actorPath()));
        return _scratch.write("evening.show.xml",
                              R"(<show character="actor.der.xml" preset="positive">)" + inside + "</show>");
    }

private slots:
    void init() { QDir(TakeRecording::folder()).removeRecursively(); }

    void theKioskLooksAfterItself() {
        Kiosk kiosk(kioskShow(firstExample, {.attract = "tour", .patience = toMicros(20)}), {});
        Playback& playback = kiosk.playback();
        QVERIFY(showUp(kiosk) && !kiosk.close());
        QVERIFY(kiosk.findChildren<QMenuBar*>().empty() && kiosk.findChildren<QDockWidget*>().empty());
        goOn(playback, 6);
        QCOMPARE(playback.take().firedCues().at(0).script, "tour");
        goOn(playback, 3);
        Studio::typeLine("I love you");
        goOn(playback, 1);
        QVERIFY(playback.take().end() < playback.playhead().time()); // the rest of the script was dropped
        QTest::keyClicks(QApplication::focusWidget(), "half a li");
        goOn(playback, 21);
        QCOMPARE(playback.take().events().back().cause, "calm");
        QCOMPARE(kiosk.findChild<QLineEdit*>()->text(), "");
        QVERIFY(!QFileInfo::exists(TakeRecording::folder()));
    }

    void visitorsWordsAreShownAndStoredOnlyOnRequest() {
        for (const bool keeps : {false, true}) {
            const Scratch folder;
            {
                Show show = kioskShow(firstExample);
                show.showsTypedWords = keeps;
                Kiosk kiosk(show, {.recordingFolder = folder.path(), .keepsWords = keeps});
                QVERIFY(showUp(kiosk));
                Studio::typeLine("I love <you> & Timbuktu");
                const Micros typed = kiosk.playback().playhead().time();
                QTRY_VERIFY(kiosk.playback().moment().time > typed + toMicros(0.2));
                QCOMPARE(hasSubtitle(*kiosk.findChild<FaceView*>()), keeps);
            }
            const QString path = QDir(folder.path()).entryInfoList(QDir::Files).at(0).filePath();
            QCOMPARE(contentsOf(path).find("Timbuktu") != std::string::npos, keeps);
            const Finished replay = runCli({"run", actorPath(), "--script", path, "--activations"});
            VERIFY_CONTAINS(replay.out, "smile");
            QCOMPARE(replay.err, "");
        }
    }

    void noKeyTakesTheKeyboardFromTheKiosk() {
        Show show = kioskShow(kioskExample, {.attract = "", .hasKeyboard = true});
        show.buttons = {{{"kindness", "Be nice", "1"}, {"fright", "Boo", "F2"}}};
        Kiosk kiosk(show, {});
        QVERIFY(showUp(kiosk));
        QVERIFY(buttonIn(kiosk, "Be nice") && !buttonIn(kiosk, "insult"));
        for (const Qt::Key key : {Qt::Key_X, Qt::Key_Escape, Qt::Key_Tab, Qt::Key_Escape, Qt::Key_1}) {
            QTest::keyClick(QApplication::focusWidget(), key);
            QApplication::sendPostedEvents();
        }
        for (const char* key : {"h", "x", "Delete", "i", "Space"})
            buttonIn(kiosk, key)->click();
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_1);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_F2);
        buttonIn(kiosk, "Enter")->click();
        QStringList names;
        for (const Event& event : impulsesIn(kiosk.playback()))
            names << event.name.c_str();
        QCOMPARE(names, QStringList({"kindness", "fright", "hi 1"}));
        goOn(kiosk.playback(), 1);
        QVERIFY(hasSubtitle(*kiosk.findChild<FaceView*>())); // her answer
    }

    void aKioskKeepsFeelingsThroughItsCalmsAndARestart() {
        Show show = kioskShow(galleryPath("companion"), {.attract = "", .patience = toMicros(5)});
        show.memory = nativePath(_scratch.filePath("kiosk.db"));
        const auto trust = [](Kiosk& kiosk) {
            const State& state = kiosk.playback().live()->run().state();
            return state.levelTowards(state.network().findNode("trust").value(),
                                      state.targetOf(nameKey(kiosk.playback().from())));
        };
        double before = 0;
        {
            Kiosk kiosk(show, {});
            QVERIFY(showUp(kiosk));
            buttonIn(kiosk, "betrayal")->click();
            goOn(kiosk.playback(), 6);
            goOn(kiosk.playback(), 4);
            QCOMPARE(kiosk.playback().take().events().back().cause, "calm");
            before = trust(kiosk);
            QVERIFY(before < -0.1);
        }
        Kiosk again(show, {});
        COMPARE_NEAR(trust(again), before, 0.002);
    }

    void aKioskIsSetUpAndStartedFromTheWindow() {
        Studio studio(kioskExample);
        const QString path = _scratch.filePath("museum.show.xml");
        whenShown([&](QWidget*) {
            studio.find<QComboBox>("Who is in charge")->setCurrentIndex(1);
            studio.find<QCheckBox>("insult")->click();
            studio.find<QLineEdit>("Caption of kindness")->setText("Be nice");
            QTest::keyClick(studio.find<QKeySequenceEdit>("Key of kindness"), Qt::Key_F3);
            acceptThenSaveAs(path);
        });
        studio.trigger("setUpShow");
        goOn(studio.playback(), 1);
        VERIFY_CONTAINS(contentsOf(path).c_str(), R"(<button impulse="kindness" caption="Be nice" key="F3"/>)");
        QVERIFY(QFile::exists(_scratch.filePath("host.der.xml")) && studio.work().isEmpty());
        studio.trigger("startKiosk");
        const QPointer<Kiosk> kiosk = topLevel<Kiosk>();
        QVERIFY(kiosk && QTest::qWaitForWindowActive(kiosk) && studio.isHidden());
        QVERIFY(buttonIn(*kiosk, "Be nice") && !buttonIn(*kiosk, "insult"));
        QTest::keyClick(kiosk, Qt::Key_Q, Qt::ControlModifier | Qt::ShiftModifier | Qt::AltModifier);
        QTRY_VERIFY(!kiosk && studio.isVisible());

        const std::string kioskFile = contentsOf(path);
        const QString deskPath = _scratch.filePath("evening.show.xml");
        whenShown([&](QWidget*) {
            studio.find<QComboBox>("Who is in charge")->setCurrentIndex(0);
            acceptThenSaveAs(deskPath);
        });
        studio.trigger("setUpShow");
        QCOMPARE(contentsOf(path), kioskFile);
        VERIFY_CONTAINS(contentsOf(deskPath).c_str(), "Be nice");
        QCOMPARE(studio.message(), "");
    }

    void openingAShowIsAllTheSetUp() {
        Studio studio;
        studio.openAndWait(deskShow(R"(<connections page="0"/><audience window="true" backdrop="green"/>
            <buttons><button impulse="sad" caption="Bad news" key="W"/></buttons><cue script="tour"/><cue say="Thank you."/>)"));
        Playback& playback = studio.playback();
        goOn(playback, 0.1);
        QVERIFY(playback.isLive() && playback.lineup().preset == "positive" &&
                !studio.remote().status().pageLink.empty());
        QVERIFY(studio.work().isEmpty());
        auto* audience = topLevel<AudienceWindow>();
        QVERIFY(audience && QTest::qWaitForWindowExposed(audience));
        settle();
        const auto isGreenAt = [audience](double share) {
            const QImage picture = audience->grab().toImage();
            return picture.pixelColor(qRound(picture.width() * share), picture.height() / 2) == Qt::green;
        };
        QVERIFY(isGreenAt(0.02) && !isGreenAt(0.5));
        studio.trigger("blackout");
        QVERIFY(isGreenAt(0.5));

        studio.trigger("go");
        goOn(playback, 3);
        QCOMPARE(studio.find<CueList>()->currentItem()->text(), "2   Say “Thank you.”");
        studio.trigger("stopCues");
        QVERIFY(playback.take().end() <= playback.playhead().time());
        studio.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&studio));
        studio.key(Qt::Key_W);
        studio.key(Qt::Key_1); // whose button the show leaves out
        QCOMPARE(impulsesIn(playback).back().name, "sad");
        emit studio.remote().showOrdered(ShowOrder::Back);
        QVERIFY(studio.find<CueList>()->currentItem()->text().startsWith("1 "));
        studio.trigger("type");
        studio.key(Qt::Key_W);
        studio.key(Qt::Key_F12);
        QCOMPARE(studio.find<QLineEdit>("Say something")->text(), "w");
        QCOMPARE(playback.take().events().back().cause, "calm");
        playback.choosePreset("negative");
        QCOMPARE(studio.work().list().size(), 1U);
    }

    void aShowThatWasCutShortGoesOn() {
        const QString path = deskShow(R"(<cue script="tour"/><cue say="Thank you."/>)");
        std::pair<QString, std::string> bookmark;
        std::vector<double> later;
        Micros end = 0;
        {
            Studio studio;
            studio.openAndWait(path);
            Playback& playback = studio.playback();
            goOn(playback, 2);
            studio.trigger("go");
            goOn(playback, 5);
            studio.trigger("mark");
            playback.choosePreset("negative");
            goOn(playback, 3);
            studio.trigger("stageLock");
            settle();
            bookmark.first = QDir(dataFolder() + "/shows").entryInfoList({"*.bookmark"}).at(0).filePath();
            bookmark.second = contentsOf(bookmark.first);
            const QString take = QDir(TakeRecording::folder()).entryInfoList(QDir::Files).at(0).filePath();
            const std::string recorded = contentsOf(take);
            goOn(playback, 8);
            later = playback.live()->run().state().levels();
            end = playback.live()->present();
            studio.trigger("stageLock");
            studio.stage().recording().flush();
            answer("Discard");
            studio.trigger("closeShow");
            playback.takes().clear({});
            QVERIFY(!QFile::exists(bookmark.first));
            saveFile(nativePath(take), recorded); // as a crash would have left them
        }
        saveFile(nativePath(bookmark.first), bookmark.second);
        QCOMPARE(BookmarkKeeper::interruptedShow(), path);
        Studio studio;
        studio.files().open({path});
        QTRY_VERIFY(studio.document().isLocked());
        Playback& playback = studio.playback();
        QCOMPARE(playback.take().marks().size(), 1U);
        QCOMPARE(studio.stage().player().nextCue(), 1U);
        QCOMPARE(playback.lineup().preset, "negative");
        playback.playhead().seek(end);
        for (std::size_t i = 0; i < later.size(); ++i)
            COMPARE_NEAR(playback.live()->run().state().level(i), later[i], 1e-6);
        QCOMPARE(BookmarkKeeper::interruptedShow(), ""); // since it is playing
    }

    void aVideoKeepsItsTransparency() {
        for (const QString ending : {"webm", "mov"}) {
            const QString video = _scratch.filePath("clear." + ending);
            QCOMPARE(runProgram(programPath("durative-render"),
                                {"video", actorPath(), "--script",
                                 _scratch.write("still.xml", R"(<script duration="0.1"/>)"), "--size", "96x64",
                                 "--background", "transparent", "-o", video})
                         .err,
                     "");
            const QString still = video + ".png";
            runProgram("ffmpeg", QStringList{"-c:v", ending == "webm" ? "libvpx-vp9" : "prores", "-i", video,
                                             "-frames:v", "1", still});
            QVERIFY(QImage(still).pixelColor(2, 2).alpha() < 5 && QImage(still).pixelColor(48, 32).alpha() > 250);
        }
    }
};

DURATIVE_SUITE(ShowsTest, "shows");

} // namespace durative::test

#include "shows_test.moc"
