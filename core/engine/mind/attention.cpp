#include "core/engine/mind/attention.h"

#include <fmt/format.h>

#include <utility>

namespace durative {

Attention::Attention(const Focus* focus, const Network& network) : _focus(focus) {
    if (focus)
        for (const LevelInput& input : focus->inputs)
            _outwardness.terms.push_back({network.dimensionByName.at(input.dimension), input.gain});
}

void Attention::update(const State& state, std::vector<Note>& notes) {
    if (!_focus)
        return;
    const int before = _mode;
    const double hysteresis = state.now() == 0 ? 0 : _focus->hysteresis;
    while (_mode < outermost && _outwardness.reaches(startOf(_mode + 1), state))
        ++_mode;
    while (_mode > 0 && !_outwardness.reaches(startOf(_mode) - hysteresis, state))
        --_mode;
    if (std::exchange(_isAnnounced, true) && _mode == before)
        return;
    const std::string name(focusModeNames.at(_mode));
    const double level = outwardness(state);
    notes.push_back(
        {NoteKind::Focus, name, {}, level, fmt::format("{} focus, at an outwardness of {:.2f}", name, level)});
}

void Attention::addTripwires(std::vector<Tripwire>& tripwires) const {
    if (_focus && _mode < outermost)
        tripwires.push_back({&_outwardness, startOf(_mode + 1), true});
    if (_focus && _mode > 0)
        tripwires.push_back({&_outwardness, startOf(_mode) - _focus->hysteresis, false});
}

} // namespace durative
