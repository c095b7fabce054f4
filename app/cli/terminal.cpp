#include "app/cli/terminal.h"

#include "core/base/files.h"
#include "core/base/paths.h"
#include "core/base/sqlite/lock_wait.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdio>

#include <uv.h>

namespace durative {
namespace {

/// Any thread may take the signal.
std::atomic<bool> stopRequested = false;

void handleStopSignals(void (*handler)(int)) {
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, handler);
}

/// Catches them for as long as it lives.
struct StopSignals {
    StopSignals() { catchStopSignals(); }
    StopSignals(const StopSignals&) = delete;
    StopSignals& operator=(const StopSignals&) = delete;
    ~StopSignals() { handleStopSignals(SIG_DFL); }
};

class ProgressLine {
public:
    explicit ProgressLine(bool wanted) : _wanted(wanted) {}
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() {
        if (_shown >= 0)
            std::fprintf(stderr, "\r%*s\r", barLength + 7, "");
    }

    void report(double done) {
        if (stopRequested)
            throw Cancelled();
        const int percent = static_cast<int>(100 * done);
        if (!_wanted || percent == _shown || std::chrono::steady_clock::now() - _start < std::chrono::seconds(1))
            return;
        _shown = percent;
        const std::string filled(std::clamp(percent, 0, 100) * barLength / 100, '#');
        std::fprintf(stderr, "\r[%-*s] %3d%%", barLength, filled.c_str(), percent);
    }

private:
    static constexpr int barLength = 30;

    bool _wanted;
    int _shown = -1;
    std::chrono::steady_clock::time_point _start = std::chrono::steady_clock::now();
};

void requireWritten(bool written) {
    if (!written)
        throw FileError("durative: cannot write the output: " + std::generic_category().message(errno));
}

} // namespace

bool isTerminal(int descriptor) {
    return uv_guess_handle(descriptor) == UV_TTY;
}

void catchStopSignals() {
    handleStopSignals([](int) { stopRequested = true; });
    static const std::function<bool()> isStopped = isStopRequested;
    cancelsLockWait = &isStopped;
}

bool isStopRequested() {
    return stopRequested;
}

void writeOutput(const std::optional<std::string>& path,
                 const std::function<void(const TextSink&, const Progress&)>& produce) {
    ProgressLine line(isTerminal(errorDescriptor) && (path || !isTerminal(outputDescriptor)));
    const Progress progress = [&line](double done) { line.report(done); };
    if (!path) {
        produce(
            [](std::string_view text) {
                requireWritten(std::fwrite(text.data(), 1, text.size(), stdout) == text.size());
            },
            progress);
        requireWritten(std::fflush(stdout) == 0);
        return;
    }
    AtomicFile file(pathFromUtf8(*path));
    const StopSignals signals; // so that the unfinished file is removed
    produce([&file](std::string_view text) { file.write(text); }, progress);
    file.commit();
}

void print(std::string_view text, const std::optional<std::string>& path) {
    writeOutput(path, [text](const TextSink& sink, const Progress&) { sink(text); });
}

void withProgress(const std::function<void(const Progress&)>& work) {
    ProgressLine line(isTerminal(errorDescriptor));
    const StopSignals signals;
    work([&line](double done) { line.report(done); });
    if (stopRequested) // since the last report
        throw Cancelled();
}

std::string countOf(std::size_t count, std::string_view noun) {
    return std::to_string(count) + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

} // namespace durative
