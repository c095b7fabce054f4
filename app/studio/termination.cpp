#include "app/studio/termination.h"

#include "core/base/uv/event_loop.h"

#include <QCoreApplication>

#include <array>
#include <csignal>
#include <memory>
#include <thread>

namespace durative {
namespace {

struct TerminationWatch {
    int caught = 0;
    std::array<uv_signal_t, 3> handles{};
    EventLoop loop;

    TerminationWatch() {
        const auto note = [](uv_signal_t* handle, int number) { *static_cast<int*>(handle->data) = number; };
        uv_signal_t* handle = handles.data();
        for (const int number : {SIGTERM, SIGINT, SIGHUP}) {
            if (std::signal(number, SIG_IGN) == SIG_IGN)
                continue;
            uv_signal_init(loop.get(), handle);
            handle->data = &caught;
            uv_signal_start(handle++, note, number);
        }
    }
};

} // namespace

void runBeforeTermination(std::function<void()> last) {
    std::thread([watch = std::make_unique<TerminationWatch>(), last = std::move(last)] {
        constexpr std::chrono::seconds patience(10);
        while (watch->caught == 0)
            watch->loop.turn(std::chrono::hours(24));
        const auto end = [number = watch->caught] {
            std::signal(number, SIG_DFL);
            std::raise(number);
        };
        QMetaObject::invokeMethod(QCoreApplication::instance(), [&] {
            last();
            end();
        });
        std::this_thread::sleep_for(patience);
        end();
    }).detach();
}

} // namespace durative
