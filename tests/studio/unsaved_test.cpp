#include "app/studio/message_bar.h"
#include "app/studio/perform_workspace.h"
#include "core/arena/design_file.h"
#include "core/base/files.h"
#include "core/document/edit/references.h"
#include "editors/arena/arena_session.h"
#include "editors/document/editing.h"
#include "editors/research/fit_study.h"
#include "editors/research/import_dialog.h"
#include "editors/research/research_panel.h"
#include "tests/support/samples.h"
#include "tests/support/studio_driver.h"
#include "tests/support/suites.h"

#include <QSignalSpy>
#include <QtWidgets>

#include <csignal>

namespace durative::test {

class UnsavedTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> _scratch;
    QString _actor;

    static QString storePath() { return dataFolder() + "/drafts.sqlite"; }

    static double savedDecay(const QString& path) {
        return findNamed(characterFrom(contentsOf(path)).dimensions, "anger")->envelope.decay;
    }

    static void editDecay(Studio& studio, const char* value) {
        setTyped(studio.document(), {studio.dimension("anger").origin.node}, "decay", value);
    }

    static NodeId impulseNode(Studio& studio, const char* name) {
        return findNamed(studio.document().character()->impulses, name)->origin.node;
    }

    /// As "happy" or "combat/Bren", of those that play.
    static QString takenEvents(Studio& studio) {
        QStringList words;
        for (const Event& event :
             studio.playback().takes().stored(studio.playback().scriptName(), studio.playback().character()).events)
            words << QString::fromStdString(event.name + (event.target.empty() ? "" : '/' + event.target));
        return words.join(' ');
    }

    static void rest(Studio& studio) {
        QVERIFY(QTest::qWaitFor([&] { return !studio.arena().isReading(); }, 60'000));
        studio.pauseAt(3);
    }

    static void placeObstacle(Studio& studio, double x) {
        studio.arena().intervene({.what = ThingKind::Obstacle, .spot = {x, 3}});
        settle();
    }

    static void editPetArena(Studio& studio) {
        studio.trigger("petArena");
        rest(studio);
        placeObstacle(studio, 3);
    }

    static void fit(Studio& studio) {
        studio.openAndWait(sourcePath("resources/examples/ratings.csv"));
        studio.research().study().set({{"model", "exponential"}});
        studio.research().study().set({{"span", "2:19"}});
        studio.click("Fit between the cursors");
        settle();
    }

    void editMapping(Studio& studio) {
        studio.openAndWait(_scratch->write("film.csv", "who,start,emotion\nAda,1,pride\nAda,3,zest\n"));
        studio.pick("zest", "surprised");
        settle();
    }

    /// What a kill would leave once the draft has been written by itself. It outlasts the window.
    static std::string draftsOnceStored(Studio& studio) {
        QSignalSpy stored(&studio.diskWatch(), &DiskWatch::draftStored);
        settle();
        emit studio.work().changed();
        return stored.wait(60'000) ? contentsOf(storePath()) : std::string();
    }

    static void recoverFrom(Studio& studio, const std::string& drafts) {
        QFile file(storePath());
        QVERIFY(file.open(QFile::WriteOnly) && file.write(drafts.data(), std::ssize(drafts)) > 0 && file.flush());
        QVERIFY(studio.diskWatch().offerDrafts());
        studio.click("Recover");
        settle();
    }

    static QString statusOf(Studio& studio) {
        QStringList words;
        for (const QLabel* label : studio.statusBar()->findChildren<QLabel*>())
            if (label->isVisible())
                words << label->text();
        return words.join('\n');
    }

    static QString onlyRecording() {
        const QFileInfoList files = QDir(TakeRecording::folder()).entryInfoList(QDir::Files);
        return files.size() == 1 ? QString::fromStdString(contentsOf(files[0].filePath())) : QString();
    }

private slots:
    void init() {
        QDir(dataFolder()).removeRecursively();
        QDir().mkpath(dataFolder());
        _actor = _scratch.emplace().write("actor.der.xml", contentsOf(actorPath()));
    }

    void lookingAroundLeavesNothingToAskAbout() {
        Studio studio(_actor);
        studio.document().select({studio.dimension("anger").origin.node});
        studio.startTyping("half-life", "7");
        studio.key(Qt::Key_Escape);
        studio.openAndWait(sourcePath("resources/examples/ratings.csv"));
        studio.trigger("petArena");
        rest(studio);
        studio.arena().choose(1, 7);
        rest(studio);
        placeObstacle(studio, 3);
        studio.trigger("takeBack");
        studio.click("Perform");
        studio.click("Calm");
        QVERIFY(!studio.playback().take().empty());
        QVERIFY(!studio.isWindowModified() && studio.close());
    }

    void aTypedValueMarksTheTitleAndIsSaved() {
        Studio studio(_actor);
        studio.document().select({studio.dimension("anger").origin.node});
        studio.startTyping("half-life", "77");
        QVERIFY(studio.isWindowModified());
        studio.trigger("save");
        QVERIFY(savedDecay(_actor) == 77 && !studio.isWindowModified());
        studio.startTyping("half-life", "78");
        answer("Save");
        QVERIFY(studio.close());
        QCOMPARE(savedDecay(_actor), 78);
    }

    void aTypedValueIsDraftedWithoutBeingEntered_data() {
        QTest::addColumn<QString>("place");
        for (const char* place : {"field", "cell", "node", "line"})
            QTest::newRow(place) << place;
    }

    void aTypedValueIsDraftedWithoutBeingEntered() {
        QFETCH(QString, place);
        std::string drafts;
        std::string entered;
        {
            Studio studio(_actor);
            const std::string before = studio.document().text();
            if (place == "field") {
                studio.document().select({studio.dimension("anger").origin.node});
                studio.startTyping("half-life", "77");
            } else if (place == "node") {
                studio.document().select({studio.dimension("anger").origin.node});
                studio.trigger("rename");
                studio.key(Qt::Key_X);
            } else if (place == "cell") {
                studio.trigger("eventTable");
                auto* table = studio.find<QTableView>();
                table->setFocus();
                table->setCurrentIndex(table->model()->index(0, 0));
                studio.key(Qt::Key_7);
            } else {
                studio.playback().chooseScript("conversation");
                studio.document().select({studio.playback().script()->lines.at(0).origin.node});
                settle();
                studio.find<QPlainTextEdit>("Words")->setFocus();
                studio.key(Qt::Key_X);
            }
            drafts = draftsOnceStored(studio);
            QVERIFY(studio.isWindowModified() && studio.document().text() == before);
            studio.key(Qt::Key_S, Qt::ControlModifier);
            entered = contentsOf(_actor);
            QVERIFY(entered != before && !studio.isWindowModified());
        }
        Studio studio;
        recoverFrom(studio, drafts);
        QCOMPARE(studio.document().text(), entered);
    }

    void aLineThatIsRefusedKeepsTheWindowOpen() {
        Studio studio(_actor);
        studio.playback().chooseScript("conversation");
        studio.document().select({studio.playback().script()->lines.at(0).origin.node});
        settle();
        studio.find<QPlainTextEdit>("Words")->setFocus();
        studio.key(Qt::Key_Less);
        QTest::keyClicks(studio.find<QPlainTextEdit>("Words"), "nod>");
        answer("Save");
        QVERIFY(!studio.close());
        VERIFY_CONTAINS(studio.find<QPlainTextEdit>("Words")->toPlainText(), "<nod>");
    }

    void aSignalLeavesEverythingInTheDraft_data() {
        QTest::addColumn<int>("signal");
        QTest::newRow("TERM") << SIGTERM;
        QTest::newRow("INT") << SIGINT;
        QTest::newRow("HUP") << SIGHUP;
    }

    void aSignalLeavesEverythingInTheDraft() {
        QFETCH(int, signal);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("DURATIVE_TEST_HOME", qEnvironmentVariable("XDG_DATA_HOME"));
        QProcess victim;
        victim.setProcessEnvironment(environment);
        victim.setChildProcessModifier([signal] { std::signal(signal, SIG_DFL); }); // a test runner may ignore it
        victim.start(programPath("crash_victim"), {_actor, "55"});
        QVERIFY2(victim.waitForReadyRead(60'000), victim.readAllStandardError());
        kill(static_cast<pid_t>(victim.processId()), signal);
        QVERIFY(victim.waitForFinished());
        QCOMPARE(victim.exitCode(), signal);
        Studio studio;
        recoverFrom(studio, contentsOf(storePath()));
        QCOMPARE(studio.dimension("anger").envelope.decay, 55);
        QCOMPARE(studio.playback().take().size(), 1U);
    }

    void oneQuestionListsAllAndSavesWhatIsTicked() {
        Studio studio(_actor);
        studio.click("happy");
        studio.pauseAt(0);
        QVERIFY(studio.isWindowModified());
        editDecay(studio, "33");
        fit(studio);
        const auto said = answer("Cancel");
        QVERIFY(!studio.close());
        for (const char* part : {"The changes to actor.der.xml", "The fit of ratings.csv", "The take played with"})
            VERIFY_CONTAINS(*said, part);

        whenShown([](QWidget* dialog) {
            dialog->findChildren<QCheckBox*>().at(1)->setChecked(false);
            answer("Save");
        });
        QVERIFY(studio.close());
        QCOMPARE(savedDecay(_actor), 33);
        const QString take = _scratch->write("take.xml", onlyRecording().toStdString());
        const auto rows = runCli({"run", _actor, "--script", take, "--rate", "1"}).rows();
        studio.pauseAt(2);
        COMPARE_NEAR(rows.at(3)[rows[0].indexOf("happiness")].toDouble(), studio.level("happiness"), 1e-8);
    }

    void openingSomethingElseAsksAboutWhatGoes() {
        Studio studio(_actor);
        studio.click("happy");
        auto said = answer("Cancel");
        studio.files().openTemplate(":/templates/blank.der.xml");
        VERIFY_CONTAINS(*said, "take");
        answer("Discard");
        editPetArena(studio);
        const std::vector<std::function<void()>> ways{[&] { studio.trigger("tagArena"); },
                                                      [&] { studio.trigger("closeArena"); },
                                                      [&] { studio.openAndWait(_actor); }, [&] { studio.close(); }};
        for (const auto& leave : ways) {
            said = answer("Cancel");
            leave();
            VERIFY_CONTAINS(*said, "the arena pet.arena.xml");
            QVERIFY(studio.arena().hasInterventions() && studio.isWindowModified());
        }
        answer("Discard");
        studio.trigger("petArena");
        rest(studio);
        QVERIFY(!studio.arena().hasInterventions() && !studio.isWindowModified());
    }

    void aFileThatIsSavedOnTheWayOpensAsSaved() {
        Studio studio(_actor);
        editDecay(studio, "33");
        answer("Save");
        studio.openAndWait(_actor);
        QCOMPARE(studio.dimension("anger").envelope.decay, 33);
    }

    void savingInAnArenaSavesTheArena() {
        Studio studio;
        editPetArena(studio);
        const QString path = _scratch->filePath("mine.arena.xml");
        acceptThenSaveAs(_scratch->filePath("mine"));
        studio.key(Qt::Key_S, Qt::ControlModifier);
        placeObstacle(studio, 5);
        QVERIFY(studio.isWindowModified());
        studio.key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!studio.isWindowModified() && studio.windowTitle().contains("mine.arena.xml"));
        QCOMPARE(loadArena(path.toStdString()).interventions.size(), 2U);

        placeObstacle(studio, 7);
        const std::string theirs = contentsOf(path) + "<!-- theirs -->\n";
        _scratch->write("mine.arena.xml", theirs);
        const auto said = answer("Cancel");
        studio.trigger("save");
        VERIFY_CONTAINS(*said, "mine.arena.xml has changed on disk");
        QCOMPARE(contentsOf(path), theirs);
    }

    void savingOverAChangeOnDiskAsksFirst() {
        Studio studio(_actor);
        const std::string theirs = contentsOf(_actor) + "<!-- theirs -->\n";
        editDecay(studio, "33");
        _scratch->write("actor.der.xml", theirs);
        for (const bool isNoticed : {false, true}) {
            if (isNoticed)
                QTRY_VERIFY(studio.message().contains("unsaved edits"));
            answer("Cancel");
            QVERIFY(!studio.files().save());
            QCOMPARE(contentsOf(_actor), theirs);
        }
        studio.click("Keep my edits");
        QVERIFY(studio.files().save());
        QCOMPARE(savedDecay(_actor), 33);

        _scratch->write("actor.der.xml", theirs);
        answer("Replace");
        QVERIFY(studio.files().save());
        QCOMPARE(savedDecay(_actor), 33);
    }

    void anArenaComesBackWithItsEditedAgent() {
        std::string drafts;
        ArenaSetup left;
        {
            Studio studio;
            studio.trigger("tagArena");
            rest(studio);
            studio.arena().choose(1, 7);
            rest(studio);
            for (const ThingView& thing : studio.arena().replay()->stepAt(0).things)
                if (thing.name == "Jill")
                    studio.arena().select(thing.id);
            settle();
            studio.document().edit("Name", [](TreeEdit& edit) { edit.set(edit.root(), "name", "Jilly"); });
            placeObstacle(studio, 3);
            left = studio.arena().setup();
            drafts = draftsOnceStored(studio);
        }
        Studio studio;
        recoverFrom(studio, drafts);
        const ArenaSetup run = studio.arena().replay()->setup();
        QVERIFY(run.interventions == left.interventions && run.condition == 1 && run.seed == 7);
        QCOMPARE(studio.playback().runSet()->character->name, "Jilly");
        QCOMPARE(studio.work().list().size(), 2U);
    }

    void aTakeComesBackWithItsLinesAndMarks() {
        std::string drafts;
        const auto textOfTake = [](Studio& studio) {
            return writeXml(
                {.text = "take",
                 .children = elementsOf(studio.playback().takes().stored("", studio.playback().character()))});
        };
        std::string left;
        {
            Studio studio(_actor);
            studio.playback().chooseScript({});
            studio.playback().obey(CueOrder{.name = "conversation"});
            studio.pauseAt(4);
            studio.playback().takes().mark(studio.playback().playhead().time());
            left = textOfTake(studio);
            QVERIFY(left.find("<say") != std::string::npos && left.find("<mark") != std::string::npos);
            drafts = draftsOnceStored(studio);
        }
        Studio studio;
        recoverFrom(studio, drafts);
        QCOMPARE(textOfTake(studio), left);
        QVERIFY(studio.isWindowModified() && !studio.document().isModified() && studio.document().path() == _actor);
    }

    void aFitIsAskedAboutSavedAndRecovered() {
        const QString first = _scratch->filePath("first.csv");
        const QString second = _scratch->filePath("second.csv");
        std::string drafts;
        {
            Studio studio;
            fit(studio);
            QVERIFY(studio.isWindowModified());
            drafts = draftsOnceStored(studio);
            acceptThenSaveAs(first);
            studio.click("Save the fits");
            QVERIFY(!studio.isWindowModified());
            studio.click("Fit between the cursors");
            settle();
            whenShown([](QWidget*) { Studio::typeLine("anger"); });
            studio.click("Apply to…");
            QVERIFY(studio.document().isModified() && studio.work().list().size() == 1);
        }
        Studio studio;
        recoverFrom(studio, drafts);
        QTRY_VERIFY_WITH_TIMEOUT(!studio.research().fit().unsavedSettings().isEmpty(), 60'000);
        const auto said = answer("Cancel");
        studio.research().fit().open(first);
        VERIFY_CONTAINS(*said, "the fit of ratings.csv");
        acceptThenSaveAs(second);
        QVERIFY(studio.research().fit().saveResults());
        QCOMPARE(contentsOf(second), contentsOf(first));
    }

    void aMappingIsAskedAboutAndRecovered() {
        std::string drafts;
        {
            Studio studio;
            editMapping(studio);
            QVERIFY(studio.isWindowModified());
            drafts = draftsOnceStored(studio);
            QTimer::singleShot(0, [] { answer("Discard"); });
            studio.find<ImportDialog>()->reject();
            QVERIFY(!studio.isWindowModified());
        }
        Studio studio;
        recoverFrom(studio, drafts);
        QVERIFY(studio.isWindowModified());
        studio.click("Add the Script");
        settle();
        QCOMPARE(studio.playback().scriptName(), "film");
        QCOMPARE(studio.playback().script()->events.at(1).name, "surprised");
        QCOMPARE(studio.work().list().size(), 1U);
    }

    void aPartThatCannotComeBackStaysKept() {
        std::string drafts;
        {
            Studio studio(_actor);
            editDecay(studio, "33");
            editMapping(studio);
            drafts = draftsOnceStored(studio);
        }
        QVERIFY(QFile::remove(_scratch->filePath("film.csv")));
        Studio studio;
        recoverFrom(studio, drafts);
        VERIFY_CONTAINS(studio.message(), "film.csv");
        QCOMPARE(studio.dimension("anger").envelope.decay, 33);
        QCOMPARE(Recovery::orphans().at(0).parts.at(0).kind, "mapping");
    }

    void theWarningAboutDraftsGoesOnceTheyWork() {
        Studio studio(_actor);
        QVERIFY(QDir().mkdir(storePath()));
        editDecay(studio, "33");
        QTRY_VERIFY_WITH_TIMEOUT(studio.message().contains("drafts.sqlite"), 60'000);
        QVERIFY(QDir().rmdir(storePath()));
        QVERIFY(!draftsOnceStored(studio).empty());
        QCOMPARE(studio.message(), "");
    }

    void draftsOfEveryVersionAreRecovered() {
        {
            Studio studio;
            recoverFrom(studio, contentsOf(sourcePath("tests/fixtures/versions/drafts.v1.sqlite")));
            QVERIFY(studio.document().character()->name == "Zoë" && studio.isWindowModified());
        }
        Studio studio;
        recoverFrom(studio, contentsOf(sourcePath("tests/fixtures/versions/drafts.v2.sqlite")));
        QCOMPARE(studio.message(), "");
        QCOMPARE(studio.document().character()->name, "Zoë");
        QCOMPARE(studio.arena().setup().interventions.size(), 1U);
        QVERIFY(studio.playback().takes().of({}).size() == 1 && studio.playback().takes().of({}).marks().size() == 1);
    }

    void theRecordingTellsTheTruthAndResumes() {
        Studio studio(_actor);
        QFile obstacle(TakeRecording::folder()); // a file where the folder belongs
        QVERIFY(obstacle.open(QFile::WriteOnly));
        studio.click("Perform");
        studio.click("happy");
        studio.trigger("mark");
        studio.playback().playhead().setPlaying(false);
        VERIFY_CONTAINS(studio.message(), "cannot write");
        QVERIFY(!statusOf(studio).contains("recorded") && studio.isWindowModified());

        QVERIFY(obstacle.remove());
        QTRY_VERIFY_WITH_TIMEOUT(statusOf(studio).contains("Take, recorded"), 60'000);
        QVERIFY(onlyRecording().contains("happy") && onlyRecording().contains("<mark"));
        QVERIFY(studio.message().isEmpty() && !studio.isWindowModified());

        QVERIFY(QDir(TakeRecording::folder()).removeRecursively());
        QTRY_VERIFY_WITH_TIMEOUT(onlyRecording().contains("happy"), 60'000);
    }

    void whatIsDoneOffStageOrInAPauseIsRecordedOnStage() {
        Studio studio(_actor);
        studio.playback().chooseScript({});
        studio.click("happy");
        QVERIFY(!statusOf(studio).contains("recorded"));
        studio.click("Perform");
        studio.playback().playhead().setPlaying(false);
        for (const double level : {0.25, 0.75}) {
            studio.playback().obey(Event{.kind = EventKind::Set, .name = "tension", .value = level},
                                   Playback::Hand::Slider);
            studio.stage().recording().flush();
        }
        QVERIFY(onlyRecording().contains("happy") && onlyRecording().contains("0.75"));
        studio.click("Author");
        studio.pauseAt(20);
        studio.playback().obey(Event{.name = "sad"}, Playback::Hand::Slider);
        QVERIFY(studio.isWindowModified() && !statusOf(studio).contains("recorded"));
        QVERIFY(!onlyRecording().contains("sad")); // what was recorded is never rewritten
        studio.click("Perform");
        QVERIFY(!studio.isWindowModified() && statusOf(studio).contains("recorded"));
    }

    void clearingLeavesTheLastSecondInTheRecording() {
        Studio studio(_actor);
        studio.click("Perform");
        studio.playback().obey(Event{.name = "happy"});
        studio.playback().obey(Event{.name = "sad"});
        studio.playback().takes().clear({});
        VERIFY_CONTAINS(onlyRecording(), "sad");
    }

    void undoingKeepOrDeleteLeavesTheTake() {
        Studio studio(_actor);
        const std::string script = studio.playback().scriptName();
        studio.click("happy");
        whenShown([](QWidget*) { Studio::typeLine("kept"); });
        studio.trigger("keepTake");
        QVERIFY(studio.playback().takes().of(script).empty());
        studio.document().history().undo();
        QCOMPARE(studio.playback().takes().of(script).size(), 1);
        studio.playback().chooseScript(script);
        studio.trigger("deleteScript");
        studio.document().history().undo();
        QVERIFY(studio.playback().take().size() == 1 && studio.isWindowModified());
    }

    void aRecoveredTakeFollowsANameThatWasBeingTyped() {
        std::string drafts;
        {
            Studio studio(_actor);
            studio.click("happy");
            studio.pauseAt(0);
            studio.document().select({impulseNode(studio, "happy")});
            studio.trigger("rename");
            studio.key(Qt::Key_X);
            drafts = draftsOnceStored(studio);
        }
        Studio studio;
        recoverFrom(studio, drafts);
        QCOMPARE(takenEvents(studio), "x");
    }

    void aTakeFollowsRenamedPeopleAndHolds_data() {
        QTest::addColumn<QString>("workspace");
        for (const char* workspace : {"Author", "Perform"})
            QTest::newRow(workspace) << workspace;
    }

    void aTakeFollowsRenamedPeopleAndHolds() {
        QFETCH(QString, workspace);
        Studio studio(":/gallery/companion.der.xml");
        studio.click(workspace);
        studio.playback().obey(Event{.held = true, .name = "combat", .target = "Bren"});
        studio.playback().obey(Event{.kind = EventKind::Release, .name = "combat", .target = "Bren"});
        const NodeId combat = impulseNode(studio, "combat");
        const NodeId bren = findNamed(studio.document().character()->people, "Bren")->origin.node;
        studio.document().edit("Rename", [&](TreeEdit& edit) { setField(edit, combat, "name", "fight"); });
        studio.document().edit("Rename", [&](TreeEdit& edit) { setField(edit, bren, "name", "Gwendolen"); });
        QCOMPARE(takenEvents(studio), "fight/Gwendolen fight/Gwendolen");
        studio.document().history().setIndex(0);
        QCOMPARE(takenEvents(studio), "combat/Bren combat/Bren");
    }

    void pressesOfADeletedImpulseAreCountedApartAndNeverDroppedInSilence() {
        std::string drafts;
        {
            Studio studio(_actor);
            for (const char* name : {"happy", "sad", "sad"})
                studio.click(name);
            studio.pauseAt(0);
            const NodeId sad = impulseNode(studio, "sad");
            studio.document().edit("Delete", [sad](TreeEdit& edit) { removeWithReferences(edit, {sad}); });
            VERIFY_CONTAINS(statusOf(studio), "1 event, and 2 that");
            for (const char* command : {"keepTake", "close"}) {
                const auto said = answer("Cancel");
                studio.trigger(command);
                VERIFY_CONTAINS(*said, "leaves out 2 events");
            }
            drafts = draftsOnceStored(studio);
        }
        Studio studio;
        recoverFrom(studio, drafts);
        QCOMPARE(studio.playback().take().size(), 3U);
    }

    void undoAndRedoInAnArenaFollowTheOrderOfChanges() {
        Studio studio;
        editPetArena(studio);
        studio.document().edit("Name", [](TreeEdit& edit) { edit.set(edit.root(), "name", "Rex"); });
        placeObstacle(studio, 5);
        const auto after = [&](Qt::Key key) {
            studio.key(key, Qt::ControlModifier);
            settle();
            return QString::number(studio.arena().setup().interventions.size()) +
                   (studio.document().isModified() ? "*" : "");
        };
        for (const char* expected : {"1*", "1", "0"})
            QCOMPARE(after(Qt::Key_Z), expected);
        for (const char* expected : {"1", "1*", "2*"})
            QCOMPARE(after(Qt::Key_Y), expected);
        QVERIFY(studio.command("undoInWorld")->isEnabled());

        studio.pauseAt(1); // an impulse replaces later changes, as any change does
        studio.key(Qt::Key_1);
        QCOMPARE(studio.arena().setup().interventions.size(), 1U);
    }

    void recoveredChangesToAnArenaCanBeTakenBack() {
        std::string drafts;
        {
            Studio studio;
            editPetArena(studio);
            placeObstacle(studio, 5);
            drafts = draftsOnceStored(studio);
        }
        Studio studio;
        recoverFrom(studio, drafts);
        for (const std::size_t left : {1, 0}) {
            studio.key(Qt::Key_Z, Qt::ControlModifier);
            QCOMPARE(studio.arena().setup().interventions.size(), left);
        }
        QVERIFY(!studio.isWindowModified());
    }

    void aNumberTypedIntoAMappingIsDrafted() {
        std::string drafts;
        {
            Studio studio;
            studio.openAndWait(_scratch->write("film.csv", "who,start,emotion\nAda,1,pride\nAda,3,zest\n"));
            auto* scale = studio.find<QLineEdit>("Intensity times");
            scale->selectAll();
            QTest::keyClicks(scale, "0.25");
            QVERIFY(studio.isWindowModified());
            drafts = draftsOnceStored(studio);
        }
        Studio studio;
        recoverFrom(studio, drafts);
        QCOMPARE(studio.find<ImportDialog>()->mapping().intensityScale, 0.25);
    }

    void undoingAnImportLeavesItsMapping() {
        Studio studio;
        editMapping(studio);
        studio.click("Add the Script");
        QVERIFY(studio.work().list({WorkKind::Mapping}).empty());
        studio.document().history().undo();
        QCOMPARE(studio.work().list({WorkKind::Mapping}).size(), 1U);
        studio.openAndWait(_scratch->filePath("film.csv"));
        QCOMPARE(studio.find<ImportDialog>()->mapping().names.at("zest"), "surprised");
        QCOMPARE(studio.work().list().size(), 1U);
    }

    void theWheelPassesControlsThatHaveNoFocus() {
        Studio studio;
        fit(studio);
        for (QComboBox* box : studio.findChildren<QComboBox*>()) {
            if (!box->isVisible() || box->hasFocus())
                continue;
            const int before = box->currentIndex();
            QWheelEvent notch({5, 5}, box->mapToGlobal(QPointF(5, 5)), {}, {0, -120}, {}, {}, Qt::NoScrollPhase, false);
            QApplication::sendEvent(box, &notch);
            QVERIFY2(box->currentIndex() == before && box->focusPolicy() != Qt::WheelFocus,
                     qPrintable(box->accessibleName()));
        }
        QVERIFY(studio.isWindowModified());
    }

    void aFitGivesWayOnlyAfterAQuestion() {
        Studio studio;
        fit(studio);
        const StudySettings made = studio.research().fit().unsavedSettings();
        studio.click("Fit between the cursors"); // the same again loses nothing
        settle();
        auto* missing = studio.find<QLineEdit>("missing");
        auto* group = studio.find<QComboBox>("group");
        const std::vector<std::function<void()>> ways{[&] { emit group->activated(1); },
                                                      [&] {
                                                          QTest::keyClicks(missing, "-99");
                                                          QTest::keyClick(missing, Qt::Key_Return);
                                                      },
                                                      [&] {
                                                          studio.research().study().set({{"span", "3:15"}});
                                                          studio.click("Fit between the cursors");
                                                      }};
        for (const auto& replace : ways) {
            const auto said = answer("Cancel");
            replace();
            settle();
            VERIFY_CONTAINS(*said, "the fit of ratings.csv");
            QCOMPARE(studio.research().fit().unsavedSettings(), made);
        }
        QCOMPARE(missing->text() + group->currentText(), "participant");

        studio.activateWindow();
        whenShown([](QWidget*) { Studio::typeLine("anger"); });
        studio.click("Apply to…");
        QVERIFY(studio.work().list({WorkKind::Fit}).empty());
        studio.document().history().undo();
        QCOMPARE(studio.research().fit().unsavedSettings(), made);
        studio.document().history().redo();
        QVERIFY(studio.work().list({WorkKind::Fit}).empty());
    }

    void clearingATakeThatIsInNoFileAsks() {
        Studio studio(_actor);
        studio.click("happy");
        const auto said = answer("Cancel");
        studio.trigger("clearTake");
        VERIFY_CONTAINS(*said, "the take played with");
        QCOMPARE(takenEvents(studio), "happy");
        answer("Save");
        studio.trigger("clearTake");
        QVERIFY(takenEvents(studio).isEmpty() && onlyRecording().contains("happy") && !studio.isWindowModified());
    }

    void anInputIsRefusedWithoutAskingToReplaceIt() {
        Studio studio;
        const std::string ratings = contentsOf(sourcePath("resources/examples/ratings.csv"));
        const QString data = _scratch->write("ratings.csv", ratings);
        studio.openAndWait(data);
        QString said;
        whenShown([&](QWidget* files) {
            files->findChild<QLineEdit*>("fileNameEdit")->setText(data);
            static_cast<QDialog*>(files)->accept();
            whenShown([&](QWidget* box) {
                said = box->property("text").toString();
                box->findChild<QPushButton*>()->click();
                whenShown([](QWidget* again) { static_cast<QDialog*>(again)->reject(); });
            });
        });
        studio.trigger("export-csv");
        VERIFY_CONTAINS(said, "would replace this input");
        QCOMPARE(contentsOf(data), ratings);

        emit studio.research().bench().failed("Nothing was exported", "The disk is full.");
        VERIFY_CONTAINS(studio.message(), "disk");
        studio.click("Author");
        QCOMPARE(studio.message(), "");
    }

    void marksAreKeptWithTheTake() {
        Studio studio(_actor);
        studio.click("Perform");
        studio.click("happy");
        studio.playback().playhead().advance(9);
        studio.trigger("mark");
        studio.trigger("clearTake");
        QVERIFY(!studio.command("replay")->isEnabled());
        studio.trigger("clearTake");
        whenShown([](QWidget*) { Studio::typeLine("night"); });
        studio.trigger("keepTake");
        studio.playback().chooseScript("night");
        QVERIFY(studio.playback().script()->marks.size() == 1 && studio.command("replay")->isEnabled());
    }

    void nothingOfAHiddenScriptStaysInTheInspector() {
        Studio studio(_actor);
        const std::vector<std::function<void()>> ways{
            [&] { studio.openAndWait(_scratch->write("plain.csv", "time,impulse\n1,happy\n")); },
            [&] { studio.pick("Script", "conversation"); }, [&] { studio.key(Qt::Key_Z, Qt::ControlModifier); },
            [&] { studio.playback().chooseScript({}); }};
        for (const auto& showAnother : ways) {
            if (studio.playback().scriptName() == "conversation")
                studio.playback().chooseScript("plain");
            studio.document().select(
                {studio.playback().script()->events.at(0).origin.node, studio.dimension("anger").origin.node});
            showAnother();
            QVERIFY(studio.document().selection() == NodeIds{studio.dimension("anger").origin.node});
        }
    }
};

DURATIVE_SUITE(UnsavedTest, "unsaved");

} // namespace durative::test

#include "unsaved_test.moc"
