#include "editors/document/grid_view.h"
#include "editors/timeline/event_model.h"
#include "tests/support/samples.h"
#include "tests/support/studio_driver.h"
#include "tests/support/suites.h"
#include "viewers/plots/curve_lane.h"
#include "viewers/plots/impulse_lane.h"
#include "viewers/plots/legend.h"
#include "viewers/plots/people_bar.h"
#include "viewers/plots/plot_panel.h"
#include "viewers/plots/state_lane.h"

namespace durative::test {

class PeoplePlotsTest : public QObject {
    Q_OBJECT

    Scratch _scratch;

    QString soldier() {
        return _scratch.write("soldier.der.xml", R"(<character format="2" name="Soldier" day="24min">
  <impulse name="gift" valence="1"/>
  <impulse name="insult" valence="-1"/>
  <impulse name="combat"/>
  <dimension name="anger" directed="true" onset="0" decay="10"><effect impulse="insult"/></dimension>
  <dimension name="fear" onset="0" decay="2"><effect impulse="combat"/></dimension>
  <dimension name="trust" kind="mood" directed="true" onset="0" decay="never">
    <effect impulse="gift" gain="0.5"/>
    <effect impulse="insult" gain="-0.5"/>
  </dimension>
  <group name="hostility" directed="true"><input dimension="anger"/></group>
  <person name="Ada"/>
  <person name="Bren"/>
  <person name="Cy"/>
  <state name="frightened"><when dimension="fear" above="0.3"/></state>
  <state name="warm"><when dimension="trust" above="0.3"/></state>
  <state name="calm"/>
  <reply to="gift">Thank you so very much.</reply>
  <preset name="plain"/>
  <preset name="wary"><set dimension="trust" target="Dov" level="-0.2"/></preset>
  <script name="road" duration="60">
    <impulse at="5" name="gift" target="Bren"/>
    <impulse at="10" name="insult" intensity="0.8" target="Ilya"/>
    <impulse at="30" name="combat" intensity="0.6" held="true"/>
    <release at="40" name="combat"/>
  </script>
  <script name="week" duration="7d">
    <impulse at="1d" name="insult" target="Ada"/>
    <impulse at="5d" name="gift" target="Ada"/>
  </script>
</character>)");
    }

    static const Character& character(Studio& studio) { return *studio.document().character(); }
    static const Script& script(Studio& studio) { return *studio.playback().script(); }
    static QPointF placeIn(const Lane* lane, double seconds, double level) {
        return {lane->xOf(seconds), lane->yOf(level)};
    }

    static QPointF placeIn(const StateLane* lane, double seconds, const std::string& person) {
        const auto row = static_cast<double>(std::ranges::find(lane->people(), person) - lane->people().begin());
        return {lane->xOf(seconds), (row + 0.5) * lane->height() / static_cast<double>(lane->people().size())};
    }

    static void click(QWidget* widget, QPointF place, Qt::MouseButton button = Qt::LeftButton) {
        QTest::mouseClick(widget, button, {}, place.toPoint());
        settle();
    }

    /// Right-clicks, and follows the entries that contain these words.
    static void choose(QWidget* widget, QPointF place, const QStringList& path) {
        QContextMenuEvent request(QContextMenuEvent::Mouse, place.toPoint(), widget->mapToGlobal(place.toPoint()));
        QApplication::sendEvent(widget, &request);
        QWidget* popup = QApplication::activePopupWidget();
        QWidget* menu = popup;
        QAction* chosen = nullptr;
        for (const QString& words : path) {
            const QList<QAction*> actions = menu ? menu->actions() : QList<QAction*>();
            const auto found =
                std::ranges::find_if(actions, [&](const QAction* action) { return action->text().contains(words); });
            if (found == actions.end())
                throw std::runtime_error("not offered: " + words.toStdString());
            chosen = *found;
            menu = chosen->menu();
        }
        if (chosen && popup) {
            chosen->trigger();
            popup->close();
        }
        settle();
    }

    static double drawnLevel(Studio& studio, const std::string& name, double seconds, std::size_t run = 0) {
        const Samples& samples = *studio.find<PlotPanel>()->samples();
        return levelOn(samples.curves.at(run).at(samples.names.require(name)), toMicros(seconds));
    }

    static void undo(Studio& studio) {
        studio.document().history().undo();
        settle();
    }

private slots:
    void eachPersonHasACurveUnlessItRests() {
        Studio studio(soldier());
        auto* moods = studio.find<CurveLane>("Plot: Moods");
        QCOMPARE(moods->graphCount(), 2);
        QCOMPARE(drawnLevel(studio, "trust[Bren]", 20), 0.5);
        QCOMPARE(drawnLevel(studio, "trust[Ilya]", 20), -0.4);
        studio.pauseAt(20);
        QStringList readings;
        for (const Legend* legend : studio.findChildren<Legend*>())
            readings << legend->levelOf("trust");
        QVERIFY(readings.contains("0.50 Bren"));

        auto* people = studio.find<PeopleBar>();
        click(people, people->placeOf("Ilya").center());
        QCOMPARE(moods->graphCount(), 1);
        QCOMPARE(studio.find<StateLane>()->people(), (std::vector<std::string>{"", "Ilya"}));
        click(people, people->placeOf("Ilya").center());
        QCOMPARE(moods->graphCount(), 2);
        click(people, people->placeOf("Bren").center(), Qt::RightButton);
        QCOMPARE(moods->graphCount(), 1);
    }

    void overlaidPresetsAndGhostsMatchPeopleByName() {
        Studio studio(soldier());
        studio.trigger("overlaid");
        settle();
        QCOMPARE(drawnLevel(studio, "trust[Ilya]", 20, 1), -0.4);
        QCOMPARE(drawnLevel(studio, "trust[Dov]", 20, 1), -0.2);
        QCOMPARE(drawnLevel(studio, "trust[Dov]", 20, 0), 0.0);

        studio.trigger("single");
        settle();
        const NodeId gift = script(studio).events.front().origin.node;
        studio.document().edit("", [gift](TreeEdit& edit) { edit.set(gift, "target", "Zed"); });
        settle();
        const Samples& samples = *studio.find<PlotPanel>()->samples();
        QCOMPARE(levelOn(samples.ghosts[samples.names.require("trust[Bren]")], toMicros(20)), 0.5);
        QVERIFY(samples.ghosts[samples.names.require("trust[Ilya]")].empty());
    }

    void aDirectedLevelIsExplainedExpectedBoundedAndDragged() {
        Studio studio(soldier());
        auto* lane = studio.find<CurveLane>("Plot: Moods");
        click(lane, placeIn(lane, 20, -0.4));
        QCOMPARE(studio.find<QComboBox>("Dimension to explain")->currentText(), "trust[Ilya]");
        QVERIFY(studio.find<QTextBrowser>("Causes")->toPlainText().contains("insult"));

        drag(lane, placeIn(lane, 50, -0.4), placeIn(lane, 50, -0.7));
        settle();
        COMPARE_NEAR(drawnLevel(studio, "trust[Ilya]", 50), -0.7, 0.08);
        QCOMPARE(studio.playback().probe().value().dimension, "trust[Ilya]");
        undo(studio);

        choose(lane, placeIn(lane, 20, 0.5), {"Expect: trust[Bren]"});
        QCOMPARE(script(studio).expectations.at(0).target, "Bren");
        QVERIFY(lane->contractMarks().pinAt(placeIn(lane, toSeconds(script(studio).expectations[0].at), 0.5)));

        choose(lane, placeIn(lane, 50, -0.4), {"Bound: trust[Ilya] stays above"});
        QCOMPARE(character(studio).bounds.at(0).target, "Ilya");
        drag(lane, placeIn(lane, 2, -0.41), placeIn(lane, 2, -0.1));
        settle();
        COMPARE_NEAR(character(studio).bounds[0].min.value(), -0.1, 0.08);
        studio.playback().setProbe({});
        studio.trigger("nextFailure");
        settle();
        QCOMPARE(studio.playback().probe().value().dimension, "trust[Ilya]");
    }

    void aGroupIsALevelLikeAnyOther() {
        Studio studio(soldier());
        auto* lane = studio.find<CurveLane>("Plot: Groups");
        QCOMPARE(lane->graphCount(), 1);
        const double level = drawnLevel(studio, "hostility[Ilya]", 15);
        QVERIFY(level > 0.3);
        click(lane, placeIn(lane, 15, level));
        QCOMPARE(studio.find<QComboBox>("Dimension to explain")->currentText(), "hostility[Ilya]");
        drag(lane, placeIn(lane, 15, level), placeIn(lane, 15, level - 0.25));
        settle();
        COMPARE_NEAR(drawnLevel(studio, "hostility[Ilya]", 15), level - 0.25, 0.05);
        undo(studio);

        choose(lane, placeIn(lane, 15, level), {"Expect: hostility[Ilya]"});
        const MindExpectation& expected = script(studio).mindExpectations.at(0);
        QVERIFY(expected.name == "hostility" && expected.target == "Ilya");
        const ContractMarks marks = lane->contractMarks();
        const ContractMarks::Pin* pin = marks.pinAt(placeIn(lane, toSeconds(expected.at), level));
        QVERIFY(pin && pin->holds);
        choose(lane, placeIn(lane, 25, 0.3), {"everyone", "stays under"});
        QVERIFY(character(studio).bounds.at(0).dimension == "hostility" && character(studio).bounds[0].target.empty());
        QCOMPARE(studio.contract().contractState()->brokenCount(), 1U);
    }

    void aSpellSelectsItsStateWhoseThresholdIsDragged() {
        Studio studio(soldier());
        auto* states = studio.find<StateLane>();
        auto* moods = studio.find<CurveLane>("Plot: Moods");
        QCOMPARE(states->people(), (std::vector<std::string>{"", "Bren"}));
        QCOMPARE(states->stateAt("", toMicros(35))->name, "frightened");
        QVERIFY(!moods->thresholdMarks().lineAt(placeIn(moods, 2, 0.3)));
        click(states, placeIn(states, 20, "Bren"));
        QCOMPARE(studio.document().selection(), NodeIds{character(studio).states[1].origin.node});

        drag(moods, placeIn(moods, 2, 0.3), placeIn(moods, 2, 0.8), {}, false);
        settle();
        QCOMPARE(states->stateAt("Bren", toMicros(20))->name, "calm");
        QTest::mouseRelease(moods, Qt::LeftButton);
        COMPARE_NEAR(character(studio).states[1].whens[0].level, 0.8, 0.08);
        undo(studio);
        QVERIFY(!studio.document().isModified());
    }

    void aStateIsExpectedFromItsLane() {
        Studio studio(soldier());
        auto* lane = studio.find<StateLane>();
        choose(lane, placeIn(lane, 20, "Bren"), {"another", "frightened"});
        const Expectation expected = script(studio).expectations.at(0);
        QVERIFY(expected.state == "frightened" && expected.target == "Bren");
        QCOMPARE(studio.contract().contractState()->brokenCount(), 1U);
        choose(lane, placeIn(lane, toSeconds(expected.at), "Bren"), {"Remove"});
        QVERIFY(script(studio).expectations.empty());
    }

    void aHoldIsABarWhoseEndsAreDragged() {
        Studio studio(soldier());
        auto* lane = studio.find<ImpulseLane>();
        const auto dragged = [&](double from, double to) {
            studio.document().select({});
            drag(lane, placeIn(lane, from, 0.6), placeIn(lane, to, 0.6));
            settle();
            QList<long> times;
            for (const Event& event : script(studio).events)
                if (event.name == "combat")
                    times << std::lround(toSeconds(event.at));
            return times;
        };
        QCOMPARE(dragged(30, 25), (QList<long>{25, 40}));
        QCOMPARE(dragged(40, 45), (QList<long>{25, 45}));
        QCOMPARE(dragged(35, 40), (QList<long>{30, 50}));
        QCOMPARE(dragged(50, 20), (QList<long>{30, 30}));
        undo(studio);

        click(lane, placeIn(lane, 50, 0.6));
        studio.trigger("delete");
        settle();
        QCOMPARE(dragged(60, 55), (QList<long>{30, 55}));
        studio.document().select({});
        click(lane, placeIn(lane, 40, 0.6));
        studio.trigger("delete");
        QCOMPARE(script(studio).events.size(), 2U);
    }

    void aHeldImpulseTakesItsReleaseWithIt() {
        Studio studio(soldier());
        studio.document().select({script(studio).events[2].origin.node});
        studio.trigger("duplicate");
        QCOMPARE(std::ranges::count(script(studio).events, EventKind::Release, &Event::kind), 2);
        undo(studio);
        studio.document().select({script(studio).events[2].origin.node});
        studio.trigger("delete");
        QCOMPARE(script(studio).events.size(), 2U);
    }

    void theMenuAddsAHoldFromAPerson() {
        Studio studio(soldier());
        auto* lane = studio.find<ImpulseLane>();
        choose(lane, placeIn(lane, 18, 0.5), {"Hold an impulse", "insult", "From Cy"});
        const std::vector<Event>& events = script(studio).events;
        QVERIFY(events.at(2).held && events[2].target == "Cy");
        QVERIFY(events.at(3).kind == EventKind::Release && events[3].target == "Cy");
        undo(studio);
        QVERIFY(!studio.document().isModified());
        choose(lane, placeIn(lane, 18, 0.5), {"gift", "From Ilya"});
        QCOMPARE(script(studio).events.at(2).target, "Ilya");
    }

    void aHoldBeginsAScriptAsAnyEventDoes() {
        Studio studio(_scratch.write("bare.der.xml", R"(<character format="2"><impulse name="rain"/></character>)"));
        auto* lane = studio.find<ImpulseLane>();
        choose(lane, placeIn(lane, 5, 0.5), {"Hold an impulse", "rain"});
        QCOMPARE(studio.document().character()->scripts.front().name, "script");
    }

    void theTableKeepsAHoldTogether() {
        Studio studio(soldier());
        studio.trigger("eventTable");
        QAbstractItemModel* table = studio.find<GridView>("Events")->model();
        QCOMPARE(table->index(0, EventModel::Who).data().toString(), "Bren");
        QCOMPARE(table->index(3, EventModel::Name).data().toString(), "combat ends");
        QVERIFY(!(table->index(3, EventModel::Value).flags() & Qt::ItemIsEditable));
        QVERIFY(!table->setData(table->index(2, EventModel::Who), "Brenn"));
        QVERIFY(table->setData(table->index(2, EventModel::Who), "Bren"));
        QCOMPARE(script(studio).events[3].target, "Bren");
        QVERIFY(table->setData(table->index(2, EventModel::Time), "0.75 min"));
        QCOMPARE(script(studio).events[3].at, toMicros(55));
        QVERIFY(table->setData(table->index(2, EventModel::Held), Qt::Unchecked, Qt::CheckStateRole));
        QVERIFY(script(studio).events.size() == 3 && !script(studio).events[2].held);
    }

    void aReplyIsSelectedButNotMoved() {
        Studio studio(soldier());
        auto* lane = studio.find<BlockLane>("Plot: lines");
        drag(lane, {lane->xOf(6.5), 10}, {lane->xOf(20), 10});
        QCOMPARE(studio.document().selection(), NodeIds{character(studio).replies[0].origin.node});
        QVERIFY(!studio.document().isModified());
    }

    void aWeekShowsItsBusyMinutes() {
        Studio studio(soldier());
        studio.playback().chooseScript("week");
        settle();
        auto* lane = studio.find<ImpulseLane>();
        QVERIFY(lane->xOf(1440 + 30) - lane->xOf(1440) > 100);
        COMPARE_NEAR(drawnLevel(studio, "anger[Ada]", 1450), 0.5, 0.01);
        drag(lane, placeIn(lane, 1440, 1), placeIn(lane, 1450, 1));
        settle();
        COMPARE_NEAR(toSeconds(script(studio).events[0].at), 1450.0, 0.5);

        studio.trigger("eventTable");
        QAbstractItemModel* table = studio.find<GridView>("Events")->model();
        QVERIFY(table->setData(table->index(0, EventModel::Time), "2 d 3 min"));
        QCOMPARE(script(studio).events[0].at, toMicros(2 * 1440 + 180));
        QCOMPARE(table->index(1, EventModel::Time).data().toString(), "5 d");

        studio.trigger("fold");
        settle();
        QVERIFY(lane->xOf(5 * 1440 + 30) - lane->xOf(5 * 1440) < 5);
        studio.playback().playhead().advance(20);
        QCOMPARE(studio.playback().playhead().time(), toMicros(20));
    }

    void theFlagAsksAboutAPerson() {
        const auto run = [this](const QString& level) {
            return runProgram(programPath("durative-studio"), {soldier(), "--script", "week", "--at", "2d", "--why",
                                                               level, "--screenshot", _scratch.filePath("why.png")});
        };
        QCOMPARE(run("trust[Ada]").status, 0);
        QCOMPARE(run("trust[Adda]").status, 2);
    }
};

DURATIVE_SUITE(PeoplePlotsTest, "people_plots");

} // namespace durative::test

#include "people_plots_test.moc"
