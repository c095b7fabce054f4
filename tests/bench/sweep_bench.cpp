#include "core/analysis/sweep/sweep.h"
#include "tests/support/samples.h"

#include <benchmark/benchmark.h>

namespace durative::test {
namespace {

/// 10,000 variants of the actor's `employer` script, each measured and judged by the whole contract.
void sweepEmployer(benchmark::State& bench) {
    const Character character = actor();
    const RunSpec spec{borrowed(character), borrowed(character.scripts[0]), "", {}, toMicros(30)};
    const SweepPlan plan{.axes = {{"anger.decay", 2, 30, 100, true}, {"angry/anger.gain", 0.1, 1, 100}},
                         .dimension = "anger",
                         .span = {0, spec.duration}};
    while (bench.KeepRunning()) {
        std::ptrdiff_t holding = 0;
        runSweep(spec, plan, [&holding](std::span<const VariantResult> batch) {
            holding += std::ranges::count_if(batch, &VariantResult::holds);
        });
        bench.counters["holding"] = static_cast<double>(holding);
    }
}
BENCHMARK(sweepEmployer)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(3);

/// The same through `durative sweep --record`, into a new library.
void sweepIntoALibrary(benchmark::State& bench) {
    while (bench.KeepRunning()) {
        const Scratch scratch;
        if (runCli({"sweep", actorPath(), "--vary", "anger.decay=2:30:100:log", "--vary", "angry/anger.gain=0.1:1:100",
                    "--record", scratch.filePath("sweep.db")})
                .status != 0)
            bench.SkipWithError("the sweep failed");
    }
}
BENCHMARK(sweepIntoALibrary)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(3);

} // namespace
} // namespace durative::test
