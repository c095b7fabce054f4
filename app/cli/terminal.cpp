#include "app/cli/terminal.h"

#include "core/io/files.h"

#include <chrono>
#include <csignal>
#include <cstdio>

#include <unistd.h>

namespace durative {
namespace {

volatile std::sig_atomic_t stopRequested = 0;

class ProgressLine {
public:
    explicit ProgressLine(bool wanted) : _wanted(wanted) {}
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() {
        if (_shown >= 0)
            std::fputs("\r    \r", stderr);
    }

    void show(double done) {
        const int percent = static_cast<int>(100 * done);
        if (!_wanted || percent == _shown || std::chrono::steady_clock::now() - _start < std::chrono::seconds(1))
            return;
        _shown = percent;
        std::fprintf(stderr, "\r%3d%%", percent);
    }

private:
    bool _wanted;
    int _shown = -1;
    std::chrono::steady_clock::time_point _start = std::chrono::steady_clock::now();
};

void requireWritten(bool written) {
    if (!written)
        throw FileError("durative: cannot write the output: " + std::generic_category().message(errno));
}

} // namespace

void writeOutput(const std::optional<std::string>& path,
                 const std::function<void(const TextSink&, const Progress&)>& produce) {
    ProgressLine line(::isatty(STDERR_FILENO) && (path || !::isatty(STDOUT_FILENO)));
    const Progress progress = [&line](double done) {
        if (stopRequested)
            throw Cancelled();
        line.show(done);
    };
    if (!path) {
        produce(
            [](std::string_view text) {
                requireWritten(std::fwrite(text.data(), 1, text.size(), stdout) == text.size());
            },
            progress);
        requireWritten(std::fflush(stdout) == 0);
        return;
    }
    AtomicFile file(*path);
    for (const int signal : {SIGINT, SIGTERM}) // so that the unfinished file is removed
        std::signal(signal, [](int) { stopRequested = 1; });
    produce([&file](std::string_view text) { file.write(text); }, progress);
    file.commit();
}

} // namespace durative
