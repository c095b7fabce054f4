#include "core/formats/dialogue/dialogue_table.h"

#include "core/base/limits.h"
#include "core/formats/dialogue/speaker_names.h"
#include "core/formats/exchange/mapping_guess.h"
#include "core/formats/exchange/row_sieve.h"
#include "core/formats/tables/records.h"
#include "core/formats/tables/table_layout.h"
#include "core/formats/tables/time_column.h"

#include <fmt/format.h>

namespace durative {
namespace {

/// The likeliest first.
using UsualNames = std::vector<std::string_view>;

const UsualNames speakerHeadings{"speaker", "speaker name", "character", "character name", "speaker id", "char",
                                 "who",     "npc",          "role",      "name",           "actor"};
const UsualNames lineHeadings{"line",      "line text", "dialogue", "dialog", "dialogue text", "dialogue line", "lines",
                              "utterance", "text",      "speech",   "words",  "subtitle",      "transcript"};
const UsualNames timeHeadings{"time", "start", "start time", "timecode",   "timestamp", "time in", "tc in",
                              "in",   "at",    "begin",      "begin time", "onset",     "seconds"};
const UsualNames idHeadings{"id",     "line id",      "key",         "string id", "dialogue id", "cue",
                            "cue id", "utterance id", "line number", "line no",   "line"};
const UsualNames audioHeadings{"audio", "audio file", "audio filename", "audio clip", "sound", "sound file",
                               "vo",    "vo file",    "voice file",     "recording",  "wav",   "filename"};

/// Yarn Spinner's table of strings has each speaker's name in front of the words.
bool isOfYarn(const std::vector<std::string>& headings) {
    return findName(headings, "text") && findName(headings, "node") && findName(headings, "line number");
}

/// The line of the first row that names a speaker's column and a line's. 0 without one.
int dialogueHeaderLine(std::string_view text) {
    constexpr int lastLine = 40;
    constexpr std::size_t headBytes = 1 << 16;
    for (const char delimiter : {',', ';', '\t', '|'}) {
        RecordReader reader(text.substr(0, headBytes), delimiter);
        for (Record record; reader.read(record) && record.line <= lastLine;) {
            const auto isThere = [&record](std::string_view name) { return findName(record.cells, name).has_value(); };
            if (isOfYarn(record.cells) ||
                (std::ranges::any_of(speakerHeadings, isThere) && std::ranges::any_of(lineHeadings, isThere)))
                return record.line;
        }
    }
    return 0;
}

/// Among rows of nothing but words, a title can pass for the header. The lines keep their numbers.
void blankTitle(std::string& text, int headerLine, Diagnostics& diagnostics) {
    if (findLayout(text).headerLine == headerLine)
        return;
    RecordReader reader(text, '\n');
    std::size_t start = 0;
    for (Record record; reader.read(record) && record.line < headerLine;)
        start = reader.offset();
    text.replace(0, start, headerLine - 1, '\n');
    if (headerLine > 1)
        diagnostics.warning({1}, "what is above the table is left out");
}

class DialogueRows {
public:
    DialogueRows(const Table& table, const DialogueColumns& wanted, Diagnostics& diagnostics)
        : _table(table), _wanted(wanted), _diagnostics(diagnostics) {}

    [[nodiscard]] bool isOfDialogue(TableUse use) const {
        if (use == TableUse::OnlyDialogue || isOfYarn(_table.columns()))
            return true;
        const TableColumn impulses = _table.find(guessColumns(_table).impulse);
        if (!_speaker || !_words || (use == TableUse::ScriptIfPossible && impulses))
            return false;
        const bool hasLabels = _words == _table.find("text") && impulses && !holdsFigures(_table, *impulses) &&
                               isFilledThroughout(*impulses);
        return !_time || !(hasLabels || hasRatings());
    }

    Dialogue read() {
        if (!_words && !_diagnostics.hasErrors())
            _diagnostics.error(header(), "there is no column 'line'; name one so, or choose it (--line)");
        for (const RowFilter& filter : _wanted.filters)
            choose(filter.column, {});
        if (_diagnostics.hasErrors())
            return {};
        Dialogue all = allRows();
        const RowSieve sieve(_table, _wanted.filters);
        Dialogue dialogue;
        Indices rows;
        LineTally wordless;
        LineTally nameless;
        std::string speaker = "Narrator";
        for (std::size_t row = 0; row < _table.rowCount(); ++row) {
            DialogueStep& line = all[row];
            const bool isNamed = !line.speaker.empty();
            line.speaker = speaker = isNamed ? line.speaker : speaker; // a merged cell is saved once
            if (!sieve.passes(row))
                continue;
            if (line.words.empty() && line.impulse.empty()) {
                wordless.add(line.fileLine);
                continue;
            }
            if (!isNamed)
                nameless.add(line.fileLine);
            readIntensity(row, line);
            dialogue.push_back(std::move(line));
            rows.push_back(row);
        }
        wordless.report(_diagnostics, "this row has no line, and is left out");
        nameless.report(_diagnostics, "this row names no speaker, so it goes to the one above, or to a narrator");
        const bool isOneScene = warnOfSeveralScenes();
        if (_time) {
            readLineTimes(rows, dialogue);
            putInOrder(dialogue, isOneScene);
        }
        warnOfUnusedColumns(_table, _taken, _diagnostics);
        return dialogue;
    }

private:
    enum class Holding { Anything, Words, Figures };

    [[nodiscard]] Origin header() const { return {_table.headerLine()}; }

    TableColumn choose(const std::string& given, const UsualNames& usual, Holding holding = Holding::Anything) {
        TableColumn column = given.empty() || given == "-"
                                 ? std::nullopt
                                 : requireColumn(_table, given, _diagnostics, "choose one of the header's");
        for (const std::string_view name : usual)
            if (const TableColumn found = _table.find(name);
                given.empty() && !column && found && !_taken.contains(*found) &&
                (holding == Holding::Anything || (holding == Holding::Figures) == holdsNumbers(*found)))
                column = found;
        if (column)
            _taken.insert(*column);
        return column;
    }

    /// A line such as "3 days!" only starts like one.
    [[nodiscard]] bool holdsNumbers(std::size_t column) const {
        std::ptrdiff_t lead = 0;
        for (std::size_t row = 0; row < _table.rowCount(); ++row)
            if (const std::string_view cell = _table.cell(row, column); !isMissing(cell))
                lead += cellTime(cell, DecimalMark::Point) || cell.find_first_not_of("0123456789:;,.") == cell.npos
                            ? 1
                            : -1;
        return lead > 0;
    }

    [[nodiscard]] bool isFilledThroughout(std::size_t column) const {
        for (std::size_t row = 0; row < _table.rowCount(); ++row)
            if (_table.cell(row, column).empty())
                return false;
        return _table.rowCount() > 0;
    }

    [[nodiscard]] bool hasRatings() const {
        const UsualNames words{"rating", "score", "value", "valence", "arousal", "response", "level"};
        return std::ranges::any_of(numberColumns(_table), [&](std::size_t column) {
            const std::string name = looseName(_table.columns()[column]);
            return !_taken.contains(column) &&
                   (!impulseForEmotion(name, impulseNames(nullptr)).empty() ||
                    std::ranges::any_of(words, [&name](std::string_view word) { return name.ends_with(word); }));
        });
    }

    [[nodiscard]] std::string textIn(std::size_t row, TableColumn column) const {
        return column ? singleSpaced(_table.cell(row, *column)) : "";
    }

    /// "None" and "NA" can be said, but name nothing.
    [[nodiscard]] std::string nameIn(std::size_t row, TableColumn column) const {
        const std::string text = textIn(row, column);
        return isMissing(text) ? "" : text;
    }

    [[nodiscard]] DialogueStep lineIn(std::size_t row) const {
        DialogueStep line{.fileLine = _table.line(row),
                          .speaker = bareSpeaker(textIn(row, _speaker)),
                          .to = nameIn(row, _to),
                          .words = textIn(row, _words),
                          .id = nameIn(row, _id),
                          .audio = nameIn(row, _audio),
                          .state = nameIn(row, _state),
                          .unless = nameIn(row, _unless)};
        setImpulse(line, nameIn(row, _impulse));
        return line;
    }

    [[nodiscard]] Dialogue allRows() const {
        Dialogue all;
        all.reserve(_table.rowCount());
        for (std::size_t row = 0; row < _table.rowCount(); ++row)
            all.push_back(lineIn(row));
        if (_speaker)
            return all;
        const SpeakerPrefixes prefixes(linesIn(all));
        for (DialogueStep& line : all)
            prefixes.takeFrom(line);
        if (std::ranges::all_of(all, &std::string::empty, &DialogueStep::speaker))
            _diagnostics.error(header(), "there is no column 'speaker'; name one so, or choose it (--speaker)");
        return all;
    }

    void readIntensity(std::size_t row, DialogueStep& line) const {
        if (!_intensity || line.impulse.empty() || nameIn(row, _intensity).empty())
            return;
        line.intensity = _table.number(row, *_intensity);
        if (!line.intensity)
            _diagnostics.error({line.fileLine}, _table.whyNoNumber(row, *_intensity));
        else if (_table.columns()[*_intensity].find('%') != std::string::npos &&
                 !_table.cell(row, *_intensity).ends_with('%'))
            *line.intensity /= 100;
    }

    void readLineTimes(const Indices& rows, Dialogue& dialogue) const {
        const TimeUnit unit = timeUnitOf(_table, *_time, _wanted.timeUnit);
        const std::optional<double> step = unit.form == TimeUnit::Form::Timecodes
                                               ? _wanted.timeUnit.value_or(1 / timecodeRate(_table, *_time))
                                               : unit.seconds;
        if (!step)
            return _diagnostics.error(
                header(), fmt::format("{} states no unit, and its numbers may not be seconds; name it as in 'time "
                                      "(ms)' or 'time (s)', or give the unit (--time-scale)",
                                      inQuotes(_table.columns()[*_time])));
        Indices timed;
        for (const std::size_t row : rows) {
            if (startsLikeNumber(_table.cell(row, *_time)))
                timed.push_back(row);
            else if (!nameIn(row, _time).empty())
                _diagnostics.error({_table.line(row)}, _table.whyNoTime(row, *_time));
        }
        const std::vector<double> times = readTimes(_table, *_time, timed, unit.form, *step, _diagnostics);
        double earliest = HUGE_VAL;
        for (const std::size_t row : timed)
            earliest = std::fmin(earliest, times[row]);
        const double zero = unit.fromClock || _wanted.startsAtFirst ? earliest : 0;
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const double seconds = times[rows[i]] - zero;
            if (seconds < 0 || seconds > limits::magnitude)
                _diagnostics.error({dialogue[i].fileLine},
                                   fmt::format("the time {} is outside 0 to {} s; change it, or begin at the first row "
                                               "(--start-at-first)",
                                               inQuotes(_table.cell(rows[i], *_time)), limits::magnitude));
            else if (!std::isnan(seconds))
                dialogue[i].at = toMicros(seconds);
        }
    }

    void putInOrder(Dialogue& dialogue, bool isOneScene) const {
        Micros latest = 0;
        const auto early = std::ranges::find_if(dialogue, [&latest](const DialogueStep& line) {
            return line.at && *line.at < std::exchange(latest, *line.at);
        });
        if (early == dialogue.end())
            return;
        const bool sorts =
            isOneScene && std::ranges::all_of(dialogue, [](const auto& line) { return line.at.has_value(); });
        _diagnostics.warning({early->fileLine},
                             sorts
                                 ? "the time goes back here, so the rows are put in time order"
                                 : "the time goes back here, so the times are left out and the rows keep their order");
        if (sorts)
            return void(std::ranges::stable_sort(dialogue, {}, &DialogueStep::at));
        for (DialogueStep& line : dialogue)
            line.at.reset();
    }

    /// True where there is one only.
    bool warnOfSeveralScenes() {
        const TableColumn column =
            choose({}, {"scene", "scene name", "scene id", "conversation", "conversation id", "node"});
        std::vector<ValueCount> scenes;
        if (column)
            scenes = distinctValues(_table, *column, _wanted.filters);
        std::erase_if(scenes, [](const ValueCount& scene) { return scene.value.empty(); });
        if (scenes.size() > 1)
            _diagnostics.warning(header(), fmt::format("the rows are of {} scenes, and all go into one; to take one, "
                                                       "keep only its rows (--keep {})",
                                                       scenes.size(),
                                                       inQuotes(_table.columns()[*column] + '=' + scenes[0].value)));
        return scenes.size() <= 1;
    }

    const Table& _table;
    const DialogueColumns& _wanted;
    Diagnostics& _diagnostics;
    std::set<std::size_t> _taken;
    TableColumn _words = choose(_wanted.line, lineHeadings, Holding::Words);
    TableColumn _speaker = choose(_wanted.speaker, speakerHeadings);
    TableColumn _time = choose(_wanted.time, timeHeadings, Holding::Figures);
    TableColumn _impulse = choose(_wanted.impulse, {"impulse"});
    TableColumn _intensity = _impulse ? choose(_wanted.intensity, {"intensity", "strength"}) : std::nullopt;
    TableColumn _to = choose(_wanted.to, {"to", "listener", "addressee"}, Holding::Words);
    TableColumn _id = choose({}, idHeadings);
    TableColumn _audio = choose({}, audioHeadings);
    /// Alone, it is as likely the state of the work: "recorded", "draft".
    TableColumn _state = _table.find("unless") ? choose({}, {"state"}) : std::nullopt;
    TableColumn _unless = choose({}, {"unless"});
};

} // namespace

std::optional<Dialogue> readDialogueTable(std::string text, const DialogueColumns& columns, TableUse use,
                                          Diagnostics& diagnostics, const Progress& progress) {
    const int headerLine = dialogueHeaderLine(text);
    if (headerLine == 0 && use != TableUse::OnlyDialogue)
        return std::nullopt;
    Diagnostics found;
    if (headerLine > 0)
        blankTitle(text, headerLine, found);
    const std::optional<Table> table =
        readTable(text, found, progress, "dialogue; give SRT, WebVTT, Ink, or a sheet saved as CSV");
    Dialogue dialogue;
    if (table) {
        DialogueRows rows(*table, columns, found);
        if (!rows.isOfDialogue(use))
            return std::nullopt;
        dialogue = rows.read();
    }
    diagnostics = std::move(found);
    return dialogue;
}

} // namespace durative
