#include "core/document/xml/character_xml.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"

#include <QDir>

namespace durative::test {

class RenameCliTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> _folder;
    const QStringList _relatives{"ada", "ben", "cy", "di", "eve"};

    [[nodiscard]] QString file(const QString& name) const { return _folder->filePath(name + ".xml"); }
    [[nodiscard]] QString text(const QString& name) const { return QString::fromStdString(contentsOf(file(name))); }

    void writeChild(const QString& name, const std::string& base, const std::string& parts) const {
        _folder->write(name + ".xml",
                       R"(<character format="2" extends=")" + base + R"(.xml">)" + parts + "</character>");
    }

    [[nodiscard]] QStringList allTexts() const {
        QStringList texts;
        for (const QFileInfo& one : QDir(_folder->path()).entryInfoList(QDir::Files | QDir::Hidden))
            texts << QString::fromStdString(contentsOf(one.filePath()));
        return texts;
    }

    /// Every level and verdict, without the names and the lines of the files.
    [[nodiscard]] QStringList results() const {
        QStringList all;
        const auto addLevels = [&all](const QStringList& arguments) {
            const Finished run = runCli(QStringList{"run", "--rate", "1"} + arguments);
            all << QString::number(run.status) + run.err + run.out.section('\n', 1);
        };
        const auto addVerdict = [&all](const QString& path) {
            const Finished check = runCli({"check", path});
            all << QString("%1, %2 broken").arg(check.status).arg(check.out.count(": broken:"));
        };
        for (const QString& name : _relatives) {
            addLevels({file(name)});
            addVerdict(file(name));
        }
        addLevels({file("ada"), "--script", file("evening")});
        addLevels({file("scene"), "--choose", "Sneer"});
        addVerdict(file("scene"));
        return all;
    }

    void verifyRefused(const QStringList& arguments, const QString& words) {
        const QStringList before = allTexts();
        const Finished refused = runCli(QStringList{"rename"} + arguments);
        VERIFY_CONTAINS(refused.err, words);
        QCOMPARE(refused.status, 2);
        QCOMPARE(allTexts(), before);
    }

private slots:
    void init() {
        _folder = std::make_unique<Scratch>();
        _folder->write("base.xml", contentsOf(galleryPath("companion")));
        writeChild("ada", "base", R"(<!-- Slow to forgive. --><dimension name="anger" decay="60.0">
            <effect impulse="insult" gain="2"/></dimension><bound dimension="anger" max="0.5" grace="0"/>)");
        writeChild("ben", "base", R"(<trait name="temper" value="0.8"/><trait name="spite" value="1">
            <scales parameter="insult/anger.peak.midpoint.trust" by="2"/></trait><reply to="insult">So.</reply>)");
        writeChild("cy", "ada", R"(<dimension name="anger" was="ire"><effect impulse="camp" removed="true"/></dimension>
            <dimension name="shame" kind="emotion" decay="4"><effect impulse="insult"><filter>
            <influence from="anger" gain="-0.4"/></filter></effect></dimension>)");
        writeChild("di", "base", R"(<preset name="sore"><set dimension="anger" level="0.4" target="Bren"/></preset>
            <state name="annoyed"><when dimension="anger" above="0.1"/></state>)");
        writeChild("eve", "base", R"(<person name="Bren"><rest dimension="anger" level="0.2"/></person>)");
        _folder->write("evening.xml",
                       R"(<script name="evening" duration="9"><impulse at="1" name="insult" target="Bren"/>
            <present at="2" objects="a fire,  Bren"/><set at="5" dimension="anger" level="0.1"/></script>)");
        _folder->write("scene.xml",
                       R"(<scene><actor name="Ada" character="ada.xml"/><actor name="Bren" character="ben.xml"/>
            <contagion activation="scowl" impulse="insult" intensity="0.3"/><bound dimension="anger" target="Bren" max="0.4"/>
            <choice><option name="Smile"><say speaker="Bren" impulse="gift">Here.</say></option>
            <option name="Sneer"><say speaker="Bren" impulse="insult">Fool.</say></option></choice>
            <say speaker="Ada" state="furious">Out.</say></scene>)");
    }

    void everyResultStaysAndAnOldSaveLoads() {
        const QStringList before = results();
        QCOMPARE(before[1], "1, 1 broken");
        QVERIFY(before.back().startsWith("1, ") && before[before.size() - 2].startsWith('0'));
        const Character old = characterFrom(text("cy").toStdString(), file("cy"));
        const State saved = traceOf(old, old.scripts.front()).playerAt(toMicros(60)).state;

        const Finished renamed = runCli({"rename", "anger", "rage", file("base")});
        VERIFY_CONTAINS(renamed.out, "Renamed the dimension 'anger' to 'rage' in 8 files:\n");
        VERIFY_CONTAINS(renamed.out, "ada.xml: 2 places\n");
        QCOMPARE(runCli({"rename", "insult", "slight", file("cy")}).status, 0);
        QCOMPARE(results(), before);
        VERIFY_CONTAINS(text("ada"), "<!-- Slow to forgive. -->");
        VERIFY_CONTAINS(text("ada"), R"(<dimension name="rage" decay="60.0">)");
        VERIFY_CONTAINS(text("ben"), "slight/rage.peak.midpoint.trust");

        const Character now = characterFrom(text("cy").toStdString(), file("cy"));
        const State restored = State::restore(compile(now), saved.save());
        QCOMPARE(restored.levels(), saved.levels());
        QVERIFY(restored.levels()[3] > 0.5);

        // No file leans on the former names.
        _folder->write("base.xml", text("base").remove(R"( was="anger")").remove(R"( was="insult")").toStdString());
        QCOMPARE(results(), before);
    }

    void otherKindsFollowToo() {
        const QStringList before = results();
        for (const auto& [from, to] : {std::pair{"Bren", "Gwen"},
                                       {"furious", "livid"},
                                       {"temper", "heat"},
                                       {"scowl", "glare"},
                                       {"on the road", "away"},
                                       {"sore", "raw"}})
            QCOMPARE(runCli({"rename", from, to, _folder->path()}).err, "");
        QCOMPARE(results(), before);
        VERIFY_CONTAINS(text("evening"), R"(objects="a fire,  Gwen")");
        VERIFY_CONTAINS(text("scene"), R"(<actor name="Gwen")");
        VERIFY_CONTAINS(text("scene"), R"(state="livid")");
        VERIFY_CONTAINS(text("ben"), R"(<trait name="heat" value="0.8"/>)");
    }

    void anotherFamilyKeepsItsNames() {
        _folder->write("other.xml", contentsOf(galleryPath("companion")));
        _folder->write("scene.xml", R"(<scene><actor name="Ada" character="ada.xml"/><actor name="Guard"/>
            <say speaker="Guard" impulse="insult">Move.</say><say speaker="Ada" impulse="insult">No.</say>
            <choice><option name="Sneer"><impulse name="insult" target="a voice"/></option></choice></scene>)");
        const QStringList before = results();
        const QStringList untouched{text("other"), text("evening")};
        const Finished renamed = runCli({"rename", "insult", "slight", file("base")});
        VERIFY_CONTAINS(renamed.out, "evening.xml: other.xml can play it too\n");
        VERIFY_CONTAINS(renamed.out, "scene.xml: 1 place concerns the actor 'Guard' too");
        VERIFY_CONTAINS(text("scene"), R"(speaker="Guard" impulse="slight")");
        VERIFY_CONTAINS(text("scene"), R"(speaker="Ada" impulse="insult")");
        QCOMPARE((QStringList{text("other"), text("evening")}), untouched);
        QCOMPARE(results(), before);
        verifyRefused({"camp", "praise", file("base"), "--kind", "state"}, "no state is called 'camp'");
    }

    void aClashOrADoubtChangesNothing() {
        verifyRefused({"anger", "fear", file("base")}, "base.xml: it has the dimension 'fear' already");
        verifyRefused({"anger", "shame", file("base")}, "cy.xml: it has the dimension 'shame' already");
        verifyRefused({"Bren", "Ilya", file("base")}, "base.xml: it has someone called 'Ilya' already");
        verifyRefused({"Bren", "Ada", file("base")}, "scene.xml: it has someone called 'Ada' already");
        verifyRefused({"Bren", "Ilja", file("base")}, "base.xml: with the new name it would have an error");
        verifyRefused({"angr", "rage", file("base")}, "did you mean 'anger'?");
        verifyRefused({"anger", " ", file("base")}, "the new name is empty");
        verifyRefused({"anger", "rage", file("evening")}, "there is no character among the files");
        verifyRefused({"anger", "rage", file("base"), file("missing")}, "missing.xml: cannot read it");
        const Scratch elsewhere;
        const QString child = elsewhere.write("far.xml", "<character extends='" + file("base").toStdString() + "'/>");
        verifyRefused({"anger", "rage", child},
                      "base.xml: the dimension 'anger' comes from this file, in another folder");

        QCOMPARE(runCli({"rename", "gift", "joy", file("base")}).status, 0);
        verifyRefused({"joy", "glee", file("base")}, "add --kind impulse or --kind dimension");
        verifyRefused({"camp", "gift", file("base")}, "saved games know the impulse 'joy' as 'gift'");
        const QStringList before = allTexts();
        VERIFY_CONTAINS(runCli({"rename", "joy", "glee", file("base"), "--kind", "impulse", "--dry-run"}).out,
                        "This would rename the impulse 'joy'");
        QCOMPARE(allTexts(), before);
    }
};

DURATIVE_SUITE(RenameCliTest, "rename_cli");

} // namespace durative::test

#include "rename_cli_test.moc"
