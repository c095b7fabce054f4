#include "core/analysis/tune/provoke.h"
#include "core/analysis/tune/tune.h"
#include "core/base/csv.h"
#include "core/engine/sim/window.h"
#include "tests/support/samples.h"

#include <benchmark/benchmark.h>

#include <numeric>

namespace durative::test {
namespace {

/// Compiles the actor, runs 1,000 impulses over ten minutes, and samples all 14 curves for a plot 1,366 pixels wide.
void rerunForPlotting(benchmark::State& bench) {
    const Character character = actor();
    const Script script = randomPresses(character, 1000, 0.6);
    std::vector<std::size_t> all(character.dimensions.size());
    std::iota(all.begin(), all.end(), 0);
    while (bench.KeepRunning())
        benchmark::DoNotOptimize(sampleWindow(traceOf(character, script), {0, script.duration(), 1366}, all));
}
BENCHMARK(rerunForPlotting)->Unit(benchmark::kMillisecond);

/// The arguments are the number of impulses and the microseconds between them.
void manyImpulses(benchmark::State& bench) {
    const Character character = actor();
    const Script script = randomPresses(character, static_cast<int>(bench.range(0)), toSeconds(bench.range(1)));
    while (bench.KeepRunning()) {
        const Trace trace = traceOf(character, script);
        bench.counters["state_bytes"] = static_cast<double>(trace.playerAt(script.duration()).state.save().size());
    }
}
BENCHMARK(manyImpulses)
    ->ArgsProduct({{10'000, 100'000, 1'000'000}, {600'000}})
    ->Args({1'000'000, 100})
    ->Unit(benchmark::kMillisecond);

/// So many impulses of both signs within ten seconds, which are all alive at the end, and the levels at 60 Hz.
void stimuliAlive(benchmark::State& bench, const char* attributes, const char* filter) {
    const auto count = static_cast<int>(bench.range(0));
    const Character character = characterFrom(characterXml(
        QString(
            "<impulse name='b'/><dimension name='d' onset='0.5' decay='20' %1><effect impulse='a' gain='%3'>%2</effect>"
            "<effect impulse='b' gain='-%4'>%2</effect></dimension>")
            .arg(attributes, filter)
            .arg(3.0 / count)
            .arg(1.0 / count)
            .toStdString()));
    const Script script = randomPresses(character, count, 10.0 / count);
    const Run run = play({borrowed(character), borrowed(script)});
    while (bench.KeepRunning())
        for (Player player = run.player(); player.state.now() < run.duration;) {
            player.playTo(player.state.now() + microsPerSecond / 60);
            benchmark::DoNotOptimize(player.state.level(0));
        }
}
BENCHMARK_CAPTURE(stimuliAlive, linear, "shape='linear'", "")
    ->Arg(1000)
    ->Arg(10'000)
    ->Arg(100'000)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(stimuliAlive, gaussian, "shape='gaussian'", "")
    ->Arg(1000)
    ->Arg(10'000)
    ->Arg(100'000)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(stimuliAlive, filtered, "", "<filter on='decay' low='0.5' high='4'/>")
    ->Arg(1000)
    ->Arg(10'000)
    ->Arg(100'000)
    ->Unit(benchmark::kMillisecond);

/// Meets so many people in the same kitchen, is frightened by each, and meets each again elsewhere.
void manyMemories(benchmark::State& bench) {
    const Character character =
        characterFrom(characterXml("<dimension name='fear' decay='1'><effect impulse='a'/></dimension>"
                                   "<memory capacity='10000'><concern dimension='fear' impulse='a'/></memory>"));
    Script script;
    for (std::int64_t i = 0; i < 2 * bench.range(0); ++i) {
        const std::string person = std::to_string(i % bench.range(0));
        const bool isFirst = i < bench.range(0);
        script.events.push_back({.kind = EventKind::Present,
                                 .at = i * toMicros(10),
                                 .name = person + (isFirst ? ", kitchen" : ", kitchen, night")});
        if (isFirst)
            script.events.push_back({.at = i * toMicros(10), .name = "a", .target = person});
    }
    while (bench.KeepRunning())
        bench.counters["cases"] =
            static_cast<double>(play({borrowed(character), borrowed(script)}).memoriesAt(never).cases.size());
}
BENCHMARK(manyMemories)->Arg(1000)->Arg(10'000)->Unit(benchmark::kMillisecond);

/// `durative run --activations` on a script file, reading and checking included. The argument is 0 for XML, 1 for CSV.
void millionFromTheShell(benchmark::State& bench) {
    const Scratch scratch;
    const Script presses = randomPresses(actor(), 1'000'000, 0.6);
    std::string table = "time,impulse,intensity\n";
    for (const Event& event : presses.events)
        appendCsvRow(table, csvTime(event.at), event.name, event.value);
    const QString script = scratch.write("million", bench.range(0) == 0 ? scriptXml(presses) : table);
    while (bench.KeepRunning())
        if (runCli({"run", actorPath(), "--script", script, "--activations", "-o", "/dev/null"}).status != 0)
            bench.SkipWithError("the run failed");
}
BENCHMARK(millionFromTheShell)->DenseRange(0, 1)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(3);

/// The argument is the number of the case.
void tuneScrambled(benchmark::State& bench) {
    const Character character = characterFrom(contentsOf(
        sourcePath(QString("tests/fixtures/cases/scramble%1.der.xml").arg(bench.range(0), 2, 10, QChar('0')))));
    while (bench.KeepRunning())
        bench.counters["changed"] = static_cast<double>(tune(character).adjustments.size());
}
BENCHMARK(tuneScrambled)->DenseRange(1, 10)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(3);

void provokeIndirectly(benchmark::State& bench) {
    const Character character = characterFrom(contentsOf(sourcePath("tests/fixtures/cases/indirect.der.xml")));
    while (bench.KeepRunning())
        bench.counters["level"] = provoke(character, {.dimension = "anger", .leastGap = microsPerSecond}).extreme.level;
}
BENCHMARK(provokeIndirectly)->Unit(benchmark::kMillisecond)->UseRealTime();

void pullAPoint(benchmark::State& bench) {
    const Character character = actor();
    const std::vector<Trigger> triggers = play({borrowed(character), borrowed(character.scripts[0])}).triggers;
    while (bench.KeepRunning())
        benchmark::DoNotOptimize(pull(character, triggers, toMicros(30), {"anger", toMicros(25), 0.5}));
}
BENCHMARK(pullAPoint)->Unit(benchmark::kMillisecond)->UseRealTime();

/// The actor's bound on one script of a million impulses, with the blame for each violation.
void checkAMillion(benchmark::State& bench) {
    const Character character = actor();
    const Script script = randomPresses(character, 1'000'000, 0.6);
    const std::vector<RunSpec> runs{{borrowed(character), borrowed(script)}};
    while (bench.KeepRunning())
        bench.counters["violations"] = static_cast<double>(checkContract(runs)[0].verdict.violations.size());
}
BENCHMARK(checkAMillion)->Unit(benchmark::kMillisecond)->UseRealTime();

} // namespace
} // namespace durative::test
