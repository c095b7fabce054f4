#pragma once

#include "core/live/run/order.h"
#include "core/live/transport/osc.h"

namespace durative {

/// What a message asks for. With neither an order nor a problem it is a button's release.
struct Asked {
    std::optional<Order> order;
    std::string problem;
};

/// The order has not been checked against a character.
Asked askedBy(const OscMessage& message);

/// Its address and arguments, short and printable.
std::string logTextOf(const OscMessage& message);

} // namespace durative
