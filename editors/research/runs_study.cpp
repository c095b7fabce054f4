#include "editors/research/runs_study.h"
#include "core/analysis/sweep/differences.h"
#include "editors/research/library_list.h"
#include "viewers/figures/run_figures.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"
#include <QtWidgets>

namespace durative {

namespace {

/// The entries of the choice before the dimensions.
enum RunsView { Everything, EveryPreset, FirstDimension };

QStringList wholeRunViews() {
    return {QObject::tr("everything"), QObject::tr("presets (figure 1)")};
}

struct NamedRun {
    QString name;
    RunSpec spec;
};

using Runs = std::function<std::vector<NamedRun>()>;

/// Kept ones first, so that the playing run is compared with them. What it returns may be called on any thread.
Runs tickedRuns(const Bench& bench, const std::set<EntryId>& ticked, const std::shared_ptr<const Outcome>& outcome) {
    return [open = bench.libraryOpener(), ticked, outcome] {
        std::vector<NamedRun> all;
        for (const EntryId id : ticked) {
            if (id == LibraryList::playing)
                continue;
            RunLibrary library = open();
            all.push_back({QString("%1 %2").arg(id).arg(toQt(library.entry(id).name)), specOf(library.source(id))});
        }
        if (ticked.contains(LibraryList::playing))
            all.push_back({QObject::tr("now"), RunSpec(outcome->run())});
        return all;
    };
}

/// The header, and then a row for each difference between the first and the last.
QList<QStringList> differenceRows(const std::vector<NamedRun>& runs) {
    const RunSpec& first = runs.front().spec;
    const RunSpec& last = runs.back().spec;
    QList<QStringList> rows{{QObject::tr("What differs"), runs.front().name, runs.back().name}};
    const auto sameEvent = [](const Event& a, const Event& b) {
        return a.at == b.at && a.name == b.name && a.value == b.value;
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

} // namespace

RunsStudy::RunsStudy(Bench& shared)
    : Study(shared), _show(addChoice("show", tr("Show"))), _library(new LibraryList(shared)),
      _differences(plainTable(tr("Differences"), 3)) {
    addBelow(_library, 3);
    addBelow(_differences, 2);
    _differences->hide();
    offer(_show, wholeRunViews());
    connect(_library, &LibraryList::tickedChanged, this, &RunsStudy::refreshIfShown);
    addSetting("library", [this](const QString& path) {
        if (!QFileInfo::exists(path))
            throw std::runtime_error(path.toStdString() + ": there is no such library");
        bench.setLibraryPath(path);
    });
    addSetting("runs", [this](const QString& list) {
        std::set<EntryId> ids;
        for (const QString& entry : list.split(',')) {
            if (entry.trimmed() != "now" && entry.toLongLong() <= 0)
                throw std::runtime_error("runs cannot be " + inQuotes(list.toStdString()) +
                                         "; give their numbers, as in 1,2,now");
            ids.insert(entry.toLongLong());
        }
        _library->setTicked(ids);
    });
}

void RunsStudy::refresh() {
    const std::shared_ptr<const Outcome> outcome = playedOutcome();
    if (!outcome)
        return;
    const std::set<EntryId>& ticked = _library->ticked();
    offer(_show, wholeRunViews() + namesIn(namesOf(outcome->character->dimensions)));
    _differences->setVisible(ticked.size() > 1);
    if (ticked.empty())
        return bench.note(tr("Tick a run to plot it."));
    if (const bool named = _show->currentIndex() >= FirstDimension; named || ticked.size() > 1)
        return compare(outcome, named ? _show->currentText().toStdString() : std::string());
    bench.draw([runs = tickedRuns(bench, ticked, outcome), view = _show->currentIndex()](const Progress& progress) {
        return (view == Everything ? runFigure : presetsFigure)(runs().front().spec, progress);
    });
}

void RunsStudy::compare(const std::shared_ptr<const Outcome>& outcome, const std::string& chosen) {
    const Runs ticked = tickedRuns(bench, _library->ticked(), outcome);
    const auto rows = std::make_shared<QList<QStringList>>();
    const auto make = [ticked, chosen, rows](const Progress& progress) {
        const std::vector<NamedRun> all = ticked();
        *rows = differenceRows(all);
        const std::string dimension =
            chosen.empty() ? mostDifferent(all.front().spec, all.back().spec, progress) : chosen;
        std::vector<ComparedRun> runs;
        for (const auto& [name, spec] : all) {
            const auto& dimensions = spec.character->dimensions;
            if (const Dimension* found = findNamed(dimensions, dimension)) {
                const std::array number{static_cast<std::size_t>(found - dimensions.data())};
                runs.push_back({name, curvesOf(play(spec).makeTrace(progress), spec.duration, number, progress).front(),
                                found->rest});
            }
        }
        return comparisonFigure(toQt(dimension), runs);
    };
    bench.draw(make, [this, rows] { fillTable(*_differences, *rows); });
}

} // namespace durative
