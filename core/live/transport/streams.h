#pragma once

#include "core/live/transport/frame.h"
#include "core/model/character.h"

#include <string>
#include <vector>

// A frame as the packets of each stream.

namespace durative {

/// OSC: `/durative/time`, then `/durative/activation/NAME` for each activation and `/durative/level/NAME` for each
/// dimension.
std::vector<std::string> levelPackets(const LiveFrame& frame);

/// The turns of the head and the eyes, and the face's shapes.
std::vector<std::string> vmcPackets(const LiveFrame& frame, FaceNames names);

/// Unreal reads no more than about a thousand bytes of a packet.
inline constexpr std::size_t liveLinkSubjectBytes = 200;

std::string liveLinkPacket(const LiveFrame& frame, std::string_view subject);

} // namespace durative
