#include "core/document/edit/references.h"
#include "core/document/edit/trait_edits.h"
#include "core/document/xml/character_xml.h"
#include "core/document/xml/typed_values.h"
#include "core/document/xml/versions.h"
#include "core/model/advice.h"
#include "core/model/memories.h"
#include "core/model/traits.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"

namespace durative::test {

class CompanionFilesTest : public QObject {
    Q_OBJECT

    Scratch _scratch;

    static QString reportOn(const std::string& xml) {
        Diagnostics diagnostics;
        if (const std::optional<Character> character = parseCharacter(xml, diagnostics))
            findPointless(*character, diagnostics);
        return QString::fromStdString(diagnostics.report("f"));
    }

    static std::string companion() { return contentsOf(galleryPath("companion")); }

    /// The gallery's companion after an edit, which must leave it valid.
    static Character edited(const std::function<void(TreeEdit&, const Character&)>& change) {
        Diagnostics diagnostics;
        LoadedDocument loaded = parseDocument(companion(), diagnostics, {});
        NodeId lastId = highestId(loaded.tree);
        TreeEdit edit(loaded.tree, lastId);
        change(edit, loaded.character);
        return characterFrom(writeXml(loaded.tree));
    }

    static std::vector<std::string> parametersOf(const Trait& trait) {
        std::vector<std::string> names;
        std::ranges::transform(trait.links, std::back_inserter(names), &TraitLink::parameter);
        return names;
    }

private slots:
    void timesTakeUnitsAndTheCharactersDay() {
        const Character character =
            characterFrom(R"(<character day="24min"><impulse name="a" habituation="1" recovery="3 days"/>
            <dimension name="d" onset="250ms" sustain="1.5 min" decay="never"/>
            <script duration="1 week"><impulse at="0.5d" name="a"/><impulse at="2h" name="a"/></script></character>)");
        QCOMPARE(character.impulses[0].recovery, 3 * 1440.0);
        QVERIFY((character.dimensions[0].envelope == Envelope{0.25, 90, endless}));
        QCOMPARE(character.scripts[0].duration(), toMicros(7 * 1440));
        QCOMPARE(character.scripts[0].events[0].at, toMicros(720));
        QCOMPARE(character.scripts[0].events[1].at, toMicros(7200));

        VERIFY_CONTAINS(reportOn(characterXml(R"(<dimension name="d" onset="never" decay="1"/>)")),
                        "onset 'never' is out of range");
        VERIFY_CONTAINS(reportOn(characterXml(R"(<dimension name="d" decay="3 m"/>)")),
                        "add a unit: ms, s, min, h or d");
        VERIFY_CONTAINS(reportOn(characterXml(R"(<dimension name="d" decay="1,5 h"/>)")), "has a comma");

        const Field& decay = *specOf(ElementType::Dimension).field("decay");
        QCOMPARE(fromTyped(decay, "3 Days"), "3d");
        QCOMPARE(fromTyped(decay, "2 min"), "120");
        QCOMPARE(toTyped(decay, "3d"), "3 d");
        QCOMPARE(toTyped(decay, fromTyped(decay, "Never")), "never");
    }

    void aFileOfFormat1GivesWhatItGave() {
        const std::string xml = R"(<character format="1" day="1"><impulse name="a"/><state>my own note</state><person/>
            <dimension name="d" directed="true" decay="1" was="a note"><effect impulse="a"/></dimension>
            <script><impulse at="0" name="a" held="true"/><expect at="0" dimension="d" target="Bo" min="0"/></script></character>)";
        const Character character = characterFrom(xml);
        QVERIFY(!character.dimensions[0].isDirected && character.states.empty() &&
                !character.scripts[0].events[0].held);
        QVERIFY(character.formerNames.presentNames.empty() && character.day == usualDay);
        VERIFY_CONTAINS(
            reportOn(xml),
            R"(the attribute 'directed' of <dimension> is ignored in a file of format 1; to use it, say format="2")");

        _scratch.write("old.der.xml", xml);
        const Character child =
            characterFrom("<character format='2' extends='old.der.xml'/>", _scratch.filePath("child.der.xml"));
        QVERIFY(!child.dimensions[0].isDirected && child.states.empty() && child.day == usualDay);

        Diagnostics diagnostics;
        QCOMPARE(countOfFormat2(rootElement(parseDocument(xml, diagnostics, {}).tree), ElementType::Character), 7U);
        QCOMPARE(countOfFormat2(rootElement(parseDocument(contentsOf(actorPath()), diagnostics, {}).tree),
                                ElementType::Character),
                 0U);
    }

    void mistakesAreNamed_data() {
        QTest::addColumn<QString>("elements");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* elements, const char* message) {
            QTest::newRow(message) << elements << message;
        };
        row(R"(<script><impulse at="0" name="a" target="Bern"/></script>)",
            "unknown person 'Bern'; did you mean 'Bren'?");
        row(R"(<bound dimension="trust" target="bren" max="1"/>)", "unknown person 'bren'");
        row(R"(<script><set at="0" dimension="fear" level="1" target="Bren"/></script>)", "'fear' is not directed");
        row(R"(<person name="Zoe"><rest dimension="fear" level="0"/></person>)",
            "has no rest of its own towards 'Zoe'");
        row(R"(<person name="Zoe"><rest dimension="trust" level="2"/></person>)", "outside the range of 'trust'");
        row(R"(<state name="s"><when dimension="fear"/></state>)", "needs exactly one of above");
        row(R"(<state name="s"><when dimension="feer" above="1"/></state>)", "did you mean 'fear'?");
        row(R"(<trait name="t"><scales parameter="fear.decai" by="2"/></trait>)", "did you mean 'fear.decay'?");
        row(R"(<trait name="t"><scales parameter="fear.decay" by="0"/></trait>)", "by '0' is out of range");
        row(R"(<reply to="a" state="glad">Hm.</reply>)", "unknown state 'glad'");
        row(R"(<state name="s"/><script><expect at="0" state="s" min="1"/></script>)",
            "cannot have both state and min");
        row(R"(<script><release at="1" name="a"/></script>)", "so this releases nothing");
        row(R"(<script><impulse at="1" name="a"/></script>)", "has no target, and all that it moves is directed");
        row(R"(<dimension name="rage" decay="1" was="fear"/>)", "the former name 'fear' is taken");
    }

    void mistakesAreNamed() {
        QFETCH(QString, elements);
        QFETCH(QString, message);
        VERIFY_CONTAINS(
            reportOn(R"(<character><impulse name="a"/><dimension name="fear" decay="1"/><person name="Bren"/>
            <dimension name="trust" directed="true" decay="1"><effect impulse="a"/></dimension>)" +
                     elements.toStdString() + "</character>"),
            message);
    }

    void aScriptWithTooManyPeopleIsRefused() {
        std::string xml =
            R"(<character><impulse name="a"/><dimension name="d" directed="true" decay="1"><effect impulse="a"/></dimension><script>)";
        for (std::size_t number = 0; number < limits::people; ++number)
            xml += "<impulse at='0' name='a' target='guest " + std::to_string(number) + "'/>";
        QCOMPARE(reportOn(xml + "</script></character>"), "");
        VERIFY_CONTAINS(reportOn(xml + R"(<impulse at="0" name="a" target="Zoe"/></script></character>)"),
                        "with 'Zoe' the script passes the limit of 256 people");
    }

    void aRelativeIsOneLine() {
        _scratch.write("base.der.xml", companion());
        const Character child = characterFrom(R"(<character extends="base.der.xml"><trait name="temper" value="-1"/>
            <reply to="insult" state="furious">Enough.</reply><dimension name="grudge" decay="3d"/></character>)",
                                              _scratch.filePath("child.der.xml"));
        const std::vector<Dimension> dimensions = dimensionsWithTraits(child);
        QCOMPARE(findNamed(dimensions, "anger")->envelope.decay, 4.0);
        QCOMPARE(findNamed(child.dimensions, "anger")->envelope.decay, 8.0);
        QCOMPARE(findNamed(dimensions, "grudge")->envelope.decay, 3 * 1440.0);
        QCOMPARE(child.replies.size(), characterFrom(companion()).replies.size());
        QCOMPARE(child.replies[8].line.text, "Enough.");
    }

    void aChildKeepsItsOwnReplyWhenItIsSaved() {
        _scratch.write("base.der.xml", companion());
        const std::string xml =
            R"(<character extends="base.der.xml"><reply to="combat">Run <emphasis>now</emphasis>!</reply></character>)";
        Diagnostics diagnostics;
        const LoadedDocument loaded = parseDocument(xml, diagnostics, _scratch.filePath("child.der.xml").toStdString());
        QCOMPARE(
            characterFrom(writeXml(ownPart(loaded.tree)), _scratch.filePath("child.der.xml")).replies.back().line.text,
            "Run now!");
    }

    void formerNamesReachTheRenamedThing() {
        const Character base = edited([](TreeEdit& edit, const Character& character) {
            const auto rename = [&edit](const auto& items, const std::string& from, const char* to) {
                setField(edit, findNamed(items, from)->origin.node, "name", to);
                keepFormerName(edit, findNamed(items, from)->origin.node, from);
            };
            rename(character.dimensions, "anger", "rage");
            rename(character.impulses, "insult", "slight");
            rename(character.people, "Bren", "Brendan");
            edit.set(edit.root(), "name", "Renamed");
        });
        QCOMPARE(parametersOf(base.traits[0]),
                 (std::vector<std::string>{"slight/rage.gain", "rage.decay", "slight/scowl.peak.midpoint"}));
        QCOMPARE(base.states[0].whens[0].dimension, "rage");
        QCOMPARE(base.scripts[0].events[3].target, "Brendan");

        Diagnostics diagnostics;
        const Script script = readScript(*parseXml(R"(<script><impulse at="0" name="insult" target="Bren"/>
            <expect at="1" dimension="anger" target="Bren" min="0"/></script>)",
                                                   diagnostics),
                                         base, diagnostics);
        QCOMPARE(diagnostics.report("f"), "");
        QCOMPARE(script.events[0].name + script.events[0].target + script.expectations[0].dimension,
                 "slightBrendanrage");

        _scratch.write("renamed.der.xml", R"(<character><impulse name="slight" was="insult"/>
            <dimension name="rage" was="anger, ire" decay="8"><effect impulse="slight"/></dimension></character>)");
        const Character child = characterFrom(R"(<character format="2" extends="renamed.der.xml">
            <dimension name="anger" decay="2"><effect impulse="insult" gain="0.25"/></dimension>
            <trait name="t" value="1"><scales parameter="insult/ire.gain" by="2"/></trait></character>)",
                                              _scratch.filePath("child.der.xml"));
        QCOMPARE(child.dimensions.size(), 1U);
        QCOMPARE(child.dimensions[0].envelope.decay, 2.0);
        QCOMPARE(dimensionsWithTraits(child)[0].effects.at(0).gain, 0.5);

        Memories memories{.preferences = {{{"Bren"}, {{"anger", 0.5}}}}};
        memories.rename(base.formerNames);
        QCOMPARE(memories.preferenceFor("Brendan")->riseOf("rage"), 0.5);
    }

    void whatIsRemovedTakesItsLinksAlong() {
        const Character character = edited([](TreeEdit& edit, const Character& before) {
            removeWithReferences(edit,
                                 {findNamed(before.dimensions, "anger")->origin.node, before.people[1].origin.node});
        });
        QCOMPARE(parametersOf(character.traits[0]), std::vector<std::string>{"insult/scowl.peak.midpoint"});
        QCOMPARE(character.scripts[0].events[3].target, "Bren"); // who is then a stranger
        QVERIFY(!findNamed(character.states, "furious"));        // which would else hold always
    }

    void anyNumberJoinsATrait() {
        const Character character = edited([](TreeEdit& edit, const Character& before) {
            const NodeId fear = findNamed(before.dimensions, "fear")->origin.node;
            addToTrait(edit, before, "nerves", fear, "onset");
            addToTrait(edit, before, "temper", fear, "rest");
            edit.set(findNamed(before.dimensions, "anger")->effects[0].origin.node, "muted",
                     "true"); // which a trait names
        });
        QVERIFY(character.traits.back().links.at(0).scales && !character.traits[0].links.back().scales);
        QCOMPARE(character.traits.back().links[0].parameter, "fear.onset");
    }
};

DURATIVE_SUITE(CompanionFilesTest, "companion_files");

} // namespace durative::test

#include "companion_files_test.moc"
