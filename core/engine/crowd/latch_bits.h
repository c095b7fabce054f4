#pragma once

#include "core/engine/crowd/column.h"

namespace durative {

/// One latch of a state, with a bit for each slot. It goes by the levels' floats.
class LatchBits {
public:
    LatchBits(const Network& network, std::size_t number) : _number(number), _dimension(network.latches[number].node) {
        const Network::Latch& latch = network.latches[number];
        const Network::Node& node = network.dimensions[_dimension];
        // A few steps of a float, so that a level which lands on the threshold counts.
        const double forgiven = 1e-6 * std::max(-node.min, node.max);
        _terms = {latch.isBelow ? -1.0F : 1.0F, static_cast<float>(latch.closes - forgiven),
                  static_cast<float>(latch.opens - forgiven)};
    }

    [[nodiscard]] std::size_t number() const { return _number; }
    [[nodiscard]] std::size_t dimension() const { return _dimension; }
    [[nodiscard]] std::size_t bytes() const { return bytesOf(_closed); }
    void reserve(std::size_t slots) { growTo(_closed, slots / Lines::width); }

    [[nodiscard]] bool isClosed(Slot slot) const {
        return (_closed[slot / Lines::width] >> slot % Lines::width & 1U) != 0;
    }
    void setClosed(Slot slot, bool closes) {
        std::uint8_t& bits = _closed[slot / Lines::width];
        bits =
            static_cast<std::uint8_t>((bits & ~(1U << slot % Lines::width)) | unsigned{closes} << slot % Lines::width);
    }

    void look(const Column& column, Slot slot) {
        setClosed(slot, _terms.sign * column.levels()[slot] >= (isClosed(slot) ? _terms.opens : _terms.closes));
    }
    /// At whole groups of slots.
    void look(const Column& column, Slot first, Slot end, const Kernels& kernels) {
        kernels.latch(_terms, column.levels() + first, (end - first) / Lines::width, &_closed[first / Lines::width]);
    }

private:
    std::size_t _number;
    std::size_t _dimension;
    LatchTerms _terms;
    std::vector<std::uint8_t> _closed;
};

} // namespace durative
