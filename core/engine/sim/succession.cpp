#include "core/engine/sim/succession.h"

namespace durative {

namespace {

template <class Archive>
void serializeOutline(Archive& archive, std::vector<Network::Node>& dimensions, std::vector<Network::Latch>& latches) {
    archive.list(dimensions, [&archive](Network::Node& node) {
        archive(node.name, node.min, node.max, node.rest, node.isDirected);
        serializeEnvelope(archive, node.envelope);
    });
    archive.list(latches, [&archive](Network::Latch& latch) { archive(latch.state, latch.subject, latch.isBelow); });
}

void requireSound(const Network::Node& node) {
    const Envelope& envelope = node.envelope;
    const auto isTime = [](double seconds) { return seconds >= 0 && seconds <= limits::magnitude; };
    requireIntact(isTime(envelope.onset) && isTime(envelope.sustain) && envelope.decay > 0 &&
                  envelope.shape >= Shape::Exponential && envelope.shape <= Shape::Steady && node.min <= node.max &&
                  node.min >= -limits::magnitude && node.max <= limits::magnitude);
}

} // namespace

Succession::Succession(const Network& earlier, const Network& later)
    : dimensions(later.dimensions.size()), latches(later.latches.size()) {
    const FormerNames& names = later.formerNames;
    for (std::size_t was = 0; was < earlier.dimensions.size(); ++was) {
        const std::string& name = earlier.dimensions[was].name;
        const auto found = later.dimensionByName.find(names.present("dimension", name));
        if (found != later.dimensionByName.end() && (!dimensions[found->second] || found->first == name))
            dimensions[found->second] = was;
    }
    for (std::size_t was = 0; was < earlier.latches.size(); ++was) {
        const Network::Latch& old = earlier.latches[was];
        const std::string state = names.present("state", old.state);
        const std::string subject = names.present("group", names.present("dimension", old.subject));
        for (std::size_t is = 0; is < latches.size(); ++is) {
            const Network::Latch& own = later.latches[is];
            if (!latches[is] && own.state == state && own.subject == subject && own.isBelow == old.isBelow) {
                latches[is] = was;
                break;
            }
        }
    }
}

std::optional<std::size_t> Succession::successorOf(std::size_t dimension) const {
    const auto found = std::ranges::find(dimensions, dimension);
    return found == dimensions.end() ? std::nullopt : std::optional<std::size_t>(found - dimensions.begin());
}

double restAfter(const Network::Node& was, const Network::Node& is, double rest) {
    return rest == was.rest ? is.rest : std::clamp(rest, is.min, is.max);
}

bool takesSameStimuli(const Network::Node& was, const Network::Node& is) {
    return was.envelope == is.envelope && was.min == is.min && was.max == is.max;
}

Remains::Remains(double level, std::vector<Single> living, const Network::Node& is, double rest, Micros now)
    : undecayed(std::move(living)), fading(std::clamp(level, is.min, is.max) - rest) {
    if (is.envelope.shape == Shape::Steady)
        undecayed.clear();
    for (Single& single : undecayed) {
        single.envelope.decay = is.envelope.decay;
        single.envelope.shape = is.envelope.shape;
        fading -= single.worthAt(now);
    }
}

void writeOutline(ArchiveWriter& writer, const Network& network) {
    std::vector<Network::Node> dimensions = network.dimensions;
    std::vector<Network::Latch> latches = network.latches;
    serializeOutline(writer, dimensions, latches);
}

Network readOutline(ArchiveReader& reader) {
    Network network;
    serializeOutline(reader, network.dimensions, network.latches);
    std::ranges::for_each(network.dimensions, requireSound);
    network.indexNodes();
    requireIntact(network.dimensionByName.size() == network.dimensions.size() &&
                  network.dimensions.size() <= limits::dimensions && network.latches.size() <= limits::states &&
                  (network.latches.empty() || !network.dimensions.empty()));
    return network;
}

Network::Node olderNode(const std::string& name, const Envelope& envelope, const Network& later) {
    Network::Node node{name, -limits::magnitude, limits::magnitude, 0, envelope};
    if (const Network::Node* is = findNamed(later.dimensions, later.formerNames.present("dimension", name)))
        node = {name, is->min, is->max, is->rest, envelope};
    requireSound(node);
    return node;
}

} // namespace durative
