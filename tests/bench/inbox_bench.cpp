#include "core/live/run/recorder.h"
#include "core/live/transport/inbox.h"
#include "tests/support/samples.h"

#include <benchmark/benchmark.h>

#include <cmath>

namespace durative::test {
namespace {

/// For this many minutes, a fader on each of the actor's 14 dimensions sends at 120 Hz. There is a press every two
/// seconds and a calm every minute. It is obeyed and recorded as `durative serve --record` does, at 60 frames a second.
void fadersAndPresses(benchmark::State& bench) {
    constexpr std::int64_t ticksASecond = 120;
    const auto character = std::make_shared<const Character>(actor());
    const auto packetOf = [](const OscMessage& message) { return oscPackets({&message, 1}).front(); };
    std::vector<std::vector<std::string>> waves; // a second of each fader
    for (const Dimension& dimension : character->dimensions) {
        waves.emplace_back();
        for (int tick = 0; tick < ticksASecond; ++tick)
            waves.back().push_back(
                packetOf({"/durative/set/" + toAddressPart(dimension.name),
                          {std::lerp(dimension.min, dimension.max, std::abs(1 - 2.0 * tick / ticksASecond))}}));
    }
    while (bench.KeepRunning()) {
        const Scratch scratch;
        Inbox inbox(character);
        LiveRun run({.character = character});
        Recorder recorder(scratch.filePath("take.xml").toStdString(), nullptr);
        std::map<std::string, double> counts;
        for (std::int64_t tick = 0; tick < bench.range() * 60 * ticksASecond; ++tick) {
            const Micros now = tick * microsPerSecond / ticksASecond;
            for (const std::vector<std::string>& wave : waves)
                inbox.receive(wave[tick % ticksASecond], "desk", now);
            if (tick % (2 * ticksASecond) == 7) {
                const Impulse& impulse = character->impulses[tick / (2 * ticksASecond) % character->impulses.size()];
                inbox.receive(packetOf({"/durative/impulse", {impulse.name, 0.8}}), "desk", now);
                ++counts["pressesSent"];
            }
            if (tick % (60 * ticksASecond) == 101) {
                inbox.receive(packetOf({"/durative/calm"}), "desk", now);
                ++counts["calmsSent"];
            }
            if (tick % 2 == 0)
                continue;
            run.advanceTo(now);
            for (const Order& order : inbox.take(now)) {
                run.obey(order);
                ++counts[slides(order)                          ? "setsObeyed"
                         : std::holds_alternative<Event>(order) ? "pressesObeyed"
                                                                : "calmsObeyed"];
            }
            if (tick % ticksASecond == ticksASecond - 1) {
                recorder.catchUp(run);
                run.forgetPast(recorder.written());
            }
        }
        for (const auto& [name, count] : counts)
            bench.counters[name] = count;
        bench.counters["recorded"] = static_cast<double>(recorder.written().count());
        if (counts["pressesObeyed"] != counts["pressesSent"] || counts["calmsObeyed"] != counts["calmsSent"])
            bench.SkipWithError("a press or a calm was not obeyed");
        else if (!recorder.problem().empty())
            bench.SkipWithError(recorder.problem().c_str());
    }
}
BENCHMARK(fadersAndPresses)->ArgName("minutes")->Arg(10)->Arg(1440)->Unit(benchmark::kSecond)->Iterations(1);

} // namespace
} // namespace durative::test
