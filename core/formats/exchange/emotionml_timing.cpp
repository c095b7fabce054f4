#include "core/formats/exchange/emotionml_timing.h"

#include "core/base/numbers.h"

#include <fmt/format.h>

#include <limits>

namespace durative::emotionml {
namespace {

// Times in this file are milliseconds.

/// A `start` in 1970 is no date: its author counts from the start of a recording.
constexpr double firstYear = 365 * 86'400'000.0;
constexpr double untimedGap = 3000;

std::optional<double> absoluteStart(const Timing& timing) {
    if (timing.start || !timing.end)
        return timing.start;
    return *timing.end - timing.duration.value_or(0);
}

double lengthOf(const Emotion& emotion) {
    const Timing& timing = emotion.timing;
    const Clip clip = timing.inMedia.value_or(Clip());
    double length = timing.start && timing.end ? *timing.end - *timing.start
                                               : timing.duration.value_or(clip.end.value_or(clip.start) - clip.start);
    for (const Descriptor& descriptor : emotion.descriptors)
        if (descriptor.rateHz > 0 && !timing.statesEnd())
            length = std::max(length, 1000 * static_cast<double>(descriptor.samples.size()) / descriptor.rateHz);
    return length;
}

/// When an anchor that is no emotion comes, counted from the start of its recording.
std::optional<double> outsideAnchorTime(const Timing& timing) {
    const Clip clip = timing.anchorClip.value_or(Clip());
    return timing.fromAnchorEnd ? clip.end : clip.start;
}

/// An emotion starts at an offset from the start of another, or of the script.
struct Placement {
    std::optional<std::size_t> after;
    double offset = 0;
};

std::vector<Placement> placements(const std::vector<Emotion>& emotions, Remarks& remarks) {
    std::map<std::string, std::size_t> byUri;
    std::vector<double> lengths;
    double firstDate = std::numeric_limits<double>::infinity();
    for (const Emotion& emotion : emotions) {
        if (!emotion.id.empty())
            byUri.emplace('#' + emotion.id, lengths.size());
        lengths.push_back(lengthOf(emotion));
        if (const double start = absoluteStart(emotion.timing).value_or(0); start >= firstYear)
            firstDate = std::min(firstDate, start);
    }

    std::vector<Placement> placed;
    std::string_view outsideAnchor;
    for (const Emotion& emotion : emotions) {
        const Timing& timing = emotion.timing;
        const Origin origin = emotion.common.origin;
        const double offset = timing.offset.value_or(0);
        const auto anchor = byUri.find(timing.anchorUri);
        if (const std::optional<double> start = absoluteStart(timing)) {
            if (*start >= firstYear)
                remarks.warning(origin, fmt::format("dates count from the earliest, {:.0f} ms since 1970", firstDate));
            placed.push_back({.offset = *start >= firstYear ? *start - firstDate : *start});
        } else if (anchor != byUri.end()) {
            if (timing.fromAnchorEnd && lengths[anchor->second] == 0 && !emotions[anchor->second].timing.statesEnd())
                remarks.warning(origin, fmt::format("the file does not say when {} ends, so its start is taken",
                                                    inQuotes(timing.anchorUri)));
            placed.push_back({anchor->second, offset + (timing.fromAnchorEnd ? lengths[anchor->second] : 0)});
        } else if (const std::optional<double> from = outsideAnchorTime(timing); from && timing.isPlaced()) {
            const std::string_view outside =
                std::string_view(timing.anchorUri)
                    .substr(0, timing.anchorClip ? timing.anchorUri.find('#') : std::string::npos);
            if (outsideAnchor.empty())
                outsideAnchor = outside;
            if (!outside.empty() && outside != outsideAnchor)
                remarks.warning(origin, fmt::format("{} and {} are both taken to start with the script",
                                                    inQuotes(outsideAnchor), inQuotes(outside)));
            placed.push_back({.offset = *from + offset});
        } else if (timing.inMedia) {
            placed.push_back({.offset = timing.inMedia->start});
        } else {
            const std::string reason =
                timing.fromAnchorEnd ? fmt::format("the file does not say when {} ends", inQuotes(timing.anchorUri))
                                     : "the emotion has no time that a script can use";
            remarks.warning(
                origin, fmt::format("{}, so it comes {} s after the one above, or at 0", reason, untimedGap / 1000));
            placed.push_back(placed.empty() ? Placement()
                                            : Placement{placed.size() - 1, lengths[placed.size() - 1] + untimedGap});
        }
    }
    return placed;
}

} // namespace

std::vector<double> startTimes(const std::vector<Emotion>& emotions, Remarks& remarks) {
    std::vector<Placement> placed = placements(emotions, remarks);
    std::vector<bool> visited(placed.size());
    std::vector<double> starts;
    for (std::size_t first = 0; first < placed.size(); ++first) {
        std::vector<std::size_t> chain;
        for (std::size_t link = first; placed[link].after; link = *placed[link].after) {
            if (visited[link]) {
                remarks.error(emotions[link].common.origin,
                              "the time of this emotion depends on itself through time-ref-uri; give it a start");
                return std::vector<double>(emotions.size());
            }
            visited[link] = true;
            chain.push_back(link);
        }
        for (auto link = chain.rbegin(); link != chain.rend(); ++link)
            placed[*link] = {.offset = placed[*placed[*link].after].offset + placed[*link].offset};
        starts.push_back(placed[first].offset / 1000);
    }

    if (const auto earliest = std::ranges::min_element(starts); earliest != starts.end() && *earliest < 0) {
        const double shift = -*earliest;
        remarks.warning(emotions[earliest - starts.begin()].common.origin,
                        fmt::format("the emotion starts before 0, so all are moved {} s later", formatNumber(shift)));
        for (double& start : starts)
            start += shift;
    }
    return starts;
}

} // namespace durative::emotionml
