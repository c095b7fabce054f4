#include "viewers/plots/state_lane.h"

#include "viewers/theme/drawing.h"
#include "viewers/theme/text.h"
#include "viewers/theme/theme.h"

namespace durative {

StateLane::StateLane(TimeView& view, Playhead& playhead, QWidget* parent)
    : BlockLane(
          tr("Plot: states"), [this](const RunSet& shown, Micros from, Micros to) { return rows(shown, from, to); }, {},
          view, playhead, parent) {}

StateLane::Changes StateLane::changesIn(const RunSet& runSet, const Progress& progress) {
    const Player start = runSet.trace().playerAt(runSet.trace().start());
    const std::vector<std::string> targets = start.names().targets;
    Changes changes;
    for (StateChange change : stateChanges(start, runSet.duration, progress)) {
        const Target target = std::exchange(change.target, nobody); // so that rows can be compared
        changes[target == nobody ? "" : targets[target]].push_back(change);
    }
    return changes;
}

void StateLane::follow(const std::shared_ptr<const Samples>& samples, int room) {
    const bool isOfSameRuns = _samples && _samples->runSet == samples->runSet;
    _samples = samples;
    _room = room;
    if (isOfSameRuns)
        return chooseRows();
    _finder.start([ofRuns = samples->runSet](const Progress& progress) { return changesIn(*ofRuns, progress); },
                  [this, ofRuns = samples->runSet](Changes changes) {
                      _changes = std::move(changes);
                      _people.clear();
                      present(ofRuns);
                      chooseRows();
                  });
}

const std::vector<StateChange>& StateLane::changesTowards(const std::string& person) const {
    const auto found = _changes.find(person);
    return found == _changes.end() ? _changes.at("") : found->second;
}

void StateLane::chooseRows() {
    constexpr int highestRow = 18;
    constexpr int lowestRow = 13;
    if (!runSet())
        return;
    std::vector<std::string> people = _samples->names.targets;
    std::set<std::string> expected;
    for (const Expectation& expectation : runSet()->script->expectations)
        if (!expectation.state.empty() && !expectation.target.empty() && expected.insert(expectation.target).second &&
            std::ranges::count(people, expectation.target) == 0)
            people.push_back(expectation.target);
    std::erase_if(people, [&](const std::string& person) {
        return !_samples->showsPerson(person) || (person != _samples->onlyPerson && !expected.contains(person) &&
                                                  changesTowards(person) == changesTowards(""));
    });

    _leftOut.clear();
    if (const auto most = static_cast<std::size_t>(std::max(3, _room / lowestRow - 1)); people.size() > most) {
        std::vector<std::string> ranked = people;
        std::ranges::stable_sort(ranked, std::greater(),
                                 [this](const std::string& person) { return changesTowards(person).size(); });
        for (std::size_t i = most - 1; i < ranked.size(); ++i) {
            _leftOut << toQt(ranked[i]);
            std::erase(people, ranked[i]);
        }
    }
    people.insert(people.begin(), "");
    _people = std::move(people);
    setRowHeight(
        std::clamp(_room / static_cast<int>(_people.size() + (_leftOut.isEmpty() ? 0 : 1)), lowestRow, highestRow));
    present(runSet());
}

std::vector<BlockRow> StateLane::rows(const RunSet& shown, Micros from, Micros to) const {
    const CharacterColors colors(*shown.character);
    std::vector<BlockRow> all;
    for (const std::string& person : _people) {
        BlockRow& row = all.emplace_back(BlockRow{person.empty() ? tr("State") : toQt(person)});
        const std::vector<StateChange>& changes = changesTowards(person);
        const auto within = std::ranges::upper_bound(changes, from, {}, &StateChange::at);
        for (auto change = within == changes.begin() ? within : within - 1;
             change != changes.end() && change->at <= to && row.blocks.size() < mostBlocks; ++change) {
            const Micros end = change + 1 == changes.end() ? shown.duration : (change + 1)->at;
            const std::optional<std::size_t> number = change->state;
            if (!number || end <= change->at)
                continue;
            const NamedState& state = shown.character->states[*number];
            const QString name = toQt(state.name);
            const QString what = person.empty() ? name : tr("%1 towards %2").arg(name, row.title);
            row.blocks.push_back(
                {.from = change->at,
                 .to = end,
                 .words = row.blocks.empty() ? what : name,
                 .detail = tr("%1, from %2 to %3").arg(what, view().roughTextOf(change->at), view().roughTextOf(end)),
                 .color = colors.states[*number],
                 .node = state.origin.node,
                 .isFaint = state.whens.empty() || (!person.empty() && stateAt("", change->at) == &state)});
        }
    }
    if (!_leftOut.isEmpty() && !all.empty())
        all.push_back({QString("+%1").arg(_leftOut.size())});
    return all;
}

const std::string* StateLane::personAt(QPointF pixel) const {
    const auto row = static_cast<std::size_t>(std::max(0.0, pixel.y()) / rowHeight());
    return row < _people.size() ? &_people[row] : nullptr;
}

const NamedState* StateLane::stateAt(const std::string& person, Micros time) const {
    const std::vector<StateChange>& changes = changesTowards(person);
    const auto after = std::ranges::upper_bound(changes, time, {}, &StateChange::at);
    const std::optional<std::size_t> state = after == changes.begin() ? std::nullopt : (after - 1)->state;
    return state ? &runSet()->character->states[*state] : nullptr;
}

std::vector<StateLane::Pin> StateLane::pins() const {
    std::vector<Pin> all;
    if (!runSet())
        return all;
    for (const ExpectationResult& finding : runSet()->run().verdict.findings) {
        if (!finding.demand.ofState)
            continue;
        const Expectation& expectation = runSet()->script->expectations[finding.demand.expectation];
        const auto row = std::ranges::find(_people, expectation.target);
        const double x = xOf(toSeconds(expectation.at));
        if (row != _people.end() && isInView(x) && all.size() < ContractMarks::mostPins)
            all.push_back({.expectation = &expectation,
                           .holds = finding.holds,
                           .at = {x, (static_cast<double>(row - _people.begin()) + 0.5) * rowHeight()}});
    }
    return all;
}

std::optional<StateLane::Pin> StateLane::pinAt(QPointF pixel) const {
    const std::vector<Pin> all = pins();
    const Pin* pin = ContractMarks::pinAmong(all, pixel);
    return pin ? std::optional(*pin) : std::nullopt;
}

const Expectation* StateLane::expectationAt(QPointF pixel) const {
    return pinAt(pixel).value_or(Pin()).expectation;
}

void StateLane::paintMarks(QPainter& painter) {
    const std::vector<Pin> all = pins();
    std::vector<QPointF> places;
    std::ranges::transform(all, std::back_inserter(places), &Pin::at);
    paintBlocks(painter, places);
    for (const Pin& pin : all)
        pin.paintHead(painter, theme().text);
    if (_leftOut.isEmpty())
        return;
    painter.setFont(sizedFont(10));
    painter.setPen(theme().dimText);
    const QRect row(laneMarginLeft + 4, height() - rowHeight(), width() - laneMarginLeft - 8, rowHeight());
    paintElided(painter, row, tr("Click a name above to see %1").arg(_leftOut.join(", ")));
}

void StateLane::paintReadout(QPainter& painter) {
    const std::optional<QPointF> pixel = pointer();
    if (const std::optional<Pin> pin = pixel ? pinAt(*pixel) : std::nullopt)
        paintTag(painter, pin->at + QPointF(0, 11), pin->verdict(view().words()));
    else
        BlockLane::paintReadout(painter);
}

void StateLane::mouseMoveEvent(QMouseEvent* event) {
    BlockLane::mouseMoveEvent(event);
    emit pointedAt(blockAt(event->position()));
}

void StateLane::leaveEvent(QEvent* event) {
    BlockLane::leaveEvent(event);
    emit pointedAt(0);
}

} // namespace durative
