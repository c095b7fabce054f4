#include "editors/research/calibrate_settings.h"

#include "editors/research/fit_settings.h"
#include "viewers/figures/calibration_figures.h"
#include "viewers/figures/named_levels.h"
#include "viewers/theme/text.h"

#include <QFileInfo>

namespace durative {
namespace {

std::string fileNameOf(const NamedTable& named) {
    return QFileInfo(named.path).fileName().toStdString();
}

/// Of either table, after an entry for none.
SettingChoices columnChoices(const NamedTable& data, const NamedTable& events) {
    QStringList names;
    for (const NamedTable* named : {&data, &events})
        if (named->table)
            std::ranges::transform(named->table->columns(), std::back_inserter(names), toQt);
    names.removeDuplicates();
    SettingChoices choices{{noColumn, QObject::tr("none")}};
    for (const QString& name : names)
        choices.append({name});
    return choices;
}

std::string columnChoice(StudyForm& form, const QString& key, const QString& label, const SettingChoices& choices,
                         const std::optional<std::string>& usual) {
    const auto found = std::ranges::find(choices, toQt(usual.value_or(noColumn)), &SettingChoice::value);
    return choices[form.choice(key, label, choices,
                               found == choices.end() ? 0 : static_cast<int>(found - choices.begin()))]
        .value.toStdString();
}

/// The dimension that is named like a column, or else the usual one.
int likeliestLevel(const std::vector<NamedLevel>& levels, const Character& character, const Table* table) {
    const auto named =
        std::ranges::find_if(levels, [&](const NamedLevel& level) { return table && table->find(level.name); });
    return named == levels.end() ? usualLevel(levels, character) : static_cast<int>(named - levels.begin());
}

/// The first is always there, and each further one is offered once that before it is chosen.
void chooseRatings(StudyForm& form, const RunSpec& playing, const NamedTable& data, StudyColumns& columns) {
    constexpr int mostRated = 3;
    const std::vector<NamedLevel> levels = namedLevelsOf({playing.character, std::make_shared<const Script>()});
    const SettingChoices names = choicesOf(namesOf(levels));
    const SettingChoices choices = columnChoices(data, {}).mid(data.table ? 1 : 0);
    for (int number = 1; number <= mostRated; ++number) {
        const QString suffix = number == 1 ? QString() : QString::number(number);
        const bool isOffered = data.table && std::ssize(columns.ratings) == number - 1 && std::ssize(levels) >= number;
        form.applyIf(isOffered);
        const int level = number == 1 ? form.choice("dimension", QObject::tr("Dimension"), names,
                                                    likeliestLevel(levels, *playing.character, data.table.get()))
                                      : form.choice("dimension" + suffix, QObject::tr("And"),
                                                    SettingChoices{{"none", QObject::tr("no other")}} + names) -
                                            1;
        const bool isRated = isOffered && level >= 0;
        form.applyIf(isRated);
        std::optional<std::string> usual;
        if (isRated) {
            columns.ratings.push_back({levels[level].name});
            usual = withFoundColumns(*data.table, columns).ratings.back().column;
        }
        const std::string column = columnChoice(form, "y" + suffix, QObject::tr("Ratings"), choices, usual);
        const auto ends = form.range("scale" + suffix, QObject::tr("Scale"), ":", QObject::tr("guessed"));
        if (isRated)
            columns.ratings.back() = {levels[level].name, column,
                                      ends ? std::optional(RatingScale{ends->first, ends->second}) : std::nullopt};
    }
}

void chooseColumns(StudyForm& form, const NamedTable& data, const NamedTable& events, StudyColumns& columns) {
    const SettingChoices choices = columnChoices(data, events);
    const StudyColumns found = data.table ? withFoundColumns(*data.table, columns) : columns;
    const StudyColumns ofEvents = events.table ? withFoundColumns(*events.table, {}) : found;
    columns.group = columnChoice(form, "group", QObject::tr("Participant"), choices, found.group);
    columns.time = columnChoice(form, "x", QObject::tr("Time"), choices, found.time);
    const SettingChoices units =
        SettingChoices{{"found", QObject::tr("found by itself")}} + choicesOf({"ms", "s", "min", "h", "d"});
    columns.timeUnit = secondsIn(units[form.choice("time-unit", QObject::tr("Time unit"), units)].value.toStdString());
    columns.impulse = columnChoice(form, "impulse", QObject::tr("Events"), choices, ofEvents.impulse);
    columns.intensity = columnChoice(form, "intensity", QObject::tr("Intensity"), choices, ofEvents.intensity);
}

} // namespace

NamedTable readNamedTable(const QString& path, const Progress& progress) {
    if (path.isEmpty())
        return {};
    Diagnostics diagnostics;
    std::shared_ptr<const Table> table = readTableFile(path, diagnostics, progress);
    return {path, std::move(table), toQt(diagnostics.report(fileNameOf({path})))};
}

std::function<Figure(const Progress&)> calibrationView(StudyForm& form,
                                                       const std::shared_ptr<const Calibration>& found) {
    enum View { Person, Forest, Scores };
    SettingChoices people;
    SettingChoices parameters;
    int halfLife = 0;
    if (found) {
        people = choicesOf(namesOf(found->people));
        for (std::size_t k = 0; k < found->free.size(); ++k)
            parameters.append({toQt(found->free[k].name), parameterTitle(*found, k)});
        halfLife = static_cast<int>(std::ranges::find_if(found->free, &FreeParameter::isTime) - found->free.begin()) %
                   static_cast<int>(parameters.size());
    }
    form.applyIf(found != nullptr);
    const int view = form.choice("show", QObject::tr("Show"),
                                 {{"person", QObject::tr("a person's ratings")},
                                  {"forest", QObject::tr("forest plot")},
                                  {"scores", QObject::tr("scores against baselines")}});
    form.applyIf(people.size() > 1 && view == Person);
    const int person = form.choice("person", QObject::tr("Person"), people);
    form.applyIf(found && view == Forest);
    const int parameter = form.choice("parameter", QObject::tr("Parameter"), parameters, halfLife);
    return [=](const Progress& progress) {
        return view == Person   ? personFigure(*found, person, progress)
               : view == Forest ? forestFigure(*found, parameter)
                                : scoresFigure(*found);
    };
}

std::size_t shownPerson(const StudySettings& settings, const Calibration& found) {
    return StudyForm(settings).pick("person", choicesOf(namesOf(found.people)), 0);
}

CalibrationChoices calibrationChoices(StudyForm& form, const RunSpec& playing, NamedTable data, NamedTable events) {
    CalibrationChoices chosen{playing.character, std::move(data), std::move(events)};
    StudyColumns& columns = chosen.columns;
    columns.controls = {{"Time", "Ratings", "Participant", "none", "Time unit", "Rate", "No answer"},
                        "Events",
                        "Scale",
                        "the button New character"};
    form.text("data");
    form.text("events");
    chooseRatings(form, playing, chosen.data, columns);
    form.applyIf(chosen.data.table != nullptr);
    chooseColumns(form, chosen.data, chosen.events, columns);
    const SettingChoices scripts =
        SettingChoices{{"none", QObject::tr("none")}} + choicesOf(namesOf(playing.character->scripts.all()));
    form.applyIf(chosen.data.table && columns.impulse == noColumn && columns.intensity == noColumn);
    if (const int place = form.choice("script", QObject::tr("Script"), scripts))
        chosen.script = scripts[place].value.toStdString();
    form.applyIf(chosen.data.table != nullptr);
    columns.missing = missingCodes(form, QObject::tr("codes such as -99"));
    for (const QString& name : form.text("free").split(',', Qt::SkipEmptyParts))
        chosen.plan.free.push_back(name.trimmed().toStdString());
    chosen.plan.holdOut =
        form.number("hold-out", QObject::tr("Hold out"), 0, 0.9, QObject::tr("nothing, or 30%")).value_or(0);
    chosen.plan.pools = form.tick("pool", QObject::tr("Pool the people"), true);
    chosen.plan.preset = playing.preset;
    return chosen;
}

Calibration calibrationFor(const CalibrationChoices& chosen, const Progress& progress) {
    Diagnostics ofData;
    Diagnostics ofEvents;
    const Character& character = *chosen.character;
    std::optional<RatingStudy> study =
        readStudy({*chosen.data.table, ofData}, chosen.columns, character,
                  chosen.events.table ? std::optional(StudyTable{*chosen.events.table, ofEvents}) : std::nullopt,
                  findNamed(character.scripts, chosen.script));
    const QString report = chosen.data.report + toQt(ofData.report(fileNameOf(chosen.data))) + chosen.events.report +
                           toQt(ofEvents.report(fileNameOf(chosen.events)));
    if (!study)
        throw std::runtime_error(report.trimmed().toStdString());
    Calibration found =
        calibrate(chosen.character, std::make_shared<const RatingStudy>(std::move(*study)), chosen.plan, progress);
    if (!report.isEmpty())
        found.warnings.push_back(report.trimmed().toStdString());
    return found;
}

} // namespace durative
