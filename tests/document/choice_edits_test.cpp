#include "core/analysis/contract/warnings.h"
#include "core/document/edit/choice_edits.h"
#include "core/document/edit/clipboard.h"
#include "core/model/advice.h"
#include "core/model/script_parts.h"
#include "tests/support/suites.h"
#include "tests/support/workbench.h"

namespace durative::test {

class ChoiceEditsTest : public QObject {
    Q_OBJECT

    static std::string toll() { return contentsOf(sourcePath("tests/fixtures/toll.der.xml")); }

    static NodeId optionNamed(const Character& character, const std::string& name) {
        return pathNamed(character.scripts.front().choices(), {&name, 1}).picks.back().option;
    }

    /// With `first` and `second` in the options of one choice, and `outside` on both paths.
    static QString warningsOf(const std::string& first, const std::string& second, const std::string& outside = {}) {
        const Character character = characterFrom(
            R"(<character format="2"><impulse name="a"/><dimension name="still" decay="1"/>
               <dimension name="jolt" kind="activation" decay="1" threshold="0.5"><effect impulse="a"/></dimension>
               <script duration="9">)" +
            outside + R"(<choice><option name="one">)" + first + R"(</option><option name="two">)" + second +
            "</option></choice></script></character>");
        Diagnostics found;
        findPointless(character, found);
        findWarnings(character, found);
        return QString::fromStdString(found.report("f"));
    }

private slots:
    void fewPathsTakeEveryOption() {
        QStringList paths;
        for (const Path& path : coveringPaths(characterFrom(toll()).scripts.front().choices()))
            paths << QString::fromStdString(path.picks.back().name);
        QCOMPARE(paths, (QStringList{"Pay", "Leave", "Mock"}));
    }

    void warningsSeeEveryOption() {
        const std::string set = R"(<set at="1" dimension="still" level="1"/>)";
        const std::string quiet = R"(<expect at="2" activation="jolt" fires="false"/>)";
        VERIFY_CONTAINS(warningsOf("", ""), "nothing moves 'still'");
        QCOMPARE(warningsOf("", set), "");
        VERIFY_CONTAINS(warningsOf(set, R"(<impulse at="10" name="a"/>)"), "comes after the end");
        QCOMPARE(warningsOf(set, "", R"(<impulse at="10" name="a"/>)").count("comes after the end"), 1);
        QCOMPARE(warningsOf(set, R"(<impulse at="1" name="a" held="true"/>)", R"(<release at="2" name="a"/>)"), "");
        VERIFY_CONTAINS(warningsOf(set, quiet), "cannot fail");
        QCOMPARE(warningsOf(set, R"(<impulse at="2" name="a"/>)", quiet), "");
    }

    void aHoldMovesWithItsRelease() {
        Workbench bench(R"(<character format="2"><impulse name="a"/><script><choice>
            <option name="one"><impulse at="1" name="a" held="true"/><release at="2" name="a"/></option>
            <option name="two"/></choice></script></character>)");
        const Character before = bench.character();
        TreeEdit edit = bench.edit();
        const NodeId two = optionNamed(before, "two");
        const NodeIds moved = moveIntoHolder(edit, {before.scripts.front().events.front().origin.node}, two);
        QCOMPARE(moved.size(), 1U);
        QCOMPARE(holderOf(edit.root(), *moved.begin()), two);
        QVERIFY(bench.character().scripts.front().events.empty());
        QCOMPARE(bench.character().scripts.front().branches->parts.at(two).events.size(), 2U);
    }

    void anImpulseIsCopiedOutOfALineInAnOption() {
        const Workbench bench(toll());
        const Character character = bench.character();
        const Event& spoken =
            character.scripts.front().branches->parts.at(optionNamed(character, "Mock")).events.front();
        VERIFY_CONTAINS(copyToXml(rootElement(bench.tree), {spoken.origin.node}, {}).c_str(),
                        R"(<impulse at="3.1" name="insult")");
    }

    void aChildSavesItsEditsToAnInheritedChoice() {
        const Scratch folder;
        folder.write("base.der.xml", toll());
        const QString location = folder.filePath("child.der.xml");
        Workbench bench(R"(<character format="2" extends="base.der.xml"/>)", location);
        const Character before = bench.character();
        TreeEdit edit = bench.edit();
        edit.remove({optionNamed(before, "Leave")});
        moveIntoHolder(edit, {before.scripts.front().events.front().origin.node}, optionNamed(before, "Mock"));
        const Character saved = characterFrom(bench.text(), location);
        QCOMPARE(pathCount(saved.scripts.front().choices()), 2);
        QVERIFY(saved.scripts.front().events.empty());
        QCOMPARE(saved.scripts.front().branches->parts.at(optionNamed(saved, "Mock")).events.size(), 2U);
    }
};

DURATIVE_SUITE(ChoiceEditsTest, "choice_edits");

} // namespace durative::test

#include "choice_edits_test.moc"
