#pragma once

#include "core/engine/sim/causes.h"
#include "core/live/run/order.h"
#include "core/live/transport/frame.h"
#include "core/live/transport/status.h"

#include <deque>

// What `durative serve --stdio` reads and writes: one JSON object a line. docs/reference/live.md describes it.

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
    /// Asks for the causes of a level, by its present name and its target.
    std::optional<std::pair<std::string, std::string>> why;
    /// Asks for a description for this listener, who may be empty.
    std::optional<std::string> describe;
    bool save = false;
    /// Saved bytes to go on from.
    std::optional<std::string> restore;
    /// Why it cannot be done. Then only the id counts.
    std::string problem;
};

/// What a line holds besides the frame.
struct Answers {
    /// How many activations are left out.
    std::uint64_t missed = 0;
    std::deque<Line> said;
    std::optional<Reasons> why;
    std::optional<std::string> description;
    std::optional<std::string> saved;
};

/// Its order has been checked against the character.
Request readRequest(std::string_view line, const Character& character);

// Each ends in a line feed.

std::string readyLine(const Character& character, const LinkStatus& status);
std::string errorLine(const Request& request, std::uint64_t lineNumber);
/// `type` is `reply` or `frame`.
std::string stateLine(std::string_view type, const Request& request, const LiveFrame& frame, const Answers& answers);

} // namespace durative
