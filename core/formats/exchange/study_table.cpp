#include "core/formats/exchange/study_table.h"

#include "core/base/limits.h"
#include "core/base/utf8.h"
#include "core/document/xml/xml.h"
#include "core/engine/text/word_forms.h"
#include "core/formats/exchange/mapping_guess.h"
#include "core/formats/tables/ratings.h"
#include "core/model/events.h"

#include <fmt/format.h>

#include <deque>
#include <numeric>
#include <set>

namespace durative {
namespace {

bool countsTrials(const std::string& column) {
    const std::string name = looseName(column);
    return std::ranges::any_of(std::array{"trial", "round", "beep", "step", "occasion"},
                               [&](const char* word) { return name.starts_with(word) && !unitInName(column); });
}

/// Empty where their name does not tell.
std::string_view expressionForRatings(const std::string& name) {
    const std::string loose = looseName(name);
    for (const std::string& word : basesOf(loose))
        if (const std::string_view shown = impulseForEmotion(word, impulseNames(nullptr)); !shown.empty())
            return shown;
    return std::ranges::count(std::array{"mood", "valence", "cheerful", "feeling", "rating"}, loose) > 0 ? "happy" : "";
}

/// What one person's rows hold, with times in seconds on the table's own clock.
struct PersonRows {
    std::string name;
    std::vector<std::pair<double, Event>> events;
    /// By rated level.
    std::vector<std::vector<std::pair<double, double>>> ratings;
};

class StudyReader {
public:
    StudyReader(const StudyColumns& columns, const Character& character, bool hasSecondTable)
        : _given(columns), _character(character), _hasSecondTable(hasSecondTable) {}

    /// The table of ratings comes first.
    void read(StudyTable from, bool hasRatings) {
        const Table& table = from.table;
        StudyColumns columns = _given;
        for (auto* name : {&columns.group, &columns.impulse, &columns.intensity, &columns.target})
            if (_hasSecondTable && (hasRatings ? name != &columns.group : name == &columns.group) && *name &&
                !table.find(**name))
                *name = noColumn; // it may be the other table's
        columns = withFoundColumns(table, columns);
        const TableColumn time = columnOf(from, columns.time);
        const TableColumn group = columnOf(from, columns.group);
        const Indices rows = sampleRows(table, from.diagnostics);
        if (!time && !from.diagnostics.hasErrors())
            fail(from, fmt::format("no column is known to be time or trials; set {} to one", _given.controls.time));
        if (from.diagnostics.hasErrors() || !time)
            return;
        const std::vector<double> times = timesOf(from, *time, rows, hasRatings);
        std::vector<PersonRows*> owners(table.rowCount());
        LineTally strangers;
        for (const std::size_t row : from.diagnostics.hasErrors() ? Indices() : rows) {
            const std::string name(group ? table.cell(row, *group) : "");
            if (std::isnan(times[row]))
                continue;
            if (!hasRatings && !group)
                owners[row] = &_everybody;
            else if ((group && name.empty()) || (!hasRatings && !_places.contains(name)))
                strangers.add(table.line(row));
            else
                owners[row] = &personNamed(name);
        }
        strangers.report(from.diagnostics, "this row is of nobody who has ratings, and is left out");
        readEvents(from, columns, times, owners, !hasRatings);
        for (std::size_t level = 0; hasRatings && level < _given.ratings.size(); ++level)
            readRatings(from, columns.ratings[level], level, times, owners);
    }

    RatingStudy finish(StudyTable data, const Script* script) {
        const auto shared = std::make_shared<const Script>(script ? *script : Script());
        std::vector<std::string> unrated;
        for (PersonRows& rows : _people) {
            if (std::ranges::all_of(rows.ratings, [](const auto& ratings) { return ratings.empty(); }))
                unrated.push_back(inQuotes(rows.name));
            else
                _study.people.push_back(participantOf(rows, shared, data));
        }
        if (_study.people.empty())
            fail(data, "no row has both a time and a rating");
        else if (!unrated.empty())
            data.diagnostics.warning(
                {data.table.headerLine()},
                fmt::format("people without a rating are left out: {}{}",
                            fmt::join(std::span(unrated).first(std::min<std::size_t>(unrated.size(), 5)), ", "),
                            unrated.size() > 5 ? fmt::format(" and {} more", unrated.size() - 5) : ""));
        return std::move(_study);
    }

private:
    static void fail(StudyTable in, std::string message) {
        in.diagnostics.error({in.table.headerLine()}, std::move(message));
    }

    static TableColumn columnOf(StudyTable in, const std::optional<std::string>& name) {
        return !name || name == noColumn ? std::nullopt : requireColumn(in.table, *name, in.diagnostics);
    }

    PersonRows& personNamed(const std::string& name) {
        if (const auto [place, isNew] = _places.try_emplace(name, _people.size()); !isNew)
            return _people[place->second];
        return _people.emplace_back(PersonRows{name, {}, decltype(PersonRows::ratings)(_given.ratings.size())});
    }

    std::vector<double> timesOf(StudyTable from, std::size_t column, const Indices& rows, bool setsUnit) {
        const std::string& name = from.table.columns()[column];
        const bool isTrials = countsTrials(name) && !_given.timeUnit;
        TimeUnit unit = timeUnitOf(from.table, column, isTrials ? 1 : _given.timeUnit);
        if (!unit.seconds)
            fail(from,
                 fmt::format("{} states no unit, and its numbers may not be seconds; set {} to ms, s, min, h or d",
                             inQuotes(name), _given.controls.timeUnit));
        constexpr double hour = 3600;
        const bool isDated = unit.form == TimeUnit::Form::Written;
        if (setsUnit)
            _study.unit = isTrials ? DataUnit{"trials"}
                                   : unitOfSeconds(unit.fromClock ? _given.timeUnit.value_or(isDated ? hour : 1)
                                                                  : unit.seconds.value_or(1));
        else if (unit.fromClock != _isFromClock)
            fail(from, "one table has dates and the other has not; give both the same kind of time");
        _isFromClock = unit.fromClock;
        _timeColumn = setsUnit ? name : _timeColumn;
        return readTimes(from.table, column, rows, unit.form, unit.seconds.value_or(1), from.diagnostics);
    }

    /// For an event that has only a signed intensity. Empty where the character has none.
    [[nodiscard]] std::string impulseOfSign(double intensity) const {
        const std::vector<Impulse>& impulses = _character.impulses;
        const auto found = std::ranges::find(impulses, intensity < 0 ? -1 : 1, &Impulse::valence);
        return found != impulses.end()                 ? found->name
               : impulses.size() == 1 && intensity > 0 ? impulses.front().name
                                                       : "";
    }

    void readEvents(StudyTable from, const StudyColumns& columns, const std::vector<double>& times,
                    const std::vector<PersonRows*>& owners, bool mustHave) {
        const Table& table = from.table;
        const TableColumn impulse = columnOf(from, columns.impulse);
        const TableColumn intensity = columnOf(from, columns.intensity);
        const TableColumn target = columnOf(from, columns.target);
        if (!impulse && !intensity && mustHave && !from.diagnostics.hasErrors())
            fail(from, fmt::format("no column is known to hold events; set {} to one", _given.controls.impulse));
        double greatest = 1;
        std::vector<double> sizes;
        std::vector<int> sizeLines;
        for (std::size_t row = 0; intensity && row < owners.size(); ++row) {
            if (const std::optional<double> size = table.number(row, *intensity);
                owners[row] && size && !isNoAnswer(*size)) {
                greatest = std::max(greatest, std::abs(sizes.emplace_back(*size)));
                sizeLines.push_back(table.line(row));
            }
        }
        if (intensity)
            refuseCodes(from, {table.columns()[*intensity], sizes}, sizeLines);
        if (greatest > 1 && intensity)
            from.diagnostics.warning({table.headerLine()},
                                     fmt::format("intensities run to 1, so those in {} are divided by the greatest, {}",
                                                 inQuotes(table.columns()[*intensity]), formatNumber(greatest)));
        std::map<std::string, LineTally> refusals;
        LineTally unsized;
        for (std::size_t row = 0; row < owners.size() && (impulse || intensity); ++row) {
            const std::string_view cell = table.cell(row, impulse ? *impulse : *intensity);
            const auto mapped = impulse ? _given.names.find(cell) : _given.names.end();
            const bool isMapped = mapped != _given.names.end();
            const bool isUnanswered =
                impulse && table.number(row, *impulse) && isNoAnswer(table.number(row, *impulse).value_or(0));
            const std::string_view known = impulse ? spelledLike(isMapped ? mapped->second : cell, _impulses) : "";
            if (!owners[row] ||
                (isMapped ? mapped->second.empty() : known.empty() && (isMissing(cell) || isUnanswered)))
                continue;
            std::optional<double> size = intensity ? table.number(row, *intensity) : 1;
            if (!size && !isMissing(table.cell(row, *intensity))) {
                from.diagnostics.error({table.line(row)}, table.whyNoNumber(row, *intensity));
                continue;
            }
            if (intensity && size && isNoAnswer(*size))
                size.reset();
            if (!size && !impulse)
                continue;
            if (!size)
                unsized.add(table.line(row));
            Event event{.name = impulse ? std::string(known) : impulseOfSign(*size),
                        .value = std::abs(size.value_or(greatest)) / greatest,
                        .target = std::string(target ? table.cell(row, *target) : "")};
            if (event.name.empty() && impulse)
                refusals[refusals.size() < Diagnostics::capacity ? unknownImpulse(isMapped ? mapped->second : cell)
                                                                 : "more impulses are unknown"]
                    .add(table.line(row));
            else if (event.name.empty() && event.value > 0)
                refusals[fmt::format(
                             "the character has no impulse with the valence {} for this event; add one, or set {}",
                             *size < 0 ? -1 : 1, _given.controls.impulse)]
                    .add(table.line(row));
            else if (!event.name.empty() && !suits(event, _character))
                refusals[objectionTo(event, _character, false)].add(table.line(row));
            else if (!event.name.empty())
                owners[row]->events.emplace_back(times[row], std::move(event));
        }
        unsized.report(from.diagnostics, "this event has no intensity, so it gets 1");
        for (const auto& [refusal, lines] : refusals)
            from.diagnostics.error({lines.firstLine},
                                   refusal + (lines.count > 1 ? fmt::format(" ({} rows)", lines.count) : ""));
    }

    [[nodiscard]] bool isNoAnswer(double value) const {
        return _given.missing && std::ranges::count(*_given.missing, value) > 0;
    }

    void refuseCodes(StudyTable from, const Series& column, const std::vector<int>& lines) const {
        if (_given.missing && _given.missing->empty())
            return;
        for (const double code : likelyMissingCodes(column.values))
            from.diagnostics.error({lines[std::ranges::find(column.values, code) - column.values.begin()]},
                                   fmt::format("{0} in {1} looks like a code for no answer; set {2} to {0} to leave it "
                                               "out, or to none if every number is an answer",
                                               formatNumber(code), inQuotes(column.name), _given.controls.missing));
    }

    [[nodiscard]] std::string unknownImpulse(std::string_view name) const {
        return fmt::format("unknown impulse {} (add it to the character, or use {}){}", inQuotes(name),
                           _given.controls.names, advice(name, _impulses));
    }

    void readRatings(StudyTable from, const RatingColumn& wanted, std::size_t level, const std::vector<double>& times,
                     const std::vector<PersonRows*>& owners) {
        const TableColumn column = columnOf(from, wanted.column);
        if (!column)
            return;
        const Table& table = from.table;
        Series all{table.columns()[*column]};
        std::vector<int> lines;
        for (std::size_t row = 0; row < owners.size(); ++row) {
            const std::optional<double> value = table.number(row, *column);
            if (!owners[row] || isMissing(table.cell(row, *column)) || (value && isNoAnswer(*value)))
                continue;
            if (!value) {
                from.diagnostics.error({table.line(row)}, table.whyNoNumber(row, *column));
                continue;
            }
            owners[row]->ratings[level].emplace_back(times[row], *value);
            all.values.push_back(*value);
            lines.push_back(table.line(row));
        }
        if (all.values.empty())
            return fail(from, fmt::format("{} has no rating", inQuotes(all.name)));
        refuseCodes(from, all, lines);
        if (from.diagnostics.hasErrors())
            return;
        const RatingScale scale = wanted.scale ? *wanted.scale : guessedScale(from, wanted.level, all);
        const double least = std::min(scale.from, scale.to);
        const double most = std::max(scale.from, scale.to);
        if (const auto outside =
                std::ranges::find_if(all.values, [&](double value) { return value < least || value > most; });
            outside != all.values.end() && wanted.scale)
            from.diagnostics.error(
                {lines[outside - all.values.begin()]},
                fmt::format(
                    "the rating {} is outside the scale, {} to {}; mend it, or set {} to it if it stands for no answer",
                    formatNumber(*outside), formatNumber(least), formatNumber(most), _given.controls.missing));
        const bool hasSteps = most - least >= 2 &&
                              std::ranges::all_of(all.values, [](double value) { return value == std::round(value); });
        _study.rated.push_back({wanted.level, all.name, scale, hasSteps ? 1.0 : 0.0});
    }

    /// Ratings that look like levels are taken for those.
    RatingScale guessedScale(StudyTable from, const std::string& level, const Series& all) const {
        const Dimension* dimension = findNamed(_character.dimensions, splitLevelName(level, _character).first);
        const RatingScale own = dimension ? RatingScale{dimension->min, dimension->max} : RatingScale();
        const auto [least, most] = std::ranges::minmax(all.values);
        const double noise = (own.to - own.from) / 4;
        if (least >= own.from && most <= own.to)
            return own;
        const RatingScale scale = guessScale(all).value_or(
            least >= own.from - noise && most <= own.to + noise ? own : RatingScale{least < 0 ? -1.0 : 0.0, 1});
        from.diagnostics.warning({from.table.headerLine()},
                                 fmt::format("{} is taken to run from {} to {}; set {} if its scale is another",
                                             inQuotes(all.name), formatNumber(scale.from), formatNumber(scale.to),
                                             _given.controls.scale));
        return scale;
    }

    Participant participantOf(PersonRows& rows, const std::shared_ptr<const Script>& script, StudyTable data) const {
        rows.events.insert(rows.events.end(), _everybody.events.begin(), _everybody.events.end());
        const auto byTime = [](const auto& one, const auto& other) { return one.first < other.first; };
        std::ranges::stable_sort(rows.events, byTime);
        double zero = _isFromClock ? HUGE_VAL : 0;
        zero = rows.events.empty() ? zero : std::min(zero, rows.events.front().first);
        for (auto& ratings : rows.ratings) {
            std::ranges::stable_sort(ratings, byTime);
            zero = ratings.empty() ? zero : std::min(zero, ratings.front().first);
        }
        const auto timeOf = [&](double time) {
            if (time - zero > limits::magnitude && !data.diagnostics.hasErrors())
                fail(data, fmt::format("the times pass 1,000,000,000 seconds; check {}", _given.controls.timeUnit));
            return toMicros(std::min(time - zero, limits::magnitude));
        };
        Participant person{rows.name, script};
        for (const auto& ratings : rows.ratings) {
            Ratings& own = person.ratings.emplace_back();
            for (const auto& [time, value] : ratings) {
                own.times.push_back(timeOf(time));
                own.values.push_back(value);
            }
            const std::size_t distinct = std::set(own.times.begin(), own.times.end()).size();
            if (own.times.size() - distinct >= std::max<std::size_t>(3, own.times.size() / 5) &&
                !data.diagnostics.hasErrors())
                fail(data, fmt::format("many ratings{} have the same time in {}; set {} to a column that runs through "
                                       "the whole study, or {} to one that tells people or sessions apart",
                                       rows.name.empty() ? "" : " of " + inQuotes(rows.name), inQuotes(_timeColumn),
                                       _given.controls.time, _given.controls.group));
        }
        if (rows.events.empty())
            return person;
        Script own = *script;
        for (auto& [time, event] : rows.events)
            own.events.emplace_back(std::move(event)).at = timeOf(time);
        std::ranges::stable_sort(own.events, {}, &Event::at);
        person.events = std::make_shared<const Script>(std::move(own));
        return person;
    }

    const StudyColumns& _given;
    const Character& _character;
    std::vector<std::string_view> _impulses = impulseNames(&_character);
    bool _hasSecondTable;
    bool _isFromClock = false;
    std::string _timeColumn;
    RatingStudy _study;
    /// In order of first appearance. Rows point at them.
    std::deque<PersonRows> _people;
    std::map<std::string, std::size_t> _places;
    PersonRows _everybody;
};

/// As a log calls a row in which nothing happens but the question.
bool onlyMarksARating(std::string_view event) {
    constexpr std::array<std::string_view, 8> words{"rating", "ratings", "probe",    "prompt",
                                                    "beep",   "survey",  "question", "none"};
    return std::ranges::count(words, asciiLower(event)) > 0;
}

} // namespace

StudyColumns withFoundColumns(const Table& table, StudyColumns columns) {
    Indices taken;
    for (const RatingColumn& rated : columns.ratings)
        if (const TableColumn column = table.find(rated.column))
            taken.push_back(*column);
    for (const auto& name : {columns.time, columns.group, columns.impulse, columns.intensity, columns.target})
        if (const TableColumn column = name ? table.find(*name) : std::nullopt)
            taken.push_back(*column);
    const auto isFree = [&](TableColumn column) { return column && std::ranges::count(taken, *column) == 0; };
    const auto fill = [&](std::optional<std::string>& name, TableColumn found) {
        if (!name && isFree(found))
            name = table.columns()[taken.emplace_back(*found)];
    };
    Indices rows(table.rowCount());
    std::iota(rows.begin(), rows.end(), 0);
    fill(columns.group, participantColumn(table, rows));
    fill(columns.time, findTimeColumn(table, taken, table.find(columns.group.value_or(noColumn))));
    for (std::size_t column = 0; column < table.columns().size(); ++column)
        fill(columns.time,
             countsTrials(table.columns()[column]) && holdsFigures(table, column) ? TableColumn(column) : std::nullopt);
    fill(columns.impulse, eventColumn(table));
    fill(columns.intensity, table.find("intensity"));
    fill(columns.target, table.find("target"));
    for (auto* name : {&columns.time, &columns.group, &columns.impulse, &columns.intensity, &columns.target})
        *name = name->value_or(noColumn);
    for (RatingColumn& rated : columns.ratings) {
        std::optional<std::string> name = rated.column.empty() ? std::nullopt : std::optional(rated.column);
        fill(name, table.find(rated.level));
        for (Indices numbers = numberColumns(table); !numbers.empty(); numbers.pop_back())
            fill(name, numbers.back());
        rated.column = name.value_or(rated.level);
    }
    return columns;
}

std::optional<RatingStudy> readStudy(StudyTable data, const StudyColumns& columns, const Character& character,
                                     std::optional<StudyTable> events, const Script* script) {
    StudyReader reader(columns, character, events.has_value());
    reader.read(data, true);
    if (events && !data.diagnostics.hasErrors())
        reader.read(*events, false);
    if (data.diagnostics.hasErrors() || (events && events->diagnostics.hasErrors()))
        return std::nullopt;
    RatingStudy study = reader.finish(data, script);
    return data.diagnostics.hasErrors() ? std::nullopt : std::optional(std::move(study));
}

std::string characterForStudy(const Table& table, const StudyColumns& columns) {
    constexpr std::size_t mostKinds = 30;
    const StudyColumns found = withFoundColumns(table, columns);
    std::vector<std::pair<std::string, int>> impulses;
    if (const TableColumn column = table.find(found.impulse.value_or(noColumn))) {
        for (const ValueCount& kind : distinctValues(table, *column))
            if (!isMissing(kind.value))
                impulses.emplace_back(plainLine(kind.value, limits::lineLetters), 0);
    } else if (found.intensity != noColumn) {
        impulses = {{"pleasant", 1}, {"unpleasant", -1}};
    }
    if (impulses.size() > mostKinds)
        throw std::runtime_error(
            fmt::format("the events are of {} kinds; choose a column with up to {}", impulses.size(), mostKinds));
    XmlNode root{.text = "character",
                 .attributes = {{"format", std::to_string(limits::formatVersion)}, {"name", "Participant"}}};
    for (const auto& [name, valence] : impulses)
        root.children.push_back(
            {.text = "impulse", .attributes = {{"name", name}, {"valence", std::to_string(valence)}}});
    for (const RatingColumn& rated : found.ratings) {
        std::string name = plainLine(rated.column.substr(0, rated.column.find_first_of("([")), limits::lineLetters);
        name = trimmed(name).empty() ? "feeling" : std::string(trimmed(name));
        XmlNode dimension{.gap = XmlNode::Gap::BlankLine,
                          .text = "dimension",
                          .attributes = {{"name", name}, {"rest", "0.5"}, {"decay", "5"}}};
        dimension.setUnlessEmpty("expression", expressionForRatings(name));
        for (const auto& [impulse, valence] : impulses)
            if (!onlyMarksARating(impulse))
                dimension.children.push_back(
                    {.text = "effect", .attributes = {{"impulse", impulse}, {"gain", valence < 0 ? "-0.05" : "0.05"}}});
        root.children.push_back(std::move(dimension));
    }
    return writeXml({.type = XmlNode::Type::Document, .children = {std::move(root)}});
}

} // namespace durative
