#include "editors/research/ratings.h"
#include "viewers/theme/text.h"
#include <QRegularExpression>
#include <cmath>

namespace durative {

namespace {

std::optional<RatingScale> scaleInName(const std::string& name) {
    static const QRegularExpression range(R"((?:^|[\s(\[_])(-?\d+)\s*(?:-|–|to|\.\.)\s*\+?(\d+)(?:$|[\s)\]]))");
    const QRegularExpressionMatch match = range.match(toQt(name).replace(u'−', '-'));
    const RatingScale scale{match.captured(1).toDouble(), match.captured(2).toDouble()};
    return scale.from < scale.to ? std::optional(scale) : std::nullopt;
}

} // namespace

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
