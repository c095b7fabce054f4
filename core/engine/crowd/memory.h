#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

namespace durative {

inline constexpr std::size_t cacheLineBytes = 64;

/// Starts on a cache line. Large blocks ask for large pages, as reaching into them at random mostly waits for the
/// translation of addresses.
void* allocateAligned(std::size_t bytes);
void freeAligned(void* block, std::size_t bytes);

template <class Item>
struct LineAllocator {
    using value_type = Item;

    LineAllocator() = default;
    template <class Other>
    LineAllocator(const LineAllocator<Other>& /*other*/) {}

    Item* allocate(std::size_t count) { return static_cast<Item*>(allocateAligned(count * sizeof(Item))); }
    void deallocate(Item* items, std::size_t count) { freeAligned(items, count * sizeof(Item)); }
    bool operator==(const LineAllocator&) const = default;
};

template <class Item>
using AlignedVector = std::vector<Item, LineAllocator<Item>>;

template <class... Vectors>
std::size_t bytesOf(const Vectors&... vectors) {
    // NOLINTNEXTLINE(bugprone-sizeof-expression): some hold pointers
    return (... + (vectors.capacity() * sizeof(typename Vectors::value_type)));
}

/// Unlike `resize`, takes no spare room.
template <class Vector>
void growTo(Vector& items, std::size_t count, const typename Vector::value_type& filler = {}) {
    items.reserve(count);
    if (count > items.size())
        items.resize(count, filler);
}

/// The next capacity of a list that is full. A small one doubles. A large one grows by 3%, as such lists are
/// half of a busy crowd's memory.
inline std::size_t grownCapacity(std::size_t capacity) {
    return capacity + std::max(capacity / 32, std::clamp<std::size_t>(capacity, 32, 256));
}

/// A hint that this memory will soon be written.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address, 1);
    __asm__ volatile(""); // or GCC drops the calls of a function that only prefetches
#endif
}

} // namespace durative
