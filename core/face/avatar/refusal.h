#pragma once

#include "core/face/avatar/avatar_limits.h"

#include <fmt/format.h>

#include <stdexcept>
#include <utility>
#include <vector>

// How the readers of an avatar's file say no.

namespace durative {

template <class... Arguments>
[[noreturn]] void refuseAvatar(fmt::format_string<Arguments...> cause, Arguments&&... arguments) {
    throw std::runtime_error("cannot use this avatar: " + fmt::format(cause, std::forward<Arguments>(arguments)...));
}

inline void limitAvatar(std::size_t count, std::size_t most, std::string_view things) {
    if (count > most)
        refuseAvatar("it has more than the limit of {} {}", most, things);
}

inline void limitAvatarBytes(std::size_t bytes) {
    if (bytes > avatarLimits::megabytes << 20U)
        refuseAvatar("it is larger than the limit of {} MB", avatarLimits::megabytes);
}

inline void limitUnpackedBytes(std::size_t bytes) {
    limitAvatar(bytes >> 20U, avatarLimits::unpackedMegabytes, "MB of unpacked data");
}

/// The one way to follow an index from a file.
template <class Item>
const Item& itemAt(const std::vector<Item>& items, int index, std::string_view kind) {
    if (index < 0 || std::cmp_greater_equal(index, items.size()))
        refuseAvatar("it refers to {} {}, which it lacks", kind, index);
    return items[index];
}

/// Refuses a range that is not all within `bytes`.
inline std::string_view bytesAt(std::string_view bytes, std::size_t offset, std::size_t length, std::string_view what) {
    if (offset > bytes.size() || length > bytes.size() - offset)
        refuseAvatar("{} runs past the end of its data, so the file is cut short or damaged", what);
    return bytes.substr(offset, length);
}

} // namespace durative
