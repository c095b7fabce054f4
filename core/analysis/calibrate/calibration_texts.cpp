#include "core/analysis/calibrate/calibration_texts.h"

#include "core/base/csv.h"
#include "core/base/limits.h"
#include "core/base/utf8.h"
#include "core/document/edit/tree_edit.h"
#include "core/document/xml/character_xml.h"

#include <fmt/format.h>

#include <numeric>

namespace durative {
namespace {

CsvNumber shortNumber(double value) {
    return {fmt::format("{:.6g}", value)};
}

std::string estimateWords(const Calibration& calibration, std::size_t parameter) {
    const Calibrated& estimate = calibration.group.estimates[parameter];
    const FreeParameter& free = calibration.free[parameter];
    if (!estimate.interval)
        return fmt::format("{}: {}.", free.name, estimate.doubt);
    const auto shown = [&](double value) { return calibration.shown(parameter, value); };
    const int digits = std::abs(shown(estimate.value)) >= 1000 ? 6 : 3;
    std::string words = fmt::format("{0}: {1:.{5}g}{2} (95%: {3:.{5}g} to {4:.{5}g})", free.name, shown(estimate.value),
                                    free.isTime ? ' ' + calibration.study->unit.name : "",
                                    shown(estimate.interval->first), shown(estimate.interval->second), digits);
    if (calibration.spreads[parameter] > (free.isTime ? 1 : 0))
        words += fmt::format("; people differ by {}{:.2g}", free.isTime ? "a factor of " : "",
                             calibration.spreads[parameter]);
    return words + (estimate.doubt.empty() ? "." : "; " + estimate.doubt + '.');
}

} // namespace

std::string estimatesCsv(const Calibration& calibration) {
    const bool isScored = calibration.group.heldOut.ratings > 0;
    std::vector<std::string> header{"group", "ratings"};
    for (const FreeParameter& one : calibration.free)
        header.insert(header.end(), {one.name, one.name + ".low", one.name + ".high"});
    if (isScored)
        header.insert(header.end(), {"held_out", "error_character", "error_mean", "error_ar1"});
    std::string text = csvRow(header, "time_unit", "doubts");
    for (const CalibratedPerson& person : calibration.people) {
        std::vector<CsvNumber> numbers;
        std::vector<std::string> doubts;
        for (std::size_t k = 0; k < calibration.free.size(); ++k) {
            const Calibrated& estimate = person.estimates[k];
            const auto shown = [&](double value) {
                return estimate.interval ? shortNumber(calibration.shown(k, value)) : CsvNumber();
            };
            const auto [low, high] = estimate.interval.value_or(std::pair(0.0, 0.0));
            numbers.insert(numbers.end(), {shown(estimate.value), shown(low), shown(high)});
            if (!estimate.doubt.empty())
                doubts.push_back(calibration.free[k].name + ": " + estimate.doubt);
        }
        const HeldOutErrors& errors = person.heldOut;
        for (const double value : {static_cast<double>(errors.ratings), errors.character, errors.mean, errors.ar1})
            if (isScored)
                numbers.push_back(errors.ratings > 0 ? shortNumber(value) : CsvNumber());
        appendCsvRow(text, person.name, std::reduce(person.seen.begin(), person.seen.end()), numbers,
                     calibration.study->unit.name, fmt::format("{}", fmt::join(doubts, "; ")));
    }
    return text;
}

std::string fittedCsv(const Calibration& calibration) {
    const RatingStudy& study = *calibration.study;
    std::string text = "group,time,dimension,rating,fitted,held_out\n";
    for (std::size_t number = 0; number < study.people.size(); ++number) {
        const Participant& person = study.people[number];
        const RunSpec run = runFor(person, calibration.setting);
        std::vector<Ratings> all = person.ratings;
        for (Ratings& one : all) {
            std::vector<Micros> events;
            for (const Event& event : person.events->events)
                if (event.at <= run.duration && !std::ranges::binary_search(one.times, event.at))
                    events.push_back(event.at);
            one.times.insert(one.times.end(), events.begin(), std::unique(events.begin(), events.end()));
            std::ranges::sort(one.times);
        }
        const std::vector<double> shares =
            Variants(run, calibration.free, study.rated).play(calibration.people[number].values(), all);
        auto share = shares.begin();
        for (std::size_t level = 0; level < all.size(); ++level) {
            const Ratings& own = person.ratings[level];
            const RatedLevel& rated = study.rated[level];
            const std::size_t seen = calibration.people[number].seen[level];
            std::size_t next = 0;
            for (const Micros time : all[level].times) {
                const bool isRated = next < own.times.size() && own.times[next] == time;
                appendCsvRow(text, person.name, toSeconds(time) / study.unit.seconds, rated.level,
                             isRated ? std::optional(own.values[next]) : std::nullopt,
                             shortNumber(calibration.expectedRating(level, *share++)),
                             next >= seen && seen < own.times.size());
                next += isRated ? 1 : 0;
            }
        }
    }
    return text;
}

std::string calibrationSummary(const Calibration& calibration) {
    const RatingStudy& study = *calibration.study;
    std::string text =
        study.people.size() == 1 ? "One person:\n" : fmt::format("The usual one of {} people:\n", study.people.size());
    for (std::size_t k = 0; k < calibration.free.size(); ++k)
        text += "  " + estimateWords(calibration, k) + '\n';
    for (std::size_t level = 0; level < calibration.noise.size(); ++level) {
        const NoiseMix& noise = calibration.noise[level];
        text += fmt::format("The noise in {} is {:.2g}.", inQuotes(study.rated[level].column), noise.deviation);
        if (noise.whiteShare < 0.9)
            text += fmt::format(" Of its variance, {:.0f}% lingers, with a half-life of {:.2g} {}.",
                                100 * (1 - noise.whiteShare), noise.halfLife / study.unit.seconds, study.unit.name);
        text += '\n';
    }
    if (const HeldOutErrors& errors = calibration.group.heldOut; errors.ratings > 0) {
        text += fmt::format("Root mean squared errors on {} held-out ratings, averaged over people:\n", errors.ratings);
        const std::array scores{errors.character, errors.mean, errors.ar1};
        for (std::size_t i = 0; i < scores.size(); ++i)
            text += fmt::format("  {:.4g}  {}\n", scores[i], heldOutSights[i]);
    }
    return text;
}

std::string calibratedCharacter(const Calibration& calibration, std::optional<std::size_t> person,
                                const XmlNode& document, const std::string& extends) {
    const std::string whole = textWithoutBase(document);
    const XmlNode child{.text = "character",
                        .attributes = {{"format", std::to_string(limits::formatVersion)}, {"extends", extends}}};
    Diagnostics diagnostics;
    LoadedDocument loaded = parseDocument(extends.empty() ? whole : writeXml(child), diagnostics, "/calibrated child",
                                          [&whole](const auto&) { return std::string(whole); });
    if (diagnostics.hasErrors())
        throw std::runtime_error(diagnostics.report("the character"));
    NodeId lastId = limits::xmlNodes * 2;
    TreeEdit edit(loaded.tree, lastId);
    const CalibratedPerson& own = person ? calibration.people[*person] : calibration.group;
    const std::vector<Parameter> parameters = parametersOf(loaded.character);
    for (std::size_t k = 0; k < calibration.free.size(); ++k) {
        const Parameter& parameter = parameters[calibration.free[k].number];
        edit.set(parameter.origin().node, parameter.field, shortNumber(own.estimates[k].value).digits);
    }
    edit.set(edit.root(), "name",
             own.name.empty() ? "Calibrated " + loaded.character.name : plainLine(own.name, limits::lineLetters));

    const RunSpec run = calibration.runOf(person);
    Script script = *run.script;
    script.name = "the study";
    for (int number = 2; findNamed(loaded.character.scripts, script.name); ++number)
        script.name = fmt::format("the study {}", number);
    script.statedDuration = run.duration;
    if (!script.events.empty())
        edit.append(edit.root().origin.node, toXml(script));
    return writeXml(ownPart(loaded.tree));
}

std::string studyCsv(const RatingStudy& study) {
    std::vector<std::string> columns;
    for (const RatedLevel& rated : study.rated)
        columns.push_back(rated.column);
    std::string text =
        csvRow("participant", fmt::format("time ({})", study.unit.name), "impulse", "intensity", columns);
    for (const Participant& person : study.people) {
        const std::vector<Micros>& times = person.ratings.front().times;
        std::size_t next = 0;
        const auto addRow = [&](Micros time, const Event* event, bool isRated) {
            std::vector<std::optional<double>> values(columns.size());
            for (std::size_t level = 0; isRated && level < values.size(); ++level)
                values[level] = person.ratings[level].values[next];
            next += isRated ? 1 : 0;
            appendCsvRow(text, person.name, toSeconds(time) / study.unit.seconds, event ? event->name : "",
                         event ? std::optional(event->value) : std::nullopt, values);
        };
        for (const Event& event : person.events->name.empty() ? person.events->events : std::vector<Event>()) {
            while (next < times.size() && times[next] < event.at)
                addRow(times[next], nullptr, true);
            addRow(event.at, &event, next < times.size() && times[next] == event.at);
        }
        while (next < times.size())
            addRow(times[next], nullptr, true);
    }
    return text;
}

} // namespace durative
