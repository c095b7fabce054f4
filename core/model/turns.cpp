#include "core/model/turns.h"

namespace durative {

std::vector<Turn> turnsOf(const Script& script) {
    std::vector<const Line*> lines;
    for (const Line& line : script.lines)
        if ((!line.words.empty() || line.id == stoppingLineId) && script.reaches(line.at))
            lines.push_back(&line);
    std::ranges::stable_sort(lines, {}, &Line::at);
    std::vector<Turn> turns;
    for (const Line* line : lines) {
        const bool stops = line->words.empty();
        if (!turns.empty() && line->at < turns.back().until) {
            if (!stops && turns.back().line->id == caringLineId)
                continue;
            turns.back().until = line->at;
        }
        if (!stops)
            turns.push_back({line, line->end()});
    }
    return turns;
}

Subtitle subtitleAt(const Script& script, Micros time) {
    const std::vector<Turn> turns = turnsOf(script);
    const auto next = std::ranges::upper_bound(turns, time, {}, [](const Turn& turn) { return turn.line->at; });
    if (next == turns.begin())
        return {};
    const auto [line, until] = *(next - 1);
    const Micros lingering = until < line->end() ? 0 : line->id == caringLineId ? 20 * microsPerSecond : 500'000;
    if (time >= until + lingering)
        return {};
    const auto word = std::ranges::upper_bound(line->words, time - line->at, {}, &Word::stop);
    return {line, word != line->words.end() && line->at + word->start <= time ? &*word : nullptr};
}

} // namespace durative
