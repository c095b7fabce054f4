#include "core/base/workers.h"

#include <utility>

namespace durative {

Workers::Workers(std::size_t count) {
    try {
        while (_threads.size() < count)
            _threads.emplace_back([this] { serve(); });
    } catch (...) {
        stop();
        throw;
    }
}

Workers::~Workers() {
    stop();
}

void Workers::run(std::size_t count, const Task& task, const Progress& watch) {
    const auto guarded = [&](std::size_t number) { attempt(task, number); };
    if (!_lender)
        runOnOwnThreads(count, task, watch);
    else if (count > 0)
        _lender(count, std::cref(guarded));
    if (_failure)
        std::rethrow_exception(std::exchange(_failure, nullptr));
}

void Workers::runOnOwnThreads(std::size_t count, const Task& task, const Progress& watch) {
    constexpr std::chrono::milliseconds betweenReports(20);
    const auto isDone = [this] { return _unfinished == 0; };
    std::unique_lock lock(_mutex);
    _task = &task;
    _untaken = _unfinished = count;
    _begun.notify_all();
    if (watch) {
        do {
            const double done = 1 - static_cast<double>(_unfinished) / static_cast<double>(count);
            lock.unlock();
            watch(done);
            lock.lock();
        } while (!_finished.wait_for(lock, betweenReports, isDone));
    }
    takeTasks(lock);
    _finished.wait(lock, isDone);
}

void Workers::attempt(const Task& task, std::size_t number) {
    try {
        task(number);
    } catch (...) {
        const std::scoped_lock lock(_mutex);
        _failure = std::current_exception();
    }
}

std::size_t Workers::bytes() const {
    return sizeof(Workers) + _threads.capacity() * sizeof(std::thread);
}

void Workers::serve() {
    std::unique_lock lock(_mutex);
    while (!_isStopping) {
        takeTasks(lock);
        _begun.wait(lock, [this] { return _isStopping || _untaken > 0; });
    }
}

void Workers::takeTasks(std::unique_lock<std::mutex>& lock) {
    while (_untaken > 0) {
        const std::size_t taken = --_untaken;
        lock.unlock();
        attempt(*_task, taken);
        lock.lock();
        if (--_unfinished == 0)
            _finished.notify_one();
    }
}

void Workers::stop() {
    {
        const std::scoped_lock lock(_mutex);
        _isStopping = true;
    }
    _begun.notify_all();
    for (std::thread& thread : _threads)
        thread.join();
}

} // namespace durative
