#include "core/document/xml/character_xml.h"
#include "core/model/fields.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"

#include <QStringEncoder>
#include <QXmlStreamReader>

#include <set>

namespace durative::test {

class FormatTest : public QObject {
    Q_OBJECT

    static std::string rewritten(const std::string& xml) {
        Diagnostics diagnostics;
        return writeXml(parseXml(xml, diagnostics).value());
    }

    static std::string encoded(const QString& text, QStringConverter::Encoding encoding, bool withMark = false) {
        QStringEncoder encoder(encoding, withMark ? QStringConverter::Flag::WriteBom : QStringConverter::Flag::Default);
        return QByteArray(encoder(text)).toStdString();
    }

    const QString _everything = sourcePath("tests/fixtures/versions/everything.v1.der.xml");
    const QString _schema = sourcePath("resources/schema/durative.xsd");

private slots:
    void formatOneOpensWhole() {
        Diagnostics diagnostics;
        const Character character = parseCharacter(contentsOf(_everything), diagnostics).value();
        QCOMPARE(diagnostics.report("f"), "");
        const Dimension& joy = character.dimensions[0];
        QVERIFY((joy.envelope == Envelope{0.5, 1, 6, Shape::Gaussian}));
        QVERIFY(joy.min == -0.5 && joy.max == 2 && joy.rest == 0.1 && joy.threshold == 0.4 && joy.refractory == 2 &&
                joy.color == "#336699");
        QVERIFY(joy.effects[0].filters[1].on == FilterTarget::Decay &&
                joy.effects[0].filters[0].influences[0].on == SigmoidPart::Slope);
        QVERIFY(joy.position->y == -10 && character.valences[0].position->y == 40 &&
                joy.effects[0].filters[0].influences[0].muted);
        const Dimension& hunger = character.dimensions[1];
        QVERIFY(hunger.rest == 5 && hunger.envelope.shape == Shape::Steady);
        QVERIFY(character.expressions[0].units[0].side == Side::Left && character.expressions[0].release == 2);
        const Script& script = character.scripts[0];
        QVERIFY(script.events[0].valence == -1 && script.events[0].target == "Bob" &&
                script.events[0].label == "R&D <\"won\">");
        QVERIFY(script.expectations[0].fires == true && script.expectations[1].max == 5 &&
                character.bounds[0].grace == 1);
        QCOMPARE(character.scripts[1].duration(), toMicros(34));
    }

    void canonicalFilesAreWrittenBackByteForByte() {
        for (const QString& path : {actorPath(), _everything})
            QCOMPARE(rewritten(contentsOf(path)), contentsOf(path));
    }

    void writingKeepsWhatItDoesNotUnderstand() {
        const std::string canonical =
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<?style a?>\n<character mine=\"a&#10;b\">\n"
            "  <impulse name=\"a\"/> <!-- why -->\n\n  <note>Some <b>bold</b> &lt; text</note>\n</character>\n";
        QCOMPARE(
            rewritten("<?style a?><character mine='a&#10;b'><impulse\r\nname='a' ></impulse><!-- why -->\r\n\r\n\r\n"
                      "<note>Some <b>bold</b> <![CDATA[<]]> text</note></character>"),
            canonical);
        QCOMPARE(rewritten(canonical), canonical);
    }

    void aFileIsReadInTheEncodingThatItDeclares() {
        const QString body = "<character>\r\n<impulse name='Ärger'/>\r\n</character>\r\n";
        const auto declaring = [&](const QString& name) {
            return "<?xml version='1.0' encoding='" + name + "'?>" + body;
        };
        for (const std::string& bytes :
             {encoded(body, QStringConverter::Utf8), encoded(body, QStringConverter::Utf8, true),
              encoded(body, QStringConverter::Utf16LE, true),
              encoded(declaring("UTF-16"), QStringConverter::Utf16BE, true),
              encoded(declaring("ISO-8859-1"), QStringConverter::Latin1)}) {
            const Impulse impulse = characterFrom(bytes).impulses.at(0);
            QCOMPARE(impulse.name, "Ärger");
            QCOMPARE(impulse.origin.line, 2);
        }
        QCOMPARE(characterFrom("\n" + declaring("UTF-8").toStdString()).impulses.at(0).origin.line, 3);

        const auto reportOn = [](const std::string& bytes) {
            Diagnostics diagnostics;
            return parseXml(bytes, diagnostics) ? QString() : QString::fromStdString(diagnostics.report("f"));
        };
        VERIFY_CONTAINS(reportOn(encoded(body, QStringConverter::Latin1)),
                        "f:2: the byte at column 16 is not in the file's");
        VERIFY_CONTAINS(reportOn(contentsOf(sourcePath("tests/fixtures/faults/stray-byte.der.xml"))),
                        "f:2: the byte at column 8 is not in the file's");
        VERIFY_CONTAINS(reportOn(declaring("UTF-16").toStdString()),
                        "f:1: the file is not in the encoding that it declares");
        VERIFY_CONTAINS(reportOn(declaring("windows-1251").toStdString()), "f:1: XML is read in UTF-8, UTF-16 and");
        VERIFY_CONTAINS(reportOn("\x89PNG\r\n"), "f:1: this is not XML");
    }

    void theSchemaAcceptsGoodFilesOnly() {
        QStringList good{_everything};
        for (const char* folder : {"resources/examples", "resources/templates", "tests/fixtures/conformance"})
            for (const QFileInfo& file : QDir(sourcePath(folder)).entryInfoList({"*.xml"}))
                good << file.filePath();
        const Finished checked = runProgram("xmllint", QStringList{"--noout", "--schema", _schema} + good);
        QVERIFY2(checked.status == 0, qPrintable(checked.err));
        const Scratch scratch;
        QCOMPARE(runProgram("xmllint", {"--noout", "--schema", _schema,
                                        scratch.write("bad.xml", characterXml("<dimension name='d' decay='0'/>"))})
                     .status,
                 3);
    }

    void theSchemaAndTheManualNameEveryField() {
        std::multiset<QStringList> inSchema;
        QXmlStreamReader reader(QByteArray::fromStdString(contentsOf(_schema)));
        for (QStringList names; !reader.atEnd(); reader.readNext()) {
            if (reader.isStartElement() && reader.name() == u"attribute")
                names << reader.attributes().value("name").toString();
            if (reader.isEndElement() && reader.name() == u"complexType") {
                names.sort();
                inSchema.insert(std::exchange(names, {}));
            }
        }
        const QString manual = QString::fromStdString(contentsOf(sourcePath("docs/reference/files.md")));
        for (const ElementSpec& spec : elementSpecs()) {
            QStringList names;
            for (const Field& field : spec.fields) {
                names << QString::fromStdString(std::string(field.name));
                QVERIFY2(manual.contains('`' + names.back() + '`'), qPrintable(names.back()));
            }
            names.sort();
            QVERIFY2(inSchema.contains(names), qPrintable(names.join(' ')));
        }
    }
};

DURATIVE_SUITE(FormatTest, "format");

} // namespace durative::test

#include "format_test.moc"
