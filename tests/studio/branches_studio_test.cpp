#include "editors/inspector/line_text.h"
#include "editors/problems/problem_list.h"
#include "editors/timeline/path_bar.h"
#include "tests/support/samples.h"
#include "tests/support/studio_driver.h"
#include "tests/support/suites.h"
#include "viewers/plots/impulse_lane.h"
#include "viewers/scene/path_cards.h"

#include <QtWidgets>

namespace durative::test {

class BranchesStudioTest : public QObject {
    Q_OBJECT

    static QString toll() { return sourcePath("tests/fixtures/toll.der.xml"); }
    static std::string played(Studio& studio) { return describe(studio.playback().runSet()->run().script->path); }
    static QString text(Studio& studio) { return QString::fromStdString(studio.document().text()).simplified(); }

    static void take(Studio& studio, const QString& option) {
        studio.click(option);
        settle();
    }

    static double angerAt(Studio& studio, double seconds) {
        studio.pauseAt(seconds);
        return studio.level("anger");
    }

    static void addFirstImpulseAt(Studio& studio, double seconds) {
        studio.pauseAt(seconds);
        studio.trigger("addEvent");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        settle();
    }

private slots:
    void aClickPicksThePathAndWhyStays() {
        Studio studio(toll());
        QCOMPARE(angerAt(studio, 2), 0);
        studio.playback().setProbe(Probe{"anger", toMicros(2)});
        take(studio, "Refuse");
        QCOMPARE(played(studio), "'Refuse' at 'the toll', then 'Leave' at 'then'");
        COMPARE_NEAR(studio.level("anger"), 0.5, 1e-9);
        VERIFY_CONTAINS(studio.find<QTextBrowser>("Causes")->toPlainText(), "insult");
        QVERIFY(!studio.document().isModified());
    }

    void theContractCoversAllPathsAndLeadsToTheBrokenOne() {
        Studio studio(toll());
        settle();
        const QToolButton* status = studio.find<QToolButton>("State of the contract");
        QCOMPARE(status->text(), "Contract: 1 of 1 broken");
        VERIFY_CONTAINS(status->toolTip(), "All 3 paths");
        QVERIFY(!studio.find<QToolButton>("Refuse")->icon().isNull());
        studio.click("State of the contract");
        settle();
        QCOMPARE(played(studio), "'Refuse' at 'the toll', then 'Mock' at 'then'");
        QVERIFY(studio.level("anger") > 0.7);
        QVERIFY(!studio.find<QToolButton>("Mock")->icon().isNull());
        QVERIFY(studio.find<QToolButton>("Leave")->icon().isNull());
    }

    void aPathIsPickedAmongItsOutcomes() {
        Studio studio(toll());
        studio.trigger("scriptPaths");
        settle();
        PathCards* cards = studio.find<PathCards>();
        QCOMPARE(cards->count(), 3);
        QTest::mouseClick(cards->viewport(), Qt::LeftButton, {}, cards->visualItemRect(cards->item(1)).center());
        settle();
        QCOMPARE(played(studio), "'Refuse' at 'the toll', then 'Leave' at 'then'");
    }

    void aChoiceIsWrittenWithoutXml() {
        const Scratch folder;
        Studio studio(folder.write("a.der.xml", R"(<character format="1"><impulse name="insult"/>
            <dimension name="anger" decay="10"><effect impulse="insult"/></dimension>
            <script name="s" duration="9"/></character>)"));
        const std::string before = studio.document().text();
        QVERIFY(studio.findChild<PathBar*>()->isHidden());
        studio.trigger("addScriptChoice");
        settle();
        studio.typeInto("name", "the toll");
        studio.typeInto("option 1", "Pay & go");
        studio.click("Add an option");
        settle();
        addFirstImpulseAt(studio, 2);
        VERIFY_CONTAINS(text(studio),
                        R"(<choice name="the toll"> <option name="Pay &amp; go"/> <option name="Option 2"/> )"
                        R"(<option name="Option 3"> <impulse at="2" name="insult" intensity="0.8"/> </option>)");
        VERIFY_CONTAINS(text(studio), R"(format="2")");
        COMPARE_NEAR(angerAt(studio, 2), 0.8, 1e-9);

        studio.pick("happens", "only with Option 2 (the toll)");
        settle();
        QCOMPARE(played(studio), "'Option 2' at 'the toll'");
        COMPARE_NEAR(angerAt(studio, 2), 0.8, 1e-9);
        take(studio, "Pay & go");
        QCOMPARE(angerAt(studio, 2), 0);
        for (int left = 3; left > 1; --left) {
            studio.click("Delete option 1");
            settle();
        }
        take(studio, "Option 3");
        studio.trigger("delete");
        QVERIFY(studio.document().isValid());
        QVERIFY(studio.findChild<PathBar*>()->isHidden());
        studio.document().history().setIndex(0);
        QCOMPARE(studio.document().text(), before);
    }

    void anEventIsDraggedAndDuplicatedInsideItsOption() {
        Studio studio(toll());
        take(studio, "Refuse");
        ImpulseLane* lane = studio.find<ImpulseLane>();
        const double y = lane->yAxis->coordToPixel(0.5);
        drag(lane, {lane->xOf(2), y}, {lane->xOf(8), y}, Qt::ControlModifier);
        settle();
        studio.pick("Where new events go", "every path");
        studio.trigger("duplicate");
        settle();
        const Branches& branches = *studio.document().character()->scripts.front().branches;
        const Script& refusal = branches.parts.at(branches.choices.front().options.back().origin.node);
        QCOMPARE(refusal.events.size(), 2U);
        COMPARE_NEAR(toSeconds(refusal.events.front().at), 8.0, 0.5);
        addFirstImpulseAt(studio, 1);
        QCOMPARE(studio.document().character()->scripts.front().branches->parts.at(0).events.size(), 1U);
    }

    void aLineThatIsNotSaidIsStillEdited() {
        Studio studio(toll());
        studio.document().select({studio.playback().script()->lines.back().origin.node});
        settle();
        VERIFY_CONTAINS(studio.find<QLabel>("Signals of the line")->text(), "not said");
        studio.pick("state", "none");
        studio.pick("unless", "annoyed");
        settle();
        VERIFY_CONTAINS(text(studio), R"(<say at="5" unless="annoyed">)");
        QCOMPARE(studio.playback().runSet()->script->lines.size(), 2U);
    }

    void aProblemInAnotherOptionOpensItsPath() {
        const Scratch folder;
        Studio studio(folder.write(
            "a.der.xml", QString::fromStdString(contentsOf(toll()))
                             .replace(R"(<option name="Leave"/>)",
                                      R"(<option name="Leave"><say at="3" state="calm">Farewell.</say></option>)")
                             .toStdString()));
        settle();
        auto* problems = studio.findChild<ProblemList*>();
        const QList<QListWidgetItem*> found =
            problems->findItems("no checked path reaches the line 'Farewell.'", Qt::MatchContains);
        QCOMPARE(found.size(), 1);
        emit problems->itemClicked(found.front());
        settle();
        QCOMPARE(played(studio), "'Refuse' at 'the toll', then 'Leave' at 'then'");
        QCOMPARE(studio.find<LineText>()->toPlainText(), "Farewell.");
    }

    void aKeptTakeHoldsThePathThatWasPlayed() {
        Studio studio(toll());
        take(studio, "Refuse");
        studio.pauseAt(9);
        studio.playback().obey(Event{.name = "gift", .value = 0.1});
        studio.pauseAt(2);
        answer("OK");
        studio.trigger("keepTake");
        settle();
        QVERIFY(!studio.playback().script()->branches);
        COMPARE_NEAR(angerAt(studio, 2), 0.5, 1e-9);
    }
};

DURATIVE_SUITE(BranchesStudioTest, "branches_studio");

} // namespace durative::test

#include "branches_studio_test.moc"
