#include "core/document/stores/memory_store.h"
#include "editors/document/grid_view.h"
#include "editors/mind/memory_list.h"
#include "editors/mind/plan_view.h"
#include "editors/pad/text_line.h"
#include "tests/support/samples.h"
#include "tests/support/studio_driver.h"
#include "tests/support/suites.h"
#include "viewers/plots/mind_plots.h"
#include "viewers/plots/plot_panel.h"
#include "viewers/why/why_panel.h"
#include <QtWidgets>

namespace durative::test {

class MindStudioTest : public QObject {
    Q_OBJECT

    static QString example(const QString& name) { return ":/examples/" + name + ".der.xml"; }

    static void showFaculty(Studio& studio, int row) {
        studio.trigger("mind");
        studio.find<QListWidget>("Faculties")->setCurrentRow(row);
        settle();
    }

    /// The words of a row's blocks, over the whole run.
    static QStringList laneWords(Studio& studio, const QString& title) {
        settle();
        QStringList words;
        for (const BlockRow& row : mindRows(*studio.playback().runSet(), 0, never))
            for (const Block& block : row.title == title ? row.blocks : std::vector<Block>())
                words << block.words;
        return words;
    }

    static void typeInCell(Studio& studio, const QString& table, int row, int column, const QString& text) {
        auto* view = studio.find<GridView>(table);
        QVERIFY(view->model()->setData(view->model()->index(row, column), text));
    }

private slots:
    void aCharacterWithoutAMindShowsOnlyItsTab() {
        Studio studio;
        QVERIFY(studio.find<QAbstractButton>("Mind")->isEnabled());
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, studio.find<BlockLane>("Plot: mind"));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, studio.find<TrackLane>());
    }

    void everyAddButtonLeavesAValidCharacterAndIsOneUndoStep() {
        Studio studio;
        const std::string before = studio.document().text();
        const QList<QStringList> buttons{{"Add phrase", "Add phrase", "Add reaction"},
                                         {"Add goal", "Add goal", "Add reaction"},
                                         {"Add group", "Add “input”"},
                                         {"Add fact", "Add step", "Add “gives”"},
                                         {"Add input", "Add mode"},
                                         {"Add concern"},
                                         {"Add drive"}};
        int clicks = 0;
        for (int row = 0; row < buttons.size(); ++row) {
            showFaculty(studio, row);
            for (const QString& button : buttons[row]) {
                studio.click(button);
                settle();
                QVERIFY2(studio.document().isValid(),
                         qPrintable(button + ": " + QString::fromStdString(studio.document().text()).right(900)));
                QCOMPARE(studio.document().history().count(), ++clicks);
            }
        }
        studio.document().history().setIndex(0);
        QCOMPARE(studio.document().text(), before);
    }

    void anAuthorsPhraseAnswersATypedLine() {
        Studio studio;
        showFaculty(studio, 0);
        studio.click("Add phrase");
        typeInCell(studio, "Phrases", 0, 0, "on the house");
        typeInCell(studio, "Phrases", 0, 1, "surprised");
        studio.trigger("type");
        Studio::typeLine("This one is on the house");
        VERIFY_CONTAINS(studio.find<TextLine>()->answer(), "surprised");
        studio.pauseAt(toSeconds(studio.playback().take().end()) + 0.5);
        QVERIFY(studio.level("surprise") > 0.3);
        QCOMPARE(laneWords(studio, "Heard"), QStringList{"“This one is on the house”"});
    }

    void theMothersPlanAndFocusFollowThePlayhead() {
        Studio studio(example("mother"));
        studio.click("Mind");
        QCOMPARE(laneWords(studio, "Focus").mid(0, 3), QStringList({"body", "transitional", "communicative"}));
        QVERIFY(laneWords(studio, "Mind").contains("adds implore"));
        QVERIFY(laneWords(studio, "Mind").contains("ignores noise"));
        auto* view = studio.find<PlanView>();
        const auto implore = [&] {
            return *std::ranges::find(view->graph().nodes, QString("implore"), &PlanLayout::Node::name);
        };
        QCOMPARE(view->statusOf(implore()), "spare");
        studio.pauseAt(19);
        VERIFY_CONTAINS(view->statusOf(implore()), "repair");
        for (const PlanLayout::Node& node : view->graph().nodes)
            QCOMPARE(
                std::ranges::count_if(view->graph().nodes,
                                      [&](const PlanLayout::Node& other) { return other.box.intersects(node.box); }),
                1);

        QTest::mouseClick(view, Qt::LeftButton, {}, implore().box.center().toPoint());
        studio.typeInto("name", "beg");
        QVERIFY(studio.document().isValid() && laneWords(studio, "Mind").contains("adds beg"));
    }

    void whyGivesTheMindsReasoning() {
        Studio studio(example("applicant"));
        studio.playback().setProbe(Probe{"happiness", toMicros(4)});
        settle();
        auto* text = studio.find<WhyPanel>()->findChild<QTextBrowser*>();
        if (!text->toPlainText().contains("likelihood"))
            emit text->anchorClicked(QUrl("cause:0"));
        VERIFY_CONTAINS(text->toPlainText(), "likelihood of 'job' rose from 0.1 to 0.4");
        const std::vector<Track>& tracks = studio.find<TrackLane>()->tracks();
        QCOMPARE(levelOn(std::ranges::find(tracks, QString("job"), &Track::name)->curve, toMicros(15)), 0.7);
    }

    void newsIsDraggedInItsLane() {
        Studio studio(example("applicant"));
        auto* lane = studio.find<BlockLane>("Plot: mind");
        const QPointF news(lane->xOf(13) + 2, 10);
        drag(lane, news, news + QPointF(lane->xOf(4) - lane->xOf(0), 0));
        COMPARE_NEAR(toSeconds(studio.document().character()->scripts[0].events[1].at), 17.0, 0.11);
        QCOMPARE(studio.document().character()->scripts[0].events[1].value, 0.7);
        settle();
        studio.pick("outcome", "success");
        QVERIFY(studio.document().isValid());
        QCOMPARE(studio.document().character()->scripts[0].events[1].kind, EventKind::GoalOutcome);
    }

    void aFirstGoalIsFeltAtOnce() {
        Studio studio;
        showFaculty(studio, 1);
        studio.click("Add goal");
        studio.pauseAt(1);
        QVERIFY(studio.level("fear") > 0.1);
    }

    void memoriesAreInspectedKeptAndForgotten() {
        QFile::remove(MemoryList::storePath());
        {
            Studio studio(example("pet"));
            showFaculty(studio, 5);
            QCOMPARE(studio.find<QTreeWidget>("Memories")->topLevelItemCount(), 0);
            studio.pauseAt(30);
            VERIFY_CONTAINS(studio.find<QTreeWidget>("Memories")->topLevelItem(1)->text(1), "fear");
            studio.click("Keep");
            settle();
        }
        Studio studio(example("pet"));
        studio.pick("Script", "next day");
        studio.pauseAt(0);
        QCOMPARE(laneWords(studio, "Stance"), QStringList());
        showFaculty(studio, 5);
        studio.find<QCheckBox>("Use kept")->click();
        QCOMPARE(laneWords(studio, "Stance"), QStringList({"approach: Ann", "flee: Bob"}));
        const RunSet& shown = *studio.playback().runSet();
        QCOMPARE(play(shown.run()).triggers.size(), shown.trace().triggers().size()); // as Research plays it
        QVERIFY(!shown.trace().triggers().empty());
        auto* table = studio.find<QTreeWidget>("Memories");
        table->setCurrentItem(table->findItems("Bob", Qt::MatchExactly).at(0));
        const auto asked = answer("Cancel");
        studio.click("Forget");
        VERIFY_CONTAINS(*asked, "Erase Bob from the kept memories");
        QCOMPARE(laneWords(studio, "Stance").size(), 2);
        answer("Erase");
        studio.click("Forget");
        QCOMPARE(laneWords(studio, "Stance"), QStringList{"approach: Ann"});
    }

    void theProblemsAreTheShellsWarnings() {
        const Scratch scratch;
        const QString path =
            scratch.write("deaf.der.xml", characterXml("<script><hear at='1' text='I love you!'/></script>"));
        Studio studio(path);
        studio.click("Show problems");
        const QListWidget* problems = studio.find<QListWidget>("Problems");
        const QString printed = runCli({"check", path}).err;
        QCOMPARE(problems->count(), 2);
        QCOMPARE(printed.count('\n'), 2);
        for (int row = 0; row < problems->count(); ++row)
            VERIFY_CONTAINS(printed, problems->item(row)->text());
    }

    void keepingAddsEachExperienceOnce() {
        QFile::remove(MemoryList::storePath());
        const Scratch scratch;
        const QString pet = sourcePath("resources/examples/pet.der.xml");
        const QString byShell = scratch.filePath("pet.sqlite");
        Studio studio(pet);
        const std::string name = studio.document().character()->name;
        const auto keptIn = [&](const QString& path) { return MemoryStore(nativePath(path)).load(name); };
        const auto keepAt = [&](double seconds) {
            studio.pauseAt(seconds);
            studio.click("Keep");
            settle();
        };
        // The shell lives the same day over and over, each time from what it has kept.
        const auto requireAsTheShellAfterAnotherDay = [&] {
            QCOMPARE(runCli({"run", pet, "--memory", byShell}).status, 0);
            const Memories expected = keptIn(byShell);
            const Memories kept = keptIn(MemoryList::storePath());
            QVERIFY(!expected.preferences.empty() && kept.cases.size() == expected.cases.size());
            for (const Lesson& lesson : expected.preferences) {
                const Lesson* found = kept.preferenceFor(lesson.objects.front());
                QVERIFY(found);
                QCOMPARE(found->experiences, lesson.experiences);
                for (const Remembered& feeling : lesson.feelings)
                    COMPARE_NEAR(found->riseOf(feeling.name), feeling.rise, 1e-9);
            }
        };
        const double end = toSeconds(studio.playback().duration());
        showFaculty(studio, 5);
        for (const double seconds : {end / 8, end, end, end / 4, end})
            keepAt(seconds);
        requireAsTheShellAfterAnotherDay();

        studio.openAndWait(pet); // it begins with nothing, and the first day stays kept
        keepAt(end);
        requireAsTheShellAfterAnotherDay();

        studio.find<QCheckBox>("Use kept")->click();
        settle();
        keepAt(end);
        keepAt(end);
        requireAsTheShellAfterAnotherDay();
    }

    void drivesGoOnForAsLongAsALivePerformanceDoes() {
        Studio studio(example("monkey"));
        studio.click("Perform");
        studio.playback().playhead().advance(600);
        studio.pauseAt(600);
        const std::vector<Event>& lived = studio.playback().runSet()->script->events;
        QVERIFY(!lived.empty() && lived.back().at > toMicros(500));
        QVERIFY(laneWords(studio, "Doing").count("eat") > 1);
    }
};

DURATIVE_SUITE(MindStudioTest, "mind_studio");

} // namespace durative::test

#include "mind_studio_test.moc"
