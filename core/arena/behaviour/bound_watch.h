#pragma once

#include "core/analysis/contract/verdict.h"
#include "core/engine/sim/debt.h"

namespace durative {

/// Follows a character's bounds while it lives, where `judge` needs a finished run. It sees only the states that it
/// is shown.
class BoundWatch {
public:
    BoundWatch(const Network& network, std::span<const Bound> bounds);

    void observe(const State& state);

    [[nodiscard]] const std::vector<Terms::Limit>& limits() const { return _limits; }
    /// Whether the level is past that limit, with a debt that has passed its grace.
    [[nodiscard]] bool isViolated(std::size_t limit) const;
    /// The first such limit.
    [[nodiscard]] std::optional<std::size_t> violated() const;

private:
    std::vector<Terms::Limit> _limits;
    /// By limit.
    std::vector<Debt> _debts;
    Micros _now = 0;
};

} // namespace durative
