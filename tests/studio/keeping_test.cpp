#include "app/studio/message_bar.h"
#include "core/base/files.h"
#include "editors/document/editing.h"
#include "editors/network/network_view.h"
#include "tests/support/samples.h"
#include "tests/support/studio_driver.h"
#include "tests/support/suites.h"

#include <QAbstractButton>
#include <QApplication>

namespace durative::test {

class KeepingTest : public QObject {
    Q_OBJECT

    static double angerDecay(MainWindow& window) {
        return findNamed(window.document().character()->dimensions, "anger")->envelope.decay;
    }

    static void setAnger(Studio& studio, const char* field, const char* value) {
        setTyped(studio.document(), {studio.dimension("anger").origin.node}, field, value);
    }

    static std::string actorWithDecay(const char* decay) {
        return QByteArray::fromStdString(contentsOf(actorPath()))
            .replace("decay=\"12\"", QByteArray("decay=\"") + decay + '"')
            .toStdString();
    }

private slots:
    void twoWindowsComeBackAfterAKill() {
        const Scratch scratch;
        const QString path = scratch.write("actor.der.xml", contentsOf(actorPath()));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("DURATIVE_TEST_HOME", qEnvironmentVariable("XDG_DATA_HOME"));
        QProcess victim;
        victim.setProcessEnvironment(environment);
        victim.start(programPath("crash_victim"), {path});
        for (QByteArray said; said.count("stored") < 2; said += victim.readAll())
            QVERIFY2(victim.waitForReadyRead(60'000), victim.readAllStandardError());
        QVERIFY(Recovery::orphans().empty()); // their windows are alive
        victim.kill();
        QVERIFY(victim.waitForFinished());
        scratch.write("actor.der.xml", actorWithDecay("999"));

        {
            Studio studio;
            QVERIFY(studio.diskWatch().offerDrafts());
            studio.click("Recover");
            std::map<double, QString> recovered;
            for (QWidget* widget : QApplication::topLevelWidgets()) {
                if (auto* window = qobject_cast<MainWindow*>(widget)) {
                    QVERIFY(window->isWindowModified());
                    recovered[angerDecay(*window)] = window->document().path();
                    QCOMPARE(window->messages().isVisible(),
                             !window->document().path().isEmpty()); // its file has changed
                    if (window != &studio)
                        window->deleteLater();
                }
            }
            QCOMPARE(recovered, (std::map<double, QString>{{111, path}, {222, ""}}));
            QCOMPARE(contentsOf(path), actorWithDecay("999"));
            studio.pauseAt(0);
        }
        QVERIFY(Recovery::orphans().empty());
    }

    void aFailedSaveKeepsTheDocument() {
        const Scratch scratch;
        QVERIFY(QDir(scratch.path()).mkdir("gone"));
        Studio studio(scratch.write("gone/a.xml", contentsOf(actorPath())));
        setAnger(studio, "decay", "33");
        QVERIFY(QDir(scratch.filePath("gone")).removeRecursively());
        QVERIFY(!studio.files().save());
        VERIFY_CONTAINS(studio.message(), "a.xml: cannot write it: No such file or directory");
        QVERIFY(studio.isWindowModified() && angerDecay(studio) == 33);
    }

    void anInvalidCharacterSavesAndOpensAgain() {
        const Scratch scratch;
        const QString path = scratch.write("a.xml", contentsOf(actorPath()));
        Studio studio(path);
        setAnger(studio, "min", "5");
        QVERIFY(studio.files().save());
        studio.openAndWait(path);
        VERIFY_CONTAINS(studio.message(), "min 5 leaves no room");
        setAnger(studio, "min", "");
        studio.pauseAt(15);
        QVERIFY(studio.level("anger") > 0.3);
        QCOMPARE(studio.document().text(), contentsOf(actorPath()));
    }

    void aFileChangedOnDiskReloadsOrAsks() {
        const Scratch scratch;
        Studio studio(scratch.write("a.xml", contentsOf(actorPath())));
        studio.pauseAt(9);
        scratch.write("a.xml", actorWithDecay("5"));
        QTRY_COMPARE(angerDecay(studio), 5);
        QVERIFY(!studio.isWindowModified() && studio.playback().playhead().time() == toMicros(9));

        setAnger(studio, "decay", "6");
        scratch.write("a.xml", actorWithDecay("777"));
        QTRY_VERIFY(studio.message().contains("unsaved edits"));
        QCOMPARE(angerDecay(studio), 6);
        studio.click("Reload");
        QTRY_COMPARE(angerDecay(studio), 777);

        scratch.write("a.xml", "");
        QTRY_VERIFY(studio.message().contains("the file is empty"));
        QVERIFY(studio.isWindowModified() && angerDecay(studio) == 777);
    }

    void anEditOfTheBaseReachesAnOpenChild() {
        const Scratch scratch;
        Studio studio(scratch.write("base.xml", contentsOf(actorPath())));
        studio.trigger("newChild");
        QTRY_VERIFY(studio.document().path().isEmpty());
        setAnger(studio, "rest", "0.1");
        scratch.write("base.xml", actorWithDecay("444"));
        QTRY_COMPARE(angerDecay(studio), 444);
        QVERIFY(studio.isWindowModified() && studio.dimension("anger").rest == 0.1);

        QVERIFY_THROWS_EXCEPTION(FileError, studio.document().saveAs(scratch.filePath("base.xml")));
        QVERIFY(QDir(scratch.path()).mkdir("village"));
        studio.document().saveAs(scratch.filePath("village/child.xml"));
        VERIFY_CONTAINS(QString::fromStdString(contentsOf(scratch.filePath("village/child.xml"))),
                        "extends=\"../base.xml\"");
    }

    void aReloadEndsADrag() {
        const Scratch scratch;
        Studio studio(scratch.write("a.xml", contentsOf(actorPath())));
        auto* network = studio.find<NetworkView>();
        const QPointF node = studio.nodePlace("anger");
        QTest::mousePress(network, Qt::LeftButton, {}, node.toPoint());
        scratch.write("a.xml", actorWithDecay("555"));
        QTRY_COMPARE(angerDecay(studio), 555);
        QMouseEvent move(QEvent::MouseMove, node + QPointF(150, 0), {}, Qt::NoButton, Qt::LeftButton, {});
        QApplication::sendEvent(network, &move);
        QTest::mouseRelease(network, Qt::LeftButton);
        QCOMPARE(studio.document().text(), actorWithDecay("555"));
    }

    void aChildOfAnExampleTakesItsBasesAlong() {
        const Scratch scratch;
        scratch.write("actor.der.xml", "someone else's");
        Studio studio(":/examples/grump.der.xml");
        studio.trigger("newChild");
        QTRY_COMPARE(studio.document().bases().size(), 2);
        const QString path = scratch.filePath("villager.der.xml");
        studio.document().saveAs(path);
        QCOMPARE(contentsOf(scratch.filePath("actor.der.xml")), "someone else's");
        QCOMPARE(runCli({"run", path}).out, runCli({"run", sourcePath("resources/examples/grump.der.xml")}).out);
    }
};

DURATIVE_SUITE(KeepingTest, "keeping");

} // namespace durative::test

#include "keeping_test.moc"
