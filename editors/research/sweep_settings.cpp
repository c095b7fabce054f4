#include "editors/research/sweep_settings.h"
#include "core/base/limits.h"
#include "viewers/figures/named_levels.h"
#include "viewers/figures/sweep_figures.h"
#include "viewers/theme/text.h"
#include <QObject>

namespace durative {

namespace {

/// The studio holds every result in memory.
constexpr std::int64_t mostStudioVariants = 1'000'000;

ResultSink appendingTo(FinishedSweep& sweep) {
    return [&sweep](std::span<const VariantResult> batch) {
        sweep.results.insert(sweep.results.end(), batch.begin(), batch.end());
    };
}

void requireFewEnough(const SweepPlan& plan) {
    if (variantCount(plan) > mostStudioVariants)
        throw std::runtime_error("the studio shows up to a million variants; use durative sweep for more");
}

/// Null for a trait's.
const Dimension* ownerOf(const NamedParameter& named) {
    return named.parameter.place.dimension;
}

/// The place of a dimension's half-life among the parameters; where it never fades, of its first gain; else of its
/// first.
int usualParameter(const std::vector<NamedParameter>& parameters, const Dimension& owner) {
    auto found = owner.envelope.decay < endless
                     ? std::ranges::find(parameters, owner.name + ".decay", &NamedParameter::name)
                     : std::ranges::find_if(parameters, [&](const auto& one) {
                           return ownerOf(one) == &owner && one.parameter.place.effect;
                       });
    if (found == parameters.end())
        found = std::ranges::find(parameters, &owner, ownerOf);
    return static_cast<int>(found - parameters.begin());
}

/// The place of a level that the varied trait moves, or else of the usual one. Of a directed dimension it is that
/// towards whoever moves it most often in the script.
int usualWatched(StudyForm& form, const std::vector<NamedLevel>& levels, const RunSpec& playing,
                 const LevelNames& names, const std::vector<NamedParameter>& parameters) {
    const Network& network = *names.network;
    const int place = StudyForm({{"vary", form.text("vary")}}).pick("vary", choicesOf(namesOf(parameters)), -1);
    const std::size_t number = place >= 0 && parameters[place].parameter.place.trait
                                   ? network.numberOf(names.find(usualSubject(parameters[place], names)).value_or(0))
                                   : levels[usualLevel(levels, *playing.character)].number;
    std::map<std::string, int> moves;
    if (playing.script && network.nodeOf(number).isDirected)
        for (const Event& event : playing.script->events)
            if (event.kind == EventKind::Impulse && network.reaches(number, toTrigger(network, event)))
                ++moves[event.target];
    const auto rank = [&](const NamedLevel& level) { return level.number == number ? moves[level.target] : -1; };
    return static_cast<int>(std::ranges::max_element(levels, {}, rank) - levels.begin());
}

/// One setting in two rows: a trait, a dimension or `none`, and then one of a dimension's parameters. Null for `none`.
const NamedParameter* variedParameter(StudyForm& form, const QString& key, const QString& label,
                                      const SettingChoice& none, const Character& character,
                                      const std::vector<NamedParameter>& parameters, int usual) {
    const int place = form.pick(key, SettingChoices{none} + choicesOf(namesOf(parameters)), usual + 1) - 1;
    const NamedParameter* varied = place >= 0 && place < std::ssize(parameters) ? &parameters[place] : nullptr;
    const Dimension* owner = varied ? varied->parameter.place.dimension : nullptr;
    const QString value = varied ? toQt(varied->name) : none.value;
    SettingChoices owners{none};
    for (const NamedParameter& named : parameters)
        if (const Trait* trait = named.parameter.place.trait)
            owners.append({toQt(named.name), QObject::tr("%1 (trait)").arg(toQt(trait->name))});
    for (const Dimension& dimension : character.dimensions)
        if (const int first = usualParameter(parameters, dimension); first < std::ssize(parameters))
            owners.append({&dimension == owner ? value : toQt(parameters[first].name), toQt(dimension.name)});
    form.addRow({FormRow::Kind::Choice, key, label, value, {}, owners});
    SettingChoices own;
    for (const NamedParameter& named : parameters)
        if (owner && named.parameter.place.dimension == owner)
            own.append({toQt(named.name),
                        parameterTitle(named.name)
                            .mid(named.name.starts_with(owner->name + '.') ? toQt(owner->name).size() + 1 : 0)});
    const bool applies = form.rows().back().applies && varied;
    form.applyIf(applies && owner);
    form.addRow({FormRow::Kind::Choice, key, QObject::tr("its"), value, {}, own, true, key + " parameter"});
    form.applyIf(applies);
    return varied;
}

/// `ending` is that of its keys.
SweepAxis axisFor(StudyForm& form, const QString& ending, const NamedParameter* varied) {
    const SweepAxis usual = varied ? usualAxis(*varied).value_or(SweepAxis()) : SweepAxis();
    const auto end = [&](const char* key, const QString& label, double value) {
        return form.number(key + ending, label, -limits::magnitude, limits::magnitude, figureNumber(value))
            .value_or(value);
    };
    return {varied ? varied->name : std::string(), end("from", QObject::tr("from"), usual.from),
            end("to", QObject::tr("to"), usual.to),
            std::llround(form.number("steps" + ending, QObject::tr("steps"), 2, 1000, "21").value_or(0)),
            form.tick("log" + ending, QObject::tr("Logarithmic steps"))};
}

} // namespace

SweepView usualView(const SweepPlan& plan) {
    return plan.samples > 0 || plan.axes.size() > 2 ? SweepView::Ranking
           : plan.axes.size() == 2                  ? SweepView::Map
                                                    : SweepView::Fan;
}

SweepChoices sweepChoices(StudyForm& form, const RunSpec& playing, const FinishedSweep* finished) {
    Character character = networkOf(*playing.character);
    const std::vector<NamedParameter> parameters = namedParametersOf(character);
    const std::vector<NamedLevel> levels = namedLevelsOf(playing);
    const LevelNames names{State(compile(character))};
    const NamedLevel& level = levels[form.choice("dimension", QObject::tr("Watch"), choicesOf(namesOf(levels)),
                                                 usualWatched(form, levels, playing, names, parameters))];
    const Dimension& watched = character.dimensions[leadingDimension(character, level.number)];
    const LevelId id = findLevel(names, level.name).value_or(0);
    SweepChoices chosen{
        {.dimension = level.name,
         .span = {.to = playing.duration,
                  .direction =
                      restOf(*names.network, id) < names.network->nodeOf(id).max ? Direction::Up : Direction::Down}}};
    SweepPlan& plan = chosen.plan;

    const NamedParameter* first =
        variedParameter(form, "vary", QObject::tr("Vary"), {"all", QObject::tr("all that act on it")}, character,
                        parameters, usualParameter(parameters, watched));
    plan.axes = {axisFor(form, "", first)};
    chosen.variesWatched = first && first->parameter.place.dimension == &watched;
    const NamedParameter* second = variedParameter(form, "vary2", QObject::tr("And"),
                                                   {"nothing", QObject::tr("nothing else")}, character, parameters, -1);
    if (const SweepAxis axis = axisFor(form, "2", second); second)
        plan.axes.push_back(axis);
    form.applyIf(!first);
    const double samples = form.number("samples", QObject::tr("Samples"), 20, mostStudioVariants, "2000").value_or(0);
    if (!first) {
        plan.axes = axesActingOn(character, level.number);
        plan.samples = std::llround(samples);
    }
    form.applyIf(true);
    plan.span.level = form.number("level", QObject::tr("Time above"), -limits::magnitude, limits::magnitude,
                                  figureNumber(plan.span.level))
                          .value_or(0);
    chosen.keeps = form.tick("keep", QObject::tr("Keep it in the library"));
    form.text("library");
    if (const QString entry = form.text("sweep"); !entry.isEmpty())
        chosen.stored = entry.toLongLong();

    chosen.view = static_cast<SweepView>(form.choice("show", QObject::tr("Show"),
                                                     {{"fan", QObject::tr("fan of curves")},
                                                      {"map", QObject::tr("map or line")},
                                                      {"ranking", QObject::tr("ranking")}},
                                                     finished ? static_cast<int>(usualView(finished->plan)) : 0));
    SettingChoices outcomes = choicesOf({"peak", "time to peak", "half-life", "area", "time above", "the contract"});
    for (int i = 0; i < outcomes.size(); ++i)
        outcomes[i].label = outcomeTitle(static_cast<SweepOutcome>(i));
    chosen.outcome = static_cast<SweepOutcome>(form.choice("measure", QObject::tr("Of"), outcomes));
    return chosen;
}

FinishedSweep finishSweep(const RunSpec& spec, const SweepPlan& plan, const std::optional<StoredRun>& source,
                          const QString& library, const Progress& progress) {
    checkPlan(plan, spec);
    requireFewEnough(plan);
    if (source) {
        const EntryId id = openLibrary(library).beginSweep(*source, plan, {});
        return storedSweep(library, id, progress);
    }
    FinishedSweep sweep{spec, plan};
    runSweep(spec, plan, appendingTo(sweep), {}, progress);
    return sweep;
}

FinishedSweep storedSweep(const QString& library, EntryId id, const Progress& progress) {
    RunLibrary opened = openLibrary(library);
    FinishedSweep sweep{specOf(opened.source(id)), opened.plan(id)};
    requireFewEnough(sweep.plan);
    opened.resumeSweep(id, {}, partOf(progress, 0, 0.95));
    opened.results(id, appendingTo(sweep), partOf(progress, 0.95, 1));
    return sweep;
}

Figure sweepFigure(const FinishedSweep& sweep, SweepView view, SweepOutcome outcome, const Progress& progress) {
    return view == SweepView::Fan
               ? fanFigure(sweep.spec, sweep.plan, progress)
               : (view == SweepView::Map ? mapFigure : rankingFigure)(sweep.plan, sweep.results, outcome);
}

} // namespace durative
