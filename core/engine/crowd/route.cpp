#include "core/engine/crowd/route.h"

#include "core/engine/crowd/memory.h"

namespace durative {
namespace {

/// It is added where it is not there.
std::uint32_t placeAmong(std::vector<std::uint32_t>& dimensions, std::size_t dimension) {
    const auto place = static_cast<std::uint32_t>(std::ranges::find(dimensions, dimension) - dimensions.begin());
    if (place == dimensions.size())
        dimensions.push_back(static_cast<std::uint32_t>(dimension));
    return place;
}

} // namespace

Route::Route(const Network& network, const Trigger& impulse, const std::vector<bool>& takesPushes) {
    forEachWire(network, impulse, [&](std::size_t number) {
        const Network::Wire& wire = network.wires[number];
        if (!takesPushes[wire.dimension])
            return otherWires.push_back(number);
        const std::uint32_t sum = placeAmong(pushed, wire.dimension);
        _unfilteredGains.resize(pushed.size());
        const auto& filter = wire.filters[static_cast<std::size_t>(FilterTarget::Peak)];
        if (!filter) {
            _unfilteredGains[sum] += wire.gain;
            return;
        }
        for (const Network::Shift& shift : filter->shifts)
            _shifts.push_back({placeAmong(_read, shift.from),
                               static_cast<std::uint32_t>(_ownParts.size() + static_cast<std::size_t>(shift.on)),
                               shift.gain});
        const Sigmoid& sigmoid = filter->sigmoid;
        _ownParts.insert(_ownParts.end(), {sigmoid.low, sigmoid.high, sigmoid.midpoint, sigmoid.slope});
        _filtered.push_back({sum, wire.gain});
    });
    _readings.resize(_read.size());
    _parts.resize(_ownParts.size());
    _sums.resize(pushed.size());
}

std::size_t Route::bytes() const {
    return sizeof(Route) + bytesOf(pushed, otherWires, _read, _shifts, _filtered, _ownParts, _unfilteredGains,
                                   _readings, _parts, _sums);
}

} // namespace durative
