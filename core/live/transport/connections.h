#pragma once

#include "core/face/rig/shape_weights.h"
#include "core/live/transport/endpoint.h"

#include <optional>

namespace durative {

enum class Channel { Orders, Levels, Vmc, LiveLink, Page };
/// By `Channel`: its flag, and its attribute in a show.
inline constexpr std::array channelWords{"listen", "send", "vmc", "live-link", "page"};

/// A popular add-on for Blender reads only 312 bytes of a packet, which leaves six for this.
inline constexpr const char* usualLiveLinkSubject = "DER";

/// What a performance is connected to.
struct Connections {
    /// By `Channel`. What is absent is off.
    std::array<std::optional<Endpoint>, channelWords.size()> endpoints;
    FaceNames vmcNames = FaceNames::Vrm0;
    /// Live Link Face's name for the character.
    std::string subject = usualLiveLinkSubject;

    std::optional<Endpoint>& operator[](Channel channel) { return endpoints[static_cast<std::size_t>(channel)]; }
    bool operator==(const Connections&) const = default;
};

} // namespace durative
