#pragma once

#include "core/live/run/order.h"

#include <map>

namespace durative {

/// Lets orders through at a pace that a frame can follow, and that a recording can hold for a day. It counts the
/// events that they add.
///
/// Each control (an impulse, a dimension, a preset, a script, the calm, text) has an allowance of its own, so that a
/// flood of one leaves the others answering. All draw on one reserve too. Once that runs low, events cost a control
/// more, which slows only those that are busy.
class RateLimit {
public:
    /// Events a second for each control, and how many it may save up.
    static constexpr double controlRate = 30;
    static constexpr double controlBurst = 30;
    /// The same for the reserve.
    static constexpr double lastingRate = 10;
    static constexpr double reserve = 100'000;

    /// Takes the order's cost if there is anything left, and may so go into debt. `now` never goes back.
    bool allows(const Order& order, const Character& character, Micros now);
    /// For an order that must go through.
    void charge(const Order& order, const Character& character);

private:
    struct Allowance {
        double spent = 0;
        Micros at = 0;

        void recover(double rate, Micros now);
    };

    std::map<std::pair<Order::Verb, std::string>, Allowance> _controls;
    Allowance _reserve;
};

} // namespace durative
