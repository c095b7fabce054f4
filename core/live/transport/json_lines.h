#pragma once

#include "core/live/run/order.h"
#include "core/live/transport/frame.h"
#include "core/live/transport/status.h"

// What `durative serve --stdio` reads and writes: one JSON object a line. docs/live.md describes it.

namespace durative {

struct Request {
    /// As JSON, to be given back; empty without one.
    std::string id;
    std::optional<Order> order;
    /// How far to move the clock.
    std::optional<Micros> advance;
    /// Whether to write every frame from now on.
    std::optional<bool> watch;
    /// Asks for the face too.
    std::optional<FaceNames> face;
    /// Why it cannot be done. Then only the id counts.
    std::string problem;
};

/// Its order has been checked against the character.
Request readRequest(std::string_view line, const Character& character);

// Each ends in a line feed.

std::string readyLine(const Character& character, const Connection& listening);
std::string errorLine(const Request& request, std::uint64_t lineNumber);
/// `type` is `reply` or `frame`. `missed` counts activations that are left out.
std::string stateLine(std::string_view type, const Request& request, const LiveFrame& frame, std::uint64_t missed);

} // namespace durative
