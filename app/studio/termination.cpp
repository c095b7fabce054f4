#include "app/studio/termination.h"

#include <QCoreApplication>
#include <QSocketNotifier>

#include <csignal>
#include <system_error>
#include <unistd.h>

#include <fcntl.h>

namespace durative {
namespace {

/// A handler may do little more than write to a pipe.
std::array<int, 2> signalPipe;

void passSignalOn(int number) {
    constexpr unsigned patienceSeconds = 10;
    const int error = errno;
    if (const unsigned left = alarm(patienceSeconds); left > 0)
        alarm(left);
    [[maybe_unused]] const auto written = write(signalPipe[1], &number, sizeof number);
    errno = error;
}

} // namespace

void runBeforeTermination(std::function<void()> last) {
    if (pipe2(signalPipe.data(), O_CLOEXEC | O_NONBLOCK) != 0)
        throw std::system_error(errno, std::generic_category(), "cannot listen for signals");
    auto* notifier = new QSocketNotifier(signalPipe[0], QSocketNotifier::Read, QCoreApplication::instance());
    QObject::connect(notifier, &QSocketNotifier::activated, notifier, [last = std::move(last)] {
        if (int number = 0; read(signalPipe[0], &number, sizeof number) == sizeof number) {
            last();
            std::signal(number, SIG_DFL);
            std::raise(number);
        }
    });
    for (const int number : {SIGTERM, SIGINT, SIGHUP})
        if (std::signal(number, passSignalOn) == SIG_IGN)
            std::signal(number, SIG_IGN);
}

} // namespace durative
