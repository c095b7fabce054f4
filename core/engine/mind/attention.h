#pragma once

#include "core/engine/mind/gauge.h"
#include "core/engine/mind/happenings.h"

namespace durative {

/// Physical Focus: the mode that the levels put a character in.
class Attention {
public:
    /// `focus` may be null, for a character that is always communicative, and must outlive it.
    Attention(const Focus* focus, const Network& network);

    [[nodiscard]] FocusMode mode() const { return static_cast<FocusMode>(_mode); }
    [[nodiscard]] double outwardness(const State& state) const { return _outwardness.read(state); }
    /// The least intensity that an impulse from outside needs.
    [[nodiscard]] double leastNoticed() const { return _focus ? _focus->bearingIn(mode()).ignores : 0; }

    /// Takes the mode that the levels ask for. At time 0 there is no earlier mode to hold on to.
    void update(const State& state, std::vector<Note>& notes);
    void addTripwires(std::vector<Tripwire>& tripwires) const;

    void continueFrom(const Attention& earlier) { _mode = _focus ? earlier._mode : outermost; }

    template <class Archive>
    void serialize(Archive& archive) {
        archive(_mode, _isAnnounced);
    }
    [[nodiscard]] bool isConsistent() const {
        return _mode == outermost || (_focus && _mode >= 0 && _mode < outermost);
    }

private:
    static constexpr int outermost = static_cast<int>(FocusMode::Communicative);

    /// Of any but the innermost mode.
    [[nodiscard]] double startOf(int mode) const {
        return mode == outermost ? _focus->communicative : _focus->transitional;
    }

    const Focus* _focus;
    Gauge _outwardness;
    int _mode = outermost;
    bool _isAnnounced = false;
};

} // namespace durative
