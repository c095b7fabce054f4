#include "editors/research/arena_study.h"

#include "core/arena/design_file.h"
#include "viewers/figures/arena_figure.h"
#include "viewers/theme/text.h"

#include <QLabel>

namespace durative {

ArenaChoices arenaChoices(StudyForm& form) {
    const std::vector<std::string> names = builtInArenaNames();
    const std::string file =
        form.text("file", QObject::tr("File"), QObject::tr("your own arena's path")).trimmed().toStdString();
    form.applyIf(file.empty());
    const int builtIn = form.choice("arena", QObject::tr("Arena"), choicesOf({names.begin(), names.end()}));
    form.applyIf(true);
    const std::optional<double> runs =
        form.number("runs", QObject::tr("Runs"), 1, limits::arenaRuns, QObject::tr("as the arena says"));
    return {file.empty() ? names[builtIn] : file, runs ? std::optional(qRound(*runs)) : std::nullopt,
            static_cast<std::uint64_t>(form.number("seed", QObject::tr("Seed"), 0, UINT32_MAX, "1").value_or(1))};
}

Findings findingsFor(const ArenaChoices& chosen, const Progress& progress) {
    return runTrials(std::make_shared<const ArenaDesign>(loadArena(chosen.arena)), chosen.runs, chosen.seed, progress);
}

std::string measureChoice(StudyForm& form, const Findings* findings) {
    QStringList names;
    if (findings) {
        names << toQt(findings->measure);
        for (const Average& condition : findings->conditions)
            std::ranges::transform(namesOf(condition.details), std::back_inserter(names), toQt);
    }
    names.removeDuplicates();
    SettingChoices choices;
    for (const QString& name : names)
        choices.append({name});
    form.applyIf(findings != nullptr);
    const int place = form.choice("measure", QObject::tr("Measure"), choices);
    return place == 0 ? "" : names[place].toStdString();
}

ArenaStudy::ArenaStudy(Bench& shared) : Study(shared) {
    StudyForm form;
    arenaChoices(form);
    measureChoice(form, nullptr);
    addControls(form.rows());
    addBelow(wrappedLabel(tr("Each condition of an arena, as its file has it. The Arena workspace shows single runs."),
                          "dim"));
    finish();
    const auto fail = [this](const QString& why) {
        _failure = why;
        refreshIfShown();
    };
    connect(&_runner, &LatestJob::failed, this, fail);
    connect(&_runner, &LatestJob::abandoned, this, [fail] { fail(tr("The experiment was cancelled.")); });
}

void ArenaStudy::refresh(StudyForm& form) {
    if (const ArenaChoices chosen = arenaChoices(form); std::exchange(_asked, chosen) != chosen) {
        _findings.reset();
        _failure.clear();
        _runner.cancel();
        _runner.start([chosen](const Progress& progress) { return findingsFor(chosen, progress); },
                      [this](Findings findings) {
                          _findings = std::move(findings);
                          refreshIfShown();
                      });
    }
    const std::string measure = measureChoice(form, _findings ? &*_findings : nullptr);
    if (_findings)
        bench.draw([figure = findingsFigure(*_findings, measure)](const Progress&) { return figure; });
    else
        bench.note(_failure.isEmpty() ? tr("Running every condition many times…") : _failure);
}

} // namespace durative
