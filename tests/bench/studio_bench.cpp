#include "editors/curves/filter_canvas.h"
#include "editors/network/network_view.h"
#include "editors/stage/remote_control.h"
#include "tests/live/page_client.h"
#include "tests/support/random_character.h"
#include "tests/support/samples.h"
#include "tests/support/studio_driver.h"
#include "viewers/face/face_view.h"
#include "viewers/plots/curve_lane.h"
#include "viewers/plots/impulse_lane.h"
#include "viewers/plots/plot_panel.h"

#include <benchmark/benchmark.h>

#include "editors/arena/arena_view.h"
#include "editors/research/research_panel.h"
#include <ctime>

namespace durative::test {
namespace {

void runEventsFor(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Counts how often a widget is painted.
struct PaintCounter : QObject {
    int count = 0;

    bool eventFilter(QObject*, QEvent* event) override {
        count += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }
};

/// New pictures of the face, and of the plots with their playhead, that reach the window each second. The argument is 0
/// for Author, and 1 for Perform.
void playing(benchmark::State& bench) {
    constexpr int seconds = 8;
    Studio studio;
    studio.docks().switchTo(bench.range(0) == 0 ? "author" : "perform");
    studio.playback().chooseScript("employer"); // Perform begins live
    studio.pauseAt(0);
    int frames = 0;
    QObject::connect(studio.find<FaceView>(), &FaceView::frameShown, [&frames] { ++frames; });
    PaintCounter plots;
    studio.find<CurveLane>()->installEventFilter(&plots);
    studio.playback().playhead().setPlaying(true);
    while (bench.KeepRunning())
        runEventsFor(seconds * 1000);
    bench.counters["fps"] = static_cast<double>(frames) / seconds;
    bench.counters["plot_fps"] = static_cast<double>(plots.count) / seconds;
}
BENCHMARK(playing)->Arg(0)->Arg(1)->Iterations(1)->Unit(benchmark::kMillisecond);

void watchingAnArena(benchmark::State& bench) {
    constexpr int seconds = 8;
    Studio studio;
    studio.trigger("forageArena");
    while (studio.arena().isReading())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    studio.pauseAt(0);
    PaintCounter world;
    studio.find<ArenaView>()->installEventFilter(&world);
    int faces = 0;
    QObject::connect(studio.find<FaceView>(), &FaceView::frameShown, &world, [&faces] { ++faces; });
    studio.playback().playhead().setPlaying(true);
    while (bench.KeepRunning())
        runEventsFor(seconds * 1000);
    bench.counters["world_fps"] = static_cast<double>(world.count) / seconds;
    bench.counters["face_fps"] = static_cast<double>(faces) / seconds;
}
BENCHMARK(watchingAnArena)->Iterations(1)->Unit(benchmark::kMillisecond);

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
    Playback& playback = studio.playback();
    QElapsedTimer clock;
    Micros pressedAt = never;
    std::optional<double> plotMs;
    std::optional<double> faceMs;
    int frames = 0;
    QObject context;
    QObject::connect(studio.find<ImpulseLane>(), &ImpulseLane::drawn, &context, [&](const RunSet& runSet) {
        if (!plotMs && runSet.script->events.back().at == pressedAt)
            plotMs = static_cast<double>(clock.nsecsElapsed()) / 1e6;
    });
    QObject::connect(studio.find<FaceView>(), &FaceView::frameShown, &context, [&](const Moment& moment) {
        frames += faceMs ? 0 : 1;
        if (!faceMs && moment.time > pressedAt && moment.runSet->script->events.back().at == pressedAt)
            faceMs = static_cast<double>(clock.nsecsElapsed()) / 1e6;
    });
    playback.playhead().setPlaying(true);
    while (bench.KeepRunning()) {
        runEventsFor(137);
        plotMs = faceMs = std::nullopt;
        frames = 0;
        clock.start();
        studio.click("surprised");
        pressedAt = playback.take().events().back().at;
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

/// From an order on the socket of the phone's page until a face that has felt it is in the window of Perform.
void pageToScreen(benchmark::State& bench) {
    Studio studio;
    studio.docks().switchTo("perform");
    studio.remote().set(Channel::Page, Endpoint());
    const Endpoint page = studio.remote().status().page.endpoint;
    QTcpSocket phone;
    if (!upgrades(phone, page, ('/' + studio.remote().secret() + "/live").c_str(), ("http://" + page.text()).c_str()))
        return bench.SkipWithError("the page refused");
    std::size_t presses = 0;
    bool isShown = false;
    QObject context;
    QObject::connect(studio.find<FaceView>(), &FaceView::frameShown, &context, [&](const Moment& moment) {
        const std::vector<Event>& events = moment.runSet->script->events;
        isShown |= presses > 0 && events.size() >= presses && moment.time > events.back().at;
    });
    while (bench.KeepRunning()) {
        runEventsFor(137);
        presses = studio.playback().take().events().size() + 1;
        isShown = false;
        QElapsedTimer clock;
        clock.start();
        sendFrame(phone, R"({"impulse": "surprised"})");
        while (!isShown)
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        const double ms = static_cast<double>(clock.nsecsElapsed()) / 1e6;
        bench.SetIterationTime(ms / 1000);
        bench.counters["worst_ms"] = std::max<double>(bench.counters["worst_ms"], ms);
    }
}
BENCHMARK(pageToScreen)->Iterations(40)->UseManualTime()->Unit(benchmark::kMillisecond);

void moveMouse(QWidget* widget, QPointF to, Qt::MouseButton held) {
    QMouseEvent move(QEvent::MouseMove, to, widget->mapToGlobal(to), Qt::NoButton, held, {});
    QApplication::sendEvent(widget, &move);
}

/// From a move of the pointer, on the midpoint of the sigmoid of happy → happiness, until the plots have been painted
/// with the new curves. The arguments are whether the script plays meanwhile, how many events a further script in the
/// file has, and whether that is the one that is shown.
void dragToPlots(benchmark::State& bench) {
    const Scratch scratch;
    Script longer = randomPresses(actor(), static_cast<int>(bench.range(1)), 0.6);
    longer.name = "longer";
    std::string xml = contentsOf(actorPath());
    const std::string element = scriptXml(longer);
    xml.insert(xml.rfind("</character>"), element.substr(element.find("<script")));
    Studio studio(scratch.write("actor.der.xml", xml));
    if (bench.range(2) != 0)
        studio.playback().chooseScript(longer.name);
    studio.pauseAt(6);
    QTest::mouseClick(studio.find<NetworkView>(), Qt::LeftButton, {}, studio.beadPlace("happy", "happiness").toPoint());
    settle();
    auto* canvas = studio.find<FilterCanvas>();
    const auto* plots = studio.find<PlotPanel>();
    const QPointF handle = canvas->handlePosition("midpoint");
    QTest::mousePress(canvas, Qt::LeftButton, {}, handle.toPoint());
    studio.playback().playhead().setPlaying(bench.range(0) != 0);
    for (int step = 0; bench.KeepRunning(); ++step) {
        moveMouse(canvas, handle + QPointF(10 + 6 * (step % 10), 0), Qt::LeftButton);
        while (plots->samples()->runSet->character != studio.document().character())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(); // paints
    }
    QTest::mouseRelease(canvas, Qt::LeftButton);
}
BENCHMARK(dragToPlots)
    ->ArgsProduct({{0, 1}, {0, 100'000}, {0}})
    ->Iterations(150)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(dragToPlots)->Args({0, 100'000, 1})->Iterations(5)->UseRealTime()->Unit(benchmark::kMillisecond);

/// 200 dimensions, with 600 effects and 400 influences between random ends.
std::string largeNetworkXml() {
    Dice dice(1);
    QString xml = "<character>";
    for (int i = 0; i < 20; ++i)
        xml += QString("<impulse name='i%1'/>").arg(i);
    for (int i = 0; i < 200; ++i) {
        xml += QString("<dimension name='d%1' kind='%2' decay='5'>")
                   .arg(i)
                   .arg(i < 60    ? "activation"
                        : i < 170 ? "emotion"
                                  : "mood");
        for (int effect = 0; effect < 3; ++effect) {
            xml += QString("<effect impulse='i%1' gain='%2'><filter>").arg(dice.below(20)).arg(dice.between(-0.4, 0.8));
            xml += (effect < 2 ? QString("<influence from='d%1' gain='0.2'/>").arg(dice.below(200)) : QString()) +
                   "</filter></effect>";
        }
        xml += "</dimension>";
    }
    return (xml + "</character>").toStdString();
}

/// Each step draws everything in view again. The argument is the zoom, in multiples of the one that shows it all.
void panLargeNetwork(benchmark::State& bench) {
    const Scratch scratch;
    Studio studio(scratch.write("large.xml", largeNetworkXml()));
    auto* view = studio.find<NetworkView>();
    view->zoom(static_cast<double>(bench.range(0)));
    QTest::mousePress(view, Qt::MiddleButton, {}, {100, 100});
    for (int step = 0; bench.KeepRunning(); ++step) {
        moveMouse(view, {101.0 + step % 40, 100}, Qt::MiddleButton);
        view->repaint();
    }
    QTest::mouseRelease(view, Qt::MiddleButton);
    bench.counters["fps"] = {static_cast<double>(bench.iterations()), benchmark::Counter::kIsRate};
    bench.counters["wires"] = static_cast<double>(view->graph().wires.size());
}
BENCHMARK(panLargeNetwork)->Arg(1)->Arg(2)->Arg(4)->Iterations(100)->UseRealTime()->Unit(benchmark::kMillisecond);

/// The whole life of a process that opens the example, draws the plots and the face, saves a picture and quits.
void startUp(benchmark::State& bench) {
    const Scratch scratch;
    while (bench.KeepRunning())
        if (runProgram(programPath("durative-studio"), {"--screenshot", scratch.filePath("a.png")}).status != 0)
            bench.SkipWithError("the studio failed");
}
BENCHMARK(startUp)->Iterations(5)->UseRealTime()->Unit(benchmark::kMillisecond);

/// A noisy series in the Research workspace. The argument is how many times the view is zoomed in.
void panMillionPoints(benchmark::State& bench) {
    constexpr int count = 1'000'000;
    Studio studio;
    studio.trigger("fitting");
    settle();
    std::vector<FigurePoint> points(count);
    for (int i = 0; i < count; ++i)
        points[i] = {i / 100.0, std::exp2(-i / 2e5) + 0.1 * std::sin(1.0 * i * i)};
    FigureView& view = studio.research().bench().view;
    view.present(
        {.panels = {{.curves = {{.points = sharedPoints(std::move(points)), .style = FigureCurve::Style::Faint}}}},
         .overTime = true});
    settle();
    QPointF at = view.rect().center();
    QWheelEvent zoom(at, at, {}, {0, qRound(120 * std::log(bench.range(0)) / std::log(1.25))}, {}, {},
                     Qt::NoScrollPhase, false);
    QApplication::sendEvent(&view, &zoom);
    QTest::mousePress(&view, Qt::LeftButton, {}, at.toPoint());
    for (double step = 9; bench.KeepRunning(); step = -step) {
        at.rx() += step;
        QMouseEvent move(QEvent::MouseMove, at, at, Qt::NoButton, Qt::LeftButton, {});
        QApplication::sendEvent(&view, &move);
        view.replot(QCustomPlot::rpImmediateRefresh);
    }
    bench.counters["fps"] = benchmark::Counter(static_cast<double>(bench.iterations()), benchmark::Counter::kIsRate);
}
BENCHMARK(panMillionPoints)->Arg(1)->Arg(10)->Arg(1000)->Unit(benchmark::kMillisecond)->UseRealTime();

} // namespace
} // namespace durative::test
