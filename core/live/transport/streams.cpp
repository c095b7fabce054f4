#include "core/live/transport/streams.h"

#include "core/face/rig/live_link.h"
#include "core/live/transport/osc.h"

#include <fmt/format.h>

#include <bit>

namespace durative {
namespace {

void appendBigEndian(std::string& bytes, std::uint32_t value) {
    for (const int shift : {24, 16, 8, 0})
        bytes += static_cast<char>(value >> shift);
}

} // namespace

std::vector<std::string> levelPackets(const LiveFrame& frame) {
    const LevelNames names(frame.state);
    const Network& network = *names.network;
    // Brackets mean a pattern in an OSC address, so they come escaped.
    const auto address = [](std::string_view sort, std::string_view name) {
        return fmt::format("/durative/{}/{}", sort, toAddressPart(name));
    };
    std::vector<OscMessage> messages{{"/durative/time", {toSeconds(frame.state.now())}}};
    for (const Activation& activation : frame.activations)
        messages.push_back({address("activation", names.nameOf(activation)), {activation.strength}});
    for (const LevelId level : names.columns())
        messages.push_back({address("level", names.nameOf(level)), {frame.state.level(level)}});
    if (!network.stateRules.empty())
        messages.push_back({"/durative/state", {network.stateName(frame.state.stateTowards(nobody))}});
    for (Target target = 0; network.hasDirectedLatch() && target < std::ssize(names.targets); ++target)
        messages.push_back(
            {address("state", names.targets[target]), {network.stateName(frame.state.stateTowards(target))}});
    return oscPackets(messages);
}

std::vector<std::string> vmcPackets(const LiveFrame& frame, FaceNames names) {
    constexpr std::int32_t loaded = 1;
    std::vector<OscMessage> messages{{"/VMC/Ext/OK", {loaded}}, {"/VMC/Ext/T", {toSeconds(frame.state.now())}}};
    for (const ShapeWeight& shape : shapeWeights(frame.pose, names)) {
        std::string name(shape.name);
        if (names == FaceNames::Arkit)
            name[0] += 'A' - 'a'; // as "perfect sync" avatars spell them; VMC minds the case
        messages.push_back({"/VMC/Ext/Blend/Val", {std::move(name), double{shape.weight}}});
    }
    messages.push_back({"/VMC/Ext/Blend/Apply"});
    return oscPackets(messages);
}

std::string liveLinkPacket(const LiveFrame& frame, std::string_view subject) {
    constexpr char version = 6;
    // Some receivers count on the length of an iPhone's.
    constexpr std::string_view device = "6D1F0C52-8A37-4E19-B5D4-44757261746E";
    constexpr std::uint32_t rate = 60;
    constexpr Micros day = microsPerSecond * 24 * 3600; // where a timecode starts again

    std::string bytes(1, version);
    for (const std::string_view text : {device, subject}) {
        appendBigEndian(bytes, static_cast<std::uint32_t>(text.size()));
        bytes += text;
    }
    const Micros millionthsOfFrames = frame.state.now() % day * rate;
    appendBigEndian(bytes, static_cast<std::uint32_t>(millionthsOfFrames / microsPerSecond));
    appendBigEndian(bytes,
                    std::bit_cast<std::uint32_t>(static_cast<float>(toSeconds(millionthsOfFrames % microsPerSecond))));
    appendBigEndian(bytes, rate);
    appendBigEndian(bytes, 1);
    bytes += static_cast<char>(liveLinkCount);
    for (const float value : liveLinkValues(frame.pose))
        appendBigEndian(bytes, std::bit_cast<std::uint32_t>(value));
    return bytes;
}

} // namespace durative
