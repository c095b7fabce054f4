#include "core/formats/exchange/emotionml_clip.h"

#include "core/base/limits.h"
#include "core/base/numbers.h"
#include "core/base/text_parts.h"

#include <string>
#include <vector>

namespace durative::emotionml {
namespace {

/// Of seconds, minutes and seconds, or hours too, which frames may follow.
std::optional<double> millisecondsAt(std::string_view time, double framesASecond) {
    const std::vector<std::string> parts = splitAt(':', time);
    double seconds = 0;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const std::optional<double> part = parseNumber(parts[i]);
        if (!part || *part < 0 || *part > limits::magnitude || i > 3)
            return std::nullopt;
        seconds = i < 3 ? seconds * 60 + *part : seconds + *part / framesASecond;
    }
    return seconds * 1000;
}

std::optional<Clip> clipOf(std::string_view span) {
    const double framesASecond = span.starts_with("smpte-25:") ? 25 : 30;
    if (span.starts_with("npt:") || span.starts_with("smpte"))
        span.remove_prefix(span.find(':') + 1);
    const std::vector<std::string> times = splitAt(',', span);
    const std::optional<double> start =
        times.size() == 2 && times[0].empty() ? 0.0 : millisecondsAt(times[0], framesASecond);
    const std::optional<double> end = times.size() == 2 ? millisecondsAt(times[1], framesASecond) : std::nullopt;
    if (!start || (times.size() > 1 && !(end && *end > *start)))
        return std::nullopt;
    return Clip{*start, end};
}

} // namespace

TimeFragment timeFragmentOf(std::string_view uri) {
    TimeFragment fragment;
    const std::size_t hash = uri.find('#');
    for (const std::string_view pair : splitAt('&', hash == std::string_view::npos ? "" : uri.substr(hash + 1))) {
        const std::size_t equals = pair.find('=');
        if (equals == std::string_view::npos || percentDecoded(pair.substr(0, equals)) != "t")
            continue;
        fragment.isStated = true;
        if (const std::optional<Clip> clip = clipOf(percentDecoded(pair.substr(equals + 1))))
            fragment.clip = clip;
    }
    return fragment;
}

} // namespace durative::emotionml
