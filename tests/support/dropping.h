#pragma once

#include <QCoreApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QWidget>

namespace durative::test {

/// Drags a file onto the widget from outside, and lets it go.
inline void drop(QWidget& widget, const QString& path, QPoint at = {50, 50}) {
    QMimeData files;
    files.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter(at, Qt::CopyAction, &files, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&widget, &enter);
    QDropEvent dropped(at, Qt::CopyAction, &files, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&widget, &dropped);
}

} // namespace durative::test
