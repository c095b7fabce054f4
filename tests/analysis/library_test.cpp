#include "core/analysis/library/library_format.h"
#include "core/analysis/library/run_library.h"
#include "core/analysis/sweep/differences.h"
#include "core/base/sqlite/lock_wait.h"
#include "core/document/xml/character_xml.h"
#include "core/document/xml/family.h"
#include "tests/support/failure.h"
#include "tests/support/samples.h"
#include "tests/support/suites.h"

#include <QProcess>

#include <csignal>
#include <future>

#include <sys/wait.h>
#include <unistd.h>

namespace durative::test {

class LibraryTest : public QObject {
    Q_OBJECT

    Scratch _scratch;
    const StoredRun _employer = sourceIn(actorPath(), "employer", "negative");
    const SweepPlan _plan{.axes = {{"anger.decay", 1, 16, 11, true}, {"scowl.threshold", 0.2, 0.4}},
                          .samples = 90,
                          .seed = 5,
                          .dimension = "anger",
                          .span = {toMicros(1), toMicros(28), 0.3}};
    const std::string _versionOne = contentsOf(sourcePath("tests/fixtures/versions/library.v1.sqlite"));

    static const XmlNode* scriptElementOf(const XmlNode& document, const std::string& name) {
        for (const XmlNode& child : rootElement(document).children) {
            const std::string* stated = child.attribute("name");
            if (child.isElement("script") && !child.isRemoved() && name == (stated ? *stated : child.text))
                return &child;
        }
        return nullptr;
    }

    static StoredRun sourceIn(const QString& path, const std::string& script, const std::string& preset) {
        Diagnostics diagnostics;
        XmlNode document = parseXml(contentsOf(path), diagnostics).value();
        inherit(document, path.toStdString(), diagnostics);
        return storedRun(document, scriptElementOf(document, script), preset, toMicros(30));
    }

    static std::vector<VariantResult> storedResults(RunLibrary& library, EntryId sweep) {
        std::vector<VariantResult> all;
        library.results(sweep, [&](auto batch) { all.insert(all.end(), batch.begin(), batch.end()); });
        return all;
    }

    std::string pathOf(const char* name) { return _scratch.filePath(name).toStdString(); }

    std::vector<VariantResult> resultsInOneGo() {
        std::vector<VariantResult> all;
        runSweep(specOf(_employer), _plan, [&](auto batch) { all.insert(all.end(), batch.begin(), batch.end()); });
        return all;
    }

private slots:
    void aRunReplaysAsItWasRecorded() {
        const EntryId run = RunLibrary(pathOf("replay.db")).record(_employer, {"first", "why"}, 2);
        RunLibrary library(pathOf("replay.db"));
        const LibraryEntry entry = library.entry(run);
        QVERIFY(entry.name == "first" && entry.notes == "why" && entry.version == programVersion());
        QVERIFY(entry.character == "Actor" && entry.script == "employer" && entry.preset == "negative");
        QVERIFY(library.source(run) == _employer);
        const Trace original = traceOf(actor(), actor().scripts[0], "negative");
        QVERIFY(
            std::ranges::equal(play(specOf(library.source(run))).makeTrace().activations(), original.activations()));
        QCOMPARE(library.activations(run).size(), original.activations().size());
        const Curve anger = library.levels(run).at("anger");
        QCOMPARE(anger.size(), 61U);
        for (const CurvePoint& point : anger)
            QVERIFY(point.level == original.playerAt(point.at).state.level(7));
    }

    void aChildNeedsNoBaseAndKeepsWhatIsUnknown() {
        const QString child = sourcePath("tests/fixtures/versions/child.v1.der.xml");
        const StoredRun source = sourceIn(child, "scene", "");
        const Character character = characterFrom(contentsOf(child), child);
        QVERIFY(parametersThatDiffer(characterFrom(source.characterXml), character).empty());
        QCOMPARE(scriptXml(*specOf(source).script), scriptXml(*findNamed(character.scripts, "scene")));
        const QString odd =
            _scratch.write("odd.xml", characterXml("<script name='s' mine='1.50'><!-- kept --></script>"));
        const std::string script = sourceIn(odd, "s", "").scriptXml;
        QVERIFY(script.find("mine=\"1.50\"") != std::string::npos && script.find("<!-- kept -->") != std::string::npos);
    }

    void entriesAreSearchedRelabelledAndDeleted() {
        RunLibrary library(pathOf("search.db"));
        const std::string tricky = "'); DROP TABLE entries; -- 100%";
        const EntryId first = library.record(_employer, {tricky, "Zoë's pilot"}, 1);
        const EntryId second = library.record(_employer, {}, 1);
        QCOMPARE(library.entries("ACTOR negative").size(), 2U);
        QCOMPARE(library.entries("%").size(), 1U);
        QCOMPARE(library.entries("zoë pilot").at(0).name, tricky);
        library.relabel(second, {"renamed", ""});
        QCOMPARE(library.entries("renamed").at(0).id, second);
        VERIFY_CONTAINS(failureOf([&] { library.remove({first, 9}); }), "no run or sweep has the number 9");
        VERIFY_CONTAINS(failureOf([&] { library.plan(first); }), "a run, not a sweep");
        library.remove({first, second});
        QCOMPARE(Database(pathOf("search.db"), libraryFormat()).integer("SELECT count(*) FROM levels"), 0);
        QVERIFY(library.record(_employer, {}, 1) > second);
    }

    void aRefusedOrCancelledRunLeavesNothing() {
        RunLibrary library(pathOf("cancel.db"));
        VERIFY_CONTAINS(failureOf([&] { library.record(_employer, {}, 100'000); }), "limit of 10000000 levels");
        const Progress cancel = [](double done) {
            if (done > 0.5)
                throw Cancelled();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, library.record(_employer, {}, 1, cancel));
        QVERIFY(library.entries().empty());
    }

    void aKillInMidWriteLosesNothing() {
        const std::string path = pathOf("killed.db");
        const EntryId kept = RunLibrary(path).record(_employer, {"kept"}, 1);
        const std::string before = contentsOf(path.c_str());
        const pid_t child = ::fork();
        QVERIFY(child >= 0);
        if (child == 0) {
            failureOf([&] {
                RunLibrary(path).record(_employer, {"doomed"}, 1000, [&](double) {
                    if (std::filesystem::file_size(path) > before.size())
                        std::raise(SIGKILL);
                });
            });
            std::_Exit(0);
        }
        int status = 0;
        QCOMPARE(::waitpid(child, &status, 0), child);
        QVERIFY(WIFSIGNALED(status) && contentsOf(path.c_str()) != before);
        RunLibrary library(path);
        QVERIFY(library.entries().size() == 1 && contentsOf(path.c_str()) == before);
        QCOMPARE(library.record(_employer, {}, 1), kept + 1);
    }

    void twoWritersLoseNothing() {
        const auto write = [this] {
            for (int i = 0; i < 5; ++i)
                RunLibrary(pathOf("shared.db")).record(_employer, {}, 2);
        };
        std::future<void> other = std::async(std::launch::async, write);
        write();
        other.get();
        QCOMPARE(Database(pathOf("shared.db"), libraryFormat()).integer("SELECT count(*) FROM levels"), 10 * 61 * 14);
    }

    void aWriterThatNeverEndsIsNamed() {
        DatabaseFormat impatient = libraryFormat();
        impatient.patience = {};
        Database(pathOf("locked.db"), impatient).transaction([&] {
            VERIFY_CONTAINS(failureOf([&] { Database(pathOf("locked.db"), impatient).transaction([] {}); }), "locked");
        });
    }

    void aCancelledCommitStoresNothing() {
        RunLibrary library(pathOf("read.db"));
        Database(pathOf("read.db"), libraryFormat()).run("SELECT count(*) FROM entries", {}, [&](const SqlRow&) {
            const auto forget = qScopeGuard([] { cancelsLockWait = nullptr; });
            const std::function<bool()> always = [] { return true; };
            cancelsLockWait = &always;
            QVERIFY_THROWS_EXCEPTION(Cancelled, library.record(_employer, {}, 1));
        });
        QVERIFY(library.entries().empty());
    }

    void ctrlCEndsAWaitThatSaysWhatItIsFor() {
        const QString path = _scratch.filePath("busy.db");
        RunLibrary library(path.toStdString());
        const QString other = _scratch.write("other.db", _versionOne);
        for (const QStringList& arguments :
             {QStringList{"run", actorPath(), "--record", path},
              {"sweep", actorPath(), "--samples", "4", "--dimension", "anger", "--record", path},
              {"runs", path, "merge", other}})
            library.transaction([&] {
                QProcess command;
                command.setReadChannel(QProcess::StandardError);
                command.start(programPath("durative"), arguments);
                QVERIFY(command.waitForReadyRead());
                VERIFY_CONTAINS(command.readLine(), "busy.db: waiting up to 120 s for another program");
                ::kill(static_cast<pid_t>(command.processId()), SIGINT);
                QVERIFY(command.waitForFinished());
                QCOMPARE(command.exitCode(), command.exitStatus() == QProcess::CrashExit ? SIGINT : 130);
            });
        QVERIFY(library.entries().empty());
    }

    void aMergeOfSeveralIsStoredWholeOrNotAtAll() {
        const QString path = _scratch.filePath("whole.db");
        QCOMPARE(runCli({"runs", path, "merge", _scratch.write("good.db", _versionOne), actorPath()}).status, 2);
        QVERIFY(RunLibrary(path.toStdString()).entries().empty());
    }

    void aForeignNewerOrDamagedFileIsLeftAlone() {
        constexpr std::size_t userVersionByte = 63;
        std::string newer = _versionOne;
        ++newer[userVersionByte];
        std::string torn = _versionOne;
        std::fill(torn.end() - 1024, torn.end(), 'x');
        RunLibrary target(pathOf("target.db"));
        for (const auto& [bytes, cause] :
             {std::pair{newer, "newer"},
              {contentsOf(sourcePath("tests/fixtures/versions/drafts.v1.sqlite")), "another program"},
              {contentsOf(actorPath()), "not a database"},
              {_versionOne.substr(0, _versionOne.size() / 2), "damaged"},
              {torn, "damaged"}}) {
            const std::string path = _scratch.write("odd.db", bytes).toStdString();
            VERIFY_CONTAINS(failureOf([&] { RunLibrary(path).record(_employer, {}, 1); }), cause);
            VERIFY_CONTAINS(failureOf([&] {
                                RunLibrary odd(path);
                                target.merge(odd);
                            }),
                            cause);
            QVERIFY(contentsOf(path.c_str()) == bytes && target.entries().empty());
        }
    }

    void aMigrationHappensWholeOrNotAtAll() {
        const QString path = _scratch.write("migrated.db", _versionOne);
        DatabaseFormat next = libraryFormat();
        next.migrations.push_back("ALTER TABLE entries ADD stars DEFAULT 3; SELECT nonsense");
        VERIFY_CONTAINS(failureOf([&] { Database(path.toStdString(), next).requireUndamaged(); }), "nonsense");
        QVERIFY(contentsOf(path) == _versionOne);
        next.migrations.back() = "ALTER TABLE entries ADD stars DEFAULT 3";
        QCOMPARE(Database(path.toStdString(), next).integer("SELECT sum(stars) FROM entries"), 6);
        VERIFY_CONTAINS(failureOf([&] { RunLibrary::existing(path.toStdString()); }), "newer");
    }

    void versionOneOpensWhole() {
        const std::string path = _scratch.write("old.db", _versionOne).toStdString();
        RunLibrary library(path);
        const LibraryEntry run = library.entry(1);
        QVERIFY(run.name == "pilot" && run.notes == "Zoë's first" && run.version == "0.1.0" && run.preset == "glad");
        const Trace trace = play(specOf(library.source(1))).makeTrace();
        const Curve joy = library.levels(1).at("joy");
        QCOMPARE(joy.size(), 11U);
        for (const CurvePoint& point : joy)
            COMPARE_NEAR(point.level, trace.playerAt(point.at).state.level(0), 1e-9);
        QCOMPARE(library.activations(1).at(0).at, toMicros(1));

        const SweepPlan plan = library.plan(2);
        QVERIFY((plan == SweepPlan{{{"joy.decay", 1, 4, 11, true}, {"a/joy.gain", 0.2, 0.8}},
                                   4,
                                   7,
                                   "joy",
                                   {toMicros(0.5), toMicros(9), 0.25}}));
        QCOMPARE(storedResults(library, 2).size(), 4U);
        Database database(path, libraryFormat());
        for (const VariantResult& result : storedResults(library, 2)) {
            QCOMPARE(database.integer("SELECT count(*) FROM variants WHERE variant = ? AND value = ? AND peak = ?",
                                      {result.variant, valuesOf(plan, result.variant)[1], result.measures.peak}),
                     1);
            COMPARE_NEAR(result.measures.halfLife.value(), valuesOf(plan, result.variant)[0], 1e-4);
        }
    }

    void anInterruptedSweepResumesToTheSameResults() {
        RunLibrary library(pathOf("resume.db"));
        const EntryId sweep = library.beginSweep(_employer, _plan, {"fan"});
        const Progress cancel = [&](double) {
            if (library.entry(sweep).finished > 0)
                throw Cancelled();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, library.resumeSweep(sweep, {}, cancel));
        const LibraryEntry entry = library.entry(sweep);
        QVERIFY(entry.finished > 0 && entry.finished < entry.variants);
        QCOMPARE(library.beginSweep(_employer, _plan, {}), sweep);
        QVERIFY(library.plan(sweep) == _plan && library.entry(sweep).name == "fan");
        library.resumeSweep(sweep, [&](std::int64_t variant) {
            if (variant < entry.finished)
                throw std::logic_error("a finished variant is run again");
            return true;
        });
        QVERIFY(storedResults(library, sweep) == resultsInOneGo());

        SweepPlan reseeded = _plan;
        ++reseeded.seed;
        QVERIFY(library.beginSweep(_employer, reseeded, {}) != sweep);
        QVERIFY(library.beginSweep(sourceIn(actorPath(), "employer", "positive"), _plan, {}) != sweep);
        Database(pathOf("resume.db"), libraryFormat()).run("UPDATE entries SET version = '0.0.1'");
        VERIFY_CONTAINS(failureOf([&] { library.resumeSweep(sweep); }), "Durative 0.0.1 began");
    }

    void mergedShardsEqualOneGo() {
        RunLibrary all(pathOf("all.db"));
        RunLibrary one(pathOf("one.db"));
        RunLibrary two(pathOf("two.db"));
        const EntryId run = two.record(_employer, {"beside"}, 1);
        one.resumeSweep(one.beginSweep(_employer, _plan, {}), shardOf(1, 2));
        two.resumeSweep(two.beginSweep(_employer, _plan, {}), shardOf(2, 2));
        for (RunLibrary* other : {&one, &two, &two, &all})
            all.merge(*other);
        QCOMPARE(all.entries().size(), 2U);
        QVERIFY(storedResults(all, 1) == resultsInOneGo() && all.plan(1) == _plan);
        QVERIFY(all.levels(2) == two.levels(run) && all.source(2) == _employer);
        QCOMPARE(all.activations(2).size(), two.activations(run).size());
        QCOMPARE(Database(pathOf("all.db"), libraryFormat()).integer("SELECT count(*) FROM variants"), 2 * 90);
    }
};

DURATIVE_SUITE(LibraryTest, "library");

} // namespace durative::test

#include "library_test.moc"
