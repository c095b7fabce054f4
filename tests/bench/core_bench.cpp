#include "core/sim/window.h"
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

} // namespace
} // namespace durative::test
