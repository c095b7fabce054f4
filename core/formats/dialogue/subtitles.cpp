#include "core/formats/dialogue/subtitles.h"

#include "core/base/durations.h"
#include "core/base/limits.h"
#include "core/base/utf8.h"
#include "core/formats/dialogue/cue_text.h"
#include "core/formats/dialogue/speaker_names.h"
#include "core/formats/tables/table.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace durative {
namespace {

constexpr std::string_view clockLetters = "0123456789:,.";

struct SubtitleCue {
    int line = 0;
    std::string id;
    Micros start = 0;
    Micros end = 0;
    std::string markup;
};

std::vector<std::string_view> textLinesOf(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        lines.push_back(text.substr(0, end));
        text.remove_prefix(end);
        text.remove_prefix(text.starts_with("\r\r\n") ? 3 : text.starts_with("\r\n") ? 2 : text.empty() ? 0 : 1);
    }
    return lines;
}

std::string_view leadingClock(std::string_view text) {
    return text.substr(0, text.find_first_not_of(clockLetters));
}

/// Whether it is meant as a cue's times, however it goes on.
bool isTimingLine(std::string_view line) {
    const std::string_view clock = leadingClock(trimmed(line));
    const bool hasArrow = line.find("->") != std::string_view::npos;
    return hasArrow ? clock.find(':') != std::string_view::npos
                    : std::ranges::count(clock, ':') == 2 && clock.find_first_of(",.") + 4 == clock.size();
}

std::optional<Micros> cueTime(std::string clock) {
    if (std::ranges::count(clock, ':') == 3 && clock.rfind(':') + 4 == clock.size())
        clock[clock.rfind(':')] = '.';
    const std::optional<double> seconds = clockTime(clock);
    return seconds && *seconds <= limits::magnitude ? std::optional(toMicros(*seconds)) : std::nullopt;
}

/// What follows the end, such as WebVTT's settings, only places it on the screen.
bool readTiming(std::string_view line, SubtitleCue& cue) {
    const std::size_t arrow = line.find('>');
    if (arrow == std::string_view::npos)
        return false;
    const std::string_view first = leadingClock(trimmed(line));
    const std::string_view between = trimmed(line.substr(0, arrow)).substr(first.size());
    const auto start = cueTime(std::string(first));
    const auto end = cueTime(std::string(leadingClock(trimmed(line.substr(arrow + 1)))));
    cue.start = start.value_or(0);
    cue.end = end.value_or(0);
    return start && end && between.find_first_of(clockLetters) == std::string_view::npos;
}

bool isWebVtt(std::string_view text) {
    return asciiLower(trimmed(text).substr(0, 6)) == "webvtt";
}

bool beginsOtherBlock(std::string_view line) {
    const std::string_view word = line.substr(0, line.find_first_of(" \t"));
    return word == "NOTE" || word == "STYLE" || word == "REGION" || isWebVtt(word);
}

std::vector<SubtitleCue> cuesOf(std::string_view text, Diagnostics& diagnostics) {
    const bool isVtt = isWebVtt(text);
    const std::vector<std::string_view> lines = textLinesOf(text);
    const auto isBlank = [&lines](std::size_t i) { return i >= lines.size() || trimmed(lines[i]).empty(); };
    const auto isId = [&](std::size_t i) {
        std::size_t next = i + 1;
        while (!isVtt && next < lines.size() && isBlank(next))
            ++next;
        const bool isNumber = trimmed(lines[i]).find_first_not_of("0123456789") == std::string_view::npos;
        const bool beginsBlock = next == i + 1 && (i == 0 || isBlank(i - 1)) && !isWebVtt(lines[i]);
        return next < lines.size() && isTimingLine(lines[next]) && (beginsBlock || (isNumber && !isVtt));
    };
    enum class Within { Nothing, Cue, OtherBlock } within = Within::Nothing;
    std::vector<SubtitleCue> cues;
    std::string id;
    LineTally stray;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const std::string_view line = trimmed(lines[i]);
        const int number = static_cast<int>(i) + 1;
        if (line.empty()) {
            // Players of SRT take what follows a blank line as more of the cue.
            if (isVtt && (lines[i].empty() || within != Within::Cue || !cues.back().markup.empty()))
                within = Within::Nothing;
        } else if (isTimingLine(line)) {
            within = Within::Cue;
            if (!readTiming(line, cues.emplace_back(SubtitleCue{number, std::exchange(id, {})})))
                diagnostics.error(
                    {number}, fmt::format("{} is not a start and an end; write them as {}", inQuotes(line),
                                          isVtt ? "00:01:02.500 --> 00:01:04.000" : "00:01:02,500 --> 00:01:04,000"));
        } else if (isId(i)) {
            id = singleSpaced(line);
        } else if (within == Within::Cue) {
            cues.back().markup.append(line).append("\n");
        } else if (within == Within::Nothing && isVtt && beginsOtherBlock(line)) {
            within = Within::OtherBlock;
        } else if (within == Within::Nothing) {
            stray.add(number);
        }
    }
    if (cues.empty())
        diagnostics.error({1}, "there are no times here, such as 00:00:01,000 --> 00:00:04,000; subtitles must be SRT "
                               "or WebVTT, so convert others first");
    else
        stray.report(diagnostics, "this text has no times above it, and is left out");
    std::ranges::stable_sort(cues, {}, &SubtitleCue::start);
    return cues;
}

/// A row that may begin another speaker's turn.
struct TurnRow {
    DialogueStep step;
    const SubtitleCue* cue = nullptr;
    /// A dash or >> says that someone else speaks.
    bool isMarked = false;
};

bool takeTurnMark(std::string& words) {
    for (const std::string_view mark : {">>>", ">>", "-", "–", "—"}) {
        if (words.starts_with(mark) && !words.starts_with("--") && (mark != "-" || !startsLikeNumber(words))) {
            words = trimmed(std::string_view(words).substr(mark.size()));
            return true;
        }
    }
    return false;
}

std::vector<TurnRow> turnRowsOf(const std::vector<SubtitleCue>& cues, bool rolls) {
    std::vector<TurnRow> rows;
    std::string latest;
    for (const SubtitleCue& cue : cues) {
        for (CueRow& row : rowsOfCue(cue.markup)) {
            if (std::exchange(latest, row.words) == row.words && rolls)
                continue;
            const bool isMarked = takeTurnMark(row.words);
            rows.push_back({{.fileLine = cue.line, .speaker = row.voice, .words = row.words}, &cue, isMarked});
        }
    }
    std::vector<DialogueStep*> steps;
    std::ranges::transform(rows, std::back_inserter(steps), [](TurnRow& row) { return &row.step; });
    const SpeakerPrefixes prefixes(steps);
    for (DialogueStep* step : steps)
        prefixes.takeFrom(*step);
    return rows;
}

/// Captions name a speaker only where another begins.
class SpeakerGuess {
public:
    void follow(DialogueStep& line, bool isAnother) {
        if (line.speaker.empty()) {
            line.speaker = isAnother && _hasBegun ? _before : _latest;
            _guessed.add(line.fileLine);
        }
        if (speakerKey(line.speaker) != speakerKey(_latest) && _hasBegun)
            _before = _latest;
        _latest = line.speaker;
        _hasBegun = true;
    }

    void report(Diagnostics& diagnostics) const {
        _guessed.report(diagnostics, "this line names no speaker, so it goes to whoever spoke last, or after a dash to "
                                     "the one before; begin it with a name such as 'MARA:' to choose");
    }

private:
    std::string _latest = "Speaker";
    std::string _before = "Other speaker";
    bool _hasBegun = false;
    LineTally _guessed;
};

/// Those of one cue share its time, by their lengths.
void spreadOver(const SubtitleCue& cue, std::span<DialogueStep> lines) {
    double letters = 0;
    for (const DialogueStep& line : lines)
        letters += static_cast<double>(letterCount(line.words));
    const double milliseconds = toSeconds(std::max<Micros>(0, cue.end - cue.start)) * 1000;
    double said = 0;
    const auto now = [&] { return cue.start + std::llround(milliseconds * said / letters) * 1000; };
    for (std::size_t i = 0; i < lines.size(); ++i) {
        lines[i].at = now();
        said += static_cast<double>(letterCount(lines[i].words));
        lines[i].until = now();
        lines[i].id = i == 0 || cue.id.empty() ? cue.id : fmt::format("{}-{}", cue.id, i + 1);
    }
}

} // namespace

bool beginsAsSubtitles(std::string_view text) {
    constexpr std::size_t headBytes = 200;
    const std::vector<std::string_view> lines = textLinesOf(trimmed(text).substr(0, headBytes));
    return isWebVtt(text) ||
           std::ranges::any_of(std::span(lines).first(std::min<std::size_t>(lines.size(), 2)), [](auto line) {
               return isTimingLine(line) && line.find("-->") != std::string_view::npos;
           });
}

Dialogue readSubtitles(std::string_view text, Diagnostics& diagnostics) {
    const std::vector<SubtitleCue> cues = cuesOf(text, diagnostics);
    // Automatic captions time each word, and show each row again above the next.
    const std::vector<TurnRow> rows = turnRowsOf(cues, text.find("><c>") != std::string_view::npos);
    Dialogue dialogue;
    SpeakerGuess speakers;
    LineTally sounds;
    for (auto row = rows.begin(); row != rows.end();) {
        const SubtitleCue& cue = *row->cue;
        std::vector<TurnRow> turns;
        for (; row != rows.end() && row->cue == &cue; ++row) {
            const std::string& speaker = row->step.speaker;
            if (turns.empty() || row->isMarked || (!speaker.empty() && speaker != turns.back().step.speaker))
                turns.push_back(*row);
            else
                turns.back().step.words += ' ' + row->step.words;
        }
        const std::size_t first = dialogue.size();
        for (TurnRow& turn : turns) {
            const std::string whole = singleSpaced(turn.step.words);
            turn.step.words = withoutSounds(whole);
            if (turn.step.words != whole)
                sounds.add(cue.line);
            if (turn.step.words.empty() && turn.step.speaker.empty())
                continue;
            // Where two share a cue both have a dash, so the first says nothing of who speaks.
            speakers.follow(turn.step, turn.isMarked && (turns.size() == 1 || &turn != &turns.front()));
            if (!turn.step.words.empty())
                dialogue.push_back(std::move(turn.step));
        }
        spreadOver(cue, std::span(dialogue).subspan(first));
    }
    speakers.report(diagnostics);
    sounds.report(diagnostics, "a sound or a direction here is not spoken, and is left out");
    return dialogue;
}

} // namespace durative
