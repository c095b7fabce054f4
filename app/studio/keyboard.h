#pragma once

#include <QObject>
#include <QPointer>
#include <QWidget>

namespace durative {

/// Most commands have a plain key. This leaves a control the keys that it needs: typing in a drop-down, and Space on
/// anything that was reached with the keyboard. The wheel scrolls past a drop-down, spin box or slider that has not got
/// the focus. One serves the whole application.
class KeyboardRules : public QObject {
public:
    static void install();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using QObject::QObject;

    QPointer<QObject> _reachedByKeys;
};

/// The first control in it that Tab would reach, or with `type` the first of that class. False where there is none.
bool focusFirstControl(QWidget& panel, const char* type = "QWidget");

/// Moves the focus to the next of the window's panels and bars in reading order, or with -1 to the one before.
void focusNextPanel(QWidget& window, int direction);

} // namespace durative
