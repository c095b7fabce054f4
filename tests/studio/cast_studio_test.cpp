#include "app/studio/message_bar.h"
#include "app/studio/scene_workspace.h"
#include "editors/cast/member_list.h"
#include "editors/cast/value_table.h"
#include "editors/document/editing.h"
#include "tests/support/samples.h"
#include "tests/support/studio_driver.h"
#include "tests/support/suites.h"
#include "viewers/face/face_view.h"
#include "viewers/plots/curve_lane.h"
#include "viewers/plots/legend.h"

#include <QtWidgets>

namespace durative::test {

class CastStudioTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> _folder;

    [[nodiscard]] QString file(const QString& name) const { return _folder->filePath(name + ".xml"); }
    [[nodiscard]] QString onDisk(const QString& name) const { return QString::fromStdString(contentsOf(file(name))); }
    [[nodiscard]] QString held(Studio& studio, const QString& name) const {
        return QString::fromStdString(studio.document().reader()(nativePath(file(name))));
    }

    void writeChild(const QString& name, const std::string& base, const std::string& parts) const {
        _folder->write(name + ".xml",
                       R"(<character format="2" extends=")" + base + R"(.xml">)" + parts + "</character>");
    }

    static int rowOf(Studio& studio, const QString& name) {
        const QAbstractItemModel& members = *studio.find<MemberList>()->model();
        return members.match(members.index(0, 0), Qt::DisplayRole, name, 1, Qt::MatchExactly).value(0).row();
    }

    static QVariant shown(Studio& studio, const QString& name, int role) {
        settle();
        return studio.find<MemberList>()->model()->index(rowOf(studio, name), 0).data(role);
    }

    static void choose(Studio& studio, const QString& name, bool ticks = false) {
        auto* list = studio.find<MemberList>();
        const int row = rowOf(studio, name);
        list->scrollTo(list->model()->index(row, 0));
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->tickOf(row).center() - QPoint(ticks ? 0 : 80, 0));
        settle();
    }

    static QModelIndex cell(Studio& studio, const QString& name, const QString& title) {
        settle();
        const ValueModel& values = studio.find<ValueTable>()->values();
        for (int column = 0; column < values.columnCount(); ++column)
            if (values.headerData(column, Qt::Horizontal, Qt::DisplayRole) == title)
                return values.index(rowOf(studio, name), column);
        throw std::runtime_error("no column " + title.toStdString());
    }

    static void typeInCell(Studio& studio, const QString& name, const QString& title, const QString& text) {
        auto* table = studio.find<ValueTable>();
        table->scrollTo(cell(studio, name, title));
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualRect(cell(studio, name, title)).center());
        settle();
        QTest::keyClick(table, Qt::Key_F2);
        Studio::typeLine(text);
        settle();
    }

    static QString rename(Studio& studio, const char* from, const char* to) {
        return setTyped(studio.document(), {studio.dimension(from).origin.node}, "name", to);
    }

    const QString _halfLife = "anger\nhalf-life";

private slots:
    void init() {
        _folder = std::make_unique<Scratch>();
        _folder->write("base.xml", R"(<character format="2"><impulse name="insult"/>
            <dimension name="anger" decay="8" expression="angry"><effect impulse="insult" gain="0.5"/></dimension>
            <dimension name="joy" decay="2"/>
            <trait name="temper" low="placid" high="hot"><scales parameter="insult/anger.gain" by="2"/></trait>
            <bound dimension="anger" max="0.8"/><script name="day" duration="9"><impulse at="1" name="insult"/></script>
            </character>)");
        writeChild("ada", "base", R"(<face look="woman"/><dimension name="anger" decay="30"/>)");
        writeChild("ben", "base", R"(<trait name="temper" value="0.9"/>)");
        writeChild("cy", "ada", R"(<dimension name="shame" kind="emotion" decay="3"/>)");
        _folder->write("row.xml", R"(<scene name="Row"><actor name="A" character="ada.xml"/>
            <impulse name="insult"/><bound dimension="anger" max="0.1"/></scene>)");
    }

    void aFolderShowsItsFamilyWithFacesAndVerdicts() {
        Studio studio(_folder->path());
        QCOMPARE(studio.document().fileName(), "base.xml");
        QCOMPARE(studio.find<QLabel>("Size of the cast")->text().section('\n', 0, 0),
                 "4 characters, 1 scene; 2 broken");
        QVERIFY(rowOf(studio, "cy") == 2 && rowOf(studio, "Row") == 4);
        QCOMPARE(shown(studio, "ben", MemberModel::DetailsRole), "hot 0.9");
        QCOMPARE(shown(studio, "ben", MemberModel::StandingRole), "1 of 1 broken");
        QCOMPARE(shown(studio, "ada", MemberModel::StandingRole), "1 of 1 hold");
        const auto face = [&](const char* name) { return shown(studio, name, Qt::DecorationRole).value<QImage>(); };
        QVERIFY(!face("ada").isNull() && face("ada") == face("cy") && face("ada") != face("ben"));

        writeChild("dee", "gone", "");
        QTRY_COMPARE(rowOf(studio, "dee"), 4);
        QCOMPARE(shown(studio, "dee", MemberModel::StandingRole), "Has errors");
    }

    void theTableIsEditedInPlace() {
        Studio studio(_folder->path());
        auto* table = studio.find<ValueTable>();
        const auto source = [&](const char* name) {
            return table->values().valueAt(cell(studio, name, _halfLife))->source;
        };
        QVERIFY(source("base") == CastValue::Source::Own && source("ada") == CastValue::Source::Overridden);
        QVERIFY(source("cy") == CastValue::Source::Inherited && cell(studio, "cy", _halfLife).data() == "30 s");

        typeInCell(studio, "ben", "temper\ntrait", "0,2");
        QCOMPARE(shown(studio, "ben", MemberModel::StandingRole), "1 of 1 hold");
        typeInCell(studio, "ben", "temper\ntrait", "7");
        QCOMPARE(cell(studio, "ben", "temper\ntrait").data(), "0.2");
        typeInCell(studio, "ada", _halfLife, "2 min");
        QCOMPARE(cell(studio, "cy", _halfLife).data(), "2 min");
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->arrowOf(cell(studio, "ada", _halfLife)).center());
        settle();
        QVERIFY(source("ada") == CastValue::Source::Inherited && cell(studio, "cy", _halfLife).data() == "8 s");

        studio.trigger("save");
        QVERIFY(!studio.isWindowModified() && onDisk("ben").contains("0.2") && !onDisk("ada").contains("decay"));
    }

    void eachCharacterKeepsItsHistoryAndSeesItsBasesEdits() {
        Studio studio(_folder->path());
        studio.pauseAt(3);
        typeInCell(studio, "ben", _halfLife, "5");
        typeInCell(studio, "ben", _halfLife, "6");
        studio.document().history().undo();
        choose(studio, "base");
        setTyped(studio.document(), {studio.dimension("joy").origin.node}, "decay", "77");
        choose(studio, "ben");
        QCOMPARE(studio.playback().playhead().time(), toMicros(3));
        QCOMPARE(studio.dimension("joy").envelope.decay, 77.0);

        QUndoStack& history = studio.document().history();
        const auto halfLife = [&] { return studio.dimension("anger").envelope.decay; };
        QCOMPARE(halfLife(), 5.0);
        history.redo();
        setTyped(studio.document(), {studio.dimension("anger").origin.node}, "decay", "7");
        for (const double expected : {6, 5, 8}) {
            history.undo();
            QCOMPARE(halfLife(), expected);
        }
        QVERIFY(!studio.document().isModified() && studio.isWindowModified());
        for (const double expected : {5, 6, 7}) {
            history.redo();
            QCOMPARE(halfLife(), expected);
        }

        const auto said = answer("Save");
        QVERIFY(studio.work().mayDrop());
        QVERIFY(said->contains("The changes to ben.xml") && said->contains("The changes to base.xml"));
        QVERIFY(onDisk("base").contains("77") && onDisk("ben").contains(R"(decay="7")") && studio.work().isEmpty());
    }

    void aRenameReachesRelativesThatWereNeverOpened() {
        Studio studio(file("base"));
        VERIFY_CONTAINS(rename(studio, "anger", "shame"), "cy.xml: it has the dimension 'shame' already");
        QVERIFY(studio.work().isEmpty());
        QCOMPARE(rename(studio, "anger", "rage"), "");
        QVERIFY(held(studio, "ada").contains("rage") && held(studio, "row").contains("rage"));
        QCOMPARE(studio.work().list().at(0).what, "the changes to base.xml and 2 other files");
        studio.document().history().undo();
        QVERIFY(studio.work().isEmpty() && !studio.isWindowModified());
        studio.document().history().redo();
        studio.trigger("save");
        QVERIFY(studio.work().isEmpty() && onDisk("ada").contains("rage") && onDisk("row").contains("rage"));

        // Taken back after the save, the old name must return everywhere, since no `was` leads to it.
        studio.document().history().undo();
        studio.trigger("save");
        QVERIFY(!(onDisk("base") + onDisk("ada") + onDisk("row")).contains("rage"));
    }

    void aRenameAndARelativesOwnEditsAreUndoneApart() {
        Studio studio(_folder->path());
        typeInCell(studio, "ada", _halfLife, "40");
        whenShown([](QWidget* dialog) {
            dialog->findChild<QComboBox*>()->setCurrentText("anger (dimension)");
            dialog->findChild<QLineEdit*>()->setFocus();
            Studio::typeLine("rage");
        });
        studio.trigger("renameEverywhere");
        settle();
        QCOMPARE(studio.document().fileName(), "base.xml");
        choose(studio, "ada");
        studio.document().history().undo();
        QCOMPARE(studio.dimension("rage").envelope.decay, 30.0);
        typeInCell(studio, "ada", "rage\nhalf-life", "50");
        choose(studio, "base");
        studio.document().history().undo();
        QCOMPARE(studio.files().shelf().unsavedPaths(), QStringList{file("ada")});
        VERIFY_CONTAINS(held(studio, "ada"), R"(<dimension name="anger" decay="50"/>)");

        studio.document().history().redo();
        choose(studio, "ada");
        QVERIFY(studio.files().save());
        QVERIFY(onDisk("base").contains("rage") && studio.work().isEmpty());
    }

    void comparedRelativesGoOnFeelingARenamedImpulse() {
        Studio studio(_folder->path());
        choose(studio, "ada");
        choose(studio, "ben", true);
        studio.pauseAt(2);
        const std::vector<std::vector<double>> before = studio.playback().moment().levels;
        whenShown([](QWidget* dialog) {
            dialog->findChild<QComboBox*>()->setCurrentText("insult (impulse)");
            dialog->findChild<QLineEdit*>()->setFocus();
            Studio::typeLine("slight");
        });
        studio.trigger("renameEverywhere");
        settle();
        studio.pauseAt(2);
        QCOMPARE(studio.files().overlay().paths(), (QStringList{file("ada"), file("ben")}));
        const std::vector<std::vector<double>> after = studio.playback().moment().levels;
        QVERIFY(before.at(1).at(0) > 0.5 && after.size() == 3 && after[1] == before[0] && after[2] == before[1]);
    }

    void anOpenSceneFollowsRenamesAndSeesUnsavedCharacters() {
        Studio studio(_folder->path());
        const SceneDocument& scene = studio.scene().document();
        const auto text = [&scene] { return QString::fromStdString(writeXml(scene.tree())); };
        typeInCell(studio, "ada", _halfLife, "41");
        choose(studio, "base");
        QCOMPARE(rename(studio, "anger", "rage"), "");
        choose(studio, "Row");
        QVERIFY(studio.scene().isCurrent() && studio.scene().session().isCurrent());
        QVERIFY(scene.isModified() && text().contains("rage"));
        QCOMPARE(findNamed(studio.scene().session().scene()->actors.at(0).own->dimensions, "rage")->envelope.decay,
                 41.0);
        studio.trigger("save");
        QVERIFY(studio.work().isEmpty() && onDisk("row").contains("rage") && onDisk("ada").contains("41"));

        studio.docks().switchTo("cast");
        QCOMPARE(rename(studio, "rage", "fury"), "");
        QVERIFY(text().contains("fury"));
        studio.document().history().undo();
        QVERIFY(text().contains("rage") && studio.work().isEmpty());
        studio.document().history().redo();
        studio.trigger("save");
        QVERIFY(studio.work().isEmpty() && onDisk("row").contains("fury"));
    }

    void aChildIsNotSavedWithoutWhatItNeedsOfItsBase() {
        Studio studio(_folder->path());
        studio.document().edit("Add", [](TreeEdit& edit) {
            addElement(edit, edit.root().origin.node,
                       {.text = "dimension", .attributes = {{"name", "awe"}, {"decay", "1"}}});
        });
        typeInCell(studio, "ada", _halfLife, "9");
        QVERIFY(studio.files().save() && !onDisk("base").contains("awe"));
        setTyped(studio.document(), {studio.dimension("awe").origin.node}, "rest", "0.1");
        QVERIFY(studio.files().save() && onDisk("base").contains("awe"));
    }

    void aFileThatChangedOnDiskIsNotReplacedUnasked() {
        Studio studio(_folder->path());
        typeInCell(studio, "ada", _halfLife, "9");
        choose(studio, "ben");
        writeChild("ada", "base", "<!-- theirs -->");
        const auto said = answer("Cancel");
        studio.trigger("saveAll");
        QVERIFY(said->contains("ada.xml has changed on disk") && onDisk("ada").contains("theirs"));
        QVERIFY(studio.isWindowModified());
    }

    void aDraftHoldsEveryUnsavedFile() {
        Draft draft;
        {
            Studio studio(_folder->path());
            QCOMPARE(rename(studio, "anger", "rage"), "");
            typeInCell(studio, "cy", "rage\nhalf-life", "11");
            draft = studio.document().draft();
            draft.parts = studio.work().draftParts();
        }
        draft.owner = QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
        QDir().mkpath(dataFolder());
        DraftStore(nativePath(dataFolder() + "/drafts.sqlite")).put(draft);
        Studio studio;
        QVERIFY(studio.diskWatch().offerDrafts());
        for (QAbstractButton* button : studio.messages().findChildren<QAbstractButton*>())
            if (button->text() == "Recover")
                button->click();
        QVERIFY(studio.document().isValid() && studio.dimension("rage").envelope.decay == 11);
        QVERIFY(studio.files().save() && studio.work().isEmpty());
        for (const char* name : {"base", "ada", "cy", "row"})
            VERIFY_CONTAINS(onDisk(name), "rage");
    }

    void newRelativesAreSiblingsAndAreComparedWithTheirOwnFaces() {
        Studio studio(_folder->path());
        for (const char* name : {"Old Tom", "Old Tom"}) {
            whenShown([name](QWidget* dialog) {
                dialog->findChildren<QComboBox*>().at(1)->setCurrentText("Man");
                Studio::typeLine(name);
            });
            studio.click("New relative…");
            settle();
            QCOMPARE(studio.document().bases(), QStringList{file("base")});
        }
        QCOMPARE(studio.document().fileName(), "old-tom-2.der.xml");
        QVERIFY(studio.document().character()->appearance.likeness.look == Look::Man);

        for (const char* name : {"ada", "base", "ben"})
            choose(studio, name, true);
        studio.pauseAt(2);
        const std::vector<QImage> faces = studio.find<FaceView>()->pictures();
        QVERIFY(faces.size() == 4 && faces[0] != faces[2]); // these two feel the same
        QCOMPARE(studio.playback().moment().levels[0], studio.playback().moment().levels[2]);
        QVERIFY(studio.find<CurveLane>("Plot: anger"));
        QStringList levels;
        for (const Legend* legend : studio.findChildren<Legend*>())
            levels << legend->levelOf("ada");
        QVERIFY(levels.contains("0.49"));

        choose(studio, "ada");
        QCOMPARE(studio.files().overlay().paths(), (QStringList{file("old-tom-2.der"), file("base"), file("ben")}));
        studio.trigger("endOverlay");
        QCOMPARE(shown(studio, "ben", Qt::CheckStateRole), Qt::Unchecked);
    }
};

DURATIVE_SUITE(CastStudioTest, "cast_studio");

} // namespace durative::test

#include "cast_studio_test.moc"
