#include "core/engine/crowd/images.h"

#include "core/engine/crowd/parts.h"

namespace durative {

namespace {

std::vector<Single> shifted(std::vector<Single> singles, Micros later) {
    for (Single& single : singles)
        single.born += later;
    return singles;
}

SlotImage slotImageOf(const State& state, Target target) {
    const Network& network = state.network();
    SlotImage image;
    for (std::size_t dimension = 0; dimension < network.dimensions.size(); ++dimension) {
        const bool isDirected = network.dimensions[dimension].isDirected;
        if (target != nobody && !isDirected)
            continue;
        const LevelId level = network.levelOf(dimension, target);
        const double rest = target == nobody ? state.ownRest(dimension) : state.rest(level);
        CellImage& cell = image.cells.emplace_back(
            CellImage{.rest = rest, .singles = shifted(state.undecayedIn(level), -state.now())});
        cell.held = state.levelTowards(dimension, target) - rest;
        for (const Single& single : cell.singles)
            cell.held -= single.worthAt(0);
    }
    for (std::size_t latch = 0; latch < network.latches.size(); ++latch)
        if (state.wasClosed(latch, target))
            image.closed.push_back(latch);
    return image;
}

void carryCell(const CellImage& image, const Network::Node& was, std::optional<bool> merged, Column& column, Slot slot,
               const Network::Node& is, double rest) {
    if (takesSameStimuli(was, is) && merged == column.merges() && rest == image.rest)
        column.adopt(slot, image);
    else
        column.adopt(slot, rest, image.refractoryEnd, Remains(image.level(was), image.undecayed(was), is, rest, 0));
}

void carryChecks(const SlotImage& image, const Succession& succession, Sheet& sheet, Slot slot, Micros now) {
    std::vector<SavedDebt> debts;
    for (const SavedDebt& debt : image.debts)
        if (const std::optional<std::size_t> dimension = succession.successorOf(debt.dimension))
            debts.emplace_back(debt).dimension = *dimension;
    std::vector<std::size_t> closed;
    for (std::size_t latch = 0; latch < succession.latches.size(); ++latch)
        if (std::ranges::count(image.closed, succession.latches[latch].value_or(SIZE_MAX)) > 0)
            closed.push_back(latch);
    sheet.adoptChecks(slot, debts, closed, now);
}

} // namespace

InstanceImage imageOfState(const State& state) {
    InstanceImage image{slotImageOf(state, nobody), state.company(), state.habits()};
    image.habits.shift(-state.now());
    for (Target target = 0; std::cmp_less(target, state.company().size()); ++target)
        image.people.push_back(slotImageOf(state, target));
    return image;
}

State stateOfImage(const InstanceImage& image, const Layout& layout, Micros now) {
    const Network& network = *layout.network;
    const auto forEachSlot = [&image](auto visit) {
        for (Target target = nobody; target < std::ssize(image.people); ++target)
            visit(target == nobody ? image.own : image.people[target], target);
    };
    forEachSlot([&now](const SlotImage& slot, Target) { // a state has no time before 0
        for (const CellImage& cell : slot.cells) {
            for (const Single& single : cell.singles)
                now = std::max(now, -single.born);
            if (!cell.ramps.empty())
                now = std::max(now, -cell.ramps.front().born);
        }
    });
    Habits habits = image.habits;
    habits.shift(now);
    State state(layout.network, now, image.company, std::move(habits));
    forEachSlot([&](const SlotImage& slot, Target target) {
        for (std::size_t place = 0; place < slot.cells.size(); ++place) {
            const std::size_t dimension = target == nobody ? place : network.directed[place];
            const Network::Node& node = network.dimensions[dimension];
            const CellImage& cell = slot.cells[place];
            Remains remains(cell.level(node), {}, node, cell.rest, now);
            remains.undecayed =
                shifted(node.envelope.shape == Shape::Steady ? cell.undecayed(node) : cell.apart(node), now);
            for (Single& single : remains.undecayed)
                single.envelope.shape = node.envelope.shape;
            remains.fading = cell.sum(node) - cell.rest;
            for (const Single& single : remains.undecayed)
                remains.fading -= single.worthAt(now);
            state.adopt(network.levelOf(dimension, target), cell.rest, remains);
        }
        for (const std::size_t latch : slot.closed)
            state.setClosed(latch, target, true);
    });
    return state;
}

InstanceImage Crowd::Parts::imageOf(Slot slot) const {
    const Relations& its = relationsOf(slot);
    InstanceImage image{own.imageOf(slot, now), its.company, its.habits};
    image.habits.shift(-now);
    for (const std::size_t dimension : network->directed)
        image.own.cells[dimension] = {.rest = own.columns[dimension].rest(slot)};
    for (const Slot person : its.slots)
        image.people.push_back(people.imageOf(person, now));
    return image;
}

Layout Crowd::Parts::layout() const {
    Layout result{network};
    for (const Column& column : own.columns)
        result.merges.emplace_back(column.merges());
    return result;
}

void Crowd::Parts::adopt(Slot slot, const InstanceImage& image, const Layout& layout, const Succession& succession) {
    const Network& old = *layout.network;
    // One that has become directed starts alike towards all. One that has ceased to goes on as its face showed it.
    const auto sourceOf = [&](std::size_t was, Target target) -> const CellImage& {
        return old.dimensions[was].isDirected && target != nobody
                   ? image.people[target].cells[old.dimensions[was].place]
                   : image.own.cells[was];
    };
    clearRelations(slot);
    for (std::size_t dimension = 0; dimension < network->dimensions.size(); ++dimension) {
        const Network::Node& is = network->dimensions[dimension];
        Column& column = own.columns[dimension];
        column.reset(slot);
        const std::optional<std::size_t> was = succession.dimensions[dimension];
        if (!was)
            continue;
        const double rest = restAfter(old.dimensions[*was], is, image.own.cells[*was].rest);
        if (is.isDirected)
            column.setRest(slot, rest);
        else
            carryCell(sourceOf(*was, image.company.facing()), old.dimensions[*was], layout.merges[*was], column, slot,
                      is, rest);
    }

    if (!network->directed.empty()) {
        const std::vector<Target> places = relationsOf(slot).company.continueFrom(image.company, *network);
        for (Target target = 0; target < std::ssize(places); ++target) {
            seat(slot, target);
            const Slot person = relationsOf(slot).slots[target];
            for (const std::size_t dimension : network->directed) {
                const std::optional<std::size_t> was = succession.dimensions[dimension];
                Column& column = people.columnOf(dimension);
                if (was && (places[target] != nobody || !old.dimensions[*was].isDirected))
                    carryCell(sourceOf(*was, places[target]), old.dimensions[*was], layout.merges[*was], column, person,
                              network->dimensions[dimension], column.rest(person));
            }
            carryChecks(places[target] == nobody ? SlotImage() : image.people[places[target]], succession, people,
                        person, now);
        }
        mirror(slot);
    }
    if (!image.habits.isUnused()) {
        Habits& habits = relationsOf(slot).habits = image.habits;
        habits.shift(now);
        for (const HoldId ended : habits.moveTo(*network))
            release(slot, ended);
    }
    carryChecks(image.own, succession, own, slot, now);
}

} // namespace durative
