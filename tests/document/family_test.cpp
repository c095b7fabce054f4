#include "core/document/edit/references.h"
#include "core/document/xml/line_markup.h"
#include "core/model/conform.h"
#include "tests/support/random_edits.h"
#include "tests/support/suites.h"
#include "tests/support/workbench.h"

namespace durative::test {

class FamilyTest : public QObject {
    Q_OBJECT

    Scratch _scratch;
    const QString _childPath = sourcePath("tests/fixtures/versions/child.v1.der.xml");

    /// What a tree means: without comments, layout, or the order of attributes and of unlike elements.
    static XmlNode meaning(XmlNode element) {
        element.gap = XmlNode::Gap::Line;
        std::ranges::sort(element.attributes, {}, &XmlAttribute::name);
        if (element.holdsWords()) {
            element.setAttribute("content", lineMarkup(element));
            element.children.clear();
        }
        std::erase_if(element.children, [](const XmlNode& child) { return child.type != XmlNode::Type::Element; });
        std::ranges::stable_sort(element.children, {}, &XmlNode::text);
        for (XmlNode& child : element.children)
            child = meaning(std::move(child));
        return element;
    }

private slots:
    void formatOneOpensWhole() {
        const Character child = characterFrom(contentsOf(_childPath), _childPath);
        const Dimension& joy = child.dimensions[0];
        QVERIFY(child.name == "Everything" && child.dimensions.size() == 3 && child.bounds.empty());
        QVERIFY((joy.envelope == Envelope{0.5, 1, 20, Shape::Gaussian}) && !joy.threshold && joy.rest == 0.1);
        QVERIFY(joy.effects.size() == 2 && joy.effects[0].gain == 0.8 && joy.effects[1].gain == -0.1 &&
                joy.effects[0].filters.size() == 1);
        const Filter& filter = joy.effects[0].filters[0];
        QVERIFY(filter.sigmoid.midpoint == 0.7 && filter.sigmoid.slope == 5 && !filter.influences[0].muted &&
                filter.influences[0].gain == -0.2);
        QVERIFY(child.scripts[0].duration() == toMicros(25) && child.scripts[0].events.size() == 2);
        QVERIFY(child.scripts[1].events.size() == 1 && child.scripts[1].events[0].at == toMicros(7));
        QCOMPARE(Workbench(contentsOf(_childPath), _childPath).text(), contentsOf(_childPath));
    }

    void anEditStatesOnlyWhatDiffersUntilReverted() {
        const std::string plain = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<character extends=\"actor.der.xml\"";
        Workbench bench(plain + "/>", actorPath() + ".child");
        const NodeId anger = bench.dimension("anger");
        bench.edit().set(anger, "decay", "20");
        QCOMPARE(bench.text(), plain + ">\n  <dimension name=\"anger\" decay=\"20\"/>\n</character>\n");
        QVERIFY(overrides(*findNode(bench.tree, anger), "decay") && !overrides(*findNode(bench.tree, anger), "onset"));
        bench.edit().revert(anger, "decay");
        QCOMPARE(bench.text(), plain + "/>\n");

        TreeEdit edit = bench.edit();
        const NodeId afraid = bench.character().impulses[3].origin.node;
        removeWithReferences(edit, {afraid});
        QCOMPARE(characterFrom(bench.text(), actorPath() + ".child").scripts[1].events.size(), 5U);
        restoreWithReferences(edit, afraid);
        QCOMPARE(bench.text(), plain + "/>\n");
    }

    void whatIsSavedMeansWhatWasEdited() {
        for (unsigned seed = 0; seed < 40; ++seed) {
            const QString path = seed % 2 == 0 ? _childPath : sourcePath("resources/examples/grump.der.xml");
            Dice dice(seed);
            Workbench bench(contentsOf(path), path);
            for (int step = 0; step < 40; ++step) {
                TreeEdit edit = bench.edit();
                randomEdit(edit, bench.character(), dice);
                const Workbench reopened(bench.text(), path);
                QCOMPARE(QString::fromStdString(writeXml(meaning(detached(rootElement(reopened.tree))))),
                         QString::fromStdString(writeXml(meaning(detached(rootElement(bench.tree))))));
                QCOMPARE(QString::fromStdString(reopened.text()), QString::fromStdString(bench.text()));
                if (dice.chance(0.2))
                    bench = reopened;
            }
        }
    }

    void anEditOfTheBaseReachesAGrandchild() {
        QVERIFY(QDir(_scratch.path()).mkdir("village"));
        _scratch.write("village/child.xml",
                       "<character extends='../base.xml'><dimension name='d' max='9'/></character>");
        const QString grandchild = _scratch.write("village/grandchild.xml", "<character extends='child.xml'/>");
        for (const std::string rest : {"0.25", "0.5"}) {
            _scratch.write("base.xml", characterXml("<dimension name='d' decay='1' rest='" + rest + "'/>"));
            QCOMPARE(runCli({"run", grandchild, "--duration", "0"}).rows().at(1).at(1).toStdString(), rest);
        }
    }

    void aCycleOrAMissingOrBrokenBaseIsNamed() {
        const auto errorOf = [this](const char* base) {
            const Finished run = runCli({"run", _scratch.write("one.xml", std::string("\n<character extends='") + base +
                                                                              "'><dimension name='d'/></character>")});
            return run.status == 2 ? run.err : QString();
        };
        _scratch.write("two.xml", "<character extends='one.xml'/>");
        _scratch.write("bad.xml", characterXml("\n\n<bound/>"));
        VERIFY_CONTAINS(errorOf("one.xml"), "one.xml:2: cannot extend 'one.xml': that makes a cycle");
        VERIFY_CONTAINS(errorOf("two.xml"), "two.xml:1: cannot extend 'one.xml': that makes a cycle");
        VERIFY_CONTAINS(errorOf("bad.xml"), "bad.xml:3: <bound> has no");
        _scratch.write("good.xml", characterXml(""));
        VERIFY_CONTAINS(errorOf("good.xml"), "one.xml:2: the base has no dimension 'd' to change");
        VERIFY_CONTAINS(errorOf("."), "it is not a file");
        VERIFY_CONTAINS(errorOf("gone.xml"), "gone.xml: cannot read it: No such file");
        QCOMPARE(errorOf("gone.xml").count('\n'), 1);
    }

    void thePersonalitiesPlainlyDiffer() {
        QStringList answers;
        for (const char* name : {"grump", "optimist", "worrier"}) {
            QStringList fired;
            for (const QStringList& row :
                 runCli({"run", sourcePath("resources/examples/") + name + ".der.xml", "--activations"}).rows().mid(1))
                fired << row[1];
            answers << fired.join(' ');
        }
        QCOMPARE(answers, (QStringList{"scowl scowl scowl", "smile smile smile", "smile smile flinch flinch flinch"}));
    }

    void aStrangerCanPlayAnotherCharactersScript() {
        const Character stranger = characterFrom(
            "<character><impulse name='angry'/><dimension name='own' decay='9'/>"
            "<dimension name='anger' decay='1e9'><effect impulse='angry' gain='0.1'/></dimension></character>");
        const Character model = actor();
        const std::vector<double> levels =
            traceOf(conformedTo(stranger, model), model.scripts[0]).playerAt(toMicros(20)).state.levels();
        COMPARE_NEAR(levels[7], 0.2, 1e-6);
        QCOMPARE(std::ranges::count(levels, 0.0), 14);
    }
};

DURATIVE_SUITE(FamilyTest, "family");

} // namespace durative::test

#include "family_test.moc"
