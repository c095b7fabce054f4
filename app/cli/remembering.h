#pragma once

#include "core/document/stores/memory_store.h"
#include "core/model/character.h"

// What the subcommands with `--memory` share.

namespace durative {

inline constexpr const char* scenesHaveNoMemories = "the actors of a scene begin without memories; leave out --memory";

/// What the character's memories are kept under: its name, else that of its file. Throws where it has no `<memory>`.
std::string memoryKeyOf(const Character& character, const std::string& characterPath);

/// Throws where there is no such file, rather than making one.
MemoryStore openMemoryStore(const std::string& path);

/// None without a file.
Memories loadMemories(const std::optional<std::string>& path, const Character& character,
                      const std::string& characterPath);

} // namespace durative
