#include "editors/contract/range_table.h"
#include "editors/contract/requirement_list.h"
#include "tests/support/samples.h"
#include "tests/support/studio_driver.h"
#include "tests/support/suites.h"
#include "viewers/plots/curve_lane.h"
#include "viewers/plots/impulse_lane.h"

namespace durative::test {

class ContractsTest : public QObject {
    Q_OBJECT

    static QString employee() { return sourcePath("tests/fixtures/conformance/employee.der.xml"); }
    static const Character& character(Studio& studio) { return *studio.document().character(); }

    static int broken(Studio& studio) {
        settle();
        return static_cast<int>(studio.contract().contractState()->brokenCount());
    }

    static QPointF placeIn(CurveLane* lane, double seconds, double level) {
        return {lane->xOf(seconds), lane->yAxis->coordToPixel(level)};
    }

    static int rowOf(RangeTable* table, const QString& name) {
        for (int row = 0; row < table->model()->rowCount(); ++row)
            if (table->model()->headerData(row, Qt::Vertical).toString() == name)
                return row;
        throw std::runtime_error("no row: " + name.toStdString());
    }

    static void chooseFromMenu(QWidget* widget, QPointF place, const QString& words) {
        QContextMenuEvent request(QContextMenuEvent::Mouse, place.toPoint(), widget->mapToGlobal(place.toPoint()));
        QApplication::sendEvent(widget, &request);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        for (QAction* action : menu ? menu->actions() : QList<QAction*>()) {
            if (action->text().contains(words)) {
                menu->setActiveAction(action); // Qt 6.8 ignores a click before the pointer has moved
                QTest::keyClick(menu, Qt::Key_Return);
                return settle();
            }
        }
        throw std::runtime_error("not offered: " + words.toStdString());
    }

private slots:
    void theStatusBarLeadsToTheFailureAndItsCauses() {
        Studio studio(employee());
        QCOMPARE(broken(studio), 1);
        QCOMPARE(studio.find<QToolButton>("State of the contract")->text(), "Contract: 1 of 19 broken");
        studio.click("State of the contract");
        settle();
        QCOMPARE(studio.playback().lineup().preset, "negative");
        QVERIFY(studio.level("anger") > 0.7);
        QVERIFY(studio.find<QLabel>("Broken bounds")->text().contains("anger is above"));
        QVERIFY(studio.find<QTextBrowser>("Causes")->toPlainText().contains("Business is bad"));
    }

    void aBoundIsDraggedInThePlotsAsOneStep() {
        Studio studio(employee());
        auto* lane = studio.find<CurveLane>("Plot: Emotions");
        drag(lane, placeIn(lane, 35, 0.7), placeIn(lane, 35, 1.2));
        QCOMPARE(character(studio).bounds.front().max, 1.0);
        QCOMPARE(broken(studio), 0);
        studio.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(broken(studio), 1);
        QVERIFY(!studio.document().isModified());
    }

    void aBracketMakesABoundAndTakesItAway() {
        Studio studio(employee());
        studio.trigger("editBounds");
        settle();
        auto* table = studio.find<RangeTable>("Bounds");
        const int row = rowOf(table, "happiness");
        const auto place = [&](RangeControl::Handle handle) { return table->controlOf(row).placeOf(handle); };
        const QPointF end = place(RangeControl::Handle::Max);
        drag(table->viewport(), end, (end + 3 * place(RangeControl::Handle::Min)) / 4);
        QCOMPARE(character(studio).bounds.back().dimension, "happiness");
        QVERIFY(std::abs(character(studio).bounds.back().max.value_or(1) - 0.25) < 0.021);
        QCOMPARE(broken(studio), 2);
        drag(table->viewport(), place(RangeControl::Handle::Max), end + QPointF(8, 0));
        QCOMPARE(character(studio).bounds.size(), 1);
    }

    void aRightClickExpectsALevel() {
        Studio studio(employee());
        studio.pauseAt(9.5);
        const double level = studio.level("happiness");
        auto* lane = studio.find<CurveLane>("Plot: Emotions");
        studio.playback().choosePreset("neutral");
        settle();
        chooseFromMenu(lane, placeIn(lane, 9.5, level), "Expect in neutral");
        const Expectation& added = studio.playback().script()->expectations.back();
        QCOMPARE(added.dimension, "happiness");
        QCOMPARE(added.preset, "neutral");
        QVERIFY(added.min < level && level < added.max);
        QCOMPARE(broken(studio), 1);
        QCOMPARE(studio.contract().contractState()->requirements.size(), 20);
    }

    void expectationsFollowTheirImpulse() {
        Studio studio(employee());
        auto* lane = studio.find<ImpulseLane>();
        drag(lane, {lane->xOf(2), lane->yAxis->coordToPixel(1)}, {lane->xOf(1), lane->yAxis->coordToPixel(1)});
        const Script& script = character(studio).scripts.front();
        QVERIFY(script.events.front().at < toMicros(1.5));
        QCOMPARE(std::ranges::count(script.expectations, script.events.front().at, &Expectation::at), 3);
    }

    void aProposalChangesNothingUntilItIsAccepted() {
        Studio studio(employee());
        const std::string before = studio.document().text();
        studio.trigger("tune");
        settle();
        QVERIFY(studio.playback().runSet()->runs.front().proposed);
        QCOMPARE(studio.document().text(), before);
        studio.click("Discard");
        settle();
        QVERIFY(!studio.playback().runSet()->runs.front().proposed);
        studio.trigger("tune");
        settle();
        studio.click("Accept");
        QCOMPARE(broken(studio), 0);
        studio.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(studio.document().text(), before);
    }

    void aLockedChangeIsNotProposedAgain() {
        Studio studio(employee());
        const auto gain = [&] { return findNamed(character(studio).dimensions, "anger")->effects.front().gain; };
        studio.trigger("tune");
        settle();
        studio.click("Lock it and search again");
        settle();
        studio.click("Accept");
        QCOMPARE(broken(studio), 0);
        QCOMPARE(gain(), 0.5);
    }

    void parametersFollowADraggedPoint() {
        Studio studio(employee());
        studio.pauseAt(25);
        const double level = studio.level("anger");
        auto* lane = studio.find<CurveLane>("Plot: Emotions");
        drag(lane, placeIn(lane, 25, level), placeIn(lane, 25, level - 0.15));
        QVERIFY(std::abs(studio.level("anger") - (level - 0.15)) < 0.03);
        QCOMPARE(studio.document().history().count(), 1);
    }

    void aProvokedScriptJoinsTheContract() {
        Studio studio(employee());
        studio.trigger("provoke");
        settle();
        studio.pick("Dimension", "anger");
        studio.click("Search");
        settle();
        studio.click("Add the Script and Play");
        studio.pauseAt(toSeconds(studio.playback().probe().value().at));
        QCOMPARE(character(studio).scripts.size(), 2);
        QCOMPARE(studio.playback().scriptName(), character(studio).scripts.all().back().name);
        QVERIFY(studio.level("anger") > 0.95);
    }

    void aLiveTakeRaisesTheAlarm() {
        Studio studio(employee());
        studio.playback().chooseScript({});
        studio.pauseAt(0);
        for (int press = 0; press < 3; ++press)
            studio.playback().obey(Event{.name = "angry"});
        studio.pauseAt(2.4);
        QVERIFY(studio.find<QLabel>("Broken bounds")->text().contains("anger is above"));
        studio.pauseAt(20);
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, studio.find<QLabel>("Broken bounds"));
    }
};

DURATIVE_SUITE(ContractsTest, "contracts");

} // namespace durative::test

#include "contracts_test.moc"
