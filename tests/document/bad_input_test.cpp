#include "core/document/xml/character_xml.h"
#include "core/engine/sim/window.h"
#include "core/face/pose/animator.h"
#include "tests/support/random_character.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"

namespace durative::test {

class BadInputTest : public QObject {
    Q_OBJECT

    static QString reportOn(const std::string& xml) {
        Diagnostics diagnostics;
        const bool accepted = parseCharacter(xml, diagnostics).has_value();
        return (accepted ? "accepted\n" : "") + QString::fromStdString(diagnostics.report("f"));
    }

    static std::string repeated(const std::string& text, int times) {
        return QByteArray::fromStdString(text).repeated(times).toStdString();
    }

    static void mutate(std::string& xml, Dice& dice) {
        static const std::vector<std::string> values{"",       "0",     "-1",    "1e9", "1e-320", "nan",  "1e999",
                                                     "steady", "drive", "decay", "a",   "anger",  "&#0;", "\xff"};
        const std::size_t at = dice.below(xml.size());
        const std::size_t open = xml.find("=\"", at);
        if (dice.chance(0.75) && open != std::string::npos)
            xml.replace(open + 2, xml.find('"', open + 2) - open - 2, dice.pick(values));
        else if (dice.chance(0.3))
            xml[at] = static_cast<char>(dice.below(256));
        else if (dice.chance(0.5))
            xml.erase(at, dice.below(60));
        else
            xml.insert(at, xml.substr(dice.below(xml.size()), dice.below(200)));
    }

private slots:
    void isNamedWithItsLineAndAMend_data() {
        QTest::addColumn<QString>("elements");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* elements, const char* message) {
            QTest::newRow(elements) << elements << message;
        };
        row("<bound dimension='angr' max='1'/>", "unknown dimension 'angr'; did you mean 'anger'?");
        row("<bound dimension='anger'/>", "<bound> has no range; add min, max or both");
        row("<bound dimension='anger' min='1' max='0'/>", "min 1 is above max 0");
        row("<dimension name='d' decay='NaN'/>", "decay 'NaN' is not a finite number");
        row("<dimension name='d' decay='inf'/>", "decay 'inf' is not a finite number");
        row("<dimension name='d' decay='1e999'/>", "decay '1e999' is not a finite number");
        row("<dimension name='d' decay='0'/>", "decay '0' is out of range; give a number of seconds above 0");
        row("<dimension name='d' decay='0,5'/>", "decay '0,5' has a comma; write decimals with a point, as '0.5'");
        row("<dimension name='d'/>", "<dimension> has no decay; add decay=");
        row("<dimension name=' ' decay='1'/>", "name is empty");
        row("<dimension name='anger' decay='1'/>", "duplicate dimension 'anger', first on line 1");
        row("<dimension name='d' decay='1' kind='Mood'/>", "kind cannot be 'Mood'; did you mean 'mood'?");
        row("<dimension name='d' decay='1' min='1'/>", "min 1 leaves no room below max 1");
        row("<dimension name='d' decay='1' rest='2'/>", "rest 2 is outside the range of 'd'; give a rest from 0 to 1");
        row("<dimension name='d' decay='1' color='red'/>", "color 'red' is not a colour");
        row("<dimension name='d' decay='1' expression='hapy'/>", "unknown expression 'hapy'; did you mean 'happy'?");
        row("<dimension name='d' decay='1'><effect/></dimension>", "<effect> needs exactly one of");
        row("<dimension name='d' decay='1'><effect valence='0.5'/></dimension>",
            "valence '0.5' is out of range; give 1, 0 or -1");
        row("<dimension name='d' decay='1'><effect impulse='a'><filter/><filter on='peak'/></effect></dimension>",
            "duplicate filter");
        row("<dimension name='d' decay='1'><filter/></dimension>",
            "<filter> cannot be inside <dimension>; move it into <effect>");
        row("<dimention name='d' decay='1'/>", "unknown element 'dimention'; did you mean 'dimension'?");
        row("<script><haer at='1' text='x'/></script>", "unknown element 'haer'; did you mean 'hear'?");
        row("<script><sya at='1'>x</sya></script>", "unknown element 'sya'; did you mean 'say'?");
        row("<Face/>", "unknown element 'Face'; did you mean 'face'?");
        row("<say at='1'>x</say>", "<say> cannot be inside <character>; move it into <script>");
        row("<script><present at='1' objects='x'/><interrupt/></script>", "<interrupt> has no at");
        row("<expression name='e'><unit au='3'/></expression>", "unknown action unit 3; use one of 1, 2, 4");
        row("<script><impulse at='-1' name='a'/></script>", "at '-1' is out of range");
        row("<script><impulse at='1' name='a' intensity='1.5'/></script>",
            "intensity '1.5' is out of range; give a number from 0 to 1");
        row("<script><impulse at='1' name='zzz'/></script>", "unknown impulse 'zzz'; use 'a'");
        row("<script><set at='1' dimension='anger' level='-1'/></script>", "level -1 is outside the range of 'anger'");
        row("<script><expect at='1' activation='anger'/></script>", "in <expect>, activation=");
        row("<impulse name='b' name='c'/>", "duplicate attribute");
        row("<impulse name='R&D'/>", "broken XML at column");
        row("<impulse name='&nbsp;'/>", "unknown entity");
        row("<script>", "this closing tag does not match: <script> from line 2 is not closed");
    }

    void isNamedWithItsLineAndAMend() {
        QFETCH(QString, elements);
        QFETCH(QString, message);
        const QString report = reportOn(characterXml("<dimension name='anger' decay='1'/>\n" + elements.toStdString()));
        QVERIFY2(report.startsWith("f:2: " + message) && report.count('\n') == 1, qPrintable(report));
    }

    void allErrorsComeAtOnceInLineOrder() {
        const QStringList lines = reportOn(characterXml("\n<bound dimension='x' max='1'/>\n<dimension name='d' "
                                                        "decay='-1' onset='x'/>\n<impulse name='a'/>"))
                                      .split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 4);
        QCOMPARE(lines[0].left(4) + lines[1].left(4) + lines[2].left(4) + lines[3].left(4), "f:2:f:3:f:3:f:4:");
        VERIFY_CONTAINS(reportOn(characterXml(repeated("<bound/>", 500))), "f: and 800 more");
    }

    void anUnknownAttributeIsOnlyAWarning() {
        QCOMPARE(reportOn(characterXml("<dimension name='d' decay='1' treshold='1' xmlns:t='u' t:note='x'/>")),
                 "accepted\nf:1: warning: unknown attribute 'treshold' of <dimension> is ignored; did you mean "
                 "'threshold'?\n");
    }

    void filesOfAnotherSortAreNamed() {
        VERIFY_CONTAINS(reportOn(""), "f:1: the file is empty");
        VERIFY_CONTAINS(reportOn("{\"json\": 1}"), "f:1: this is not XML");
        VERIFY_CONTAINS(reportOn("<html/>"), "f:1: the file holds 'html' where a <character> is needed");
        VERIFY_CONTAINS(reportOn("<character><impulse name='a'"), "f:1: the file ends inside");
        QCOMPARE(reportOn("<character format='3'><bound/></character>"),
                 "f:1: format '3' is newer than this Durative, which reads format 2; update Durative\n");
    }

    void entityTricksAreRefused() {
        for (const std::string doctype :
             {"[<!ENTITY a 'xx'><!ENTITY b '&a;&a;'>]", "[<!ENTITY b SYSTEM 'other.txt'>]", "SYSTEM 'other.dtd'"})
            VERIFY_CONTAINS(reportOn("<!DOCTYPE character " + doctype + "><character name='&b;'/>"), "f:1: a DOCTYPE");
        QCOMPARE(reportOn("<!DOCTYPE character><character/>"), "accepted\n");
    }

    void limitsHoldExactly() {
        std::string dimensions;
        for (int i = 0; i < 1000; ++i)
            dimensions += "<dimension name='d" + std::to_string(i) + "' decay='1'/>";
        QCOMPARE(reportOn(characterXml(dimensions)), "accepted\n");
        VERIFY_CONTAINS(reportOn(characterXml(dimensions + "<dimension/>")),
                        "f:1: more than the limit of 1000 dimensions");
        VERIFY_CONTAINS(reportOn(characterXml(repeated("<zz>", 63) + repeated("</zz>", 63))), "accepted");
        VERIFY_CONTAINS(reportOn(characterXml(repeated("<zz>", 64))),
                        "f:1: elements are nested deeper than the limit of 64");
        VERIFY_CONTAINS(reportOn(characterXml("<script>" + repeated("<set/>\n", 1'000'001))),
                        "f:1000001: more than the limit of 1000000 events");
    }

    void mutationsNeverCrash() {
        const QString childPath = sourcePath("tests/fixtures/versions/child.v1.der.xml");
        const std::array originals{
            contentsOf(actorPath()), contentsOf(sourcePath("tests/fixtures/conformance/edges.der.xml")),
            contentsOf(sourcePath("tests/fixtures/versions/everything.v1.der.xml")), contentsOf(childPath)};
        int accepted = 0;
        int refused = 0;
        for (unsigned seed = 0; seed < 4000; ++seed) {
            Dice dice(seed);
            std::string xml = dice.pick(originals);
            do
                mutate(xml, dice);
            while (dice.chance(0.5));
            Diagnostics diagnostics;
            const std::optional<Character> character = parseCharacter(xml, diagnostics, childPath.toStdString());
            QCOMPARE(character.has_value(), !diagnostics.hasErrors());
            ++(character ? accepted : refused);
            if (!character || character->scripts.empty() || character->dimensions.empty())
                continue;
            const Trace trace = traceOf(*character, character->scripts[0]);
            const std::array dimension{dice.below(character->dimensions.size())};
            const std::vector<Curve> curves = sampleWindow(trace, {0, character->scripts[0].duration(), 20}, dimension);
            for (const CurvePoint& point : curves[0])
                QVERIFY(std::isfinite(point.level));
            for (const double weight : Animator(*character).poseAt(trace, toMicros(2.5), {}).units)
                QVERIFY(weight >= 0 && weight <= 1);
        }
        QVERIFY(accepted > 300 && refused > 300);
    }
};

DURATIVE_SUITE(BadInputTest, "bad_input");

} // namespace durative::test

#include "bad_input_test.moc"
