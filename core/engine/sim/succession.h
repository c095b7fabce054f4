#pragma once

#include "core/base/archive.h"
#include "core/engine/sim/network.h"
#include "core/engine/sim/single.h"

// What both engines need to take a character into a later version of its network, at a reload or from a save.
namespace durative {

/// What each part of a network was in an earlier one, by its name or a former name.
struct Succession {
    Succession(const Network& earlier, const Network& later);

    /// By the later network's numbers.
    std::vector<std::optional<std::size_t>> dimensions;
    std::vector<std::optional<std::size_t>> latches;

    /// The later number of an earlier dimension.
    [[nodiscard]] std::optional<std::size_t> successorOf(std::size_t dimension) const;
};

/// An instance's own resting level stays, within the new range. Any other follows the character.
double restAfter(const Network::Node& was, const Network::Node& is, double rest);

/// Whether stimuli of the one mean the same in the other.
bool takesSameStimuli(const Network::Node& was, const Network::Node& is);

/// Where they do not, this is what goes on: the stimuli that have not begun to decay, which will do so at the
/// new pace, and one that fades from the rest of the level.
struct Remains {
    /// The stimuli are on the clock of `now`.
    Remains(double level, std::vector<Single> living, const Network::Node& is, double rest, Micros now);

    std::vector<Single> undecayed;
    double fading = 0;
};

/// As much of a network as its saved levels need: its dimensions and its latches. It has no wires.
void writeOutline(ArchiveWriter& writer, const Network& network);
Network readOutline(ArchiveReader& reader);

/// A dimension of a save from before outlines, which has only these. The rest is taken to be as it is now.
Network::Node olderNode(const std::string& name, const Envelope& envelope, const Network& later);

template <class Archive>
void serializeEnvelope(Archive& archive, Envelope& envelope) {
    int shape = static_cast<int>(envelope.shape);
    archive(envelope.onset, envelope.sustain, envelope.decay, shape);
    envelope.shape = static_cast<Shape>(shape);
}

} // namespace durative
