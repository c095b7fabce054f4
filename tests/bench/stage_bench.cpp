#include "core/live/run/live_run.h"
#include "tests/support/samples.h"
#include "tests/support/studio_driver.h"
#include "viewers/face/face_view.h"

#include <QtWidgets>
#include <benchmark/benchmark.h>

#include <malloc.h>

namespace durative::test {
namespace {

constexpr int hoursOfADay = 24;
constexpr int secondsOfAnHour = 3600;

double heapBytes() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd);
}

double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// An impulse each second, a spoken cue every ten minutes and a calm every five.
Order orderOfSecond(const Script& presses, int second) {
    if (second % 600 == 100)
        return CueOrder{.name = "conversation"};
    if (second % 300 == 0)
        return CalmOrder();
    const Event& press = presses.events[second % presses.events.size()];
    return Event{.name = press.name, .value = press.value};
}

/// A day in the Perform workspace with the clock wound on, recording as it goes. In four of its hours it plays in real
/// time for a while, with an order before each frame: `frame_ms` is the median time between pictures of the face.
void liveDay(benchmark::State& bench) {
    Studio studio;
    studio.docks().switchTo("perform");
    Playback& playback = studio.playback();
    const Script presses = randomPresses(playback.character(), 997, 1);
    const auto awaitFrame = [view = studio.find<FaceView>()] {
        QEventLoop loop;
        QObject::connect(view, &FaceView::frameShown, &loop, &QEventLoop::quit);
        loop.exec();
    };
    while (bench.KeepRunning()) {
        double firstBytes = 0;
        std::size_t firstEvents = 0;
        for (int hour = 1; hour <= hoursOfADay; ++hour) {
            for (int second = 0; second < secondsOfAnHour; ++second) {
                playback.playhead().advance(1);
                playback.obey(orderOfSecond(presses, second));
                if (second % 120 == 119)
                    awaitFrame();
            }
            if (hour != 1 && hour % 8 != 0)
                continue;
            std::vector<double> gaps;
            for (QElapsedTimer clock; gaps.size() < 150;
                 gaps.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6)) {
                clock.start();
                playback.obey(orderOfSecond(presses, 1 + static_cast<int>(gaps.size()) % 90));
                awaitFrame();
            }
            bench.counters[QString::asprintf("frame_ms_hour_%02d", hour).toStdString()] = medianOf(gaps);
            if (hour == 1) {
                firstBytes = heapBytes();
                firstEvents = playback.take().size();
            }
        }
        bench.counters["events"] = static_cast<double>(playback.take().size());
        bench.counters["bytes_an_event"] =
            (heapBytes() - firstBytes) / static_cast<double>(playback.take().size() - firstEvents);
        bench.counters["sizeof_event"] = sizeof(Event);
    }
}
BENCHMARK(liveDay)->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);

/// The same day as `durative serve` has it: `frame_us` is the mean cost of a frame that has an order.
void servedDay(benchmark::State& bench) {
    LiveRun run({std::make_shared<const Character>(actor())});
    const Script presses = randomPresses(run.character(), 997, 1);
    while (bench.KeepRunning()) {
        double firstBytes = 0;
        for (int hour = 1; hour <= hoursOfADay; ++hour) {
            QElapsedTimer clock;
            clock.start();
            for (int second = 0; second < secondsOfAnHour; ++second) {
                run.advanceTo(run.now() + microsPerSecond);
                run.obey(orderOfSecond(presses, second));
                run.forgetPast(run.take().placeAfter(run.now()));
                benchmark::DoNotOptimize(std::tuple(run.state().levels(), run.pose()));
            }
            if (hour == 1 || hour == hoursOfADay)
                bench.counters[QString::asprintf("frame_us_hour_%02d", hour).toStdString()] =
                    static_cast<double>(clock.nsecsElapsed()) / 1e3 / secondsOfAnHour;
            firstBytes = hour == 1 ? heapBytes() : firstBytes;
        }
        bench.counters["bytes_gained"] = heapBytes() - firstBytes;
    }
}
BENCHMARK(servedDay)->Iterations(1)->Unit(benchmark::kSecond);

/// A million orders, of which one in ten is a press and the rest are sets, each followed by a reading of the levels.
/// The argument is the microseconds between two. `order_us` is their mean cost among the 10,000 up to that one.
void liveOrders(benchmark::State& bench) {
    constexpr int measured = 10'000;
    const auto character = std::make_shared<const Character>(actor());
    const Script presses = randomPresses(*character, 997, 1);
    while (bench.KeepRunning()) {
        LiveRun run({character});
        QElapsedTimer clock;
        for (int order = 1; order <= 1'000'000; ++order) {
            if (order % measured == 1)
                clock.start();
            const Event& press = presses.events[order % presses.events.size()];
            run.advanceTo(run.now() + bench.range());
            run.obey(order % 10 == 0 ? Event{.name = press.name, .value = press.value}
                                     : Event{.kind = EventKind::Set,
                                             .name = character->dimensions[order % character->dimensions.size()].name,
                                             .value = press.value});
            benchmark::DoNotOptimize(run.state().levels());
            if (order % 1000 == 0)
                run.forgetPast(run.take().placeAfter(run.now()));
            if (order == measured || order == 100'000 || order == 1'000'000)
                bench.counters[QString::asprintf("order_us_%07d", order).toStdString()] =
                    static_cast<double>(clock.nsecsElapsed()) / 1e3 / measured;
        }
    }
}
BENCHMARK(liveOrders)->Arg(0)->Arg(16'000)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace durative::test
