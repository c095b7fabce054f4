#include "editors/document/file_watcher.h"

#include <QFileInfo>

namespace durative {

FileWatcher::FileWatcher(Document& document) : _document(document) {
    _calm.setSingleShot(true);
    _calm.setInterval(120);
    const auto stir = [this] {
        if (!_calm.isActive())
            _calm.start();
    };
    connect(&_watcher, &QFileSystemWatcher::fileChanged, this, stir);
    connect(&_watcher, &QFileSystemWatcher::directoryChanged, this, stir);
    connect(&_calm, &QTimer::timeout, this, &FileWatcher::compare);
    connect(&document, &Document::synchronised, this, &FileWatcher::watch);
}

/// The folders too, since a save by renaming ends the watch on a file.
void FileWatcher::watch() {
    if (const QStringList watched = _watcher.files() + _watcher.directories(); !watched.isEmpty())
        _watcher.removePaths(watched);
    _stamps.clear();
    for (const QString& path : _document.bases() + QStringList{_document.path()}) {
        if (path.isEmpty() || isBuiltIn(path))
            continue;
        const QFileInfo file(path);
        _stamps[path] = {file.size(), file.lastModified(), file.birthTime()};
        for (const QString& watchable : {path, file.path()})
            if (QFileInfo::exists(watchable))
                _watcher.addPath(watchable);
    }
}

void FileWatcher::compare() {
    const QMap<QString, Stamp> before = _stamps;
    watch();
    if (_stamps.value(_document.path()) != before.value(_document.path()))
        emit fileChanged();
    else if (_stamps != before)
        emit baseChanged();
}

} // namespace durative
