#include "core/live/transport/memory_keeper.h"

#include "core/engine/sim/level_names.h"

namespace durative {
namespace {

std::string ownerOfMemories(const Character& character, const std::string& fileName) {
    if (!character.mind.memory && !hasDirected(character))
        throw std::runtime_error(fileName +
                                 ": it has no <memory> and no feelings towards people, so it has nothing to remember");
    return character.name.empty() ? fileName : character.name;
}

/// Rounded, so that a level which hardly moves is seldom written.
std::vector<KeptFeeling> feelingsIn(const State& state) {
    std::vector<KeptFeeling> all;
    for (const Event& set : setsOf(state, false))
        if (!set.target.empty())
            all.push_back({set.target, set.name, std::round(set.value * 1000) / 1000});
    return all;
}

} // namespace

MemoryKeeper::MemoryKeeper(const std::filesystem::path& path, const Character& character, const std::string& fileName)
    : _owner(ownerOfMemories(character, fileName)), _store(path), _memories(_store.load(_owner)),
      _feelings(_store.feelings(_owner)) {}

std::vector<Event> MemoryKeeper::firstSets(const Character& character) const {
    std::vector<Event> sets;
    for (const KeptFeeling& one : _feelings) {
        Event set{.kind = EventKind::Set,
                  .name = character.formerNames.present("dimension", one.dimension),
                  .cause = "an earlier meeting",
                  .target = character.formerNames.present("person", one.person)};
        const Dimension* dimension = findNamed(character.dimensions, set.name);
        set.value = dimension ? std::clamp(one.level, dimension->min, dimension->max) : 0;
        if (suits(set, character))
            sets.push_back(std::move(set));
    }
    return sets;
}

std::string MemoryKeeper::keep(const LiveRun& run, bool waits) {
    if (!waits && _write.valid() && _write.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
        return {};
    const std::string problem = endWrite();
    std::vector<KeptFeeling> feelings = feelingsIn(run.state());
    Memories learnt = run.memories();
    if (_hasFailed || feelings != _feelings || learnt != _memories) {
        _feelings = std::move(feelings);
        _memories = std::move(learnt);
        _write = std::async(std::launch::async, [this, memories = _memories, levels = _feelings] {
            _store.change(_owner, [&](Memories& kept) { kept = memories; });
            _store.changeFeelings(_owner, [&](std::vector<KeptFeeling>& kept) { kept = levels; });
        });
    }
    if (waits)
        _hasFailed = false; // so that this last failure is told
    return waits ? endWrite() : std::string(problem);
}

std::string MemoryKeeper::endWrite() {
    if (!_write.valid())
        return {};
    try {
        _write.get();
        _hasFailed = false;
        return {};
    } catch (const std::runtime_error& error) {
        return std::exchange(_hasFailed, true) ? "" : error.what();
    }
}

} // namespace durative
