#include "editors/curves/envelope_canvas.h"
#include "editors/curves/filter_canvas.h"
#include "editors/document/grid_view.h"
#include "editors/network/network_view.h"
#include "editors/problems/problem_list.h"
#include "tests/support/random_edits.h"
#include "tests/support/samples.h"
#include "tests/support/studio_driver.h"
#include "tests/support/suites.h"
#include "viewers/plots/impulse_lane.h"
#include "viewers/plots/plot_panel.h"

#include <QApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QStatusBar>

namespace durative::test {

class AuthoringTest : public QObject {
    Q_OBJECT

    Scratch _scratch;

    static const std::vector<Event>& events(Studio& studio) { return studio.playback().script()->events; }

    static void clickAt(QWidget* widget, QPointF place, Qt::KeyboardModifiers modifiers = {}) {
        QTest::mouseClick(widget, Qt::LeftButton, modifiers, place.toPoint());
        settle();
    }

    static void dragHandle(CurveCanvas* canvas, const char* field, QPointF by, bool release = true) {
        drag(canvas, canvas->handlePosition(field), canvas->handlePosition(field) + by, {}, release);
        settle();
    }

    static QPointF markOf(ImpulseLane* lane, double seconds, double intensity) {
        return {lane->xOf(seconds), lane->yAxis->coordToPixel(intensity)};
    }

private slots:
    void scriptsAreReadAgainUnlessAnEditOnlyTunes() {
        Studio studio;
        Document& document = studio.document();
        const auto scripts = [&document] { return document.character()->scripts; };
        const auto setting = [node = studio.dimension("energy").origin.node](const char* attribute, const char* value) {
            return [=](TreeEdit& edit) { edit.set(node, attribute, value); };
        };
        document.edit("add", [&](TreeEdit& edit) {
            edit.append(scripts()[0].origin.node,
                        {.text = "set", .attributes = {{"at", "1"}, {"dimension", "energy"}, {"level", "1"}}});
        });
        const ScriptList before = scripts();
        document.edit("tune", setting("decay", "10"));
        QVERIFY(&scripts().all() == &before.all() && studio.dimension("energy").envelope.decay == 10);

        document.preview(setting("max", "0.9"));
        QVERIFY(!document.isValid());
        document.preview(setting("decay", "20"));
        QVERIFY(document.isValid());
        document.cancelPreview();
        document.history().undo();
        document.history().undo();
        QCOMPARE(scripts()[0].events.size(), before[0].events.size() - 1);
    }

    void aCharacterMadeByHandRunsTheSameFromTheShell() {
        Studio studio;
        studio.key(Qt::Key_N, Qt::ControlModifier);
        auto* gallery = studio.find<QListWidget>("Characters to begin with");
        gallery->setCurrentRow(gallery->count() - 1); // the blank one
        QTest::keyClick(gallery, Qt::Key_Return);
        settle();
        auto* network = studio.find<NetworkView>();
        QVERIFY(network->graph().nodes.empty());
        clickAt(network, {20, 20});
        for (const char* name : {"happy", "angry", "happiness", "anger"}) {
            studio.key(Qt::Key_Tab);
            Studio::typeLine(name);
        }
        drag(network, studio.nodePlace("happy"), studio.nodePlace("happiness"));
        drag(network, studio.nodePlace("angry"), studio.nodePlace("anger"));
        QVERIFY(studio.playback().script()->events.size() == 2); // so that each wire shows
        const QPointF port =
            studio.nodePlace("happiness") + QPointF(network->viewport().scale * Graph::nodeSize.width() / 2, 0);
        drag(network, port, studio.beadPlace("angry", "anger"));
        settle();
        dragHandle(studio.find<FilterCanvas>(), "midpoint", {-40, 0});
        clickAt(network, studio.nodePlace("anger"));
        studio.typeInto("half-life", "0,25 min");

        auto* lane = studio.find<ImpulseLane>();
        QTest::mouseDClick(lane, Qt::LeftButton, {}, markOf(lane, 20, 1).toPoint());
        Studio::typeLine("angry");
        studio.typeInto("label", "Again");

        const QString path = _scratch.filePath("made.der.xml");
        QVERIFY(QDir::setCurrent(_scratch.path()));
        whenShown([](QWidget*) { Studio::typeLine("made"); });
        studio.key(Qt::Key_S, Qt::ControlModifier);
        settle();
        QVERIFY(!studio.isWindowModified() && studio.document().problems().empty());
        const Character saved = characterFrom(contentsOf(path));
        const Filter& filter = saved.dimensions.at(1).effects.at(0).filters.at(0);
        QVERIFY(filter.influences.at(0).from == "happiness" && filter.sigmoid.midpoint < 0.4 &&
                saved.dimensions[1].envelope.decay == 15);
        QVERIFY(saved.scripts[0].events.at(2).label == "Again" && saved.scripts[0].events[2].name == "angry");

        const auto rows = runCli({"run", path, "--rate", "10"}).rows();
        QCOMPARE(rows.size(), 302);
        const auto* plot = studio.find<Lane>("Plot: Emotions");
        for (const int column : {1, 2}) {
            Curve drawn; // after any ghosts
            for (const QCPGraphData& point : *plot->graph(plot->graphCount() - 3 + column)->data())
                drawn.push_back({toMicros(point.key), point.value});
            QVERIFY(std::ranges::max(drawn, {}, &CurvePoint::level).level > 0.35);
            for (const QStringList& row : rows.mid(1))
                COMPARE_NEAR(levelOn(drawn, toMicros(row[0].toDouble())), row[column].toDouble(), 0.002);
        }
    }

    void thousandsOfEditsUndoToTheSameBytes_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("actor") << "actor";
        QTest::newRow("child") << "grump";
    }

    void thousandsOfEditsUndoToTheSameBytes() {
        QFETCH(QString, name);
        _scratch.write("actor.der.xml", contentsOf(actorPath()));
        const std::string original = contentsOf(sourcePath("resources/examples/" + name + ".der.xml"));
        const QString path = _scratch.write(name + ".der.xml", original);
        Studio studio(path);
        studio.trigger("eventTable");
        studio.click("Show problems");
        Document& document = studio.document();
        Dice dice(name.size());
        int valid = 0;
        for (int step = 0; step < 1200; ++step) {
            NodeId touched = 0;
            const auto character = document.character();
            document.edit("random", [&](TreeEdit& edit) { touched = randomEdit(edit, *character, dice); });
            while (!document.isValid() && dice.chance(0.8))
                document.history().undo();
            valid += document.isValid() ? 1 : 0;
            if (step % 25 == 0) {
                document.select({touched});
                studio.trigger(step % 100 == 0 ? "matrix" : "graph");
                settle();
            }
        }
        QVERIFY(valid > 800 && document.history().index() > 450);
        const int last = document.history().index();
        const std::string edited = document.text();
        document.history().setIndex(0);
        QVERIFY(studio.files().save());
        QCOMPARE(contentsOf(path), original);
        document.history().setIndex(last);
        QVERIFY(edited != original && document.text() == edited);
    }

    void aDragIsLiveOneStepAndLeavesAGhost() {
        Studio studio;
        studio.pauseAt(25);
        const double before = studio.level("anger");
        clickAt(studio.find<NetworkView>(), studio.nodePlace("anger"));
        QVERIFY(!studio.isWindowModified());
        auto* envelope = studio.find<EnvelopeCanvas>("Envelope");
        dragHandle(envelope, "decay", {-50, 0}, false);
        QVERIFY(studio.level("anger") < before - 0.05);
        QCOMPARE(studio.playback().playhead().time(), toMicros(25));
        COMPARE_NEAR(levelOn(studio.find<PlotPanel>()->samples()->ghosts[7], toMicros(25)), before, 1e-4);

        QTest::keyClick(envelope, Qt::Key_Escape);
        QTest::mouseRelease(envelope, Qt::LeftButton);
        QCOMPARE(studio.level("anger"), before);
        QCOMPARE(studio.document().history().count(), 0);

        dragHandle(envelope, "sustain", {30, 0}, false);
        QMouseEvent stray(QEvent::MouseMove, {5, 5}, {5, 5}, Qt::NoButton, Qt::NoButton, {}); // the release never came
        QApplication::sendEvent(envelope, &stray);
        QCOMPARE(studio.document().history().count(), 1);
        QTest::mouseRelease(envelope, Qt::LeftButton);
        studio.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(studio.dimension("anger").envelope.sustain, 2);
    }

    void theSigmoidShowsTheShiftAtThePlayhead() {
        Studio studio;
        studio.pauseAt(10);
        clickAt(studio.find<NetworkView>(), studio.beadPlace("angry", "scowl"));
        const auto* canvas = studio.find<FilterCanvas>();
        const double shift =
            0.21 * (studio.level("energy") - studio.level("tension")) + 0.4 * studio.level("happiness");
        COMPARE_NEAR(canvas->sigmoidAtPlayhead()->midpoint, 0.56 + shift, 1e-9);
        QCOMPARE(canvas->hits().size(), 3U);
    }

    void aWrongWireOrValueIsRefusedWithTheReason() {
        Studio studio;
        auto* network = studio.find<NetworkView>();
        const QPointF port =
            studio.nodePlace("anger") + QPointF(network->viewport().scale * Graph::nodeSize.width() / 2, 0);
        drag(network, port, studio.nodePlace("fear"), {}, false);
        VERIFY_CONTAINS(network->hint(), "acts only on effects");
        QTest::mouseRelease(network, Qt::LeftButton);
        studio.typeInto("half-life", "soon");
        VERIFY_CONTAINS(studio.statusBar()->currentMessage(), "half-life 'soon' is not a finite number");
        studio.typeInto("name", "fear");
        VERIFY_CONTAINS(studio.statusBar()->currentMessage(), "another dimension is called 'fear'");
        QVERIFY(!studio.isWindowModified());
    }

    void nodesAreRenamedMutedAndCopiedBetweenWindows() {
        Studio studio;
        auto* network = studio.find<NetworkView>();
        studio.pauseAt(4);
        clickAt(network, studio.beadPlace("happy", "happiness"));
        studio.key(Qt::Key_M);
        QCOMPARE(studio.level("happiness"), 0);
        clickAt(network, studio.nodePlace("fear"));
        studio.key(Qt::Key_F2);
        Studio::typeLine("dread");
        QCOMPARE(studio.dimension("flinch").effects[0].filters[0].influences[2].from, "dread");
        studio.key(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(studio.dimension("dread 2").envelope.decay, 4);
        studio.key(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(studio.document().character()->dimensions.size(), 14U);

        Studio other(":/templates/blank.der.xml");
        other.key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(other.document().isValid() && other.dimension("dread 2").effects.size() == 2);
    }

    void theMatrixEditsTheSameNetwork() {
        Studio studio;
        studio.click("Matrix");
        auto* matrix = studio.find<GridView>("Matrix");
        const QModelIndex sadOnAnger = matrix->model()->index(2, 7);
        QCOMPARE(matrix->model()->index(1, 7).data().toString(), "0.5");
        clickAt(matrix->viewport(), matrix->visualRect(sadOnAnger).center());
        studio.key(Qt::Key_0);
        Studio::typeLine(",4");
        settle();
        QVERIFY(studio.dimension("anger").effects.back().impulse == "sad" &&
                studio.dimension("anger").effects.back().gain == 0.4);
        studio.key(Qt::Key_Delete);
        QCOMPARE(studio.dimension("anger").effects.size(), 2U);
    }

    void eventsAreSelectedDraggedNudgedAndTyped() {
        Studio studio;
        auto* lane = studio.find<ImpulseLane>();
        drag(lane, {lane->xOf(13), 1}, {lane->xOf(18), lane->height() - 1.0});
        QCOMPARE(studio.document().selection().size(), 2U);
        drag(lane, markOf(lane, 14, 0.5), markOf(lane, 16.2, 1.2), Qt::ControlModifier);
        QVERIFY(events(studio)[4].at == toMicros(16) && events(studio)[5].at == toMicros(19) &&
                events(studio)[5].value == 1);
        studio.key(Qt::Key_Right);
        QCOMPARE(events(studio)[5].at, toMicros(19.1));
        studio.typeInto("intensity", "40%");
        QVERIFY(events(studio)[4].value == 0.4 && events(studio)[5].value == 0.4);

        lane->setFocus();
        studio.pauseAt(24);
        studio.key(Qt::Key_C, Qt::ControlModifier);
        studio.key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(events(studio).size() == 8 && events(studio)[7].at == toMicros(27));

        studio.click("Table");
        QAbstractItemModel* table = studio.find<GridView>("Events")->model();
        QVERIFY(table->setData(table->index(0, 0), "250 ms") && !table->setData(table->index(0, 1), "hapy"));
        QCOMPARE(events(studio)[0].at, toMicros(0.25));
    }

    void scriptsAndPresetsAreManaged() {
        Studio studio;
        const auto run = [&](const char* command, const QString& name) {
            whenShown([name](QWidget*) { Studio::typeLine(name); });
            studio.trigger(command);
        };
        run("duplicateScript", "again");
        run("renameScript", "encore");
        QVERIFY(studio.playback().scriptName() == "encore" && events(studio).size() == 6);
        studio.pauseAt(20);
        const double anger = studio.level("anger");
        run("keepLevels", "cross");
        studio.pauseAt(0);
        COMPARE_NEAR(studio.level("anger"), anger, 1e-3);
        studio.trigger("deletePreset");
        studio.trigger("deleteScript");
        QCOMPARE(studio.document().text(), contentsOf(actorPath()));
    }

    void anErrorKeepsThePlotsAndTheListLeadsToIt() {
        Studio studio;
        studio.pauseAt(4);
        const double before = studio.level("happiness");
        clickAt(studio.find<NetworkView>(), studio.nodePlace("happiness"));
        studio.typeInto("rest", "3");
        QCOMPARE(studio.level("happiness"), before);
        studio.document().select({});
        studio.click("Show problems");
        settle();
        auto* problems = studio.find<ProblemList>();
        VERIFY_CONTAINS(problems->item(0)->text(), "rest 3 is outside");
        clickAt(problems->viewport(), problems->visualItemRect(problems->item(0)).center());
        studio.typeInto("rest", "0.2");
        QVERIFY(problems->count() == 0 && studio.level("happiness") > before);
    }

    void overridesAreMarkedAndRevert() {
        Studio studio(":/examples/grump.der.xml");
        clickAt(studio.find<NetworkView>(), studio.nodePlace("anger"));
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, studio.find<QAbstractButton>("Revert onset"));
        QVERIFY(!studio.find<QLineEdit>("name")->isEnabled());
        studio.click("Revert half-life");
        QCOMPARE(studio.dimension("anger").envelope.decay, 12);
        studio.click("Revert all");
        QVERIFY(studio.dimension("anger").rest == 0 && studio.dimension("anger").effects.size() == 2);
    }

    void severalCharactersShareOneScript() {
        Studio studio;
        studio.trigger("overlayCharacters");
        studio.click("All stacked");
        studio.pauseAt(20);
        const Moment& moment = studio.playback().moment();
        QCOMPARE(moment.levels.size(), 4U);
        QVERIFY(studio.find<Lane>("Plot: Grump") && moment.levels[1][7] > moment.levels[0][7] + 0.3);
        studio.click("End overlay");
        settle();
        QVERIFY(studio.find<Lane>("Plot: negative"));
    }
};

DURATIVE_SUITE(AuthoringTest, "authoring");

} // namespace durative::test

#include "authoring_test.moc"
