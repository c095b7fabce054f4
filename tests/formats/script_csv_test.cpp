#include "core/document/xml/character_xml.h"
#include "core/formats/exchange/mapping_guess.h"
#include "core/formats/exchange/script_import.h"
#include "core/formats/exchange/table_script.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"

#include <QStringEncoder>

namespace durative::test {

class ScriptCsvTest : public QObject {
    Q_OBJECT

    const Character _actor = actor();
    const std::string _versionOne = contentsOf(sourcePath("tests/fixtures/versions/everything.v1.mapping.xml"));
    QString _report;

    static Table tableOf(const std::string& csv) {
        Diagnostics diagnostics;
        return readTable(csv, diagnostics).value();
    }

    static QString eventsXml(const XmlNode& script) {
        QString text;
        for (const XmlNode& event : script.children)
            text += QString::fromStdString(writeXml(event)).replace('"', '\'');
        return text;
    }

    /// Empty where the file is refused.
    QString played(const std::string& csv) {
        Diagnostics diagnostics;
        const auto imported = importScript(csv, {.character = &_actor}, diagnostics);
        _report = QString::fromStdString(diagnostics.report("f"));
        return imported ? eventsXml(rootElement(imported->tree)) : QString();
    }

private slots:
    void aScriptIsTheSameWithoutItsTree() {
        for (const std::string bytes :
             {"time,impulse,intensity,label,target\n1,happy,0.5,Café,\n2,sad,0.12345678901234,,\n3,sad,1,,Ann\n",
              "time,impulse,target\n1,happy,\"A, B\"\n",
              ("<script>\n<impulse at='2' name='sad' colour='x'/>\n<expect at='1' dimension='fear' max='1'/>\n"
               "<set at='2' dimension='fear' level='1'/><say at='2'><impulse name='happy'/>Yes</say>\n"
               "<impulse at='2' name='angry'/></script>"),
              "<script format='1'><impulse at='1' name='sad' held='true'/>\n<release at='2' name='sad'/></script>",
              "<script><impulse at='1' name='sadd'/>\n<impulse name='sad'>words</impulse></script>",
              "<script format='9'><impulse/></script>", "<character><impulse name='a'/></character>"}) {
            const auto read = [&](bool keepsTree) {
                Diagnostics diagnostics;
                const auto imported = importScript(bytes, {.character = &_actor, .keepsTree = keepsTree}, diagnostics);
                QString all = QString::fromStdString(diagnostics.report("f"));
                for (const Event& event : imported ? imported->script.events : std::vector<Event>())
                    all +=
                        QString::fromStdString(writeXml(toXml(event))) +
                        QString("%1 %2 %3").arg(event.value, 0, 'g', 17).arg(event.origin.line).arg(event.origin.node);
                return all;
            };
            QVERIFY(!read(true).isEmpty());
            QCOMPARE(read(false), read(true));
        }
    }

    void aFileAsPeopleSaveItGivesTheSameScript_data() {
        QTest::addColumn<QByteArray>("csv");
        const auto row = [](const char* name, const QByteArray& csv) { QTest::newRow(name) << csv; };
        const QByteArray clean = "time,impulse,intensity,label\n1,happy,0.5,Café\n62.5,sad,1,\n";
        row("clean", clean);
        row("semicolons", "time;impulse;intensity;label\r\n1;happy;0,5;Café\r\n62,5;sad;1;\r\n");
        row("tabs", QByteArray(clean).replace(',', '\t'));
        row("mark", "\xEF\xBB\xBF" + clean);
        row("UTF-16", QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(clean)));
        row("Latin-1", QString(clean).toLatin1());
        row("title and blank rows", "Scene 4\n\n" + QByteArray(clean).replace("\n", "\n,,,\n"));
        row("case and order", "Label,IMPULSE,Time,Intensity\nCafé,Happy,1,0.5\n,SAD,62.5,1\n");
        row("typed values", "time,impulse,intensity,label\n0:01,happy,50%,Café\n1:02.5,sad,100%,\n");
        row("units", "time (ms),impulse,intensity (%),label\n1000,happy,50,Café\n62500,sad,100,\n");
        row("no header", clean.mid(clean.indexOf('\n') + 1));
    }

    void aFileAsPeopleSaveItGivesTheSameScript() {
        QFETCH(QByteArray, csv);
        QCOMPARE(played(csv.toStdString()), "<impulse at='1' name='happy' intensity='0.5' label='Café'/>\n"
                                            "<impulse at='62.5' name='sad' intensity='1'/>\n");
    }

    void refusesWithTheLineAndTheCause_data() {
        QTest::addColumn<QString>("rows");
        const auto row = [](const char* rows, const char* message) { QTest::newRow(message) << rows; };
        row("2,hapy,1\n3,hapy,1", "f:3: unknown impulse 'hapy'; did you mean 'happy'? (2 rows)");
        row("2,sad,50", "f:3: the intensity 50 is not from 0 to 1");
        row("2,sad,much", "f:3: 'much' in column 'intensity' is not a number");
        row("soon,sad,1", "f:3: 'soon' in column 'time' is not a time");
        row("-2,sad,1", "f:3: the time '-2' is not from 0");
        row("1e12,sad,1", "f:3: the time '1e12' is not from 0");
        row("\"1,234\",sad,1", "f:3: '1,234' in column 'time' could be 1234 or 1.234");
    }

    void refusesWithTheLineAndTheCause() {
        QFETCH(QString, rows);
        QCOMPARE(played("time,impulse,intensity\n1,happy,1\n" + rows.toStdString()), "");
        VERIFY_CONTAINS(_report, QTest::currentDataTag());
    }

    void anotherLayoutIsNotPlayedOnAGuess() {
        QCOMPARE(played("start,who,emotion\n1,Anna,fear\n"), "");
        VERIFY_CONTAINS(_report, "f:1: there is no column 'time'");
    }

    void nothingIsDroppedOrChangedInSilence() {
        QCOMPARE(
            played("time,impulse,intensity,who\n2024-03-01 12:00:00,joy,,Anna\n2024-03-01 12:00:05,,1,Bo\n").trimmed(),
            "<impulse at='0' name='happy' intensity='1'/>");
        for (const char* remark :
             {"f:1: warning: columns that are left out: 'who'", "f:2: warning: 'joy' is played as 'happy'",
              "f:2: warning: this row has no intensity", "f:2: warning: times count from '2024-03-01 12:00:00'",
              "f:3: warning: this row names no impulse"})
            VERIFY_CONTAINS(_report, remark);
    }

    void guessesColumnsAndNames() {
        const Table table = tableOf("Start,end,valence,Emotion\n1,2,POS,PRIDE\n3,4,NEG,Sad\n5,6,NEG,bored\n");
        QVERIFY(guessMapping(table, &_actor) ==
                (ScriptMapping{.time = "Start", .impulse = "Emotion", .names = {{"PRIDE", "happy"}}}));
        const Character joyful = characterFrom("<character><impulse name='Joy'/></character>");
        QVERIFY(guessMapping(table, &joyful).names == (NameMap{{"PRIDE", "Joy"}}));
        QVERIFY(guessMapping(tableOf("time,impulse\n1,joy\n"), nullptr).names.empty());
    }

    void timeAndItsUnitAreFoundAsInADataSet() {
        const auto guess = [](const std::string& csv) {
            const ScriptMapping mapping = guessColumns(tableOf(csv));
            return QString("%1 %2").arg(mapping.time.c_str()).arg(mapping.timeScale);
        };
        QCOMPARE(guess("emotion,Minute\nsad,1\nhappy,2\n"), "Minute 60");
        QCOMPARE(guess("Zeit,emotion\n1,sad\n2,happy\n"), "Zeit 1");
        QCOMPARE(guess("onset (ms),emotion\n0,sad\n5000,happy\n"), "onset (ms) 1");
        QCOMPARE(guess("time,impulse\n0,sad\n5000,happy\n"), "time 1");
        QCOMPARE(guess("onset,emotion\n0,sad\n5000,happy\n"), "onset 0");
    }

    void countsTheValuesOfFilteredRows() {
        const auto values = distinctValues(tableOf("t,who,what\n1,a,x\n2,a,Y\n3,b,x\n4,A,y\n"), 2, {{"who", {"a"}}});
        QCOMPARE(values.size(), 2U);
        QCOMPARE(std::tie(values[0].value, values[0].count, values[0].firstLine), std::tuple(std::string("Y"), 2U, 3));
        QCOMPARE(values[1].count, 1U);
    }

    void aMappingOfFormatOneAccountsForEveryRow() {
        Diagnostics diagnostics;
        const ScriptMapping mapping = parseMapping(_versionOne, diagnostics).value();
        const MappedTable mapped = applyMapping(tableOf("frame,who,take,feeling,force,line,why,to,sign\n"
                                                        "50,Bo,,sad,1,,,,\n"
                                                        "100,ANNA,,Glee,HIGH,Hi,sun,Bo,-1\n"
                                                        "110,Anna,bad,sad,1,,,,\n"
                                                        "120,Anna,,bored,1,,,,\n"
                                                        "130,Anna,,smug,1,,,,\n"
                                                        "140,Anna,,sad,6,,,,\n"
                                                        "150,Anna & Bo,,sad,3,,,,\n"),
                                                mapping, &_actor, diagnostics);
        using enum RowFate;
        QVERIFY(mapped.fates == (std::vector{Filtered, Used, Filtered, Skipped, Unmapped, Unreadable, Used}));
        QCOMPARE(mapped.summary(), "7 rows: 2 used, 2 filtered out, 1 skipped, 1 unmapped, 1 unreadable");
        QCOMPARE(eventsXml(toXml(mapped.script)),
                 "<impulse at='0' name='happy' intensity='0.9' valence='-1' label='Hi' cause='sun' target='Bo'/>\n"
                 "<impulse at='2' name='sad' intensity='0.6'/>\n");
        QCOMPARE(diagnostics.inLineOrder().back().origin.line, 7);
        QVERIFY(parseMapping(writeMapping(mapping), diagnostics = {}) == mapping);
    }

    void aMappingThatDoesNotFitSaysWhy() {
        const Table table = tableOf("time,impulse,who\n1,sad,Anna\n");
        Diagnostics diagnostics;
        QVERIFY(applyMapping(table, {.time = "tiem", .impulse = "impulse", .filters = {{"who", {"Ana"}}}}, nullptr,
                             diagnostics)
                    .fates.empty());
        VERIFY_CONTAINS(diagnostics.report("f").c_str(), "no column 'tiem' for the time; did you mean 'time'?");
        VERIFY_CONTAINS(diagnostics.report("f").c_str(), "no row has 'Ana' in column 'who'; did you mean 'Anna'?");
    }

    void anEmptyMappingAsksForAMapping() {
        Diagnostics diagnostics;
        QVERIFY(!parseMapping("", diagnostics));
        VERIFY_CONTAINS(diagnostics.report("f").c_str(), "it should hold a <mapping>");
    }

    void refusesANewerOrMistypedMapping() {
        for (const auto& [from, to] : {std::pair{"format=\"1\"", "format=\"2\""},
                                       {"drop", "dorp"},
                                       {"time-scale", "timescale"},
                                       {"0.9", "9"},
                                       {"\"true\"", "\"yes\""},
                                       {" to=\"\"", ""},
                                       {"glee", "BORED"}}) {
            Diagnostics diagnostics;
            QVERIFY2(!parseMapping(QString::fromStdString(_versionOne).replace(from, to).toStdString(), diagnostics),
                     to);
        }
    }
};

DURATIVE_SUITE(ScriptCsvTest, "script_csv");

} // namespace durative::test

#include "script_csv_test.moc"
