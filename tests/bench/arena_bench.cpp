#include "core/arena/arena.h"
#include "core/arena/design_file.h"
#include "core/arena/forager.h"
#include "core/arena/trials.h"

#include <benchmark/benchmark.h>

namespace durative::test {
namespace {

/// Every run of every condition, as `durative arena NAME` does.
void arenaExperiment(benchmark::State& bench, const char* name) {
    const auto design = std::make_shared<const ArenaDesign>(loadArena(name));
    while (bench.KeepRunning())
        bench.counters["first_mean"] = runTrials(design, {}, 1).conditions.front().mean;
}
BENCHMARK_CAPTURE(arenaExperiment, latching, "latching")->Unit(benchmark::kSecond)->UseRealTime()->Iterations(1);
BENCHMARK_CAPTURE(arenaExperiment, pet, "pet")->Unit(benchmark::kSecond)->UseRealTime()->Iterations(1);
BENCHMARK_CAPTURE(arenaExperiment, tag, "tag")->Unit(benchmark::kSecond)->UseRealTime()->Iterations(1);
BENCHMARK_CAPTURE(arenaExperiment, forage, "forage")->Unit(benchmark::kSecond)->UseRealTime()->Iterations(1);

/// One run of the first condition, with its log and a snapshot of each step.
void arenaWatchedRun(benchmark::State& bench, const char* name) {
    const auto design = std::make_shared<const ArenaDesign>(loadArena(name));
    while (bench.KeepRunning()) {
        ArenaLog log;
        std::vector<Snapshot> steps;
        for (Arena arena(design, 0, 1); !arena.isOver(); arena.step(&log))
            steps.push_back(arena.snapshot());
        bench.counters["steps"] = static_cast<double>(steps.size());
    }
}
BENCHMARK_CAPTURE(arenaWatchedRun, latching, "latching")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(arenaWatchedRun, pet, "pet")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(arenaWatchedRun, tag, "tag")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(arenaWatchedRun, forage, "forage")->Unit(benchmark::kMillisecond);

/// One forager's sensing and steering for a step, at moments from ten runs of four of its kind.
void foragerStep(benchmark::State& bench, const char* conditionName, const ForagerKind& kind) {
    constexpr std::uint64_t runs = 10;
    constexpr Micros between = 10 * microsPerSecond;
    const auto design = std::make_shared<const ArenaDesign>(loadArena("forage"));
    const Condition* condition = findNamed(design->conditions, conditionName);
    const ForageSettings settings = forageSettingsOf(*condition);
    std::vector<World> moments;
    for (std::uint64_t seed = 1; seed <= runs; ++seed)
        for (Arena arena(design, condition - design->conditions.data(), seed); !arena.isOver(); arena.step(nullptr))
            if (arena.now() % between == between / 2)
                moments.push_back(arena.world());
    std::vector<World> worlds;
    double steered = 0;
    while (bench.KeepRunning()) {
        bench.PauseTiming();
        worlds = moments;
        bench.ResumeTiming();
        for (World& world : worlds) {
            for (Thing& thing : world.things()) {
                if (thing.kind == ThingKind::Agent && thing.isAlive) {
                    Forager{.goal = thing.seeks}.steer(world, thing, kind, settings);
                    ++steered;
                }
            }
        }
    }
    bench.counters["each"] = benchmark::Counter(steered, benchmark::Counter::kIsRate | benchmark::Counter::kInvert);
}
BENCHMARK_CAPTURE(foragerStep, reactive, "4R", ForagerKind{})->Iterations(500);
BENCHMARK_CAPTURE(foragerStep, affective, "4A", ForagerKind{.appetite = "hunger"})->Iterations(500);
BENCHMARK_CAPTURE(foragerStep, deliberative, "4D", ForagerKind{.plans = true})->Iterations(500);

} // namespace
} // namespace durative::test
