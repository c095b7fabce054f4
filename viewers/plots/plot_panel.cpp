#include "viewers/plots/plot_panel.h"

#include "viewers/playback/shown_scene.h"
#include "viewers/plots/acting_plots.h"
#include "viewers/plots/curve_lane.h"
#include "viewers/plots/impulse_lane.h"
#include "viewers/plots/legend_entries.h"
#include "viewers/plots/mind_plots.h"
#include "viewers/plots/people_bar.h"
#include "viewers/plots/ruler.h"
#include "viewers/plots/state_lane.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

namespace durative {
namespace {

void presentCastLegend(Legend& legend, const LanePlan& plan, const std::vector<LanePlan>& all, const Samples& samples) {
    std::vector<Legend::Entry> characters;
    for (const std::size_t run : plan.runs)
        characters.push_back({toQt(samples.runSet->runs[run].name), hue(run)});
    std::vector<Legend::Entry> levels;
    for (std::size_t i = 0; i < samples.shown.size(); ++i)
        levels.push_back(
            {.name = toQt(samples.network().nodeOf(i).name),
             .shown = samples.shown[i] && std::ranges::any_of(all, [i](const LanePlan& lane) { return lane.has(i); })});
    legend.presentCast(plan.title, std::move(characters), std::move(levels));
}

std::vector<Legend::KeyEntry> presetKey(const RunSet& runSet) {
    std::vector<Legend::KeyEntry> key;
    for (std::size_t run = 0; run < runSet.runs.size() && runSet.runs.size() > 1 && !comparesCast(runSet); ++run) {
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
      _peopleBar(new PeopleBar(this)), _impulseLane(new ImpulseLane(_view, playback.playhead(), this)),
      _lineLane(new BlockLane(tr("Plot: lines"), lineRows, tr("No lines yet. Double-click here to add one."), _view,
                              playback.playhead(), this)),
      _mindLane(new BlockLane(tr("Plot: mind"), mindRows, tr("Double-click here to tell the mind something."), _view,
                              playback.playhead(), this)),
      _stateLane(new StateLane(_view, playback.playhead(), this)),
      _goalLane(new TrackLane(tr("Goals"), goalTracks, _view, playback, this)),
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
    auto* overImpulses = new QHBoxLayout;
    overImpulses->addWidget(_impulseLegend);
    overImpulses->addWidget(_peopleBar);
    _peopleBar->hide();
    _lanes->addLayout(overImpulses);
    _lanes->addWidget(_impulseLane, 5);
    _lanes->addWidget(_stateLane);
    _lanes->addWidget(_goalLane->key());
    _lanes->addWidget(_goalLane, 4);
    _lanes->addWidget(_unitLane->key());
    _lanes->addWidget(_unitLane, 8);
    showOptionalLanes();
    presentStates();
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
    connect(&_view, &TimeView::foldingChanged, this, &PlotPanel::present);
    connect(&_view, &TimeView::hoverChanged, this, &PlotPanel::showLevels);
    connect(&playback, &Playback::choiceChanged, this, &PlotPanel::setExtent);
    connect(_stateLane, &StateLane::pointedAt, this, [this](NodeId state) {
        if (std::exchange(_pointedState, state) != state)
            showThresholds();
    });
    followPeopleBar();
    connect(ThemeWatcher::instance(), &ThemeWatcher::changed, this, &PlotPanel::takeRunSet);
}

void PlotPanel::followPeopleBar() {
    connect(_peopleBar, &PeopleBar::showRequested, this, [this](const QString& name, bool shown) {
        _choices.people[name.toStdString()] = shown;
        _choices.onlyPerson.clear();
        resample();
    });
    connect(_peopleBar, &PeopleBar::singledOut, this, [this](const QString& name) {
        _choices.onlyPerson = name.toStdString();
        resample();
    });
    connect(_peopleBar, &PeopleBar::pointedAt, this, [this](const QString& name) {
        _pointedPerson = name.toStdString();
        present();
    });
}

void PlotPanel::setComparison(Comparison comparison) {
    _comparison = comparison;
    _playback.changeLineup([&](Lineup& lineup) { lineup.comparesPresets = comparison != Comparison::Single; });
    present();
    emit comparisonChanged(comparison);
}

void PlotPanel::setDetail(PlotDetail detail) {
    _detail = detail;
    showOptionalLanes();
    present();
}

void PlotPanel::setShowsUnits(bool shows) {
    _unitLane->setVisible(shows);
}

void PlotPanel::setFolds(bool folds) {
    _folds = folds;
    setExtent();
}

void PlotPanel::setSelected(std::unordered_set<NodeId> selected) {
    _stateLane->setSelected(std::move(selected));
    showThresholds();
}

void PlotPanel::reset() {
    _choices = {};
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
    presentStates();
    shedLanes();
    resample();
}

void PlotPanel::takeRunSet() {
    const auto& runSet = _playback.runSet();
    if (!runSet)
        return;
    setExtent();
    if (_openingSpan && runSet->duration == _playback.duration())
        _view.show(0, *std::exchange(_openingSpan, {}));
    _impulseLane->present(runSet, CharacterColors(*runSet->character));
    _lineLane->present(runSet);
    _mindLane->present(runSet);
    showOptionalLanes();
    resample();
}

void PlotPanel::setExtent() {
    const auto& runSet = _playback.runSet();
    if (!runSet)
        return;
    // An audience keeps real time, and an arena's world is busy while its agent is not.
    const bool folds = _folds && !runSet->live && !_playback.isOnStage() && !_playback.isOfArena();
    const std::vector<Fold> quiet = !folds              ? std::vector<Fold>()
                                    : _playback.scene() ? quietStretches(*_playback.scene())
                                                        : quietStretches(*runSet);
    _playback.playhead().setFolds(quiet);
    _view.setExtent(toSeconds(runSet->duration), runSet->live, quiet, runSet->character->day);
}

void PlotPanel::resample() {
    const auto& runSet = _playback.runSet();
    if (!runSet)
        return;
    _sampler.start(
        [runSet, ghost = _playback.ghost(), windows = _view.windows(std::max(width(), 100)), choices = _choices](
            const Progress& progress) { return sampleRunSet(runSet, ghost.get(), windows, choices, progress); },
        [this](Samples samples) {
            _samples = std::make_shared<const Samples>(std::move(samples));
            present();
        });
}

void PlotPanel::present() {
    constexpr int roomyHeight = 450;
    const bool lacksRoomForNames = _samples && !_samples->names.targets.empty() && height() < roomyHeight;
    _lanes->setStretchFactor(_impulseLane, (_detail == PlotDetail::Compact ? 3 : 5) + (lacksRoomForNames ? 2 : 0));
    if (!_samples)
        return;
    const RunSet& runSet = *_samples->runSet;
    const CharacterColors colors(*runSet.character);
    const std::vector<LanePlan> plans = planLanes(*_samples, _comparison, _detail, _choices);
    _impulseLegend->present(tr("Impulses"), {}, presetKey(runSet));
    setRowCount(plans.size());
    for (std::size_t i = 0; i < plans.size(); ++i) {
        const Row& row = _rows[i];
        const LanePlan& plan = plans[i];
        if (plan.isByRun)
            presentCastLegend(*row.legend, plan, plans, *_samples);
        else
            row.legend->present(plan.title, legendEntries(plan, *_samples, colors));
        row.lane->present(plan, _samples, colors, _pointedPerson);
        row.lane->setProbe(_playback.probe());
        _lanes->setStretchFactor(row.lane, plan.weight);
        row.lane->setOutdated(!_staleNote->isHidden());
    }
    presentPeople();
    presentStates();
    showThresholds();
    shedLanes();
    showLevels();
}

void PlotPanel::presentPeople() {
    std::vector<PeopleBar::Entry> people;
    for (const std::string& person : _samples->names.targets)
        people.push_back({toQt(person), _samples->showsPerson(person)});
    _peopleBar->present(std::move(people), toQt(_samples->onlyPerson));
    _impulseLane->setStressed(_pointedPerson.empty() ? _samples->onlyPerson : _pointedPerson);
}

void PlotPanel::presentStates() {
    const bool shows = _samples && _detail != PlotDetail::Acting && !_samples->runSet->character->states.empty() &&
                       !comparesCast(*_samples->runSet); // their faces say their states
    _stateLane->setVisible(shows);
    if (shows)
        _stateLane->follow(_samples, height() / 5);
}

void PlotPanel::showThresholds() {
    std::unordered_set<NodeId> asked = _stateLane->isHidden() ? std::unordered_set<NodeId>() : _stateLane->selected();
    if (_pointedState != 0)
        asked.insert(_pointedState);
    for (const Row& row : _rows)
        row.lane->setSelected(asked);
}

void PlotPanel::setRowCount(std::size_t count) {
    for (; _rows.size() > count; _rows.pop_back()) {
        delete _rows.back().legend;
        delete _rows.back().lane;
    }
    while (_rows.size() < count) {
        const Row row{.legend = new Legend(this), .lane = new CurveLane(_view, _playback.playhead(), this)};
        _lanes->insertWidget(_lanes->indexOf(_stateLane), row.legend);
        _lanes->insertWidget(_lanes->indexOf(_stateLane), row.lane);
        connect(row.legend, &Legend::showRequested, this, [this](const QString& name, bool shown) {
            _choices.nodes[name.toStdString()] = shown;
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
    _goalLane->setVisible(isFull && !mind.goals.goals.empty());
}

void PlotPanel::shedLanes() {
    constexpr int leastLaneAndLegend = 54;
    int room = height() - _ruler->height();
    for (const BlockLane* blocks : std::array<const BlockLane*, 3>{_lineLane, _mindLane, _stateLane})
        room -= blocks->isHidden() ? 0 : blocks->height();
    auto lanes = std::ssize(_rows) + 1;
    const auto keep = [&](QWidget* legend, QWidget* lane, bool mayGo) {
        const bool goes = mayGo && _detail == PlotDetail::Compact && lanes > 1 && room < lanes * leastLaneAndLegend;
        lanes -= goes ? 1 : 0;
        legend->setHidden(goes);
        lane->setHidden(goes);
    };
    for (const Row& row : _rows)
        keep(row.legend, row.lane, row.lane->plan().isOfMoods);
    keep(_impulseLegend, _impulseLane, true);
}

void PlotPanel::askAbout(const CurveLane& lane, QPointF pixel) {
    const std::optional<CurveLane::Spot> spot = lane.spotAt(pixel);
    const std::shared_ptr<const RunSet> runSet = lane.samples()->runSet;
    if (!spot || spot->distance > CurveLane::reach ||
        (spot->run != runSet->chosen && !_playback.lineup().companions.empty()))
        return;
    const std::string name = lane.samples()->names.nameOf(spot->subject);
    if (spot->run != runSet->chosen)
        _playback.choosePreset(runSet->runs[spot->run].name);
    _playback.setProbe(Probe{name, spot->at});
}

void PlotPanel::showLevels() {
    const Moment& moment = _playback.moment();
    if (!_samples || (!_view.hover() && moment.runSet != _samples->runSet))
        return;
    for (const Row& row : _rows) {
        const LanePlan& plan = row.lane->plan();
        std::vector<Legend::Reading> readings;
        for (const std::size_t run : plan.isByRun ? plan.runs : std::vector{plan.mainRun(*_samples->runSet)}) {
            const auto levelNow = [&](LevelId level) -> std::optional<double> {
                const std::optional<LevelId> own = _samples->ownLevels[run][level];
                const std::optional<double> hover = _view.hover();
                if (!own)
                    return std::nullopt;
                return hover ? levelOn(_samples->curves[run][level], toMicros(*hover)) : moment.states[run].level(*own);
            };
            for (const std::size_t i : plan.nodes)
                readings.push_back(readingOf(*_samples, i, _pointedPerson, levelNow));
        }
        row.legend->setReadings(readings);
    }
}

} // namespace durative
