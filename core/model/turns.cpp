#include "core/model/turns.h"

namespace durative {

std::vector<Turn> turnsOf(const Script& script) {
    std::vector<Turn> turns;
    for (const Line& line : script.lines)
        if (!line.words.empty() && script.reaches(line.at))
            turns.push_back({&line, line.end()});
    std::ranges::stable_sort(turns, {}, [](const Turn& turn) { return turn.line->at; });
    for (std::size_t i = 1; i < turns.size(); ++i)
        turns[i - 1].until = std::min(turns[i - 1].until, turns[i].line->at);
    return turns;
}

Subtitle subtitleAt(const Script& script, Micros time) {
    constexpr Micros lingering = 500'000;
    const Line* latest = nullptr;
    for (const Line& line : script.lines)
        if (line.at <= time && !line.words.empty() && script.reaches(line.at) && (!latest || line.at >= latest->at))
            latest = &line;
    if (!latest || time >= latest->end() + lingering)
        return {};
    const auto word = std::ranges::upper_bound(latest->words, time - latest->at, {}, &Word::stop);
    return {latest, word != latest->words.end() && latest->at + word->start <= time ? &*word : nullptr};
}

} // namespace durative
