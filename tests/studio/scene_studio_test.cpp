#include "app/studio/message_bar.h"
#include "app/studio/scene_workspace.h"
#include "core/document/scene/scene_edits.h"
#include "editors/scene/row_editor.h"
#include "editors/scene/screenplay_view.h"
#include "tests/support/dropping.h"
#include "tests/support/samples.h"
#include "tests/support/studio_driver.h"
#include "tests/support/suites.h"
#include "viewers/playback/shown_scene.h"
#include "viewers/playback/sound_feed.h"
#include "viewers/plots/curve_lane.h"
#include "viewers/scene/path_cards.h"
#include "viewers/scene/scene_faces.h"
#include "viewers/theme/text.h"
#include "viewers/why/why_panel.h"

#include <QSignalSpy>
#include <QtWidgets>

namespace durative::test {

class SceneStudioTest : public QObject {
    Q_OBJECT

    /// A copy of the example and its cast.
    struct Folder : Scratch {
        Folder() {
            QDir(path()).mkdir("scenes");
            QDir(path()).mkdir("gallery");
            for (const QString name : {"gallery/companion.der.xml", "scenes/mara.der.xml", "scenes/ilya.der.xml",
                                       "scenes/quarrel.scene.xml"})
                write(name, contentsOf(sourcePath("resources/" + name)));
        }

        [[nodiscard]] QString operator[](const QString& name) const { return filePath("scenes/" + name); }
    };

    static const ShownRow& rowWith(Studio& studio, const QString& words) {
        settle();
        for (const ShownRow& row : studio.find<ScreenplayView>()->rows())
            if (summaryOf(row).contains(words))
                return row;
        throw std::runtime_error("no row with " + words.toStdString());
    }

    static void clickRow(Studio& studio, const QString& words) {
        auto* view = studio.find<ScreenplayView>();
        const QListWidgetItem* item = view->item(static_cast<int>(&rowWith(studio, words) - view->rows().data()));
        view->scrollToItem(item);
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualItemRect(item).topLeft() + QPoint(6, 8));
        settle();
    }

    static void clickItem(QListWidget* list, int place) {
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(place)).center());
        settle();
    }

    /// Each is followed by Return.
    static void typeLines(const QStringList& lines) {
        for (const QString& line : lines) {
            Studio::typeLine(line);
            settle();
        }
    }

    static QString verdictIn(Studio& studio) {
        settle();
        return studio.find<QLabel>("Verdict on all paths")->text();
    }

    static QStringList saidIn(Studio& studio) {
        settle();
        QStringList lines;
        for (const SpokenLine& spoken : studio.playback().scene()->lines)
            lines << toQt(studio.playback().scene()->actors[spoken.speaker].name + ": " + spoken.line.text);
        return lines;
    }

    static std::string textOfScene(Studio& studio) { return writeXml(studio.scene().document().root()); }

private slots:
    void aDroppedRecordingGoesToTheSelectedLine() {
        const Folder folder;
        QCOMPARE(runCli({"voice", folder["quarrel.scene.xml"], "--bake", folder["takes"]}).status, 0);
        const QString sound = QDir(folder["takes"]).entryInfoList({"*.wav"}).at(0).filePath();
        Studio studio(folder["quarrel.scene.xml"]);
        clickRow(studio, "Be cruel");
        drop(studio, sound);
        settle();
        VERIFY_CONTAINS(studio.message(), "first select the line");
        clickRow(studio, "I held that bridge");
        drop(studio, sound);
        settle();
        QVERIFY(studio.playback().scene()->lines.front().line.audio.starts_with("takes/"));
        QVERIFY(!studio.document().isModified());
    }

    void aQuarrelIsWrittenPlayedCheckedTunedAndFilmed() {
        const Folder folder;
        const std::string maraBefore = contentsOf(folder["mara.der.xml"]);
        Studio studio(folder["ilya.der.xml"]);
        studio.trigger("newScene");
        for (const auto& [row, file] :
             {std::pair("Actor | Ann", "mara.der.xml"), std::pair("Actor | Ben", "ilya.der.xml")}) {
            clickRow(studio, row);
            studio.pick("character", file);
        }
        settle();
        studio.find<ScreenplayView>()->setCurrentRow(3);
        studio.find<ScreenplayView>()->setFocus();
        studio.key(Qt::Key_Return);
        typeLines({"I held that bridge for three days.", "* Be kind", "(gift 0.8) You did all you could.", "* Be cruel",
                   "(insult 0.9) And then you lost it.", "", "Mara: Go on.", "* Let it rest", "(camp) Get some sleep.",
                   "* Press on", "(insult 0.9) Your men deserved better.", "", "Mara: (if furious) Get out."});
        QTest::keyClicks(QApplication::focusWidget(), "mara: (unless furious) We march at dawn.");
        settle();
        studio.trigger("addSceneBound");
        QCOMPARE(summaryOf(rowWith(studio, "Bound")).section(" | ", 0, 1), "Bound | Mara's anger stays under 0.9");
        QCOMPARE(verdictIn(studio), "The contract breaks on 1 of 4 paths");
        QVERIFY(summaryOf(rowWith(studio, "Bound")).contains("'Be cruel' and 'Press on'"));

        // The broken path plays with both faces, which look at each other.
        auto* cards = studio.find<PathCards>();
        QVERIFY(cards->item(3)->text().contains("Broken: Mara: anger"));
        QCOMPARE(cards->endingOf(3)->states.front(), "furious");
        QCOMPARE(cards->endingOf(3)->faces.size(), 2U);
        clickItem(cards, 3);
        QCOMPARE(saidIn(studio), QStringList({"Mara: I held that bridge for three days.", "Ilya: And then you lost it.",
                                              "Mara: Go on.", "Ilya: Your men deserved better.", "Mara: Get out."}));
        QVERIFY(rowWith(studio, "We march").isDimmed && rowWith(studio, "all you could").isDimmed &&
                !rowWith(studio, "Get out").isDimmed);
        clickRow(studio, "Your men");
        QCOMPARE(studio.find<ScreenplayView>()->spoken(), rowWith(studio, "Your men").element);
        const std::vector<QImage>& faces = studio.find<SceneFaces>()->pictures();
        QVERIFY(faces.size() == 2 && faces[0] != faces[1]);
        QVERIFY(studio.find<CurveLane>("Plot: Mara") && studio.find<CurveLane>("Plot: Ilya"));

        // Tuning is an edit of Mara, which is in no file until the scene is saved.
        studio.click("Tune");
        settle();
        QVERIFY(studio.playback().runSet()->run().proposed);
        studio.click("Accept");
        QCOMPARE(verdictIn(studio), "The contract holds on all 4 paths");
        QCOMPARE(contentsOf(folder["mara.der.xml"]), maraBefore);
        QCOMPARE(studio.work().list().size(), 2U);
        studio.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(verdictIn(studio), "The contract breaks on 1 of 4 paths");
        studio.key(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(verdictIn(studio), "The contract holds on all 4 paths");
        acceptThenSaveAs(folder["mine.scene.xml"]);
        studio.trigger("save");
        QVERIFY(studio.work().isEmpty() && contentsOf(folder["mara.der.xml"]) != maraBefore);
        QCOMPARE(studio.windowTitle(), "mine.scene.xml[*] – Durative");
        QCOMPARE(runCli({"check", folder["mine.scene.xml"]}).status, 0);

        settle();
        whenShown([&](QWidget* dialog) {
            for (QComboBox* box : dialog->findChildren<QComboBox*>()) { // few and small frames
                if (box->accessibleName() == "Size" || box->accessibleName() == "Rate")
                    box->setItemData(box->currentIndex(),
                                     box->accessibleName() == "Size" ? QVariant(QSize(320, 180)) : 1);
            }
            acceptThenSaveAs(folder["quarrel.mp4"]);
            static_cast<QDialog*>(dialog)->accept();
        });
        studio.trigger("exportFace");
        settle();
        const QString film =
            runProgram(QStandardPaths::findExecutable("ffprobe"), {"-v", "error", "-of", "csv=p=0", "-show_entries",
                                                                   "stream=codec_type,width", folder["quarrel.mp4"]})
                .out;
        QCOMPARE(film.simplified(), "video,320 audio");
    }

    void whyFollowsACauseIntoAnotherActor() {
        const Folder folder;
        Studio studio;
        studio.openAndWait(folder["quarrel.scene.xml"]);
        clickItem(studio.find<QListWidget>("Findings"), 0);
        QCOMPARE(describe(studio.scene().session().path()),
                 "'Be cruel' at 'his answer', then 'Press on' at 'his last word'");
        QCOMPARE(studio.playback().probe()->dimension, "anger[Ilya]");
        QVERIFY(studio.find<WhyPanel>());

        studio.playback().followActor(1, Probe{"anger[Mara]", studio.playback().duration()});
        settle();
        auto* causes = studio.find<QTextBrowser>("Causes");
        QVERIFY2(causes->toPlainText().contains("Follow it to Mara's"), qPrintable(causes->toPlainText()));
        emit causes->anchorClicked(QRegularExpression("lead:\\d+").match(causes->toHtml()).captured());
        settle();
        QCOMPARE(studio.playback().followedActor(), 0U);
        QVERIFY(causes->toPlainText().contains("Your men deserved"));
    }

    void aCardTellsOfFuryAtSomeoneWhoDidNotSpeakLast() {
        const Folder folder;
        folder.write("scenes/three.scene.xml", R"(<scene><actor name="Mara" character="mara.der.xml"/>
            <actor name="Ilya" character="ilya.der.xml"/><actor name="Tom" character="ilya.der.xml"/>
            <say speaker="Ilya" to="Mara" impulse="betrayal">Sold.</say>
            <say speaker="Tom" to="Mara" impulse="gift" intensity="0.1">Tea?</say></scene>)");
        Studio studio;
        studio.openAndWait(folder["three.scene.xml"]);
        QTRY_VERIFY(studio.find<PathCards>()->endingOf(0));
        QCOMPARE(studio.find<PathCards>()->endingOf(0)->states.front(), "furious");
        QCOMPARE(studio.find<PathCards>()->endingOf(0)->towards, QStringList({"Ilya", "", ""}));
    }

    void savingOnTheWayOutKeepsWhatWasTuned() {
        const Folder folder;
        const std::string before = contentsOf(folder["mara.der.xml"]);
        Studio studio;
        studio.openAndWait(folder["quarrel.scene.xml"]);
        settle();
        studio.click("Tune");
        settle();
        studio.click("Accept");
        studio.trigger("addSceneBound");
        const auto question = answer("Save");
        studio.trigger("newScene");
        QVERIFY(question->contains("Changes to its characters are saved with it."));
        QVERIFY(studio.work().isEmpty() && contentsOf(folder["mara.der.xml"]) != before);
    }

    void allVoicesAreHeard() {
        Studio studio;
        studio.click("Scene");
        settle();
        SoundFeed feed(studio.playback());
        int loudest = 0;
        connect(&feed, &SoundFeed::sounded, [&](const Sound& sound, Micros from) {
            if (!sound.empty() && studio.playback().scene()->lineAt(from) == &studio.playback().scene()->lines[1] &&
                from < studio.playback().scene()->lines[1].line.end())
                loudest = std::max<int>(loudest, std::ranges::max(sound));
        });
        const SpokenLine& ofIlya = studio.playback().scene()->lines.at(1);
        QVERIFY(ofIlya.speaker != studio.playback().followedActor());
        studio.playback().playhead().seek(ofIlya.line.at);
        studio.playback().playhead().setPlaying(true);
        QTRY_VERIFY_WITH_TIMEOUT(loudest > 1000, 60'000);
    }

    void typingIsOneStepAndInTheDraftAtOnce() {
        Studio studio;
        studio.trigger("newScene");
        settle();
        const std::string blank = textOfScene(studio);
        QTest::keyClicks(QApplication::focusWidget(), "Listen: (quietly) a < b & <emphasis>so");
        QVERIFY(studio.isWindowModified());
        const std::vector<DraftPart> parts = studio.work().draftParts();
        QCOMPARE(parts.size(), 1U);
        studio.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(textOfScene(studio), blank);
        QVERIFY(!studio.isWindowModified() && studio.find<RowEditor>()->toPlainText().isEmpty());

        Studio other;
        other.work().recover(parts.front());
        QCOMPARE(saidIn(other), QStringList{"Ann: Listen: (quietly) a < b & <emphasis>so"});
        const auto question = answer("Cancel");
        other.trigger("newScene");
        QVERIFY(question->contains("Save the changes to the scene untitled.scene.xml?"));
        QCOMPARE(saidIn(other).size(), 1);
    }

    void pastedLinesFindTheirSpeakersAndARenameReachesThem() {
        Studio studio;
        studio.trigger("newScene");
        settle();
        QApplication::clipboard()->setText("BEN: Halt.\r\n\r\nAnn: (insult 50%, to Ben) No.\r\nYes.");
        studio.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(summaryOf(rowWith(studio, "No.")), "Ann | No. | to Ben | insult 0.5");
        studio.key(Qt::Key_Tab);
        clickRow(studio, "Actor | Ben");
        studio.key(Qt::Key_F2);
        studio.key(Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "Anna"); // on the way it is another's name
        QCOMPARE(saidIn(studio), QStringList({"Anna: Halt.", "Ann: No.", "Ann: Yes."}));
        QVERIFY(summaryOf(rowWith(studio, "No.")).contains("to Anna"));
    }

    void aRowMovesThroughTheOptions() {
        Studio studio;
        studio.click("Scene");
        clickRow(studio, "I held that bridge");
        const std::string before = textOfScene(studio);
        std::vector<int> depths;
        for (const char* move : {"moveRowDown", "moveRowUp"}) {
            for (int step = 0; step < 5; ++step) {
                studio.trigger(move);
                depths.push_back(rowWith(studio, "I held that bridge").depth);
            }
        }
        QCOMPARE(depths, std::vector({1, 1, 1, 1, 0, 1, 1, 1, 1, 0}));
        QCOMPARE(textOfScene(studio), before);
    }

    void errorsAndLoopsShowAtTheirRows() {
        Studio studio;
        Diagnostics none;
        QVERIFY(studio.scene().files().openUnsaved(parseXml(R"(<scene><actor name="A"/><actor name="B"/>
            <contagion activation="scowl" impulse="insult" intensity="1"/>
            <say speaker="C" impulse="insult">Fool.</say></scene>)",
                                                            none)
                                                       .value(),
                                                   QDir::tempPath()));
        QVERIFY(studio.isWindowModified());
        QVERIFY(summaryOf(rowWith(studio, "Fool.")).contains("Unknown actor 'C'"));
        QVERIFY(studio.find<SceneFaces>()->problem().contains("has errors"));
        studio.trigger("play");
        QVERIFY(!studio.playback().playhead().isPlaying());
        clickRow(studio, "Fool.");
        studio.pick("speaker", "A");
        QVERIFY(summaryOf(rowWith(studio, "Contagion")).contains("loop of contagion does not die down"));
        QVERIFY(verdictIn(studio).contains("loop of contagion"));
        clickRow(studio, "Contagion");
        studio.typeInto("intensity", "20%");
        QCOMPARE(saidIn(studio), QStringList{"A: Fool."});
        QVERIFY(studio.find<SceneFaces>()->problem().isEmpty());
    }

    void changesOnDiskAreFollowedOrAskedAbout() {
        const Folder folder;
        const auto replace = [&folder](const QString& name, const QString& from, const QString& to) {
            folder.write("scenes/" + name, toQt(contentsOf(folder[name])).replace(from, to).toStdString());
        };
        Studio studio;
        studio.openAndWait(folder["quarrel.scene.xml"]);
        clickRow(studio, "Option | Be cruel");
        replace("quarrel.scene.xml", "three days", "a week");
        QTRY_VERIFY(saidIn(studio).front().contains("a week"));
        QCOMPARE(saidIn(studio).at(1), "Ilya: And then you lost it.");
        replace("mara.der.xml", R"(value="0.4")", R"(value="-1")");
        QTRY_COMPARE(verdictIn(studio), "The contract holds on all 4 paths");

        const std::string text = contentsOf(folder["quarrel.scene.xml"]);
        QFile::remove(folder["quarrel.scene.xml"]);
        QTRY_VERIFY(studio.isWindowModified());
        studio.trigger("save");
        QCOMPARE(contentsOf(folder["quarrel.scene.xml"]), text);

        studio.trigger("addActor");
        replace("quarrel.scene.xml", "a week", "a year");
        QTRY_VERIFY(studio.message().contains("unsaved edits here too"));
        const auto question = answer("Cancel");
        studio.trigger("save");
        QVERIFY(question->contains("has changed on disk") &&
                contentsOf(folder["quarrel.scene.xml"]).find("a year") != std::string::npos);
    }

    void theSceneFollowsUnsavedEditsOfAnActorsCharacter() {
        const Folder folder;
        Studio studio;
        studio.openAndWait(folder["quarrel.scene.xml"]);
        clickRow(studio, "Actor | Mara");
        studio.click("Edit character");
        settle();
        QVERIFY(studio.command("author")->isChecked() && studio.document().fileName() == "mara.der.xml");
        const NodeId temper = findNamed(studio.document().character()->traits, "temper")->origin.node;
        studio.document().edit("Calm", [temper](TreeEdit& edit) { edit.set(temper, "value", "-1"); });
        studio.click("Scene");
        QCOMPARE(verdictIn(studio), "The contract holds on all 4 paths");
        QCOMPARE(studio.windowTitle(), "quarrel.scene.xml and mara.der.xml[*] – Durative");
    }

    void theExampleIsSavedWithItsTunedCast() {
        const Scratch scratch;
        Studio studio;
        studio.click("Scene");
        settle();
        studio.trigger("tune");
        settle();
        studio.click("Accept");
        acceptThenSaveAs(scratch.filePath("bridge.scene.xml"));
        studio.trigger("save");
        QVERIFY(studio.work().isEmpty());
        QCOMPARE(QDir(scratch.path()).entryList(QDir::Files),
                 QStringList({"bridge.scene.xml", "companion.der.xml", "ilya.der.xml", "mara.der.xml"}));
        QVERIFY(toQt(contentsOf(scratch.filePath("bridge.scene.xml"))).contains(R"(character="ilya.der.xml")"));
        QCOMPARE(runCli({"check", scratch.filePath("bridge.scene.xml")}).status, 0);

        studio.click("Author");
        settle();
        QCOMPARE(studio.playback().runSet()->script->name, "on the road");
    }

    void theCommandLineChoosesAPath() {
        const Folder folder;
        const auto shoot = [&folder](const QStringList& flags) {
            return runProgram(programPath("durative-studio"),
                              flags + QStringList{folder["quarrel.scene.xml"], "--screenshot", folder["shot.png"]});
        };
        const Finished run = shoot({"--choose", "be cruel", "--actor", "Ilya", "--why", "anger[Mara]", "--at", "9"});
        QVERIFY2(run.status == 0 && run.err.isEmpty() && !QImage(folder["shot.png"]).isNull(), qPrintable(run.err));
        const Finished slip = shoot({"--choose", "Be crule"});
        QVERIFY2(slip.status == 2 && slip.err.contains("did you mean 'Be cruel'"), qPrintable(slip.err));
    }
};

DURATIVE_SUITE(SceneStudioTest, "scene_studio");

} // namespace durative::test

#include "scene_studio_test.moc"
