#pragma once

#include "core/engine/crowd/memory.h"

#include <cstdint>
#include <span>

namespace durative {

/// A queue whose items are numbered as they come.
template <class Item>
class Ring {
public:
    [[nodiscard]] std::uint64_t first() const { return _first; }
    [[nodiscard]] std::uint64_t end() const { return _end; }
    [[nodiscard]] std::size_t bytes() const { return bytesOf(_items); }

    /// The low 32 bits of a number are enough.
    Item& operator[](std::uint64_t number) { return _items[placeOf(number)]; }
    const Item& operator[](std::uint64_t number) const { return _items[placeOf(number)]; }

    /// Some of the items from one number to before another, which lie side by side.
    std::span<Item> runFrom(std::uint64_t number, std::uint64_t end) {
        const std::size_t place = placeOf(number);
        return std::span(_items).subspan(place, std::min(_capacity - place, static_cast<std::size_t>(end - number)));
    }

    /// After it, `append` allocates nothing.
    void makeRoom() {
        if (_end - _first == _capacity)
            grow();
    }
    Item& append() {
        makeRoom();
        return (*this)[_end++];
    }

    void dropBefore(std::uint64_t number) {
        _firstPlace = placeOf(number);
        _first = number;
    }

private:
    [[nodiscard]] std::size_t placeOf(std::uint64_t number) const {
        const std::size_t place = _firstPlace + static_cast<std::uint32_t>(number - _first);
        return place < _capacity ? place : place - _capacity;
    }

    [[gnu::noinline]] void grow() {
        AlignedVector<Item> larger(grownCapacity(_capacity));
        std::rotate_copy(_items.begin(), _items.begin() + static_cast<std::ptrdiff_t>(_firstPlace), _items.end(),
                         larger.begin());
        _items = std::move(larger);
        _capacity = _items.size();
        _firstPlace = 0;
    }

    AlignedVector<Item> _items;
    std::size_t _capacity = 0;
    std::size_t _firstPlace = 0;
    std::uint64_t _first = 0;
    std::uint64_t _end = 0;
};

} // namespace durative
