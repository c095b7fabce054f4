#include "core/base/numbers.h"
#include "core/formats/exchange/run_emotionml.h"
#include "core/formats/exchange/script_import.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStandardPaths>

namespace durative::test {

class EmotionMlTest : public QObject {
    Q_OBJECT

    const Character _actor = actor();
    QString _report;

    static std::string document(const std::string& content) {
        return "<emotionml version='1.0' xmlns='http://www.w3.org/2009/10/emotionml' "
               "category-set='http://www.w3.org/TR/emotion-voc/xml#big6' dimension-set='own.xml#moods'>\n" +
               content + "</emotionml>";
    }

    std::optional<ImportedScript> imported(const std::string& xml, const ImportOptions& options) {
        Diagnostics diagnostics;
        std::optional<ImportedScript> result = importScript(xml, options, diagnostics);
        _report = QString::fromStdString(diagnostics.report("f"));
        return result;
    }

    /// "time name value" for each event, or the errors.
    QString eventsOf(const std::string& xml, const NameMap& names = {}) {
        const auto result = imported(xml, {.character = &_actor, .names = names});
        if (!result)
            return _report;
        QStringList events;
        for (const Event& event : result->script.events)
            events << QString::fromStdString(formatTime(event.at) + ' ' + event.name + ' ' + formatNumber(event.value));
        return events.join(", ");
    }

    /// Of the levels at a rate, or without one of the activations.
    static std::string exported(const Character& character, const Script& script, std::optional<double> rateHz,
                                const Preset* preset = nullptr) {
        const Run run = play({borrowed(character), borrowed(script), preset ? preset->name : ""});
        std::string xml;
        const TextSink sink = [&xml](std::string_view piece) { xml += piece; };
        if (rateHz)
            writeLevelsEmotionMl(run, *rateHz, sink);
        else
            writeActivationsEmotionMl(run, sink);
        return xml;
    }

    static Character awkward() {
        return characterFrom(R"(<character name="A &amp; B">
            <impulse name="happy"/><impulse name="happiness"/><impulse name="a b"/><impulse name="a&lt;b"/>
            <impulse name="a_b"/><impulse name="colère"/><impulse name="🙂"/><impulse name="«ǅ·:»"/>
            <dimension name="怒り" min="-2" max="6" decay="1" threshold="0.5"><effect impulse="a b" gain="2"/></dimension>
            <script name="odd" duration="9">
              <impulse at="0.000001" name="happy" intensity="0.123456789"/>
              <impulse at="1" name="happiness" valence="-1" label="&quot;Hi&quot; &lt;b>" cause="c" target="t"/>
              <impulse at="1" name="a&lt;b"/><impulse at="2.5" name="a b"/>
              <set at="3" dimension="怒り" level="-1.3" label="calm"/><set at="6" dimension="怒り" level="4" over="2.5"/>
            </script></character>)");
    }

    static QString fault(const QString& name) { return sourcePath("tests/fixtures/faults/emotionml/" + name); }

    /// Exports a run, and expects the same levels from running the export. Returns what that said.
    static QString rerun(const QString& character, const QStringList& flags) {
        const Scratch scratch;
        const QString path = scratch.filePath("run.emotionml");
        const QStringList run{"run", character, "--rate", "4"};
        const Finished first = runCli(run + flags);
        runCli(run + flags + QStringList{"--format", "emotionml", "-o", path});
        const Finished again = runCli(run + QStringList{"--script", path});
        return (first.status == 0 && again.out == first.out ? "the same: " : "another run: ") + again.err;
    }

    static QString sharedPath(const QString& name) { return sourcePath("../shared/data/emotionml/" + name); }

private slots:
    void readsWhatTheFileMeans_data() {
        QTest::addColumn<QString>("content");
        QTest::addColumn<QString>("events");
        QTest::addColumn<QString>("remark");
        const auto row = [](const char* name, const char* content, const char* events, const char* remark = "") {
            QTest::newRow(name) << content << events << remark;
        };
        row("several categories",
            "<emotion start='1500'><category name='fear' value='0.2'/><category name='anger'/></emotion>",
            "1.5 afraid 0.2, 1.5 angry 1");
        row("dates",
            "<emotion start='1268647332500'><category name='fear'/></emotion><emotion end='1268647331000' "
            "duration='1000'><category name='anger'/></emotion>",
            "0 angry 1, 2.5 afraid 1", "dates count from the earliest");
        row("anchors",
            "<emotion time-ref-uri='#a' time-ref-anchor-point='end' offset-to-start='-500'><category "
            "name='fear'/></emotion>"
            "<emotion id='a' start='1000' end='5000'><category name='anger'/></emotion>",
            "1 angry 1, 4.5 afraid 1", "end is left out");
        row("before 0",
            "<emotion offset-to-start='-500'><category name='fear'/></emotion><emotion start='0'><category "
            "name='anger'/></emotion>",
            "0 afraid 1, 0.5 angry 1", "moved 0.5 s later");
        row("media",
            "<emotion><category name='fear'/><reference uri='a.wav#t=npt:1:02.5,70'/></emotion>"
            "<emotion><category name='anger'/><reference uri='a.avi#t=smpte-25:0:02:00:05'/></emotion>",
            "62.5 afraid 1, 120.2 angry 1", "end is left out");
        row("an anchor at the end of a clip",
            "<emotion time-ref-uri='a.wav#xywh=1,1,2,2&amp;t=,7' time-ref-anchor-point='end'><category "
            "name='fear'/></emotion>",
            "7 afraid 1");
        row("a clip that ends before it starts",
            "<emotion><category name='fear'/><reference uri='a.wav#t=7,3'/></emotion>", "0 afraid 1",
            "the time in 'a.wav#t=7,3' is left out");
        row("an anchor without an end",
            "<emotion id='a' start='1000'><category name='fear'/></emotion>"
            "<emotion time-ref-uri='#a' time-ref-anchor-point='end'><category name='anger'/></emotion>",
            "1 afraid 1, 1 angry 1", "does not say when '#a' ends");
        row("no times", "<emotion><category name='fear'/></emotion><emotion><category name='anger'/></emotion>",
            "0 afraid 1, 3 angry 1", "no time");
        row("trace",
            "<emotion start='1000'><category name='fear'><trace freq='2Hz' samples='0 0.2 0.2 0.6 0.1 "
            "0.4'/></category></emotion>",
            "1.5 afraid 0.6, 3.5 afraid 0.3", "each climb");
        row("intensity",
            "<emotion start='0'><dimension name='intensity' value='0.3'/><category name='fear'/></emotion>",
            "0 afraid 0.3");
        row("dimensions",
            "<emotion start='0'><dimension name='Energy'><trace freq='1 Hz' samples='0.25 1'/></dimension><dimension "
            "name='dominance' value='1'/></emotion>",
            "0 energy -0.5, 1 energy 1", "f:2: warning: the dimension 'dominance' is left out");
        row("other names",
            "<emotion start='0' category-set='http://www.w3.org/TR/emotion-voc/xml#occ-categories'><category "
            "name='pride'/></emotion>",
            "0 happy 1", "'pride' is played as 'happy'");
        row("no impulse", "<emotion start='0'><category name='bored'/></emotion>", "",
            "the category 'bored' is left out");
        row("prefixes",
            "<e:emotion start='0' xmlns:e='http://www.w3.org/2009/10/emotionml' xmlns='urn:x'><e:category "
            "name='fear'/><category name='anger'/></e:emotion>",
            "0 afraid 1", "'category' is not in EmotionML's namespace");
    }

    void readsWhatTheFileMeans() {
        QFETCH(QString, content);
        QFETCH(QString, events);
        QFETCH(QString, remark);
        QCOMPARE(eventsOf(document(content.toStdString())), events);
        VERIFY_CONTAINS(_report, remark);
        QCOMPARE(_report.isEmpty(), remark.isEmpty());
    }

    void refusesWhatIsUnclear_data() {
        QTest::addColumn<QString>("content");
        const auto row = [](const char* content, const char* reason) { QTest::newRow(reason) << content; };
        row("<emotion/>", "describes nothing");
        row("<emotion><categroy name='fear'/></emotion>", "has no 'categroy'");
        row("<emotion><category name='fear' value='98%'/></emotion>", "cannot be '98%'");
        row("<emotion><category name='fear'/><category name='fear'/></emotion>", "each name once");
        row("<emotion><category name='fear' value='1'><trace freq='1Hz' samples='1'/></category></emotion>",
            "keep one");
        row("<emotion><category name='fear'><trace freq='0 Hz' samples='1'/></category></emotion>", "a rate above 0");
        row("<emotion><dimension name='energy'/></emotion>", "has no value");
        row("<emotion start='9' end='5'><category name='fear'/></emotion>", "not before its start");
        row("<emotion offset-to-start='2000000000000'><category name='fear'/></emotion>", "later than the limit");
        row("<emotion id='a' time-ref-uri='#a'><category name='fear'/></emotion>", "depends on itself");
        row("<emotion category-set='http://www.w3.org/TR/emotion-voc/xml#pad-dimensions'><category "
            "name='fear'/></emotion>",
            "of type category");
    }

    void refusesWhatIsUnclear() {
        QFETCH(QString, content);
        QVERIFY(!imported(document(content.toStdString()), {}));
        VERIFY_CONTAINS(_report, "f:2: ");
        VERIFY_CONTAINS(_report, QTest::currentDataTag());
    }

    void aMapOfNamesComesBeforeTheGuess() {
        QCOMPARE(eventsOf(document("<emotion start='0'><category name='fear'/><category name='anger'/></emotion>"),
                          {{"FEAR", "surprised"}, {"anger", ""}}),
                 "0 surprised 1");
    }

    void findsEmotionsAndTheirTextInAHost() {
        const auto result = imported("<m:emma xmlns:m='http://www.w3.org/2003/04/emma' "
                                     "xmlns='http://www.w3.org/2009/10/emotionml'><m:interpretation m:start='4000'>"
                                     "<emotion><category name='sad'/> Oh\n no <reference role='triggeredBy' "
                                     "uri='rain'/></emotion></m:interpretation></m:emma>",
                                     {});
        QVERIFY2(result, qPrintable(_report));
        QCOMPARE(writeXml(rootElement(result->tree).children.at(0)),
                 "<impulse at=\"4\" name=\"sad\" intensity=\"1\" label=\"Oh no\" cause=\"rain\"/>\n");
    }

    void anExportedRunComesBackAsItsScript() {
        for (const Character& character : {_actor, awkward()}) {
            Script script = character.scripts.front();
            script.expectations.clear();
            const std::string xml = exported(character, script, 2);
            const auto forCharacter = imported(xml, {.character = &character});
            QVERIFY2(forCharacter, qPrintable(_report));
            QCOMPARE(scriptXml(forCharacter->script), scriptXml(script));
            QCOMPARE(writeXml(imported(xml, {}).value().tree), writeXml(forCharacter->tree));
        }
    }

    void aGlideComesBack() { VERIFY_CONTAINS(rerun(actorPath(), {"--script", fault("glide.xml")}), "the same"); }

    void theRunOfAMindComesBack() {
        for (const char* name : {"applicant", "monkey", "mother", "pet"}) {
            const QString path = sourcePath(QString("resources/examples/%1.der.xml").arg(name));
            for (const Script& script : characterFrom(contentsOf(path), path).scripts) {
                const QString said = rerun(path, {"--script", QString::fromStdString(script.name)});
                QVERIFY2(said.startsWith("the same") && !said.contains("may differ"), qPrintable(name + said));
            }
        }
    }

    void aMindsRunDrivesACharacterWithoutOneByItsEmotions() {
        const QString applicant = sourcePath("resources/examples/applicant.der.xml");
        const auto result =
            imported(runCli({"run", applicant, "--format", "emotionml", "--rate", "1"}).out.toStdString(),
                     {.character = &_actor});
        QVERIFY2(result, qPrintable(_report));
        QVERIFY(!result->script.events.empty() && !result->script.needsMind());
    }

    void aMindsRunThatCannotComeBackSaysSo() {
        const Scratch scratch;
        const QString applicant = sourcePath("resources/examples/applicant.der.xml");
        std::string xml = contentsOf(applicant);
        std::string preset = "<preset name='flat'>";
        for (const Dimension& dimension : characterFrom(xml, applicant).dimensions)
            preset += "<set dimension='" + dimension.name + "' level='0.1'/>";
        xml.insert(xml.rfind("</character>"), preset + "</preset>");
        VERIFY_CONTAINS(rerun(scratch.write("flat.der.xml", xml), {"--preset", "flat"}), "may differ");
    }

    void onlyTheBestAlternativeIsPlayed() {
        std::string xml = contentsOf(fault("one-of.xml"));
        QCOMPARE(eventsOf(xml), "20 happy 1");
        VERIFY_CONTAINS(_report, "f:6: warning: this alternative is left out");
        xml.replace(xml.find("0.9"), 3, "0.01");
        QCOMPARE(eventsOf(xml), "20 angry 1");
    }

    void theStagesOfADerivationAreNotPlayed() {
        QCOMPARE(
            eventsOf("<m:emma xmlns:m='http://www.w3.org/2003/04/emma' xmlns='http://www.w3.org/2009/10/emotionml'>"
                     "<m:derivation><m:interpretation><emotion><category name='sad'/></emotion></m:interpretation>"
                     "</m:derivation><m:group m:time-ref-uri='a.wav#t=2' m:offset-to-start='500'><m:interpretation>"
                     "<emotion><category name='happy'/></emotion></m:interpretation></m:group></m:emma>"),
            "2.5 happy 1");
    }

    void mediaFragmentsPlaceEmotions() {
        QCOMPARE(eventsOf(contentsOf(fault("fragments.xml"))),
                 "10 afraid 0.5, 20 angry 0.5, 30 sad 1, 40 disgusted 1, 50 surprised 1, 60.5 happy 1");
    }

    void namesInAnyAlphabetStayAsTheyAre() {
        const QString xml = runCli({"run", fault("names.der.xml"), "--format", "emotionml"}).out;
        for (const char* part : {R"(<item name="colère">)", R"(<item name="悲しみ">)", R"(<category name="喜び")",
                                 R"(<dimension name="гнев">)"})
            VERIFY_CONTAINS(xml, part);
    }

    void levelsAndStrengthsAreRescaled() {
        const Character character = awkward();
        VERIFY_CONTAINS(exported(character, character.scripts.front(), 0.4).c_str(),
                        "<trace freq=\"0.4 Hz\" samples=\"0.25 0.5 0.209375 ");
        VERIFY_CONTAINS(exported(character, character.scripts.front(), std::nullopt).c_str(),
                        R"(<category name="怒り" value="0.5"/>)");
    }

    void aLongTraceIsCutWithoutLosingASample() {
        const Script script{.name = "long", .statedDuration = toMicros(7201)};
        const QString xml = QString::fromStdString(exported(awkward(), script, 1));
        QCOMPARE(xml.count("0.25"), 7202);
        VERIFY_CONTAINS(xml, R"(offset-to-start="7200000" duration="1000")");
    }

    void activationsCanDriveAnotherCharacter() {
        const Script script{.name = "one", .events = {{.at = 1'500'000, .name = "afraid"}}};
        QVERIFY(eventsOf(exported(_actor, script, std::nullopt)).startsWith("1.5 afraid "));
    }

    void exportsAreValidByTheSchema() {
        const QString schema = sharedPath("schema/emotionml.xsd");
        const QString xmllint = QStandardPaths::findExecutable("xmllint");
        if (!QFileInfo::exists(schema) || xmllint.isEmpty())
            QSKIP("needs xmllint and ../shared/data/emotionml");
        const Scratch scratch;
        QStringList arguments{"--noout", "--nonet", "--schema", schema};
        for (const Character& character : {_actor, awkward(), characterFrom("<character><script/></character>")})
            for (const std::optional<double> rate :
                 {std::optional(29.97), std::optional(1e-7), std::optional<double>()})
                arguments << scratch.write(QString("%1.xml").arg(arguments.size()),
                                           exported(character, character.scripts.front(), rate,
                                                    character.presets.empty() ? nullptr : &character.presets.back()));
        for (const QString& path : {fault("names.der.xml"), sourcePath("resources/examples/mother.der.xml")})
            arguments << scratch.write(QString("%1.xml").arg(arguments.size()),
                                       runCli({"run", path, "--format", "emotionml", "--rate", "1"}).out.toStdString());
        const Finished lint = runProgram(xmllint, arguments);
        QVERIFY2(lint.status == 0, qPrintable(lint.err));
    }

    void importsEveryValidSampleAndExplainsTheRest() {
        if (!QFileInfo::exists(sharedPath("EXPECTED.tsv")))
            QSKIP("needs ../shared/data/emotionml");
        const QStringList lines = QString::fromStdString(contentsOf(sharedPath("EXPECTED.tsv"))).trimmed().split('\n');
        const QRegularExpression unclear("fail_(156|2[1-4]3|2[134]6|224|42|50)");
        QVERIFY(lines.size() > 100);
        for (const QString& line : lines.mid(1)) {
            const QStringList cells = line.split('\t');
            const bool accepted = imported(contentsOf(sharedPath(cells[0])), {.character = &_actor}).has_value();
            QVERIFY2(accepted || (cells[1] != "valid" && _report.contains(';')), qPrintable(cells[0] + _report));
            QVERIFY2(!accepted || !cells[0].contains(unclear), qPrintable(cells[0]));
        }
    }
};

DURATIVE_SUITE(EmotionMlTest, "emotionml");

} // namespace durative::test

#include "emotionml_test.moc"
