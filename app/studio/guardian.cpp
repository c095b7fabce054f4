#include "app/studio/guardian.h"

#include <QCoreApplication>
#include <QElapsedTimer>

#include <iostream>

namespace durative {
namespace {

QString studioProgram() {
    return QCoreApplication::applicationDirPath() + "/durative-studio";
}

} // namespace

Guardian::Guardian(const QStringList& arguments) {
    _process.setProcessChannelMode(QProcess::ForwardedChannels);
    _process.start(studioProgram(), QStringList{guardFlag} + arguments);
}

Guardian::~Guardian() {
    _process.kill();
    _process.waitForFinished();
}

int guardStudio(int argc, char** argv) {
    constexpr qint64 shortestLife = 3000; // milliseconds, so that a studio which cannot start is not tried for ever
    const QCoreApplication application(argc, argv);
    QElapsedTimer life;
    life.start();
    std::cin.ignore(std::numeric_limits<std::streamsize>::max()); // the pipe ends with the studio
    return life.hasExpired(shortestLife) &&
                   QProcess::startDetached(studioProgram(), QCoreApplication::arguments().mid(2))
               ? 0
               : 1;
}

} // namespace durative
