#pragma once

#include "core/base/progress.h"

#include <condition_variable>
#include <cstddef>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace durative {

/// The one pool of threads. They sleep between runs, so that a crowd's tick neither starts one nor allocates.
class Workers {
public:
    using Task = std::function<void(std::size_t)>;

    /// Calls `task(i)` for each i below the count, on any threads, and returns when all are done. No task throws.
    using Lender = std::function<void(std::size_t count, const Task& task)>;

    /// Starts this many threads.
    explicit Workers(std::size_t count);
    /// Starts none, and gives its tasks to someone else's, in any order. It reports no progress.
    explicit Workers(Lender lender) : _lender(std::move(lender)) {}
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;
    ~Workers();

    /// Calls `task(i)` for each i below `count`, from the last down, on this thread and the others. Throws what a task
    /// threw. With `watch`, this thread only reports to it; if that throws, the tasks go on until the pool is
    /// destroyed.
    void run(std::size_t count, const Task& task, const Progress& watch = {});
    [[nodiscard]] std::size_t bytes() const;

private:
    void runOnOwnThreads(std::size_t count, const Task& task, const Progress& watch);
    /// Keeps what the task throws for `run`.
    void attempt(const Task& task, std::size_t number);
    void serve();
    void takeTasks(std::unique_lock<std::mutex>& lock);
    void stop();

    Lender _lender;
    std::mutex _mutex;
    std::condition_variable _begun;
    std::condition_variable _finished;
    const Task* _task = nullptr;
    std::size_t _untaken = 0;
    std::size_t _unfinished = 0;
    std::exception_ptr _failure;
    bool _isStopping = false;
    std::vector<std::thread> _threads;
};

} // namespace durative
