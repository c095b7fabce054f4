#pragma once

#include "core/engine/crowd/curves.h"
#include "core/engine/crowd/ramp_ring.h"
#include "core/engine/crowd/singles.h"
#include "core/engine/sim/arrival.h"
#include "core/engine/sim/succession.h"

namespace durative {

/// One slot in one dimension. Its sum, but for singles, is `rest + held + offset + slope · seconds + decaying · kept`,
/// where `seconds` and `kept` are the column's: so a cell changes only at a trigger or at the end of a phase.
struct Cell {
    double rest = 0;
    /// The merged decaying stimuli, as they would have been at the column's decay epoch.
    double decaying = 0;
    /// The peaks of the ramps in sustain.
    double held = 0;
    /// The rising ramps, as a line from the column's ramp epoch.
    double offset = 0;
    double slope = 0;
    /// It cannot fire before this.
    Micros refractoryEnd = 0;
    std::uint32_t ramps = 0;
    std::uint32_t newestRamp = 0;
};

/// All that one slot has in one dimension, with times counted from the present.
struct CellImage {
    Cell cell;
    Micros decayEpoch = 0;
    Micros rampEpoch = 0;
    /// Oldest first.
    std::vector<Ramp> ramps;
    std::vector<Single> singles;

    /// All take the dimension that it is of.
    [[nodiscard]] double level(const Network::Node& node) const { return std::clamp(sum(node), node.min, node.max); }
    [[nodiscard]] double sum(const Network::Node& node) const;
    /// The stimuli that are not merged.
    [[nodiscard]] std::vector<Single> apart(const Network::Node& node) const;
    [[nodiscard]] std::vector<Single> undecayed(const Network::Node& node) const;
    /// Whether one that was read can be used.
    [[nodiscard]] bool isSound(const Network::Node& node, bool merges) const;
};

/// One dimension of a whole crowd. Columns share nothing that they write, so each can advance on its own thread.
class alignas(cacheLineBytes) Column {
public:
    Column(const Network& network, std::size_t dimension, Micros now);

    /// Slot s has `cells[s · stride]`. An instance's cells lie together, as an impulse reads and writes several.
    void placeCells(Cell* cells, std::size_t stride) {
        _cells = cells;
        _stride = stride;
    }
    /// The count is a multiple of `Curves::slotGrain`. New slots must be `reset` before they are used.
    void reserve(std::size_t slots);
    /// After `reserve`; see `Curves::moveTo`.
    void placeCurves(std::byte* memory, std::size_t slots) { _curves.moveTo(memory, slots); }
    void reset(Slot slot);
    void advanceTo(Micros now, std::size_t slotCount, const Kernels& kernels);

    [[nodiscard]] const float* levels() const { return _curves.levels(); }
    [[nodiscard]] double level(Slot slot) const { return level(slot, cellOf(slot)); }
    [[nodiscard]] double level(Slot slot, const Cell& cell) const {
        return limited(_singles.has(slot) ? sumOf(cell) + _singles.sum(slot, _now) : sumOf(cell));
    }
    /// No level is further from zero.
    [[nodiscard]] double magnitude() const { return std::max(-_min, _max); }
    [[nodiscard]] double rest(Slot slot) const { return cellOf(slot).rest; }
    void setRest(Slot slot, double rest);
    void set(Slot slot, double target, double seconds);
    /// Steps 3 to 5 of the model. Returns whether it fires, and then sets `strength`.
    bool receive(Slot slot, std::span<const Arrival> arrivals, double& strength, HoldId hold = 0);
    void release(Slot slot, HoldId hold) { _singles.release(slot, hold, _now); }
    /// For one that holds no stimuli and is not advanced: it shows a level that is kept elsewhere.
    void mirror(Slot slot, float level) { _curves.setLevel(slot, level); }

    /// Whether it merges, and each stimulus of an impulse has its envelope. Then `receive` reads only the peaks.
    [[nodiscard]] bool isPlain() const { return _isPlain; }
    /// Whether decaying stimuli merge into one number: they do if they are exponential, with one half-life.
    [[nodiscard]] bool merges() const { return _merges; }
    [[nodiscard]] CellImage imageOf(Slot slot) const;
    /// The image must come from a column with the same envelope that merges as this does.
    void adopt(Slot slot, const CellImage& image);
    /// From any other column. The times of the remains count from the present.
    void adopt(Slot slot, double rest, Micros refractoryLeft, const Remains& remains);
    [[nodiscard]] std::size_t bytes() const;

    /// How old the epochs get: within the range of a float, and at a cost of six of its bits.
    static constexpr double mostHalfLives = 64;
    static constexpr double mostOnsets = 64;
    static Micros periodOf(double seconds);

private:
    /// How many ramps have their cells fetched from memory together.
    static constexpr std::size_t batch = 64;

    /// The end of a phase of an adopted ramp, which stands in the ring behind younger ones.
    struct LateCorner {
        Micros at = 0;
        std::uint64_t ramp = 0;

        bool operator>(const LateCorner& other) const { return at != other.at ? at > other.at : ramp > other.ramp; }
    };
    [[nodiscard]] Cell& cellOf(Slot slot) const { return _cells[slot * _stride]; }
    [[nodiscard]] double limited(double sum) const { return std::min(std::max(sum, _min), _max); }
    [[nodiscard]] double sumOf(const Cell& cell) const {
        return cell.rest + cell.held + cell.offset + cell.slope * _seconds + cell.decaying * _kept;
    }
    [[nodiscard]] double slopeOf(double peak) const;
    [[nodiscard]] double peakWithRoom(Slot slot, const Cell& cell, double push) const;
    [[nodiscard]] double rampsAfterOnset(const Cell& cell) const;

    void add(Slot slot, double peak, const Envelope& envelope);
    void addRamp(Slot slot, Cell& cell, double peak);
    void link(Slot slot, Cell& cell, Micros born, double peak, Ramp::Phase phase);
    void clear(Slot slot);
    void writeLine(Slot slot, const Cell& cell);
    /// For a level that jumps between ticks.
    void show(Slot slot);

    void moveDecayEpoch(std::size_t slotCount);
    void moveRampEpoch(std::size_t slotCount);
    using Pass = void (Column::*)(std::span<Ramp> ramps, std::uint64_t number);
    std::uint64_t passCorners(std::vector<LateCorner>& late, std::uint64_t from, Micros age, Pass pass);
    void beginDecays(std::span<Ramp> ramps, std::uint64_t number);
    void endOnsets(std::span<Ramp> ramps, std::uint64_t number);
    void endOnset(Cell& cell, const Ramp& ramp, std::uint64_t number) const;
    void beginOnsets();
    void prefetchSlot(Slot slot) const;
    void settleSingles(Slot slot);

    Cell* _cells = nullptr;
    std::size_t _stride = 0;
    Micros _now = 0;
    /// What is left now of a stimulus that was decaying at the decay epoch.
    double _kept = 1;
    /// Since the ramp epoch.
    double _seconds = 0;
    double _min;
    double _max;
    Singles _singles;

    double _rest;
    Envelope _envelope;
    std::optional<double> _threshold;
    Micros _refractory;
    bool _merges;
    bool _isPlain;
    Micros _onsetAge;
    Micros _decayAge;
    double _shareAtDecayAge;
    double _keptOverOnset;
    double _slopePerPeak;
    double _slopeRounder;
    double _largestPeak = 0;

    // The epochs are multiples of their periods, so they follow from the time alone.
    Micros _decayPeriod;
    Micros _rampPeriod;
    Micros _decayEpoch = 0;
    Micros _rampEpoch = 0;

    RampRing _ramps;
    std::uint64_t _firstRising = 0;
    std::uint64_t _firstUnwritten = 0;
    /// Heaps.
    std::vector<LateCorner> _lateOnsetEnds;
    std::vector<LateCorner> _lateDecays;
    Curves _curves;
};

/// Slopes lie on a grid of about 1e-13 of the range, so adding one and taking it away leaves nothing to drift with.
inline double Column::slopeOf(double peak) const {
    return (peak * _slopePerPeak + _slopeRounder) - _slopeRounder;
}

inline void Column::writeLine(Slot slot, const Cell& cell) {
    const bool hasOwnRest = cell.rest != _rest;
    _curves.setLine(slot, cell.rest + cell.held + cell.offset, cell.slope, (cell.ramps | Slot{hasOwnRest}) != 0);
}

inline void Column::link(Slot slot, Cell& cell, Micros born, double peak, Ramp::Phase phase) {
    const auto number = static_cast<std::uint32_t>(_ramps.end());
    Ramp& ramp = _ramps.append();
    ramp.born = born;
    ramp.peak = peak;
    ramp.assign(slot, phase);
    ramp.previous = std::exchange(cell.newestRamp, number);
    ++cell.ramps;
    _largestPeak = std::max(_largestPeak, std::abs(peak));
}

} // namespace durative
