#include "core/formats/tables/table.h"
#include "core/formats/tables/text_decoding.h"
#include "tests/support/suites.h"

#include <QStringEncoder>

#include <random>

namespace durative::test {

class TablesTest : public QObject {
    Q_OBJECT

    struct Read {
        std::optional<Table> table;
        QString report;
    };

    static Read read(const QByteArray& bytes) {
        Diagnostics diagnostics;
        auto table = readTable(bytes.toStdString(), diagnostics);
        return {std::move(table), QString::fromStdString(diagnostics.report("f"))};
    }

private slots:
    void everyWayOfSavingGivesTheSameValues_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("note");
        const auto add = [](const char* name, const QByteArray& bytes, const QString& note = {}) {
            QTest::newRow(name) << bytes << note;
        };
        const QByteArray rows = "0,0.5\n62.5,-0.25\n";
        const QByteArray clean = "time,level\n" + rows;
        add("clean", clean);
        add("semicolons", "time;level\r\n0;0,5\r\n62,5;-0,25\r\n");
        add("tabs", "time\tlevel\r0\t0,5\r62,5\t-0,25");
        add("spaces", "  time   level\n  0  0.5\n 62.5 -0.25\n");
        add("spaces and decimal commas", "time level\n0 0,5\n62,5 -0,25\n");
        add("comma and space", "time, level\n0, 0.5\n62.5, -0.25\n");
        add("quoted commas", "\"time\",\"level\"\n\"0\",\"0,5\"\n\"62,5\",\"-0,25\"\n");
        add("mark", "\xEF\xBB\xBF" + clean);
        const QString wide = QChar(0xFEFF) + QString(clean);
        add("UTF-16", QByteArray(reinterpret_cast<const char*>(wide.utf16()), 2 * wide.size()));
        add("blank rows", "\n\ntime,level\n\n0,0.5\n,\n62.5,-0.25\n\n");
        add("capitals", "TIME,Level\n" + rows);
        add("trailing commas", "time,level,\n0,0.5,\n62.5,-0.25,\n");
        add("percent and clock", "time,level\n0:00,50%\n1:02.5,\u221225 %\n");
        add("milliseconds", "time (ms),level\n0,0.5\n62500,-0.25\n");
        add("units row", "time,level\nms,V\n0,0.5\n62500,-0.25\n");
        add("units twice", "time (ms),level\nms,-\n0,0.5\n62500,-0.25\n");
        add("rules", "=====\ntime,level\n----,-----\n" + rows + "-----\n");
        add("header as comment", "# time,level\n" + rows);
        add("title", "Study 3\n\n" + clean, "f:1: warning: this line is above the table");
        add("padded title", "Study 3,\n" + clean, "above the table");
        add("title with a comma", "Study 3, second day\n" + clean, "above the table");
        add("remarks", "Subject,12\nRate,30\n" + clean, "(1 more like it)");
        add("stated delimiter", "sep=;\ntime;level\n0;0.5\n62.5;-0.25\n", "above the table");
        add("comment", "time,level\n0,0.5\n# a pause\n62.5,-0.25\n", "f:3: warning: this comment");
        add("header again", "time,level\n0,0.5\ntime,level\n62.5,-0.25\n", "f:3: warning: this line repeats");
    }

    void everyWayOfSavingGivesTheSameValues() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, note);
        const auto [table, report] = read(bytes);
        QVERIFY2(table, qPrintable(report));
        QCOMPARE(table->find("time"), 0U);
        QCOMPARE(table->find("level"), 1U);
        QCOMPARE(table->rowCount(), 2U);
        QCOMPARE(table->time(0, 0), 0.0);
        QCOMPARE(table->time(1, 0), 62.5);
        QCOMPARE(table->number(0, 1), 0.5);
        QCOMPARE(table->number(1, 1), -0.25);
        QVERIFY2(note.isEmpty() ? report.isEmpty() : report.contains(note), qPrintable(report));
    }

    void textKeepsItsLettersAndItsLines() {
        const auto [table, report] = read("Lines\n\nwho,said\nZo\xEB,\"a, \"\"b\"\"\nc\"\n#1,x;y\nAl,\"No\" he said\n");
        QVERIFY2(table, qPrintable(report));
        QCOMPARE(table->headerLine(), 3);
        QCOMPARE(table->rowCount(), 3U);
        QCOMPARE(table->cell(0, 0), "Zo\u00EB");
        QCOMPARE(table->cell(0, 1), "a, \"b\"\nc");
        QCOMPARE(table->cell(1, 0), "#1");
        QCOMPARE(table->cell(2, 1), "\"No\" he said");
        QCOMPARE(table->line(1), 6);
    }

    void validUtf8IsNeverMisread() {
        std::mt19937 random(1);
        const std::array<std::string, 12> letters{"a", ",", "\n",     "\x1A", "\x7F", "é",
                                                  "ë", "µ", "\u0085", "’",    "怒",   "😀"};
        for (int i = 0; i < 2000; ++i) {
            std::string text(i % 100 == 0 ? 70'000 : 0, 'a');
            for (std::size_t count = random() % 6; count > 0; --count)
                text += letters[random() % letters.size()];
            Diagnostics diagnostics;
            QCOMPARE(decodedText(text, diagnostics), text);
        }
    }

    void whatExcelSavesKeepsItsLetters() {
        const QString sheet = "Zeit\tÄrger\r\n0\t“niño” 5 €\r\n";
        QStringEncoder unicodeText(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        for (const QByteArray& bytes : {QByteArray("Zeit;\xC4rger\r\n0;\x93ni\xF1o\x94 5 \x80\r\n"),
                                        "\xEF\xBB\xBF" + sheet.toUtf8(), QByteArray(unicodeText(sheet))}) {
            const auto [table, report] = read(bytes);
            QCOMPARE(report, "");
            QCOMPARE(table->columns(), (std::vector<std::string>{"Zeit", "Ärger"}));
            QCOMPARE(table->cell(0, 1), "“niño” 5 €");
        }
        QCOMPARE(read("t,who\n" + QByteArray("1,Al\n").repeated(20'000) + "2,Zo\xEB").table->cell(20'000, 1), "Zoë");
    }

    void aTableMayStartAsAnotherKindDoes() {
        for (const char* text : {"P1 0 1\nP1 2 3\n", "GIF8,a\n1,2\n", "ID3,t\n1,2\n", "=== Study ===\nt,v\n1,2\n"})
            QVERIFY2(read(text).table, text);
    }

    void rowNamesGetAColumn() {
        for (const char* text :
             {"\"t\",\"v\"\n\"a\",0,5\n\"b\",1,4\n", "t\tv\n1\t0\t5\n2\t1\t4\n", "\"t\" \"v\"\n\"a\" 0 5\n\"b\" 1 4\n"})
            QCOMPARE(read(text).table.value().columns(), (std::vector<std::string>{"row", "t", "v"}));
    }

    void unusualHeadersAreFound() {
        using Names = std::vector<std::string>;
        QCOMPARE(read("time,1,2\n0,5,6\n1,7,8\n").table->columns(), (Names{"time", "1", "2"}));
        QCOMPARE(read(",a,a\n0,5,6\n").table->columns(), (Names{"column 1", "a", "a 3"}));
        QCOMPARE(read("time,name\n").table->columns(), (Names{"time", "name"}));
        QCOMPARE(read("time,label\n1,a;b\n2,c;d\n3,e;f\n").table->columns(), (Names{"time", "label"}));
        QCOMPARE(read("level\n0,5\n0,25\n").table->number(1, 0), 0.25);
        const Read bare = read("0,5\n1,6\n2,7\n");
        QCOMPARE(bare.table->rowCount(), 3U);
        VERIFY_CONTAINS(bare.report, "there is no header");
    }

    void theTableSettlesWhatANumberLeavesOpen() {
        QCOMPARE(read("a,b\n\"1,234\",0.5\n").table->number(0, 0), 1234.0);
        QCOMPARE(read("a\tb\n1,234\t0,5\n").table->number(0, 0), 1.234);
        QCOMPARE(read("a;b\n1.234;1.234,5\n").table->number(0, 0), 1234.0);
        const Read open = read("a\tb\n1,234\t5\n");
        QVERIFY(!open.table->number(0, 0));
        VERIFY_CONTAINS(open.table->whyNoNumber(0, 0).c_str(), "could be 1234 or 1.234");
    }

    void timesAreReadInEveryCommonForm() {
        const auto time = [](const char* text) { return cellTime(text, DecimalMark::Unknown); };
        QCOMPARE(time("1:01:02,5"), 3662.5);
        QCOMPARE(time("-0:01.5"), -1.5);
        QCOMPARE(time("250 ms"), 0.25);
        QCOMPARE(time("2min"), 120.0);
        QCOMPARE(time("1970-01-02 00:01"), 86460.0);
        QCOMPARE(time("1970-01-02T01:00:01.5+01:00"), 86401.5);
        for (const char* bad : {"1:75", "1:2:3:4", "50%", "soon", "2023-02-30", "01/02/2024", "", ":"})
            QVERIFY2(!time(bad), bad);
    }

    void whatCannotBeReadIsRefusedWithItsCause() {
        const auto refusal = [](const QByteArray& bytes) {
            const Read result = read(bytes);
            return result.table ? QString() : result.report;
        };
        VERIFY_CONTAINS(refusal("\n \n"), "f:1: there is no table");
        VERIFY_CONTAINS(refusal("a,b\n1,2\n3,\"4\n5,6\n"), "f:3: a quote opens");
        VERIFY_CONTAINS(refusal("a,b\n0,1\n1,0,5\n2,0,25\n3,0,12\n"), "f:3: this row has 3 cells");
        VERIFY_CONTAINS(refusal("a,b\n0,0,7\n1,0,5\n2,0,25\n"), "f:2: this row has 3 cells");
        VERIFY_CONTAINS(refusal("a,b\n1,\x81\n"), "f:2: these bytes are not text");
        VERIFY_CONTAINS(refusal(QByteArray("a,").repeated(20'000)), "over 10000 columns");
    }

    void readingCanBeCancelled() {
        Diagnostics diagnostics;
        const std::string bytes = "a,b\n" + QByteArray("1,2\n").repeated(200'000).toStdString();
        const Progress cancelHalfway = [](double done) {
            if (done > 0.5)
                throw Cancelled();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, readTable(bytes, diagnostics, cancelHalfway));
    }

    void anyTextGivesATableOrAnError() {
        constexpr std::string_view letters = "0011ab,,;\t\n\n\r \"#.:-%()";
        std::mt19937 random(1);
        for (int i = 0; i < 3000; ++i) {
            std::string bytes(random() % 40, ' ');
            for (char& letter : bytes)
                letter = letters[random() % letters.size()];
            Diagnostics diagnostics;
            const auto table = readTable(bytes, diagnostics);
            QCOMPARE(table.has_value(), !diagnostics.hasErrors());
            for (std::size_t row = 0; table && row < table->rowCount(); ++row)
                QVERIFY(std::isfinite(table->time(row, table->columns().size() - 1).value_or(0)));
        }
    }
};

DURATIVE_SUITE(TablesTest, "tables");

} // namespace durative::test

#include "tables_test.moc"
