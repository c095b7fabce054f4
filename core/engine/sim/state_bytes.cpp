// A saved state: the magic, then 64-bit little-endian words. docs/format.md lists them.

#include "core/engine/sim/state.h"

#include <fmt/format.h>

#include "core/base/archive.h"
#include <stdexcept>

namespace durative {
namespace {

constexpr ArchiveFormat stateFormat{"DERSTATE", 2};
/// Far beyond any run, and far enough below the end of `Micros` that adding a phase cannot overflow.
constexpr Micros latestSavedTime = never / 2;

} // namespace

std::string State::save() const {
    ArchiveWriter writer(stateFormat);
    writer(_now, _dimensions.size());
    for (std::size_t i = 0; i < _dimensions.size(); ++i) {
        const Network::Node& node = _network->dimensions[i];
        writer(node.name, node.envelope.onset, node.envelope.sustain, node.envelope.decay,
               static_cast<int>(node.envelope.shape));
        DimensionState(_dimensions[i]).serialize(writer);
    }
    return writer.finish();
}

State State::restore(std::shared_ptr<const Network> network, std::string_view bytes) {
    ArchiveReader reader(stateFormat, bytes);
    State state(std::move(network));
    std::size_t count = 0;
    reader(state._now, count);
    requireIntact(state._now >= 0 && state._now <= latestSavedTime);
    if (count != state._dimensions.size())
        throw std::runtime_error(fmt::format("the state was saved with {} dimensions, and this character has {}", count,
                                             state._dimensions.size()));

    std::vector<bool> seen(count);
    for (std::size_t i = 0; i < count; ++i) {
        std::string name;
        Envelope envelope;
        int shape = 0;
        reader(name, envelope.onset, envelope.sustain, envelope.decay, shape);
        envelope.shape = static_cast<Shape>(shape);
        const auto found = state._network->dimensionByName.find(name);
        if (found == state._network->dimensionByName.end() ||
            state._network->dimensions[found->second].envelope != envelope)
            throw std::runtime_error(
                fmt::format("the saved dimension {} {}; restore it with the character that saved it, and then reload",
                            inQuotes(name),
                            found == state._network->dimensionByName.end() ? "is missing from this character"
                                                                           : "had other times or another shape"));
        requireIntact(!seen[found->second]);
        seen[found->second] = true;
        DimensionState& dimension = state._dimensions[found->second];
        dimension.serialize(reader);
        requireIntact(dimension.lastFired >= neverFired && dimension.stimuli.isConsistent(state._now));
    }
    reader.finish();
    return state;
}

} // namespace durative
