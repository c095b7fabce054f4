#pragma once

#include "core/live/run/order.h"

#include <functional>

// How orders are spelt, alike in OSC and in JSON lines. Those that are events follow the table of events.

namespace durative {

struct OrderForm {
    /// In an OSC address, and as a JSON key.
    std::string_view word;
    /// What it is about. An order without that has a field without a name.
    Field subject;
    std::vector<Field> attributes;
    /// For an order that is no event: makes it from its subject, and from its seconds where those are given.
    std::function<Order(const std::string& subject, std::optional<double> over)> make;
    /// For one that is.
    std::span<const EventSpec> kinds;
};

const std::vector<OrderForm>& orderForms();

/// An attribute of a form, or its subject, and the value that a message has for it.
struct GivenValue {
    const Field* field = nullptr;
    std::variant<double, std::string> value;
};

/// Throws `std::invalid_argument` where a value is missing or of the wrong sort. Ranges are left to `objectionTo`.
Order orderFrom(const OrderForm& form, const std::vector<GivenValue>& given);

} // namespace durative
