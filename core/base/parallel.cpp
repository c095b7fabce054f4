#include "core/base/parallel.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <thread>
#include <vector>

namespace durative {

void inParallel(std::size_t count, const std::function<void(std::size_t, const Progress&)>& task,
                const Progress& progress) {
    constexpr std::chrono::milliseconds betweenReports(20);
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> finished = 0;
    std::atomic<bool> stopping = false;
    const Progress pulse = [&stopping](double) {
        if (stopping)
            throw Cancelled();
    };
    const auto work = [&] {
        try {
            for (std::size_t i = next++; i < count && !stopping; i = next++, ++finished)
                task(i, pulse);
        } catch (...) {
            if (!stopping.exchange(true)) // later ones only follow from the first
                throw;
        }
    };

    std::vector<std::future<void>> workers; // each waits for its thread as it goes
    try {
        while (workers.size() < std::min<std::size_t>(count, std::max(1U, std::thread::hardware_concurrency())))
            workers.push_back(std::async(std::launch::async, work));
        for (std::future<void>& worker : workers) {
            do {
                if (progress)
                    progress(static_cast<double>(finished) / static_cast<double>(count));
            } while (worker.wait_for(betweenReports) != std::future_status::ready);
            worker.get();
        }
    } catch (...) {
        stopping = true;
        throw;
    }
}

} // namespace durative
