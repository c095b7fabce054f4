// Moving minds: to bytes and back, and to another character. docs/embedding.md lists the saved words.

#include "core/capi/mind_engine.h"

namespace durative {
namespace {

constexpr ArchiveFormat savedMinds{"DERMINDS", 1};
constexpr ArchiveFormat savedMind{"DERMIND1", 1};

ArchiveReader readerOfMinds(const ArchiveFormat& format, std::string_view bytes) {
    if (!MindEngine::isOwn(bytes))
        throw std::runtime_error("the state was saved from a character without a mind, and this one has one; restore "
                                 "it with that character, and then reload");
    return {format, bytes};
}

} // namespace

bool MindEngine::isOwn(std::string_view bytes) {
    return bytes.starts_with(savedMinds.magic) || bytes.starts_with(savedMind.magic);
}

std::vector<MindEngine::MindDebt> MindEngine::mindDebtsOf(Slot slot) const {
    std::vector<MindDebt> mindDebts;
    for (const Watch& watch : _watches)
        if (watch.debt(slot).isWorthSaving(_now))
            mindDebts.push_back({network().dimensions[watch.dimension()].name, watch.sign(), watch.limit(),
                                 -watch.debt(slot).balance(_now)});
    return mindDebts;
}

void MindEngine::write(ArchiveWriter& writer, Slot slot) const {
    writer(_minds[slot]->save());
    std::vector<MindDebt> mindDebts = mindDebtsOf(slot);
    writer.list(mindDebts, [&](const MindDebt& one) { writer(one.dimension, one.sign, one.limit, one.age); });
}

MindEngine::Image MindEngine::read(ArchiveReader& reader) const {
    std::string bytes;
    reader(bytes);
    Image image{std::make_unique<Mind>(_blank)};
    image.mind->restore(bytes);
    requireIntact(image.mind->hasBegun() && image.mind->now() <= Crowd::latestTime);
    reader.list(image.mindDebts, [&](MindDebt& one) {
        reader(one.dimension, one.sign, one.limit, one.age);
        requireIntact(one.age >= -Crowd::latestTime && one.age <= Crowd::latestTime);
    });
    return image;
}

std::string MindEngine::save(Slot slot) const {
    ArchiveWriter writer(savedMind);
    write(writer, slot);
    return writer.finish();
}

void MindEngine::restore(Slot slot, std::string_view bytes) {
    ArchiveReader reader = readerOfMinds(savedMind, bytes);
    Image image = read(reader);
    reader.finish();
    adopt(slot, std::move(image));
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
    ArchiveReader reader = readerOfMinds(savedMinds, bytes);
    Micros time = 0;
    reader(time);
    requireIntact(time >= 0 && time <= Crowd::latestTime);
    std::vector<Image> images;
    reader.list(images, [&](Image& image) {
        bool wasAlive = false;
        reader(wasAlive);
        if (wasAlive)
            image = read(reader);
    });
    reader.finish();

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
