#include "viewers/scene/actor_lanes.h"

#include "viewers/playback/shown_scene.h"
#include "viewers/plots/curve_lane.h"
#include "viewers/plots/legend_entries.h"
#include "viewers/plots/ruler.h"
#include "viewers/plots/state_lane.h"
#include "viewers/scene/actor_colors.h"
#include "viewers/theme/controls.h"
#include "viewers/theme/text.h"

namespace durative {
namespace {

/// A row for each of a few actors, or else one for all.
std::vector<BlockRow> spokenRows(const ShownScene& scene, Micros from, Micros to) {
    constexpr std::size_t mostRows = 3;
    const bool isApart = scene.actors.size() <= mostRows;
    std::vector<BlockRow> rows(isApart ? scene.actors.size() : 1);
    for (std::size_t i = 0; isApart && i < rows.size(); ++i)
        rows[i].title = toQt(scene.actors[i].name);
    for (const auto& [speaker, addressee, line] : scene.lines) {
        std::vector<Block>& blocks = rows[isApart ? speaker : 0].blocks;
        if (line.end() < from || line.at > to)
            continue;
        if (blocks.size() < mostBlocks) {
            blocks.push_back(blockOfLine(line, actorColor(speaker)));
            if (!isApart)
                blocks.back().words.prepend(toQt(scene.actors[speaker].name) + ": ");
        } else {
            blocks.back().to = line.end();
            blocks.back().words = QObject::tr("Zoom in for the rest");
        }
    }
    return rows;
}

/// Slow levels are hidden until they are asked for, unless a bound is about them. So are the people whom the character
/// knows, unless they do something here.
CurveChoices withUsualHidden(CurveChoices choices, const Run& run) {
    const Character& character = *run.character;
    for (const Person& person : character.people)
        choices.people[person.name] = std::ranges::count(run.script->events, person.name, &Event::target) > 0;
    for (const Dimension& dimension : character.dimensions)
        if (dimension.kind >= Kind::Mood &&
            std::ranges::count(character.bounds, dimension.name, &Bound::dimension) == 0)
            choices.nodes.emplace(dimension.name, false);
    return choices;
}

} // namespace

ActorLanes::ActorLanes(Playback& playback, TimeView& view)
    : _playback(playback), _view(view), _lines(new BlockLane(
                                            tr("Plot: the scene's lines"),
                                            [this](const RunSet&, Micros from, Micros to) {
                                                return _scene ? spokenRows(*_scene, from, to) : std::vector<BlockRow>();
                                            },
                                            {}, view, playback.playhead(), this)),
      _lanes(new QVBoxLayout) {
    setAttribute(Qt::WA_StyledBackground);
    setRole(this, "panel");
    setMinimumSize(200, 140);
    auto* content = new QWidget;
    content->setLayout(_lanes);
    _lanes->setContentsMargins(0, 0, 0, 2);
    _lanes->setSpacing(0);
    QScrollArea* area = scrolling(content);
    auto* head = new QVBoxLayout;
    head->setSpacing(2);
    head->addWidget(new Ruler(view, playback.playhead(), this));
    head->addWidget(_lines);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addLayout(head);
    layout->addWidget(area, 1);
    // The time axes stay in line beside a scroll bar.
    connect(area->verticalScrollBar(), &QScrollBar::rangeChanged, this, [head, area](int, int most) {
        head->setContentsMargins(0, 0, most > 0 ? area->verticalScrollBar()->sizeHint().width() : 0, 0);
    });

    connect(_lines, &Lane::clicked, this, [this](QPointF pixel) {
        if (const NodeId line = _lines->blockAt(pixel); line != 0)
            emit lineChosen(line);
    });
    connect(&playback, &Playback::runSetChanged, this, &ActorLanes::resample);
    connect(&playback, &Playback::probeChanged, this, &ActorLanes::present);
    connect(&playback.playhead(), &Playhead::moved, this, &ActorLanes::showLevels);
    connect(&view, &TimeView::rangeChanged, this, &ActorLanes::resample);
    connect(&view, &TimeView::hoverChanged, this, &ActorLanes::showLevels);
    connect(ThemeWatcher::instance(), &ThemeWatcher::changed, this, &ActorLanes::resample);
}

void ActorLanes::setStale(bool stale) {
    _stale = stale;
    for (Lane* lane : findChildren<Lane*>())
        lane->setOutdated(stale);
}

void ActorLanes::resizeEvent(QResizeEvent*) {
    resample();
}

void ActorLanes::showEvent(QShowEvent*) {
    resample();
}

void ActorLanes::resample() {
    const std::shared_ptr<const ShownScene> scene = _playback.scene();
    if (!scene || !isVisible())
        return;
    std::vector<CurveChoices> choices;
    choices.reserve(scene->actors.size());
    for (std::size_t i = 0; i < scene->actors.size(); ++i)
        choices.push_back(withUsualHidden(i < _rows.size() ? _rows[i].choices : CurveChoices(), scene->actors[i]));
    _sampler.start(
        [scene, choices, windows = _view.windows(std::max(width(), 100))](const Progress& progress) {
            std::vector<std::shared_ptr<const Samples>> all;
            all.reserve(choices.size());
            for (std::size_t i = 0; i < choices.size(); ++i)
                all.push_back(std::make_shared<const Samples>(
                    sampleRunSet(scene->runSets[i], nullptr, windows, choices[i], partOf(progress, 0, 0))));
            return all;
        },
        [this, scene](std::vector<std::shared_ptr<const Samples>> samples) {
            _scene = scene;
            _samples = std::move(samples);
            _lines->setVisible(!_samples.empty());
            if (!_samples.empty())
                _lines->present(scene->runSets.front());
            present();
        });
}

void ActorLanes::present() {
    constexpr int roomForStates = 36;
    setRowCount(_samples.size());
    for (std::size_t i = 0; i < _rows.size(); ++i) {
        const Row& row = _rows[i];
        const Character& character = *_samples[i]->runSet->character;
        const CharacterColors colors(character);
        const LanePlan plan{
            .title = toQt(character.name),
            .nodes = dimensionsOfKinds(character, {Kind::Emotion, Kind::Activation, Kind::Mood, Kind::Drive}),
            .runs = {0}};
        row.legend->present(plan.title, legendEntries(plan, *_samples[i], colors));
        row.lane->present(plan, _samples[i], colors, {});
        row.lane->setProbe(i == _playback.followedActor() ? _playback.probe() : std::nullopt);
        row.states->setVisible(!character.states.empty());
        if (!character.states.empty())
            row.states->follow(_samples[i], roomForStates);
    }
    setStale(_stale);
    showLevels();
}

void ActorLanes::setRowCount(std::size_t count) {
    constexpr int leastHeight = 44;
    for (; _rows.size() > count; _rows.pop_back())
        qDeleteAll(QWidgetList{_rows.back().legend, _rows.back().lane, _rows.back().states});
    while (_rows.size() < count) {
        const std::size_t actor = _rows.size();
        const Row& row = _rows.emplace_back(Row{new Legend, new CurveLane(_view, _playback.playhead(), this),
                                                new StateLane(_view, _playback.playhead(), this)});
        row.lane->setMinimumHeight(leastHeight);
        _lanes->addWidget(row.legend);
        _lanes->addWidget(row.lane, 1);
        _lanes->addWidget(row.states);
        connect(row.legend, &Legend::showRequested, this, [this, actor](const QString& name, bool shown) {
            _rows[actor].choices.nodes[name.toStdString()] = shown;
            resample();
        });
        connect(row.lane, &Lane::clicked, this, [this, actor](QPointF pixel) { askAbout(actor, pixel); });
    }
}

void ActorLanes::showLevels() {
    const Micros time = _view.hoverOr(_playback.playhead().time());
    for (std::size_t i = 0; i < _rows.size() && isVisible(); ++i) {
        const Samples& samples = *_samples[i];
        const auto levelNow = [&](LevelId level) {
            const Curve& curve = samples.curves.front()[level];
            return curve.empty() ? std::nullopt : std::optional(levelOn(curve, time));
        };
        std::vector<Legend::Reading> readings;
        for (const std::size_t node : _rows[i].lane->plan().nodes)
            readings.push_back(readingOf(samples, node, {}, levelNow));
        _rows[i].legend->setReadings(readings);
    }
}

void ActorLanes::askAbout(std::size_t actor, QPointF pixel) {
    if (const std::optional<CurveLane::Spot> spot = _rows[actor].lane->spotAt(pixel);
        spot && spot->distance <= CurveLane::reach)
        _playback.followActor(actor, Probe{_samples[actor]->names.nameOf(spot->subject), spot->at});
}

} // namespace durative
