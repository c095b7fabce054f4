#include "core/live/transport/link.h"

#include "core/live/transport/inbox.h"
#include "core/live/transport/sender.h"
#include "core/live/transport/streams.h"

#include <fmt/format.h>

#include <atomic>
#include <thread>

namespace durative {

struct Link::Parts {
    explicit Parts(std::shared_ptr<const Character> given) : inbox(std::move(given)) {}

    [[nodiscard]] Micros now() const {
        return std::chrono::duration_cast<std::chrono::microseconds>(std::chrono::steady_clock::now() - began).count();
    }

    void readPackets() {
        while (!stopping)
            if (const auto datagram = socket->receive(std::chrono::hours(1)); datagram && !stopping) {
                ++packets;
                inbox.receive(datagram->bytes, datagram->sender.endpoint().text(), now());
            }
    }

    Inbox inbox;
    const std::chrono::steady_clock::time_point began = std::chrono::steady_clock::now();

    Connection listening;
    std::unique_ptr<UdpSocket> socket;
    std::thread reader;
    std::atomic<bool> stopping = false;
    std::atomic<std::uint64_t> packets = 0;
    /// On sockets that are closed by now.
    std::uint64_t lostEarlier = 0;

    std::unique_ptr<Sender> levels;
    std::unique_ptr<Sender> vmc;
    std::unique_ptr<Sender> liveLink;
    FaceNames vmcNames = FaceNames::Vrm0;
    std::string subject;
};

Link::Link(std::shared_ptr<const Character> character) : _parts(std::make_unique<Parts>(std::move(character))) {}

Link::~Link() {
    stopListening();
}

void Link::setCharacter(std::shared_ptr<const Character> character) {
    _parts->inbox.setCharacter(std::move(character));
}

Endpoint Link::listen(const Endpoint& endpoint) {
    stopListening();
    try {
        const auto address = numericAddress(endpoint.host == "localhost" ? Endpoint{.port = endpoint.port} : endpoint);
        if (!address)
            throw LinkError(fmt::format("cannot listen on {}: give one of this machine's addresses in digits, or "
                                        "0.0.0.0 for all of them",
                                        inQuotes(endpoint.host)));
        _parts->socket = std::make_unique<UdpSocket>(UdpSocket::Use::Listen, *address);
    } catch (const LinkError& error) {
        _parts->listening = {Connection::State::Failed, endpoint, error.what()};
        throw;
    }
    _parts->listening = {Connection::State::Open, _parts->socket->address().endpoint()};
    _parts->stopping = false;
    _parts->reader = std::thread(&Parts::readPackets, _parts.get());
    return _parts->listening.endpoint;
}

void Link::stopListening() {
    if (_parts->reader.joinable()) {
        _parts->stopping = true;
        _parts->socket->interrupt();
        _parts->reader.join();
        _parts->lostEarlier += _parts->socket->lostPackets();
    }
    _parts->socket.reset();
    _parts->listening = {};
    _parts->packets = 0;
}

std::vector<Order> Link::takeOrders() {
    return _parts->inbox.take(_parts->now());
}

void Link::sendLevelsTo(const Endpoint& receiver) {
    _parts->levels = std::make_unique<Sender>(receiver);
}

void Link::sendVmcTo(const Endpoint& receiver, FaceNames names) {
    _parts->vmc = std::make_unique<Sender>(receiver);
    _parts->vmcNames = names;
}

void Link::sendLiveLinkTo(const Endpoint& receiver, std::string subject) {
    if (subject.empty() || subject.size() > liveLinkSubjectBytes)
        throw LinkError(fmt::format("a Live Link subject needs a name of 1 to {} bytes", liveLinkSubjectBytes));
    _parts->liveLink = std::make_unique<Sender>(receiver);
    _parts->subject = std::move(subject);
}

void Link::stopSending(Stream stream) {
    (stream == Stream::Levels ? _parts->levels : stream == Stream::Vmc ? _parts->vmc : _parts->liveLink).reset();
}

bool Link::isSending() const {
    return _parts->levels || _parts->vmc || _parts->liveLink;
}

void Link::send(const LiveFrame& frame) {
    if (_parts->levels)
        _parts->levels->send(levelPackets(frame));
    if (_parts->vmc)
        _parts->vmc->send(vmcPackets(frame, _parts->vmcNames));
    if (_parts->liveLink)
        _parts->liveLink->send(std::array{liveLinkPacket(frame, _parts->subject)});
}

LinkStatus Link::status() const {
    const auto of = [](const std::unique_ptr<Sender>& sender) { return sender ? sender->connection() : Connection(); };
    LinkStatus status{_parts->listening,    of(_parts->levels),     of(_parts->vmc),
                      of(_parts->liveLink), _parts->inbox.counts(), _parts->inbox.log()};
    status.listening.packets = _parts->packets;
    status.counts.lost = _parts->lostEarlier + (_parts->socket ? _parts->socket->lostPackets() : 0);
    return status;
}

} // namespace durative
