#include "core/arena/built_in_files.h"
#include "core/arena/design_file.h"
#include "core/base/files.h"

#include "tests/arena/small_arenas.h"
#include "tests/support/failure.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"

#include <QDir>

namespace durative::test {

class ArenaFilesTest : public QObject {
    Q_OBJECT

    Scratch _scratch;

    [[nodiscard]] QString refusalOf(const std::string& bytes) const {
        return failureOf([&] { loadArena(_scratch.write("bad.xml", bytes).toStdString()); });
    }

    static std::string endOf(const ArenaDesign& design) {
        Arena arena(std::make_shared<const ArenaDesign>(design), 0, 1);
        stepFor(arena, 8);
        return textOf(arena.snapshot());
    }

private slots:
    void theBuiltInFilesAreThoseInTheSourceAndHaveNoWarnings() {
        const QFileInfoList files = QDir(sourcePath("resources/arenas")).entryInfoList(QDir::Files);
        QVERIFY(!files.empty());
        for (const QFileInfo& file : files)
            QCOMPARE(readArenaFile(":/arenas/" + file.fileName().toStdString()), contentsOf(file.filePath()));
        for (const std::string& name : builtInArenaNames()) {
            const ArenaDesign design = loadArena(name);
            QCOMPARE(design.name + design.warnings, name);
            QCOMPARE(endOf(loadArena(sourcePath("resources/arenas/").toStdString() + name + ".arena.xml")),
                     endOf(design));
        }
    }

    void formatOneStillOpens() {
        const ArenaDesign design = loadArena(everythingArenaPath().toStdString());
        QCOMPARE(design.warnings, "");
        QCOMPARE(design.title, "Bärbel's meadow");
        QCOMPARE(design.duration / design.step, 160);
        QCOMPARE(design.roles[0].character->dimensions.size(), 3);
        QCOMPARE(design.roles[1].character->name, "Pet");
        QCOMPARE(design.conditions[0].paper, 150.5);
        QVERIFY(design.conditions[0].placements[1].elsewhere);
        const Condition& poor = design.conditions[1];
        QVERIFY(poor.size == Spot(40, 24));
        QCOMPARE(poor.parameter("drain"), 0.25);
        QCOMPARE(poor.parameter("meal"), 0.5);
        QCOMPARE(poor.paperDetails.at("pet"), 80);
        QCOMPARE(design.interventions.size(), 7);
        QVERIFY(
            design.interventions[3] ==
            (Intervention{
                .kind = InterventionKind::Impulse, .at = toMicros(3), .thing = 3, .name = "danger", .value = 0.75}));
        QStringList names;
        for (const ThingView& thing : Arena(std::make_shared<const ArenaDesign>(design), 1, 1).snapshot().things)
            names << QString::fromStdString(thing.name);
        QCOMPARE(names.join(','), ",,Ann,predator,grazer,pet,pet 2");
    }

    void aSavedArenaIsTheSameArenaFromAnyFolder() {
        std::vector<std::string> sources = builtInArenaNames();
        sources.push_back(everythingArenaPath().toStdString());
        for (const std::string& source : sources) {
            ArenaDesign design = loadArena(source);
            design.roles[0].color = "#123456";
            design.interventions.push_back(
                {.at = toMicros(7), .spot = {1.0 / 3, std::sqrt(20.0)}, .name = "<\"a\" & b>"});
            const std::string path = _scratch.filePath("saved.arena.xml").toStdString();
            saveArena(design, path);
            const ArenaDesign saved = loadArena(path);
            QVERIFY(saved.interventions == design.interventions);
            QCOMPARE(saved.roles[0].color, "#123456");
            QCOMPARE(isBuiltIn(saved.roles.back().file), isBuiltIn(design.roles.back().file));
            QCOMPARE(endOf(saved), endOf(design));
            const std::string once = readFile(path);
            saveArena(saved, path);
            QCOMPARE(readFile(path), once);
        }
    }

    void aRoleIsSavedWithItsPresentFile() {
        ArenaDesign design = loadArena("forage");
        design.roles[0].file = _scratch.write("mine.der.xml", contentsOf(actorPath())).toStdString();
        const QString path = _scratch.filePath("mine.arena.xml");
        saveArena(design, path.toStdString());
        VERIFY_CONTAINS(contentsOf(path).c_str(), R"(file="mine.der.xml")");
        QCOMPARE(loadArena(path.toStdString()).roles[0].character->name, actor().name);
    }

    void mistakesAreNamedWithTheirLines() {
        _scratch.write("broken.der.xml", "<character>\n\n<dimension name=\"x\"/></character>");
        for (const auto& [elements, message] : std::vector<std::pair<std::string, QString>>{
                 {R"(<fod/>)", "bad.xml:2: 'fod' cannot be inside <arena>; did you mean 'food'?"},
                 {R"(<food x="1"/>)", "bad.xml:2: <food> has only one of x and y"},
                 {R"(<food radius="0,5"/>)", "bad.xml:2: radius '0,5' has a comma"},
                 {R"(<food x="1" y="1" count="2"/>)", "several things cannot be at one spot"},
                 {R"(<food x="21" y="1"/>)", "bad.xml:3: the <food> at 21, 1 is outside"},
                 {R"(<food count="300"/><water count="201"/>)", "501 things pass the limit of 500"},
                 {R"(<agent role="Q"/>)", "bad.xml:2: unknown role 'Q'"},
                 {R"(<agent/>)", "<agent> has no role"},
                 {R"(<forager role="Q"/>)", "role cannot be 'Q'"},
                 {R"(<parameters drain="2"/>)", "drain '2' is out of range"},
                 {R"(<parameters sated="0.9"/>)", "hungry is not above sated"},
                 {R"(<condition name="only"/>)", "bad.xml:3: there is already a condition 'only'"},
                 {R"(<role name="R" file="broken.der.xml"/>)", "there is already a role 'R'"},
                 {R"(<role name="Q" file="broken.der.xml"/>)", "broken.der.xml:3: <dimension> has no decay"},
                 {R"(<role name="Q" file="gone.der.xml"/>)", "the path is relative to this file"},
                 {R"(<role name="Q" file=":/arenas/gone.der.xml"/>)", "no such file is built in"},
                 {R"(<intervention do="move" at="1" thing="0"/>)", "an <intervention> to move has no x"},
                 {R"(<intervention do="jump" at="1"/>)", "do cannot be 'jump'"}})
            VERIFY_CONTAINS(refusalOf(smallArenaXml(elements)), message);

        const std::string head = R"(<arena rules="forage" width="9" height="9" )";
        VERIFY_CONTAINS(refusalOf(head + R"(duration="9"/>)"), "the arena has no condition");
        VERIFY_CONTAINS(refusalOf(head + R"(duration="9"><condition name="c"/></arena>)"), "the arena has no role");
        VERIFY_CONTAINS(refusalOf(head + R"(duration="9" format="2"/>)"), "update Durative");
        VERIFY_CONTAINS(refusalOf(head + R"(duration="100001"/>)"), "limit of 1000000 steps");
        VERIFY_CONTAINS(refusalOf(R"(<arena rules="forrage"/>)"), "did you mean 'forage'?");
        VERIFY_CONTAINS(refusalOf("\n"), "it should hold an <arena>");
        VERIFY_CONTAINS(refusalOf(contentsOf(actorPath())), "where a <arena> is needed");
        VERIFY_CONTAINS(refusalOf(std::string(limits::arenaBytes + 1, 'x')), "passes an arena's limit");
        VERIFY_CONTAINS(failureOf([] { loadArena("forrage"); }), "did you mean 'forage'?");
        std::string many;
        for (std::size_t i = 0; i < limits::arenaItems; ++i)
            many += "<condition/>";
        VERIFY_CONTAINS(refusalOf(smallArenaXml(many)), "limit of 100 conditions");
    }

    void anInterventionThatCanDoNothingIsAWarning() {
        for (const auto& [attributes, message] : std::vector<std::pair<std::string, QString>>{
                 {R"(do="remove" at="9999" thing="1")", "does nothing: a run ends at"},
                 {R"(do="deed" at="1" thing="1" name="scar")", "no deed 'scar'; did you mean 'scare'?"},
                 {R"(do="impulse" at="1" thing="1" name="joy")", "no impulse 'joy'"},
                 {R"(do="place" at="1" what="agent" name="nobody" x="1" y="1")", "no role 'nobody'"}})
            VERIFY_CONTAINS(smallArena("<intervention " + attributes + "/>")->warnings.c_str(), message);
        QCOMPARE(loadArena(everythingArenaPath().toStdString()).warnings, "");
    }

    void anUnknownAttributeIsAWarning() {
        VERIFY_CONTAINS(smallArena(R"(<parameters drian="0.1"/>)")->warnings.c_str(), "did you mean 'drain'?");
    }
};

DURATIVE_SUITE(ArenaFilesTest, "arena_files");

} // namespace durative::test

#include "arena_files_test.moc"
