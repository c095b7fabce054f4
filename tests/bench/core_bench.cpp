#include "core/analysis/tune/provoke.h"
#include "core/analysis/tune/tune.h"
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

/// `durative run --activations` on a script file, reading and checking included.
void millionFromTheShell(benchmark::State& bench) {
    const Scratch scratch;
    const QString script = scratch.write("million.xml", scriptXml(randomPresses(actor(), 1'000'000, 0.6)));
    while (bench.KeepRunning())
        if (runCli({"run", actorPath(), "--script", script, "--activations", "-o", "/dev/null"}).status != 0)
            bench.SkipWithError("the run failed");
}
BENCHMARK(millionFromTheShell)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(3);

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
