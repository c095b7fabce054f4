#include "tests/live/loopback.h"

#include "tests/support/samples.h"

#include <QDeadlineTimer>
#include <QRegularExpression>

#include <csignal>

namespace durative::test {

void Loopback::send(std::uint16_t port, std::string_view packet) const {
    if (const std::string problem = _socket.send(packet, lookUpAddress({.port = port})); !problem.empty())
        throw std::runtime_error(problem);
}

std::string Loopback::receive() {
    const auto datagram = _socket.receive(std::chrono::milliseconds(livePatienceMillis));
    if (!datagram)
        throw std::runtime_error("no packet came");
    return datagram->bytes;
}

bool Loopback::waitFor(const std::function<bool(const OscMessage&)>& isWanted, int millis) {
    for (const QDeadlineTimer deadline(millis); !deadline.hasExpired();)
        if (const auto datagram = _socket.receive(std::chrono::milliseconds(deadline.remainingTime())))
            if (std::ranges::any_of(readOsc(datagram->bytes), isWanted))
                return true;
    return false;
}

Serving::Serving(const QStringList& flags, const QString& character) {
    start(programPath("durative"), QStringList{"serve", character} + flags);
    waitForStarted(livePatienceMillis);
}

Serving::~Serving() {
    kill();
    waitForFinished();
}

QString Serving::waitForRemark(const QString& part) {
    setReadChannel(StandardError);
    const QDeadlineTimer deadline(livePatienceMillis);
    while (!(_remarks += readAllStandardError()).contains(part))
        if (!waitForReadyRead(static_cast<int>(deadline.remainingTime())) && bytesAvailable() == 0)
            throw std::runtime_error(("no remark with '" + part + "' among: " + _remarks).toStdString());
    return _remarks;
}

std::uint16_t Serving::port() {
    const QString remarks = waitForRemark("listening");
    const QString digits =
        QRegularExpression(R"(listening for OSC on 127\.0\.0\.1:(\d+)\n)").match(remarks).captured(1);
    if (digits.isEmpty())
        throw std::runtime_error("it does not listen on loopback: " + remarks.toStdString());
    return digits.toUShort();
}

QByteArray Serving::nextLine() {
    setReadChannel(StandardOutput);
    while (!canReadLine())
        if (!waitForReadyRead(livePatienceMillis) && !canReadLine())
            throw std::runtime_error("no line came: " + readAllStandardError().toStdString());
    return readLine();
}

int Serving::finish(int signal) {
    if (signal != 0 && processId() > 0)
        ::kill(static_cast<pid_t>(processId()), signal);
    waitForFinished(livePatienceMillis);
    return state() == NotRunning && exitStatus() == NormalExit ? exitCode() : -1;
}

std::string oscPacket(const OscMessage& message) {
    return oscPackets({&message, 1}).at(0);
}

std::string junkPacket(std::mt19937& random) {
    constexpr std::size_t bundleHead = 20;
    std::string bytes = oscPacket({"/durative/set", {"nothing", 0.5, 2}});
    if (random() % 2 == 0)
        bytes.erase(0, bundleHead);
    if (random() % 4 == 0) {
        bytes.resize(random() % 200);
        std::ranges::generate(bytes, [&random] { return static_cast<char>(random()); });
        return bytes;
    }
    constexpr std::string_view telling("\0\xFF\x1B,bsd#/", 9);
    for (auto damages = 1 + random() % 3; damages > 0; --damages)
        bytes[random() % bytes.size()] =
            random() % 2 == 0 ? telling[random() % telling.size()] : static_cast<char>(random());
    if (random() % 3 == 0)
        bytes.resize(random() % bytes.size());
    return bytes;
}

} // namespace durative::test
