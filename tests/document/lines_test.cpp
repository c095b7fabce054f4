#include "core/document/edit/clipboard.h"
#include "core/document/edit/expression_edits.h"
#include "core/document/edit/face_edits.h"
#include "core/document/edit/line_edits.h"
#include "core/document/edit/references.h"
#include "core/document/edit/script_edits.h"
#include "core/document/xml/line_markup.h"
#include "core/model/advice.h"
#include "core/model/signal_table.h"
#include "core/model/turns.h"
#include "core/model/words.h"
#include "tests/support/random_character.h"
#include "tests/support/suites.h"
#include "tests/support/workbench.h"

namespace durative::test {

class LinesTest : public QObject {
    Q_OBJECT

    const QString _path = sourcePath("tests/fixtures/versions/acting.v1.der.xml");
    const std::string _acting = contentsOf(_path);
    const std::string _child =
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<character extends=\"acting.v1.der.xml\"/>\n";

    static QString timed(const std::string& text) {
        QStringList all;
        for (const Word& word : timedWords(text, 1))
            all << QString("%1 %2-%3")
                       .arg(QString::fromStdString(text.substr(word.begin, word.end - word.begin)))
                       .arg(word.start / 1000)
                       .arg(word.stop / 1000);
        return all.join('|');
    }

    static QString reportOn(const std::string& elements) {
        Diagnostics diagnostics;
        if (const auto character = parseCharacter(characterXml(elements), diagnostics))
            findPointless(*character, diagnostics);
        return QString::fromStdString(diagnostics.report("f"));
    }

    static std::string markupOf(const Workbench& bench, std::size_t line) {
        return lineMarkup(*findNode(bench.tree, bench.character().scripts[0].lines.at(line).origin.node));
    }

    static std::string tableText(const Character& character) {
        std::string text;
        for (const SignalRow& row : signalTable(character))
            text += writeXml(toXml(row));
        return text;
    }

private slots:
    void theStoredSampleOpensWhole() {
        Diagnostics diagnostics;
        const Character character = parseCharacter(_acting, diagnostics).value();
        QCOMPARE(diagnostics.report("f"), "");
        QCOMPARE(Workbench(_acting).text(), _acting);
        const Appearance& face = character.appearance;
        QVERIFY(face.likeness.look == Look::Woman && face.likeness.skin == 0.6 && face.avatar == "heads/ada.vrm");
        QVERIFY(face.bindings[0].shape == "smileLeft" && face.bindings[0].weight == 0.8 &&
                face.bindings[1].shape.empty());
        const auto& rows = character.signalRows;
        QVERIFY(rows[0].above == 0.3 && rows[0].head.tilt == -0.2 && rows[0].units[0].side == Side::Left &&
                rows[1].below == -0.4);

        const Script& script = character.scripts[0];
        QVERIFY(script.lines[0].text == "Thank you so much" && script.lines[0].language == "en-gb");
        QVERIFY(script.lines[0].spans[0].start == 560'000 && script.lines[0].spans[0].stop == 720'000);
        QVERIFY(script.lines[1].text == "Grüß dich, R&D?" && script.lines[1].language == "de");
        QVERIFY(script.lines[1].spans[1].function == SignalFunction::Question &&
                script.lines[1].spans[1].start == 350'000);
        QVERIFY(script.lines[2].words.empty() && script.lines[2].spans.size() == 2);
        QCOMPARE(script.events[1].at, toMicros(3.72));
        QCOMPARE(script.events[2].at, toMicros(7.6));
        QVERIFY(script.events[2].valence == -1 && script.events[2].target == "Bob");
        QVERIFY(script.poses[0].attack == 0.2 && script.poses[0].units[1].weight == 0.7);
        QCOMPARE(script.duration(), toMicros(16 + 30));
        QCOMPARE(
            runProgram("xmllint", {"--noout", "--schema", sourcePath("resources/schema/durative.xsd"), _path}).status,
            0);
    }

    void theStoredFigureAndRecordingOpenWhole() {
        const QString path = sourcePath("tests/fixtures/versions/acting.v2.der.xml");
        Diagnostics diagnostics;
        const Character character = parseCharacter(contentsOf(path), diagnostics).value();
        const Appearance& face = character.appearance;
        QVERIFY(
            (face.likeness == Likeness{Look::Man, {}, Hair::Long, "#b0b0b0", "#306040", "#402060", 0.8, -0.5, false}));
        QVERIFY(face.showsBody && face.posture == 1.5 && face.voice == "en_US-joe-medium");
        QVERIFY(face.gestures.at(0).when == Occasion::Sad && face.gestures[0].size == 0.5);
        QVERIFY(gestureNames.at(face.gestures.at(1).gesture) == "fists" && face.gestures[1].size == 0);
        const Line& line = character.scripts[0].lines.at(0);
        QVERIFY(line.audio == "takes/hello.wav" && line.words.at(1).start == 500'000 &&
                line.lips.at(1).stop == 900'000);
        QCOMPARE(
            runProgram("xmllint", {"--noout", "--schema", sourcePath("resources/schema/durative.xsd"), path}).status,
            0);
    }

    void anImpulseInALineIsAnOrdinaryEvent() {
        QCOMPARE(runCli({"run", _path, "--activations"}).rows().at(1).mid(0, 2), (QStringList{"3.72", "joy"}));
        QCOMPARE(runCli({"check", _path}).status, 0);
    }

    void wordsAreTimedByTheirLetters() {
        QCOMPARE(timed("“Don't,” he said. 3.5 😀"), "Don't 0-380|he 580-740|said 740-1120|3.5 1520-2460");
        QCOMPARE(timed("Да — нет"), "Да 0-280|нет 480-830");
        QCOMPARE(timed("你好。はい"), "你 0-260|好 260-620|は 1020-1160|い 1160-1400");
        QCOMPARE(timedWords("cafe\u0301 noir", 1).back().start, timedWords("caf\u00e9 noir", 1).back().start);
        QCOMPARE(timed("... ?"), "");
        QVERIFY(likelyLanguage("OK, да") == "ru" && likelyLanguage("私は猫") == "ja" && likelyLanguage("né") == "en");
    }

    void layoutChangesNoTime() {
        const Script script = characterFrom(characterXml("<script><say at='3'>\n  Thank\tyou <!-- x -->\r\n  <b>so</b>"
                                                         " <impulse name='a'/> much\n</say></script>"))
                                  .scripts[0];
        QVERIFY(script.lines[0].text == "Thank you so much" && script.events[0].at == toMicros(3.72));
    }

    void subtitlesFollowTheWords() {
        const Script script = characterFrom(_acting).scripts[0];
        QVERIFY(!subtitleAt(script, toMicros(2.9)).line && !subtitleAt(script, toMicros(5)).line);
        QCOMPARE(subtitleAt(script, toMicros(3.6)).word, &script.lines[0].words[2]);
        const Subtitle paused = subtitleAt(script, toMicros(6.9));
        QVERIFY(paused.line == &script.lines[1] && !paused.word);
    }

    void mistakesAreNamed() {
        for (const auto& [elements, message] : std::initializer_list<std::pair<std::string, const char*>>{
                 {"<script><say>Hi</say></script>", "<say> has no at"},
                 {"<script><say at='0'><emphasys>Hi</emphasys></say></script>", "did you mean 'emphasis'?"},
                 {"<script><say at='0'><impulse name='b'/></say></script>", "unknown impulse 'b'"},
                 {"<script><say at='0'><impulse name='a'>Hi</impulse></say></script>", "cannot hold words"},
                 {"<script><say at='0' lang='../en'>Hi</say></script>", "is not a language tag"},
                 {"<script><say at='0'>" + std::string(1001, 'a') + "</say></script>", "passes the limit of 1000"},
                 {"<script><say at='0'>Good morning</say><say at='0.5'>Hi</say></script>",
                  "the next line cuts it short"},
                 {"<script duration='1'><say at='2'>Hi</say></script>", "the line at 2 s comes after the end"},
                 {"<script><pose at='0' duration='1'><unit au='3'/></pose></script>", "unknown action unit 3"},
                 {"<signal function='emphasis' dimension='d'/>", "unknown dimension 'd'"},
                 {"<signal function='emphasis' above='0.5'/>", "has a level but no dimension"},
                 {"<face><map control='viseme_a'/></face>", "did you mean 'viseme_aa'?"},
                 {"<face/><face/>", "duplicate <face>"}})
            VERIFY_CONTAINS(reportOn(elements), message);
    }

    void typedMarkupComesBackAsTyped() {
        for (const std::string markup :
             {"Thank you <emphasis>so</emphasis> much", "R&D: 1 < 2 > 0, x<y, <3 ]]> &nbsp;", "&lt;emphasis> &amp;amp;",
              "<greeting>Hi</greeting> <question>you  two</question>", R"(<impulse name="a" label="R&amp;D >"/>Да)",
              "<agreement/> <!-- why --> <refusal/>"}) {
            Workbench bench(characterXml(R"(<script><say at="1">before</say></script>)"));
            TreeEdit edit = bench.edit();
            QCOMPARE(objectionToLine(bench.character(), markup), "");
            const Script script = bench.character().scripts[0];
            setLineMarkup(edit, script, script.lines[0].origin.node, markup);
            QCOMPARE(markupOf(Workbench(bench.text()), 0), markup);
        }
    }

    void badMarkupIsRefusedWithItsCause() {
        const Character character = characterFrom(_acting);
        for (const auto& [markup, message] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"<emphasis>so", "<emphasis> is not closed"},
                 {"so</emphasis>", "</emphasis> closes nothing"},
                 {"<question><emphasis>so</question></emphasis>", "<emphasis> is not closed"},
                 {"<emphasis so", "is not finished"},
                 {"<emphasys>so</emphasys>", "did you mean 'emphasis'?"},
                 {"<b>so</b>", "unknown tag 'b'"},
                 {"<impulse name=a/>", "straight quotes"},
                 {"<impulse name='b'/>", "unknown impulse 'b'"},
                 {"<impulse name='a' intensity='2'/>", "out of range"},
                 {" ", "needs words"}})
            VERIFY_CONTAINS(QString::fromStdString(objectionToLine(character, markup)), message);
    }

    void anyMarkupThatParsesSettlesAtOnce() {
        const std::vector<std::string> pieces{"<",        ">",          "&",           "amp;", "&lt;", "/",
                                              "emphasis", "<emphasis>", "</emphasis>", " ",    "a",    "\"",
                                              "<!--",     "-->",        "<refusal/>",  "é",    "&#65;"};
        int parsed = 0;
        for (unsigned seed = 0; seed < 3000; ++seed) {
            Dice dice(seed);
            std::string typed = "a";
            for (int i = 0; i < 6; ++i)
                typed += dice.pick(pieces);
            Diagnostics diagnostics;
            const std::optional<XmlNode> say = parseLineMarkup(typed, diagnostics);
            QCOMPARE(diagnostics.hasErrors(), !say);
            if (say) {
                QCOMPARE(writeXml(parseLineMarkup(lineMarkup(*say), diagnostics).value()), writeXml(*say));
                ++parsed;
            }
        }
        QVERIFY(parsed > 500);
    }

    void aRewrittenLineSavesUndoesAndKeepsItsExpectation() {
        const std::string markup = "<emphasis>Many</emphasis> thanks, <impulse name=\"a\"/>friend";
        for (const std::string& xml : {_acting, _child}) {
            Workbench bench(xml, _path + ".child");
            const Script script = bench.character().scripts[0];
            TreeEdit edit = bench.edit();
            setLineMarkup(edit, script, script.lines[0].origin.node, markup);
            const Workbench saved(bench.text(), _path + ".child");
            QCOMPARE(markupOf(saved, 0), markup);
            QCOMPARE(markupOf(saved, 1), markupOf(Workbench(_acting), 1));
            QCOMPARE(saved.character().scripts[0].expectations[0].at, toMicros(3.98));
            std::vector<TreeChange> changes = edit.takeChanges();
            undo(bench.tree, changes);
            QCOMPARE(bench.text(), xml);
        }
    }

    void aChildsWordsCanBeReverted() {
        Workbench bench(_child, _path + ".child");
        const Script script = bench.character().scripts[0];
        TreeEdit edit = bench.edit();
        setLineMarkup(edit, script, script.lines[2].origin.node, "Plain words");
        edit.revertAll(script.lines[2].origin.node);
        QCOMPARE(bench.text(), _child);
    }

    void linesAndPosesMoveWithEvents() {
        Workbench bench(_acting);
        const Character before = bench.character();
        const Script& was = before.scripts[0];
        TreeEdit edit = bench.edit();
        moveEvents(edit, before, was, {was.lines[0].origin.node, was.events[1].origin.node, was.poses[0].origin.node},
                   toMicros(-9), 0);
        const Script is = characterFrom(bench.text()).scripts[0];
        QVERIFY(is.lines[0].at == 0 && is.poses[0].at == toMicros(10) && is.lines[1].at == toMicros(6));
        QVERIFY(is.events[1].at == toMicros(0.72) && is.expectations[0].at == toMicros(0.72));
    }

    void anImpulseMovedAloneKeepsItsWord() {
        Workbench bench(_acting);
        TreeEdit edit = bench.edit();
        const auto move = [&](double seconds, double higher) {
            const Character before = bench.character();
            moveEvents(edit, before, before.scripts[0], {before.scripts[0].events[1].origin.node}, toMicros(seconds),
                       higher);
        };
        move(-0.5, 0.1);
        QCOMPARE(markupOf(bench, 0),
                 R"(Thank you <emphasis>so</emphasis> <impulse name="a" intensity="0.7" offset="-0.5"/>much)");
        QCOMPARE(bench.character().scripts[0].expectations[0].at, toMicros(3.22));
        move(0.5, -0.1);
        QCOMPARE(bench.text(), _acting);
    }

    void pastingBringsLinesPosesAndLooseImpulses() {
        const Workbench source(_acting);
        const Script was = source.character().scripts[0];
        Workbench target("<character><script/></character>");
        TreeEdit edit = target.edit();
        pasteXml(edit,
                 copyToXml(rootElement(source.tree), {was.events[1].origin.node, was.lines[1].origin.node,
                                                      was.events[2].origin.node, was.poses[0].origin.node}),
                 {.script = target.character().scripts[0].origin.node, .time = toMicros(0.72)});
        const Script is = characterFrom(target.text()).scripts[0];
        QCOMPARE(markupOf(target, 0), markupOf(source, 1));
        QVERIFY(is.events.size() == 2 && is.events[0].line == 0 && is.events[0].at == toMicros(0.72));
        QVERIFY(is.lines[0].at == toMicros(3) && is.poses[0].at == toMicros(10) && is.poses[0].units.size() == 2);
    }

    void namesAreFollowedIntoLinesAndSignals() {
        Workbench bench(_acting);
        TreeEdit edit = bench.edit();
        const NodeId impulse = bench.character().impulses[0].origin.node;
        setField(edit, impulse, "name", "praise");
        setField(edit, bench.dimension("joy"), "name", "glee");
        const Character renamed = characterFrom(bench.text());
        QVERIFY(renamed.scripts[0].events[1].name == "praise" && renamed.signalRows[0].dimension == "glee");
        removeWithReferences(edit, {impulse, bench.dimension("glee")});
        QCOMPARE(characterFrom(bench.text()).signalRows.size(), 1U);
        QCOMPARE(markupOf(bench, 0), "Thank you <emphasis>so</emphasis> much");
    }

    void writingTheBuiltInSignalsChangesNothing() {
        Workbench bench(contentsOf(actorPath()));
        TreeEdit edit = bench.edit();
        for (std::size_t row = 0; row < 35; ++row) {
            const NodeId id = stateSignal(edit, bench.character(), signalTable(bench.character())[row]);
            QCOMPARE(signalTable(bench.character())[row].origin.node, id);
        }
        QCOMPARE(characterFrom(bench.text()).signalRows.size(), 35U);
        QCOMPARE(tableText(characterFrom(bench.text())), tableText(actor()));
    }

    void aNewSignalKeepsTheOthersOfItsFunction() {
        Workbench bench(contentsOf(actorPath()));
        TreeEdit edit = bench.edit();
        const NodeId row = addSignal(edit, bench.character(), {.dimension = "anger", .units = {{.actionUnit = 4}}});
        setUnits(edit, row, std::vector<ExpressionUnit>{{9, Side::Left, 0.5}});
        const Character after = characterFrom(bench.text());
        QVERIFY(after.signalRows.size() == 7 && signalTable(after).size() == 35);
        QVERIFY(after.signalRows.back().units.size() == 1 && after.signalRows.back().units[0].actionUnit == 9);
    }

    void theFaceComesAndGoesWithItsValues() {
        const std::string plain = contentsOf(actorPath());
        Workbench bench(plain);
        TreeEdit edit = bench.edit();
        setAppearance(edit, "look", "man");
        setBindings(edit, "AU12", std::vector<Binding>{{.shape = "grin", .weight = 0.5}, {.shape = "cheeks"}});
        const Appearance face = characterFrom(bench.text()).appearance;
        QVERIFY(face.likeness.look == Look::Man && face.bindings.size() == 2 && face.bindings[0].weight == 0.5);
        setAppearance(edit, "look", std::nullopt);
        setBindings(edit, "AU12", {});
        QCOMPARE(bench.text(), plain);
    }

    void aChildFindsItsBasesAvatarAndChangesItsBindings() {
        const QString location = sourcePath("tests/fixtures/child.xml");
        Workbench bench("<character extends='versions/acting.v1.der.xml'/>", location);
        TreeEdit edit = bench.edit();
        setBindings(edit, "AU12_L", std::vector<Binding>{{.shape = "smileLeft"}});
        const Appearance face = characterFrom(bench.text(), location).appearance;
        QCOMPARE(face.avatar, "versions/heads/ada.vrm");
        QVERIFY(face.likeness.look == Look::Woman && face.bindings.size() == 2 && face.bindings[1].weight == 1);
    }
};

DURATIVE_SUITE(LinesTest, "lines");

} // namespace durative::test

#include "lines_test.moc"
