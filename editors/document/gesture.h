#pragma once

#include "editors/document/document.h"

#include <QPointF>

class QWidget;

namespace durative {

/// One drag with the left button in a widget, from the press to whatever ends it. A release commits the document's
/// preview as one undo step; Esc takes it back; a release that never comes counts as one.
class Gesture : public QObject {
    Q_OBJECT
public:
    struct Handlers {
        /// For the undo menu.
        QString name;
        /// With the pointer and how far it has come. Shift keeps that to its longer axis.
        std::function<void(QPointF at, QPointF moved, Qt::KeyboardModifiers)> move;
        /// After the commit, unless cancelled. `dragged` is false for a mere click.
        std::function<void(bool dragged)> finish;
        /// Last, however it ended.
        std::function<void()> cleanUp;
        /// The release leaves the preview open for `finish`, since the last of it is still being worked out.
        bool commitsItself = false;
    };

    Gesture(Document& document, QWidget* widget);

    void begin(QPointF at, Handlers handlers);
    [[nodiscard]] bool isActive() const { return _handlers.has_value(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void end(bool commit);

    Document& _document;
    QWidget* _widget;
    QPointF _start;
    bool _dragged = false;
    std::optional<Handlers> _handlers;
};

} // namespace durative
