#include "app/studio/file_commands.h"
#include "editors/document/search_popup.h"
#include "tests/support/samples.h"
#include "tests/support/studio_driver.h"
#include "tests/support/suites.h"

#include <QtWidgets>

namespace durative::test {

/// The menus, the palette and the manual.
class FindingTest : public QObject {
    Q_OBJECT

    Scratch _scratch;

    static void goTo(Studio& studio, const QString& text) {
        studio.trigger("palette");
        Studio::typeLine(text);
        studio.pauseAt(0); // a script that is chosen plays
    }

private slots:
    void thereAreSevenMenus() {
        const Studio studio;
        QStringList titles;
        for (const QAction* menu : studio.menuBar()->actions())
            titles << menu->text().remove('&');
        QCOMPARE(titles.join(' '), "File Edit Character Play Research View Help");
    }

    void thePaletteFindsDimensionsScriptsAndCommands() {
        Studio studio;
        goTo(studio, "research");
        QVERIFY(studio.command("research")->isChecked());
        goTo(studio, "ANGER");
        QVERIFY(studio.command("author")->isChecked());
        QCOMPARE(studio.document().selection(), NodeIds{studio.dimension("anger").origin.node});
        goTo(studio, "tour");
        QCOMPARE(studio.playback().script()->name, "tour");
    }

    void thePaletteHandsWhatItCannotFindToTheManual() {
        Studio studio;
        goTo(studio, "diminishing returns");
        const QTextBrowser* page = studio.find<QTextBrowser>("The manual");
        QCOMPARE(page->source().path(), "/docs/guides/recipes.md");
        QVERIFY(page->source().hasFragment() && !page->extraSelections().isEmpty());
    }

    void theManualListsAndShowsEveryPage() {
        Studio studio;
        studio.trigger("contents");
        auto* list = studio.find<QListWidget>("Pages");
        const QTextBrowser* page = studio.find<QTextBrowser>("The manual");
        QSet<QString> shown;
        for (int row = 0; row < list->count(); ++row) {
            list->setCurrentRow(row);
            if (page->toPlainText().size() > 500)
                shown << page->source().path();
        }
        QSet<QString> written{"/docs/README.md"};
        for (QDirIterator file(sourcePath("docs"), {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();)
            written << "/docs/" + QDir(sourcePath("docs")).relativeFilePath(file.next());
        QCOMPARE(shown, written);
    }

    void theLastFileIsTheLatestThatIsStillThere() {
        Studio studio;
        const QString first = _scratch.write("first.der.xml", characterXml(""));
        const QString second = _scratch.write("second.der.xml", characterXml(""));
        studio.openAndWait(first);
        studio.openAndWait(second);
        QCOMPARE(FileCommands::lastFile(), second);
        QFile::remove(second);
        QCOMPARE(FileCommands::lastFile(), first);
    }
};

DURATIVE_SUITE(FindingTest, "finding");

} // namespace durative::test

#include "finding_test.moc"
