#pragma once

#include "core/live/run/order.h"

#include <map>

namespace durative {

/// Decides when orders go through. Nothing is saved up for longer than a second, so it is the same all day.
///
/// Faders are thinned: the latest value of each waits for its turn. A press goes through at once, behind all that
/// waits. Only a flood of one control is cut down, and that costs the others nothing.
class RateLimit {
public:
    /// Orders a second of each control: an impulse, a fader, a preset, a script, the calm, text...
    static constexpr double controlRate = 30;
    /// Of all faders together.
    static constexpr double fadersRate = 60;
    /// How many presses of one control may wait to be taken.
    static constexpr std::size_t mostWaiting = 64;

    /// False where it is dropped, as part of a flood. `now` never goes back.
    bool admit(Order order, Micros now);
    /// The orders whose time has come, in order.
    std::vector<Order> take(Micros now);

    /// How many values of faders have given way to later ones.
    [[nodiscard]] std::uint64_t replaced() const { return _replaced; }
    /// Takes back the waiting orders for which `isRefused(order)`, and counts them.
    template <class IsRefused>
    std::size_t withdraw(IsRefused isRefused) {
        for (auto& [key, control] : _controls)
            control.waiting = 0;
        return std::erase_if(_ready, isRefused) + std::erase_if(_held, isRefused);
    }

private:
    /// It comes back at `rate` a second, until `burst` are saved up.
    struct Allowance {
        double rate = controlRate;
        double burst = controlRate;
        double spent = 0;
        Micros at = 0;

        void recover(Micros now);
        bool hasOne(Micros now);
        /// It goes into no debt.
        void spend(Micros now);
    };

    struct Control {
        Allowance presses;
        Allowance slides{.burst = 2}; // so that frames which come unevenly cost it nothing
        std::size_t waiting = 0;

        bool press(Micros now);
    };

    Control& controlOf(const Order& order);
    void hold(Order order, Micros now);
    void letThrough(Order order, Micros now);

    std::map<std::pair<std::size_t, std::string>, Control> _controls;
    Allowance _faders{fadersRate, fadersRate};
    std::vector<Order> _ready;
    /// The latest value of each fader. The one that has waited longest is first.
    std::vector<Order> _held;
    /// The last order that went through, if that was a calm.
    std::optional<CalmOrder> _lastCalm;
    std::uint64_t _replaced = 0;
};

} // namespace durative
