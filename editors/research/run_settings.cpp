#include "editors/research/run_settings.h"
#include "core/analysis/sweep/differences.h"
#include "core/base/limits.h"
#include "core/model/traits.h"
#include "editors/document/opened_file.h"
#include "viewers/figures/response_figures.h"
#include "viewers/figures/run_figures.h"
#include "viewers/theme/text.h"
#include <QDir>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

namespace durative {

namespace {

struct NamedRun {
    QString name;
    RunSpec spec;
};

/// Kept ones first, so that the playing run is compared with them.
std::vector<NamedRun> namedRuns(const std::set<EntryId>& ids, const RunSpec& playing, const QString& path) {
    std::vector<NamedRun> all;
    for (const EntryId id : ids) {
        if (id == playingRun)
            continue;
        RunLibrary library = openLibrary(path);
        all.push_back({QString("%1 %2").arg(id).arg(toQt(library.entry(id).name)), specOf(library.source(id))});
    }
    if (ids.contains(playingRun))
        all.push_back({QObject::tr("now"), playing});
    return all;
}

/// The header, and then a row for each difference between the first and the last.
QList<QStringList> differenceRows(const std::vector<NamedRun>& runs) {
    const RunSpec& first = runs.front().spec;
    const RunSpec& last = runs.back().spec;
    QList<QStringList> rows{{QObject::tr("What differs"), runs.front().name, runs.back().name}};
    const auto sameEvent = [](const Event& a, const Event& b) {
        return std::tie(a.kind, a.at, a.name, a.value, a.target, a.held) ==
               std::tie(b.kind, b.at, b.name, b.value, b.target, b.held);
    };
    if (!std::ranges::equal(first.script->events, last.script->events, sameEvent))
        rows.append({QObject::tr("the script's events"), toQt(first.script->name), toQt(last.script->name)});
    if (first.preset != last.preset)
        rows.append({QObject::tr("the preset"), toQt(first.preset), toQt(last.preset)});
    for (const ParameterDifference& difference : parametersThatDiffer(*first.character, *last.character))
        rows.append({toQt(difference.name), toQt(difference.value), toQt(difference.otherValue)});
    if (rows.size() == 1)
        rows.append({QObject::tr("no parameter")});
    return rows;
}

Figure comparisonIn(const std::string& dimension, const std::vector<NamedRun>& all, const Progress& progress) {
    std::vector<ComparedRun> runs;
    runs.reserve(all.size());
    for (const auto& [name, spec] : all)
        runs.push_back({name, curveNamed(play(spec).makeTrace(progress), spec.duration, dimension, progress)});
    return comparisonFigure(toQt(dimension), runs);
}

std::vector<double> halfLivesIn(StudyForm& form, double day) {
    constexpr qsizetype most = 14;
    const QStringList typed =
        form.text("half-lives", QObject::tr("Half-lives"), QObject::tr("around its own, or 2, 5, 1 min"))
            .split(QRegularExpression("[,;]"), Qt::SkipEmptyParts);
    std::vector<double> seconds;
    for (const QString& one : typed) {
        seconds.push_back(typedNumber(one.trimmed(), day).value_or(0));
        if (seconds.back() < 0.001 || seconds.back() > limits::magnitude || typed.size() > most) {
            form.refuse(
                QObject::tr("Give up to %1 half-lives with commas between them, such as 2, 5, 1 min.").arg(most));
            return {};
        }
    }
    return seconds;
}

std::vector<NamedDecay> decaysByShape(const Envelope& own) {
    std::vector<NamedDecay> decays;
    for (const Shape shape : {Shape::Exponential, Shape::Linear, Shape::Gaussian})
        decays.push_back({toQt(specOf(ElementType::Dimension).field("shape")->choices[static_cast<std::size_t>(shape)]),
                          own.decay < endless ? own.decay : 1, shape});
    return decays;
}

std::vector<NamedDecay> decaysByHalfLife(const Envelope& own, std::vector<double> halfLives) {
    if (const double middle = own.decay < endless ? own.decay : 1; halfLives.empty())
        halfLives = {middle / 4, middle / 2, middle, 2 * middle, 4 * middle};
    std::vector<NamedDecay> decays;
    decays.reserve(halfLives.size());
    for (const double seconds : halfLives)
        decays.push_back({QObject::tr("half-life %1 s").arg(figureNumber(seconds)), seconds, own.shape});
    return decays;
}

/// Without activations, and without those that never fade.
std::vector<NamedDecay> decaysOf(const std::vector<Dimension>& dimensions) {
    std::vector<NamedDecay> decays;
    for (const Dimension& one : dimensions)
        if (one.kind != Kind::Activation && one.envelope.decay < endless)
            decays.push_back({toQt(one.name), one.envelope.decay, one.envelope.shape});
    return decays;
}

} // namespace

FigureWork responseWork(StudyForm& form, const RunSpec& playing) {
    enum View {
        ByIntensity,
        ByPreset,
        ByMood,
        Summation,
        FilterShift,
        Shapes,
        HalfLives,
        Decays
    }; // begins as `ResponsePlan::Family` does
    const Character& character = *playing.character;
    const std::vector<NamedLevel> levels = namedLevelsOf(playing);
    std::vector<NamedLevel> settable = levels;
    std::erase_if(settable, [&](const NamedLevel& level) { return level.number >= character.dimensions.size(); });
    const int view = form.choice("show", QObject::tr("Show"),
                                 {{"intensities", QObject::tr("intensities")},
                                  {"presets", QObject::tr("presets")},
                                  {"moods", QObject::tr("moods")},
                                  {"sum", QObject::tr("sum of stimuli (figure 3)")},
                                  {"filter", QObject::tr("filter shifting (figure 4)")},
                                  {"shapes", QObject::tr("shapes of decay")},
                                  {"half-lives", QObject::tr("half-lives")},
                                  {"decays", QObject::tr("every dimension's decay")}});
    ResponsePlan plan{.family = static_cast<ResponsePlan::Family>(std::min<int>(view, ByMood)),
                      .preset = playing.preset};
    form.applyIf(view != Decays);
    plan.level = levels[form.choice("dimension", QObject::tr("Dimension"), choicesOf(namesOf(levels)),
                                    usualLevel(levels, character))];
    form.applyIf(view <= ByMood);
    if (const int impulse = form.choice("impulse", QObject::tr("Impulse"),
                                        SettingChoices{{"the strongest", QObject::tr("the strongest")}} +
                                            choicesOf(namesOf(character.impulses))))
        plan.impulse = impulse - 1;
    form.applyIf(view == ByMood);
    const auto mood = std::ranges::find_if(settable, [&](const NamedLevel& level) {
        return character.dimensions[level.number].kind == Kind::Mood &&
               (level.target.empty() || plan.level.target.empty() || level.target == plan.level.target);
    });
    plan.varied = settable[form.choice("mood", QObject::tr("Mood"), choicesOf(namesOf(settable)),
                                       mood == settable.end() ? 0 : static_cast<int>(mood - settable.begin()))];
    form.applyIf(view == ByPreset || view == ByMood);
    plan.intensity = form.number("intensity", QObject::tr("Intensity"), 0, 1, figureNumber(plan.intensity)).value_or(0);
    form.applyIf(view == HalfLives);
    const std::vector<double> halfLives = halfLivesIn(form, character.day);
    form.applyIf(view <= ByMood || view >= Shapes);
    if (const std::optional<double> seconds =
            form.number("duration", QObject::tr("Duration"), 0.001, limits::magnitude, QObject::tr("until it fades")))
        plan.duration = toMicros(*seconds);
    if (view >= Shapes) {
        const std::vector<Dimension> dimensions = dimensionsWithTraits(character);
        const Envelope own = dimensions[leadingDimension(character, plan.level.number)].envelope;
        const std::vector<NamedDecay> decays = view == Shapes      ? decaysByShape(own)
                                               : view == HalfLives ? decaysByHalfLife(own, halfLives)
                                                                   : decaysOf(dimensions);
        return [decays, duration = plan.duration](const Progress& progress) {
            return decayFigure(decays, duration, progress);
        };
    }
    return [studied = playing.character, plan, view](const Progress& progress) {
        return view == Summation     ? summationFigure(*studied, plan.level, progress)
               : view == FilterShift ? sigmoidFigure(*studied, leadingDimension(*studied, plan.level.number))
                                     : responseFigure(*studied, plan, progress);
    };
}

PlaneChoices planeChoices(StudyForm& form, const RunSpec& playing) {
    const std::vector<Dimension>& dimensions = playing.character->dimensions;
    const std::vector<NamedLevel> levels = namedLevelsOf(playing);
    QList<int> usual;
    for (const Kind kind : {Kind::Mood, Kind::Emotion, Kind::Drive, Kind::Activation})
        for (std::size_t i = 0; i < dimensions.size(); ++i)
            if (dimensions[i].kind == kind)
                usual << static_cast<int>(std::ranges::find(levels, i, &NamedLevel::number) - levels.begin());
    const SettingChoices names = choicesOf(namesOf(levels));
    const std::string across = levels[form.choice("x", QObject::tr("Across"), names, usual.value(0))].name;
    const std::string upwards = levels[form.choice("y", QObject::tr("Upwards"), names, usual.value(1))].name;
    const bool every = form.tick("presets", QObject::tr("Every preset"));
    return {across, upwards,
            [=](const Progress& progress) { return planeFigure(playing, across, upwards, every, progress); }};
}

std::set<EntryId> runsIn(StudyForm& form) {
    const QString list = form.text("runs");
    if (!form.isGiven("runs"))
        return {playingRun};
    std::set<EntryId> ids;
    for (const QString& entry : list.split(',', Qt::SkipEmptyParts)) {
        if (entry.trimmed() == "now" || entry.toLongLong() > 0)
            ids.insert(entry.toLongLong());
        else
            form.refuse(toQt("runs cannot be " + inQuotes(list.toStdString()) + "; give their numbers, as in 1,2,now"));
    }
    return ids;
}

QString runsText(const std::set<EntryId>& runs) {
    QStringList entries;
    for (const EntryId id : runs)
        entries << (id == playingRun ? QString("now") : QString::number(id));
    return entries.join(',');
}

FigureWork runsWork(StudyForm& form, const RunSpec& playing, const QString& library,
                    const std::shared_ptr<QList<QStringList>>& differences) {
    enum View { Everything, EveryPreset, FirstDimension };
    if (const QString path = form.text("library"); form.isGiven("library") && !QFileInfo::exists(path))
        form.refuse(path + ": there is no such library");
    const std::set<EntryId> ids = runsIn(form);
    const std::vector<NamedLevel> levels = namedLevelsOf(playing);
    const int view = form.choice(
        "show", QObject::tr("Show"),
        SettingChoices{{"everything", QObject::tr("everything")}, {"presets", QObject::tr("presets (figure 1)")}} +
            choicesOf(namesOf(levels)));
    const std::string named = view >= FirstDimension ? levels[view - FirstDimension].name : std::string();
    return [=](const Progress& progress) {
        const std::vector<NamedRun> all = namedRuns(ids, playing, library);
        if (all.empty())
            return Figure{.note = QObject::tr("Tick a run to plot it.")};
        if (named.empty() && all.size() == 1)
            return (view == Everything ? runFigure : presetsFigure)(all.front().spec, progress);
        if (differences)
            *differences = differenceRows(all);
        return comparisonIn(named.empty() ? mostDifferent(all.front().spec, all.back().spec, progress) : named, all,
                            progress);
    };
}

QString usualLibraryPath() {
    return QSettings()
        .value("library", QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/library.db")
        .toString();
}

RunLibrary openLibrary(const QString& path) {
    QFileInfo(path).dir().mkpath(".");
    return RunLibrary(nativePath(path));
}

} // namespace durative
