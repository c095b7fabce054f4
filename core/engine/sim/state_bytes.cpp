// Moving a state: to bytes and back, and to another network. docs/developers/storage.md lists the saved words.
#include "core/engine/sim/state.h"
#include "core/engine/sim/succession.h"

namespace durative {

namespace {

constexpr ArchiveFormat stateFormat{"DERSTATE", 4};

/// Far beyond any run, and far enough below the end of `Micros` that adding a phase cannot overflow.
constexpr Micros latestSavedTime = never / 2;

} // namespace

void State::adopt(LevelId level, double rest, const Remains& remains) {
    Cell& cell = _cells[level];
    cell.rest = rest;
    cell.stimuli.replace(_now, 0, remains.fading, 0);
    for (const Single& single : remains.undecayed)
        cell.stimuli.insert(single);
}

void State::continueFrom(const State& earlier) {
    const Network& old = earlier.network();
    const Succession succession(old, *_network);
    Company company;
    const std::vector<Target> places = company.continueFrom(earlier._company, *_network);
    *this = State(_network, earlier._now, std::move(company), earlier._habits);

    std::vector<bool> keptStimuli(_network->dimensions.size(), true);
    for (std::size_t dimension = 0; dimension < keptStimuli.size(); ++dimension) {
        const std::optional<std::size_t> number = succession.dimensions[dimension];
        if (!number)
            continue;
        const Network::Node& was = old.dimensions[*number];
        const Network::Node& is = _network->dimensions[dimension];
        _cells[dimension].rest = restAfter(was, is, earlier.ownRest(*number));
        for (const LevelId level : levelsOf(dimension)) {
            Cell& own = _cells[level];
            const Target target = _network->targetOf(level);
            own.rest = _network->restTowards(dimension, target, ownRest(dimension));
            if (target != nobody && was.isDirected && places[target] == nobody)
                continue;
            // One that has become directed starts alike towards all. One that has ceased to goes on as its face showed
            // it.
            const LevelId source = old.levelOf(*number, target == nobody ? nobody : places[target]);
            const Cell& before = earlier._cells[earlier.cellOf(source)];
            own.lastFired = before.lastFired;
            if (takesSameStimuli(was, is) && own.rest == before.rest) {
                own.stimuli = before.stimuli;
            } else {
                adopt(level, own.rest,
                      Remains(earlier.level(source), before.stimuli.undecayed(_now), is, own.rest, _now));
                keptStimuli[dimension] = false;
            }
        }
    }
    _feelings.continueFrom(earlier, succession, keptStimuli, *this);
    for (const HoldId ended : _habits.moveTo(*_network))
        release(ended);

    for (std::size_t latch = 0; latch < succession.latches.size(); ++latch)
        if (const std::optional<std::size_t> was = succession.latches[latch])
            for (Target target = nobody; target < std::ssize(places); ++target)
                if (target == nobody || places[target] != nobody)
                    setClosed(latch, target, earlier.wasClosed(*was, target == nobody ? nobody : places[target]));
    look();
}

template <class Archive>
void State::serialize(Archive& archive) {
    for (std::size_t dimension = 0; dimension < _network->dimensions.size(); ++dimension) {
        if (_network->dimensions[dimension].isDirected)
            archive(_cells[dimension].rest);
        for (const LevelId level : levelsOf(dimension)) {
            archive(_cells[level].rest, _cells[level].lastFired);
            _cells[level].stimuli.serialize(archive);
        }
        bool isFollowed = _feelings.follows(dimension);
        archive(isFollowed);
        if (isFollowed)
            _feelings.serialize(archive, dimension, *_network, true);
    }
    for (std::uint8_t& isClosed : _closed)
        archive(isClosed);
}

std::string State::save() const {
    ArchiveWriter writer(stateFormat);
    State copy = *this;
    writer(_now);
    writeOutline(writer, *_network);
    copy._company.serialize(writer);
    copy._habits.serialize(writer);
    copy.serialize(writer);
    return writer.finish();
}

State State::open(std::string_view bytes, const Network& later) {
    ArchiveReader reader(stateFormat, bytes);
    Micros now = 0;
    reader(now);
    requireIntact(now >= 0 && now <= latestSavedTime);

    const auto network = std::make_shared<Network>();
    Company company;
    Habits habits;
    std::vector<Cell> olderCells;
    if (reader.version() >= 3) {
        *network = readOutline(reader);
        company.serialize(reader);
        habits.serialize(reader);
        requireIntact(company.isConsistent() && habits.isConsistent(now));
    } else {
        reader.list(network->dimensions, [&](Network::Node& node) {
            reader(node.name);
            serializeEnvelope(reader, node.envelope);
            node = olderNode(node.name, node.envelope, later);
            Cell& cell = olderCells.emplace_back(Cell{Stimuli(node)});
            reader(cell.rest, cell.lastFired);
            cell.stimuli.serialize(reader);
        });
        network->indexNodes();
        requireIntact(network->dimensionByName.size() == network->dimensions.size());
    }

    State state(network, now, std::move(company), std::move(habits));
    if (reader.version() >= 3)
        state.serialize(reader);
    else
        state._cells = std::move(olderCells);
    reader.finish();
    for (const Cell& cell : state._cells)
        requireIntact(cell.lastFired >= neverFired && cell.stimuli.isConsistent(now));
    requireIntact(state._feelings.isConsistent(now));
    return state;
}

void State::readOlderFeelings(ArchiveReader& reader, std::size_t dimension) {
    _feelings.serialize(reader, dimension, *_network, false);
    requireIntact(_feelings.isConsistent(_now));
}

State State::restore(std::shared_ptr<const Network> network, std::string_view bytes) {
    State state(std::move(network));
    state.continueFrom(open(bytes, state.network()));
    return state;
}

} // namespace durative
