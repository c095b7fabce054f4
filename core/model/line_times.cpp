#include "core/model/line_times.h"

#include "core/base/numbers.h"
#include "core/base/text_parts.h"
#include "core/model/facs.h"

namespace durative {
namespace {

constexpr std::string_view timeSeparators = " ,\t\r\n";

/// Moves `time` on to the one in the text. False where that is no time from then on.
bool advanceTime(Micros& time, std::string_view text) {
    const std::optional<double> seconds = parseNumber(text);
    if (!seconds || *seconds < 0 || *seconds > toSeconds(longestRecording) || toMicros(*seconds) < time)
        return false;
    time = toMicros(*seconds);
    return true;
}

std::string inHundredths(Micros time) {
    return formatTime((time + 5000) / 10'000 * 10'000);
}

} // namespace

std::optional<std::vector<Word>> parseWordTimes(std::string_view text) {
    const std::vector<std::string_view> pieces = piecesBetween(timeSeparators, text);
    if (pieces.empty() || pieces.size() % 2 != 0)
        return std::nullopt;
    std::vector<Word> words(pieces.size() / 2);
    Micros time = 0;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        if (!advanceTime(time, pieces[i]))
            return std::nullopt;
        (i % 2 == 0 ? words[i / 2].start : words[i / 2].stop) = time;
    }
    return words;
}

std::string formatWordTimes(std::span<const Word> words) {
    std::string text;
    for (const Word& word : words)
        text += (text.empty() ? "" : ", ") + inHundredths(word.start) + ' ' + inHundredths(word.stop);
    return text;
}

std::optional<Lips> parseLips(std::string_view text) {
    const std::vector<std::string_view> pieces = piecesBetween(timeSeparators, text);
    if (pieces.size() % 2 != 0)
        return std::nullopt;
    Lips lips;
    Micros time = 0;
    for (std::size_t i = 0; i < pieces.size(); i += 2) {
        const auto name = std::ranges::find(visemeNames, pieces[i]);
        if (name == visemeNames.end() || !advanceTime(time, pieces[i + 1]))
            return std::nullopt;
        if (!lips.empty())
            lips.back().stop = time;
        lips.push_back({static_cast<Viseme>(name - visemeNames.begin()), time, time});
    }
    std::erase_if(lips, [](const TimedViseme& shape) { return shape.viseme == Viseme::Silence; });
    return lips;
}

std::string formatLips(const Lips& lips) {
    std::string text;
    const auto add = [&text](Viseme viseme, Micros start) {
        text += (text.empty() ? "" : " ") + std::string(visemeNames[static_cast<std::size_t>(viseme)]) + ' ' +
                inHundredths(start);
    };
    for (auto shape = lips.begin(); shape != lips.end(); ++shape) {
        add(shape->viseme, shape->start);
        if (shape + 1 == lips.end() || (shape + 1)->start > shape->stop)
            add(Viseme::Silence, shape->stop);
    }
    return text;
}

std::vector<Word> withTimes(std::vector<Word> words, std::span<const Word> times) {
    const Micros first = times.front().start;
    const Micros span = times.back().stop - first;
    if (words.empty())
        return {{.start = first, .stop = first + span}};
    const Micros length = std::max<Micros>(words.back().stop, 1);
    const bool matches = words.size() == times.size();
    for (std::size_t i = 0; i < words.size(); ++i) {
        words[i].start = matches ? times[i].start : first + words[i].start * span / length;
        words[i].stop = matches ? times[i].stop : first + words[i].stop * span / length;
    }
    return words;
}

std::vector<Word> withEdgeAt(std::vector<Word> words, std::size_t edge, Micros time, bool alone) {
    constexpr Micros shortestWord = 20'000;
    const auto timeOf = [&words](std::size_t any) -> Micros& {
        return any % 2 == 0 ? words.at(any / 2).start : words.at(any / 2).stop;
    };
    const std::size_t count = 2 * words.size();
    const std::size_t facing = edge % 2 == 0 ? edge - 1 : edge + 1;
    const std::size_t other = !alone && facing < count && timeOf(facing) == timeOf(edge) ? facing : edge;
    const auto [first, last] = std::minmax(edge, other);
    const Micros now = timeOf(edge);
    const Micros earliest = first == 0 ? 0 : timeOf(first - 1) + (first % 2 == 1 ? shortestWord : 0);
    const Micros latest = last + 1 == count ? longestRecording : timeOf(last + 1) - (last % 2 == 0 ? shortestWord : 0);
    timeOf(first) = timeOf(last) = std::clamp(time, std::min(earliest, now), std::max(latest, now));
    return words;
}

} // namespace durative
