#pragma once

#include "editors/document/document.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace durative {

/// Notices when another program changes the document's file or one of its bases.
class FileWatcher : public QObject {
    Q_OBJECT
public:
    explicit FileWatcher(Document& document);

signals:
    void fileChanged();
    void baseChanged();

private:
    /// The size, and when it was last changed and first made.
    using Stamp = std::tuple<qint64, QDateTime, QDateTime>;

    void watch();
    void compare();

    Document& _document;
    QFileSystemWatcher _watcher;
    /// Editors save in several steps.
    QTimer _calm;
    QMap<QString, Stamp> _stamps;
};

} // namespace durative
