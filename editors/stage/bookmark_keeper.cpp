#include "editors/stage/bookmark_keeper.h"

#include "core/base/files.h"
#include "core/live/transport/page_server.h"
#include "editors/document/opened_file.h"

#include <QtCore>

namespace durative {
namespace {

constexpr const char* playingShowKey = "show/playing";

QString keptFileOf(const QString& showPath, const char* ending) {
    const QString folder = dataFolder() + "/shows";
    QDir().mkpath(folder);
    QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return folder + '/' +
           QCryptographicHash::hash(QFileInfo(showPath).absoluteFilePath().toUtf8(), QCryptographicHash::Sha1).toHex() +
           ending;
}

bool hasFreshBookmark(const QString& showPath) {
    constexpr qint64 mostSeconds = 3600;
    const QFileInfo file(keptFileOf(showPath, ".bookmark"));
    return file.exists() && file.lastModified().secsTo(QDateTime::currentDateTime()) < mostSeconds;
}

/// A lock that cannot be made at all keeps no show from playing.
bool takes(QLockFile& lock) {
    lock.setStaleLockTime(0);
    return lock.tryLock() || lock.error() != QLockFile::LockFailedError;
}

} // namespace

BookmarkKeeper::BookmarkKeeper(const QString& showPath)
    : _showPath(QFileInfo(showPath).absoluteFilePath()), _lock(keptFileOf(showPath, ".lock")) {
    if (!takes(_lock))
        throw std::runtime_error(QObject::tr("%1 is playing already, in another window").arg(showPath).toStdString());
}

BookmarkKeeper::~BookmarkKeeper() {
    _writer.finishWith([path = keptFileOf(_showPath, ".bookmark")] { QFile::remove(path); });
}

QString BookmarkKeeper::interruptedShow() {
    const QString path = QSettings().value(playingShowKey).toString();
    if (path.isEmpty() || !hasFreshBookmark(path))
        return {};
    QLockFile lock(keptFileOf(path, ".lock"));
    return takes(lock) ? path : QString();
}

std::optional<Bookmark> BookmarkKeeper::left() const {
    try {
        if (hasFreshBookmark(_showPath))
            return Bookmark::open(readFile(nativePath(keptFileOf(_showPath, ".bookmark"))));
    } catch (const std::runtime_error& error) {
        qWarning("%s", error.what()); // the show then begins afresh
    }
    return std::nullopt;
}

void BookmarkKeeper::keep(Bookmark bookmark) {
    if (QSettings settings; settings.value(playingShowKey) != _showPath)
        settings.setValue(playingShowKey, _showPath);
    _writer.start(
        [path = nativePath(keptFileOf(_showPath, ".bookmark")), kept = std::move(bookmark)](const Progress&) {
            saveFile(path, kept.save());
            return true;
        },
        [](bool) {});
}

std::string BookmarkKeeper::secret() const {
    QFile file(keptFileOf(_showPath, ".secret"));
    std::string secret = file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "";
    if (std::string fresh = freshSecret(); secret.size() != fresh.size())
        keepSecret(secret = std::move(fresh));
    return secret;
}

void BookmarkKeeper::keepSecret(const std::string& secret) const {
    QSaveFile file(keptFileOf(_showPath, ".secret"));
    if (file.open(QIODevice::WriteOnly) && file.write(secret.c_str()) > 0)
        file.commit();
}

} // namespace durative
