#include "core/base/uv/event_loop.h"

#include "core/base/platform.h"

#include <algorithm>
#include <stdexcept>
#include <string>

namespace durative {

EventLoop::EventLoop() {
    reserveStandardDescriptors(); // libuv aborts rather than close one of them
    if (const int error = uv_loop_init(&_loop))
        throw std::runtime_error(std::string("cannot wait for the system's events: ") + uv_strerror(error));
    uv_timer_init(&_loop, &_timer);
}

EventLoop::~EventLoop() {
    const auto closeHandle = [](uv_handle_t* handle, void*) {
        if (!uv_is_closing(handle))
            uv_close(handle, nullptr);
    };
    uv_walk(&_loop, closeHandle, nullptr);
    uv_run(&_loop, UV_RUN_DEFAULT);
    uv_loop_close(&_loop);
}

bool EventLoop::turn(std::chrono::milliseconds patience) {
    // A timer that is already due fires before the wait, which only a stop then keeps short.
    const auto stop = [](uv_timer_t* timer) { uv_stop(timer->loop); };
    uv_update_time(&_loop);
    uv_timer_start(&_timer, stop, std::max<std::int64_t>(patience.count(), 0), 0);
    uv_run(&_loop, UV_RUN_ONCE);
    return uv_is_active(reinterpret_cast<uv_handle_t*>(&_timer)) != 0;
}

} // namespace durative
