#include "editors/research/sweep_study.h"
#include "core/analysis/tune/contract_edits.h"
#include "viewers/theme/text.h"
#include <QtWidgets>

namespace durative {

SweepStudy::SweepStudy(Bench& shared)
    : Study(shared), _hint(wrappedLabel(tr("Click in the figure to give the character those values."), "dim")) {
    StudyForm form;
    sweepChoices(form, blankRun());
    const std::span rows(form.rows());
    addControls(rows.first(rows.size() - 2));
    for (const char* name : {"vary parameter", "vary2 parameter"})
        static_cast<QComboBox*>(control(name))->view()->setMinimumWidth(320);
    auto* go = new QPushButton(tr("Run the sweep"));
    go->setAccessibleName(go->text());
    go->setDefault(true);
    addRow(go);
    QLabel* heading = plainLabel(tr("RESULTS"), "title");
    heading->setContentsMargins(0, 5, 0, 0);
    addRow(heading);
    addControls(rows.last(2));
    addBelow(_hint);
    finish();

    bench.watch(_runner, tr("The sweep did not run"));
    connect(go, &QPushButton::clicked, this, &SweepStudy::run);
    for (const QLineEdit* field : findChildren<QLineEdit*>())
        connect(field, &QLineEdit::returnPressed, this, &SweepStudy::run);
    connect(&_runner, &LatestJob::abandoned, &bench, &Bench::libraryChanged);
    connect(&bench.view, &FigureView::cellClicked, this, &SweepStudy::useVariant);
    connect(&bench.view, &FigureView::presented, this, [this] {
        if (const std::optional<HeatMap>& map = bench.view.figure().map;
            map && _usedVariant && *_usedVariant < map->cells.size() && isInUse(*_usedVariant))
            bench.view.setMarkers({map->placeOf(*_usedVariant)});
    });
}

void SweepStudy::complete() {
    if (!_sweep)
        run();
}

void SweepStudy::follow(const StudySettings& changes) {
    const auto forget = [&](const QStringList& keys) {
        for (const QString& key : keys)
            if (!changes.contains(key))
                _settings.remove(key);
    };
    if (changes.contains("vary") || (changes.contains("dimension") && _variesWatched))
        forget({"vary", "from", "to"}); // the range was another parameter's
    if (changes.contains("vary2"))
        forget({"from2", "to2"});
    if (changes.contains("library"))
        bench.setLibraryPath(changes["library"]);
    if (changes.contains("sweep")) {
        _runner.cancel();
        _runner.start([library = bench.libraryPath(), id = changes["sweep"].toLongLong()](
                          const Progress& progress) { return storedSweep(library, id, progress); },
                      [this](FinishedSweep loaded) { adopt(std::move(loaded)); });
    }
}

void SweepStudy::refresh(StudyForm& form) {
    const SweepChoices chosen = sweepChoices(form, playing(), _sweep.get());
    _variesWatched = chosen.variesWatched;
    control("measure")->setEnabled(chosen.view != SweepView::Fan);
    _hint->setVisible(_sweep && chosen.view == SweepView::Map);
    if (!_sweep)
        return bench.note(tr("Choose what to watch and what to vary, and run the sweep."));
    bench.draw([sweep = _sweep, chosen](const Progress& progress) {
        return sweepFigure(*sweep, chosen.view, chosen.outcome, progress);
    });
}

void SweepStudy::run() {
    takeTyped();
    bench.attempt(tr("The sweep did not run"), [&] {
        StudyForm form = freshForm();
        const SweepChoices chosen = sweepChoices(form, playing());
        form.checkTyped();
        for (const FormRow& row : form.rows()) // so that the range stays when a variant changes the usual one
            if (row.applies && row.value.isEmpty() && QStringList{"from", "to", "from2", "to2"}.contains(row.key))
                _settings[row.key] = row.placeholder;
        refreshIfShown();
        _runner.cancel();
        _runner.start([spec = playing(), plan = chosen.plan, library = bench.libraryPath(),
                       source = chosen.keeps ? std::optional(bench.source()) : std::nullopt](
                          const Progress& progress) { return finishSweep(spec, plan, source, library, progress); },
                      [this](FinishedSweep sweep) { adopt(std::move(sweep)); });
    });
}

void SweepStudy::adopt(FinishedSweep sweep) {
    if (_sweep && usualView(_sweep->plan) != usualView(sweep.plan))
        _settings.remove("show");
    _sweep = std::make_shared<const FinishedSweep>(std::move(sweep));
    _usedVariant.reset();
    emit bench.document.notice(tr("%1 variants; the contract holds in %2.")
                                   .arg(_sweep->results.size())
                                   .arg(std::ranges::count(_sweep->results, true, &VariantResult::holds)));
    emit bench.libraryChanged();
    refreshIfShown();
}

bool SweepStudy::isInUse(std::size_t variant) const {
    try {
        return std::ranges::all_of(
            adjustmentsOf(_sweep->plan, static_cast<std::int64_t>(variant), *bench.document.character()),
            [](const Adjustment& adjustment) { return adjustment.before == adjustment.after; });
    } catch (const std::runtime_error&) {
        return false; // the character lacks its parameters
    }
}

void SweepStudy::useVariant(std::size_t variant) {
    if (!isVisible() || !_sweep)
        return;
    bench.attempt(tr("This variant does not fit the open character"), [&] {
        const std::vector<Adjustment> adjustments =
            adjustmentsOf(_sweep->plan, static_cast<std::int64_t>(variant), *bench.document.character());
        _usedVariant = variant;
        bench.document.edit(tr("Use Variant"), [&](TreeEdit& edit) { applyAdjustments(edit, adjustments); });
        QStringList words;
        for (const Adjustment& adjustment : adjustments)
            words << toQt(describe(adjustment));
        emit bench.document.notice(tr("Changed %1. Ctrl+Z goes back.").arg(words.join("; ")));
    });
}

} // namespace durative
