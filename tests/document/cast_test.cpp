#include "core/base/paths.h"
#include "core/document/cast/named_parts.h"
#include "core/document/cast/renaming.h"
#include "core/document/edit/outline.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"

#include <QDir>

namespace durative::test {

class CastTest : public QObject {
    Q_OBJECT

    static Cast castIn(const Scratch& folder, const Cast& earlier = {}) {
        return readCast(castFilesIn(folder.path().toStdString(), castDepth), readFile, earlier);
    }

    static QString treeOf(const Cast& cast) {
        QStringList lines;
        for (const Kinship& member : familyTree(cast))
            lines << QString(member.depth, '>') + utf8Of(cast.files[member.place]->path.stem()).c_str();
        return lines.join(' ');
    }

private slots:
    void aFolderGivesItsFamiliesWhateverElseIsThere() {
        const Scratch folder;
        QVERIFY(QDir(folder.path()).mkdir("more") && QDir(folder.path()).mkdir(".old"));
        folder.write("z.xml", "<character/>");
        folder.write("more/a.XML", R"(<character extends="../z.xml"/>)");
        folder.write("b.xml", R"(<character extends="more/a.XML"/>)");
        folder.write("c.xml", "<character extends='" + actorPath().toStdString() + "'/>");
        folder.write("loop.xml", R"(<character extends="loop.xml"/>)");
        folder.write("cut.xml", "<character><dimen");
        folder.write("orphan.xml", R"(<character extends="gone.xml"/>)");
        folder.write(".old/y.xml", "<character/>");
        folder.write("page.xml", "<html/>");
        const Cast cast = castIn(folder);
        QCOMPARE(treeOf(cast), "cut orphan z >a >>b actor.der >c loop");
        QCOMPARE(cast.askedFor, 7U);
        QCOMPARE(std::ranges::count_if(cast.files, &CastFile::isValid), 5);

        // Only what a change reaches is read again.
        folder.write("more/a.XML", R"(<character name="A" extends="../z.xml"/>)");
        const Cast later = castIn(folder, cast);
        QStringList reread;
        for (std::size_t i = 0; i < cast.files.size(); ++i)
            if (later.files[i] != cast.files[i])
                reread << utf8Of(later.files[i]->path.stem()).c_str();
        QCOMPARE(reread.join(' '), "b a");
    }

    void everyNamedPartCanBeRenamed() {
        std::set<ElementType> renamed;
        for (const char* name : {"companion.v2", "mind.v1", "everything.v1", "acting.v1", "pet.v1"}) {
            const Cast cast =
                readCast({sourcePath(QString("tests/fixtures/versions/%1.der.xml").arg(name)).toStdString()});
            for (const ElementType type : namedTypes()) {
                const std::vector<std::string_view> names = partNames(*cast.files[0]->character, type);
                QCOMPARE(names, declaredNames(rootElement(cast.files[0]->merged), type));
                if (names.empty())
                    continue;
                const std::string from(names.back());
                const Character after =
                    characterFrom(planRename(cast, {0}, {type, from, "a & <b>"}).changes.at(0).text);
                QCOMPARE(after.formerNames.present(specOf(type).tag, from), "a & <b>");
                renamed.insert(type);
            }
        }
        QCOMPARE(renamed.size(), namedTypes().size());
    }

    void filesAreSavedAllOrNone() {
        const Scratch folder;
        const QString first = folder.write("a.xml", "<character/>");
        const std::vector<FileChange> changes{{first.toStdString(), "<character name='new'/>"},
                                              {folder.filePath("gone/b.xml").toStdString(), "<character/>"}};
        QVERIFY_THROWS_EXCEPTION(FileError, saveTogether(changes));
        QCOMPARE(contentsOf(first), "<character/>");

        // The second passes its trial, and is refused only once the first is there.
        const std::string fresh = folder.filePath("new.xml").toStdString();
        const std::vector<FileChange> late{changes[0], {fresh, "<character/>"}, {fresh, "<scene/>"}};
        QVERIFY_THROWS_EXCEPTION(FileError, saveTogether(late));
        QCOMPARE(contentsOf(first), "<character/>");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"a.xml"});
    }
};

DURATIVE_SUITE(CastTest, "cast");

} // namespace durative::test

#include "cast_test.moc"
