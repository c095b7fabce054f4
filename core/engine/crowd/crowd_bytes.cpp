// Moving instances: to bytes and back, and to another network. docs/developers/storage.md lists the saved words.
#include "core/engine/crowd/parts.h"

#include <algorithm>

namespace durative {

namespace {

constexpr ArchiveFormat instanceFormat{"DERINSTA", 2};
constexpr ArchiveFormat crowdFormat{"DERCROWD", 2};

template <class Archive>
void serialize(Archive& archive, CellImage& image) {
    archive(image.rest, image.decaying, image.held, image.offset, image.slope, image.decayEpoch, image.rampEpoch,
            image.refractoryEnd);
    archive.list(image.ramps, [&](RampQueue::Entry& ramp) { archive(ramp.born, ramp.peak); });
    archive.list(image.singles, [&](Single& single) {
        archive(single.born, single.peak, single.from);
        serializeEnvelope(archive, single.envelope);
        if (archive.version() >= 2)
            archive(single.hold, single.ownSustain);
    });
}

template <class Archive>
void serialize(Archive& archive, SlotImage& image, std::size_t columns) {
    image.cells.resize(columns);
    for (CellImage& cell : image.cells)
        serialize(archive, cell);
    archive.list(image.debts, [&](SavedDebt& debt) { archive(debt.dimension, debt.sign, debt.limit, debt.balance); });
    if (archive.version() >= 2)
        archive.list(image.closed, [&](std::size_t& latch) { archive(latch); });
}

template <class Archive>
void serialize(Archive& archive, InstanceImage& image, const Network& network) {
    serialize(archive, image.own, network.dimensions.size());
    if (archive.version() < 2)
        return;
    image.company.serialize(archive);
    image.habits.serialize(archive);
    requireIntact(image.company.isConsistent());
    image.people.resize(image.company.size());
    for (SlotImage& person : image.people)
        serialize(archive, person, network.directed.size());
}

void writeLayout(ArchiveWriter& writer, const Layout& layout) {
    writeOutline(writer, *layout.network);
    for (const std::optional<bool> merges : layout.merges)
        writer(merges == true);
}

Layout readLayout(ArchiveReader& reader, const Network& later) {
    const auto network = std::make_shared<Network>();
    Layout layout{network};
    const auto readMerges = [&] {
        bool merges = false;
        reader(merges);
        layout.merges.emplace_back(merges);
    };
    if (reader.version() >= 2) {
        *network = readOutline(reader);
        while (layout.merges.size() < network->dimensions.size())
            readMerges();
        return layout;
    }
    reader.list(network->dimensions, [&](Network::Node& node) {
        reader(node.name);
        readMerges();
        serializeEnvelope(reader, node.envelope);
        node = olderNode(node.name, node.envelope, later);
    });
    network->indexNodes();
    requireIntact(network->dimensionByName.size() == network->dimensions.size());
    return layout;
}

void writeInstance(ArchiveWriter& writer, InstanceImage image, const Network& network) {
    serialize(writer, image, network);
}

InstanceImage readInstance(ArchiveReader& reader, const Layout& layout) {
    const Network& network = *layout.network;
    InstanceImage image;
    serialize(reader, image, network);
    const auto requireSound = [&](const SlotImage& slot, bool isOfPerson) {
        for (std::size_t place = 0; place < slot.cells.size(); ++place) {
            const std::size_t dimension = isOfPerson ? network.directed[place] : place;
            requireIntact(slot.cells[place].isSound(network.dimensions[dimension], layout.merges[dimension] == true));
        }
        for (const SavedDebt& debt : slot.debts)
            requireIntact(debt.dimension < network.dimensions.size() && debt.balance <= Crowd::latestTime &&
                          debt.balance >= -Crowd::latestTime);
        for (const std::size_t latch : slot.closed)
            requireIntact(latch < network.latches.size());
    };
    requireSound(image.own, false);
    for (const SlotImage& person : image.people)
        requireSound(person, true);
    requireIntact(image.habits.isConsistent(0));
    return image;
}

/// The head of a saved crowd, after which come its slots.
struct SavedCrowd {
    SavedCrowd(std::string_view bytes, const Network& later) : reader(crowdFormat, bytes) {
        reader(now, slots);
        requireIntact(now >= 0 && now <= Crowd::latestTime &&
                      slots <= std::min(bytes.size() / sizeof(Micros), Crowd::mostSlots));
        layout = readLayout(reader, later);
    }

    /// Absent for a free slot.
    std::optional<InstanceImage> next() {
        bool wasAlive = false;
        reader(wasAlive);
        return wasAlive ? std::optional(readInstance(reader, layout)) : std::nullopt;
    }

    ArchiveReader reader;
    Micros now = 0;
    std::size_t slots = 0;
    Layout layout;
};

std::pair<InstanceImage, Layout> savedInstance(std::string_view bytes, const Network& later) {
    ArchiveReader reader(instanceFormat, bytes);
    Layout layout = readLayout(reader, later);
    InstanceImage image = readInstance(reader, layout);
    reader.finish();
    return {std::move(image), std::move(layout)};
}

} // namespace

std::string Crowd::save(Slot slot) const {
    ArchiveWriter writer(instanceFormat);
    writeLayout(writer, _parts->layout());
    writeInstance(writer, _parts->imageOf(slot), network());
    return writer.finish();
}

void Crowd::restore(Slot slot, std::string_view bytes) {
    const auto [image, layout] = savedInstance(bytes, network());
    _parts->adopt(slot, image, layout, Succession(*layout.network, network()));
}

std::string Crowd::save() const {
    ArchiveWriter writer(crowdFormat);
    writer(now(), slotCount());
    writeLayout(writer, _parts->layout());
    for (Slot slot = 0; slot < slotCount(); ++slot) {
        writer(isAlive(slot));
        if (isAlive(slot))
            writeInstance(writer, _parts->imageOf(slot), network());
    }
    return writer.finish();
}

void Crowd::restore(std::string_view bytes) {
    SavedCrowd saved(bytes, network());
    auto parts = std::make_unique<Parts>(_parts->network, saved.now);
    parts->own.watches = _parts->own.watches;
    parts->people.watches = _parts->people.watches;
    parts->people.reserve(_parts->people.capacity);
    parts->refill(saved.slots, _parts->own.capacity, saved.layout, [&saved](Slot) { return saved.next(); });
    saved.reader.finish();
    parts->workers = std::move(_parts->workers);
    _parts = std::move(parts);
}

void Crowd::reload(std::shared_ptr<const Network> network, std::span<const Bound> bounds) {
    Parts& old = *_parts;
    Crowd fresh(network);
    fresh._parts = std::make_unique<Parts>(std::move(network), old.now);
    Parts& parts = *fresh._parts;
    fresh.watch(bounds);
    parts.refill(slotCount(), old.own.capacity, old.layout(),
                 [&](Slot slot) { return isAlive(slot) ? std::optional(old.imageOf(slot)) : std::nullopt; });
    parts.workers = std::move(old.workers);
    *this = std::move(fresh);
}

void Crowd::Parts::refill(std::size_t slots, std::size_t room, const Layout& from,
                          const std::function<std::optional<InstanceImage>(Slot)>& imageAt) {
    reserve(std::max(slots, room));
    own.extendTo(slots, now);
    const Succession succession(*from.network, *network);
    for (Slot slot = 0; slot < slots; ++slot) {
        const std::optional<InstanceImage> image = imageAt(slot);
        own.alive[slot] = image.has_value();
        if (image)
            adopt(slot, *image, from, succession);
        else
            own.freeSlots.push_back(slot);
    }
}

State Crowd::stateOf(Slot slot) const {
    return stateOfImage(_parts->imageOf(slot), _parts->layout(), std::min(now(), toMicros(limits::magnitude)));
}

void Crowd::adopt(Slot slot, const State& state) {
    const Layout layout{state.sharedNetwork(), std::vector<std::optional<bool>>(state.network().dimensions.size())};
    _parts->adopt(slot, imageOfState(state), layout, Succession(state.network(), network()));
}

StatesBySlot Crowd::statesIn(std::string_view bytes, const Network& later) {
    SavedCrowd saved(bytes, later);
    StatesBySlot all{saved.now};
    while (all.states.size() < saved.slots) {
        const std::optional<InstanceImage> image = saved.next();
        all.states.push_back(image ? std::optional(stateOfImage(*image, saved.layout)) : std::nullopt);
    }
    saved.reader.finish();
    return all;
}

State Crowd::stateIn(std::string_view bytes, const Network& later) {
    const auto [image, layout] = savedInstance(bytes, later);
    return stateOfImage(image, layout);
}

} // namespace durative
