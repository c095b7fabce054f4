// Moving minds: to bytes and back, and to another character. docs/developers/storage.md lists the saved words.

#include "core/capi/mind_engine.h"

namespace durative {
namespace {

constexpr ArchiveFormat savedMinds{"DERMINDS", 2};
constexpr ArchiveFormat savedMind{"DERMIND1", 2};

/// Leaves a free slot as it is made, and returns the clock.
template <class Item, class Read>
Micros readSlots(std::string_view bytes, std::vector<Item>& bySlot, Read read) {
    ArchiveReader reader(savedMinds, bytes);
    Micros time = 0;
    reader(time);
    requireIntact(time >= 0 && time <= Crowd::latestTime);
    reader.list(bySlot, [&](Item& item) {
        bool wasAlive = false;
        reader(wasAlive);
        if (wasAlive)
            item = read(reader);
    });
    reader.finish();
    return time;
}

} // namespace

bool MindEngine::isOwn(std::string_view bytes) {
    return bytes.starts_with(savedMinds.magic) || bytes.starts_with(savedMind.magic);
}

std::vector<MindEngine::MindDebt> MindEngine::mindDebtsOf(Slot slot) const {
    std::vector<MindDebt> mindDebts;
    for (const auto& [key, debt] : _debts[slot]) {
        const Watch& watch = _watches[key.first];
        const Target target = company(slot).find(key.second);
        if (debt.isWorthSaving(_now))
            mindDebts.push_back({network().nodeOf(watch.dimension()).name, watch.sign(), watch.limit(),
                                 -debt.balance(_now), target == nobody ? "" : company(slot).members()[target].name});
    }
    return mindDebts;
}

void MindEngine::write(ArchiveWriter& writer, Slot slot) const {
    writer(_minds[slot]->save());
    std::vector<MindDebt> mindDebts = mindDebtsOf(slot);
    writer.list(mindDebts,
                [&](const MindDebt& one) { writer(one.dimension, one.sign, one.limit, one.age, one.target); });
}

std::string MindEngine::read(ArchiveReader& reader, std::vector<MindDebt>& mindDebts) {
    std::string bytes;
    reader(bytes);
    reader.list(mindDebts, [&](MindDebt& one) {
        reader(one.dimension, one.sign, one.limit, one.age);
        if (reader.version() >= 2)
            reader(one.target);
        requireIntact(one.age >= -Crowd::latestTime && one.age <= Crowd::latestTime);
    });
    return bytes;
}

MindEngine::Image MindEngine::read(ArchiveReader& reader) const {
    Image image{std::make_unique<Mind>(_blank)};
    image.mind->restore(read(reader, image.mindDebts));
    requireIntact(image.mind->hasBegun() && image.mind->now() <= Crowd::latestTime);
    return image;
}

State MindEngine::stateIn(std::string_view bytes, const Network& later) {
    ArchiveReader reader(savedMind, bytes);
    std::vector<MindDebt> dropped;
    return Mind::stateIn(read(reader, dropped), later);
}

StatesBySlot MindEngine::statesIn(std::string_view bytes, const Network& later) {
    StatesBySlot all;
    all.now = readSlots(bytes, all.states, [&later](ArchiveReader& reader) {
        std::vector<MindDebt> dropped;
        return Mind::stateIn(read(reader, dropped), later);
    });
    return all;
}

std::string MindEngine::save(Slot slot) const {
    ArchiveWriter writer(savedMind);
    write(writer, slot);
    return writer.finish();
}

void MindEngine::restore(Slot slot, std::string_view bytes) {
    ArchiveReader reader(savedMind, bytes);
    Image image = read(reader);
    reader.finish();
    place(slot, std::move(image));
}

std::string MindEngine::save() const {
    ArchiveWriter writer(savedMinds);
    writer(_now, slotCount());
    for (Slot slot = 0; slot < slotCount(); ++slot) {
        writer(isAlive(slot));
        if (isAlive(slot))
            write(writer, slot);
    }
    return writer.finish();
}

void MindEngine::restore(std::string_view bytes) {
    std::vector<Image> images;
    const Micros time = readSlots(bytes, images, [this](ArchiveReader& reader) { return read(reader); });

    reserve(images.size());
    _now = time;
    _minds.clear();
    _freeSlots.clear();
    for (Image& image : images)
        append(std::move(image));
}

void MindEngine::reload(const LoadedCharacter& character, std::span<const Bound> watched) {
    MindEngine fresh(character);
    fresh._now = _now;
    fresh.reserve(_capacity);
    fresh.watch(watched);
    for (Slot slot = 0; slot < slotCount(); ++slot) {
        Image image;
        if (isAlive(slot)) {
            image = {std::make_unique<Mind>(fresh._blank), mindDebtsOf(slot)};
            image.mind->continueFrom(*_minds[slot]);
        }
        fresh.append(std::move(image));
    }
    fresh._workers = std::move(_workers);
    *this = std::move(fresh);
}

} // namespace durative
