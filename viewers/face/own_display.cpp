#include "viewers/face/own_display.h"

#include <algorithm>
#include <stdexcept>

namespace durative {

bool lacksDisplay() {
#ifdef Q_OS_LINUX
    return std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               qEnvironmentVariableIsEmpty);
#else
    return false;
#endif
}

OwnDisplay::OwnDisplay() {
    if (!lacksDisplay())
        return;
    // It prints the number that it has found free, and ends with its last client, even if that one is killed.
    _server.setStandardErrorFile(QProcess::nullDevice());
    _server.start("Xvfb", {"-displayfd", "1", "-nolisten", "tcp", "-terminate", "-screen", "0", "64x64x24"});
    while (!_server.canReadLine())
        if (!_server.waitForReadyRead())
            throw std::runtime_error(
                "OpenGL needs a display, and Xvfb did not start one. Install it: on Debian, the package xvfb.");
    qputenv("DISPLAY", ':' + _server.readLine().trimmed());
    if (qEnvironmentVariableIsEmpty("XDG_RUNTIME_DIR")) // a server has none, and Qt would warn
        qputenv("XDG_RUNTIME_DIR", _runtimeFolder.emplace().path().toUtf8());
}

OwnDisplay::~OwnDisplay() {
    _server.terminate();
    _server.waitForFinished();
}

} // namespace durative
