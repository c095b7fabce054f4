#include "editors/stage/screen_awake.h"

#include <QGuiApplication>

#if defined(Q_OS_WIN)
#include <windows.h>
#elif defined(Q_OS_MACOS)
#include <QProcess>
#else
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingReply>

// Xlib's header defines macros, such as None and Status, that break Qt's.
extern "C" int XResetScreenSaver(Display*); // NOLINT(readability-identifier-naming)
extern "C" int XFlush(Display*);            // NOLINT(readability-identifier-naming)
#endif

namespace durative {

#if defined(Q_OS_WIN)

ScreenAwake::ScreenAwake() {
    SetThreadExecutionState(ES_CONTINUOUS | ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED);
}

ScreenAwake::~ScreenAwake() {
    SetThreadExecutionState(ES_CONTINUOUS);
}

#elif defined(Q_OS_MACOS)

ScreenAwake::ScreenAwake() {
    (new QProcess(this))
        ->start("/usr/bin/caffeinate", {"-d", "-i", "-w", QString::number(QGuiApplication::applicationPid())});
}

ScreenAwake::~ScreenAwake() = default;

#else

namespace {

QDBusPendingCall askScreenSaver(const char* method, const QVariantList& arguments) {
    QDBusMessage call = QDBusMessage::createMethodCall("org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver",
                                                       "org.freedesktop.ScreenSaver", method);
    call.setArguments(arguments);
    return QDBusConnection::sessionBus().asyncCall(call);
}

} // namespace

/// A desktop is asked over D-Bus. A bare X server has only its own timer, which is set back.
ScreenAwake::ScreenAwake() {
    if (qEnvironmentVariableIsSet("DBUS_SESSION_BUS_ADDRESS")) {
        auto* answer =
            new QDBusPendingCallWatcher(askScreenSaver("Inhibit", {"Durative", tr("A character is performing")}), this);
        connect(answer, &QDBusPendingCallWatcher::finished, this, [this, answer] {
            if (const QDBusPendingReply<uint> reply = *answer; reply.isValid())
                _cookie = reply.value();
        });
    }
    if (const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>()) {
        connect(&_nudge, &QTimer::timeout, this, [display = x11->display()] {
            XResetScreenSaver(display);
            XFlush(display);
        });
        _nudge.start(10'000);
    }
}

ScreenAwake::~ScreenAwake() {
    if (_cookie)
        askScreenSaver("UnInhibit", {*_cookie});
}

#endif

} // namespace durative
