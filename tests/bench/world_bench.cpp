#include "core/base/random.h"
#include "tests/support/samples.h"

#include <benchmark/benchmark.h>
#include <durative.h>

namespace durative::test {
namespace {

/// A world as a game has it, through the shared library.
class BenchWorld {
public:
    BenchWorld(const QString& example, std::size_t count) : instances(count) {
        durative_character* character = nullptr;
        const QString path = sourcePath("resources/examples/" + example + ".der.xml");
        if (durative_character_load(qPrintable(path), &character, nullptr) != DURATIVE_OK)
            throw std::runtime_error("cannot load " + path.toStdString());
        impulses = durative_impulse_count(character);
        levels.resize(durative_dimension_count(character));
        durative_world_create(character, &world, nullptr);
        durative_character_destroy(character);
        durative_world_reserve(world, static_cast<std::uint32_t>(count), nullptr);
        for (durative_instance& instance : instances)
            durative_spawn(world, &instance, nullptr);
    }
    BenchWorld(const BenchWorld&) = delete;
    BenchWorld& operator=(const BenchWorld&) = delete;
    ~BenchWorld() { durative_world_destroy(world); }

    durative_world* world = nullptr;
    std::vector<durative_instance> instances;
    std::size_t impulses = 0;
    std::vector<float> levels;
};

/// A frame of a world of a million actors, of whom 10,000 are stirred, and have all their levels read. The argument is
/// how many frames pass between two impulses to each of those.
void sparseMillion(benchmark::State& bench) {
    constexpr std::size_t stirredCount = 10'000;
    BenchWorld game("actor", 1'000'000);
    Random random(1);
    std::vector<durative_instance> stirred(stirredCount);
    for (std::size_t i = 0; i < stirredCount; ++i)
        stirred[i] = game.instances[100 * i + random.below(100)];
    const auto period = static_cast<std::size_t>(bench.range(0));
    std::vector<durative_impulse> batch;
    std::vector<float> levels(stirredCount * game.levels.size());
    std::size_t frame = 0;
    const auto playFrame = [&] {
        batch.clear();
        for (std::size_t i = frame++ % period; i < stirredCount; i += period)
            batch.push_back({stirred[i], random.share(), static_cast<std::uint32_t>(random.below(game.impulses))});
        durative_send_all(game.world, batch.data(), batch.size(), nullptr);
        durative_advance(game.world, 1.0 / 60, nullptr);
        durative_read_all(game.world, stirred.data(), stirredCount, levels.data(), levels.size(), nullptr);
    };
    while (frame < std::min<std::size_t>(1300, 100 * period))
        playFrame();
    while (bench.KeepRunning())
        playFrame();
}
BENCHMARK(sparseMillion)->Arg(120)->Iterations(1000)->Unit(benchmark::kMillisecond);
BENCHMARK(sparseMillion)->Arg(1)->Iterations(100)->Unit(benchmark::kMillisecond);

/// A step of one among 1,000 minds, in the minute after an impulse. The argument is whether all levels are read.
void quietMinds(benchmark::State& bench, const char* example) {
    constexpr std::size_t count = 1000;
    BenchWorld game(example, count);
    for (const durative_instance instance : game.instances)
        durative_send(game.world, instance, 0, 0.8, nullptr);
    while (bench.KeepRunning()) {
        durative_advance(game.world, 1.0 / 60, nullptr);
        const float* levels = nullptr;
        std::size_t size = 0;
        for (std::uint32_t dimension = 0; bench.range(0) != 0 && dimension < game.levels.size(); ++dimension)
            durative_dimension_levels(game.world, dimension, &levels, &size, nullptr);
    }
    bench.counters["each"] = {count, benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
}
BENCHMARK_CAPTURE(quietMinds, pet, "pet")->DenseRange(0, 1)->Iterations(3600);
BENCHMARK_CAPTURE(quietMinds, mother, "mother")->DenseRange(0, 1)->Iterations(3600);
BENCHMARK_CAPTURE(quietMinds, applicant, "applicant")->DenseRange(0, 1)->Iterations(3600);

} // namespace
} // namespace durative::test
