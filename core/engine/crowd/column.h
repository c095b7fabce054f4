#pragma once

#include "core/engine/crowd/bit_set.h"
#include "core/engine/crowd/cell_image.h"
#include "core/engine/crowd/curves.h"
#include "core/engine/crowd/line_pool.h"
#include "core/engine/crowd/ramps.h"
#include "core/engine/crowd/singles.h"
#include "core/engine/sim/arrival.h"
#include "core/engine/sim/succession.h"

namespace durative {

/// One slot in one dimension. Its sum, but for singles, is its rest, its line, and `decaying` times what the column has
/// kept: so it changes only at a trigger or at the end of a phase.
#pragma pack(push, 4)
struct Cell {
    /// The merged decaying stimuli, as they would have been at the column's decay epoch.
    double decaying = 0;
    /// Of its line, in the column's pool.
    std::uint32_t place = 0;
};
#pragma pack(pop)

/// One dimension of a whole crowd. Columns share nothing that they write, so each can advance on its own thread.
class alignas(cacheLineBytes) Column {
public:
    Column(const Network& network, std::size_t dimension, Micros now);

    /// Slot s has `cells[s · stride]`. An instance's cells lie together, as an impulse reads and writes several.
    void placeCells(Cell* cells, std::size_t stride) {
        _cells = cells;
        _stride = stride;
    }
    /// The count is a multiple of `SweepTerms::groupSize`. New slots are at rest.
    void reserve(std::size_t slots);
    void reset(Slot slot);
    void advanceTo(Micros now, const Kernels& kernels);

    /// Brings `levels()` up to date, which they then stay until the next tick.
    void show(const Kernels& kernels);
    [[nodiscard]] bool isShown() const { return _isShown; }
    [[nodiscard]] const float* levels() const { return _curves.levels(); }
    /// Calls `visit(first, end)` for runs of whole groups of slots. All other slots have been at rest since before the
    /// last tick.
    template <class Visit>
    void forEachStirredRun(Visit&& visit) const {
        _stirred.forEachRun([&visit](std::size_t first, std::size_t end) {
            visit(static_cast<Slot>(first * SweepTerms::groupSize), static_cast<Slot>(end * SweepTerms::groupSize));
        });
    }

    [[nodiscard]] double level(Slot slot) const { return level(slot, cellOf(slot)); }
    [[nodiscard]] double level(Slot slot, const Cell& cell) const {
        return limited(_singles.has(slot) ? sumOf(slot, cell) + _singles.sum(slot, _now) : sumOf(slot, cell));
    }
    /// The same to a float's precision, at a cost that does not follow the number of its stimuli.
    [[nodiscard]] float roundedLevel(Slot slot, const Cell& cell) const {
        const double sum = sumOf(slot, cell);
        return static_cast<float>(limited(_singles.has(slot) ? sum + _singles.roundedSum(slot, _now) : sum));
    }
    [[nodiscard]] float roundedLevel(Slot slot) const { return roundedLevel(slot, cellOf(slot)); }
    void prefetchLine(const Cell& cell) const { prefetch(&_lines[cell.place]); }
    /// No level is further from zero.
    [[nodiscard]] double magnitude() const { return std::max(-_min, _max); }
    [[nodiscard]] double rest(Slot slot) const { return _hasOwnRests ? _rests[slot] : _rest; }

    void setRest(Slot slot, double rest);
    void set(Slot slot, double target, double seconds);
    /// Steps 3 to 5 of the model. Returns whether it fires, and then sets `strength`.
    bool receive(Slot slot, std::span<const Arrival> arrivals, double& strength, HoldId hold = 0);
    /// The same where `takesPushes`, given the sum of the peaks.
    bool receive(Slot slot, Cell& cell, double push, double& strength);
    void release(Slot slot, HoldId hold);
    /// For one that holds no stimuli: it shows a level that is kept elsewhere.
    void mirror(Slot slot, float level) { _curves.setLevel(slot, level); }

    /// Whether it merges, and each stimulus of an impulse has its envelope, so that they are one.
    [[nodiscard]] bool takesPushes() const { return _isPlain; }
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
    /// The end of a phase of an adopted ramp, which stands in the ring behind younger ones.
    struct LateCorner {
        Micros at = 0;
        std::uint64_t ramp = 0;

        bool operator>(const LateCorner& other) const { return at != other.at ? at > other.at : ramp > other.ramp; }
    };
    [[nodiscard]] Cell& cellOf(Slot slot) const { return _cells[slot * _stride]; }
    [[nodiscard]] double limited(double sum) const { return std::min(std::max(sum, _min), _max); }
    [[nodiscard]] double sumOf(Slot slot, const Cell& cell) const {
        const RampLine& line = _lines[cell.place];
        return (rest(slot) + line.held + cell.decaying * _kept) + (line.offset + line.slope * _seconds);
    }
    [[nodiscard]] double slopeOf(double peak) const;
    bool fire(Slot slot, Cell& cell, double push, double& strength);
    [[nodiscard]] double peakWithRoom(Slot slot, const Cell& cell, double push) const;
    [[nodiscard]] double rampsAfterOnset(const RampLine& line) const;

    /// Its own, which it may change.
    RampLine& lineFor(Slot slot, Cell& cell);
    /// Of a line without ramps.
    void giveBackUnlessRefractory(Cell& cell);
    void setRefractoryEnd(Slot slot, Micros end);
    void storeRest(Slot slot, double rest);
    void add(Slot slot, double peak, const Envelope& envelope);
    void addRamp(Slot slot, Cell& cell, double peak);
    void link(Slot slot, RampLine& line, Micros born, double peak, Ramp::Phase phase);
    void clear(Slot slot);
    void writeLine(Slot slot, const RampLine& line);
    /// For a level that jumps between ticks.
    void noteJump(Slot slot);

    void sweep(Slot first, Slot end, const Kernels& kernels);
    void showLines();
    void moveDecayEpoch(const Kernels& kernels);
    void moveRampEpoch();
    using Pass = void (Column::*)(std::span<Ramp> ramps, std::uint64_t number, Micros born);
    std::uint64_t passCorners(std::vector<LateCorner>& late, std::uint64_t litter, Micros age, Pass pass);
    void prefetchLinesOf(std::span<const Ramp> ramps) const;
    void beginDecays(std::span<Ramp> ramps, std::uint64_t number, Micros born);
    void endOnsets(std::span<Ramp> ramps, std::uint64_t number, Micros born);
    void endOnset(RampLine& line, const Ramp& ramp, std::uint64_t number, double sinceEpoch) const;
    void beginOnsets();
    void endRefractoryTimes();

    Cell* _cells = nullptr;
    std::size_t _stride = 0;
    Micros _now = 0;
    /// What is left now of a stimulus that was decaying at the decay epoch.
    double _kept = 1;
    /// Since the ramp epoch.
    double _seconds = 0;
    double _min;
    double _max;
    double _rest;
    bool _hasOwnRests = false;
    bool _isShown = false;
    bool _merges;
    bool _isPlain;
    LinePool _lines;
    Singles _singles;
    /// By slot, once one has its own.
    std::vector<double> _rests;

    Envelope _envelope;
    std::optional<double> _threshold;
    Micros _refractory;
    Micros _nextRefractoryCheck = 0;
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

    Ramps _ramps;
    /// A litter.
    std::uint64_t _firstRising = 0;
    /// A ramp.
    std::uint64_t _firstUnwritten = 0;
    /// Heaps.
    std::vector<LateCorner> _lateOnsetEnds;
    std::vector<LateCorner> _lateDecays;

    std::size_t _slots = 0;
    /// Where ramps are brief, few slots have one at a time. Then the floats have no lines, and `show` adds them.
    Curves _curves;
    /// Groups of slots.
    BitSet _stirred;
    /// The slots whose levels have jumped since the tick, unless it was shown by then.
    BitSet _jumped;
};

/// Slopes lie on a grid of about 1e-13 of the range, so adding one and taking it away leaves nothing to drift with.
inline double Column::slopeOf(double peak) const {
    return (peak * _slopePerPeak + _slopeRounder) - _slopeRounder;
}

[[gnu::always_inline]] inline RampLine& Column::lineFor(Slot slot, Cell& cell) {
    if (cell.place == 0) {
        cell.place = _lines.take(slot);
        _stirred.insert(slot / SweepTerms::groupSize);
    }
    return _lines[cell.place];
}

inline void Column::giveBackUnlessRefractory(Cell& cell) {
    if (_lines.refractoryEnd(cell.place) > _now)
        return;
    const std::uint32_t place = cell.place;
    cellOf(_lines.giveBack(place)).place = place;
    cell.place = 0;
}

inline void Column::writeLine(Slot slot, const RampLine& line) {
    if (_curves.hasLines())
        _curves.setLine(slot, rest(slot) + line.held + line.offset, line.slope);
}

[[gnu::always_inline]] inline void Column::link(Slot slot, RampLine& line, Micros born, double peak,
                                                Ramp::Phase phase) {
    const auto number = static_cast<std::uint32_t>(_ramps.ramps.end());
    Ramp& ramp = _ramps.append(born);
    ramp.peak = peak;
    ramp.assign(slot, phase);
    ramp.previous = std::exchange(line.newestRamp, number);
    ++line.ramps;
    _largestPeak = std::max(_largestPeak, std::abs(peak));
}

} // namespace durative
