#include "core/analysis/contract/extremes.h"
#include <numeric>

namespace durative {
namespace {

void consider(Extreme& extreme, Direction direction, const Leg& leg, Micros time) {
    if (const double level = leg.levelAt(time); signOf(direction) * (level - extreme.level) > tolerance)
        extreme = {level, time};
}

void lookBetween(Extreme& extreme, Direction direction, const Leg& leg, Micros first, Micros last) {
    constexpr double precision = 1e-5;
    if (last - first <= finestLook)
        return;
    const Interval levels = leg.enclosure(first, last);
    const double promise = direction == Direction::Up ? levels.high - extreme.level : extreme.level - levels.low;
    if (promise <= precision * (leg.dimension.max - leg.dimension.min))
        return;
    const Micros middle = std::midpoint(first, last);
    consider(extreme, direction, leg, middle);
    lookBetween(extreme, direction, leg, first, middle);
    lookBetween(extreme, direction, leg, middle, last);
}

} // namespace

void pushExtreme(Extreme& extreme, Direction direction, const Leg& leg, Micros first, Micros last) {
    consider(extreme, direction, leg, first);
    consider(extreme, direction, leg, last);
    lookBetween(extreme, direction, leg, first, last);
}

std::vector<Reach> reachOf(Player player, Micros end, std::span<const std::size_t> dimensions,
                           const Progress& progress) {
    std::vector<Reach> reaches(dimensions.size(), {{HUGE_VAL}, {-HUGE_VAL}});
    const auto follow = [&reaches](std::size_t i, const Leg& leg) {
        pushExtreme(reaches[i].lowest, Direction::Down, leg, leg.from, leg.to);
        pushExtreme(reaches[i].highest, Direction::Up, leg, leg.from, leg.to);
    };
    for (const std::size_t total = player.coming.size(); player.nextTriggerTime() <= end; player.applyNextTrigger()) {
        reportProgress(progress, player, total);
        player.state.advanceTo(player.nextTriggerTime(), dimensions, follow);
    }
    player.state.advanceTo(end + 1, dimensions, follow);
    return reaches;
}

} // namespace durative
