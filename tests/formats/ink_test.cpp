#include "tests/formats/imported_dialogue.h"
#include "tests/support/suites.h"

namespace durative::test {

/// It skips where inkjs is absent. `./dev ink` installs that, and then forbids skipping.
class InkTest : public QObject {
    Q_OBJECT

    /// Once for each number, which takes the place of %1.
    static QString repeated(int count, const QString& text) {
        QString all;
        for (int i = 0; i < count; ++i)
            all += text.arg(i);
        return all;
    }

    static double pathsOf(const DialogueSample& sample) {
        Diagnostics ignored;
        return pathCount(readScene(sample.imported.value().tree.value(), {}, ignored).choices);
    }

private slots:
    void initTestCase() {
        const QString report = DialogueSample("a.ink", "Hello").report();
        if (report.contains("npm install") && !qEnvironmentVariableIsSet("DURATIVE_NEEDS_INK"))
            QSKIP("inkjs is not installed");
        QCOMPARE(report, "");
    }

    void theSampleKeepsItsChoicesAndTags() {
        const DialogueSample sample("camp.ink", campSample("camp.ink"));
        QCOMPARE(sample.outline({"impulse", "intensity"}),
                 "Mara: I held that bridge for three days. Alone. | "
                 "{Be kind > Player gift 0.6: You did all anyone could. | Mara: Thank you. / "
                 "Be cruel > Player insult 0.9: And you lost it. | Mara: Say that again.}");
        QCOMPARE(sample.report(), "");
    }

    void aStoryIsPlayedByItsOwnRules_data() {
        QTest::addColumn<QString>("story");
        QTest::addColumn<QString>("outline");
        QTest::newRow("rejoining") << "* [a] A\n* [b]\n  It rains.\n- Bo: End"
                                   << "{a > Player: A / b > Narrator: It rains.} | Bo: End";
        QTest::newRow("a variable") << "VAR n = 0\n* [a]\n  ~ n++\n* [b]\n- Bo: {n > 0: Yes|No}\nBo: End"
                                    << "{a > Bo: Yes / b > Bo: No} | Bo: End";
        QTest::newRow("a variable that is read later") << "VAR n = 0\n* [a]\n  ~ n++\n* [b]\n-\n* [c]\n* [d]\n- Bo: {n}"
                                                       << "{a > {c >  / d > } | Bo: 1 / b > {c >  / d > } | Bo: 0}";
        QTest::newRow("a count of visits") << "* (kind) [a]\n* [b]\n-\n* [c]\n* [d]\n- Bo: {kind: Yes|No}"
                                           << "{a > {c >  / d > } | Bo: Yes / b > {c >  / d > } | Bo: No}";
        QTest::newRow("tags on options") << "* [a] # impulse: gift\n  Bo: A\n* [b # impulse: insult]\n  Bo: B\n- -> END"
                                         << "{a > Player gift: a | Bo: A / b > Player insult: b | Bo: B}";
        QTest::newRow("other tags") << "# speaker: Bo\nHello # id: x1 # audio: x.wav # unless: sad"
                                    << "Bo x1 x.wav sad: Hello";
        QTest::newRow("a hub") << "- (hub)\n+ [a] A -> hub\n+ [Leave]\n- Bo: End"
                               << "{a > Player: A / Leave > } | Bo: End";
        QTest::newRow("a loop that ends") << "VAR d = 0\n- (day) Bo: {d}\n+ [Sleep]\n~ d++\n{d < 3: -> day}\n-> END"
                                          << "Bo: 0 | Bo: 1 | Bo: 2";
        QTest::newRow("a loop without end") << "- (top) Bo: Hm\n+ [On] -> top"
                                            << "Bo: Hm | Bo: Hm";
        QTest::newRow("a tunnel, twice") << "-> t -> t -> END\n=== t\n+ [a] A\n+ [b]\n- ->->"
                                         << "{a > Player: A / b > } | {a > Player: A / b > }";
        QTest::newRow("the game's function") << "EXTERNAL gold()\nBo: I have {gold()}"
                                             << "Bo: I have 0";
    }

    void aStoryIsPlayedByItsOwnRules() {
        QFETCH(QString, story);
        QFETCH(QString, outline);
        QCOMPARE(DialogueSample("a.ink", story.toStdString()).outline({"impulse", "id", "audio", "unless"}), outline);
    }

    void itStartsAtAKnot() {
        const std::string story = "=== function f()\n~ return 1\n=== one\nBo: 1\n-> END\n=== two\nBo: 2\n-> END";
        QCOMPARE(DialogueSample("a.ink", story).outline(), "Bo: 1");
        QCOMPARE(DialogueSample("a.ink", story, {.knot = "two"}).outline(), "Bo: 2");
        VERIFY_CONTAINS(DialogueSample("a.ink", story, {.knot = "six"}).report(),
                        "no knot 'six'; the story has: one, two");
    }

    void aCompiledStoryIsReadToo() {
        QCOMPARE(
            DialogueSample("a.json",
                           R"({"inkVersion":21,"root":[["^Bo: Hello","\n","done",null],"done",null],"listDefs":{}})")
                .outline(),
            "Bo: Hello");
    }

    void choicesThatRejoinAreAllKept() {
        const DialogueSample sample("a.ink", repeated(30, "Bo: Q%1\n* Yes\n* No\n-\n").toStdString() + "-> END");
        QCOMPARE(pathsOf(sample), std::pow(2, 30));
        QCOMPARE(sample.report(), "");
    }

    void aStoryThatExplodesKeepsEachOption() {
        for (const QString& story : {"- (hub)\n" + repeated(12, "* [T%1] -> hub\n") + "* [Leave] -> END",
                                     repeated(12, "* T%1\n* Other\n* [Leave] -> END\n-\n") + "-> END"}) {
            const DialogueSample sample("a.ink", QString(story).replace("] -> hub", "] Said -> hub").toStdString());
            VERIFY_CONTAINS(sample.report(), "warning: the story has too many paths");
            for (int i = 0; i < 12; ++i)
                VERIFY_CONTAINS(sample.outline(), QString("T%1 >").arg(i));
            QVERIFY(pathsOf(sample) < 100);
        }
    }

    void aBrokenStorySaysWhere() {
        VERIFY_CONTAINS(DialogueSample("a.ink", "Hello\n-> nowhere").report(), "f:2: Divert target not found");
        VERIFY_CONTAINS(DialogueSample("a.ink", "Hello\n- (top) Again\n-> top").report(), "f:2: the story goes round");
        VERIFY_CONTAINS(DialogueSample("a.ink", "INCLUDE gone.ink\nHello").report(), "gone.ink");
        VERIFY_CONTAINS(DialogueSample("a.ink", "Hello # impluse: gift").report(), "did you mean 'impulse'?");
    }

    void cancellingEndsTheRuntime() {
        const Scratch folder;
        const std::string story = "VAR n = 0\n- (top)\n~ n++\n-> top";
        QVERIFY_THROWS_EXCEPTION(Cancelled, (void)importDialogue(story, folder.write("a.ink", story).toStdString(), {},
                                                                 [](double) { throw Cancelled(); }));
    }
};

DURATIVE_SUITE(InkTest, "ink");

} // namespace durative::test

#include "ink_test.moc"
