#include "tests/support/dropping.h"
#include "tests/support/samples.h"
#include "tests/support/studio_driver.h"
#include "tests/support/suites.h"

#include <QAbstractButton>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QTextDocument>

namespace durative::test {

class OpeningTest : public QObject {
    Q_OBJECT

    Scratch _scratch;

private slots:
    void aBrokenFileIsReportedAndTheDocumentStays() {
        Studio studio;
        studio.click("happy");
        studio.openAndWait(_scratch.write("broken.xml", "<character>\n<dimension name='a' decay='1'>\n</character>"));
        VERIFY_CONTAINS(studio.message(), "broken.xml:3: this closing tag does not match");
        studio.openAndWait(_scratch.filePath("absent.xml"));
        VERIFY_CONTAINS(studio.message(), "absent.xml: cannot read it");
        QCOMPARE(studio.document().character()->name, "Actor");
        QCOMPARE(studio.playback().take().size(), 1U);
    }

    void droppedFilesOpenAndBecomeRecent() {
        Studio studio;
        drop(studio, sourcePath("tests/fixtures/conformance/edges.der.xml"));
        QTRY_COMPARE(studio.document().character()->name, "Edges");
        QVERIFY(studio.find<QAbstractButton>("bite"));

        studio.findChild<QMenu*>("examples")->actions().front()->trigger();
        QTRY_COMPARE(studio.document().character()->name, "Actor");
        auto* recent = studio.findChild<QMenu*>("recent");
        recent->popup({});
        recent->hide();
        QCOMPARE(recent->actions().size(), 1);
        recent->actions().front()->trigger();
        QTRY_COMPARE(studio.document().character()->name, "Edges");
    }

    void aDroppedScriptJoinsTheCharacterUntilUndone() {
        Studio studio;
        drop(studio, _scratch.write("fright.xml", "<script><impulse at='1' name='afraid'/></script>"));
        QTRY_COMPARE(studio.playback().scriptName(), "fright");
        studio.pauseAt(2);
        QVERIFY(studio.level("fear") > 0.5);
        studio.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(studio.playback().scriptName(), "employer");
        QVERIFY(!studio.isWindowModified());
    }

    void closingAsksAboutUnsavedWork() {
        Studio studio;
        studio.openAndWait(_scratch.write("s.xml", "<script/>"));
        answer("Cancel");
        QVERIFY(!studio.close());
        answer("Discard");
        QVERIFY(studio.close());
    }

    void anEmptyCharacterOpens() {
        Studio studio(_scratch.write("empty.xml", "<character/>"));
        QCOMPARE(studio.message(), "");
        studio.key(Qt::Key_1);
        studio.click("All stacked");
        studio.pauseAt(3);
        QVERIFY(studio.playback().take().empty());
        QCOMPARE(studio.playback().moment().time, toMicros(3));
    }

    void namesStayText() {
        const QString name = "<h1>a&b</h1>";
        Studio studio(_scratch.write("markup.xml", "<character><impulse name='&lt;h1>a&amp;b&lt;/h1>'/></character>"));
        QTextDocument tip;
        tip.setHtml(studio.find<QAbstractButton>(name)->toolTip());
        VERIFY_CONTAINS(tip.toPlainText(), name);
        QCOMPARE(studio.findChild<QAction*>("impulse")->text(), "<h1>a&&b</h1>");
        for (const QLabel* label : studio.centralWidget()->findChildren<QLabel*>())
            QCOMPARE(label->textFormat(), Qt::PlainText);
    }
};

DURATIVE_SUITE(OpeningTest, "opening");

} // namespace durative::test

#include "opening_test.moc"
