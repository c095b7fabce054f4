#include "editors/research/sweep_study.h"
#include "core/analysis/tune/contract_edits.h"
#include "viewers/figures/response_figures.h"
#include "viewers/figures/sweep_figures.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"
#include <QtWidgets>

namespace durative {

namespace {

enum SweepView { Fan, Map, Ranking };

/// The studio holds every result in memory.
constexpr std::int64_t mostStudioVariants = 1'000'000;
constexpr double usualSteps = 21;
constexpr double usualSamples = 2000;

ResultSink appendingTo(FinishedSweep& sweep) {
    return [&sweep](std::span<const VariantResult> batch) {
        sweep.results.insert(sweep.results.end(), batch.begin(), batch.end());
    };
}

void requireFewEnough(const SweepPlan& plan) {
    if (variantCount(plan) > mostStudioVariants)
        throw std::runtime_error("the studio shows up to a million variants; use durative sweep for more");
}

FinishedSweep resumed(RunLibrary& library, EntryId id, const Progress& progress) {
    FinishedSweep sweep{specOf(library.source(id)), library.plan(id)};
    requireFewEnough(sweep.plan);
    library.resumeSweep(id, {}, partOf(progress, 0, 0.95));
    library.results(id, appendingTo(sweep), partOf(progress, 0.95, 1));
    return sweep;
}

} // namespace

SweepStudy::SweepStudy(Bench& shared)
    : Study(shared),
      _dimension(addChoice("dimension", tr("Watch"))), _axes{addAxis(tr("Vary"),
                                                                     {"vary", "from", "to", "steps", "log"}),
                                                             addAxis(tr("And"),
                                                                     {"vary2", "from2", "to2", "steps2", "log2"})},
      _samples(addField("samples", tr("Samples"), figureNumber(usualSamples))),
      _level(addField("level", tr("Time above"), "0.5")), _keep(addTick("keep", tr("Keep it in the library"))) {
    auto* go = new QPushButton(tr("Run the sweep"));
    go->setAccessibleName(go->text());
    go->setDefault(true);
    addRow(go);
    addHeading(tr("Results"));
    _show = addChoice("show", tr("Show"), {tr("fan of curves"), tr("map or line"), tr("ranking")});
    QStringList outcomes;
    for (std::size_t i = 0; i < sweepOutcomeNames.size(); ++i)
        outcomes << outcomeTitle(static_cast<SweepOutcome>(i));
    _measure = addChoice("measure", tr("Of"), outcomes);
    _hint = wrappedLabel(tr("Click in the figure to give the character those values."), "dim");
    addBelow(_hint);
    finish();

    bench.watch(_runner, tr("The sweep did not run"));
    connect(go, &QPushButton::clicked, this, &SweepStudy::run);
    for (const QLineEdit* field : findChildren<QLineEdit*>())
        connect(field, &QLineEdit::returnPressed, this, &SweepStudy::run);
    connect(_axes[0].owner, &QComboBox::activated, this,
            [this](int owner) { _variesWatched = owner == 0 || owner == _dimension->currentIndex() + 1; });
    connect(&_runner, &LatestJob::abandoned, &bench, &Bench::libraryChanged);
    connect(&bench.view, &FigureView::cellClicked, this, &SweepStudy::useVariant);
    connect(&bench.view, &FigureView::presented, this, [this] {
        if (const std::optional<HeatMap>& map = bench.view.figure().map;
            map && _usedVariant && *_usedVariant < map->cells.size() && isInUse(*_usedVariant))
            bench.view.setMarkers({map->placeOf(*_usedVariant)});
    });
    addSetting("library", [this](const QString& path) { bench.setLibraryPath(path); });
    addSetting("sweep", [this](const QString& id) { load(id.toLongLong()); });
}

void SweepStudy::complete() {
    if (!_sweep)
        run();
}

void SweepStudy::run() {
    const std::shared_ptr<const Outcome> outcome = playedOutcome();
    if (!outcome)
        return;
    try {
        offerParameters(*outcome->character);
        for (const AxisForm& form : _axes) // so that the range stays when a variant changes the usual one
            for (QLineEdit* end : {form.from, form.to})
                if (end->isVisible() && end->text().isEmpty())
                    end->setText(end->placeholderText());
        const SweepPlan wanted = plan(*outcome);
        _runner.cancel();
        _runner.start(
            [wanted, outcome, open = bench.libraryOpener(),
             source = _keep->isChecked() ? std::optional(bench.source()) : std::nullopt](const Progress& progress) {
                FinishedSweep sweep{RunSpec(outcome->run()), wanted};
                checkPlan(wanted, sweep.spec);
                requireFewEnough(wanted);
                if (source) {
                    RunLibrary library = open();
                    return resumed(library, library.beginSweep(*source, wanted, {}), progress);
                }
                runSweep(sweep.spec, wanted, appendingTo(sweep), {}, progress);
                return sweep;
            },
            [this](FinishedSweep sweep) { adopt(std::move(sweep)); });
    } catch (const std::runtime_error& error) {
        emit bench.failed(tr("The sweep did not run"), QString::fromUtf8(error.what()));
    }
}

void SweepStudy::load(EntryId sweep) {
    _runner.cancel();
    _runner.start(
        [open = bench.libraryOpener(), sweep](const Progress& progress) {
            RunLibrary library = open();
            return resumed(library, sweep, progress);
        },
        [this](FinishedSweep loaded) { adopt(std::move(loaded)); });
}

void SweepStudy::refresh() {
    if (const std::shared_ptr<const Outcome> outcome = playedOutcome()) {
        offerParameters(*outcome->character);
        draw();
    }
}

SweepStudy::AxisForm SweepStudy::addAxis(const QString& label, const std::array<const char*, 5>& names) {
    const AxisForm form{addChoice(names[0], label),
                        addChoice((std::string(names[0]) + " parameter").c_str(), tr("its")),
                        addField(names[1], tr("from")),
                        addField(names[2], tr("to")),
                        addField(names[3], tr("steps"), figureNumber(usualSteps)),
                        addTick(names[4], tr("Logarithmic steps"))};
    form.parameter->view()->setMinimumWidth(320);
    addSetting(names[0], [this, form](const QString& name) { chooseParameter(form, name); });
    return form;
}

void SweepStudy::chooseParameter(const AxisForm& form, const QString& name) {
    const std::shared_ptr<const Outcome> outcome = playedOutcome();
    if (!outcome)
        return;
    Character listed{.impulses = outcome->character->impulses, .dimensions = outcome->character->dimensions};
    const std::vector<NamedParameter> parameters = namedParametersOf(listed);
    offerParameters(listed);
    const int place = placeAmong(QStringList(form.owner->itemText(0)) + namesIn(namesOf(parameters)), name,
                                 form.owner->accessibleName());
    const NamedParameter* named = place > 0 ? &parameters[place - 1] : nullptr;
    if (form.owner == _axes[0].owner)
        _variesWatched = !named;
    form.owner->setCurrentIndex(
        named ? static_cast<int>(named->parameter.place.dimension - listed.dimensions.data()) + 1 : 0);
    offerParameters(listed);
    if (named)
        form.parameter->setCurrentIndex(form.parameter->findData(toQt(named->name)));
    refreshIfShown();
}

void SweepStudy::offerParameters(const Character& character) {
    const QStringList dimensions = namesIn(namesOf(character.dimensions));
    offer(_dimension, dimensions, toQt(character.dimensions[usualDimension(character)].name));
    offer(_axes[0].owner, QStringList(tr("all that act on it")) + dimensions, _dimension->currentText());
    offer(_axes[1].owner, QStringList(tr("nothing else")) + dimensions);
    const bool samples = _axes[0].owner->currentIndex() == 0;
    if (_variesWatched && !samples)
        _axes[0].owner->setCurrentIndex(_dimension->currentIndex() + 1);
    showRow(_samples, samples);
    showRow(_axes[1].owner, !samples);

    Character listed{.impulses = character.impulses, .dimensions = character.dimensions};
    const std::vector<NamedParameter> parameters = namedParametersOf(listed);
    for (const AxisForm& form : _axes) {
        const bool used = !samples && form.owner->currentIndex() > 0;
        for (QWidget* field :
             std::initializer_list<QWidget*>{form.parameter, form.from, form.to, form.steps, form.logarithmic})
            showRow(field, used);
        if (used)
            offerParametersOf(listed.dimensions[form.owner->currentIndex() - 1], parameters, form);
    }
}

void SweepStudy::offerParametersOf(const Dimension& owner, const std::vector<NamedParameter>& parameters,
                                   const AxisForm& form) {
    std::vector<const NamedParameter*> own;
    QStringList titles;
    for (const NamedParameter& named : parameters) {
        if (named.parameter.place.dimension != &owner)
            continue;
        own.push_back(&named);
        titles << parameterTitle(named.name)
                      .mid(named.name.starts_with(owner.name + '.') ? toQt(owner.name).size() + 1 : 0);
    }
    offer(form.parameter, titles, tr("half-life"));
    for (int row = 0; row < std::ssize(own); ++row)
        form.parameter->setItemData(row, toQt(own[row]->name));
    if (own.empty())
        return;
    const NamedParameter& chosen = *own[form.parameter->currentIndex()];
    if (form.from->property("parameter") != toQt(chosen.name)) { // the range was another's
        form.from->setProperty("parameter", toQt(chosen.name));
        form.from->clear();
        form.to->clear();
    }
    const SweepAxis usual = usualAxis(chosen).value_or(SweepAxis());
    form.from->setPlaceholderText(figureNumber(usual.from));
    form.to->setPlaceholderText(figureNumber(usual.to));
}

std::optional<SweepAxis> SweepStudy::axisIn(const AxisForm& form, Character& character) {
    if (form.owner->currentIndex() <= 0)
        return std::nullopt;
    const std::string name = form.parameter->currentData().toString().toStdString();
    const SweepAxis usual = usualAxis(parameterNamed(namedParametersOf(character), name)).value_or(SweepAxis());
    return SweepAxis{name, numberIn(form.from, -limits::magnitude, limits::magnitude).value_or(usual.from),
                     numberIn(form.to, -limits::magnitude, limits::magnitude).value_or(usual.to),
                     std::llround(numberIn(form.steps, 2, 1000).value_or(usualSteps)), form.logarithmic->isChecked()};
}

SweepPlan SweepStudy::plan(const Outcome& outcome) const {
    Character character{.impulses = outcome.character->impulses, .dimensions = outcome.character->dimensions};
    const Dimension& watched = character.dimensions.at(_dimension->currentIndex());
    SweepPlan made{
        .dimension = watched.name,
        .span = {.to = outcome.duration,
                 .level = numberIn(_level, -limits::magnitude, limits::magnitude).value_or(MeasuredSpan().level),
                 .direction = watched.rest < watched.max ? Direction::Up : Direction::Down}};
    if (_axes[0].owner->currentIndex() == 0) {
        made.axes = axesActingOn(character, _dimension->currentIndex());
        made.samples = std::llround(numberIn(_samples, 20, mostStudioVariants).value_or(usualSamples));
        return made;
    }
    for (const AxisForm& form : _axes)
        if (std::optional<SweepAxis> axis = axisIn(form, character))
            made.axes.push_back(std::move(*axis));
    return made;
}

void SweepStudy::adopt(FinishedSweep sweep) {
    const auto viewFor = [](const SweepPlan& swept) {
        return swept.samples > 0 || swept.axes.size() > 2 ? Ranking : swept.axes.size() == 2 ? Map : Fan;
    };
    if (!_sweep || viewFor(_sweep->plan) != viewFor(sweep.plan))
        _show->setCurrentIndex(viewFor(sweep.plan));
    _sweep = std::make_shared<const FinishedSweep>(std::move(sweep));
    _usedVariant.reset();
    emit bench.document.notice(tr("%1 variants; the contract holds in %2.")
                                   .arg(_sweep->results.size())
                                   .arg(std::ranges::count(_sweep->results, true, &VariantResult::holds)));
    emit bench.libraryChanged();
    refreshIfShown();
}

void SweepStudy::draw() {
    _measure->setEnabled(_show->currentIndex() != Fan);
    _hint->setVisible(_sweep && _show->currentIndex() == Map);
    if (!_sweep)
        return bench.note(tr("Choose what to watch and what to vary, and run the sweep."));
    bench.draw([sweep = _sweep, view = _show->currentIndex(),
                outcome = static_cast<SweepOutcome>(_measure->currentIndex())](const Progress& progress) {
        return view == Fan ? fanFigure(sweep->spec, sweep->plan, progress)
                           : (view == Map ? mapFigure : rankingFigure)(sweep->plan, sweep->results, outcome);
    });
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
    try {
        const std::vector<Adjustment> adjustments =
            adjustmentsOf(_sweep->plan, static_cast<std::int64_t>(variant), *bench.document.character());
        _usedVariant = variant;
        bench.document.edit(tr("Use Variant"), [&](TreeEdit& edit) { applyAdjustments(edit, adjustments); });
        QStringList words;
        for (const Adjustment& adjustment : adjustments)
            words << toQt(describe(adjustment));
        emit bench.document.notice(tr("Changed %1. Ctrl+Z goes back.").arg(words.join("; ")));
    } catch (const std::runtime_error& error) {
        emit bench.failed(tr("This variant does not fit the open character"), QString::fromUtf8(error.what()));
    }
}

} // namespace durative
