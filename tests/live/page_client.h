#pragma once

#include "tests/live/loopback.h"

#include <QtNetwork/QTcpSocket>

namespace durative::test {

/// Until so much has come, or the connection has ended.
inline QByteArray readUntil(QTcpSocket& socket, const QByteArray& end) {
    QByteArray bytes;
    while (!bytes.contains(end) && socket.waitForReadyRead(livePatienceMillis))
        bytes += socket.readAll();
    return bytes;
}

inline void request(QTcpSocket& socket, const Endpoint& page, const QByteArray& path, const QByteArray& headers = {}) {
    socket.connectToHost(page.host.c_str(), page.port);
    socket.write("GET " + path + " HTTP/1.1\r\nHost: " + page.text().c_str() + "\r\n" + headers + "\r\n");
}

inline bool upgrades(QTcpSocket& socket, const Endpoint& page, const QByteArray& path, const QByteArray& origin) {
    request(socket, page, path,
            (origin.isEmpty() ? QByteArray() : "Origin: " + origin + "\r\n") +
                "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: "
                "AAAAAAAAAAAAAAAAAAAAAA==\r\n");
    return readUntil(socket, "\r\n\r\n").startsWith("HTTP/1.1 101");
}

/// One short text frame, with a mask of zeros.
inline void sendFrame(QTcpSocket& socket, const QByteArray& message) {
    socket.write(QByteArray("\x81") + static_cast<char>(0x80 | message.size()) + QByteArray(4, 0) + message);
    socket.flush();
}

} // namespace durative::test
