#include "app/cli/inputs.h"
#include "app/cli/json.h"
#include "app/cli/subcommand.h"
#include "app/cli/terminal.h"
#include "core/base/random.h"
#include "core/engine/crowd/crowd.h"
#include "core/engine/crowd/kernels.h"
#include "core/engine/crowd/memory.h"
#include "core/engine/run.h"

#include <fmt/format.h>

#include <algorithm>
#include <ctime>

namespace durative {
namespace {

struct BenchOptions {
    std::string character;
    std::string characters = "10000";
    std::string people = "8";
    bool json = false;
};

/// 60 ticks a second, and one impulse for each character every 2 s, at a tick of its own. Each knows so many people, if
/// it has directed dimensions, and each impulse comes from one of them.
class BenchLoad {
public:
    static constexpr std::size_t ticksPerSecond = 60;
    static constexpr std::size_t ticksPerCycle = 2 * ticksPerSecond;

    BenchLoad(std::shared_ptr<const Network> network, std::size_t characters, std::size_t people)
        : _crowd(std::move(network)), _order(characters) {
        const Network& own = _crowd.network();
        while (!own.directed.empty() && _people.size() < people) {
            const std::size_t number = _people.size();
            const std::string name =
                number < own.people.size() ? own.people[number].name : fmt::format("stranger {}", number);
            _people.push_back({name, nameKey(name)});
        }
        _crowd.reserve(characters);
        for (std::size_t i = 0; i < characters; ++i) {
            _order[i] = _crowd.spawn();
            for (const Source& person : _people)
                _crowd.apply(_order[i], {.value = 0, .source = borrowed(person)});
            std::swap(_order[i], _order[_random.below(i + 1)]);
        }
    }

    [[nodiscard]] const Crowd& crowd() const { return _crowd; }

    /// Chooses the impulses of the next cycles, which is no part of the crowd's work.
    void draw(std::size_t cycles) {
        const std::vector<Network::Input>& impulses = _crowd.network().impulses;
        _cycles = cycles;
        _triggers.resize(cycles * _order.size());
        for (Trigger& trigger : _triggers) {
            trigger.index = static_cast<std::uint32_t>(_random.below(impulses.size()));
            trigger.valence = impulses[trigger.index].valence;
            trigger.value = 1 - _random.share();
            if (!_people.empty())
                trigger.source = borrowed(_people[_random.below(_people.size())]);
        }
    }

    /// With `isHurried` each cycle is one long tick. With `isRead` every level is worked out after each tick.
    void play(bool isHurried, bool isRead) {
        for (std::size_t cycle = 0; cycle < _cycles; ++cycle) {
            const Trigger* const triggers = &_triggers[cycle * _order.size()];
            for (std::size_t tick = 1, first = 0; tick <= ticksPerCycle; ++tick) {
                const std::size_t end = tick * _order.size() / ticksPerCycle;
                const auto slotAt = [&](std::size_t i) { return _order[first + i]; };
                forEachExpected(_crowd, end - first, slotAt,
                                [&](std::size_t i) { _crowd.apply(slotAt(i), triggers[first + i]); });
                first = end;
                ++_ticks;
                if (isHurried && tick < ticksPerCycle)
                    continue;
                _crowd.advance(_ticks * microsPerSecond / Micros{ticksPerSecond} - _crowd.now());
                for (std::size_t dimension = 0; isRead && dimension < _crowd.network().dimensions.size(); ++dimension)
                    std::ignore = _crowd.levels(dimension);
            }
        }
    }

private:
    Crowd _crowd;
    std::vector<Slot> _order;
    std::vector<Source> _people;
    std::vector<Trigger> _triggers;
    std::size_t _cycles = 0;
    Micros _ticks = 0;
    Random _random{1};
};

/// How long it takes until as many stimuli leave as come, with room for filters that stretch them.
double secondsToSteadyState(const Network& network) {
    constexpr double longestWarmUp = 600;
    double seconds = 0;
    for (const Network::Wire& wire : network.wires) {
        const Envelope& envelope = network.dimensions[wire.dimension].envelope;
        const bool hasDecayFilter = wire.filters[static_cast<std::size_t>(FilterTarget::Decay)].has_value();
        const double halfLivesApart = envelope.shape == Shape::Gaussian      ? 7
                                      : envelope.shape != Shape::Exponential ? 2
                                      : hasDecayFilter                       ? 50
                                                                             : 0;
        seconds = std::max(seconds, envelope.onset + envelope.sustain + halfLivesApart * envelope.decay);
    }
    return std::min(2 * seconds, longestWarmUp);
}

/// Processor time, which other programs disturb less than the time on the wall.
template <class Work>
double nanosecondsOf(Work work) {
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) * 1e9 / CLOCKS_PER_SEC;
}

Json measureCrowd(const std::shared_ptr<const Network>& network, std::size_t characters, std::size_t people,
                  const Progress& progress) {
    constexpr std::size_t rounds = 21;
    // Only the end of a long warm-up needs the ticks of the load.
    constexpr std::size_t unhurriedTicks = 60 * BenchLoad::ticksPerSecond;
    // A round of a small crowd has more cycles, to be long enough for the clock.
    const std::size_t cycles = std::clamp<std::size_t>(20'000 / characters, 1, 100);
    const std::size_t ticks = cycles * BenchLoad::ticksPerCycle;
    const auto warmUps =
        1 + static_cast<std::size_t>(secondsToSteadyState(*network) * BenchLoad::ticksPerSecond) / ticks;

    BenchLoad load(network, characters, people);
    const Kernels kernels = supportedKernels().front();
    AlignedVector<float> floats(characters * network->levelCount(load.crowd().company(0).size()));
    std::vector<double> tickTimes;
    std::vector<double> unreadTimes;
    std::vector<double> floorTimes;
    for (std::size_t round = 0; round < warmUps + rounds; ++round) {
        if (progress)
            progress(static_cast<double>(round) / static_cast<double>(warmUps + rounds));
        load.draw(cycles);
        const bool isHurried = (round + 1) * ticks + unhurriedTicks < warmUps * ticks;
        const double tickTime = nanosecondsOf([&] { load.play(isHurried, true); });
        if (round < warmUps)
            continue;
        tickTimes.push_back(tickTime);
        load.draw(cycles);
        unreadTimes.push_back(nanosecondsOf([&] { load.play(false, false); }));
        std::fill(floats.begin(), floats.end(), 1.0F);
        floorTimes.push_back(nanosecondsOf([&] {
            for (std::size_t tick = 0; tick < ticks; ++tick)
                kernels.multiply(floats.data(), floats.size(), 0.9999F);
        }));
    }

    const auto each = [&](std::vector<double>& times) {
        std::ranges::sort(times);
        const double median = times[rounds / 2];
        return std::round(median / static_cast<double>(ticks * characters) * 1000) / 1000;
    };
    return {{"characters", characters},
            {"dimensions", network->dimensions.size()},
            {"people", load.crowd().company(0).size()},
            {"vector_target", load.crowd().vectorTarget()},
            {"ns_per_character_tick", each(tickTimes)},
            {"ns_when_unread", each(unreadTimes)},
            {"floor_ns", each(floorTimes)},
            {"bytes_per_character", (load.crowd().bytes() + characters - 1) / characters}};
}

int benchCrowd(const BenchOptions& options) {
    constexpr std::int64_t mostCharacters = 1'000'000;
    const auto characters =
        static_cast<std::size_t>(wholeOption("--characters", options.characters, 1, mostCharacters));
    const Character character = loadCharacter(options.character);
    const auto people = static_cast<std::size_t>(wholeOption("--people", options.people, 1, limits::people));
    const std::shared_ptr<const Network> network = compile(character);
    Character silent = character;
    silent.replies.clear(); // a game asks for replies, so they cost nothing in a tick
    if (needsMind(silent, {}))
        fmt::print(stderr,
                   "{}: this measures its network alone; its mind costs far more, as the manual's page on games says\n",
                   options.character);
    if (network->impulses.empty() || network->dimensions.empty())
        throw std::runtime_error(fmt::format("{} needs an impulse and a dimension to be measured", options.character));

    const Json figures = awaited(measureCrowd, network, characters, people);
    if (options.json) {
        print(jsonText(figures));
        return 0;
    }
    for (const auto& figure : figures.items())
        print(fmt::format("{:<22} {}\n", figure.key(),
                          figure.value().is_string() ? figure.value().get<std::string>() : figure.value().dump()));
    return 0;
}

} // namespace

Subcommand benchSubcommand() {
    const auto options = std::make_shared<BenchOptions>();
    return {"bench",
            "Measure the time and memory that a crowd of a character takes",
            {characterArgument(options->character),
             {"--characters", &options->characters, "N", "How many instances (default: 10000)"},
             {"--people", &options->people, "N", "How many each knows, if it has directed dimensions (default: 8)"},
             jsonFlag(options->json)},
            [options] { return benchCrowd(*options); },
            "The load is 60 ticks a second on one thread, and one random impulse for each instance every 2 s.\n"
            "ns_per_character_tick includes working out every level after each tick, and ns_when_unread does not.\n"
            "floor_ns is a bare vector multiply over one float for each level."};
}

} // namespace durative
