#pragma once

#include <exception>
#include <functional>

namespace durative {

/// Long work calls this now and then with the share that is done, 0 to 1. It cancels the work by throwing `Cancelled`.
using Progress = std::function<void(double)>;

struct Cancelled : std::exception {
    [[nodiscard]] const char* what() const noexcept override { return "cancelled"; }
};

/// The part of `whole` from one share to another, as a progress of its own. `whole` must outlive it.
inline Progress partOf(const Progress& whole, double from, double to) {
    if (!whole)
        return {};
    return [&whole, from, to](double done) { whole(from + done * (to - from)); };
}

} // namespace durative
