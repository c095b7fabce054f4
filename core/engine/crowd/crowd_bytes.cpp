// Moving instances: to bytes and back, and to another network. docs/crowds.md lists the saved words.

#include "core/base/archive.h"
#include "core/engine/crowd/parts.h"

#include <fmt/format.h>

#include <stdexcept>

namespace durative {
namespace {

constexpr ArchiveFormat instanceFormat{"DERINSTA", 1};
constexpr ArchiveFormat crowdFormat{"DERCROWD", 1};

template <class Archive>
void serialize(Archive& archive, Envelope& envelope) {
    int shape = static_cast<int>(envelope.shape);
    archive(envelope.onset, envelope.sustain, envelope.decay, shape);
    envelope.shape = static_cast<Shape>(shape);
}

template <class Archive>
void serialize(Archive& archive, CellImage& image) {
    Cell& cell = image.cell;
    archive(cell.rest, cell.decaying, cell.held, cell.offset, cell.slope, image.decayEpoch, image.rampEpoch,
            cell.refractoryEnd);
    archive.list(image.ramps, [&](Ramp& ramp) { archive(ramp.born, ramp.peak); });
    archive.list(image.singles, [&](Single& single) {
        archive(single.born, single.peak, single.from);
        serialize(archive, single.envelope);
    });
}

template <class Archive>
void serialize(Archive& archive, std::vector<SavedDebt>& debts) {
    archive.list(debts, [&](SavedDebt& debt) { archive(debt.dimension, debt.sign, debt.limit, debt.balance); });
}

void writeDimensions(ArchiveWriter& writer, const Network& network, std::span<const Column> columns) {
    writer(columns.size());
    for (std::size_t dimension = 0; dimension < columns.size(); ++dimension) {
        Envelope envelope = network.dimensions[dimension].envelope;
        writer(network.dimensions[dimension].name, columns[dimension].merges());
        serialize(writer, envelope);
    }
}

/// Returns the network's number for each saved dimension.
std::vector<std::size_t> readDimensions(ArchiveReader& reader, const Network& network,
                                        std::span<const Column> columns) {
    std::size_t count = 0;
    reader(count);
    if (count != columns.size())
        throw std::runtime_error(
            fmt::format("the state was saved with {} dimensions, and this character has {}", count, columns.size()));
    std::vector<std::size_t> numbers;
    while (numbers.size() < count) {
        std::string name;
        bool merges = false;
        Envelope envelope;
        reader(name, merges);
        serialize(reader, envelope);
        const auto found = network.dimensionByName.find(name);
        if (found == network.dimensionByName.end() || network.dimensions[found->second].envelope != envelope ||
            columns[found->second].merges() != merges)
            throw std::runtime_error(
                fmt::format("the saved dimension {} {}; restore it with the character that saved it, and then reload",
                            inQuotes(name),
                            found == network.dimensionByName.end() ? "is missing from this character"
                                                                   : "had other times or another shape"));
        requireIntact(std::ranges::find(numbers, found->second) == numbers.end());
        numbers.push_back(found->second);
    }
    return numbers;
}

void writeInstance(ArchiveWriter& writer, InstanceImage image) {
    for (CellImage& cell : image.cells)
        serialize(writer, cell);
    serialize(writer, image.debts);
}

InstanceImage readInstance(ArchiveReader& reader, std::span<const std::size_t> numbers,
                           std::span<const Column> columns) {
    InstanceImage image{.cells = std::vector<CellImage>(columns.size())};
    for (const std::size_t dimension : numbers) {
        serialize(reader, image.cells[dimension]);
        requireIntact(columns[dimension].isSound(image.cells[dimension]));
    }
    serialize(reader, image.debts);
    for (SavedDebt& debt : image.debts) {
        requireIntact(debt.dimension < numbers.size() && debt.balance <= Crowd::latestTime &&
                      debt.balance >= -Crowd::latestTime);
        debt.dimension = numbers[debt.dimension];
    }
    return image;
}

/// The new number of each old dimension that is still there.
std::vector<std::optional<std::size_t>> renumbering(const Network& from, const Network& to) {
    std::vector<std::optional<std::size_t>> numbers(from.dimensions.size());
    for (std::size_t dimension = 0; dimension < numbers.size(); ++dimension)
        if (const auto found = to.dimensionByName.find(from.dimensions[dimension].name);
            found != to.dimensionByName.end())
            numbers[dimension] = found->second;
    return numbers;
}

void carryOver(Slot slot, const Column& from, const Network::Node& was, Column& to, const Network::Node& is) {
    CellImage image = from.imageOf(slot);
    const double rest = image.cell.rest == was.rest ? is.rest : std::clamp(image.cell.rest, is.min, is.max);
    if (was.envelope == is.envelope && from.merges() == to.merges() && was.min == is.min && was.max == is.max &&
        rest == image.cell.rest) {
        to.adopt(slot, image);
    } else {
        to.adopt(slot, {.cell = {.rest = rest, .refractoryEnd = image.cell.refractoryEnd}});
        to.set(slot, std::clamp(from.level(slot), is.min, is.max), 0);
    }
}

} // namespace

std::vector<SavedDebt> Crowd::Parts::debtsOf(Slot slot) const {
    std::vector<SavedDebt> debts;
    for (const Watch& watch : watches)
        if (watch.debt(slot).isWorthSaving(now))
            debts.push_back({watch.dimension(), watch.sign(), watch.limit(), watch.debt(slot).balance(now)});
    return debts;
}

void Crowd::Parts::adoptDebts(Slot slot, std::span<const SavedDebt> debts) {
    for (Watch& watch : watches) {
        watch.setDebt(slot, {});
        for (const SavedDebt& debt : debts)
            if (debt.dimension == watch.dimension() && debt.sign == watch.sign() && debt.limit == watch.limit())
                watch.setDebt(slot, Debt::fromBalance(debt.balance, now));
    }
    checkBounds(slot);
}

InstanceImage Crowd::Parts::imageOf(Slot slot) const {
    InstanceImage image{.debts = debtsOf(slot)};
    for (const Column& column : columns)
        image.cells.push_back(column.imageOf(slot));
    return image;
}

void Crowd::Parts::adopt(Slot slot, const InstanceImage& image) {
    for (std::size_t dimension = 0; dimension < columns.size(); ++dimension)
        columns[dimension].adopt(slot, image.cells[dimension]);
    adoptDebts(slot, image.debts);
}

std::string Crowd::save(Slot slot) const {
    ArchiveWriter writer(instanceFormat);
    writeDimensions(writer, network(), _parts->columns);
    writeInstance(writer, _parts->imageOf(slot));
    return writer.finish();
}

void Crowd::restore(Slot slot, std::string_view bytes) {
    ArchiveReader reader(instanceFormat, bytes);
    const std::vector<std::size_t> numbers = readDimensions(reader, network(), _parts->columns);
    const InstanceImage image = readInstance(reader, numbers, _parts->columns);
    reader.finish();
    _parts->adopt(slot, image);
}

std::string Crowd::save() const {
    ArchiveWriter writer(crowdFormat);
    writer(now(), slotCount());
    writeDimensions(writer, network(), _parts->columns);
    for (Slot slot = 0; slot < slotCount(); ++slot) {
        writer(isAlive(slot));
        if (isAlive(slot))
            writeInstance(writer, _parts->imageOf(slot));
    }
    return writer.finish();
}

void Crowd::restore(std::string_view bytes) {
    ArchiveReader reader(crowdFormat, bytes);
    Micros time = 0;
    std::size_t slots = 0;
    reader(time, slots);
    requireIntact(time >= 0 && time <= latestTime && slots <= std::min(bytes.size() / sizeof(Micros), mostSlots));
    auto parts = std::make_unique<Parts>(_parts->network, time);
    const std::vector<std::size_t> numbers = readDimensions(reader, network(), parts->columns);
    parts->watches = _parts->watches;
    parts->reserve(std::max(slots, _parts->capacity));
    parts->extendTo(slots);
    for (Slot slot = 0; slot < slots; ++slot) {
        bool wasAlive = false;
        reader(wasAlive);
        parts->alive[slot] = wasAlive;
        if (wasAlive)
            parts->adopt(slot, readInstance(reader, numbers, parts->columns));
        else
            parts->freeSlots.push_back(slot);
    }
    reader.finish();
    parts->workers = std::move(_parts->workers);
    _parts = std::move(parts);
}

void Crowd::reload(std::shared_ptr<const Network> network, std::span<const Bound> bounds) {
    Parts& old = *_parts;
    Crowd fresh(network);
    fresh._parts = std::make_unique<Parts>(std::move(network), old.now);
    Parts& parts = *fresh._parts;
    fresh.watch(bounds);
    parts.reserve(old.capacity);
    parts.extendTo(slotCount());
    parts.alive.assign(old.alive.begin(), old.alive.end());
    parts.freeSlots.assign(old.freeSlots.begin(), old.freeSlots.end());

    const std::vector<std::optional<std::size_t>> numbers = renumbering(*old.network, *parts.network);
    const auto renumbered = [&numbers](auto items) {
        std::erase_if(items, [&numbers](const auto& item) { return !numbers[item.dimension]; });
        for (auto& item : items)
            item.dimension = static_cast<std::uint32_t>(*numbers[item.dimension]);
        return items;
    };
    for (Slot slot = 0; slot < slotCount(); ++slot) {
        if (!old.alive[slot])
            continue;
        for (std::size_t was = 0; was < numbers.size(); ++was)
            if (const std::optional<std::size_t> is = numbers[was])
                carryOver(slot, old.columns[was], old.network->dimensions[was], parts.columns[*is],
                          parts.network->dimensions[*is]);
        parts.adoptDebts(slot, renumbered(old.debtsOf(slot)));
    }
    parts.firedSinceTick = renumbered(old.firedSinceTick);
    parts.firedBeforeTick = renumbered(old.firedBeforeTick);
    parts.workers = std::move(old.workers);
    *this = std::move(fresh);
}

} // namespace durative
