#pragma once

#include "core/capi/boundary.h"
#include "core/engine/crowd/crowd.h"

#include <chrono>
#include <random>

namespace durative {

/// The handle of each slot: its number in the low bits, under a serial number that no earlier spawn had. Each table
/// starts counting somewhere else, so it takes another's handle for its own once in 2^37 times.
class Handles {
public:
    Handles() {
        const auto address = reinterpret_cast<std::uintptr_t>(this);
        _serial =
            std::mt19937_64(std::mt19937_64(address)() ^ std::chrono::system_clock::now().time_since_epoch().count())();
    }

    static Slot slotIn(durative_instance handle) { return handle & ((1U << slotBits) - 1); }

    /// 0 for a free slot.
    [[nodiscard]] const std::vector<durative_instance>& bySlot() const { return _bySlot; }
    [[nodiscard]] bool holds(durative_instance handle) const {
        return handle != 0 && slotIn(handle) < _bySlot.size() && _bySlot[slotIn(handle)] == handle;
    }

    void reserve(std::size_t slots) { _bySlot.reserve(slots); }
    /// The serial numbers go on, so that a handle from after a save never comes back to life.
    void replace(std::vector<durative_instance> bySlot) { _bySlot = std::move(bySlot); }
    void revoke(Slot slot) { _bySlot[slot] = 0; }

    durative_instance issue(Slot slot) {
        if (slot >= _bySlot.size())
            _bySlot.resize(slot + 1);
        if (++_serial << slotBits == 0)
            ++_serial;
        return _bySlot[slot] = _serial << slotBits | slot;
    }

private:
    static constexpr unsigned slotBits = 27;
    static_assert(Crowd::mostSlots <= 1U << slotBits);

    std::vector<durative_instance> _bySlot;
    std::uint64_t _serial = 0;
};

} // namespace durative
