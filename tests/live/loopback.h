#pragma once

#include "core/live/transport/osc.h"
#include "core/live/transport/udp.h"

#include "tests/support/samples.h"

#include <QProcess>

#include <functional>
#include <random>

namespace durative::test {

inline constexpr int livePatienceMillis = 60'000;

/// A port on 127.0.0.1 that the system has picked.
class Loopback {
public:
    [[nodiscard]] Endpoint endpoint() const { return _socket.address().endpoint(); }
    [[nodiscard]] QString text() const { return QString::fromStdString(endpoint().text()); }

    void send(std::uint16_t port, std::string_view packet) const;
    /// Throws where none comes.
    std::string receive();
    /// Reads until a message is wanted; false where none is.
    bool waitFor(const std::function<bool(const OscMessage&)>& isWanted, int millis = livePatienceMillis);

private:
    UdpSocket _socket{UdpSocket::Use::Listen, lookUpAddress({})};
};

/// `durative serve` for the example actor.
class Serving : public QProcess {
public:
    explicit Serving(const QStringList& flags, const QString& character = actorPath());
    ~Serving() override;
    Serving(const Serving&) = delete;
    Serving& operator=(const Serving&) = delete;

    /// Returns all of standard error so far, or throws.
    QString waitForRemark(const QString& part);
    /// Waits until it listens.
    std::uint16_t port();
    /// Throws where none comes.
    QByteArray nextLine();
    /// After a signal unless that is 0. -1 where it did not exit by itself.
    int finish(int signal = 0);

private:
    QString _remarks;
};

std::string oscPacket(const OscMessage& message);
/// Random bytes, or a sound packet that has been damaged or cut.
std::string junkPacket(std::mt19937& random);

} // namespace durative::test
