#include "core/formats/tables/ratings.h"

#include "core/base/numbers.h"

#include <cmath>
#include <regex>

namespace durative {

namespace {

std::optional<RatingScale> scaleInName(const std::string& name) {
    constexpr std::size_t longestName = 200;
    static const std::regex range(R"((?:^|[\s(\[_])(-|−)?(\d+)\s*(?:-|–|−|to|\.\.)\s*\+?(\d+)(?:$|[\s)\]]))");
    std::smatch match;
    if (name.size() > longestName || !std::regex_search(name, match, range))
        return std::nullopt;
    const RatingScale scale{(match[1].matched ? -1 : 1) * parseNumber(match.str(2)).value_or(0),
                            parseNumber(match.str(3)).value_or(0)};
    return scale.from < scale.to ? std::optional(scale) : std::nullopt;
}

} // namespace

DataUnit unitOfSeconds(double seconds) {
    for (const char* name : {"ms", "s", "min", "h", "d"})
        if (secondsIn(name) == seconds)
            return {name, seconds};
    return {};
}

std::optional<RatingScale> guessScale(const Series& series) {
    constexpr double noisiestLevel = 1.25;
    if (series.fullScale != 1)
        return RatingScale{0, series.fullScale};
    double least = HUGE_VAL;
    double most = 0;
    for (const double value : series.values) {
        least = std::fmin(least, value);
        most = std::fmax(most, std::abs(value));
    }
    if (const std::optional<RatingScale> named = scaleInName(series.name);
        named && least < named->to && most > named->from)
        return named;
    if (most <= noisiestLevel)
        return std::nullopt;
    const bool isBipolar = least <= -most / 10;
    for (const double top : isBipolar ? std::vector{2.0, 3.0, 4.0, 5.0, 10.0, 50.0} : std::vector{5.0, 7.0, 9.0, 10.0})
        if (most <= top)
            return RatingScale{isBipolar ? -top : top < 10 && least >= 1 ? 1 : 0, top};
    const double top = std::pow(10, std::ceil(std::log10(most)));
    return RatingScale{isBipolar ? -top : 0, top};
}

} // namespace durative
