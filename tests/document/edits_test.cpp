#include "core/document/edit/clipboard.h"
#include "core/document/edit/network_edits.h"
#include "core/document/edit/script_edits.h"
#include "core/document/xml/typed_values.h"
#include "core/engine/sim/filter_hits.h"
#include "core/model/advice.h"
#include "tests/support/suites.h"
#include "tests/support/workbench.h"

namespace durative::test {

class EditsTest : public QObject {
    Q_OBJECT

    const std::string _actor = contentsOf(actorPath());

    static QString pointless(const std::string& xml) {
        Diagnostics diagnostics;
        findPointless(characterFrom(xml, actorPath() + ".child"), diagnostics);
        return QString::fromStdString(diagnostics.report("f"));
    }

    static std::vector<double> levelsAt(const Character& character, double seconds) {
        return traceOf(character, character.scripts[0], "negative").playerAt(toMicros(seconds)).state.levels();
    }

private slots:
    void oneChangedValueIsOneChangedLine() {
        Workbench bench(_actor);
        bench.edit().set(bench.dimension("anger"), "decay", "20");
        QCOMPARE(QString::fromStdString(bench.text()),
                 QString::fromStdString(_actor).replace("decay=\"12\"", "decay=\"20\""));
    }

    void referencesFollowARename() {
        Workbench bench(_actor);
        TreeEdit edit = bench.edit();
        setField(edit, bench.dimension("tension"), "name", "strain");
        setField(edit, bench.character().impulses[0].origin.node, "name", "praise");
        const Character renamed = characterFrom(bench.text());
        QVERIFY(levelsAt(renamed, 15) == levelsAt(actor(), 15));
        QCOMPARE(renamed.dimensions[0].expression, "happy"); // an expression, not the impulse
        const Located anger = pathTo(edit.root(), bench.dimension("anger")).back();
        QCOMPARE(objectionTo(edit.root(), anger, *specOf(anger.type).field("name"), "strain"),
                 "another dimension is called 'strain'");
    }

    void deletingLeavesNothingDangling() {
        for (const std::string& xml :
             {_actor, contentsOf(sourcePath("tests/fixtures/versions/everything.v1.der.xml"))}) {
            const Workbench whole(xml);
            for (const XmlNode& child : rootElement(whole.tree).children) {
                Workbench bench(xml);
                TreeEdit edit = bench.edit();
                removeWithReferences(edit, {child.origin.node});
                Diagnostics diagnostics;
                readCharacter(bench.tree, diagnostics);
                QCOMPARE(diagnostics.report("f"), "");
                QVERIFY(bench.text().size() < xml.size());
            }
        }
    }

    void aMutedWireIsAsGoodAsGone() {
        for (const bool influence : {false, true}) {
            Workbench muted(_actor);
            Workbench cut(_actor);
            const Effect effect = muted.character().dimensions[7].effects[0];
            const NodeId id = influence ? effect.filters[0].influences[0].origin.node : effect.origin.node;
            TreeEdit edit = muted.edit();
            toggleMuted(edit, {id});
            cut.edit().remove({id});
            QVERIFY(levelsAt(muted.character(), 15) == levelsAt(cut.character(), 15) &&
                    levelsAt(cut.character(), 15) != levelsAt(actor(), 15));
            toggleMuted(edit, {id});
            QCOMPARE(muted.text(), _actor);
        }
    }

    void theNameOfAFeelingIsOfferedAsAnEmotion() {
        QCOMPARE(searchRecipes("Shame", {}).front().sort, "Emotion");
        QCOMPARE(searchRecipes("flattery", {}).front().sort, "Impulse");
    }

    void everyNewWireShows() {
        for (const NodeRecipe& recipe : searchRecipes("", {})) {
            if (!recipe.element.isElement("dimension"))
                continue;
            Workbench bench(characterXml("<script duration='30'/>"));
            TreeEdit edit = bench.edit();
            addNode(edit, recipe.element, {});
            const Character before = bench.character();
            addEffect(edit, {.impulse = "a"}, before.dimensions[0]);
            const Micros at = auditionEffect(edit, before, before.scripts[0], {.impulse = "a"}).value().at;
            QCOMPARE(pointless(bench.text()), "");
            const Character after = characterFrom(bench.text());
            QVERIFY(std::abs(traceOf(after, after.scripts[0])
                                 .playerAt(at + toMicros(after.dimensions[0].envelope.onset))
                                 .state.level(0) -
                             after.dimensions[0].rest) > 0.1);
        }
    }

    void pastingBringsWhatItNeeds() {
        const Workbench source(_actor);
        const std::string copied =
            copyToXml(rootElement(source.tree), {source.dimension("anger"), source.dimension("happiness")});
        Workbench target(characterXml("<dimension name='happiness' decay='1'/>"));
        TreeEdit edit = target.edit();
        const Pasted pasted = pasteXml(edit, copied, {});
        const Character character = characterFrom(target.text());
        QCOMPARE(pasted.ids.size(), 2U);
        QCOMPARE(pasted.leftOut, 4U); // the influences of energy and tension
        QCOMPARE(character.impulses.size(), 6U);
        QCOMPARE(character.dimensions[2].effects[0].filters[0].influences[0].from, "happiness 2");
        QVERIFY(pasteXml(edit, "not XML", {}).ids.empty());
    }

    void eventsMoveTogetherAndStayInRange() {
        Workbench bench(_actor);
        const Character before = bench.character();
        const auto& events = before.scripts[0].events;
        TreeEdit edit = bench.edit();
        moveEvents(edit, before, before.scripts[0], {events[0].origin.node, events[1].origin.node}, toMicros(-10),
                   0.25);
        const auto moved = bench.character().scripts[0].events;
        QVERIFY(moved[0].at == 0 && moved[1].at == toMicros(3) && moved[0].value == 1 && moved[1].value == 0.85);
    }

    void understandsWhatPeopleType() {
        const Field& decay = *specOf(ElementType::Dimension).field("decay");
        for (const auto& [typed, stored] :
             std::initializer_list<std::pair<const char*, const char*>>{{"250 ms", "0.25"},
                                                                        {"2 min", "120"},
                                                                        {"1,5", "1.5"},
                                                                        {" 0,5MIN ", "30"},
                                                                        {"2h", "7200"},
                                                                        {"1:02.5", "62.5"},
                                                                        {"3 seconds", "3"},
                                                                        {"soon", "soon"},
                                                                        {"-0:30", "-0:30"}})
            QCOMPARE(fromTyped(decay, typed), stored);
        for (const char* stored : {"0", "0.0125", "1.5", "90", "150", "901", "9000"})
            QCOMPARE(fromTyped(decay, toTyped(decay, stored)), stored);
        QCOMPARE(fromTyped(*specOf(ElementType::Effect).field("gain"), "−50%"), "-0.5");
    }

    void namesWhatIsPointless() {
        VERIFY_CONTAINS(pointless(characterXml("")), "nothing hears the impulse 'a'");
        VERIFY_CONTAINS(pointless(characterXml("<dimension name='d' decay='1'/>")), "nothing moves 'd'");
        VERIFY_CONTAINS(
            pointless(characterXml("<dimension name='d' kind='activation' decay='1' threshold='0.6'><effect "
                                   "impulse='a'><filter high='0.5' slope='99'/></effect></dimension>")),
            "no impulse can reach the threshold 0.6 of 'd': the most is 0.50");
        VERIFY_CONTAINS(pointless(characterXml("<script duration='1'><impulse at='2' name='a'/></script>")),
                        "after the end");
        for (const char* folder : {"resources/examples", "resources/templates"})
            for (const QFileInfo& file : QDir(sourcePath(folder)).entryInfoList({"*.xml"}))
                QCOMPARE(pointless(contentsOf(file.filePath())), "");
    }

    void anInfluenceReadsAsASentence() {
        const Character character = actor();
        const auto sentence = [&](std::size_t dimension, std::size_t effect, std::size_t influence) {
            const Dimension& owner = character.dimensions[dimension];
            const Filter& filter = owner.effects[effect].filters[0];
            return describeInfluence(filter.influences[influence], filter, owner.effects[effect], owner);
        };
        QCOMPARE(sentence(7, 0, 2), "more happiness: harder to anger");
        QCOMPARE(sentence(6, 0, 0), "more energy: easier to raise happiness");
        QCOMPARE(sentence(7, 0, 3), "more anger: strong impulses do less");
    }

    void hitsLieInTheBandAndExplainTheActivations() {
        const Character character = actor();
        const Filter& filter = character.dimensions[1].effects[0].filters[0];
        const Trace trace = traceOf(character, character.scripts[0], "neutral");
        const std::vector<FilterHit> hits = hitsOnFilter(trace, filter.origin.node, 99);
        QCOMPARE(hits.size(), 3U);
        COMPARE_NEAR(hits[0].value, trace.activations()[2].strength, 1e-9);
        QVERIFY(hits[1].value < 0.31 && hits[2].value > 0.31);
        const std::vector<Sigmoid> extremes = extremeSigmoids(filter, character);
        QCOMPARE(extremes.size(), 2U);
        for (const FilterHit& hit : hits)
            QVERIFY(hit.value < extremes[0](hit.intensity) && hit.value > extremes[1](hit.intensity));
    }
};

DURATIVE_SUITE(EditsTest, "edits");

} // namespace durative::test

#include "edits_test.moc"
