#include "core/base/csv.h"
#include "core/base/durations.h"
#include "core/base/paths.h"
#include "core/base/text_parts.h"
#include "core/base/utf8.h"
#include "tests/support/suites.h"

namespace durative::test {

class TextFormsTest : public QObject {
    Q_OBJECT

private slots:
    void aCsvRowGuardsTextAndLeavesNumbers() {
        QCOMPARE(csvRow("-1", -1, -0.25, csvFixed(-0.5, 2), csvTime(1'500'000), true), "'-1,-1,-0.25,-0.50,1.5,1\n");
        QCOMPARE(csvRow(std::vector<std::string>{"a,b", "say \"hi\""}, std::vector<int>(), "=1"),
                 "\"a,b\",\"say \"\"hi\"\"\",'=1\n");
        QCOMPARE(csvRow(std::optional<double>(), std::optional(2.0), CsvNumber()), ",2,\n");
    }

    void durationsHaveAUnitOrColons() {
        QCOMPARE(parseDuration("1e3"), 1000.0);
        QCOMPARE(parseDuration("250 ms"), 0.25);
        QCOMPARE(parseDuration("2.Minutes"), 120.0);
        QCOMPARE(parseDuration("90:00"), 5400.0);
        QCOMPARE(parseDuration("1:01:02,5"), 3662.5);
        for (const char* bad : {"", "ms", "3 miles", "1:75", "1:2:3:4", "-0:30", ":5", "5:", "1:+5", "1e999 s"})
            QVERIFY2(!parseDuration(bad), bad);
    }

    void numbersAreFiniteAndDecimal() {
        QCOMPARE(parseNumber(" +.5e1 "), 5.0);
        for (const char* bad : {"", ".", "+-1", "++1", "1e", "0x10", "inf", "nan", "1e999", "1,5"})
            QVERIFY2(!parseNumber(bad), bad);
    }

    void brokenUtf8IsTakenByteByByte() {
        QCOMPARE(letterCount("aé€😀"), 4);
        QVERIFY(firstLetter("😀!").code == U'😀' && firstLetter("😀!").size == 4);
        for (const char* broken : {"", "\x80", "\xC0\x80", "\xE2\x82", "\xED\xA0\x80", "\xF4\x90\x80\x80"})
            QVERIFY(!firstLetter(broken).isSound && firstLetter(broken).size == 1);
    }

    void piecesAreNeverEmpty() {
        QVERIFY(piecesBetween(", ", " a, b,,c") == (std::vector<std::string_view>{"a", "b", "c"}));
        QVERIFY(piecesBetween(",", ",,").empty() && piecesBetween(",", "").empty());
    }

    void aPathKeepsItsBytes() {
        for (const char* name : {"Zoë/顔.der.xml", "../latin\xE9.xml", ":/arenas/tag.arena.xml", ""})
            QCOMPARE(utf8Of(pathFromUtf8(name)), name);
    }
};

DURATIVE_SUITE(TextFormsTest, "text_forms");

} // namespace durative::test

#include "text_forms_test.moc"
