#include "core/analysis/contract/contract.h"
#include "core/analysis/sweep/sweep.h"
#include "core/document/edit/clipboard.h"
#include "core/document/edit/references.h"
#include "core/document/xml/character_xml.h"
#include "core/model/conform.h"
#include "tests/support/minds.h"
#include "tests/support/suites.h"

namespace durative::test {

class MindFilesTest : public QObject {
    Q_OBJECT

    static QString reportOn(const std::string& elements) {
        Diagnostics diagnostics;
        parseCharacter(characterXml("<dimension name='d' decay='1'/>" + elements), diagnostics);
        return QString::fromStdString(diagnostics.report("f"));
    }

    /// Throws where the edit leaves the fixture invalid.
    template <class Change>
    Character afterEdit(Change change) const {
        Diagnostics diagnostics;
        XmlNode document = parseXml(_xml, diagnostics).value();
        NodeId lastId = highestId(document);
        TreeEdit edit(document, lastId);
        change(edit);
        return characterFrom(writeXml(document));
    }

    const std::string _xml = contentsOf(mindFixturePath());
    const Character _fixture = characterFrom(_xml);

private slots:
    void formatOneOpensWhole() {
        const Finished checked = runCli({"check", mindFixturePath()});
        VERIFY_CONTAINS(checked.out + checked.err, "7 of 7 hold");
        QCOMPARE(checked.err, "");
        QCOMPARE(runProgram("xmllint",
                            {"--noout", "--schema", sourcePath("resources/schema/durative.xsd"), mindFixturePath()})
                     .status,
                 0);
        const Faculties& mind = _fixture.mind;
        QVERIFY(mind.text.reactions[0].emotion == TextEmotion::Fear && mind.text.phrases[0].words == "R&D");
        QVERIFY(mind.goals.goals[0].undesirability == 0.6 && mind.goals.reactions[0].emotion == GoalEmotion::Fear);
        QVERIFY(mind.groups[0].combination == Combination::Sigmoid && mind.groups[1].cause == "praise");
        QVERIFY(mind.plan.steps[1].undoes[0].fact == "bus runs" && mind.plan.steps[2].spare);
        QVERIFY(mind.focus->bearings[0].bows == 0.8 && mind.focus->bearings[1].signalling == 0.6);
        QVERIFY(mind.memory->capacity == 50 && mind.memory->concerns[0].above == 0.25);
        QVERIFY(mind.drives.drives[1].latch == Latch::Strict && mind.drives.drives[1].every == 0.7);
    }

    void eventsAndMindExpectationsAreWrittenAsTheyWereRead() {
        Diagnostics diagnostics;
        const XmlNode document = parseXml(_xml, diagnostics).value();
        QCOMPARE(writeXml(toXml(_fixture.scripts[0])), writeXml(rootElement(document).children.back()));
    }

    void mistakesAreNamed() {
        const std::string goal = "<goals><goal name='job'/></goals>";
        const std::vector<std::pair<std::string, const char*>> cases{
            {goal + "<script><goal at='1' name='jbo' likelihood='1'/></script>", "unknown goal 'jbo'"},
            {goal + "<script><goal at='1' name='job'/></script>", "exactly one of likelihood"},
            {goal + "<script><goal at='1' name='job' outcome='won'/></script>", "outcome cannot be 'won'"},
            {goal + "<script><expect at='1' goal='job'/></script>", "has no range"},
            {goal + "<script><expect at='1' goal='job' step='s' min='0'/></script>", "both goal and step"},
            {goal + goal, "duplicate <goals>"},
            {"<goals><goal name='g' fact='f'/></goals><plan><fact name='f'/></plan><script><goal at='1' name='g' "
             "likelihood='1'/></script>",
             "the plan decides the goal 'g'"},
            {"<plan><fact name='f'/><step name='s'><gives fact='f'/><undoes fact='f'/></step></plan>",
             "both gives and undoes"},
            {"<plan><step name='s'><need fact='f'/></step></plan>", "did you mean 'needs'"},
            {"<group name='d'/>", "has a dimension's name"},
            {"<dimension name='h' kind='drive' decay='1'/><group name='g'><input dimension='h'/></group>", "is steady"},
            {"<focus transitional='1'/>", "swap them"},
            {"<focus hysteresis='0'/>", "hysteresis '0' is out of range"},
            {"<script><expect at='1' focus='body'/></script>", "has no <focus>"},
            {"<memory><concern dimension='d' stance='flee'/></memory><script><expect at='1' stance='fle'/></script>",
             "did you mean 'flee'"},
            {"<drives><drive name='x' dimension='d' start='0.1'/></drives>", "start and stop are both 0.1"},
            {"<drives><drive name='x' dimension='d' start='2'/></drives>", "start 2 is outside"},
            {"<text><phrase words='hi' impulse='b'/></text>", "unknown impulse 'b'"},
            {"<script><hear at='1' text='" + std::string(1001, 'x') + "'/></script>", "limit of 1000 characters"},
        };
        for (const auto& [elements, message] : cases) {
            VERIFY_CONTAINS(reportOn(elements), message);
            QVERIFY2(!reportOn(elements).contains("warning"), message);
        }
        VERIFY_CONTAINS(reportOn("<script><expect at='1' dimension='d' min='0' goal='my note'/></script>"),
                        "warning: goal is ignored");
    }

    void renamingAnythingKeepsTheLife() {
        const Faculties& mind = _fixture.mind;
        for (const Origin origin : {mind.goals.goals[0].origin, mind.groups[1].origin, mind.plan.facts[0].origin,
                                    mind.plan.facts[1].origin, mind.plan.steps[2].origin, mind.drives.drives[1].origin,
                                    _fixture.impulses[1].origin, _fixture.dimensions[0].origin}) {
            const Character renamed = afterEdit([&](TreeEdit& edit) { setField(edit, origin.node, "name", "other"); });
            QCOMPARE(runOf(renamed).triggers.size(), runOf(_fixture).triggers.size());
        }
    }

    void deletingAnythingLeavesAValidFile() {
        Diagnostics diagnostics;
        const XmlNode document = parseXml(_xml, diagnostics).value();
        forEachElement(rootElement(document), [&](const std::vector<Located>& path) {
            const Character left =
                afterEdit([&](TreeEdit& edit) { removeWithReferences(edit, {path.back().node->origin.node}); });
            QCOMPARE(checkContract(contractRuns(left)).size(), left.scripts.size());
        });
        const Character planless =
            afterEdit([&](TreeEdit& edit) { removeWithReferences(edit, {_fixture.mind.plan.origin.node}); });
        QVERIFY(planless.mind.goals.goals.size() == 2 && planless.scripts[0].events.size() == 8);
    }

    void eventsAreCopiedAndPasted() {
        NodeIds ids;
        for (const Event& event : _fixture.scripts[0].events)
            ids.insert(event.origin.node);
        const Character doubled = afterEdit([&](TreeEdit& edit) {
            pasteXml(edit, copyToXml(edit.root(), ids, {}), {.script = _fixture.scripts[0].origin.node});
        });
        QCOMPARE(doubled.scripts[0].events.size(), 2 * ids.size());
    }

    void aChildChangesPartsOfAMind() {
        const Character child = characterFrom("<character extends='mind.v1.der.xml'><drives><drive name='eat' "
                                              "latch='none'/></drives><plan><step name='strike' probability='1'/>"
                                              "</plan><memory learning='1'/><text removed='true'/></character>",
                                              mindFixturePath() + ".child");
        QVERIFY(child.mind.drives.drives.size() == 2 && child.mind.drives.drives[1].latch == Latch::None);
        QVERIFY(child.mind.plan.steps[1].probability == 1 && child.mind.plan.steps[1].by == "union");
        QVERIFY(child.mind.memory->learning == 1 && child.mind.memory->concerns.size() == 1 &&
                child.mind.text.phrases.empty());
    }

    void anotherCharacterCanPlayTheScript() {
        const Character other = conformedTo(actor(), _fixture);
        const Run run = play({borrowed(other), borrowed(_fixture.scripts[0]), "", {}, toMicros(60)});
        QCOMPARE(run.mind->heard.size(), 1U);
    }

    void aSweepLivesThroughEachVariant() {
        const auto rows = runCli({"sweep", examplePath("monkey"), "--script", "strict", "--dimension", "hunger",
                                  "--vary", "hunger.decay=10:100:2"})
                              .rows();
        QCOMPARE(rows.size(), 3);
        QVERIFY(rows[1].last() != rows[2].last());
    }
};

DURATIVE_SUITE(MindFilesTest, "mind_files");

} // namespace durative::test

#include "mind_files_test.moc"
