#include "tests/formats/imported_dialogue.h"
#include "tests/support/suites.h"

#include <QStringEncoder>

namespace durative::test {

class DialogueTest : public QObject {
    Q_OBJECT

    /// A cue every ten seconds.
    static std::string srtOf(const QStringList& texts) {
        QString all;
        for (int i = 0; i < texts.size(); ++i)
            all += QString("%1\n00:00:%2,000 --> 00:00:%3,000\n%4\n\n")
                       .arg(i + 1)
                       .arg(10 * i)
                       .arg(10 * i + 8)
                       .arg(texts[i]);
        return all.toStdString();
    }

private slots:
    void subtitlesReadAlikeHoweverTheyAreSaved_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QString clean = QString::fromStdString(campSample("camp.srt"));
        const auto changed = [&](const char* name, const char* from, const char* to) {
            QTest::newRow(name) << QString(clean).replace(from, to).toUtf8();
        };
        QTest::newRow("clean") << clean.toUtf8();
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(clean));
        changed("Windows", "\n", "\r\n");
        changed("old Mac", "\n", "\r");
        changed("double spaced", "\n", "\n\n");
        changed("no blank lines", "\n\n", "\n");
        changed("points", ",000", ".000");
        changed("short arrow", " --> ", "->");
        changed("places", "07,000", "07,000 X1:40 X2:600 Y1:20 Y2:50");
        changed("styles", "BREN: And you", "{\\an8}<font color=\"#ff0000\">BREN:</font> And <i>you</i>");
        changed("two rows", "days. ", "days.\n");
        changed("name above", ": ", ":\n");
        changed("direction", "MARA:", "MARA (quietly):");
        changed("sound", "And you", "[scoffs] And you");
    }

    void subtitlesReadAlikeHoweverTheyAreSaved() {
        QFETCH(QByteArray, bytes);
        QCOMPARE(DialogueSample("camp.srt", bytes.toStdString()).outline({"at", "id"}),
                 "Mara 1 1: I held that bridge for three days. Alone. | Bren 5 2: And you lost it, you stupid coward.");
    }

    void webVttKeepsVoicesAndIds() {
        const DialogueSample sample("captions.txt",
                                    "\uFEFFWEBVTT - camp\nKind: captions\n\nSTYLE\n::cue { color: red }\n\n"
                                    "NOTE MARA: not said\nnor this\n\n"
                                    "01:00:05.000 --> 01:00:09.000\n<v Mara>Yes.</v> <v Old Bren>Nope</v>\n\n"
                                    "the bridge\n00:01.500 --> 00:09.000 align:start line:0\n"
                                    "<v.loud Mara>Tom &amp; <c.red>Zo&#xEB;</c><00:02.000> &lt;3\n"
                                    "<ruby>橋<rt>はし</rt></ruby>\n");
        QCOMPARE(sample.outline({"at", "id"}),
                 "Mara 1.5 the bridge: Tom & Zoë <3 橋 | Mara 3605: Yes. | Old Bren 3607: Nope");
        QCOMPARE(sample.report(), "");
    }

    void aCueGoesToItsLikeliestSpeaker_data() {
        QTest::addColumn<QStringList>("cues");
        const auto row = [](const QStringList& cues, const char* outline) { QTest::newRow(outline) << cues; };
        row({"ANN: One.", "Listen: two.", "BO: At 10:30."}, "Ann: One. | Ann: Listen: two. | Bo: At 10:30.");
        row({"Old man: One.", "Éva: Two."}, "Old man: One. | Éva: Two.");
        row({"ANN: A.", "BO: B.", "- C.\n- D."}, "Ann: A. | Bo: B. | Bo: C. | Ann: D.");
        row({"- A.\n- B.", ">> C."}, "Speaker: A. | Other speaker: B. | Speaker: C.");
        row({"[Ann] A.", "[GUNSHOT]", "[Bo] (sighs) B < 3."}, "Ann: A. | Bo: B < 3.");
        row({"ÉVA: A.", "E\u0301va: B."}, "Éva: A. | Éva: B.");
    }

    void aCueGoesToItsLikeliestSpeaker() {
        QFETCH(QStringList, cues);
        QCOMPARE(DialogueSample("a.srt", srtOf(cues)).outline(), QString::fromUtf8(QTest::currentDataTag()));
    }

    void aLineIsHurriedOnlyWhereItWouldRunIntoTheNext() {
        const DialogueSample sample("a.srt", "1\n0:00:01,0 --> 0:00:01,5\nANN: Goodbye\n\n"
                                             "2\n0:00:01,5 --> 0:00:01,6\nBO: Goodbye\n");
        QCOMPARE(sample.outline({"rate"}), "Ann 1.15: Goodbye | Bo: Goodbye"); // the word takes 0.56 s
    }

    void sheetsReadAlikeHoweverTheyAreSaved_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("plain")
            << "id,speaker,line,impulse,intensity,audio\n7,Ann,\"No, you.\",insult,0.5,a.wav\n8,Bo,3 days!,,,\n";
        QTest::newRow("other names") << "Act 1\r\n\r\nLine;Character;Text;Impulse;Strength;Audio File\r\n"
                                        "7;Ann:;No, you.;INSULT;0,5;a.wav\r\n;;;;;\r\n8;Bo;3 days!;-;;\r\n";
        QTest::newRow("one cell")
            << "KEY\tWHO\tDIALOGUE\tIMPULSE\tVO\n7\tAnn\t\"No,\nyou.\"\tinsult 0.5\ta.wav\n8\tBo\t3 days!\t\t\n";
    }

    void sheetsReadAlikeHoweverTheyAreSaved() {
        QFETCH(QString, text);
        QCOMPARE(DialogueSample("a.csv", text.toStdString()).outline({"id", "impulse", "intensity", "audio"}),
                 "Ann 7 insult 0.5 a.wav: No, you. | Bo 8: 3 days!");
    }

    void aSheetsRowsBecomeLines_data() {
        QTest::addColumn<QString>("text");
        const auto row = [](const char* text, const char* outline) { QTest::newRow(outline) << text; };
        row("Act 1, the camp\nspeaker,line\nAnn,A\n,B\nBo,C\nBo,\n", "Ann: A | Ann: B | Bo: C");
        row("time (ms),speaker,line\n1500,Ann,A\n,Bo,B\n9000,Ann,C\n", "Ann 1.5: A | Bo: B | Ann 9: C");
        row("start,speaker,line\n0:02,Ann,A\n0:09,Ann,C\n0:05,Bo,B\n", "Ann 2: A | Bo 5: B | Ann 9: C");
        row("scene,time,speaker,line\na,2,Ann,A\na,5,Bo,B\nb,1,Cy,C\n", "Ann: A | Bo: B | Cy: C");
        row("speaker,to,line\nAnn,bo,A\nBo,all,B\n", "Ann bo: A | bo: B");
        row("id,text,file,node,lineNumber\nx,Ann: A,a.yarn,Camp,3\ny,Bo: B,a.yarn,Camp,4\n", "Ann: A | Bo: B");
    }

    void aSheetsRowsBecomeLines() {
        QFETCH(QString, text);
        QCOMPARE(DialogueSample("a.csv", text.toStdString()).outline({"at", "to"}), QTest::currentDataTag());
    }

    void otherTablesAreNoDialogue() {
        for (const char* text :
             {"time,impulse,intensity,label\n1,happy,0.8,Well done\n",
              "time,speaker,emotion,text\n1,Ann,joy,Hello\n2,Bo,fear,Run\n", "time,name,text\n1,happy,Hello\n",
              "time,speaker,utterance,rating\n1,Ann,Hello,4\n2,Ann,Bye,3\n", "time,name,line,value\n1,Ann,3,4\n",
              "<script/>"})
            QVERIFY2(!DialogueSample("a.csv", text).imported, text);
    }

    void badInputNamesItsCause_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("text");
        const auto row = [](const char* name, const QString& text, const char* message) {
            QTest::newRow(message) << name << text;
        };
        row("a.srt", "1\n00:00:01,000 --> soon\nHello\n", "f:2: '00:00:01,000 --> soon' is not a start and an end");
        row("a.srt", "1\n00:00:01,000 00:00:02,000\nHello\n", "f:2: '00:00:01,000 00:00:02,000' is not a start");
        row("a.ass", "[Script Info]\n", "subtitles must be SRT or WebVTT");
        row("a.vtt", "WEBVTT\n\n00:01.000 --> 00:02.000\n[music]\n", "nobody says anything");
        row("a.txt", QString::fromStdString(campSample("camp.yarn")),
            "this is a Yarn dialogue, which Durative does not read");
        row("a.csv", "speaker,line\nAnn,Yes\nBo,No, never\nAnn,Ah\nBo,Oh\n", "f:3: this row has 3 cells");
        row("a.csv", "time,speaker,line\n1000,Ann,A\n5000,Bo,B\n", "'time' states no unit");
        row("a.csv", "time,speaker,line\n-1,Ann,A\n5,Bo,B\n", "f:2: the time '-1' is outside");
        row("a.csv", "speaker,line,impulse,intensity\nAnn,A,gift,0.5\nBo,B,gift,7\n", "f:3: intensity");
    }

    void badInputNamesItsCause() {
        QFETCH(QString, name);
        QFETCH(QString, text);
        const DialogueSample sample(name, text.toStdString());
        QVERIFY(sample.imported.value().diagnostics.hasErrors());
        VERIFY_CONTAINS(sample.report(), QTest::currentDataTag());
    }

    void aCrowdOfSpeakersStillFitsAScene() {
        std::string text = "speaker,line\n";
        for (int i = 0; i < 30; ++i)
            text += "Guard " + std::to_string(i) + ",Halt\nMara,No\n";
        const DialogueSample sample("a.csv", text);
        QVERIFY(!sample.imported.value().diagnostics.hasErrors());
        QCOMPARE(sample.outline().count("Others: Halt"), 8);
        QCOMPARE(sample.outline().count("Mara: No"), 30);
    }

    void theShellCastsSpeakersAndKeepsAnEditedScene() {
        const Scratch folder;
        const auto character = [&](const char* file, const std::string& attributes, const std::string& inside) {
            return folder.write(file,
                                "<character " + attributes + R"(><impulse name="insult"/>)" + inside + "</character>");
        };
        character("captain.der.xml", R"(name="Mara")", R"(<person name="BREN"/>)");
        const QString other = character("other.der.xml", "", "");
        const QString lines = folder.write("lines.csv", campSample("lines.csv"));
        const QString scene = folder.filePath("camp.scene.xml");
        const Finished first = runCli({"import", lines, "-o", scene});
        VERIFY_CONTAINS(first.err, "3 lines; Mara is captain.der.xml, BREN is the stand-in");
        VERIFY_CONTAINS(runCli({"run", scene, "--lines"}).out, "5,BREN,L2,bren_001.wav,\"And you lost it");

        const std::string written = contentsOf(scene);
        const QStringList again{"import", lines, "-o", scene, "--cast", "bren=" + other, "--cast", "Mara="};
        VERIFY_CONTAINS(runCli(again).err, "this exists already; give another name, or add --replace");
        QCOMPARE(contentsOf(scene), written);
        QCOMPARE(runCli(again + QStringList{"--replace"}).status, 0);
        VERIFY_CONTAINS(contentsOf(scene).c_str(),
                        "<actor name=\"Mara\"/>\n  <actor name=\"Bren\" character=\"other.der.xml\"/>");
        VERIFY_CONTAINS(runCli({"import", lines, "-o", other, "--replace"}).err, "other.der.xml: th");
        VERIFY_CONTAINS(contentsOf(other).c_str(), "<character");
        VERIFY_CONTAINS(runCli({"import", lines, "--cast", "Marra=" + other}).err, "did you mean 'Mara'?");
    }

    void flagsForScriptsStillMakeAScript() {
        const QString lines = sourcePath("tests/fixtures/faults/dialogue/lines.csv");
        VERIFY_CONTAINS(runCli({"import", lines, "--keep", "speaker=Bren"}).out, "<script");
        const QString scene =
            runCli({"import", lines, "--keep", "id=L2", "--speaker", "speaker", "--map", "insult=threat"}).out;
        VERIFY_CONTAINS(scene, R"(<say speaker="Bren" at="5" impulse="threat" intensity="0.9" id="L2")");
        QCOMPARE(scene.count("<say"), 1);
    }

    void withoutNodeInkSaysHowToGetIt() {
        const Scratch empty;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PATH", empty.path());
        const Finished run = runProgram(programPath("durative"),
                                        {"import", sourcePath("tests/fixtures/faults/dialogue/camp.ink")}, environment);
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.err, "node was not found");
        VERIFY_CONTAINS(run.err, "npm install");
    }
};

DURATIVE_SUITE(DialogueTest, "dialogue");

} // namespace durative::test

#include "dialogue_test.moc"
