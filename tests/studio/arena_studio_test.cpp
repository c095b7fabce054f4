#include "core/arena/design_file.h"
#include "editors/arena/arena_view.h"
#include "tests/support/samples.h"
#include "tests/support/studio_driver.h"
#include "tests/support/suites.h"
#include "viewers/why/why_panel.h"
#include <QtWidgets>

namespace durative::test {

class ArenaStudioTest : public QObject {
    Q_OBJECT

    /// Opens an arena by its card, and pauses it.
    static void watch(Studio& studio, const QString& name, double seconds) {
        studio.click("Arena");
        studio.pauseAt(0);
        studio.click(QString::fromStdString(loadArena(name.toStdString()).title));
        rest(studio, seconds);
    }

    /// Waits for a run to begin, which starts the playhead.
    static void rest(Studio& studio, double seconds) {
        QVERIFY(QTest::qWaitFor([&] { return !studio.arena().isReading(); }, 60'000));
        studio.pauseAt(seconds);
    }

    static ThingView named(Studio& studio, const std::string& name) {
        const Snapshot& now = studio.arena().replay()->stepAt(studio.playback().playhead().time());
        const auto found = std::ranges::find(now.things, name, &ThingView::name);
        if (found == now.things.end())
            throw std::runtime_error("nobody is called " + name);
        return *found;
    }

    static QPointF pixelOf(Studio& studio, Spot spot) { return studio.find<ArenaView>()->frame().pixelOf(spot); }

    static void setField(Studio& studio, const std::string& dimension, const char* field, const char* value) {
        const NodeId node = studio.dimension(dimension).origin.node;
        studio.document().edit("Set", [=](TreeEdit& edit) { edit.set(node, field, value); });
        settle();
    }

private slots:
    void lookingAtTheArenasLeavesTheCharacterAlone() {
        Studio studio;
        studio.click("Arena");
        settle();
        studio.click("Author");
        QCOMPARE(studio.document().fileName(), "actor.der.xml");
        QCOMPARE(studio.playback().scriptName(), "employer");
    }

    void everyArenaCanBeWatched() {
        Studio studio;
        for (const std::string& name : builtInArenaNames()) {
            studio.trigger((name + "Arena").c_str());
            rest(studio, 45);
            QCOMPARE(studio.message(), "");
            QVERIFY(studio.arena().replay()->isWhole() && studio.playback().isCurrent());
            QCOMPARE(studio.playback().playhead().end(), studio.arena().setup().design->duration);
            QVERIFY(!studio.playback().runSet()->script->events.empty());
            QVERIFY(!studio.find<QWidget>("Tallies")->accessibleDescription().isEmpty());
        }
    }

    void thePanelsFollowTheAgentThatIsClicked() {
        Studio studio;
        watch(studio, "tag", 20);
        QCOMPARE(studio.document().fileName(), "jack.der.xml");
        QTest::mouseClick(studio.find<ArenaView>(), Qt::LeftButton, {},
                          pixelOf(studio, named(studio, "Jill").at).toPoint());
        settle();
        QCOMPARE(studio.playback().runSet()->character->name, "Jill");
        QCOMPARE(studio.document().fileName(), "jill.der.xml");
        QCOMPARE(studio.playback().playhead().time(), toMicros(20));
        studio.key(Qt::Key_W);
        settle();
        QVERIFY(studio.find<WhyPanel>() && studio.playback().isOfArena());
    }

    void aBrokenBoundLeadsToTheBehaviourToBlame() {
        Studio studio;
        watch(studio, "tag", 0);
        VERIFY_CONTAINS(studio.find<QToolButton>("State of the contract")->text(), "break");
        studio.key(Qt::Key_F8);
        QVERIFY(studio.level("stress") > 0.6 && studio.playback().isOfArena());
        VERIFY_CONTAINS(studio.find<QTextBrowser>("Causes")->toPlainText(), "Escape");
    }

    void unsavedEditsCanKeepTheFollowedAgent() {
        Studio studio;
        watch(studio, "tag", 1);
        setField(studio, "stress", "onset", "0.7");
        answer("Cancel");
        studio.arena().select(named(studio, "Jill").id);
        settle();
        QVERIFY(studio.document().isModified());
        QCOMPARE(studio.arena().followed(), named(studio, "Jack").id);
    }

    void theLogShowsARepairAsADiff() {
        Studio studio;
        watch(studio, "tag", 0);
        const auto* log = studio.find<QTextBrowser>("What has happened");
        QVERIFY(!log->toPlainText().contains("\n+"));
        studio.pauseAt(599);
        QVERIFY(log->toPlainText().contains("\n+") && log->toPlainText().contains("\n-"));
    }

    void anEditChangesTheWorldAndUndoBringsItBack() {
        Studio studio;
        watch(studio, "latching", 200);
        const Spot before = named(studio, "Momo").at;
        studio.click("Edit character");
        setField(studio, "hunger", "decay", "40");
        QVERIFY(named(studio, "Momo").at != before);
        QVERIFY(findThing(studio.arena().ghost()->stepAt(toMicros(200)), studio.arena().followed())->at == before);
        studio.key(Qt::Key_Z, Qt::ControlModifier);
        settle();
        QVERIFY(named(studio, "Momo").at == before);
    }

    void thingsArePlacedDraggedTakenBackAndSaved() {
        const Scratch scratch;
        Studio studio;
        watch(studio, "pet", 3);
        const Spot before = named(studio, "Pepe").at;
        drag(studio.find<ArenaView>(), pixelOf(studio, before), pixelOf(studio, {2, 10}));
        settle();
        QVERIFY(std::abs(named(studio, "Pepe").at.x - 2) < 0.1 && std::abs(named(studio, "Pepe").at.y - 10) < 0.1);
        studio.click("Take back");
        settle();
        QVERIFY(named(studio, "Pepe").at == before);

        whenShown([](QWidget* menu) {
            QTest::keyClick(menu, Qt::Key_Down);
            QTest::keyClick(menu, Qt::Key_Return);
        });
        studio.click("Add…");
        settle();
        const ThingView placed = *studio.arena().thing(studio.arena().selected());
        QCOMPARE(placed.kind, studio.arena().setup().design->placeable.front());
        studio.find<ArenaView>()->setFocus();
        studio.key(Qt::Key_Left);
        settle();
        QVERIFY(studio.arena().thing(placed.id)->at.x < placed.at.x);

        studio.pauseAt(100);
        const Spot later = named(studio, "Pepe").at;
        acceptThenSaveAs(scratch.filePath("mine.arena.xml"));
        studio.trigger("saveArena");
        studio.openAndWait(actorPath());
        QVERIFY(!studio.arena().isOpen() && !studio.playback().isOfArena() && studio.command("author")->isChecked());
        studio.files().open({scratch.filePath("mine.arena.xml")});
        rest(studio, 100);
        QVERIFY(named(studio, "Pepe").at == later && studio.arena().thing(placed.id));
    }

    void changesStayWithAnotherConditionAndSeed() {
        Studio studio;
        watch(studio, "pet", 3);
        studio.arena().intervene({.what = ThingKind::Obstacle, .spot = {3, 3}});
        settle();
        const ThingId placed = studio.arena().selected();
        studio.arena().choose(1, 7);
        VERIFY_CONTAINS(studio.statusBar()->currentMessage(), "Your changes");
        rest(studio, 4);
        QCOMPARE(studio.arena().replay()->setup().seed, 7U);
        QVERIFY(studio.arena().thing(placed) && studio.arena().thing(placed)->at == Spot(3, 3));
    }

    void undoInTheWorldTakesBackWhatWasDoneLast() {
        Studio studio;
        watch(studio, "pet", 3);
        setField(studio, "fear", "decay", "40");
        studio.arena().intervene({.what = ThingKind::Obstacle, .spot = {3, 3}});
        settle();
        studio.find<ArenaView>()->setFocus();
        studio.key(Qt::Key_Z, Qt::ControlModifier);
        settle();
        QVERIFY(!studio.arena().hasInterventions() && studio.document().isModified());
        studio.key(Qt::Key_Z, Qt::ControlModifier);
        settle();
        QVERIFY(!studio.document().isModified());
    }

    void anArenaIsSavedWithTheEditedCharacter() {
        const Scratch scratch;
        Studio studio;
        watch(studio, "pet", 0);
        setField(studio, "fear", "decay", "41");
        whenShown([&](QWidget* box) {
            whenShown([&](QWidget* dialog) {
                dialog->findChild<QLineEdit*>("fileNameEdit")->setText(scratch.filePath("timid.der.xml"));
                acceptThenSaveAs(scratch.filePath("timid.arena.xml"));
                static_cast<QDialog*>(dialog)->accept();
            });
            static_cast<QMessageBox*>(box)->button(QMessageBox::Save)->click();
        });
        studio.trigger("saveArena");
        const ArenaDesign saved = loadArena(scratch.filePath("timid.arena.xml").toStdString());
        QCOMPARE(saved.roles[0].file.filename().string(), "timid.der.xml");
        studio.click("Results");
        settle();
        VERIFY_CONTAINS(studio.find<QLabel>("What was measured")->text(), "You have changed the role “pet”.");
    }

    void arrowsMoveAmongTheArenasAsTheyLie() {
        Studio studio;
        studio.click("Arena");
        settle();
        studio.key(Qt::Key_Down);
        studio.key(Qt::Key_Right);
        QCOMPARE(QApplication::focusWidget()->accessibleName().toStdString(), loadArena(builtInArenaNames()[3]).title);
    }

    void anArenaWithoutAgentsCanBeWatched() {
        const Scratch scratch;
        Studio studio;
        studio.files().open({scratch.write("empty.arena.xml", R"(
            <arena format="1" rules="forage" width="9" height="9" duration="9">
              <role name="grazer" file=":/arenas/forage-affective.der.xml"/><condition name="empty"/>
            </arena>)")});
        rest(studio, 4);
        QCOMPARE(studio.message(), "");
        QCOMPARE(studio.arena().followed(), noThing);
        studio.key(Qt::Key_PageDown);
        studio.key(Qt::Key_J);
        studio.click("Results");
        rest(studio, 5);
        QVERIFY(studio.arena().replay()->isWhole());
    }

    void thePlayerWalksAndIsRemembered() {
        Studio studio;
        watch(studio, "pet", 0);
        studio.key(Qt::Key_I);
        settle();
        const Spot start = studio.arena().player()->at;
        QTest::keyPress(studio.find<ArenaView>(), Qt::Key_Up);
        studio.pauseAt(1);
        QTest::keyRelease(studio.find<ArenaView>(), Qt::Key_Up);
        studio.pauseAt(1);
        QVERIFY(studio.arena().player()->at.y < start.y - 0.5);
        studio.click("Kick");
        studio.pauseAt(15);
        const std::vector<Lesson>& learnt = studio.playback().moment().memories.preferences;
        QCOMPARE(std::ranges::count(learnt, std::vector{studio.arena().player()->name}, &Lesson::objects), 1);
    }

    void aNumberKeySendsTheAgentAnImpulse() {
        Studio studio;
        watch(studio, "pet", 0);
        studio.key(Qt::Key_2);
        studio.pauseAt(1);
        QVERIFY(studio.level("fear") > 0.5 && studio.playback().takes().of({}).empty());
    }

    void aLifeBecomesAScriptWithTheSameLevels() {
        Studio studio;
        watch(studio, "pet", 70);
        const std::vector<double> lived = studio.playback().moment().chosenLevels();
        studio.trigger("keepLife");
        studio.pauseAt(70);
        QVERIFY(studio.command("author")->isChecked() && studio.playback().scriptName() == "pet");
        for (std::size_t i = 0; i < lived.size(); ++i)
            COMPARE_NEAR(studio.playback().moment().chosenLevels()[i], lived[i], 1e-6);
    }

    void theResultsAreThoseOfTheShell() {
        Studio studio;
        watch(studio, "pet", 0);
        studio.click("Results");
        settle();
        const QTreeWidgetItem* first = studio.find<QTreeWidget>("Results")->topLevelItem(0);
        const QJsonValue printed =
            QJsonDocument::fromJson(runCli({"arena", "pet", "--json"}).out.toUtf8())["conditions"][0];
        QCOMPARE(first->text(0), printed["name"].toString());
        COMPARE_NEAR(first->text(1).toDouble(), printed["mean"].toDouble(), 0.01);
        COMPARE_NEAR(first->child(1)->text(1).toDouble(), printed["details"][1]["mean"].toDouble(), 0.01);
        QVERIFY(!studio.find<QLabel>("What was measured")->text().contains("changed"));
        studio.click("Copy");
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "\nto the petter (m)\t" + first->child(1)->text(1) + '\t');
    }

    void aBadArenaSaysWhyAndChangesNothing() {
        const Scratch scratch;
        Studio studio;
        studio.files().open({scratch.write("bad.arena.xml", "<arena format='1' rules='chess'/>")});
        settle();
        VERIFY_CONTAINS(studio.message(), "chess");
        QCOMPARE(studio.document().fileName(), "actor.der.xml");
    }
};

DURATIVE_SUITE(ArenaStudioTest, "arena_studio");

} // namespace durative::test

#include "arena_studio_test.moc"
