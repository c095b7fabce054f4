#include "core/live/run/show.h"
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
        return {.verb = Order::Verb::Cue, .name = "conversation"};
    if (second % 300 == 0)
        return {.verb = Order::Verb::Calm, .over = Order::usualCalm};
    const Event& press = presses.events[second % presses.events.size()];
    return {.name = press.name, .value = press.value};
}

/// A day in the Perform workspace with the clock wound on, recording as it goes. In four of its hours it plays in real
/// time for a while, with an order before each frame: `frame_ms` is the median time between pictures of the face.
void liveDay(benchmark::State& bench) {
    Studio studio;
    studio.view().setWorkspace(Workspace::Perform);
    Performance& performance = studio.performance();
    const Script presses = randomPresses(performance.character(), 997, 1);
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
                performance.playhead().advance(1);
                performance.obey(orderOfSecond(presses, second));
                if (second % 120 == 119)
                    awaitFrame();
            }
            if (hour != 1 && hour % 8 != 0)
                continue;
            std::vector<double> gaps;
            for (QElapsedTimer clock; gaps.size() < 150;
                 gaps.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6)) {
                clock.start();
                performance.obey(orderOfSecond(presses, 1 + static_cast<int>(gaps.size()) % 90));
                awaitFrame();
            }
            bench.counters[QString::asprintf("frame_ms_hour_%02d", hour).toStdString()] = medianOf(gaps);
            if (hour == 1) {
                firstBytes = heapBytes();
                firstEvents = performance.take().size();
            }
        }
        bench.counters["events"] = static_cast<double>(performance.take().size());
        bench.counters["bytes_an_event"] =
            (heapBytes() - firstBytes) / static_cast<double>(performance.take().size() - firstEvents);
        bench.counters["sizeof_event"] = sizeof(Event);
    }
}
BENCHMARK(liveDay)->Iterations(1)->UseRealTime()->Unit(benchmark::kSecond);

/// The same day as `durative serve` has it: `frame_us` is the mean cost of a frame that has an order.
void servedDay(benchmark::State& bench) {
    Show show(std::make_shared<const Character>(actor()));
    const Script presses = randomPresses(show.character(), 997, 1);
    while (bench.KeepRunning()) {
        double firstBytes = 0;
        for (int hour = 1; hour <= hoursOfADay; ++hour) {
            QElapsedTimer clock;
            clock.start();
            for (int second = 0; second < secondsOfAnHour; ++second) {
                show.advanceTo(show.now() + microsPerSecond);
                show.obey(orderOfSecond(presses, second));
                benchmark::DoNotOptimize(std::tuple(show.levels(), show.takeActivations(), show.pose()));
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

} // namespace
} // namespace durative::test
