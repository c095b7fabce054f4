#pragma once

#include <uv.h>

#include <chrono>

namespace durative {

/// A libuv loop, for one thread at a time. It closes its handles as it goes, so they must be declared before it.
class EventLoop {
public:
    /// Throws `std::runtime_error`.
    EventLoop();
    ~EventLoop();
    EventLoop(const EventLoop&) = delete;
    EventLoop& operator=(const EventLoop&) = delete;

    [[nodiscard]] uv_loop_t* get() { return &_loop; }
    /// Waits until something happens, and runs its callbacks. False where the time ran out.
    bool turn(std::chrono::milliseconds patience);

private:
    uv_loop_t _loop{};
    uv_timer_t _timer{};
};

} // namespace durative
