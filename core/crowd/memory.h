#pragma once

#include <cstddef>
#include <new>
#include <vector>

namespace durative {

inline constexpr std::size_t cacheLineBytes = 64;

template <class Item>
struct LineAllocator {
    using value_type = Item;

    LineAllocator() = default;
    template <class Other>
    LineAllocator(const LineAllocator<Other>& /*other*/) {}

    Item* allocate(std::size_t count) {
        return static_cast<Item*>(::operator new (count * sizeof(Item), std::align_val_t{cacheLineBytes}));
    }
    void deallocate(Item* items, std::size_t /*count*/) { ::operator delete (items, std::align_val_t{cacheLineBytes}); }
    bool operator==(const LineAllocator&) const = default;
};

/// Starts on a cache line.
template <class Item>
using AlignedVector = std::vector<Item, LineAllocator<Item>>;

template <class... Vectors>
std::size_t bytesOf(const Vectors&... vectors) {
    return (... + (vectors.capacity() * sizeof(typename Vectors::value_type)));
}

/// Unlike `resize`, takes no spare room.
template <class Vector>
void growTo(Vector& items, std::size_t count, const typename Vector::value_type& filler = {}) {
    items.reserve(count);
    if (count > items.size())
        items.resize(count, filler);
}

/// A hint that this memory will soon be written.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address, 1);
#endif
}

} // namespace durative
