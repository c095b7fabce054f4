#include "editors/research/ratings.h"
#include "core/exchange/mapping_guess.h"
#include "viewers/theme/text.h"
#include <QRegularExpression>
#include <cmath>
#include <map>

namespace durative {

namespace {

/// The largest family of series whose names differ only in a number at the end.
std::vector<const Series*> numberedSeries(const Recording& recording) {
    static const QRegularExpression numbered(R"(^(\D*)\d+$)");
    std::map<QString, std::vector<const Series*>> families;
    for (const Series& series : recording.series)
        if (const QRegularExpressionMatch match = numbered.match(toQt(series.name)); match.hasMatch())
            families[match.captured(1)].push_back(&series);
    families.erase("AU");
    families.erase("column ");
    std::vector<const Series*> largest;
    for (const auto& [start, family] : families)
        if (family.size() > std::max<std::size_t>(1, largest.size()))
            largest = family;
    return largest;
}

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

std::optional<std::string> participantColumn(const Table& table) {
    for (const char* name : {"participant", "participant id", "subject", "subject id", "rater", "pid", "id"})
        if (const std::optional<std::size_t> column = table.find(name);
            column && 2 * distinctValues(table, *column, {}).size() <= table.rowCount())
            return table.columns()[*column];
    return std::nullopt;
}

bool hasColumnForEach(const Recording& recording) {
    return !numberedSeries(recording).empty();
}

std::optional<Recording> columnsAsParticipants(const Recording& recording) {
    if (recording.kind != RecordingKind::Plain || recording.series.size() < 2 || recording.groups.size() > 1)
        return std::nullopt;
    std::vector<const Series*> columns = numberedSeries(recording);
    if (columns.empty())
        for (const Series& series : recording.series)
            columns.push_back(&series);
    Recording stacked{.timeName = recording.timeName, .series = {{.name = "rating"}}};
    std::vector<double>& values = stacked.series.front().values;
    for (const Series* column : columns) {
        stacked.groups.push_back({column->name, values.size(), column->values.size()});
        stacked.times.insert(stacked.times.end(), recording.times.begin(), recording.times.end());
        values.insert(values.end(), column->values.begin(), column->values.end());
    }
    return stacked;
}

} // namespace durative
