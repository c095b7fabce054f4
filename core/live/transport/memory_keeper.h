#pragma once

#include "core/document/stores/memory_store.h"
#include "core/live/run/live_run.h"

#include <future>

namespace durative {

/// Keeps what a live run remembers, and its feelings towards people, across restarts.
class MemoryKeeper {
public:
    /// Makes a missing file. The character goes by its name, or else by `fileName`. Throws `std::runtime_error`, also
    /// where the character has nothing of the kind.
    MemoryKeeper(const std::filesystem::path& path, const Character& character, const std::string& fileName);

    /// What the run starts with.
    [[nodiscard]] const Memories& memories() const { return _memories; }
    /// The sets that give it its feelings back.
    [[nodiscard]] std::vector<Event> firstSets(const Character& character) const;

    /// Writes what has changed, on another thread. It does nothing while the last write is under way, unless it
    /// `waits`, and then it also waits for its own. Gives why a write has failed, once; else nothing.
    std::string keep(const LiveRun& run, bool waits = false);

private:
    std::string endWrite();

    std::string _owner;
    MemoryStore _store;
    /// As in the file.
    Memories _memories;
    std::vector<KeptFeeling> _feelings;
    bool _hasFailed = false;
    std::future<void> _write;
};

} // namespace durative
