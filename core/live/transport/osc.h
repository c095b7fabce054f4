#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <variant>
#include <vector>

// Open Sound Control's packets.

namespace durative {

/// Every number that is read is a double, which is sent as a float.
using OscArgument = std::variant<double, std::string, std::int32_t>;

struct OscMessage {
    std::string address;
    std::vector<OscArgument> arguments;
    /// Why it could not be read. It may still have an address.
    std::string problem;

    bool operator==(const OscMessage&) const = default;
};

/// The messages of any bytes, at least one unless they are an empty bundle. Time tags are left out, as are the
/// arguments nil and impulse. True is 1, false is 0, and a float is the shortest decimal that rounds to it.
std::vector<OscMessage> readOsc(std::string_view packet);

/// Below the MTU of Ethernet, Wi-Fi, common tunnels and any IPv6 link, with room for their headers.
inline constexpr std::size_t oscPacketBytes = 1200;

/// Bundles of the messages in order, each of `oscPacketBytes` at most unless one message is longer.
std::vector<std::string> oscPackets(std::span<const OscMessage> messages);

/// A name as one part of an address: what OSC reserves, `%` and control characters become `%20` and so on.
std::string toAddressPart(std::string_view name);

} // namespace durative
