#include "core/live/transport/sender.h"

#include <thread>

namespace durative {

Sender::Sender(const Endpoint& receiver, Packer packer)
    : _connection{Connection::State::LookingUp, receiver}, _packer(std::move(packer)) {
    if (receiver.port == 0)
        throw LinkError("cannot send to port 0; give the port that the receiver listens on");
    openWhenFound();
}

void Sender::send(const LiveFrame& frame) {
    if (!_socket)
        openWhenFound();
    if (!_socket)
        return;
    for (const std::string& packet : _packer(frame)) {
        _connection.problem = _socket->send(packet, _address);
        if (!_connection.problem.empty())
            break;
        ++_connection.packets;
    }
    _connection.state = _connection.problem.empty() ? Connection::State::Open : Connection::State::Failed;
}

void Sender::startLookUp() {
    std::packaged_task<SocketAddress(const Endpoint&)> task(lookUpAddress);
    _lookUp = task.get_future();
    if (numericAddress(_connection.endpoint)) // which takes no time
        task(_connection.endpoint);
    else // it cannot be stopped, and nobody may wait for it, as the program's end would for a thread of libuv's
        std::thread(std::move(task), _connection.endpoint).detach();
}

void Sender::openWhenFound() {
    constexpr std::chrono::seconds betweenTries(5);
    const auto now = std::chrono::steady_clock::now();
    try {
        if (!_lookUp.valid() && now >= _nextTry)
            startLookUp();
        if (!_lookUp.valid() || _lookUp.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
            return;
        _address = _lookUp.get();
        _socket.emplace(UdpSocket::Use::Send, _address);
        _connection = {Connection::State::Open, _connection.endpoint};
    } catch (const std::runtime_error& error) {
        _connection = {Connection::State::Failed, _connection.endpoint, error.what()};
        _nextTry = now + betweenTries;
    }
}

} // namespace durative
