#include "core/live/transport/link.h"

#include "core/live/transport/inbox.h"
#include "core/live/transport/page_server.h"
#include "core/live/transport/sender.h"
#include "core/live/transport/streams.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <atomic>
#include <map>
#include <thread>

namespace durative {
namespace {

/// For a channel that sends.
Sender::Packer packerFor(Channel channel, const Connections& connections) {
    if (channel == Channel::Levels)
        return levelPackets;
    if (channel == Channel::Vmc)
        return [names = connections.vmcNames](const LiveFrame& frame) { return vmcPackets(frame, names); };
    if (connections.subject.empty() || connections.subject.size() > liveLinkSubjectBytes)
        throw LinkError(fmt::format("a Live Link subject needs a name of 1 to {} bytes", liveLinkSubjectBytes));
    return
        [subject = connections.subject](const LiveFrame& frame) { return std::vector{liveLinkPacket(frame, subject)}; };
}

} // namespace

struct Link::Parts {
    explicit Parts(std::shared_ptr<const Character> given) : inbox(given), character(std::move(given)) {}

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

    void stopListening() {
        if (reader.joinable()) {
            stopping = true;
            socket->interrupt();
            reader.join();
            lostEarlier += socket->lostPackets();
        }
        socket.reset();
        listening = {};
        packets = 0;
    }

    /// On the page's threads.
    std::string answerPage(std::string_view message, const std::string& sender) {
        const nlohmann::json problem = inbox.receiveJson(message, sender, now());
        const std::scoped_lock lock(pageMutex);
        return fmt::format(R"({{"controls":{},"now":{},"problem":{}}})", controlsJson, levelsJson, problem.dump());
    }

    void describeControls() {
        std::string json = page ? pageControlsJson(*character, controls) : "null";
        const std::scoped_lock lock(pageMutex);
        controlsJson = std::move(json);
    }

    Inbox inbox;
    std::shared_ptr<const Character> character;
    const std::chrono::steady_clock::time_point began = std::chrono::steady_clock::now();

    Connection listening;
    std::unique_ptr<UdpSocket> socket;
    std::thread reader;
    std::atomic<bool> stopping = false;
    std::atomic<std::uint64_t> packets = 0;
    /// On sockets that are closed by now.
    std::uint64_t lostEarlier = 0;

    std::map<Channel, Sender> senders;

    PageControls controls;
    std::mutex pageMutex;
    std::string controlsJson = "null";
    std::string levelsJson = "null";
    Connection serving;
    /// Last, since its threads use the rest.
    std::unique_ptr<PageServer> page;
};

Link::Link(std::shared_ptr<const Character> character) : _parts(std::make_unique<Parts>(std::move(character))) {}

Link::~Link() {
    _parts->stopListening();
}

void Link::setCharacter(std::shared_ptr<const Character> character) {
    _parts->inbox.setCharacter(character);
    _parts->character = std::move(character);
    _parts->describeControls();
}

Endpoint Link::listen(const Endpoint& endpoint) {
    _parts->stopListening();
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

Endpoint Link::servePage(const Endpoint& endpoint, const std::string& secret) {
    close(Channel::Page);
    try {
        _parts->page =
            std::make_unique<PageServer>(endpoint.host == "localhost" ? Endpoint{.port = endpoint.port} : endpoint,
                                         secret, std::bind_front(&Parts::answerPage, _parts.get()));
    } catch (const LinkError& error) {
        _parts->serving = {Connection::State::Failed, endpoint, error.what()};
        throw;
    }
    _parts->describeControls();
    _parts->serving = {Connection::State::Open, _parts->page->endpoint()};
    return _parts->serving.endpoint;
}

void Link::setPageControls(PageControls controls) {
    _parts->controls = std::move(controls);
    _parts->describeControls();
}

std::vector<Order> Link::takeOrders() {
    return _parts->inbox.take(_parts->now());
}

void Link::open(Channel channel, const Connections& connections, const std::string& secret) {
    close(channel);
    const std::optional<Endpoint>& endpoint = connections.endpoints[static_cast<std::size_t>(channel)];
    if (!endpoint)
        return;
    if (channel == Channel::Orders)
        listen(*endpoint);
    else if (channel == Channel::Page)
        servePage(*endpoint, secret);
    else
        _parts->senders.try_emplace(channel, *endpoint, packerFor(channel, connections));
}

void Link::close(Channel channel) {
    if (channel == Channel::Orders) {
        _parts->stopListening();
    } else if (channel == Channel::Page) {
        _parts->page.reset();
        _parts->serving = {};
    } else {
        _parts->senders.erase(channel);
    }
}

bool Link::isSending() const {
    return !_parts->senders.empty() || _parts->page;
}

void Link::send(const LiveFrame& frame) {
    for (auto& [channel, sender] : _parts->senders)
        sender.send(frame);
    if (_parts->page) {
        std::string json = pageLevelsJson(frame.state, _parts->controls.from);
        const std::scoped_lock lock(_parts->pageMutex);
        _parts->levelsJson = std::move(json);
    }
}

LinkStatus Link::status() const {
    const auto of = [&senders = _parts->senders](Channel channel) {
        return senders.contains(channel) ? senders.at(channel).connection() : Connection();
    };
    LinkStatus status{
        _parts->listening,      of(Channel::Levels), of(Channel::Vmc), of(Channel::LiveLink),
        _parts->inbox.counts(), _parts->inbox.log(), _parts->serving,  _parts->page ? _parts->page->link() : ""};
    status.listening.packets = _parts->packets;
    status.counts.lost = _parts->lostEarlier + (_parts->socket ? _parts->socket->lostPackets() : 0);
    return status;
}

} // namespace durative
