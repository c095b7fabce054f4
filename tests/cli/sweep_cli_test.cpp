#include "core/analysis/library/run_library.h"

#include "tests/support/samples.h"
#include "tests/support/suites.h"

#include <future>

namespace durative::test {

class SweepCliTest : public QObject {
    Q_OBJECT

    Scratch _scratch;
    const QStringList _sweep{"sweep",    actorPath(),
                             "--preset", "negative",
                             "--vary",   "anger.decay=1:16:5:log",
                             "--vary",   "angry/anger.gain=0.25:0.75:3"};

    static std::string record(const QString& library, const QString& character, const std::string& script,
                              const std::string& name) {
        return runCli({"run", character, "--script", QString::fromStdString(script), "--preset", "neutral",
                       "--duration", "30", "--rate", "4", "--record", library, "--name", QString::fromStdString(name),
                       "--notes", "a note"})
            .err.toStdString();
    }

private slots:
    void verifyFindsWhatNoLongerMatches() {
        const QString library = _scratch.filePath("verified.db");
        record(library, actorPath(), "employer", "pilot");
        runCli(_sweep + QStringList{"--record", library});
        const Finished whole = runCli({"runs", library, "verify"});
        QCOMPARE(whole.status, 0);
        QCOMPARE(whole.rows().size(), 1 + 2);
        runProgram("sqlite3",
                   {library, R"(UPDATE entries SET character_xml = replace(character_xml, 'slope="7"', 'slope="3"'))"});
        const Finished changed = runCli({"runs", library, "verify"});
        QCOMPARE(changed.status, 1);
        VERIFY_CONTAINS(changed.out, "and is now");
        VERIFY_CONTAINS(changed.out, "of variant 0 differs");
        const QString released =
            _scratch.write("v1.db", contentsOf(sourcePath("tests/fixtures/versions/library.v1.sqlite")));
        QCOMPARE(runCli({"runs", released, "verify"}).status, 0);
    }

    void aSweepPrintsCsvOrARanking() {
        const QList<QStringList> rows = runCli(_sweep).rows();
        QCOMPARE(rows.size(), 16);
        QCOMPARE(rows[0].join(','),
                 "variant,anger.decay,angry/anger.gain,peak,time_to_peak,half_life,area,time_above,holds");
        QCOMPARE(rows[7].mid(0, 3).join(','), "6,2,0.5");
        QCOMPARE(runCli(_sweep + QStringList{"--rank", "peak"}).rows().at(1).at(0), "angry/anger.gain");
        const Finished sampled = runCli({"sweep", actorPath(), "--script", "tour", "--samples", "300", "--dimension",
                                         "fear", "--rank", "half_life"});
        QCOMPARE(sampled.rows().at(1).at(0), "fear.decay");
        VERIFY_CONTAINS(runCli({"sweep", actorPath(), "--parameters"}).out, "\nanger.decay,12,6,24,anger: half-life\n");
    }

    void halfLivesBeyondTheScriptAreRanked() {
        const auto ranked = [](const QString& samples, const QStringList& more = {}) {
            return runCli(
                QStringList{"sweep", actorPath(), "--samples", samples, "--dimension", "anger", "--rank", "half_life"} +
                more);
        };
        const Finished many = ranked("3000");
        VERIFY_CONTAINS(many.err, "30 of 3000 never rise");
        const QList<QStringList> rows = many.rows();
        QCOMPARE(rows.at(0).join(','), "parameter,share,trend,share_low,share_high");
        QCOMPARE(rows.at(1).at(0), "anger.decay");
        QVERIFY(rows[1][3].toDouble() > 0.96 && rows[1][4].toDouble() > rows[1][3].toDouble());
        double total = 0;
        for (const QStringList& row : ranked("30").rows().mid(1))
            total += row.at(1).toDouble();
        QVERIFY(total > 0.9 && total < 1.002);
        const Finished cut = ranked("30", {"--to", "25"});
        QVERIFY(cut.status == 2 && cut.out.isEmpty());
        VERIFY_CONTAINS(cut.err, "of the 30 variants have no half-life");
    }

    void shardsAtOnceOrMergedEqualOneGo() {
        const QString shared = _scratch.filePath("shared.db");
        const QString apart = _scratch.filePath("apart.db");
        const QString merged = _scratch.filePath("merged.db");
        const auto shard = [this](const QString& share, const QString& library) {
            return runCli(_sweep + QStringList{"--shard", share, "--record", library}).status;
        };
        std::future<int> other = std::async(std::launch::async, shard, "1/3", shared);
        QCOMPARE(shard("2/3", shared), 0);
        QCOMPARE(other.get(), 0);
        QCOMPARE(shard("3/3", apart), 0);
        VERIFY_CONTAINS(runCli({"runs", shared, "export", "1"}).err, "only 10 of its 15 variants");
        const QString merging = runCli({"runs", merged, "merge", apart, shared}).err;
        VERIFY_CONTAINS(merging, "15 of its 15");
        const QString resuming = runCli({"runs", apart, "resume", "1"}).err;
        VERIFY_CONTAINS(resuming, "15 of its 15");
        const QString repeating = runCli(_sweep + QStringList{"--record", shared}).err;
        VERIFY_CONTAINS(repeating, "Sweep 1 has 15 of its 15");
        const QString oneGo = runCli(_sweep).out;
        for (const QString& library : {shared, apart, merged})
            QCOMPARE(runCli({"runs", library, "export", "1"}).out, oneGo);
        VERIFY_CONTAINS(runCli({"runs", merged, "show", "1"}).out, "varies: anger.decay=1:16:5:log\n");
        const Character variant =
            characterFrom(runCli({"runs", merged, "character", "1", "--variant", "11"}).out.toStdString());
        QVERIFY(variant.dimensions[7].envelope.decay == 2 && variant.dimensions[7].effects[0].gain == 0.75);
    }

    void aRecordedRunOutlivesItsCharacter() {
        const QString library = _scratch.filePath("runs.db");
        std::string xml = contentsOf(actorPath());
        const QString character = _scratch.write("mine.der.xml", xml);
        QVERIFY(record(library, character, "employer", "=before").starts_with("Recorded as run 1 "));
        _scratch.write("mine.der.xml", xml.replace(xml.find("decay=\"12\""), 10, "decay=\"3\""));
        record(library, character, "employer", "after");

        const QString levels = runCli({"run", actorPath(), "--preset", "neutral", "--rate", "4"}).out;
        QCOMPARE(runCli({"runs", library, "levels", "1"}).out, levels);
        QCOMPARE(runCli({"runs", library, "activations", "1"}).out,
                 runCli({"run", actorPath(), "--preset", "neutral", "--activations"}).out);
        const QString script = _scratch.filePath("script.xml");
        runCli({"runs", library, "script", "1", "-o", script});
        runCli({"runs", library, "character", "1", "-o", character});
        QCOMPARE(runCli({"run", character, "--script", script, "--preset", "neutral", "--rate", "4"}).out, levels);
        record(library, character, script.toStdString(), "again");

        const QString compared = runCli({"runs", library, "compare", "1", "2"}).out;
        VERIFY_CONTAINS(compared, "differ:\n  anger.decay: 12 → 3\nThe greatest changes of level:\n  anger: -0.");
        QCOMPARE(runCli({"runs", library, "compare", "1", "3"}).out.count("none"), 2);
        COMPARE_NEAR(runCli({"runs", library, "measure", "2", "--from", "20"}).rows().at(8).at(3).toDouble(), 3.0,
                     1e-4);
        QCOMPARE(runCli({"runs", library, "search", "BEFORE", "note"}).rows().at(1).at(2), "'=before");
        runCli({"runs", library, "label", "2", "--name", "calm"});
        VERIFY_CONTAINS(runCli({"runs", library, "show", "2"}).out, "run 2: calm\nnotes: a note\n");
        runCli({"runs", library, "delete", "1", "3"});
        QCOMPARE(runCli({"runs", library}).rows().size(), 2);
    }

    void badUsageNamesItsCause() {
        const QString library = _scratch.filePath("usage.db");
        record(library, actorPath(), "employer", "");
        const std::vector<std::pair<QStringList, QString>> cases{
            {{"sweep", actorPath()}, "nothing is varied"},
            {{"sweep", actorPath(), "--vary", "anger.decy=1:2"}, "did you mean 'anger.decay'?"},
            {{"sweep", actorPath(), "--vary", "anger.decay=1"}, "NAME=FROM:TO"},
            {_sweep + QStringList{"--vary", "fear.decay=1:2:9999999"}, "limit of 10000000 variants"},
            {_sweep + QStringList{"--shard", "0/4"}, "from 1 to 4"},
            {_sweep + QStringList{"--rank", "halflife"}, "did you mean 'half_life'?"},
            {_sweep + QStringList{"--to", "31"}, "from 0 to 30"},
            {_sweep + QStringList{"--name", "x"}, "add --record"},
            {_sweep + QStringList{"--record", library, "-o", library}, "would replace"},
            {{"runs", _scratch.filePath("absent.db")}, "no such library"},
            {{"runs", library, "shwo", "1"}, "did you mean 'show'?"},
            {{"runs", library, "compare", "1"}, "compare ID ID"},
            {{"runs", library, "levels", "1", "--from", "3"}, "--from does not go with"},
            {{"runs", library, "export", "1"}, "a run, not a sweep"},
            {{"runs", library, "-o", library}, "would replace"}};
        for (const auto& [arguments, cause] : cases) {
            const Finished run = runCli(arguments);
            VERIFY_CONTAINS(run.err, cause);
            QVERIFY(run.status == 2 && run.out.isEmpty());
        }
    }
};

DURATIVE_SUITE(SweepCliTest, "sweep_cli");

} // namespace durative::test

#include "sweep_cli_test.moc"
