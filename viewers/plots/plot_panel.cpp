#include "viewers/plots/plot_panel.h"

#include "viewers/plots/acting_plots.h"
#include "viewers/plots/curve_lane.h"
#include "viewers/plots/impulse_lane.h"
#include "viewers/plots/legend.h"
#include "viewers/plots/mind_plots.h"
#include "viewers/plots/ruler.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

namespace durative {
namespace {

std::vector<Legend::Entry> legendEntries(const LanePlan& plan, const Samples& samples, const CharacterColors& colors) {
    std::vector<Legend::Entry> entries;
    for (const std::size_t i : plan.dimensions) {
        const Dimension& dimension = samples.runSet->character->dimensions[i];
        const bool shown = !samples.curves.front()[i].empty();
        const bool silent = std::ranges::all_of(samples.curves, [i](const auto& run) { return isSilent(run[i]); });
        entries.push_back(
            {toQt(dimension.name), colors.dimensions[i], dimension.kind == Kind::Activation, shown, shown && silent});
    }
    return entries;
}

std::vector<Legend::KeyEntry> presetKey(const RunSet& runSet) {
    std::vector<Legend::KeyEntry> key;
    for (std::size_t run = 0; run < runSet.runs.size() && runSet.runs.size() > 1; ++run) {
        const std::string& preset = runSet.runs[run].name;
        key.push_back(
            {preset.empty() ? QObject::tr("no preset") : toQt(preset), runPen(theme().text, run, runSet.chosen)});
    }
    return key;
}

} // namespace

PlotPanel::PlotPanel(Playback& playback, QWidget* parent)
    : QWidget(parent), _playback(playback), _lanes(new QVBoxLayout(this)),
      _staleNote(plainLabel(tr("Out of date: the character has errors. They are in the list of problems."), "stale")),
      _ruler(new Ruler(_view, playback.playhead(), this)), _impulseLegend(new Legend(this)),
      _impulseLane(new ImpulseLane(_view, playback.playhead(), this)),
      _lineLane(new BlockLane(tr("Plot: lines"), lineRows, tr("No lines yet. Double-click here to add one."), _view,
                              playback.playhead(), this)),
      _mindLane(new BlockLane(tr("Plot: mind"), mindRows, tr("Double-click here to tell the mind something."), _view,
                              playback.playhead(), this)),
      _goalLane(new TrackLane(tr("Mind"), mindTracks, _view, playback, this)),
      _unitLane(new TrackLane(tr("Action units"), unitTracks, _view, playback, this)) {
    setAttribute(Qt::WA_StyledBackground);
    setProperty("role", "panel");
    _lanes->setContentsMargins(0, 0, 0, 2);
    _lanes->setSpacing(0);
    _lanes->setSizeConstraint(QLayout::SetNoConstraint);
    setMinimumSize(200, 140);
    _staleNote->hide();
    _lanes->addWidget(_staleNote);
    _lanes->addWidget(_ruler);
    _lanes->addSpacing(2);
    _lanes->addWidget(_lineLane);
    _lanes->addWidget(_mindLane);
    _lanes->addWidget(_impulseLegend);
    _lanes->addWidget(_impulseLane, 5);
    _lanes->addWidget(_goalLane->key());
    _lanes->addWidget(_goalLane, 5);
    _lanes->addWidget(_unitLane->key());
    _lanes->addWidget(_unitLane, 8);
    showOptionalLanes();
    setShowsUnits(false);

    connect(&playback, &Playback::runSetChanged, this, &PlotPanel::takeRunSet);
    connect(&playback, &Playback::momentChanged, this, &PlotPanel::showLevels);
    connect(&playback, &Playback::probeChanged, this, &PlotPanel::present);
    connect(&playback.playhead(), &Playhead::moved, this, [this] {
        if (!_playback.isAtPresent() || !_playback.probe()) // what is asked about stays in view
            _view.follow(toSeconds(_playback.playhead().time()));
    });
    connect(&_view, &TimeView::clickedAt, this, [this](double time) {
        if (!_playback.isAtPresent()) // the audience would see the face jump
            _playback.playhead().seek(toMicros(time));
    });
    connect(&_view, &TimeView::rangeChanged, this, [this] {
        _playback.setEarliestShown(toMicros(_view.from()));
        resample();
    });
    connect(&_view, &TimeView::hoverChanged, this, &PlotPanel::showLevels);
    connect(ThemeWatcher::instance(), &ThemeWatcher::changed, this, &PlotPanel::takeRunSet);
}

void PlotPanel::setComparison(Comparison comparison) {
    _comparison = comparison;
    _playback.changeLineup([&](Lineup& lineup) { lineup.comparesPresets = comparison != Comparison::Single; });
    present();
    emit comparisonChanged(comparison);
}

void PlotPanel::setDetail(PlotDetail detail) {
    _detail = detail;
    _lanes->setStretchFactor(_impulseLane, detail == PlotDetail::Compact ? 3 : 5);
    showOptionalLanes();
    present();
}

void PlotPanel::setShowsUnits(bool shows) {
    _unitLane->setVisible(shows);
}

void PlotPanel::reset() {
    _shownByName.clear();
    _view.restart();
}

void PlotPanel::setStale(bool stale) {
    if (stale == !_staleNote->isHidden())
        return;
    _staleNote->setVisible(stale);
    for (Lane* lane : findChildren<Lane*>())
        lane->setOutdated(stale);
}

void PlotPanel::resizeEvent(QResizeEvent*) {
    shedLanes();
    resample();
}

void PlotPanel::takeRunSet() {
    const auto& runSet = _playback.runSet();
    if (!runSet)
        return;
    _view.setExtent(toSeconds(runSet->duration), runSet->live);
    if (_openingSpan && runSet->duration == _playback.duration())
        _view.show(0, *std::exchange(_openingSpan, {}));
    _impulseLane->present(runSet, CharacterColors(*runSet->character));
    _lineLane->present(runSet);
    _mindLane->present(runSet);
    showOptionalLanes();
    resample();
}

void PlotPanel::resample() {
    const auto& runSet = _playback.runSet();
    if (!runSet)
        return;
    const Window window{toMicros(_view.from()), toMicros(_view.to()), std::max(width(), 100)};
    _sampler.start(
        [runSet, ghost = _playback.ghost(), window, shown = shownDimensions(*runSet->character, _shownByName)](
            const Progress& progress) { return sampleRunSet(runSet, ghost.get(), window, shown, progress); },
        [this](Samples samples) {
            _samples = std::make_shared<const Samples>(std::move(samples));
            present();
        });
}

void PlotPanel::present() {
    if (!_samples)
        return;
    const RunSet& runSet = *_samples->runSet;
    const CharacterColors colors(*runSet.character);
    const std::vector<LanePlan> plans = planLanes(runSet, _comparison, _detail);
    _impulseLegend->present(tr("Impulses"), {}, presetKey(runSet));
    setRowCount(plans.size());
    for (std::size_t i = 0; i < plans.size(); ++i) {
        Row& row = _rows[i];
        row.plan = plans[i];
        row.legend->present(row.plan.title, legendEntries(row.plan, *_samples, colors));
        row.lane->present(row.plan, _samples, colors);
        row.lane->setProbe(_playback.probe());
        _lanes->setStretchFactor(row.lane, row.plan.slow ? 4 : 6);
        row.lane->setOutdated(!_staleNote->isHidden());
    }
    shedLanes();
    showLevels();
}

void PlotPanel::setRowCount(std::size_t count) {
    for (; _rows.size() > count; _rows.pop_back()) {
        delete _rows.back().legend;
        delete _rows.back().lane;
    }
    while (_rows.size() < count) {
        const Row row{.legend = new Legend(this), .lane = new CurveLane(_view, _playback.playhead(), this)};
        _lanes->insertWidget(_lanes->indexOf(_goalLane->key()), row.legend);
        _lanes->insertWidget(_lanes->indexOf(_goalLane->key()), row.lane);
        connect(row.legend, &Legend::showRequested, this, [this](const QString& name, bool shown) {
            _shownByName[name.toStdString()] = shown;
            resample();
        });
        connect(row.lane, &Lane::clicked, this, [this, lane = row.lane](QPointF pixel) { askAbout(*lane, pixel); });
        _rows.push_back(row);
        emit laneAdded(row.lane);
    }
}

void PlotPanel::showOptionalLanes() {
    const Faculties& mind = _playback.character().mind;
    const bool isFull = _detail == PlotDetail::Full;
    _lineLane->setVisible(_detail == PlotDetail::Acting || !_lineLane->isEmpty());
    _mindLane->setVisible(_detail != PlotDetail::Acting && (!_mindLane->isEmpty() || (isFull && mind.acts())));
    _goalLane->setVisible(isFull && !(mind.groups.empty() && mind.goals.goals.empty()));
}

void PlotPanel::shedLanes() {
    constexpr int leastLaneAndLegend = 54;
    int room = height() - _ruler->height();
    for (const BlockLane* blocks : {_lineLane, _mindLane})
        room -= blocks->isHidden() ? 0 : blocks->height();
    auto lanes = std::ssize(_rows) + 1;
    const auto keep = [&](QWidget* legend, QWidget* lane, bool mayGo) {
        const bool goes = mayGo && _detail == PlotDetail::Compact && lanes > 1 && room < lanes * leastLaneAndLegend;
        lanes -= goes ? 1 : 0;
        legend->setHidden(goes);
        lane->setHidden(goes);
    };
    for (const Row& row : _rows)
        keep(row.legend, row.lane,
             _samples->runSet->character->dimensions[row.plan.dimensions.front()].kind == Kind::Mood);
    keep(_impulseLegend, _impulseLane, true);
}

void PlotPanel::askAbout(const CurveLane& lane, QPointF pixel) {
    const std::optional<CurveLane::Spot> spot = lane.spotAt(pixel);
    const std::shared_ptr<const RunSet> runSet = lane.samples()->runSet;
    if (!spot || spot->distance > CurveLane::reach ||
        (spot->run != runSet->chosen && !_playback.lineup().companions.empty()))
        return;
    if (spot->run != runSet->chosen)
        _playback.choosePreset(runSet->runs[spot->run].name);
    _playback.setProbe(Probe{runSet->character->dimensions[spot->dimension].name, spot->at});
}

void PlotPanel::showLevels() {
    const Moment& moment = _playback.moment();
    if (!_samples || (!_view.hover() && moment.runSet != _samples->runSet))
        return;
    for (const Row& row : _rows) {
        const std::size_t run = row.plan.mainRun(*_samples->runSet);
        std::vector<double> levels;
        for (const std::size_t i : row.plan.dimensions) {
            const Curve& curve = _samples->curves[run][i];
            if (const auto hover = _view.hover())
                levels.push_back(curve.empty() ? 0 : levelOn(curve, toMicros(*hover)));
            else
                levels.push_back(moment.levels[run][i]);
        }
        row.legend->setLevels(levels);
    }
}

} // namespace durative
