#include "tests/support/samples.h"
#include "tests/support/studio_driver.h"
#include "viewers/face/face_view.h"
#include "viewers/plots/impulse_lane.h"

#include <benchmark/benchmark.h>

#include <ctime>

namespace durative::test {
namespace {

void runEventsFor(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

/// New pictures of the face that reach the window each second. The argument is the workspace.
void playing(benchmark::State& bench) {
    constexpr int seconds = 8;
    Studio studio;
    studio.setWorkspace(static_cast<Workspace>(bench.range(0)));
    settle();
    int frames = 0;
    QObject::connect(studio.find<FaceView>(), &FaceView::frameShown, [&frames] { ++frames; });
    studio.performance().playhead().setPlaying(true);
    while (bench.KeepRunning())
        runEventsFor(seconds * 1000);
    bench.counters["fps"] = static_cast<double>(frames) / seconds;
}
BENCHMARK(playing)->DenseRange(0, 1)->Iterations(1)->Unit(benchmark::kMillisecond);

void paused(benchmark::State& bench) {
    constexpr int seconds = 3;
    const Studio studio;
    const std::clock_t before = std::clock(); // of every thread
    while (bench.KeepRunning())
        runEventsFor(seconds * 1000);
    bench.counters["cpu_percent"] = 100.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC / seconds;
}
BENCHMARK(paused)->Iterations(1)->Unit(benchmark::kMillisecond);

/// From a click while playing until its mark is in the plots, and until a face that has felt it is in the window.
/// `frames` counts the pictures of the face up to and including that one.
void pressToScreen(benchmark::State& bench) {
    Studio studio;
    Performance& performance = studio.performance();
    QElapsedTimer clock;
    Micros pressedAt = never;
    std::optional<double> plotMs;
    std::optional<double> faceMs;
    int frames = 0;
    QObject context;
    QObject::connect(studio.find<ImpulseLane>(), &ImpulseLane::drawn, &context, [&](const Outcome& outcome) {
        if (!plotMs && outcome.script->events.back().at == pressedAt)
            plotMs = static_cast<double>(clock.nsecsElapsed()) / 1e6;
    });
    QObject::connect(studio.find<FaceView>(), &FaceView::frameShown, &context, [&](const Moment& moment) {
        frames += faceMs ? 0 : 1;
        if (!faceMs && moment.time > pressedAt && moment.outcome->script->events.back().at == pressedAt)
            faceMs = static_cast<double>(clock.nsecsElapsed()) / 1e6;
    });
    performance.playhead().setPlaying(true);
    while (bench.KeepRunning()) {
        runEventsFor(137);
        plotMs = faceMs = std::nullopt;
        frames = 0;
        clock.start();
        studio.click("surprised");
        pressedAt = performance.take().back().at;
        while (!plotMs || !faceMs)
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        bench.SetIterationTime(*faceMs / 1000);
        for (const auto& [name, value] : {std::pair{"plot_ms", *plotMs}, {"frames", frames}}) {
            bench.counters[name].flags = benchmark::Counter::kAvgIterations;
            bench.counters[name] += value;
        }
        bench.counters["worst_frames"] = std::max<double>(bench.counters["worst_frames"], frames);
    }
}
BENCHMARK(pressToScreen)->Iterations(40)->UseManualTime()->Unit(benchmark::kMillisecond);

/// The whole life of a process that opens the example, draws the plots and the face, saves a picture and quits.
void startUp(benchmark::State& bench) {
    const Scratch scratch;
    while (bench.KeepRunning())
        if (runProgram(programPath("durative-studio"), {"--screenshot", scratch.filePath("a.png")}).status != 0)
            bench.SkipWithError("the studio failed");
}
BENCHMARK(startUp)->Iterations(5)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace durative::test
