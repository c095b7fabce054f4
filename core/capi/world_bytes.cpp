// Saved worlds and instances. Each wraps the engine's own bytes; docs/developers/storage.md lists the rest.

#include "core/capi/world.h"

namespace durative {
namespace {

constexpr ArchiveFormat savedWorld{"DERWORLD", 3};
constexpr ArchiveFormat savedInstance{"DERACTOR", 3};

} // namespace

std::string GameWorld::save() const {
    const Network& network = *loaded().network;
    ArchiveWriter writer(savedWorld);
    writer(_engine->save(), _spareMicros, _handles.bySlot().size());
    for (const durative_instance handle : _handles.bySlot())
        writer(handle);
    writer(_pending.size());
    for (std::size_t i = 0; i < _pending.size(); ++i)
        writer(_pending[i].instance, network.dimensions[_pending[i].dimension].name,
               static_cast<double>(_pending[i].strength), _pendingTargets.empty() ? 0 : _pendingTargets[i]);
    writer(_faces.size());
    for (const auto& [slot, face] : _faces) {
        writer(_handles.bySlot()[slot]);
        face.write(writer, network, _engine->now());
    }
    writer(_repliers.size());
    for (auto [slot, replier] : _repliers) {
        writer(slot);
        replier.serialize(writer);
    }
    writer(_causes.size());
    for (const auto& [slot, book] : _causes) {
        writer(slot);
        book.write(writer);
    }
    return writer.finish();
}

void GameWorld::restore(std::string_view bytes) {
    if (bytes.starts_with(savedInstance.magic))
        throw std::runtime_error("these bytes hold one instance, not a world; use durative_instance_restore");
    const Network& network = *loaded().network;
    ArchiveReader reader(savedWorld, bytes);
    std::string engineBytes;
    double spareMicros = 0;
    reader(engineBytes, spareMicros);
    requireIntact(std::abs(spareMicros) <= 1);
    std::unique_ptr<Engine> engine = restoredEngine(engineBytes, loaded(), watchedBoundsOf(loaded()));

    std::vector<durative_instance> handles;
    reader.list(handles, [&](durative_instance& handle) { reader(handle); });
    requireIntact(handles.size() == engine->slotCount());
    for (Slot slot = 0; slot < handles.size(); ++slot)
        requireIntact(engine->isAlive(slot) ? handles[slot] != 0 && Handles::slotIn(handles[slot]) == slot
                                            : handles[slot] == 0);

    std::vector<durative_activation> pending;
    std::vector<NameKey> pendingTargets;
    std::uint64_t pendingCount = 0;
    for (reader(pendingCount); pendingCount > 0; --pendingCount) {
        durative_instance instance = 0;
        std::string name;
        double strength = 0;
        NameKey target = 0;
        reader(instance, name, strength);
        if (reader.version() >= 2)
            reader(target);
        requireIntact(std::abs(strength) <= limits::magnitude);
        if (const std::size_t dimension = numberNow(name, network).value_or(SIZE_MAX);
            dimension < network.dimensions.size()) {
            pending.push_back({instance, toSeconds(engine->now()), static_cast<std::uint32_t>(dimension),
                               static_cast<float>(strength)});
            pendingTargets.push_back(target);
        }
    }
    pendingTargets.resize(network.directed.empty() ? 0 : pending.size());

    std::map<Slot, LiveFace> faces;
    std::uint64_t faceCount = 0;
    for (reader(faceCount); faceCount > 0; --faceCount) {
        durative_instance handle = 0;
        reader(handle);
        requireIntact(engine->isAlive(Handles::slotIn(handle)));
        faces.emplace(Handles::slotIn(handle), LiveFace::read(reader, network, engine->now()));
    }
    std::map<Slot, Replier> repliers;
    std::uint64_t replierCount = 0;
    if (reader.version() >= 2)
        reader(replierCount);
    for (; replierCount > 0; --replierCount) {
        Slot slot = 0;
        reader(slot);
        repliers[slot].serialize(reader);
    }
    std::map<Slot, CauseBook> books;
    std::uint64_t bookCount = 0;
    if (reader.version() >= 3)
        reader(bookCount);
    for (; bookCount > 0; --bookCount) {
        Slot slot = 0;
        reader(slot);
        requireIntact(engine->isAlive(slot));
        books.emplace(slot, CauseBook(engine->stateOf(slot), CauseBook::read(reader)));
    }
    reader.finish();

    for (auto& [slot, take] : _captures)
        take.end("the game restored a save", _engine->now());
    const auto isOfAnother = [&](const auto& entry) {
        return entry.first >= handles.size() || handles[entry.first] != _handles.bySlot()[entry.first];
    };
    std::erase_if(_captures, isOfAnother);
    std::erase_if(_names, isOfAnother);
    std::erase_if(_idleSeeds, isOfAnother);
    _journals.clear();
    engine->reserve(_reserved);
    engine->setWorkers(_workers);
    handles.reserve(_reserved);
    pending.reserve(_pending.capacity());
    _engine = std::move(engine);
    _handles.replace(std::move(handles));
    _faces = std::move(faces);
    _causes = std::move(books);
    _pending = std::move(pending);
    _pendingTargets = std::move(pendingTargets);
    _repliers = std::move(repliers);
    _published.clear();
    _spareMicros = spareMicros;
}

std::string GameWorld::save(Slot slot) const {
    ArchiveWriter writer(savedInstance);
    const auto face = _faces.find(slot);
    writer(_engine->save(slot), face != _faces.end());
    if (face != _faces.end())
        face->second.write(writer, *loaded().network, _engine->now());
    Replier(_repliers.contains(slot) ? _repliers.at(slot) : Replier()).serialize(writer);
    writer(_causes.contains(slot));
    if (_causes.contains(slot))
        _causes.at(slot).write(writer);
    return writer.finish();
}

void GameWorld::restore(Slot slot, std::string_view bytes) {
    if (bytes.starts_with(savedWorld.magic))
        throw std::runtime_error("these bytes hold a world, not one instance; use durative_world_restore");
    ArchiveReader reader(savedInstance, bytes);
    std::string engineBytes;
    bool hasFace = false;
    reader(engineBytes, hasFace);
    std::map<Slot, LiveFace> face;
    if (hasFace)
        face.emplace(slot, LiveFace::read(reader, *loaded().network, _engine->now()));
    else if (_faces.contains(slot))
        face.emplace(slot, _engine->now());
    std::map<Slot, Replier> replier;
    if (reader.version() >= 2)
        replier[slot].serialize(reader);
    bool hasCauses = false;
    if (reader.version() >= 3)
        reader(hasCauses);
    const CauseBook::Accounts accounts = hasCauses ? CauseBook::read(reader) : CauseBook::Accounts();
    reader.finish();

    restoreInstance(*_engine, slot, engineBytes, loaded());
    if (hasCauses || _causes.contains(slot))
        _causes.insert_or_assign(slot, CauseBook(_engine->stateOf(slot), accounts));
    if (_captures.contains(slot))
        _captures.at(slot).end("the game restored a save", _engine->now());
    _journals.erase(slot);
    _repliers.erase(slot);
    _repliers.merge(replier);
    _faces.erase(slot);
    _faces.merge(face); // which allocates nothing
}

} // namespace durative
