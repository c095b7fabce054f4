#include "core/base/parallel.h"

#include "core/base/workers.h"

#include <algorithm>
#include <atomic>

namespace durative {

void inParallel(std::size_t count, const std::function<void(std::size_t, const Progress&)>& task,
                const Progress& progress) {
    if (count == 0)
        return;
    std::atomic<bool> stopping = false;
    const Progress pulse = [&stopping](double) {
        if (stopping)
            throw Cancelled();
    };
    const Workers::Task work = [&](std::size_t left) {
        try {
            if (!stopping)
                task(count - 1 - left, pulse);
        } catch (...) {
            if (!stopping.exchange(true)) // later ones only follow from the first
                throw;
        }
    };
    Workers workers(std::clamp<std::size_t>(std::thread::hardware_concurrency(), 1, count));
    try {
        workers.run(count, work, progress ? Progress(std::cref(progress)) : Progress([](double) {}));
    } catch (...) {
        stopping = true;
        throw;
    }
}

} // namespace durative
