#pragma once

#include <QProcess>
#include <QTemporaryDir>

#include <optional>

namespace durative {

/// Qt aborts where it finds no display, so ask before the application is constructed.
bool lacksDisplay();

/// Gives a process that lacks a display one of its own, by running Xvfb for as long as it lives. Construct it before
/// the application. Throws `std::runtime_error` where that fails.
class OwnDisplay {
public:
    OwnDisplay();
    ~OwnDisplay();

private:
    std::optional<QTemporaryDir> _runtimeFolder;
    QProcess _server;
};

} // namespace durative
