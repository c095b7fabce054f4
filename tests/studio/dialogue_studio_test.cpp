#include "app/studio/scene_workspace.h"
#include "tests/support/dropping.h"
#include "tests/support/samples.h"
#include "tests/support/studio_driver.h"
#include "tests/support/suites.h"

#include <QtWidgets>

namespace durative::test {

class DialogueStudioTest : public QObject {
    Q_OBJECT

    static QString sample(const QString& name) { return sourcePath("tests/fixtures/faults/dialogue/" + name); }

private slots:
    void aDroppedSheetBecomesAnUnsavedScene() {
        const Scratch folder;
        folder.write("mara.der.xml", R"(<character name="Mara"><impulse name="insult"/></character>)");
        Studio studio;
        drop(studio, folder.write("lines.csv", contentsOf(sample("lines.csv"))));
        settle();
        QVERIFY(studio.playback().isOfScene());
        QVERIFY(studio.scene().document().isModified());
        const std::shared_ptr<const Scene> scene = studio.scene().session().scene();
        QCOMPARE(scene->actors.front().file, nativePath(folder.filePath("mara.der.xml")));
        QVERIFY(scene->actors.back().isStandIn());
        QCOMPARE(scene->beats.at(1).line().audio, "bren_001.wav");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 2);

        answer("Cancel");
        studio.openAndWait(sample("camp.srt"));
        QCOMPARE(studio.scene().session().scene()->beats.size(), 3U);
    }

    void subtitlesOpenAndYarnIsToldWhyNot() {
        Studio studio;
        studio.openAndWait(sample("camp.yarn"));
        VERIFY_CONTAINS(studio.message(), "Yarn dialogue, which Durative does not read");
        QVERIFY(!studio.playback().isOfScene());
        studio.openAndWait(sample("camp.srt"));
        QCOMPARE(studio.message(), "");
        QCOMPARE(studio.scene().session().scene()->beats.back().at, toMicros(5));
    }

    void aTableOfImpulsesIsStillAScript() {
        const Scratch folder;
        Studio studio;
        studio.openAndWait(folder.write("day.csv", "time,speaker,impulse,text\n1,Ann,happy,Well done\n2,Bo,sad,Oh\n"));
        QVERIFY(!studio.playback().isOfScene());
        QCOMPARE(studio.playback().scriptName(), "day");
    }
};

DURATIVE_SUITE(DialogueStudioTest, "dialogue_studio");

} // namespace durative::test

#include "dialogue_studio_test.moc"
